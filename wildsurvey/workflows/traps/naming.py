"""Name trap visits from a species list and the user's labels, and reject recurring boxes."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

import pandas as pd

from wildsurvey.species import classification
from wildsurvey.species.regions import find_scientific_name
from wildsurvey.store.surveys import Survey
from wildsurvey.store.traps import sightings as store
from wildsurvey.store.traps.study import open_trap_transaction
from wildsurvey.traps.detection.proposals import propose_in_context
from wildsurvey.traps.detection.recurring_boxes import find_recurring_boxes
from wildsurvey.traps.names import EMPTY, NO_ANIMAL, UNNAMED, get_reserved_name, unify_species
from wildsurvey.workflows.traps import species_models
from wildsurvey.workflows.traps.results import Study, change_trap_settings, load_study


@dataclass(frozen=True)
class RecurringBoxes:
    """Boxes that recur at one position in one camera's photos."""

    deployment: str
    sightings: pd.DataFrame
    visits: int


def select_sightings_to_label(study: Study, count: int) -> pd.DataFrame:
    """Return up to `count` unlabelled sightings with embeddings that are most
    informative to label.
    """
    crops, embeddings = species_models.read_crops(study)
    names = _list_training_labels(crops)
    proposals = classification.predict_species(embeddings, names)
    selected = crops.iloc[classification.select_crops_to_label(embeddings, names, proposals, count)]
    return selected[selected["decided"] == ""]


def label_sightings(survey: Survey, names: Mapping[int, str], *, learn: bool = True) -> None:
    """Store the user's `names` by sighting id and, if `learn`, update the other proposals.

    "empty" marks a box as containing no animal, and "" clears a decision.
    """
    labels = pd.Series(names, dtype="str")
    unified_labels = unify_species(labels, load_study(survey).selectable_species).where(
        labels != "", ""
    )
    with open_trap_transaction(survey) as db:
        store.write_decisions(db, unified_labels.to_dict())
    if learn:
        propose_species(survey)


def set_species_list(survey: Survey, scientific_names: Mapping[str, str]) -> None:
    """Replace the species list with `scientific_names`, keyed by name, and update the proposals.

    A blank scientific name is looked up in the built-in lists. The user's labels are unchanged.
    """
    normalised = {
        " ".join(name.split()): scientific_name.strip()
        for name, scientific_name in scientific_names.items()
    }
    species_list = {
        name: scientific_name or find_scientific_name(name)
        for name, scientific_name in normalised.items()
        if not get_reserved_name(name)
    }
    change_trap_settings(survey, species=species_list)
    propose_species(survey)


def propose_species(survey: Survey) -> None:
    """Recompute and store the proposed species of every sighting that has an embedding."""
    study = load_study(survey)
    crops, embeddings = species_models.read_crops(study)
    if len(crops):
        keyframes = species_models.predict_keyframes(study, crops)
        proposals = propose_in_context(crops, embeddings, _list_training_labels(crops), keyframes)
        with open_trap_transaction(survey) as db:
            store.write_proposals(db, proposals)


@lru_cache(1)
def list_recurring(study: Study) -> list[RecurringBoxes]:
    """Return recurring boxes by descending visit count. They are counted until rejected."""
    boxes = study.read_sightings()
    boxes = boxes[~boxes["reviewed"] & ~boxes["species"].isin(NO_ANIMAL)]
    boxes = boxes.assign(moment=boxes["photo"].map(study.moments))
    groups = [
        RecurringBoxes(study.deployments[deployment_id].name, camera_boxes.loc[rows], visits)
        for deployment_id, camera_boxes in boxes.groupby(
            boxes["photo"].map(study.photos["deployment"])
        )
        for rows, visits in find_recurring_boxes(camera_boxes, study.settings.gap_minutes)
    ]
    return sorted(groups, key=lambda group: -group.visits)


def reject_recurring(survey: Survey, group: RecurringBoxes) -> None:
    """Label every sighting in `group` as empty."""
    label_sightings(survey, dict.fromkeys(group.sightings.index, EMPTY))


def _list_training_labels(crops: pd.DataFrame) -> list[str]:
    """Return each crop's user label, or "" if it has none or is only "animal"."""
    return list(crops["decided"].replace(UNNAMED, ""))
