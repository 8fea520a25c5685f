"""Pascal VOC: one XML file per image, with 1-based, inclusive pixel coordinates."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

from wildsurvey.training.datasets.formats.entries import (
    ImagePathResolver,
    LabelEntry,
    list_photos,
    read_lines,
)
from wildsurvey.training.datasets.label_errors import MALFORMED, NO_LABELS
from wildsurvey.training.datasets.labels import LabelledImage

_CORNER_OFFSETS = {"xmin": 1, "ymin": 1, "xmax": 0, "ymax": 0}
"""Offset of each VOC coordinate from the 0-based, half-open convention."""


def find_annotations(split_path: Path) -> list[Path]:
    """Return the VOC files in a directory, or those named by a list in ImageSets/Main, or []."""
    if split_path.is_dir():
        xml_paths = split_path.rglob("*.xml", case_sensitive=False, recurse_symlinks=True)
        annotation_paths = sorted(
            p for p in xml_paths if not (p.name[0] == "." or p.name.endswith(".aux.xml"))
        )
        return (
            annotation_paths
            if any(b"<annotation" in path.read_bytes() for path in annotation_paths)
            else []
        )
    if split_path.parent.parent.name.casefold() != "imagesets":
        return []
    return [
        split_path.parents[2] / "Annotations" / f"{name}.xml" for name in read_lines(split_path)
    ]


def read_voc(annotations: Sequence[Path], split_path: Path, root: Path) -> Iterator[LabelEntry]:
    """Yield an entry for each XML file, and an empty entry for each unlabelled image beside them.

    Images are matched by the XML file's stem, which survives renaming better than its `filename`
    element. Annotation tools write no file for an image with no animals.
    """
    resolver, labelled_stems = ImagePathResolver(root), set()
    for path in annotations:
        entry = resolver.resolve_entry(stem := str(path.absolute().with_suffix("")), path)
        try:
            document = ElementTree.parse(path).getroot()
            declared_name = document.findtext("filename", "").strip()
            if entry.error_message:
                entry = resolver.resolve_entry(stem + Path(declared_name).suffix, path)
            elif declared_name and not entry.path.is_file():
                entry = resolver.resolve_entry(declared_name, path)
            yield _read_entry(entry, document)
        except OSError, ElementTree.ParseError, ValueError, LookupError:
            reason = f"{path.name} is missing, or not VOC. Each object needs a name and a bndbox."
            yield LabelEntry(entry.path, error_type=MALFORMED, error_message=reason)
        labelled_stems.add(entry.path.resolve().with_suffix(""))
    directories = {path.parent for path in labelled_stems}
    for photo in list_photos(split_path):
        if (
            stem_path := photo.resolve().with_suffix("")
        ) not in labelled_stems and stem_path.parent in directories:
            yield LabelEntry(photo, error_type=NO_LABELS)


def write_voc(images: Sequence[LabelledImage], classes: Sequence[str], directory: Path) -> None:
    """Write one XML file per image into `directory`."""
    directory.mkdir(parents=True, exist_ok=True)
    for image in images:
        document = ElementTree.Element("annotation")
        _add_text_elements(document, filename=image.path.name)
        _add_text_elements(
            ElementTree.SubElement(document, "size"),
            width=image.width,
            height=image.height,
            depth=3,
        )
        for box, class_id in zip(image.boxes, image.class_ids, strict=True):
            animal = ElementTree.SubElement(document, "object")
            _add_text_elements(animal, name=classes[class_id], difficult=0)
            corners = zip(_CORNER_OFFSETS.items(), box, strict=True)
            coordinates = {tag: round(value) + offset for (tag, offset), value in corners}
            _add_text_elements(ElementTree.SubElement(animal, "bndbox"), **coordinates)
        ElementTree.indent(document)
        ElementTree.ElementTree(document).write(directory / f"{image.path.stem}.xml", "utf-8")


def _read_entry(entry: LabelEntry, document: ElementTree.Element) -> LabelEntry:
    """Return `entry` with the boxes, names and image size in a Pascal VOC `document`."""
    if document.tag != "annotation":
        raise ValueError(document.tag)
    boxes, names, ignored_boxes = [], [], []
    for animal in document.findall("object"):
        box = [
            float(animal.findtext(f"bndbox/{tag}", "")) - offset
            for tag, offset in _CORNER_OFFSETS.items()
        ]
        if animal.findtext("difficult", "").strip() == "1":
            ignored_boxes.append(box)
        else:
            boxes.append(box)
            names.append(animal.findtext("name", ""))
    width, height = (float(document.findtext(f"size/{side}") or 0) for side in ("width", "height"))
    return replace(
        entry, boxes=boxes, names=names, size=(width, height), ignored_boxes=ignored_boxes
    )


def _add_text_elements(parent: ElementTree.Element, **texts: object) -> None:
    for tag, text in texts.items():
        ElementTree.SubElement(parent, tag).text = str(text)
