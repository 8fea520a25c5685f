"""Derive a survey's images, detections and animals from the database under its current settings."""

import threading
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache, partial, wraps
from typing import Concatenate, Literal

import geopandas as gpd
import numpy as np
import pandas as pd
import shapely
from cachetools import LRUCache
from numpy.typing import ArrayLike

from wildsurvey.estimation.tallies import assign_zones
from wildsurvey.geometry.boxes import BOX_COLUMNS, compute_box_lengths
from wildsurvey.geometry.geodesy import find_containing_shapes, unwrap_geometries
from wildsurvey.networks.model_files import ModelInfo, resolve_model_path
from wildsurvey.review.annotations import add_review_columns, apply_annotations, resolve_annotations
from wildsurvey.sampling.units.membership import assign_photos
from wildsurvey.sampling.units.polygons import build_unit_polygons
from wildsurvey.species.species_list import (
    Species,
    build_alias_map,
    build_label_map,
    choose_listed_names,
)
from wildsurvey.store import decisions, matches, runs, surveys
from wildsurvey.store.derived_values import DerivedValueCache
from wildsurvey.store.images import deserialise_images, read_images, read_skipped, serialise_images
from wildsurvey.store.surveys import Database, Settings, Survey
from wildsurvey.store.units import read_unit_assignments, read_units
from wildsurvey.tracking.animals import apply_groupings, assign_animal_ids, match_groupings
from wildsurvey.tracking.ownership import flag_owned_points
from wildsurvey.values import UNNAMED_SPECIES, Ints, Skipped
from wildsurvey.workflows.imagery.georeferencing import (
    find_reference_longitude,
    georeference_detections,
    georeference_images,
)
lazy from wildsurvey.networks.backends import describe_model

MOSAIC_OVERLAP_NOTE = (
    "Detections left out because a mosaic covers the same ground: {:,}. Imagery from another "
    "day belongs in a survey of its own."
)
MIN_STORED_SIZE = 20_000
"""The number of detections, plus 20 per image, from which reading a value beats computing it."""
CacheScope = Literal["imagery", "boxes", "tracks", "units", "survey", "review"]
"""What a derived value may depend on, and therefore which changes invalidate it.

- imagery: `images` and `footprints`, without `unit_choice`
- boxes: the imagery, `confidence`, `matched`, and the detections' boxes, labels and stored links
- tracks: the boxes, and the other columns of the unreviewed `detections`
- units: the imagery, `unit_choice`, `zones` and `unit_shapes`
- survey: everything except review decisions and audits
- review: everything
"""
_load_lock, _review_lock = threading.Lock(), threading.Lock()
_latest_caches: LRUCache[tuple[Survey, CacheScope], DerivedValueCache] = LRUCache(15)


def cache_in_results[**Arguments, Value](
    scope: CacheScope, *, is_stored: bool = False
) -> Callable[
    [Callable[Concatenate[Results, Arguments], Value]],
    Callable[Concatenate[Results, Arguments], Value],
]:
    """Cache a function of `Results` and hashable arguments until something in `scope` changes.

    Unless `scope` is "review", the function receives the results without review decisions. With
    `is_stored`, a large survey also keeps the value on disk. The value must not be modified.
    """

    def decorate(
        function: Callable[Concatenate[Results, Arguments], Value],
    ) -> Callable[Concatenate[Results, Arguments], Value]:
        @wraps(function)
        def get_value(
            results: Results, /, *args: Arguments.args, **kwargs: Arguments.kwargs
        ) -> Value:
            results = results if scope == "review" else results.raw
            name = f"{function.__module__}.{function.__qualname__}"
            compute = partial(function, results, *args, **kwargs)
            return results.caches[scope].get_value(
                name, compute, (*args, *kwargs.items()), is_stored=is_stored
            )

        return get_value

    return decorate


@dataclass(frozen=True, eq=False)
class Results:
    """A consistent snapshot of a survey. Its DataFrames are cached and shared, and must not be
    modified.

    Longitudes are unwrapped to be contiguous, so they can exceed 180° at the antimeridian.
    """

    survey: Survey
    revision: int
    settings: Settings
    model: ModelInfo
    confidence: float
    images: gpd.GeoDataFrame
    skipped: list[Skipped]
    zones: gpd.GeoDataFrame
    unit_shapes: gpd.GeoDataFrame
    detections: pd.DataFrame
    """Detections at or above the confidence threshold, and boxes added by reviewers. An animal's
    views share an `animal_id`, which is null if uncounted. `linked` is the group from matching,
    `grouping` the stored row of a manually regrouped view, `review` the group's verdict, and
    `detected_as` the species that the detector counted it as.
    """
    matched: bool
    """False until `match_animals` has run; duplicates are then resolved only by footprint
    ownership.
    """
    run_id: int | None
    review_revision: int = 0
    before_review: Results | None = None
    has_legacy_units: bool = False
    """Whether every flight line is a transect, as in the results that release 0.1 froze."""
    caches: defaultdict[CacheScope, DerivedValueCache] = field(
        default_factory=partial(defaultdict, DerivedValueCache), init=False, repr=False
    )
    """Derived values. A copy made by `dataclasses.replace` starts with none, and stores none."""

    @property
    def raw(self) -> Results:
        """The results without review decisions applied."""
        return self.before_review or self

    @cached_property
    def objects(self) -> pd.DataFrame:
        """The best view of each detected or added object, counted or not."""
        return self.detections[self.detections["is_best"]]

    @cached_property
    def animals(self) -> pd.DataFrame:
        """The best view of each animal, with its number of `views` and its `zone`."""
        animals = self.objects[self.objects["animal_id"].notna()]
        zones = update_annotated_values(
            _assign_detected_zones(self), animals, partial(_assign_zones, self)
        )
        return animals.assign(views=self.count_views(animals), zone=zones)

    def count_views(self, objects: pd.DataFrame) -> Ints:
        """Return the number of detections of each of `objects`, or 0 if it is not counted."""
        view_counts = np.bincount(self.detections["animal_id"].to_numpy(int, na_value=0), None, 1)
        view_counts[0] = 0
        return np.asarray(view_counts[objects["animal_id"].to_numpy(int, na_value=0)])

    @property
    @cache_in_results("units")
    def footprints(self) -> gpd.GeoDataFrame:
        """The processed images that have a footprint of non-zero area."""
        images = self.images
        return images[images["searched"] & (shapely.area(images.geometry.to_numpy()) > 0)]

    @property
    @cache_in_results("imagery", is_stored=True)
    def surveyed_area(self) -> shapely.Geometry:
        """The union of all footprints, in longitude and latitude."""
        return shapely.disjoint_subset_union_all(self.footprints.geometry.to_numpy())

    @property
    @cache_in_results("units", is_stored=True)
    def photo_units(self) -> pd.Series:
        """The unit name of each processed photo, by image id; "" if it is excluded."""
        return assign_photos(self.footprints, self.unit_shapes)

    @property
    @cache_in_results("units", is_stored=True)
    def units(self) -> gpd.GeoDataFrame:
        """The sampling units (transects or blocks) with their geometry."""
        return build_unit_polygons(
            self.footprints,
            self.photo_units,
            self.unit_shapes,
            self.zones,
            is_legacy=self.has_legacy_units,
        )

    @property
    def species_list(self) -> list[Species]:
        """The survey's species and classes."""
        return build_species_list(self.settings, self.model)

    @cached_property
    def listed_species(self) -> tuple[str, ...]:
        """The names in the species list, followed by unlisted names that review decisions still
        use.
        """
        reviewer_names = self.detections["species"][self.detections["since"].notna()].unique()
        names = [
            *(species_entry.name for species_entry in self.species_list),
            *reviewer_names[reviewer_names != UNNAMED_SPECIES],
        ]
        return tuple(dict.fromkeys(names))

    @property
    @cache_in_results("tracks", is_stored=True)
    def lost_to_mosaics(self) -> int:
        """Number of detections that are uncounted because a mosaic covers their position."""
        uncounted = self.detections[self.detections["animal_id"].isna()].dropna(subset="longitude")
        mosaics = self.footprints.geometry[self.footprints["kind"] == "mosaic"].to_numpy()
        return int(
            (
                find_containing_shapes(
                    uncounted[["longitude", "latitude"]].to_numpy(float), mosaics
                )
                >= 0
            ).sum()
        )

    @property
    def waiting(self) -> int:
        """Number of readable images that have not been processed."""
        return int((~self.images["searched"] & self.images["problem"].isna()).sum())


def load_results(survey: Survey, revision: int | None = None) -> Results:
    """Load the survey's results with review decisions applied. They are cached until the survey
    changes.

    `revision` accepts cached results of that earlier revision, so an open map need not reload
    during detection.
    """
    raw_results = load_raw_results(survey, revision)
    with survey.connect() as db:
        review_revision = decisions.read_review_revision(db)
    with _review_lock:
        return _apply_review(raw_results, review_revision) if review_revision else raw_results


def load_raw_results(survey: Survey, revision: int | None = None) -> Results:
    """Return the equivalent of `load_results(...).raw`, without the cost of applying review
    decisions.
    """
    with survey.connect() as db:
        latest_revision = surveys.read_revision(db)
    with _load_lock:
        return _derive_raw_results(survey, min(revision or latest_revision, latest_revision))


def is_cached_on_disk(survey: Survey) -> bool:
    """Return whether the survey is large enough to keep derived values on disk."""
    with survey.connect() as db:
        max_image_id, max_detection_id = runs.read_max_ids(db)
    return 20 * max_image_id + max_detection_id >= MIN_STORED_SIZE


def update_annotated_values(
    detected_values: pd.Series, objects: pd.DataFrame, compute: Callable[[pd.DataFrame], ArrayLike]
) -> pd.Series:
    """Return the element of `detected_values`, by id, for each of the reviewed `objects`.

    The values of annotated rows come from `compute`, as a reviewer may have moved or added the box.
    """
    values, is_annotated = detected_values.reindex(objects.index), objects["mark"] != ""
    values[is_annotated] = compute(objects[is_annotated])
    return values


def georeference_annotations(raw_results: Results, annotations: pd.DataFrame) -> pd.DataFrame:
    """Georeference the annotations in processed images, map their species to current names, and add
    `length_m`.
    """
    images, canonical_names = raw_results.images, build_alias_map(raw_results.species_list)
    annotations = annotations[
        annotations["image_id"].isin(images.index[images["searched"]])
    ].astype({"image_id": int})
    length_px = compute_box_lengths(annotations[BOX_COLUMNS].to_numpy())
    return georeference_detections(annotations, images).assign(
        species=annotations["species"]
        .str.casefold()
        .map(canonical_names)
        .fillna(annotations["species"])
        .astype(str),
        length_m=length_px * annotations["image_id"].map(images["resolution_m"]),
    )


@lru_cache(3)
def _apply_review(raw_results: Results, review_revision: int) -> Results:
    """Return `raw_results` with the stored review decisions applied to the detections."""
    with raw_results.survey.connect() as db:
        annotations = georeference_annotations(
            raw_results, resolve_annotations(decisions.read_decisions(db))
        )
    detections = (
        raw_results.detections
        if annotations.empty
        else apply_annotations(raw_results.detections, annotations, raw_results.run_id)
    )
    results = replace(
        raw_results,
        detections=detections,
        review_revision=review_revision,
        before_review=raw_results,
    )
    results.caches["review"] = raw_results.caches["survey"].extend_inputs(review_revision)
    return results


@lru_cache(3)
def _derive_raw_results(survey: Survey, revision: int) -> Results:
    with survey.connect() as db:
        surveys.begin_snapshot(db)
        settings, run = surveys.read_settings(db), runs.read_current_run(db)
        model = run.model if run else describe_model(resolve_model_path(None))
        confidence = max(settings.confidence or model.confidence, run.min_score if run else 0)
        species_list = build_species_list(settings, model)
        zones, unit_shapes, assignments = (
            surveys.read_zones(db),
            read_units(db),
            read_unit_assignments(db),
        )
        groupings, matched = matches.read_groupings(db), matches.is_matched(db)
        layer_rows = [layer.to_wkb().to_numpy().tolist() for layer in (zones, unit_shapes)]
        track_inputs = settings.species, settings.species_details, groupings.to_csv()
        caches = _open_caches(
            db,
            survey,
            {
                "imagery": None,
                "boxes": (confidence, matched),
                "tracks": (confidence, matched, track_inputs),
                "units": (layer_rows, assignments),
                # `revision` is older than this if its results were evicted from memory.
                "survey": (surveys.read_revision(db), matched),
            },
        )
        images = _load_images(db, survey, caches["imagery"])
        boxes = caches["boxes"].get_value(
            "boxes", partial(_read_boxes, db, images, confidence), is_stored=True
        )

        def derive_links() -> pd.DataFrame:
            if matched:
                return matches.read_links(db, confidence).loc[boxes.index]
            return _link_by_ownership(boxes, images)

        def derive_track_columns() -> pd.DataFrame:
            links = caches["boxes"].get_value("links", derive_links, is_stored=True)
            species = _map_species(boxes["label"], model, species_list)
            if run and model.classifier and settings.species:
                detection_ids, probabilities = runs.read_species_probabilities(db, run, confidence)
                species.loc[detection_ids] = choose_listed_names(
                    probabilities, model.classes, species_list
                )
            detections = _group_detections(
                boxes.assign(species=species), links, groupings, images, confidence
            )
            return detections.drop(columns=boxes.columns)

        tracks = caches["tracks"].get_value("tracks", derive_track_columns, is_stored=True)
        skipped = read_skipped(db)

    for layer in (zones, unit_shapes):
        unwrapped = unwrap_geometries(layer.geometry, find_reference_longitude(images))
        layer.geometry = gpd.GeoSeries(unwrapped, layer.index, layer.crs)
    detections = pd.concat([boxes, tracks.drop(columns="species")], axis=1)
    detections.insert(1, "species", tracks["species"])
    results = Results(
        survey,
        revision,
        settings.model_copy(update={"name": settings.name or survey.directory.name}),
        model,
        confidence,
        images.assign(unit_choice=images["content_id"].map(assignments).astype(str)),
        skipped,
        zones,
        unit_shapes,
        detections,
        matched,
        run.id if run else None,
    )
    results.caches.update(caches)
    results.caches["review"] = caches["survey"].extend_inputs(0)
    return results


def _open_caches(
    db: Database, survey: Survey, inputs_by_scope: dict[CacheScope, object]
) -> dict[CacheScope, DerivedValueCache]:
    """Return a cache for each scope, reusing the survey's last one if its inputs are unchanged.

    Every scope also depends on the survey's uid and imagery revision.
    """
    is_large = is_cached_on_disk(survey)
    imagery_inputs = surveys.read_uid(db), surveys.read_imagery_revision(db)
    imagery_cache, caches = DerivedValueCache(survey if is_large else None, imagery_inputs), {}
    for scope, inputs in inputs_by_scope.items():
        cache, latest_cache = (
            imagery_cache.extend_inputs(inputs),
            _latest_caches.get((survey, scope)),
        )
        if latest_cache and latest_cache.inputs_hash == cache.inputs_hash:
            cache = latest_cache
        caches[scope] = _latest_caches[survey, scope] = cache
    return caches


def _load_images(db: Database, survey: Survey, cache: DerivedValueCache) -> gpd.GeoDataFrame:
    """Return the georeferenced images. `cache` stores their serialised form on disk."""

    def derive_images() -> gpd.GeoDataFrame:
        images = georeference_images(read_images(db, survey), matches.read_poses(db))
        return serialise_images(images)

    return cache.get_value(
        "images",
        lambda: deserialise_images(cache.get_value("image rows", derive_images, is_stored=True)),
    )


def _read_boxes(db: Database, images: gpd.GeoDataFrame, confidence: float) -> pd.DataFrame:
    """Return the georeferenced detections with their `source`."""
    boxes = georeference_detections(runs.read_detections(db, confidence), images)
    boxes.insert(0, "source", boxes["image_id"].map(images["source"]).astype(str))
    return boxes


def _map_species(labels: pd.Series, model: ModelInfo, species_list: list[Species]) -> pd.Series:
    """Return the listed species of each of the model's `labels`, or `UNNAMED_SPECIES`."""
    canonical_names = build_label_map(species_list)
    return labels.map(
        {label: canonical_names.get(label.casefold(), UNNAMED_SPECIES) for label in model.labels}
    ).astype(str)


def _group_detections(
    detections: pd.DataFrame,
    links: pd.DataFrame,
    groupings: pd.DataFrame,
    images: gpd.GeoDataFrame,
    confidence: float,
) -> pd.DataFrame:
    """Add the columns for tracks and review, applying the manual `groupings` to `links`."""
    image_ids = pd.Series(images.index, images["content_id"])
    groupings = groupings.join(image_ids.rename("image_id"), on="content_id", how="inner")
    grouping_rows = match_groupings(detections, groupings)
    detections = detections.assign(grouping=grouping_rows, linked=links["animal"])
    links = apply_groupings(links, grouping_rows.map(groupings["animal"]))
    return add_review_columns(assign_animal_ids(detections, links, confidence))


@cache_in_results("survey", is_stored=True)
def _assign_detected_zones(raw_results: Results) -> pd.Series:
    return _assign_zones(raw_results, raw_results.objects)


def _assign_zones(results: Results, objects: pd.DataFrame) -> pd.Series:
    """Return the zone name, or the reason for having none, of each row of `objects`."""
    return assign_zones(objects, objects["image_id"].isin(results.footprints.index), results.zones)


def build_species_list(settings: Settings, model: ModelInfo) -> list[Species]:
    """Return the listed species (default: the model's classes) with their details. A `parent` that
    is not listed is cleared.
    """
    names = {name.casefold(): name for name in settings.species or model.classes}
    details = {
        species_entry.name.casefold(): species_entry for species_entry in settings.species_details
    }
    entries = [(name, details.get(key) or Species(name="")) for key, name in names.items()]
    return [
        species_entry.model_copy(
            update={"name": name, "parent": names.get(species_entry.parent.casefold(), "")}
        )
        for name, species_entry in entries
    ]


def _link_by_ownership(detections: pd.DataFrame, images: gpd.GeoDataFrame) -> pd.DataFrame:
    """Return fallback links for unmatched photos: a detection counts if its image owns its
    position.
    """
    lonlat = detections[["longitude", "latitude"]].to_numpy(float)
    is_counted = detections["in_range"].to_numpy(copy=True)
    image_ids = detections["image_id"].to_numpy()[is_counted]
    is_counted[is_counted] = flag_owned_points(
        lonlat[is_counted], image_ids, images[images["searched"]]
    )
    links = {"animal": detections.index, "support": is_counted.astype(float), "rank": 0.0}
    return pd.DataFrame(links, detections.index)
