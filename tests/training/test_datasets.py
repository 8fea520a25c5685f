import json
import shutil
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

from tests.files import write_dataset
from wildsurvey.errors import DatasetError, TableError
from wildsurvey.geometry.boxes import compute_box_centres
from wildsurvey.training.datasets import frames, label_errors
from wildsurvey.training.datasets.labels import LabelledImage
from wildsurvey.training.datasets.splits import list_splits, read_split, write_labels


@pytest.fixture(scope="module")
def reference_data_yaml(tmp_path_factory):
    return write_dataset(tmp_path_factory.mktemp("plain"))


@pytest.fixture
def data_yaml(reference_data_yaml, tmp_path):
    return shutil.copytree(reference_data_yaml.parent, tmp_path / "data") / "data.yaml"


def write_photo(path, size=(200, 100)):
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", size).save(path)


@pytest.mark.parametrize("label_format", ["yolo", "voc", "coco", "points"])
def test_labels_round_trip_in_each_format(label_format, data_yaml):
    splits = {key: read_split(data_yaml, key).images for key in ("train", "val")}
    splits["val"][0] = replace(splits["val"][0], boxes=np.empty((0, 4)), class_ids=np.empty(0, int))
    shutil.rmtree(data_yaml.parent / "labels")
    write_labels(data_yaml.parent, splits, ("seal", "Thomson's gazelle, ♀"), label_format)
    for key, images in splits.items():
        split = read_split(data_yaml, key)
        assert (split.classes, split.skipped) == (("seal", "Thomson's gazelle, ♀"), [])
        for actual, expected in zip(split.images, images, strict=True):
            assert (actual.path, actual.class_ids.tolist()) == (
                expected.path,
                list(expected.class_ids),
            )
            assert compute_box_centres(actual.boxes) == pytest.approx(
                compute_box_centres(expected.boxes), abs=0.6
            )
            assert label_format == "points" or actual.boxes == pytest.approx(
                expected.boxes, abs=0.6
            )
    if label_format != "yolo":
        data_yaml.unlink()
        assert len(read_split(data_yaml.parent, "val").images) == 2


def test_read_split_reads_waid_directory_without_yaml(data_yaml):
    data_yaml.unlink()
    (data_yaml.parent / "classes.txt").write_text("seal\r\nsheep\r\n")
    for directory_name in ("images", "labels"):
        (data_yaml.parent / directory_name / "val").rename(
            data_yaml.parent / directory_name / "valid"
        )
    assert list_splits(data_yaml.parent) == ["train", "val"]
    split = read_split(data_yaml.parent, "val")
    assert (split.classes, [len(image.boxes) for image in split.images]) == (
        ("seal", "sheep"),
        [6, 6],
    )


def test_read_split_counts_label_errors_and_skips_invalid_images(data_yaml):
    labels = data_yaml.parent / "labels/train"
    (labels / "plain_1.txt").write_text("7 0.5 0.5 0.1 0.1\n")
    lines = "\ufeff1 .5 .5 0 .1\r\n\r\n1 .5 .5 .25 .5\r\n1 1.5 .5 .1 .1\n1 1 .5 .5 .5"
    (labels / "plain_2.txt").write_text(lines, "utf-8")
    (labels / "plain_3.txt").unlink()
    split = read_split(data_yaml, "train")
    assert "plain_1.txt has class id 7, which has no name" in split.skipped[0].reason
    assert split.images[0].boxes.tolist() == [[144, 96, 240, 288], [288, 96, 384, 288]]
    assert label_errors.describe_label_errors(split.label_errors) == [
        "Images skipped for an unknown class: 1 (plain_1.jpg).",
        "Boxes with no area, dropped: 1 (plain_2.jpg).",
        "Boxes off their image, dropped: 1 (plain_2.jpg).",
        "Boxes past an edge, clipped: 1 (plain_2.jpg).",
        "Images with no label file, taken as empty: 1 (plain_3.jpg).",
    ]
    with pytest.raises(DatasetError, match="Choose one of: train, val"):
        read_split(data_yaml, "test")


def test_coco_boxes_are_rescaled_and_crowd_boxes_ignored(tmp_path):
    write_photo(tmp_path / "images/a.jpg")
    annotations = [
        {"image_id": 5, "category_id": 3, "bbox": [40, 20, 40, 60]},
        {"image_id": 5, "category_id": 3, "bbox": [200, 0, 100, 100], "iscrowd": 1},
        {"image_id": 6, "category_id": 9, "bbox": [0, 0, 5, 5]},
    ]
    images = [
        {"id": 5, "file_name": "C:\\flight\\a.jpg", "width": 400, "height": 200},
        {"id": 6, "file_name": "b.jpg"},
    ]
    coco = {"images": images, "categories": [{"id": 3, "name": "kob"}], "annotations": annotations}
    (tmp_path / "annotations").mkdir()
    (path := tmp_path / "annotations/all.json").write_text(json.dumps(coco))
    split = read_split(path, "val")
    assert split.images[0].boxes == pytest.approx(np.array([[20, 10, 40, 40]]))
    assert split.images[0].ignored_boxes == pytest.approx(np.array([[100, 0, 150, 50]]))
    assert "category 9" in split.skipped[0].reason
    path.write_text('{"images": []}')
    with pytest.raises(DatasetError, match=r"all\.json is not a COCO file \(categories"):
        read_split(path, "val")


def test_read_split_reads_voc_files_beside_images(tmp_path):
    box = "<bndbox><xmin>11</xmin><ymin>1</ymin><xmax>30.0</xmax><ymax>20</ymax></bndbox>"
    documents = {
        "a": f"<annotation><object><name>Kob</name>{box}</object></annotation>",
        "b": "<anno",
    }
    for name, document in documents.items():
        write_photo(tmp_path / f"{name}.JPG")
        (tmp_path / f"{name}.xml").write_text(document)
    split = read_split(tmp_path, "train")
    assert (split.classes, split.images[0].boxes.tolist()) == (("Kob",), [[10, 0, 30, 20]])
    assert "b.xml is missing, or not VOC" in split.skipped[0].reason


def test_read_split_converts_points_to_square_boxes(tmp_path):
    write_photo(tmp_path / "photos/a.jpg")
    (table := tmp_path / "points.csv").write_text(
        "Images;X;Y;Labels\na;50,5;50;kob\ngone;1;1;kob\n"
    )
    (tmp_path / "set.yaml").write_text("train: points.csv\npoint_px: 20\n")
    split = read_split(tmp_path / "set.yaml", "train")
    assert split.images[0].boxes.tolist() == [[40.5, 40, 60.5, 60]]
    assert "gone" in split.skipped[0].source
    table.write_text("image,x,y\na.jpg,5,\n")
    with pytest.raises(TableError, match="row 2: only part of x, y"):
        read_split(table, "train")


def test_oversized_frames_are_tiled_with_each_animal_labelled_once(tmp_path, monkeypatch):
    pixels = np.zeros((900, 2000, 3), np.uint8)
    boxes = np.array([[100, 100, 140, 120], [650, 430, 690, 470], [1950, 870, 2000, 900]])
    for x1, y1, x2, y2 in boxes:
        pixels[y1:y2, x1:x2] = 255
    Image.fromarray(pixels).save(tmp_path / "a.png")
    frame = LabelledImage(tmp_path / "a.png", 2000, 900, 1.0 * boxes, np.arange(3))
    assert frames.split_large_images([frame], tmp_path, 60) == ([frame], [])
    monkeypatch.setattr(frames, "CACHE_BYTES", 1)
    tiles, skipped = frames.split_large_images([frame], tmp_path / "cut", 60)
    assert (len(tiles), skipped) == (6, [])
    assert sorted(class_id for tile in tiles for class_id in tile.class_ids) == [0, 1, 2]
    for tile in tiles:
        is_white = np.asarray(Image.open(tile.path))[..., 0] > 128
        for x1, y1, x2, y2 in np.vstack([tile.boxes, tile.ignored_boxes]).astype(int):
            assert is_white[y1:y2, x1:x2].all()
            is_white[y1:y2, x1:x2] = False
        assert not is_white.any()


def test_read_split_corrects_swapped_waid_names(tmp_path):
    for class_id in (3, 4):
        for directory_name in ("images", "labels"):
            (tmp_path / directory_name / "train").mkdir(parents=True, exist_ok=True)
        Image.new("RGB", (64, 64)).save(tmp_path / f"images/train/{class_id}.jpg")
        (tmp_path / f"labels/train/{class_id}.txt").write_text(f"{class_id} .5 .5 .2 .2")
    (tmp_path / "classes.txt").write_text("sheep\ncattle\nseal\ncamelus\nkiang\nzebra")
    split = read_split(tmp_path, "train")
    assert [split.classes[image.class_ids[0]] for image in split.images] == ["kiang", "camel"]
