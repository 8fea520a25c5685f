"""COCO: one JSON file of images, categories, and boxes as left, top, width and height."""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from pydantic import BaseModel, ValidationError

from wildsurvey.errors import DatasetError
from wildsurvey.io.validation_errors import format_document_error
from wildsurvey.training.datasets.formats.entries import ImagePathResolver, LabelEntry, read_text
from wildsurvey.training.datasets.label_errors import UNKNOWN_CLASS, UNLISTED
from wildsurvey.training.datasets.labels import LabelledImage


class _CocoImage(BaseModel):
    id: int | str
    file_name: str
    width: int = 0
    height: int = 0


class _Category(BaseModel):
    id: int | str
    name: str


class _Annotation(BaseModel):
    image_id: int | str
    category_id: int | str
    bbox: tuple[float, float, float, float]
    iscrowd: bool = False


class _CocoFile(BaseModel):
    images: list[_CocoImage]
    categories: list[_Category]
    annotations: list[_Annotation]


def read_coco(path: Path, root: Path) -> Iterator[LabelEntry]:
    """Yield an entry for each listed image, and an error entry for each unlisted image id.

    Images are resolved under `root`. Raise `DatasetError` if `path` is not a COCO file.
    """
    try:
        coco = _CocoFile.model_validate_json(read_text(path))
    except ValidationError as error:
        cause = format_document_error(error, "its text")
        raise DatasetError(
            f"{path.name} is not a COCO file ({cause}). It needs images, "
            "categories, and annotations that each have a bbox."
        ) from error
    # Some tools mix integer and string ids in one file.
    names = {str(category.id): category.name for category in coco.categories}
    annotations = defaultdict(list)
    for annotation in coco.annotations:
        annotations[str(annotation.image_id)].append(annotation)
    resolver = ImagePathResolver(root)
    for image in coco.images:
        entry, image_annotations = (
            resolver.resolve_entry(image.file_name, path),
            annotations[str(image.id)],
        )
        if unknown_ids := [
            annotation.category_id
            for annotation in image_annotations
            if str(annotation.category_id) not in names
        ]:
            reason = f"{path.name} gives it category {unknown_ids[0]}. Add that to its categories."
            yield LabelEntry(entry.path, error_type=UNKNOWN_CLASS, error_message=reason)
            continue
        yield replace(
            entry,
            boxes=[
                _convert_to_corners(annotation)
                for annotation in image_annotations
                if not annotation.iscrowd
            ],
            names=[
                names[str(annotation.category_id)]
                for annotation in image_annotations
                if not annotation.iscrowd
            ],
            size=(image.width, image.height),
            ignored_boxes=[
                _convert_to_corners(annotation)
                for annotation in image_annotations
                if annotation.iscrowd
            ],
        )
    for image_id in sorted(annotations.keys() - {str(image.id) for image in coco.images}):
        reason = (
            f"It has boxes for image {image_id}, which it does not list. Add that to its images."
        )
        yield LabelEntry(path, error_type=UNLISTED, error_message=reason)


def write_coco(images: Sequence[LabelledImage], classes: Sequence[str], path: Path) -> None:
    """Write a COCO file to `path`. The images must be under `path.parent`."""
    coco_images = []
    annotations: list[dict[str, object]] = []
    for number, image in enumerate(images, 1):
        name = image.path.relative_to(path.parent).as_posix()
        coco_images.append(
            _CocoImage(id=number, file_name=name, width=image.width, height=image.height)
        )
        for (x1, y1, x2, y2), class_id in zip(image.boxes.tolist(), image.class_ids, strict=True):
            annotations.append(
                {
                    "id": len(annotations) + 1,
                    "image_id": number,
                    "category_id": int(class_id) + 1,
                    "bbox": [round(value, 2) for value in (x1, y1, x2 - x1, y2 - y1)],
                    "area": round((x2 - x1) * (y2 - y1), 2),
                    "iscrowd": 0,
                }
            )
    coco = {
        "images": [image.model_dump() for image in coco_images],
        "categories": [{"id": number, "name": name} for number, name in enumerate(classes, 1)],
        "annotations": annotations,
    }
    path.write_text(json.dumps(coco), "utf-8")


def _convert_to_corners(annotation: _Annotation) -> list[float]:
    left, top, width, height = annotation.bbox
    return [left, top, left + width, top + height]
