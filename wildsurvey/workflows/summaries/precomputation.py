"""Fill a large survey's disk cache, so that no page or command waits for its first use."""

from wildsurvey.store.surveys import Survey
from wildsurvey.workflows.census.outlines import build_stratum_outlines
from wildsurvey.workflows.drawing import compute_audit_fingerprint, find_owned_regions
from wildsurvey.workflows.estimating import estimate_results
from wildsurvey.workflows.flights import list_flights
from wildsurvey.workflows.results import is_cached_on_disk, load_results
from wildsurvey.workflows.summaries.contents import describe_images
from wildsurvey.workflows.summaries.distribution import compute_species_density, find_herds
from wildsurvey.workflows.summaries.map_preview import render_map_preview


def precompute_results(survey: Survey) -> None:
    """Compute and store the values that are slow to derive. A small survey stores none."""
    if not is_cached_on_disk(survey):
        return
    results = load_results(survey)
    first_species = next(iter(estimate_results(results).results_by_name), None)
    compute_species_density(results, first_species)
    compute_audit_fingerprint(results, False, has_strip_limits=True)
    for derive in (
        find_herds,
        describe_images,
        list_flights,
        find_owned_regions,
        build_stratum_outlines,
        render_map_preview,
    ):
        derive(results)
