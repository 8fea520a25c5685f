"""Cache values that are derived from a survey's database, in memory and in its cache directory."""

import hashlib
import logging
import sys
import threading
from collections.abc import Callable, Hashable
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import pyproj
import scipy
import shapely
from filelock import FileLock

from wildsurvey.io.atomic_writes import write_atomically
from wildsurvey.io.value_files import READ_ERRORS, read_value, write_value
from wildsurvey.store.surveys import CACHE_DIRECTORY, Survey

_logger = logging.getLogger(__name__)


def _hash_code_version() -> str:
    """Return a hash of the versions of the numerical libraries, and of the size and modification
    time of this package's source files, by which Python also validates its bytecode.
    """
    versions = [module.__version__ for module in (np, pd, pyproj, scipy, shapely)]
    versions += [sys.version, shapely.geos_version_string, pyproj.proj_version_str]
    statuses = map(Path.stat, Path(__file__).parents[1].rglob("*.py"))
    signatures = sorted((status.st_size, status.st_mtime_ns) for status in statuses)
    return hashlib.sha256(repr((versions, signatures)).encode()).hexdigest()


# Computed on import, so that a process that outlives an upgrade keeps the version that it runs.
CODE_VERSION = _hash_code_version()


class DerivedValueCache:
    """The values derived from one state of a survey. Each is computed once, by one thread.

    `inputs` must identify that state by its `repr`. Each name has one file, which holds its
    latest value. With no `survey`, values are kept only in memory.
    """

    def __init__(self, survey: Survey | None = None, inputs: object = None) -> None:
        self._survey, self.inputs_hash = survey, _hash_repr(inputs)
        self._values: dict[Hashable, Any] = {}
        self._locks: dict[Hashable, threading.Lock] = {}

    def extend_inputs(self, inputs: object) -> DerivedValueCache:
        """Return an empty cache for values that depend on `inputs` as well."""
        return DerivedValueCache(self._survey, (self.inputs_hash, inputs))

    def get_value[Value](
        self,
        name: str,
        compute: Callable[[], Value],
        arguments: Hashable = (),
        *,
        is_stored: bool = False,
    ) -> Value:
        """Return the value of `name` for `arguments`, calling `compute` unless it is in memory or,
        if `is_stored`, on disk. The `repr` of `arguments` must then identify them.
        """
        with self._locks.setdefault(key := (name, arguments), threading.Lock()):
            if key not in self._values:
                self._values[key] = (
                    self._read_or_compute(self._survey, name, arguments, compute)
                    if is_stored and self._survey
                    else compute()
                )
            value: Value = self._values[key]
            return value

    def _read_or_compute(
        self, survey: Survey, name: str, arguments: Hashable, compute: Callable[[], Any]
    ) -> Any:
        # `survey.cache` of a read-only survey is a temporary directory, which has no values.
        path = survey.directory / CACHE_DIRECTORY / "derived" / f"{_hash_repr(name)[:16]}.zip"
        key = _hash_repr((CODE_VERSION, survey.directory, self.inputs_hash, name, arguments))
        try:
            return read_value(path, key)
        except READ_ERRORS as error:
            _logger.debug("Computing %s, as %s has no usable value: %r", name, path, error)
        value = compute()
        if not survey.is_read_only:
            try:
                path.parent.mkdir(exist_ok=True)
                with (
                    FileLock(path.with_suffix(".lock"), timeout=0),
                    write_atomically(path) as temporary_path,
                ):
                    write_value(temporary_path, key, value)
            except OSError as error:  # The drive is full, or another process is writing the value.
                _logger.info("%s was not cached in %s: %s", name, path, error)
        return value


def _hash_repr(value: object) -> str:
    return hashlib.sha256(repr(value).encode()).hexdigest()
