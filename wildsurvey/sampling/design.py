"""The sampling design of a count: its units and strata, without the observations."""

import math
from dataclasses import dataclass

import numpy as np
import pandas as pd

from wildsurvey.values import Floats, Ints

AREA_TOLERANCE = 0.005
"""Relative tolerance when comparing a stratum's area with the sum of its units' areas."""

# units >= units_total is accepted only if the units cover this fraction of the stratum, because
# units_total is easily mistaken for the number of units flown.
_ALL_UNITS_MIN_COVERAGE = 0.95


@dataclass(frozen=True)
class StratumEffort:
    """The sampling effort in one stratum. Images of unknown area form a stratum of area 0."""

    stratum: str
    area_km2: float
    sampled_km2: float
    units: int
    units_total: float = math.nan

    @property
    def is_units_total_implausible(self) -> bool:
        """Whether `units_total` implies a total count although the units cover too little area."""
        is_partly_covered = self.sampled_km2 < _ALL_UNITS_MIN_COVERAGE * self.area_km2
        return self.units >= self.units_total and is_partly_covered

    @property
    def fraction(self) -> float:
        """The sampling fraction f."""
        if self.sampled_km2 >= (1 - AREA_TOLERANCE) * self.area_km2:
            return 1.0
        if math.isnan(self.units_total) or self.is_units_total_implausible:
            return self.sampled_km2 / self.area_km2
        return self.units / self.units_total

    @property
    def expansion_factor(self) -> float:
        """The multiplier from the count in the units to the stratum estimate; 0 with no units."""
        if not self.units:
            return 0.0
        return 1.0 if self.fraction >= 1 else self.area_km2 / self.sampled_km2


@dataclass(frozen=True, eq=False)
class SamplingDesign:
    """Each unit's area and stratum, and each stratum's effort."""

    areas_km2: Floats
    stratum_ids: Ints
    efforts: tuple[StratumEffort, ...]
    successive: bool = False
    """Whether to use the successive-difference variance, for evenly spaced units in this order."""

    def sum_by_stratum(self, unit_values: Floats) -> Floats:
        """Sum `unit_values`, which has one value per unit, by stratum."""
        return np.bincount(self.stratum_ids, unit_values, len(self.efforts)).astype(float)

    def sum_by_unit(self, unit_indices: Ints, values: Floats) -> Floats:
        """Sum `values` by unit, ignoring those whose unit index is -1."""
        return np.bincount(unit_indices + 1, values, len(self.areas_km2) + 1)[1:].astype(float)


def build_sampling_design(
    units: pd.DataFrame, strata: pd.DataFrame, successive: bool = False
) -> tuple[SamplingDesign, Ints]:
    """Return the design for tables in `read_count_tables` format, and each row's unit index."""
    unit_ids = units.groupby(["stratum", "unit"], sort=False).ngroup().to_numpy()
    unique_units = units.iloc[np.unique(unit_ids, return_index=True)[1]]
    areas_km2 = unique_units["area_km2"].to_numpy(float)
    stratum_ids = pd.Index(strata["stratum"]).get_indexer(unique_units["stratum"])
    sampled_km2 = np.bincount(stratum_ids, areas_km2, len(strata))
    unit_counts = np.bincount(stratum_ids, minlength=len(strata))
    efforts = tuple(
        StratumEffort(
            str(row.stratum), float(row.area_km2), float(z), int(n), float(row.units_total)
        )
        for row, z, n in zip(strata.itertuples(), sampled_km2, unit_counts, strict=True)
    )
    return SamplingDesign(areas_km2, stratum_ids, efforts, successive), unit_ids


def build_total_count_design(name: str) -> SamplingDesign:
    """Return a design with one unit in one stratum `name`, for a total count with no area."""
    return SamplingDesign(np.zeros(1), np.zeros(1, int), (StratumEffort(name, 0.0, 0.0, 1),))
