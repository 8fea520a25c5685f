"""Compute a survey's tallies and its raw, confirmed and corrected population estimates."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np
import pandas as pd

from wildsurvey.estimation.herds import HERD_GAP_M, cluster_animals
from wildsurvey.estimation.intervals import SpeciesEstimate
from wildsurvey.estimation.scale_factors import propagate_area_error
from wildsurvey.estimation.tallies import count_animals, count_animals_by_zone
from wildsurvey.review.annotations import CONFIRMED, UNREVIEWED, UNSURE
from wildsurvey.review.correction import CountCorrection, SurveyObjects, promote_reviewed_ranges
from wildsurvey.review.population import (
    CountFunction,
    estimate_targets,
    make_corrected_counter,
    make_uncorrected_counter,
)
from wildsurvey.review.status import SpeciesResult, assess_result, collect_evidence
from wildsurvey.sampling import unit_tables
from wildsurvey.species.species_list import EstimationTarget, list_estimation_targets
from wildsurvey.store.surveys import Method, Survey
from wildsurvey.values import UNNAMED_SPECIES, Ints
from wildsurvey.workflows.checking import GuidedAudit, read_check
from wildsurvey.workflows.results import Results, cache_in_results, load_results
from wildsurvey.workflows.review.status_text import format_advice
from wildsurvey.workflows.summaries.sampling_frame import (
    SamplingFrame,
    SamplingTables,
    build_sampling_frame,
)
from wildsurvey.workflows.summaries.survey_notes import (
    SurveyNote,
    list_estimate_notes,
    list_exclusion_notes,
)

_logger = logging.getLogger(__name__)

EstimateBasis = Literal["unreviewed", "partly reviewed", "reviewed", "provisional", "corrected"]
"""How far the review has progressed. Fitness to quote is `SpeciesResult.status`."""
_HISTORY_FRACTIONS = [step / 8 for step in range(2, 9)]
_OBJECT_COLUMNS = [
    *("image_id", "species", "confidence", "longitude", "latitude", "animal_id", "review"),
    "detected_as",
]
_NOT_SCALED_NOTE = "These are the animals in the imagery itself, not scaled to any area."


@dataclass(frozen=True)
class SurveyEstimate:
    """A survey's population estimates. Each list is empty if there are no data for it.

    All lists have the same order: each species followed by its classes, then all species combined.
    """

    method: Method
    can_sample: bool
    searched_km2: float
    area_km2: float | None
    tallies: pd.DataFrame
    """Columns: zone, species, seen (animal count), detections, searched_km2 and density_km2."""
    basis: EstimateBasis
    headline: list[SpeciesEstimate]
    """The corrected estimates if available, otherwise uncorrected ones with review decisions
    applied. They are for labelled tables; the figures to report are in `species_results`.
    """
    raw: list[SpeciesEstimate]
    confirmed: list[SpeciesEstimate]
    corrected: list[SpeciesEstimate]
    detections: dict[tuple[str, str], int]
    """Number of detections of the counted animals, by (species, stratum)."""
    tables: SamplingTables | None
    """The uncorrected unit and stratum tables, in the input format of `wildsurvey estimate`."""
    typed_notes: list[SurveyNote]
    results_by_name: dict[str, SpeciesResult]
    """The status and reportable figure of each species and class, even without estimates."""
    targets: list[EstimationTarget]
    """The members of each species, class and total, in the order of `headline`."""
    is_manual: bool
    """Whether `corrected` comes from a manual count of random photos."""

    @property
    def notes(self) -> list[str]:
        """The text of each of `typed_notes`."""
        return [note.text for note in self.typed_notes]

    @property
    def species_results(self) -> list[SpeciesResult]:
        """The result of each species. Unnamed animals are omitted if there are none of them."""
        results = [result for result in self.results_by_name.values() if result.level == "species"]
        return [
            result
            for result in results
            if result.evidence.observed_count or result.species != UNNAMED_SPECIES
        ] or results

    @property
    def has_quotable_result(self) -> bool:
        """Whether any species has an estimate that is fit to quote."""
        return any(result.is_quotable for result in self.species_results)

    @property
    def has_detector_failure(self) -> bool:
        """Whether the audit shows that the detector does not work for some species."""
        return any(result.reason == "detector failure" for result in self.species_results)

    def get_result(self, name: str) -> SpeciesResult | None:
        """Return the result of the species or class `name`, or None if it has none."""
        return self.results_by_name.get(name)

    @property
    def estimates(self) -> list[SpeciesEstimate]:
        """The headline estimate of each species."""
        return list_species_estimates(self.headline)

    @property
    def alternatives(self) -> dict[str, list[SpeciesEstimate]]:
        """The raw, confirmed and corrected estimates, keyed by those names."""
        return {"raw": self.raw, "confirmed": self.confirmed, "corrected": self.corrected}

    @property
    def advice(self) -> str:
        """User-facing text on which figures can be quoted."""
        return format_advice(self.species_results)


def list_species_estimates(estimates: Sequence[SpeciesEstimate]) -> list[SpeciesEstimate]:
    """Return the species-level estimates. The unnamed species is dropped if its count is 0 and
    other species exist.
    """
    species = [estimate for estimate in estimates if estimate.level == "species"]
    return [
        estimate for estimate in species if estimate.seen or estimate.species != UNNAMED_SPECIES
    ] or species


def estimate_survey(survey: Survey) -> SurveyEstimate:
    """Estimate populations by the survey's method: by default a sample count for photos and a total
    count for mosaics.
    """
    return estimate_results(load_results(survey))


@cache_in_results("review", is_stored=True)
def estimate_results(results: Results, *, is_legacy: bool = False) -> SurveyEstimate:
    """Compute `estimate_survey` from loaded `results`. The return value is cached and must not be
    modified.

    `is_legacy` selects the estimator of release 0.1, to reproduce the results that it froze.
    """
    sampling_frame, audit = build_sampling_frame(results.raw), read_check(results)
    object_rows, objects = _collect_objects(results)
    animals = object_rows.loc[
        object_rows["animal_id"].notna(), ["species", "zone", "unit", "views"]
    ]
    animals_in_units = animals[animals["unit"] >= 0]
    notes = list_exclusion_notes(results, sampling_frame, animals["zone"])
    notes += [SurveyNote("coverage", text) for text in sampling_frame.notes]
    targets = _choose_targets(results, object_rows, notes)
    is_corrected = audit is not None and audit.stage != "begun"
    _logger.info(
        "Estimating from %d animals, %d in sampling units; audit correction: %s",
        len(animals),
        len(animals_in_units),
        is_corrected,
    )

    def estimate_uncorrected(species: pd.Categorical) -> list[SpeciesEstimate]:
        if not (sampling_frame.tables or is_corrected):
            return []
        return _compute_estimates(
            sampling_frame,
            targets,
            make_uncorrected_counter(sampling_frame.design, objects.units, species),
        )

    correction, corrected = None, []
    if audit and is_corrected:
        correction = build_correction(audit, is_legacy=is_legacy)
        corrected = _compute_estimates(sampling_frame, targets, make_corrected_counter(correction))
    raw = estimate_uncorrected(objects.detected_as)
    confirmed = estimate_uncorrected(
        pd.Categorical(object_rows["species"].where(objects.confirmed))
    )
    headline = corrected or (
        estimate_uncorrected(objects.species) if results.review_revision else raw
    )

    tables, unit_counts = None, pd.DataFrame(columns=["stratum", "species", "detections"])
    if sampling_frame.tables:
        unit_counts = unit_tables.join_counts(
            sampling_frame.tables[0], count_animals(animals_in_units, animals_in_units["unit"])
        )
        tables = unit_counts, sampling_frame.tables[1]
    elif corrected:
        notes.append(SurveyNote("general", _NOT_SCALED_NOTE))
        unit_counts = count_animals(animals_in_units, animals_in_units["unit"]).assign(
            stratum=sampling_frame.design.efforts[0].stratum
        )
    return SurveyEstimate(
        sampling_frame.method,
        sampling_frame.can_sample,
        float(sampling_frame.searched_km2.sum()),
        sampling_frame.area_km2,
        count_animals_by_zone(animals, sampling_frame.searched_km2),
        _determine_basis(object_rows, audit),
        headline,
        raw,
        confirmed,
        corrected,
        {
            (target.name, stratum): int(detection_count)
            for target in targets
            for stratum, detection_count in unit_counts[unit_counts["species"].isin(target.members)]
            .groupby("stratum")["detections"]
            .sum()
            .items()
        },
        tables,
        notes + list_estimate_notes(results, sampling_frame, headline),
        _assess_targets(results, targets, correction, corrected),
        targets,
        bool(audit and audit.is_manual),
    )


@cache_in_results("review", is_stored=True)
def compute_interval_history(results: Results, species: str) -> pd.DataFrame:
    """Return the estimate of `species`, with its classes, at successive fractions of the audit,
    which must exist. The columns are items, estimate, lower and upper.
    """
    audit, rows = read_check(results), []
    assert audit is not None
    targets = list_estimation_targets(
        [species, *results.objects["species"].unique()], results.species_list
    )[:1]
    for fraction in _HISTORY_FRACTIONS:
        (estimate,) = _compute_estimates(
            build_sampling_frame(results.raw),
            targets,
            make_corrected_counter(build_correction(audit, fraction)),
        )
        item_count = round(fraction * (audit.detections_done + audit.tiles_done))
        rows.append((item_count, estimate.estimate, estimate.lower, estimate.upper))
    return pd.DataFrame(rows, columns=["items", "estimate", "lower", "upper"], dtype=float)


@cache_in_results("review")
def _collect_objects(results: Results) -> tuple[pd.DataFrame, SurveyObjects]:
    """Return the objects' `_OBJECT_COLUMNS`, `zone`, `unit` and `views`, and the objects as arrays
    for the estimators.
    """
    rows = results.objects[_OBJECT_COLUMNS].assign(
        **build_sampling_frame(results.raw).locate_objects(results.objects),
        views=results.count_views(results.objects),
    )
    is_counted = rows["animal_id"].notna()
    return rows, SurveyObjects(
        rows["unit"].to_numpy(),
        pd.Categorical(rows["detected_as"]),
        pd.Categorical(rows["species"].where(is_counted)),
        (is_counted & (rows["review"] == CONFIRMED)).to_numpy(),
        (is_counted & (rows["review"] == UNSURE)).to_numpy(),
    )


def build_correction(
    audit: GuidedAudit, fraction: float = 1.0, *, is_legacy: bool = False
) -> CountCorrection:
    """Return the count correction from the first `fraction` of the audit's completed items. Its
    objects are in the order of `Results.objects`.
    """
    rows, objects = _collect_objects(audit.results)
    sample = replace(audit.collect_results(fraction), is_legacy=is_legacy)
    if not is_legacy:
        sample = promote_reviewed_ranges(sample, objects.is_reviewed, rows["confidence"].to_numpy())
    return CountCorrection(build_sampling_frame(audit.results.raw).design, objects, sample)


def _assess_targets(
    results: Results,
    targets: list[EstimationTarget],
    correction: CountCorrection | None,
    corrected: list[SpeciesEstimate],
) -> dict[str, SpeciesResult]:
    """Return each species' or class's result by name, with whether it can be quoted."""
    audit, objects = read_check(results), _collect_objects(results)[1]
    herd_ids = _label_confirmed_herds(results)
    return {
        target.name: assess_result(
            target,
            collect_evidence(target, objects, herd_ids, correction),
            corrected[index] if corrected else None,
            "none" if audit is None else "complete" if audit.stage == "enough" else "incomplete",
        )
        for index, target in enumerate(targets)
        if target.level != "all"
    }


def _label_confirmed_herds(results: Results) -> Ints:
    """Return a herd id for each confirmed object, unique within its species and that species'
    classes. An image without a footprint is one herd.

    These differ from the herds of `find_herds`, because neither unreviewed detections nor the
    `herd_gap_m` setting may affect whether a result is fit to quote.
    """
    rows, objects = _collect_objects(results)
    herd_ids = -1 - rows["image_id"].to_numpy(np.int64)
    is_located = objects.confirmed & rows["image_id"].isin(results.footprints.index).to_numpy()
    parents = {species.name: species.parent for species in results.species_list if species.parent}
    animals = rows.loc[is_located, ["species", "longitude", "latitude"]]
    herd_ids[is_located] = cluster_animals(animals.replace({"species": parents}), HERD_GAP_M)[
        "herd"
    ]
    return np.asarray(herd_ids)


def _compute_estimates(
    sampling_frame: SamplingFrame, targets: list[EstimationTarget], counter: CountFunction
) -> list[SpeciesEstimate]:
    estimates = estimate_targets(targets, sampling_frame.design, counter)
    return (
        [propagate_area_error(estimate, sampling_frame.area_cv) for estimate in estimates]
        if sampling_frame.area_cv
        else estimates
    )


def _determine_basis(rows: pd.DataFrame, audit: GuidedAudit | None) -> EstimateBasis:
    """Return how far the estimate has been reviewed or corrected by the audit."""
    if audit and audit.stage != "begun":
        return "corrected" if audit.stage == "enough" else "provisional"
    is_decided = rows["review"] != UNREVIEWED
    if not is_decided.any():
        return "unreviewed"
    return "reviewed" if is_decided[rows["detected_as"].notna()].all() else "partly reviewed"


def _choose_targets(
    results: Results, rows: pd.DataFrame, notes: list[SurveyNote]
) -> list[EstimationTarget]:
    """Return targets for observed, then listed, species. An unobserved species that the model lacks
    gets an entry in `notes` instead of a zero estimate.
    """
    rows = rows.loc[rows["unit"] >= 0, ["species", "animal_id", "detected_as"]]
    observed_names = [*rows["species"][rows["animal_id"].notna()].value_counts().index]
    observed_names = list(dict.fromkeys([*observed_names, *rows["detected_as"].dropna().unique()]))
    species_list = results.species_list if results.settings.species else []
    model_names = {name.casefold() for name in (*results.model.classes, UNNAMED_SPECIES)}
    unobserved_species = [species for species in species_list if species.name not in observed_names]
    supported_names = [
        entry.name
        for entry in unobserved_species
        if not model_names.isdisjoint(map(str.casefold, (entry.name, *entry.aliases)))
    ]
    names = observed_names + supported_names
    parents = {species.parent for species in species_list}
    unsupported_names = [
        species.name for species in unobserved_species if species.name not in {*names, *parents}
    ]
    if unsupported_names:
        text = (
            f"The detector does not know {', '.join(unsupported_names)}. Any that it found are "
            "tallied as 'animal', or under another species on the list, until a reviewer names "
            "them."
        )
        notes.append(SurveyNote("general", text))
    # A species whose class is a target needs no entry of its own.
    covered_names = {species.parent for species in species_list if species.name in names}
    names = [name for name in names if name in observed_names or name not in covered_names]
    return list_estimation_targets(names or [UNNAMED_SPECIES], results.species_list)
