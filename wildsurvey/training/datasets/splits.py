"""Read and write labelled data sets in every supported format. Reading creates no files."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Literal

import numpy as np
import yaml

from wildsurvey.errors import DatasetError, ImageryError
from wildsurvey.training.datasets.formats import coco, points, voc, yolo
from wildsurvey.training.datasets.formats.entries import LabelEntry
from wildsurvey.training.datasets.label_errors import UNTRAINED, LabelErrors
from wildsurvey.training.datasets.labels import LabelledImage, Split, merge_class_names
from wildsurvey.training.datasets.layouts import (
    TABLE_SUFFIXES,
    DatasetLayout,
    find_layout,
    make_missing_classes_error,
)
from wildsurvey.training.datasets.validation import normalise_class_name, validate_entry
from wildsurvey.values import Skipped

LabelFormat = Literal["yolo", "voc", "coco", "points"]


def list_splits(dataset_path: Path) -> list[str]:
    """Return the split names that `read_split` accepts for `dataset_path`."""
    return list(find_layout(dataset_path).splits)


def read_split(dataset_path: Path, split_name: str) -> Split:
    """Read the images and labels of one split. An unsplit data set serves as train, val and test.

    Raise `DatasetError` if the split does not exist or has no usable image.
    """
    layout = find_layout(dataset_path)
    if not (label_paths := layout.find_split(split_name)):
        raise DatasetError(
            f"{dataset_path} has no split '{split_name}'. Choose one of: "
            f"{', '.join(layout.splits) or 'none'}."
        )
    entries = _merge_duplicate_entries(
        raw_entry
        for label_path in label_paths
        for raw_entry in _read_entries(label_path, layout, dataset_path)
    )
    label_names = sorted({normalise_class_name(name) for entry in entries for name in entry.names})
    classes = merge_class_names(
        [*map(normalise_class_name, layout.classes.values())] or label_names
    )
    class_ids_by_name = {name.casefold(): class_id for class_id, name in enumerate(classes)}
    images, skipped, label_errors = [], [], LabelErrors()
    for entry in entries:
        try:
            images.append(validate_entry(entry, class_ids_by_name, label_errors))
        except (ImageryError, DatasetError) as error:
            skipped.append(Skipped(str(entry.path), str(error)))
    if not images:
        cause = f" {skipped[0].reason}" if skipped else " Check its folder."
        raise DatasetError(f"Split '{split_name}' of {dataset_path} has no usable image.{cause}")
    return Split(classes, images, skipped, label_errors)


def ignore_untrained_classes(validation: Split, train: Split) -> Split:
    """Return `validation` with the boxes of classes absent from `train` marked as ignored.

    Otherwise they would lower the precision of the classes that they resemble.
    """
    trained = {train.classes[i].casefold() for image in train.images for i in image.class_ids}
    is_trained = np.array([name.casefold() in trained for name in validation.classes], bool)
    images, label_errors = [], validation.label_errors.copy()
    for image in validation.images:
        if not (is_kept := is_trained[image.class_ids]).all():
            label_errors[UNTRAINED, image.path.name] += int((~is_kept).sum())
            image = replace(
                image,
                boxes=image.boxes[is_kept],
                class_ids=image.class_ids[is_kept],
                ignored_boxes=np.vstack([image.ignored_boxes, image.boxes[~is_kept]]),
                points=None if image.points is None else image.points[is_kept],
            )
        images.append(image)
    return replace(validation, images=images, label_errors=label_errors)


def write_labels(
    directory: Path,
    splits: Mapping[str, Sequence[LabelledImage]],
    classes: Sequence[str],
    label_format: LabelFormat,
) -> Path:
    """Write labels for the images in `directory`/images/<split>, and return the
    YAML file's path.
    """
    label_paths = {}
    for split_name, images in splits.items():
        if label_format == "yolo":
            label_paths[split_name] = f"images/{split_name}"
            yolo.write_yolo(images)
        elif label_format == "voc":
            label_paths[split_name] = f"ImageSets/Main/{split_name}.txt"
            voc.write_voc(images, classes, directory / "Annotations")
            (directory / label_paths[split_name]).parent.mkdir(parents=True, exist_ok=True)
            (directory / label_paths[split_name]).write_text(
                "".join(f"{i.path.stem}\n" for i in images), "utf-8"
            )
        elif label_format == "coco":
            label_paths[split_name] = f"{split_name}.json"
            coco.write_coco(images, classes, directory / label_paths[split_name])
        else:
            label_paths[split_name] = f"{split_name}.csv"
            points.write_points(images, classes, directory / label_paths[split_name])
    description = yaml.safe_dump(label_paths | {"names": list(classes)}, allow_unicode=True)
    (directory / "data.yaml").write_text(description, "utf-8")
    return directory / "data.yaml"


def _read_entries(
    label_path: Path, layout: DatasetLayout, dataset_path: Path
) -> Iterator[LabelEntry]:
    if not label_path.exists():
        raise DatasetError(
            f"{dataset_path} names {label_path}, which does not exist. Correct the path."
        )
    if label_path.suffix.lower() == ".json":
        return coco.read_coco(label_path, layout.root)
    if label_path.suffix.lower() in TABLE_SUFFIXES:
        return points.read_points(label_path, layout.root, layout.point_px)
    if annotations := voc.find_annotations(label_path):
        return voc.read_voc(annotations, label_path, layout.root)
    if not layout.classes:
        raise make_missing_classes_error(dataset_path)
    return yolo.read_yolo(label_path, layout.root, layout.classes)


def _merge_duplicate_entries(entries: Iterable[LabelEntry]) -> list[LabelEntry]:
    """Merge entries whose paths resolve to the same image."""
    merged: dict[object, LabelEntry] = {}
    for entry in entries:
        first = merged.setdefault(
            key := (entry.path.resolve(), entry.size, entry.error_message), entry
        )
        if first.boxes != entry.boxes:
            merged[key] = replace(
                first,
                boxes=[*first.boxes, *entry.boxes],
                names=[*first.names, *entry.names],
                ignored_boxes=[*first.ignored_boxes, *entry.ignored_boxes],
            )
    return list(merged.values())
