"""Infer stations and species from directory names, for the user to confirm."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from pathlib import PurePath

from wildsurvey.io.names import normalise_location_name
from wildsurvey.traps.names import is_reserved_synonym

_Parts = tuple[str, ...]
# DCF directory names are a number from 100 followed by five characters.
_CAMERA_GENERATED_DIRECTORY = re.compile(
    r"(?i:DCIM|MOVIE|VIDEOS?|PHOTOS?|IMAGES?)|[1-9]\d\d(?=.*[A-Z_])[A-Z\d_]{5}"
)
_CAMERA_PATTERN = re.compile(
    r"(?:cam(?:era)?|kamera|side)[ _-]?\w{1,3}|[ab]|left|right|front|back|north|south|east|west",
    re.IGNORECASE,
)
_CARD_PATTERN = re.compile(
    r"(?:card|sd|check|visit|round|week|batch)[ _-]?(?:\d+|[a-z])", re.IGNORECASE
)
_DATE_PATTERN = re.compile(r"(?:19|20)\d\d(?:[-_. ]?\d\d){0,2}|\d\d?[-_.]\d\d?[-_.](?:20)?\d\d")
_MAX_CAMERAS_PER_STATION = 2


@dataclass(frozen=True)
class MemoryCard:
    """One directory of photos, including its camera-generated subdirectories."""

    folder: str
    deployment: str
    station: str
    species: str
    """Empty unless the photos are sorted by species."""
    files: int


def get_card_directory(file: PurePath) -> str:
    """Return the directory of `file`, a path relative to the import root,
    without DCIM-style parts.
    """
    parts = list(file.parent.parts)
    while parts and (
        _CAMERA_GENERATED_DIRECTORY.fullmatch(parts[-1]) or "DCIM" in map(str.upper, parts)
    ):
        parts.pop()
    return "/".join(parts)


def propose_cards(
    files: Iterable[PurePath],
    root: PurePath,
    known_species: Collection[str] = (),
    by_species: bool | None = None,
) -> list[MemoryCard]:
    """Group `files` into cards, and infer each card's deployment, station and species.

    `by_species` states whether the leaf directories are species names. None detects it.
    """
    counts: Counter[str] = Counter()
    from_camera = set()
    for parent, file_count in Counter(file.parent for file in files).items():
        directory = get_card_directory(parent / "file")
        counts[directory] += file_count
        if any(
            part.upper() == "DCIM" or part[:3].isdigit()
            for part in parent.parts[len(_split_path(directory)) :]
        ):
            from_camera.add(directory)
    paths = {directory: _split_path(directory) for directory in sorted(counts)}
    species_candidates = {
        directory: parts
        for directory, parts in paths.items()
        if parts and (by_species or (directory not in from_camera and _may_be_species(parts[-1])))
    }
    if by_species is None:
        by_species = _are_species(species_candidates.values(), known_species)
    species_directories = species_candidates if by_species else {}
    deployment_paths = {
        f: parts[:-1] if f in species_directories else parts for f, parts in paths.items()
    }
    root_name = PurePath(get_card_directory(root / "file")).name or "Station"
    stations = _infer_station_names(set(deployment_paths.values()), root_name)
    return [
        MemoryCard(
            directory,
            "/".join(path_parts) or root_name,
            stations[path_parts],
            paths[directory][-1] if directory in species_directories else "",
            counts[directory],
        )
        for directory, path_parts in deployment_paths.items()
    ]


def _split_path(directory: str) -> _Parts:
    return tuple(filter(None, directory.split("/")))


def _may_be_species(name: str) -> bool:
    """Return whether a directory `name` has no digits, and names no camera or card."""
    return not (
        re.search(r"\d", name) or _CAMERA_PATTERN.fullmatch(name) or _CARD_PATTERN.fullmatch(name)
    )


def _are_species(paths: Collection[_Parts], known_species: Collection[str]) -> bool:
    """Return whether leaf names are known species or recur, which station names do not."""
    undated = {
        (
            *(
                normalise_location_name(p)
                for p in parts[:-1]
                if not (_DATE_PATTERN.fullmatch(p) or _CARD_PATTERN.fullmatch(p))
            ),
            normalise_location_name(parts[-1]),
        )
        for parts in paths
    }
    keys = {normalise_location_name(name) for name in known_species}
    return any(is_reserved_synonym(parts[-1]) for parts in paths) or any(
        count > 1 or leaf in keys for leaf, count in Counter(p[-1] for p in undated).items()
    )


def _infer_station_names(deployment_paths: set[_Parts], root_name: str) -> dict[_Parts, str]:
    """Map paths to station names, dropping components for dates, card numbers and camera pairs."""
    undated = {
        path_parts: tuple(p for p in path_parts if not _DATE_PATTERN.fullmatch(p))
        for path_parts in deployment_paths
    }
    children = defaultdict(set)
    for path_parts in undated.values():
        for depth, part in enumerate(path_parts):
            children[path_parts[:depth]].add(part)

    def trim_path(path_parts: _Parts) -> _Parts:
        """Remove the components that name cards or a station's cameras."""
        while len(path_parts) > 1 and (
            _CARD_PATTERN.fullmatch(path_parts[-1])
            or (
                _CAMERA_PATTERN.fullmatch(path_parts[-1])
                and len(children[path_parts[:-1]]) <= _MAX_CAMERAS_PER_STATION
            )
        ):
            path_parts = path_parts[:-1]
        return tuple(p for p in path_parts[:-1] if not _CARD_PATTERN.fullmatch(p)) + path_parts[-1:]

    # A single directory that resembles a year is more likely a station number.
    trimmed = {
        path_parts: trim_path(undated[path_parts])
        or (path_parts if len("".join(path_parts)) == 4 else ())
        or (root_name,)
        for path_parts in deployment_paths
    }
    name_counts = Counter(path_parts[-1] for path_parts in set(trimmed.values()))
    return {
        path_parts: "/".join(station_parts)
        if name_counts[station_parts[-1]] > 1
        else station_parts[-1]
        for path_parts, station_parts in trimmed.items()
    }
