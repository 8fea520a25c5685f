"""Read a survey's outputs with programs other than those that wrote them."""

import json
import re
import shutil
import subprocess
import tempfile

import pypdf

from wildsurvey.workflows.exporting import export_survey


def read_pdf(path):
    """Return the PDF's text as one line, using Poppler if it is installed and pypdf otherwise."""
    if shutil.which("pdftotext"):
        text = subprocess.check_output(["pdftotext", "-raw", path, "-"], encoding="utf-8")
    else:
        text = " ".join(page.extract_text() for page in pypdf.PdfReader(path).pages)
    return " ".join(text.split())


def read_map_content(path):
    return json.loads(re.search(r'id="content">(.*?)</script>', path.read_text("utf-8"))[1])


def read_export(survey, name):
    """Return the bytes of the exported file `name`."""
    with tempfile.TemporaryDirectory() as output_directory:
        (path,) = export_survey(survey, output_directory, [name])
        return path.read_bytes()
