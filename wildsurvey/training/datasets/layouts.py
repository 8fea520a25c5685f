"""Locate each split's labels from a data set's YAML file or directory structure."""

import os
import re
from dataclasses import dataclass, field, replace
from itertools import chain
from pathlib import Path, PureWindowsPath

import yaml

from wildsurvey.errors import DatasetError, format_os_error
from wildsurvey.io.workbooks import WORKBOOK_SUFFIXES
from wildsurvey.training.datasets.formats.entries import parse_portable_path, read_lines
from wildsurvey.training.datasets.formats.points import DEFAULT_SIDE_PX
from wildsurvey.training.datasets.formats.voc import find_annotations

TABLE_SUFFIXES = frozenset({".csv", ".tsv", *WORKBOOK_SUFFIXES})
UNSPLIT_NAME = "all"
"""The name of the only split of an unsplit data set."""
_SPLIT_WORDS = {
    "train": ("train", "training"),
    "val": ("val", "valid", "validation"),
    "test": ("test", "testing"),
}
_GENERIC_WORDS = {"obj", "data", "set", "images"}
_WAID_LISTED_NAMES = ("sheep", "cattle", "seal", "camelus", "kiang", "zebra")
_WAID_NAMES = ("sheep", "cattle", "seal", "kiang", "camel", "zebra")
"""WAID's classes.txt swaps two names: label 3 is drawn on kiangs, and label 4 on camels."""
_NON_SPLIT_KEYS = ("path", "names", "nc", "point_px", "download")


@dataclass(frozen=True)
class DatasetLayout:
    """The label paths of each split. If `classes` is empty, the label files
    define the class names.
    """

    root: Path
    splits: dict[str, list[Path]]
    classes: dict[int, str] = field(default_factory=dict)
    """Class names by YOLO class id."""
    point_px: float = DEFAULT_SIDE_PX

    def find_split(self, key: str) -> list[Path]:
        """Return the label paths of split `key`, or []. An unsplit data set serves as train, val
        and test.
        """
        key = _normalise_split_name(key)
        return self.splits.get(key) or self.splits.get(UNSPLIT_NAME, []) * (key in _SPLIT_WORDS)


def find_layout(dataset_path: Path) -> DatasetLayout:
    """Return the layout of a YAML file, data set directory, COCO file or point table."""
    dataset_path = Path(os.path.normpath(dataset_path.absolute()))
    if dataset_path.is_dir():
        preferred_paths = [
            *_glob_visible(dataset_path, "data*.yaml"),
            *_glob_visible(dataset_path, "data*.yml"),
        ]
        others = filter(
            _lists_splits,
            [*_glob_visible(dataset_path, "*.yaml"), *_glob_visible(dataset_path, "*.yml")],
        )
        yaml_path = next(chain(preferred_paths, others), None)
        return _correct_waid_names(
            _read_yaml(yaml_path) if yaml_path else _infer_layout(dataset_path)
        )
    if dataset_path.is_file() and dataset_path.suffix.lower() in {".json", *TABLE_SUFFIXES}:
        is_in_label_directory = dataset_path.parent.name.casefold() in ("annotations", "labels")
        return DatasetLayout(
            dataset_path.parent.parent if is_in_label_directory else dataset_path.parent,
            {UNSPLIT_NAME: [dataset_path]},
        )
    return _correct_waid_names(_read_yaml(dataset_path))


def _correct_waid_names(layout: DatasetLayout) -> DatasetLayout:
    """Correct the class names if they are those that the WAID data set lists wrongly."""
    if layout.classes != dict(enumerate(_WAID_LISTED_NAMES)):
        return layout
    return replace(layout, classes=dict(enumerate(_WAID_NAMES)))


def _glob_visible(directory: Path, pattern: str) -> list[Path]:
    paths = directory.glob(pattern, case_sensitive=False)
    return sorted(path for path in paths if not path.name.startswith("."))


def _lists_splits(path: Path) -> bool:
    """Return whether the YAML file has a key that names a split, such as train."""
    return any(
        _normalise_split_name(line.partition(":")[0]) in _SPLIT_WORDS for line in read_lines(path)
    )


def _normalise_split_name(key: str) -> str:
    return next((name for name, words in _SPLIT_WORDS.items() if key.casefold() in words), key)


def _read_yaml(path: Path) -> DatasetLayout:
    try:
        description = yaml.safe_load(path.read_bytes())
    except (OSError, yaml.YAMLError) as error:
        cause = format_os_error(error) if isinstance(error, OSError) else error
        raise DatasetError(
            f"{path} cannot be read ({cause}). Give the data set's YAML file, or its folder."
        ) from error
    if not isinstance(description, dict):
        raise make_missing_classes_error(path)
    # `path` is often a directory that exists only on the author's computer.
    root = path.parent / parse_portable_path(description.get("path") or ".")
    root = root if root.is_dir() else path.parent
    declared_paths = {
        _normalise_split_name(str(key)): [
            *map(parse_portable_path, parts if isinstance(parts, list) else [parts])
        ]
        for key, parts in description.items()
        if key not in _NON_SPLIT_KEYS and parts and isinstance(parts, str | list)
    }
    all_paths = {part for parts in declared_paths.values() for part in parts}
    splits = {
        key: [_resolve_split_path(part, root, all_paths) for part in parts]
        for key, parts in declared_paths.items()
    }
    point_px = description.get("point_px", DEFAULT_SIDE_PX)
    if not (isinstance(point_px, int | float) and point_px > 0):
        raise DatasetError(f"{path} has point_px {point_px}. Give an animal's length in pixels.")
    return DatasetLayout(root, splits, _parse_class_names(description.get("names"), path), point_px)


def _parse_class_names(names: object, path: Path) -> dict[int, str]:
    if not isinstance(names, dict):
        return dict(enumerate(map(str, names))) if isinstance(names, list) else {}
    if not all(str(key).isdecimal() for key in names):
        raise DatasetError(f"{path} has names with no class id. Write each as in '0: seal'.")
    return dict(sorted((int(key), str(name)) for key, name in names.items()))


def _resolve_split_path(path: Path, root: Path, all_paths: set[Path]) -> Path:
    """Resolve `path`, falling back to its suffixes under `root`, as Roboflow writes ../train.

    Suffixes that overlap another split's paths are excluded, to prevent train/test leakage.
    """
    direct_path, *suffix_paths = _list_suffix_paths(path, root)
    others = [
        suffix_path
        for other in all_paths - {path}
        for suffix_path in _list_suffix_paths(other, root)
    ]
    claimed = [suffix_path for suffix_path in others if suffix_path.exists()]
    unclaimed = (
        t
        for t in suffix_paths
        if not any(t.is_relative_to(c) or c.is_relative_to(t) for c in claimed)
    )
    return next(filter(Path.exists, chain([direct_path], unclaimed)), direct_path)


def _list_suffix_paths(path: Path, root: Path) -> list[Path]:
    """Return the locations under `root` of `path` and of its trailing parts."""
    suffix_count = (
        len(path.parts) if PureWindowsPath(path).anchor else 1 + (path.parts[:1] == ("..",))
    )
    return [
        Path(os.path.normpath(root.joinpath(*path.parts[start:]))) for start in range(suffix_count)
    ]


def make_missing_classes_error(dataset_path: Path) -> DatasetError:
    """Return the error for YOLO labels whose class ids have no names."""
    return DatasetError(
        f"{dataset_path} lists no classes. Add a line such as 'names: [seal]' to its YAML file, "
        f"or put a "
        "classes.txt with a name on each line in its folder."
    )


def _infer_layout(root: Path) -> DatasetLayout:
    """Infer the layout from the first pattern that matches. WAID has classes.txt and
    images/<split>.
    """
    class_files = [*_glob_visible(root, "classes.txt"), *_glob_visible(root, "*.names")]
    classes = dict(enumerate(read_lines(class_files[0]))) if class_files else {}
    label_patterns = ["ImageSets/Main/*.txt", "*.json", "*/*.json", "*.csv", "*/*.csv"]
    for pattern in ["images/*/", "*/"] if classes else [*label_patterns, "*/"]:
        parts = _glob_visible(root, pattern)
        if pattern == label_patterns[0]:
            # Names with an underscore are per-class lists.
            parts = [part for part in parts if "_" not in part.stem]
        if splits := _group_paths_by_split(parts, root):
            return DatasetLayout(root, splits, classes)
        if parts and parts[0].is_file() and not find_annotations(root):
            return DatasetLayout(root, {UNSPLIT_NAME: parts})
    return DatasetLayout(root, {UNSPLIT_NAME: [root]}, classes)


def _group_paths_by_split(parts: list[Path], root: Path) -> dict[str, list[Path]]:
    """Group paths by the split words in their names. A lone directory such as `val_grande` is a
    site.
    """
    words = {p: {*re.findall("[a-z]+", p.relative_to(root).as_posix().casefold())} for p in parts}
    splits = {
        key: [p for p in parts if words[p] & {*split_words}]
        for key, split_words in _SPLIT_WORDS.items()
    }
    splits["train"] = splits["train"] or [part for part in parts if "trainval" in words[part]]
    splits = {key: paths for key, paths in splits.items() if paths}
    generic_words = _GENERIC_WORDS.union(*_SPLIT_WORDS.values())
    is_unambiguous = any(
        p.is_file() or words[p] <= generic_words for paths in splits.values() for p in paths
    )
    return splits if is_unambiguous or len(splits) > 1 else {}
