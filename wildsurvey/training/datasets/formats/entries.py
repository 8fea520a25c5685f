"""The unvalidated output of the label readers, and image path resolution."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile
from pathlib import Path

from wildsurvey.errors import DatasetError
from wildsurvey.imagery.readers.photos import PHOTO_SUFFIXES
from wildsurvey.training.datasets.label_errors import AMBIGUOUS_NAME


@dataclass(frozen=True)
class LabelEntry:
    """One image's labels as its file states them."""

    path: Path
    boxes: Sequence[Sequence[float]] = ()
    """x1, y1, x2, y2."""
    names: Sequence[str] = ()
    is_normalised: bool = False
    size: tuple[float, float] = (0, 0)
    """The width and height of the image on which the boxes were drawn, if stated."""
    are_points: bool = False
    """Whether only the box centres were annotated."""
    ignored_boxes: Sequence[Sequence[float]] = ()
    """Boxes flagged as crowd or difficult."""
    error_type: str = ""
    """The label error type to count this image under, or "" for none."""
    error_message: str = ""
    """Why the image is unusable and how to correct it, or "" if it is usable."""


def list_photos(directory: Path) -> list[Path]:
    """Return the sorted paths of the non-hidden images under `directory`, recursively."""
    return sorted(
        path
        for path in directory.rglob("*", recurse_symlinks=True)
        if path.suffix.lower() in PHOTO_SUFFIXES and not path.name.startswith(".")
    )


def read_text(path: Path) -> str:
    """Return the content of a UTF-8 file. Raise `DatasetError` if it has another encoding."""
    try:
        return path.read_text("utf-8-sig")
    except UnicodeDecodeError as error:
        raise DatasetError(f"{path} is not UTF-8 text. Save it again as UTF-8.") from error


def read_lines(path: Path) -> list[str]:
    """Return the stripped, non-empty lines of a UTF-8 file."""
    return [*filter(None, map(str.strip, read_text(path).splitlines()))]


def parse_portable_path(text: object) -> Path:
    """Parse a path with either POSIX or Windows separators."""
    return Path(str(text).replace("\\", "/"))


class ImagePathResolver:
    """Resolves the image names in label files to files under `root`, in any directory layout."""

    def __init__(self, root: Path) -> None:
        self._root = root

    def resolve_entry(self, path_text: str, label_path: Path) -> LabelEntry:
        """Return an entry with no boxes for the image that `label_path` refers to as `path_text`.

        `path_text` may lack an extension or be a path on another computer. An ambiguous name gives
        an entry with an `error_message`.
        """
        name = parse_portable_path(path_text)
        for path in (label_path.parent / name, self._root / name):
            if path.suffix.lower() in PHOTO_SUFFIXES and path.is_file():
                return LabelEntry(path)
        # Flights and splits reuse file names. Rank candidates by the directories in `path_text`,
        # then by those of `label_path`.
        hint = f"{label_path.parent.name} {label_path.stem}".casefold()

        def rank_candidate(path: Path) -> tuple[int, int, bool, bool]:
            """Return a sort key: path similarity to the entry and its label file, then hints."""
            directory_name = path.parent.name.casefold()
            common_suffix_length = _count_common_prefix(
                path.parent.parts[::-1], name.parent.parts[::-1]
            )
            return (
                common_suffix_length,
                _count_common_prefix(path.parts, label_path.parts),
                directory_name in hint,
                "image" in directory_name,
            )

        candidates = self._paths_by_name.get(name.name.casefold(), [])
        if name.parent.name.casefold() in self._directory_names:
            # The named directory exists, so do not substitute a file from another flight.
            candidates = [path for path in candidates if rank_candidate(path)[0]]
        best, *others = sorted(candidates, key=rank_candidate, reverse=True) or [
            label_path.parent / name
        ]
        if others and rank_candidate(others[0]) == rank_candidate(best):
            reason = (
                f"{label_path.name} names {path_text}, which may be this or {others[0]}. Give "
                f"its folder "
                "and extension too."
            )
            return LabelEntry(best, error_type=AMBIGUOUS_NAME, error_message=reason)
        return LabelEntry(best)

    @cached_property
    def _paths_by_name(self) -> dict[str, list[Path]]:
        paths_by_name: dict[str, list[Path]] = {}
        for path in list_photos(self._root):
            for name in (path.name, path.stem):
                paths_by_name.setdefault(name.casefold(), []).append(path)
        return paths_by_name

    @cached_property
    def _directory_names(self) -> set[str]:
        return {
            path.parent.name.casefold() for paths in self._paths_by_name.values() for path in paths
        }


def _count_common_prefix(first: Sequence[str], second: Sequence[str]) -> int:
    matches = (a.casefold() == b.casefold() for a, b in zip(first, second, strict=False))
    return sum(takewhile(bool, matches))
