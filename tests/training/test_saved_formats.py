"""Test reading data sets in the layouts that labelling tools and users produce."""

import json
import shutil
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from tests.files import write_dataset
from wildsurvey.errors import DatasetError, TableError
from wildsurvey.imagery.readers.photos import decode_photo
from wildsurvey.training.datasets import label_errors
from wildsurvey.training.datasets.splits import ignore_untrained_classes, read_split
from wildsurvey.workflows.models import evaluate_model

NAMES_YAML = "names: [seal, sheep]\n"
CVAT_LIST = "\r\n\r\n".join(f"data/images/val/plain_{number}.jpg" for number in (4, 5, 4))


@pytest.fixture(scope="module")
def reference_data_yaml(tmp_path_factory):
    return write_dataset(tmp_path_factory.mktemp("plain"))


def list_animals(split):
    return [
        (image.path.name, split.classes[class_id], box)
        for image in split.images
        for class_id, box in zip(image.class_ids, image.boxes.round(1).tolist(), strict=True)
    ]


def write_photos(directory, *names, orientation=1):
    """Write 200 x 100 px photos, each with a white box at (20, 10, 60, 40) in stored pixels."""
    photo, exif = Image.new("RGB", (200, 100)), Image.Exif()
    photo.paste("white", (20, 10, 60, 40))
    exif[0x0112] = orientation
    for name in names:
        (directory / name).parent.mkdir(parents=True, exist_ok=True)
        photo.save(directory / name, exif=exif)


def write_coco(directory, images, image_ids=(0,)):
    coco = {
        "images": [{"id": key, **image} for key, image in enumerate(images)],
        "categories": [{"id": "1", "name": "kob"}],
        "annotations": [
            {"image_id": key, "category_id": 1, "bbox": [20, 10, 40, 30]} for key in image_ids
        ],
    }
    (directory / "set.json").write_text(json.dumps(coco))
    return read_split(directory, "val")


@pytest.mark.parametrize(
    ("images", "labels", "files"),
    [
        ("valid/images", "valid/labels", {"data.yaml": f"val: ../valid/images\n{NAMES_YAML}"}),
        ("valid/images", "valid/labels", {"data.yaml": f"valid: /a/b/valid/images\n{NAMES_YAML}"}),
        (
            "images/val",
            "labels/val",
            {"data.yaml": f"path: C:\\me\nval: images\\val\n{NAMES_YAML}"},
        ),
        ("Images/val", "Labels/val", {"Seals.YML": f"val: Images/val\n{NAMES_YAML}"}),
        ("images/val", "labels/val", {"data.yaml": "val: images/val\nnames: {1: sheep, 7: kob}"}),
        (
            "images/val",
            "labels/val",
            {"data.yaml": f"val: v.txt\n{NAMES_YAML}", "v.txt": CVAT_LIST},
        ),
        ("images/val", "images/val", {"classes.txt": "seal\nsheep", "notes.yaml": "a: b"}),
        ("obj_valid_data", "obj_valid_data", {"obj.names": "seal\nsheep"}),
        ("images/validation", "labels/validation", {"classes.txt": "seal\nsheep"}),
        ("val_grande", "val_grande", {"classes.txt": "seal\nsheep", "val_grande/log.xml": "<a/>"}),
    ],
)
def test_read_split_accepts_yolo_layout_variants(
    images, labels, files, reference_data_yaml, tmp_path
):
    for source, target in (("images/val", images), ("labels/val", labels)):
        shutil.copytree(reference_data_yaml.parent / source, tmp_path / target, dirs_exist_ok=True)
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    split = read_split(tmp_path, "val")
    assert list_animals(split) == list_animals(read_split(reference_data_yaml, "val"))
    assert not (split.label_errors or split.skipped)


@pytest.mark.parametrize("val", ["../other/images/train", "/usb/images", "/usb/images/train"])
def test_read_split_does_not_substitute_train_for_missing_val(val, reference_data_yaml, tmp_path):
    shutil.copytree(reference_data_yaml.parent, tmp_path / "set")
    (tmp_path / "set/data.yaml").write_text(f"train: images/train\nval: {val}\n{NAMES_YAML}")
    assert len(read_split(tmp_path / "set", "train").images) == 3
    with pytest.raises(DatasetError, match="does not exist"):
        read_split(tmp_path / "set", "val")


def test_read_split_reads_polygons_through_symlink_from_relative_path(tmp_path, monkeypatch):
    write_photos(tmp_path, "drive/a.jpg", "set/train_line/b.jpg")
    (tmp_path / "drive/a.txt").write_text("0 .1 .1 .3 .2 .2 .4")
    (tmp_path / "set/train_line/b.txt").write_text("0 .2 .25 .2 .3 0.87")
    (tmp_path / "set/north").symlink_to(tmp_path / "drive")
    (tmp_path / "set/classes.txt").write_text("kob")
    monkeypatch.chdir(tmp_path / "set")
    expected = [(name, "kob", [20, 10, 60, 40]) for name in ("a.jpg", "b.jpg")]
    assert list_animals(read_split(Path(), "train")) == expected


def test_species_absent_from_train_is_not_evaluated(reference_data_yaml):
    train, val = (read_split(reference_data_yaml, key) for key in ("train", "val"))
    assert list_animals(ignore_untrained_classes(val, train)) == list_animals(val)
    filtered_split = ignore_untrained_classes(replace(val, classes=("seal", "kob")), train)
    assert [
        (len(image.boxes), len(image.ignored_boxes)) for image in filtered_split.images
    ] == 2 * [(0, 6)]
    assert label_errors.count_label_errors(filtered_split.label_errors) == {
        label_errors.UNTRAINED: 12
    }


def test_coco_paths_resolve_by_directory_or_are_skipped(tmp_path):
    write_photos(tmp_path, "one/a.JPG", "two/a.JPG", "one/b.JPG")
    file_names = ["D:\\Survey\\Two\\a.jpg", "a.JPG", "D:\\Survey\\two\\b.JPG"]
    split = write_coco(tmp_path, [{"file_name": name} for name in file_names])
    assert [image.path for image in split.images] == [tmp_path / "two/a.JPG"]
    assert "which may be this or" in split.skipped[0].reason
    assert split.skipped[1].source.endswith("two/b.JPG")


@pytest.mark.parametrize("orientation", [5, 6, 7, 8])
def test_coco_boxes_follow_exif_orientation(orientation, tmp_path):
    write_photos(tmp_path, "a.jpg", orientation=orientation)
    (image,) = write_coco(tmp_path, [{"file_name": "a.jpg", "width": 200, "height": 100}]).images
    rows, columns = np.nonzero(decode_photo(image.path).pixels[..., 0] > 128)
    white_bounds = columns.min(), rows.min(), columns.max() + 1, rows.max() + 1
    assert image.boxes[0] == pytest.approx(white_bounds)


def test_dropped_coco_boxes_are_counted(tmp_path):
    write_photos(tmp_path, "a.jpg", "b.jpg")
    images = [{"file_name": "a.jpg"}, {"file_name": "b.jpg", "width": 100, "height": 200}]
    split = write_coco(tmp_path, images, image_ids=("0", 1, 9))
    assert list_animals(split) == [("a.jpg", "kob", [20, 10, 60, 40])]
    assert split.label_errors == {
        (label_errors.ASPECT_RATIO_MISMATCH, "b.jpg"): 1,
        (label_errors.UNLISTED, "set.json"): 1,
    }
    with pytest.raises(DatasetError, match="has no split 'nonsense'"):
        read_split(tmp_path, "nonsense")


def test_voc_boxes_are_rescaled_and_missing_file_means_empty(tmp_path):
    write_photos(tmp_path, "JPEGImages/a.jpg", "JPEGImages/b.jpg", "SegmentationClass/a.png")
    (tmp_path / "Annotations").mkdir()
    (tmp_path / "Annotations/a.XML").write_text(
        "<annotation><size><width>400</width><height>200</height></size><object><name>kob</name>"
        "<bndbox><xmin>41</xmin><ymin>21</ymin><xmax>120</xmax><ymax>80</ymax></bndbox>"
        "</object></annotation>"
    )
    split = read_split(tmp_path, "val")
    assert list_animals(split) == [("a.jpg", "kob", [20, 10, 60, 40])]
    assert (len(split.images), split.label_errors) == (2, {(label_errors.NO_LABELS, "b.jpg"): 1})


def test_csv_labels_accept_boxes_and_reject_ambiguous_columns(tmp_path):
    write_photos(tmp_path, "a.jpg")
    (table := tmp_path / "set.csv").write_text(
        "filename,width,height,class,xmin,ymin,xmax,ymax\na.jpg,200,100,kob,20,10,60,40\n"
        "A.JPG,200,100,kob,0,0,5,5\n"
    )
    (image,) = read_split(table, "val").images
    assert image.boxes.tolist() == [[20, 10, 60, 40], [0, 0, 5, 5]]
    for rows, cause in {"50,10,40,30": "not the image's", "0.2,0.1,,": "a fraction"}.items():
        table.write_text(f"image,x,y,width,height\na.jpg,{rows}\n")
        with pytest.raises(TableError, match=f"row 2: .*{cause}"):
            read_split(table, "val")


def test_point_labels_score_same_as_boxes(reference_data_yaml, tmp_path):
    rows = [
        f"{image.path},{(x1 + x2) / 2},{(y1 + y2) / 2}\n"
        for image in read_split(reference_data_yaml, "val").images
        for x1, y1, x2, y2 in image.boxes
    ]
    (tmp_path / "val.csv").write_text("".join(["image,x,y\n", *rows]))
    (tmp_path / "data.yaml").write_text("val: val.csv\npoint_px: 150\n")
    assert evaluate_model(tmp_path)[0].f1 == evaluate_model(reference_data_yaml)[0].f1 > 0.9
