"""Estimate populations by species, by class and in total, from tables or reviewed detections."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

import numpy as np
import pandas as pd

from wildsurvey.estimation.intervals import SpeciesEstimate
from wildsurvey.estimation.ratio_estimator import UnitCounts, compute_jolly_estimate
from wildsurvey.estimation.scale_factors import propagate_factor_error
from wildsurvey.review.correction import CountCorrection
from wildsurvey.sampling.design import SamplingDesign, build_sampling_design
from wildsurvey.species.species_list import EstimationTarget, Species, list_estimation_targets
from wildsurvey.values import Floats, Ints

CountFunction = Callable[[Mapping[str, float]], UnitCounts]
"""A function that maps weights by species name to their combined weighted counts per unit."""


def estimate_targets(
    targets: Sequence[EstimationTarget], design: SamplingDesign, count_species: CountFunction
) -> list[SpeciesEstimate]:
    """Return Jolly's estimate for each target, corrected for the availability of its members."""
    expansion_factors = np.array([effort.expansion_factor for effort in design.efforts])[
        design.stratum_ids
    ]
    estimates = []
    for target in targets:
        estimate = compute_jolly_estimate(target.name, design, count_species(target.weights))
        errors = []
        for entry in dict.fromkeys(target.members.values()):
            if entry.availability and entry.availability_se:
                entry_weights = {
                    n: w for n, w in target.weights.items() if target.members[n] == entry
                }
                cv = entry.availability_se / entry.availability
                errors.append(cv * float(count_species(entry_weights).by_unit @ expansion_factors))
        if any(errors) and estimate.estimate:
            estimate = propagate_factor_error(estimate, math.hypot(*errors) / estimate.estimate)
        estimates.append(replace(estimate, level=target.level))
    return estimates


def estimate_population(
    units: pd.DataFrame,
    strata: pd.DataFrame,
    species: Sequence[str] | None = None,
    *,
    species_list: Sequence[Species] = (),
    successive: bool = False,
    with_total: bool = False,
) -> list[SpeciesEstimate]:
    """Return population estimates from tables in `read_count_tables` format.

    `species` names those to report, observed or not; the default is the table's species in order.
    `species_list` supplies classes and availability. `successive` selects the successive-difference
    variance. `with_total` appends an estimate for all species combined.
    """
    design, unit_ids = build_sampling_design(units, strata, successive)
    rows, counts = units.groupby("species", sort=False).indices, units["count"].to_numpy(float)

    def count_species(species_weights: Mapping[str, float]) -> UnitCounts:
        by_unit, observed_counts = np.zeros((2, len(design.areas_km2)))
        for name in filter(rows.__contains__, species_weights):
            species_counts = design.sum_by_unit(unit_ids[rows[name]], counts[rows[name]])
            by_unit, observed_counts = (
                by_unit + species_weights[name] * species_counts,
                observed_counts + species_counts,
            )
        return UnitCounts(by_unit, observed_counts, observed_counts)

    names = filter(None, units["species"].unique()) if species is None else species
    targets = list_estimation_targets(names, species_list)
    return estimate_targets(targets if with_total else targets[:-1], design, count_species)


def make_uncorrected_counter(
    design: SamplingDesign, unit_indices: Ints, species: pd.Categorical
) -> CountFunction:
    """Return a function that sums uncorrected counts per unit, skipping rows where `species` is
    null.
    """

    def count_species(species_weights: Mapping[str, float]) -> UnitCounts:
        values = look_up_weights(species, species_weights)
        observed_counts = design.sum_by_unit(unit_indices, np.sign(values))
        return UnitCounts(
            design.sum_by_unit(unit_indices, values),
            observed_counts,
            observed_counts,
            is_unaudited=True,
        )

    return count_species


def make_corrected_counter(correction: CountCorrection) -> CountFunction:
    """Return a function that gives counts per unit, corrected by extrapolating from an audit."""
    design, objects = correction.design, correction.objects

    def count_species(species_weights: Mapping[str, float]) -> UnitCounts:
        weights = list_category_weights(objects.species, species_weights)
        counts = correction.compute_object_counts(weights)
        is_observed = np.sign(look_up_weights(objects.species, species_weights))
        return UnitCounts(
            design.sum_by_unit(objects.units, counts),
            design.sum_by_unit(objects.units, is_observed),
            design.sum_by_unit(objects.units, is_observed * objects.confirmed),
            correction.compute_uncertainty(weights, counts),
        )

    return count_species


def list_category_weights(species: pd.Categorical, species_weights: Mapping[str, float]) -> Floats:
    """Return the weight of each of `species.categories`; 0 if it is not in `species_weights`."""
    return np.array([species_weights.get(name, 0.0) for name in species.categories], float)


def look_up_weights(species: pd.Categorical, species_weights: Mapping[str, float]) -> Floats:
    """Return the weight of each element of `species`; 0 if null or not in `species_weights`."""
    return np.asarray(np.append(list_category_weights(species, species_weights), 0)[species.codes])
