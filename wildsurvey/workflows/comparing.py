"""Compare each species' estimates between years, and describe the changes and trends in text."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import pandas as pd

from wildsurvey.estimation.annual_estimates import (
    MANUAL_BASIS,
    QUOTABLE_BASIS,
    AnnualEstimate,
    align_typed_years,
    select_comparable_series,
    select_same_area_estimates,
    sort_distinct_estimates,
)
from wildsurvey.estimation.annual_tables import MANUAL_COLUMNS
from wildsurvey.estimation.trends import (
    ChangeEstimate,
    Trend,
    TrendDirection,
    assess_series,
    compare_counts,
)
from wildsurvey.io.names import normalise_name
from wildsurvey.species.species_list import build_alias_map
from wildsurvey.values import UNNAMED_SPECIES
from wildsurvey.workflows.census import trend_text
from wildsurvey.workflows.estimating import estimate_results
from wildsurvey.workflows.results import Results
from wildsurvey.workflows.years import (
    list_annual_estimates,
    read_other_years,
    refresh_linked_estimates,
)


@dataclass(frozen=True)
class SpeciesHistory:
    """One species' quotable and typed estimates in chronological order, and the tests of those that
    share ground with the latest. `change` compares the last two of them.
    """

    species: str
    estimates: Sequence[AnnualEstimate]
    change: ChangeEstimate | None
    trend: Trend | None
    verdict: str
    """Short summary of the whole series, such as 'No clear change'."""
    direction: TrendDirection | None
    """None unless the whole series changes significantly."""
    year_range: tuple[int, int]
    """The first and last year that `verdict` covers."""
    conclusions: list[str]
    cautions: list[str]
    is_by_strata: bool
    """Whether the tests cover only the strata common to the surveys, which `conclusions` names."""
    endpoint_summary: str = ""
    """The sentence of `conclusions` that gives the first and last comparable estimates."""
    change_since_year: int | None = None
    """The year of the earlier estimate that `change` compares."""

    @property
    def headline(self) -> str:
        """The verdict, followed by the years that it covers."""
        return f"{self.verdict}, {'\N{EN DASH}'.join(map(str, dict.fromkeys(self.year_range)))}"

    @property
    def table(self) -> pd.DataFrame:
        """One row per estimate, with the `MANUAL_COLUMNS`, source, basis and same_area (whether it
        covers the latest survey's area). Years are integers unless two fall in the same year.
        """
        return _tabulate_estimates(self.species, self.estimates)


def compare_years(results: Results) -> list[SpeciesHistory]:
    """Return a history for each species with at least two estimates, this survey's species first.

    Only typed figures and results that are fit to quote are used. Refreshes the cached estimates of
    linked surveys first.
    """
    refresh_linked_estimates(results.survey)
    histories = []
    for name, estimates in _group_estimates_by_species(results).items():
        # Release 0.1.0 also stored unreviewed figures, for surveys that may no longer exist.
        usable = [entry for entry in estimates if entry.basis in (QUOTABLE_BASIS, MANUAL_BASIS)]
        if len(usable) > 1 and name != UNNAMED_SPECIES:
            histories.append(_build_history(name, usable))
    return histories


def tabulate_years(results: Results) -> pd.DataFrame:
    """Return `SpeciesHistory.table` rows for every species that has a figure from another year."""
    refresh_linked_estimates(results.survey)
    current_estimates = list_annual_estimates(results)
    tables = [
        _tabulate_estimates(name, estimates)
        for name, estimates in _group_estimates_by_species(results).items()
        if any(entry not in current_estimates for entry in estimates)
    ]
    return pd.concat(tables, ignore_index=True) if tables else pd.DataFrame()


def format_comparison_warnings(results: Results, histories: Sequence[SpeciesHistory]) -> str:
    """Join the distinct warnings of `histories`, and name the species that other years have and
    this survey contributes no estimate for.
    """
    warnings = list(dict.fromkeys(line for entry in histories for line in entry.cautions))
    if not results.images["searched"].any():
        return " ".join(warnings)
    species_results = {entry.species: entry for entry in estimate_results(results).species_results}
    names = [name for name in _group_estimates_by_species(results) if name != UNNAMED_SPECIES]
    if unquotable_names := [
        name for name in names if name in species_results and not species_results[name].is_quotable
    ]:
        warnings.append(
            f"This survey is left out for {', '.join(unquotable_names)}, because it has no "
            "estimate that is fit to quote. The Estimate page says why."
        )
    if absent_names := [name for name in names if name not in species_results]:
        warnings.append(
            f"This survey has no figure for {', '.join(absent_names)}, which other years have. "
            "It was not seen, was not looked for, or goes by another name here."
        )
    return " ".join(warnings)


def tabulate_changes(histories: Sequence[SpeciesHistory]) -> pd.DataFrame:
    """Return one row per species with the verdict on its series and the years that it covers, the
    change between its last two surveys, and its annual rate, if any.
    """
    rows = [
        {
            "species": history.species,
            "verdict": history.verdict,
            "first_year": history.year_range[0],
            "last_year": history.year_range[1],
            "change": history.change and history.change.size,
            "change_lower": history.change and history.change.lower,
            "change_upper": history.change and history.change.upper,
            "p_value": history.change and history.change.p_value,
            "detectable": history.change and history.change.detectable,
            "yearly_rate": history.trend and math.expm1(history.trend.rate.size),
            "change_since_year": history.change_since_year,
            "in_words": " ".join((*history.conclusions, *history.cautions)),
        }
        for history in histories
    ]
    return pd.DataFrame(rows)


def _group_estimates_by_species(results: Results) -> dict[str, list[AnnualEstimate]]:
    """Group all years' estimates by this survey's species names, in chronological order."""
    other_years = read_other_years(results.survey)
    aliases = build_alias_map(results.species_list)
    canonical_names = {normalise_name(alias): name for alias, name in aliases.items()} | aliases
    current_estimates = [
        *list_annual_estimates(results),
        *(linked_estimate for entry in other_years.linked.values() for linked_estimate in entry),
    ]
    # Drop archived estimates whose survey has since been linked again.
    current_keys = {(entry.source, entry.year) for entry in current_estimates}
    archived_estimates = [
        entry for entry in other_years.carried if (entry.source, entry.year) not in current_keys
    ]
    groups: dict[str, list[AnnualEstimate]] = {}
    for estimate in (*current_estimates, *archived_estimates, *other_years.typed):
        name = canonical_names.get(estimate.species.casefold()) or canonical_names.setdefault(
            normalise_name(estimate.species), estimate.species
        )
        groups.setdefault(name, []).append(estimate.fill_uncertainty())
    return {name: sort_distinct_estimates(group) for name, group in groups.items()}


def _tabulate_estimates(species: str, estimates: Sequence[AnnualEstimate]) -> pd.DataFrame:
    columns = [*MANUAL_COLUMNS, "source", "basis"]
    table = pd.DataFrame([dict(estimate) for estimate in estimates], columns=columns)
    same_area_estimates = select_same_area_estimates(estimates)
    integer_years = table["year"] // 1
    return table.assign(
        year=integer_years if integer_years.is_unique else table["year"].round(2),
        species=species,
        same_area=[estimate in same_area_estimates for estimate in estimates],
    ).astype(dict.fromkeys(MANUAL_COLUMNS[2:], float))


def _build_history(species: str, estimates: list[AnnualEstimate]) -> SpeciesHistory:
    aligned_estimates = align_typed_years(estimates)
    series = select_comparable_series(aligned_estimates)
    if len(series.counts) < 2:
        return SpeciesHistory(
            species,
            estimates,
            change=None,
            trend=None,
            verdict="Not comparable",
            direction=None,
            year_range=(int(estimates[0].year), int(estimates[-1].year)),
            conclusions=[trend_text.describe_area_mismatch(*estimates[-2:])],
            cautions=[],
            is_by_strata=False,
        )
    assessment = assess_series(series.counts)
    return SpeciesHistory(
        species,
        estimates,
        change=compare_counts(*series.counts[-2:]),
        trend=assessment.trend,
        verdict=trend_text.format_verdict(assessment),
        direction=assessment.direction,
        year_range=(int(assessment.first.year), int(assessment.last.year)),
        conclusions=trend_text.list_conclusions(series, assessment),
        cautions=trend_text.list_cautions(aligned_estimates, series),
        is_by_strata=bool(series.stratum_names),
        endpoint_summary=trend_text.describe_endpoints(series, assessment),
        change_since_year=int(series.counts[-2].year),
    )
