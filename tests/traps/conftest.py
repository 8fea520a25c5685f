import pytest

from wildsurvey.workflows.traps.importing import add_traps


@pytest.fixture
def import_table(survey, tmp_path):
    """A function that writes `text` to the file `name`, and imports it into the survey."""

    def write_and_import(text, name="table.csv", **options):
        (tmp_path / name).write_text(text, "utf-8")
        return add_traps(survey, [tmp_path / name], **options)

    return write_and_import
