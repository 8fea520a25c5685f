"""Score empty-frame filtering, species names and printed times on real camera-trap photos.

python -m benchmarks.trap_photos ../shared/data [TASK...] [--min-evidence X]

docs/trap-models.md says which photos each constant was chosen on.
"""

import argparse
import shutil
import tempfile
from pathlib import Path

import numpy as np
import pandas as pd

from wildsurvey.networks import hub
from wildsurvey.species.regions import list_region_species, map_species_to_groups
from wildsurvey.store.traps.photos import override_photo_times
from wildsurvey.store.traps.study import open_trap_transaction
from wildsurvey.traps.detection import cascade
from wildsurvey.traps.names import EMPTY, NO_ANIMAL
from wildsurvey.traps.readers.media import read_capture_time, read_frame
from wildsurvey.traps.timestamps.calendar_dates import resolve_timestamps
from wildsurvey.traps.timestamps.recognition import read_timestamp
from wildsurvey.workflows.surveys import open_survey
from wildsurvey.workflows.traps import naming
from wildsurvey.workflows.traps.importing import add_traps
from wildsurvey.workflows.traps.results import load_study
from wildsurvey.workflows.traps.searching import find_trap_animals

EMPTY_CLASS = 27
EXAMPLE_COUNT, REPEAT_COUNT = 10, 5
SITE_SPECIES = ["fallow deer", "European badger", "red fox", "wild boar", "brown hare"]
NIGHT_SPECIES = {
    "bobcat": "Lynx rufus",
    "coyote": "Canis latrans",
    "deer": "Cervidae",
    "opossum": "Didelphis virginiana",
    "rabbit": "Sylvilagus",
    "raccoon": "Procyon lotor",
}


def create_processed_survey(photo_directory, work_directory):
    survey = open_survey(work_directory / photo_directory.name, create=True)
    add_traps(survey, [photo_directory])
    find_trap_animals(survey)
    return survey


def read_labels(trap_directory, name):
    """Return the data set's table in file order, indexed by file name, with a `species` column."""
    table = pd.read_csv(trap_directory / f"{name}.csv").sort_values("file")
    if "class_id" in table:
        table["species"] = table["class_id"].replace(EMPTY_CLASS, EMPTY).astype(str)
    table["species"] = table["species"].replace("badger", "European badger")
    table["path"] = [trap_directory / name / file for file in table["file"]]
    return table.set_index(table["path"].map(lambda path: path.name).rename("name"))


def process_photos(labels, work_directory, species=None):
    """Return a survey of copies of the photos in `labels`, and the labels by photo id."""
    directory = Path(tempfile.mkdtemp(dir=work_directory))
    for path in labels["path"]:
        (camera_directory := directory / "cards" / f"camera {path.parent.name}").mkdir(
            parents=True, exist_ok=True
        )
        shutil.copy(path, camera_directory)
    survey = open_survey(directory / "survey", create=True)
    add_traps(survey, [directory / "cards"])
    names = load_study(survey).read_files()["source"].map(lambda source: Path(source).name)
    labels = labels.loc[names].set_index(names.index)
    if "time" in labels:
        with open_trap_transaction(survey) as db:
            override_photo_times(db, pd.to_datetime(labels["time"]))
    if species:
        naming.set_species_list(survey, species)
    find_trap_animals(survey)
    return survey, labels


def format_proportion(flags):
    return f"{flags.sum()} of {len(flags)} ({flags.mean():.1%})" if len(flags) else "none"


def print_filter_scores(title, survey, labels):
    records = load_study(survey).records
    is_kept = labels.index.isin(records["photo"][~records["species"].isin(NO_ANIMAL)])
    is_empty = (labels["species"] == EMPTY).to_numpy()
    print(
        f"{title}: animals kept {format_proportion(is_kept[~is_empty])}; empties dropped "
        f"{format_proportion(~is_kept[is_empty])}",
        flush=True,
    )


def score_names(survey, labels):
    """Return flags for the proposal of each animal photo's best box. A lost photo has none set."""
    study = load_study(survey)
    sightings = study.read_sightings().sort_values("score")
    best = sightings.groupby("photo").last().reindex(labels.index[labels["species"] != EMPTY])
    proposed = best["suggested"].where(best["suggested"] != "", best["species"])
    is_confident = (best["suggested"] == "") & best["chance"].notna()
    expected, groups = labels["species"][best.index], map_species_to_groups(study.settings.species)
    return pd.DataFrame(
        {
            "is_species": proposed == expected,
            "is_correct": (proposed == expected) | (proposed == expected.replace(groups)),
            "is_confident": is_confident,
        }
    )


def print_name_scores(title, scores):
    print(
        f"{title}: correct species {format_proportion(scores['is_species'])}; species or its group "
        f"{format_proportion(scores['is_correct'])}; confident "
        f"{format_proportion(scores['is_confident'])}; correct when confident "
        f"{format_proportion(scores['is_correct'][scores['is_confident']])}",
        flush=True,
    )


def score_sequences(trap_directory, work_directory, name):
    labels = read_labels(trap_directory, name)
    species = list_region_species("Europe") if name == "bursts" else None
    survey, photo_labels = process_photos(labels, work_directory, species)
    print_filter_scores(name, survey, photo_labels)
    print_filter_scores(f"{name}, every tenth frame", *process_photos(labels[::10], work_directory))
    if species:
        print_name_scores(f"{name}, Europe list", score_names(survey, photo_labels))
        naming.set_species_list(survey, dict.fromkeys(SITE_SPECIES, ""))
        print_name_scores(f"{name}, five species", score_names(survey, photo_labels))


def score_night(trap_directory, work_directory):
    """Score the odd-numbered cameras, with examples drawn at random from the even-numbered ones."""
    labels = read_labels(trap_directory, "night")
    survey, labels = process_photos(labels, work_directory, NIGHT_SPECIES)
    is_test = labels["path"].map(lambda path: int(path.parent.name) % 2 == 1)
    print_filter_scores("night", survey, labels[is_test])
    print_name_scores("night, no examples", score_names(survey, labels[is_test]))
    sightings = load_study(survey).read_sightings().sort_values("score")
    # A user would label clear crops.
    pool = sightings[(sightings["score"] > 0.5) & ~sightings["photo"].map(is_test)]
    names = pool.drop_duplicates("photo", keep="last")["photo"].map(labels["species"])
    scores = []
    for seed in range(REPEAT_COUNT):
        examples = names.sample(frac=1, random_state=seed).groupby(names).head(EXAMPLE_COUNT)
        naming.label_sightings(survey, dict.fromkeys(names.index, "") | examples.to_dict())
        scores.append(score_names(survey, labels[is_test]))
    print_name_scores(f"night, {EXAMPLE_COUNT} examples a species", pd.concat(scores))


def score_printed_times(trap_directory):
    """Compare printed times with EXIF, which some cameras write up to 5 s later."""
    for name, step in (("makes", 1), ("camtrap-dp/media", 1), ("bursts", 5)):
        errors_s, line = [], None
        for path in (paths := sorted((trap_directory / name).iterdir())[::step]):
            if timestamp := read_timestamp(read_frame(path, 0, 1600), line):
                line, times = timestamp.line, resolve_timestamps({0: timestamp}, "month-first")
                errors_s += [
                    (read_capture_time(path) - time).total_seconds() for time in times.values()
                ]
        is_correct = np.abs(errors_s) <= (5 if name == "makes" else 0)
        print(f"{name}: {len(paths)} photos; correct when read {format_proportion(is_correct)}")


def run_task(task, trap_directory, work_directory):
    if task == "times":
        score_printed_times(trap_directory)
    elif task == "night":
        score_night(trap_directory, work_directory)
    else:
        score_sequences(trap_directory, work_directory, task)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("tasks", nargs="*", default=["bursts", "one-site", "night", "times"])
    parser.add_argument("--min-evidence", type=float, default=cascade.MIN_EVIDENCE)
    options = parser.parse_args()
    cascade.MIN_EVIDENCE = options.min_evidence
    for model in (hub.TRAP_DETECTOR, hub.EMBEDDER, hub.SPECIES_CLASSIFIER):
        hub.download(model)
    with tempfile.TemporaryDirectory() as temporary_directory:
        for task in options.tasks:
            run_task(task, options.data / "traps", Path(temporary_directory))
