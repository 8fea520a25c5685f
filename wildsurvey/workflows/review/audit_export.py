"""Export the tables and the R script that reproduce the corrected estimates."""

import zipfile
from pathlib import Path

import numpy as np
import pandas as pd

from wildsurvey.reporting.tables.csv_files import format_csv
from wildsurvey.review.correction import CountCorrection
from wildsurvey.review.population import make_corrected_counter
from wildsurvey.species.species_list import EstimationTarget
from wildsurvey.workflows.checking import read_check
from wildsurvey.workflows.estimating import SurveyEstimate, build_correction, estimate_results
from wildsurvey.workflows.results import Results
from wildsurvey.workflows.summaries.sampling_frame import SamplingFrame, build_sampling_frame

_SCRIPT_PATH = Path(__file__).with_name("reproduce.R")
_COLUMN_DEFINITIONS = {
    "stratum_id": "Row number in strata.csv.",
    "stratum": "Name of the stratum.",
    "unit_id": "Row number in units.csv; 0 for an object in no sampling unit.",
    "unit": "Name of the transect or block.",
    "area_km2": "Area of the stratum or unit, in square kilometres.",
    "sampling_fraction": "f, the surveyed fraction of the stratum; 1 for a total count.",
    "expansion_factor": "Stratum area divided by surveyed area; 0 for an unsurveyed stratum.",
    "successive_differences": "1 if the variance uses differences between consecutive units.",
    "area_cv": "CV of the surveyed area due to flying height, common to all sampled strata.",
    "target_id": "Row number in estimates.csv.",
    "target": "The species or class that is estimated, or all species.",
    "species_id": "Number of the species or class; 0 for a rejected detection.",
    "species": "Name of the species or class, as reviewed.",
    "weight": "Contribution of one animal: 1 divided by its availability.",
    "availability_group": "Members with the same value share one availability estimate.",
    "availability_cv": "CV of that availability estimate.",
    "role": "certain: reviewed before the draw, or in a completely reviewed range of confidence. "
    "sampled: a randomly sampled detection. chosen: another reviewed detection. tile: an animal "
    "annotated in a sampled tile or photo. added: an animal annotated elsewhere.",
    "group": "Number of the detector label within which detections are sampled; 0 for none.",
    "label": "The detector's label; empty if the detector has no box for the object.",
    "tile": "Position of the tile in the audit, for the role 'tile'.",
    "inclusion_probability": "Probability of being in the audit sample; 0 if not in it.",
    "value": "1 if confirmed, 0.5 if unsure, 0 if rejected.",
    "count": "Number of unreviewed detections.",
    "corrected_count": "The unit's corrected count. It can be negative: truncation would bias it.",
    "status": "unreviewed, minimum, or estimate. Only an estimate is fit to quote.",
    "estimate": "The sum over units of corrected_count times the stratum's expansion_factor.",
    "se": "Standard error of the estimate; empty if the design cannot give one.",
}


def write_audit_archive(results: Results, path: Path) -> None:
    """Write a zip of the audit's sample, corrected counts by unit, a data dictionary and
    `reproduce.R`. It has no coordinates. Writes nothing if there is no corrected estimate.
    """
    survey_estimate, audit = estimate_results(results), read_check(results)
    if not (audit and survey_estimate.corrected):
        return
    correction, targets = build_correction(audit), survey_estimate.targets
    strata, units = _tabulate_design(build_sampling_frame(results.raw))
    count_species = make_corrected_counter(correction)
    tables = {
        "strata.csv": strata,
        "units.csv": units,
        "members.csv": _tabulate_members(targets, correction),
        **_tabulate_objects(correction, results.objects["label"]),
        "corrected_counts.csv": pd.concat(
            units.assign(target=target.name, corrected_count=count_species(target.weights).by_unit)
            for target in targets
        ),
        "estimates.csv": _tabulate_estimates(survey_estimate),
    }
    tables["dictionary.csv"] = pd.DataFrame(
        [
            (file_name, column, _COLUMN_DEFINITIONS[column])
            for file_name, table in tables.items()
            for column in table
        ],
        columns=["file", "column", "definition"],
    )
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for file_name, table in tables.items():
            archive.writestr(file_name, format_csv(table, allow_bom=False))
        archive.writestr(_SCRIPT_PATH.name, _SCRIPT_PATH.read_bytes())


def _tabulate_design(sampling_frame: SamplingFrame) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Return a table of strata and a table of sampling units."""
    design = sampling_frame.design
    strata = pd.DataFrame(
        {
            "stratum_id": stratum_id,
            "stratum": effort.stratum,
            "area_km2": effort.area_km2,
            "sampling_fraction": effort.fraction,
            "expansion_factor": effort.expansion_factor,
            "successive_differences": int(design.successive),
            "area_cv": sampling_frame.area_cv,
        }
        for stratum_id, effort in enumerate(design.efforts, 1)
    )
    stratum_names = strata["stratum"].to_numpy()[design.stratum_ids]
    units = {
        "unit_id": np.arange(len(stratum_names)) + 1,
        "stratum_id": design.stratum_ids + 1,
        "stratum": stratum_names,
        "unit": sampling_frame.tables[0]["unit"].array if sampling_frame.tables else stratum_names,
        "area_km2": design.areas_km2,
    }
    return strata, pd.DataFrame(units)


def _tabulate_members(targets: list[EstimationTarget], correction: CountCorrection) -> pd.DataFrame:
    """Return a row for each species in each target, with its weight and availability."""
    member_names = (name for target in targets for name in target.members)
    names = list(dict.fromkeys([*correction.objects.species.categories, *member_names]))
    return pd.DataFrame(
        {
            "target_id": target_id,
            "target": target.name,
            "species_id": names.index(name) + 1,
            "species": name,
            "weight": target.weights[name],
            "availability_group": list(target.members.values()).index(entry) + 1,
            "availability_cv": entry.availability_se / (entry.availability or np.inf),
        }
        for target_id, target in enumerate(targets, 1)
        for name, entry in target.members.items()
    )


def _tabulate_objects(correction: CountCorrection, labels: pd.Series) -> dict[str, pd.DataFrame]:
    """Return the tables of reviewed objects and unreviewed counts, by file name."""
    audit, objects = correction.audit, correction.objects
    role_masks = {
        "certain": audit.certain,
        "sampled": audit.sampled,
        "chosen": audit.groups >= 0,
        "tile": audit.tiles >= 0,
    }
    table = pd.DataFrame(
        {
            "unit_id": objects.units + 1,
            "group": audit.groups + 1,
            "label": labels.array,
            "role": np.select(list(role_masks.values()), list(role_masks), "added"),
            "tile": pd.Series(audit.tiles + 1, dtype="Int64").where(audit.tiles >= 0),
            "inclusion_probability": correction.inclusion_probabilities,
            "species_id": objects.reviewed_as.codes + 1,
            "species": np.asarray(objects.reviewed_as),
            "value": objects.confirmed + objects.unsure / 2,
        }
    ).astype({"species": "str"})
    unreviewed = table[~objects.is_reviewed & (audit.groups >= 0)]
    counts = unreviewed.groupby(["unit_id", "group", "label"]).size()
    return {
        "audit_sample.csv": table[objects.is_reviewed],
        "unreviewed.csv": counts.reset_index(name="count"),
    }


def _tabulate_estimates(survey_estimate: SurveyEstimate) -> pd.DataFrame:
    statuses = {name: result.status for name, result in survey_estimate.results_by_name.items()}
    return pd.DataFrame(
        {
            "target_id": target_id,
            "target": estimate.species,
            "status": statuses.get(estimate.species, ""),
            "estimate": estimate.estimate,
            "se": estimate.se,
        }
        for target_id, estimate in enumerate(survey_estimate.corrected, 1)
    )
