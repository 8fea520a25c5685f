"""Build the species cards and the captions that Overview and the presentation share."""

from dataclasses import asdict, dataclass
from typing import Any, Literal

import numpy as np
import pandas as pd

from wildsurvey.geometry.boxes import BOX_COLUMNS, compute_box_lengths
from wildsurvey.review.annotations import CONFIRMED
from wildsurvey.review.status import SpeciesResult
from wildsurvey.traps.analysis.visits import select_records
from wildsurvey.values import UNNAMED_SPECIES
from wildsurvey.web.api.routes import get_survey_url
from wildsurvey.web.colours import assign_map_colours
from wildsurvey.wording import format_count
from wildsurvey.workflows.census.summed_counts import get_summed_count_note
from wildsurvey.workflows.comparing import SpeciesHistory, compare_years
from wildsurvey.workflows.covers import find_survey_dates
from wildsurvey.workflows.estimating import estimate_results
from wildsurvey.workflows.reports.colours import assign_trap_colours
from wildsurvey.workflows.reports.methods import describe_coverage
from wildsurvey.workflows.results import Results, cache_in_results
from wildsurvey.workflows.review.status_text import format_headline, format_qualifier
from wildsurvey.workflows.traps.results import Study

_MAX_TRAP_CARDS = 5
_MAX_PHOTO_CANDIDATES = 20
_CROP_COLUMNS = [
    *("image_id", *BOX_COLUMNS, "longitude", "latitude"),
    *("confidence", "review", "detected_as"),
]


@dataclass(frozen=True)
class SeriesPoint:
    """One survey's estimate and 95% confidence limits. `x` is the fractional year."""

    x: float
    label: str
    value: float
    lower: float | None
    upper: float | None


@dataclass(frozen=True, kw_only=True)
class SpeciesCard:
    """The content of one card, as `static/overview/cards.js` renders it."""

    source: Literal["aerial", "traps"]
    name: str
    colour: str
    image_url: str | None
    headline: str
    detail: str
    trend: str = ""
    direction: str | None = None
    series: tuple[SeriesPoint, ...] = ()


def serialise_cards(results: Results, study: Study) -> dict[str, Any]:
    """Return the `cards`, and a `notice` on the figures that must not be quoted, if any.

    Beside aerial results, only the most frequent trap species has a card.
    """
    aerial_cards = build_aerial_cards(results)
    trap_cards = build_trap_cards(study, 1 if aerial_cards else _MAX_TRAP_CARDS)
    return {
        "cards": [asdict(card) for card in (*aerial_cards, *trap_cards)],
        "notice": _format_notice(results) if aerial_cards else "",
    }


def build_aerial_cards(results: Results) -> list[SpeciesCard]:
    """Return a card for each species' result. Only a result that is fit to quote has a trend."""
    if not results.images["searched"].any():
        return []
    species_results = estimate_results(results).species_results
    histories = {history.species: history for history in compare_years(results)}
    return [
        _build_aerial_card(
            results, result, histories.get(result.species) if result.is_quotable else None
        )
        for result in sorted(species_results, key=lambda result: result.species == UNNAMED_SPECIES)
    ]


def build_trap_cards(study: Study, max_count: int) -> list[SpeciesCard]:
    """Return cards for the `max_count` species with the most visits."""
    colours, cards = assign_trap_colours(study), []
    for name in study.visits["species"].astype(str).value_counts().index[:max_count]:
        visits = study.visits[study.visits["species"] == name]
        unreviewed_count = int((~visits["reviewed"]).sum())
        cards.append(
            SpeciesCard(
                source="traps",
                name=name,
                colour=colours[name],
                image_url=_find_trap_photo_url(study, visits),
                headline=format_count(len(visits), "visit"),
                detail=f"at {visits['station'].nunique():,} of "
                f"{format_count(len(study.stations), 'station')}"
                + f", {unreviewed_count:,} unreviewed"
                * bool(unreviewed_count),
                trend="Camera traps",
            )
        )
    return cards


def format_survey_caption(results: Results, study: Study) -> str:
    """Return the flight dates, count method and surveyed area, or the trap effort if there is no
    imagery.
    """
    if results.images.empty:
        return format_trap_effort(study) if study.stations else ""
    dates = dict.fromkeys(f"{day.day} {day:%B %Y}" for day in find_survey_dates(results) or ())
    parts = [f"Flown {' to '.join(dates)}."] if dates else []
    if not (processed_count := int(results.images["searched"].sum())):
        parts.append(f"{format_count(len(results.images), 'image')}, not yet processed.")
    elif (survey_estimate := estimate_results(results)).searched_km2:
        parts.append(describe_coverage(survey_estimate))
        if survey_estimate.method == "sample" and survey_estimate.area_km2 is None:
            parts.append("Not scaled up to a survey area.")
    else:
        parts.append(f"Animals in {format_count(processed_count, 'image')} of unknown area.")
    return " ".join(parts)


def format_trap_effort(study: Study) -> str:
    """Return the number of stations and, if the deployment dates are known, of camera days."""
    camera_days = round(study.effort["camera_days"].sum())
    days_text = f", {format_count(camera_days, 'camera day')}" * bool(camera_days)
    return f"{format_count(len(study.stations), 'station')}{days_text}."


def select_species_animals(results: Results, species: str) -> pd.DataFrame:
    """Return the `_CROP_COLUMNS` of the animals of `species` and of its classes."""
    class_names = [entry.name for entry in results.species_list if entry.parent == species]
    return results.animals[_CROP_COLUMNS][results.animals["species"].isin([species, *class_names])]


def list_crop_urls(results: Results, animals: pd.DataFrame, max_count: int) -> list[str]:
    """Return the crop URLs of the `max_count` most representative of `animals`.

    They are ranked by being clear of the image border, then by being confirmed detections, then by
    confidence.
    """
    image_sizes = results.images[["width", "height"]].loc[animals["image_id"]].to_numpy()
    boxes = animals[BOX_COLUMNS].to_numpy(float)
    margins = np.hstack([boxes[:, :2], image_sizes - boxes[:, 2:]]).min(axis=1)
    is_interior = margins > 1.25 * compute_box_lengths(boxes)
    is_confirmed = (animals["review"] == CONFIRMED) & animals["detected_as"].notna()
    ranks = 4 * is_interior + 2 * is_confirmed + animals["confidence"].fillna(0)
    return [
        f"{get_survey_url(results.survey)}/crops/{detection_id}?r={results.revision}"
        for detection_id in ranks.nlargest(max_count).index
    ]


@cache_in_results("review", is_stored=True)
def _find_crop_urls(results: Results) -> dict[str, str]:
    """Return the URL of the most representative crop of each species that has animals."""
    return {
        result.species: url
        for result in estimate_results(results).species_results
        for url in list_crop_urls(results, select_species_animals(results, result.species), 1)
    }


def _build_aerial_card(
    results: Results, result: SpeciesResult, history: SpeciesHistory | None
) -> SpeciesCard:
    return SpeciesCard(
        source="aerial",
        name=result.species,
        colour=assign_map_colours(results)[result.species],
        image_url=_find_crop_urls(results).get(result.species),
        headline=format_headline(result),
        detail=format_qualifier(result),
        trend=history.headline if history else "",
        direction=history.direction if history else None,
        series=_build_series(history) if history else (),
    )


def _build_series(history: SpeciesHistory) -> tuple[SeriesPoint, ...]:
    """Return the estimates for the latest survey's area; others would plot a change of area."""
    return tuple(
        SeriesPoint(entry.year, f"{entry.year // 1:.0f}", entry.estimate, entry.lower, entry.upper)
        for entry, is_same_area in zip(history.estimates, history.table["same_area"], strict=True)
        if is_same_area
    )


def _format_notice(results: Results) -> str:
    """Return the warnings on estimates that cannot be quoted and on summed counts, or ""."""
    survey_estimate = estimate_results(results)
    is_quotable = survey_estimate.has_quotable_result and all(
        result.is_quotable or result.species == UNNAMED_SPECIES
        for result in survey_estimate.species_results
    )
    notes = ("" if is_quotable else survey_estimate.advice, get_summed_count_note(results))
    return " ".join(filter(None, notes))


def _find_trap_photo_url(study: Study, visits: pd.DataFrame) -> str | None:
    """Return the URL of a photo from the largest of `visits` that has one, or None."""
    for _, visit in visits.nlargest(_MAX_PHOTO_CANDIDATES, "group_size").iterrows():
        records = select_records(study.records, visit).nlargest(_MAX_PHOTO_CANDIDATES, "count")
        paths = study.read_files(records["photo"].to_list())["path"]
        for photo_id in records["photo"]:
            if paths.get(photo_id):
                # The revision keeps the browser from reusing a deleted survey's cached photo.
                return f"{get_survey_url(study.survey)}/traps/images/{photo_id}?r={study.revision}"
    return None
