"""Decide whether an existing file is an unmodified output of WildSurvey.

The write log in the home directory is the authority for each path that it lists. A file at any
other path may come from release 0.1.0, which kept no log, or from another computer, and is
recognised by a signature in its content.
"""

import codecs
import filecmp
import hashlib
import logging
import os
import re
import zipfile
import zlib
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from wildsurvey.resources import get_home_directory

_logger = logging.getLogger(__name__)

_LOG_FILE = "written-files.log"
_SIGNATURE_SCAN_BYTES = 1 << 20
_NOTICE = rb"Holds the exact positions of animals and cameras\. Do not publish or pass it on\."
_CSV_HEADERS = {
    "abundance.csv": "species,baited,stations,camera_days,visits,rai,lower,upper",
    "darwin-core.csv": "occurrenceID,basisOfRecord,datasetName,eventDate,samplingProtocol,"
    "scientificName,kingdom,vernacularName,occurrenceStatus,individualCount,organismQuantity,"
    "organismQuantityType,decimalLatitude,decimalLongitude,geodeticDatum,"
    "coordinateUncertaintyInMeters,dataGeneralizations,informationWithheld,identificationRemarks",
    "decisions.csv": "decided,reviewer,source,x1,y1,x2,y2,verdict,species,added,drawn,mark",
    "deployments.csv": "deployment,station,latitude,longitude,start,end,outages,baited,time_zone",
    "detections.csv": "source,species,confidence,x1,y1,x2,y2,longitude,latitude,animal_id,review",
    "estimates.csv": "species,stratum,seen,detections,estimate,se,lower,upper,density_km2,area_km2,"
    "raw,confirmed,corrected,bootstrap_lower,bootstrap_upper,level,note,scientific_name,method,"
    "survey_notes,basis",
    "herds.csv": "species,size,longitude,latitude",
    "histories.csv": r"species,station(,\d{4}-\d\d-\d\d)*",
    "history_effort.csv": r"station(,\d{4}-\d\d-\d\d)*",
    "records.csv": "source,station,time,species,count,confidence,deployment,reviewed",
    "strata.csv": "stratum,area_km2,units_total,basis",
    "tallies.csv": "zone,species,seen,detections,searched_km2,density_km2,basis",
    "units.csv": "stratum,unit,area_km2,species,count,detections,basis",
    "visits.csv": "station,species,start,end,records,group_size,minutes,reviewed",
    "waypoints.csv": "latitude,longitude,height_m,heading_deg,speed_m_s,photo_step_m,photos,"
    "waypoint,transect,stratum",
}
"""Regular expressions for the header rows of release 0.1.0. A spreadsheet that saves one of these
files ends its lines with CRLF, so the file no longer matches.
"""
_CONTENT_SIGNATURES = {
    ".geojson": rb'"description": "(Planned transects|' + _NOTICE + rb')"',
    ".gpkg": _NOTICE,
    ".gpx": rb'<gpx version="1\.1" creator="WildSurvey"',
    ".html": rb'<script type="application/json" id="content">\{"title":',
    ".kml": rb"<name>Transects</name><description>Fly \S+ m above the ground at ",
    ".pdf": rb"(?s)\+DejaVuSans-Bold.*/Creator\(Typst [\d.]+\)>>",
    # An A4 page at 300 ppi in RGBA, with no metadata chunk.
    ".png": rb"(?s)^.{12}IHDR\0\0\x0d\xb4\0\0\x09\xb0\x08\x06.{11}IDAT",
    ".tif": rb"Density of animals\. " + _NOTICE,
    ".txt": rb"Each of these: " + _NOTICE,
}
_ERROR_EXAMPLE_NAME = re.compile(r"(false-alarm|missed|wrong-species)-\d\d-.+\.jpg")
_ZIP_MEMBER_SIGNATURES = {
    "README.txt": _NOTICE,
    "doc.kml": _NOTICE,
    "dictionary.csv": rb"^file,column,definition\nstrata\.csv,",
    "datapackage.json": rb'"sources": \[\s*\{\s*"title": "WildSurvey"',
    # The header colour, as XlsxWriter serialises it. Excel and LibreOffice add namespaces.
    "xl/styles.xml": rb'(?s)2006/main"><numFmts .*<fgColor rgb="FF1F6F54"/>'
    rb'|2006/main"><fonts .*<fgColor rgb="FF1F6F54"/>',
}


class WriteLog:
    """An append-only log with a line for each output: a hash of its path and of its content."""

    def __init__(self) -> None:
        """Load the log from the home directory. An unreadable log is treated as empty."""
        lines: list[str] = []
        with suppress(OSError):
            lines = (get_home_directory() / _LOG_FILE).read_text("latin-1").splitlines()
        entries = [line.partition(" ") for line in lines]
        self._path_hashes = {path_hash for path_hash, _, _ in entries}
        self._content_hashes = {content_hash for _, _, content_hash in entries}

    def record_files(self, staged_paths: Mapping[Path, Path]) -> None:
        """Log each output path with the content of the staged file that will be copied to it."""
        _append_to_log({path: _hash_content(staged) for path, staged in staged_paths.items()})

    def is_generated_file(self, path: Path, staged_path: Path | None = None) -> bool:
        """Return whether `path` is an unmodified output of WildSurvey.

        `staged_path` is the file that would replace it, if known.
        """
        if path.is_symlink() or not path.is_file():
            return False
        if _hash_content(path) in self._content_hashes:
            return True
        if staged_path and filecmp.cmp(path, staged_path, shallow=False):
            return True
        return _hash_path(path) not in self._path_hashes and _has_signature(path, staged_path)


def protect_input_files(paths: Iterable[Path]) -> None:
    """Log `paths` as imported, so that one with the header row of an output is not taken for it."""
    _append_to_log(dict.fromkeys(paths, "input"))


def _append_to_log(content_hashes: Mapping[Path, str]) -> None:
    lines = [
        f"{_hash_path(path)} {content_hash}\n" for path, content_hash in content_hashes.items()
    ]
    try:
        with (get_home_directory() / _LOG_FILE).open("a", encoding="ascii") as file:
            file.write("".join(lines))
    except OSError as error:
        _logger.warning("The write log cannot be updated: %s", error)


def _hash_path(path: Path) -> str:
    return hashlib.sha256(os.fsencode(os.path.normcase(path.resolve()))).hexdigest()[:16]


def _hash_content(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()[:32]


def _has_signature(path: Path, staged_path: Path | None) -> bool:
    """Return whether the content of `path` has the form of an output, or the staged CSV header."""
    if path.suffix == ".csv":
        header = _read_header(path)
        pattern = _CSV_HEADERS.get(path.name.removeprefix("exact-"))
        return bool(pattern and re.fullmatch(f"{pattern}(,basis)?\n".encode(), header)) or (
            staged_path is not None and header == _read_header(staged_path)
        )
    if _ERROR_EXAMPLE_NAME.fullmatch(path.name):
        return b"Exif\0" not in path.read_bytes()
    if signature := _CONTENT_SIGNATURES.get(path.suffix):
        with path.open("rb") as file:
            content = file.read(_SIGNATURE_SCAN_BYTES)
            file.seek(max(file.tell(), path.stat().st_size - _SIGNATURE_SCAN_BYTES))
            return bool(re.search(signature, content + file.read()))
    with suppress(zipfile.BadZipFile, zlib.error, RuntimeError), zipfile.ZipFile(path) as archive:
        for name in _ZIP_MEMBER_SIGNATURES.keys() & set(archive.namelist()):
            with archive.open(name) as member:
                if re.search(_ZIP_MEMBER_SIGNATURES[name], member.read(_SIGNATURE_SCAN_BYTES)):
                    return True
    return False


def _read_header(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.readline(_SIGNATURE_SCAN_BYTES).removeprefix(codecs.BOM_UTF8)
