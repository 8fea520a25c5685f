from pathlib import Path

import pandas as pd

from tests.trap_files import patch_trap_models, write_trap_photo


def test_traps_writes_records_and_visits_from_species_directories(run_cli):
    for index, minutes in enumerate([0, 8, 17]):
        write_trap_photo(Path(f"cards/A1/fox/{index}.JPG"), minutes)
    assert run_cli("traps", "cards", "--out", "s")[:2] == (0, "")
    assert (
        Path("s/records.csv").read_text().startswith("source,station,time,species,count,confidence")
    )
    assert (
        Path("s/visits.csv")
        .read_text()
        .splitlines()[1]
        .startswith("A1,fox,2025-06-01T22:00:00,2025-06-01T22:08:00,2,1")
    )
    # The survey is now inside the input directory, and its outputs must not be imported as records.
    assert run_cli("traps", ".", "--out", "s", "--gap", "9")[0] == 0
    assert pd.read_csv("s/visits.csv")["records"].tolist() == [3]


def test_trap_photos_are_unknown_until_model_is_available(run_cli, monkeypatch):
    write_trap_photo(Path("Ford/1.JPG"), 0, ("fox", 50))
    exit_code, _, stderr = run_cli("traps", "Ford", "--out", "s")
    assert (exit_code, pd.read_csv("s/records.csv")["species"].item()) == (1, "unknown")
    assert "--download-model" in stderr
    patch_trap_models(monkeypatch)
    assert run_cli("traps", "Ford", "--out", "s")[0] == 0
    assert pd.read_csv("s/visits.csv")["species"].item() == "animal"


def test_traps_reports_photo_without_capture_time(run_cli):
    write_trap_photo(Path("cards/A1/fox/1.JPG"), None)
    exit_code, _, stderr = run_cli("traps", "cards", "--out", "s")
    assert exit_code == 1
    assert "1.JPG: It has no capture time" in stderr


def test_traps_errors_state_remedy(run_cli):
    Path("records.csv").write_text(text := "station,time,species\nA,01/02/2025 10:00,fox\n")
    for arguments, expected_message in [
        (["records.csv", "--out", "s"], "--dates day-first"),
        (["absent", "--out", "s"], "is not there"),
        (["records.csv", "--out", "s", "--gap", "-1"], "gap_minutes"),
        ([".", "--out", "."], "would be overwritten"),
    ]:
        exit_code, _, stderr = run_cli("traps", *arguments)
        assert (exit_code, expected_message in stderr) == (2, True)
    assert Path("records.csv").read_text() == text


def test_traps_column_and_station_options_resolve_unknown_station(run_cli):
    Path("a.csv").write_text("Plot,time,species\nFord,2025-06-01 22:00,fox\n")
    exit_code, _, stderr = run_cli("traps", "a.csv", "--out", "s")
    assert (exit_code, "--column station=HEADING" in stderr) == (2, True)
    for name, options in {
        "Ford": ["--column", "station=Plot"],
        "Dam": ["--station", "Dam"],
    }.items():
        assert run_cli("traps", "a.csv", "--out", name, *options)[0] == 0
        assert pd.read_csv(f"{name}/visits.csv")["station"].item() == name
