"""YOLO: a text file for each image, with a line of `class x y width height` for each animal."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import numpy as np

from wildsurvey.errors import DatasetError
from wildsurvey.training.datasets.formats.entries import (
    ImagePathResolver,
    LabelEntry,
    list_photos,
    read_lines,
)
from wildsurvey.training.datasets.label_errors import MALFORMED, NO_LABELS, UNKNOWN_CLASS
from wildsurvey.training.datasets.labels import LabelledImage


def read_yolo(split_path: Path, root: Path, classes: Mapping[int, str]) -> Iterator[LabelEntry]:
    """Yield an entry for each image of `split_path`, a directory or a text file of image paths."""
    if split_path.is_dir():
        return (_read_entry(path, classes) for path in list_photos(split_path))
    resolver = ImagePathResolver(root)
    entries = (resolver.resolve_entry(line, split_path) for line in read_lines(split_path))
    return (entry if entry.error_message else _read_entry(entry.path, classes) for entry in entries)


def write_yolo(images: Sequence[LabelledImage]) -> None:
    """Write each image's label file where YOLO tools look for it."""
    for image in images:
        top_left, bottom_right = image.boxes[:, :2], image.boxes[:, 2:]
        rows = np.hstack([(top_left + bottom_right) / 2, bottom_right - top_left]) / (
            2 * (image.width, image.height)
        )
        lines = [
            f"{class_id} {' '.join(f'{value:.6f}' for value in row)}\n"
            for class_id, row in zip(image.class_ids, rows, strict=True)
        ]
        path = next(_list_label_paths(image.path))
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("".join(lines), "utf-8")


def _list_label_paths(image: Path) -> Iterator[Path]:
    """Yield candidate paths: with the last `images` directory as `labels`, then
    beside the image.
    """
    directories = [image.parent]
    if images_directory := next(
        (parent for parent in image.parents if parent.name.casefold() == "images"), None
    ):
        relative_path = image.parent.relative_to(images_directory)
        directories[:0] = [
            images_directory.with_name(name) / relative_path
            for name in ("labels", "Labels", "LABELS")
        ]
    return (
        directory / f"{image.stem}{suffix}"
        for directory in directories
        for suffix in (".txt", ".TXT")
    )


def _read_entry(image: Path, classes: Mapping[int, str]) -> LabelEntry:
    """Return the boxes in the YOLO label file of `image`, or an entry with the error."""
    if not (path := next(filter(Path.exists, _list_label_paths(image)), None)):
        return LabelEntry(image, error_type=NO_LABELS)
    try:
        rows = np.reshape([_parse_line(line) for line in read_lines(path)], (-1, 5))
    except ValueError, DatasetError:
        reason = (
            f"{path.name} is not a YOLO label file. Each line must be 'class x y width height'."
        )
        return LabelEntry(image, error_type=MALFORMED, error_message=reason)
    if unknown_ids := [class_id for class_id in rows[:, 0].tolist() if class_id not in classes]:
        reason = (
            f"{path.name} has class id {unknown_ids[0]:g}, which has no name. Correct it "
            f"or 'names'."
        )
        return LabelEntry(image, error_type=UNKNOWN_CLASS, error_message=reason)
    if not (np.abs(rows[:, 1:]) < 3).all():
        reason = f"{path.name} has boxes off the image. Give them as fractions, 0 to 1."
        return LabelEntry(image, error_type=MALFORMED, error_message=reason)
    names = [classes[int(row[0])] for row in rows]
    return LabelEntry(image, rows[:, 1:].tolist(), names, is_normalised=True)


def _parse_line(line: str) -> list[float]:
    """Return the class id and corners of a box or polygon, ignoring a trailing confidence."""
    class_id, *values = map(float, line.split())
    pairs = np.reshape(values[: len(values) // 2 * 2], (-1, 2))
    if len(pairs) > 2:
        return [class_id, *pairs.min(axis=0), *pairs.max(axis=0)]
    centre, size = pairs
    return [class_id, *(centre - size / 2), *(centre + size / 2)]
