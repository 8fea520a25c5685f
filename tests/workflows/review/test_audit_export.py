import shutil
import subprocess
import zipfile

import pandas as pd
import pytest

from tests.audited_surveys import complete_audit
from wildsurvey.workflows.drawing import draw_manual_count
from wildsurvey.workflows.estimating import estimate_survey
from wildsurvey.workflows.results import load_results
from wildsurvey.workflows.review.audit_export import write_audit_archive
from wildsurvey.workflows.reviewing import add_animals, decide
from wildsurvey.workflows.species import set_species
from wildsurvey.workflows.surveys import change_settings

requires_r = pytest.mark.skipif(not shutil.which("Rscript"), reason="Rscript is not on the PATH")


def extract_archive(survey, directory):
    write_audit_archive(load_results(survey), directory / "audit.zip")
    with zipfile.ZipFile(directory / "audit.zip") as archive:
        archive.extractall(directory / "audit")
    return directory / "audit"


def run_r_script(directory):
    command = [shutil.which("Rscript"), "reproduce.R"]
    return subprocess.run(command, cwd=directory, capture_output=True, text=True, check=False)


@pytest.fixture
def export_directory(survey, reviewer, tmp_path):
    """The export of a survey that uses every role, and every option of the estimator."""
    reviewer.review_detections(load_results(survey).animals.index[:10])
    set_species(survey, "éland calf", parent="cattle")
    set_species(survey, "cattle", availability=0.8, availability_se=0.05)
    change_settings(survey, height_error_percent=3, successive_differences=True)
    audit = complete_audit(reviewer)
    results, ids = audit.results, audit.queue.index
    decide(results, ids[:4], "unsure", check=audit)
    decide(results, ids[4:12], "confirmed", "éland calf", check=audit)
    decide(results, ids[130:170], "rejected")
    decide(results, ids[170:180], "confirmed", "zebra")
    for image_id in results.images.index[::2]:
        add_animals(results, image_id, [(0, 0, 5, 5), (200, 160, 205, 165)], "sheep")
    return extract_archive(survey, tmp_path)


def test_exported_unit_counts_reproduce_estimates(survey, export_directory):
    tables = {path.name: pd.read_csv(path) for path in export_directory.glob("*.csv")}
    counts = tables["corrected_counts.csv"].merge(tables["strata.csv"], on="stratum_id")
    totals = (
        (counts["corrected_count"] * counts["expansion_factor"]).groupby(counts["target"]).sum()
    )
    expected = {entry.species: entry.estimate for entry in estimate_survey(survey).corrected}
    assert totals.to_dict() == pytest.approx(expected)
    sample = tables["audit_sample.csv"]
    assert set(sample["role"]) == {"certain", "sampled", "chosen", "tile", "added"}
    assert (1 / sample.query("role == 'sampled'")["inclusion_probability"]).sum() == pytest.approx(
        sample["role"].isin(["sampled", "chosen"]).sum() + tables["unreviewed.csv"]["count"].sum()
    )
    dictionary = tables.pop("dictionary.csv").groupby("file")["column"].agg(list)
    assert dictionary.to_dict() == {name: list(table) for name, table in tables.items()}


@requires_r
def test_r_script_reproduces_estimates_and_detects_mismatch(export_directory):
    process = run_r_script(export_directory)
    assert process.returncode == 0, process.stdout + process.stderr
    estimates = pd.read_csv(export_directory / "estimates.csv")
    assert estimates["se"].notna().all()
    estimates.assign(se=estimates["se"] * 1.0001).to_csv(export_directory / "estimates.csv")
    assert run_r_script(export_directory).returncode == 1


@requires_r
def test_r_script_reproduces_manual_total_count(survey, reviewer, tmp_path):
    change_settings(survey, method="total")
    draw_manual_count(survey, seed=2)
    reviewer.run_audit(0, 12)
    process = run_r_script(extract_archive(survey, tmp_path))
    assert process.returncode == 0, process.stdout + process.stderr


@pytest.mark.usefixtures("reviewer")
def test_write_audit_archive_writes_nothing_without_audit(survey, tmp_path):
    write_audit_archive(load_results(survey), tmp_path / "audit.zip")
    assert not (tmp_path / "audit.zip").exists()
