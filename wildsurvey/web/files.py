"""Expose a Streamlit upload as a temporary file."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from streamlit.runtime.uploaded_file_manager import UploadedFile

from wildsurvey.workflows.surveys import get_home_directory


@contextmanager
def as_file(upload: UploadedFile) -> Iterator[Path]:
    """Yield the path of a temporary copy of a small upload.

    The copy keeps the upload's file name, because error messages quote it.
    """
    with tempfile.TemporaryDirectory(prefix=".", dir=get_home_directory()) as temporary_directory:
        path = Path(temporary_directory, Path(upload.name).name)
        path.write_bytes(upload.getbuffer())
        yield path
