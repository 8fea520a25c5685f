"""Explain when animals in overlapping images are counted more than once."""

from wildsurvey.wording import format_count
from wildsurvey.workflows.results import Results


def get_summed_count_note(results: Results) -> str | None:
    """Return a note if the animal count sums images that cannot be matched, otherwise None.

    Matching requires a footprint, so an image without one can duplicate any other image's animals.
    """
    image_ids = results.animals["image_id"].drop_duplicates()
    unmatched_count = int((~image_ids.isin(results.footprints.index)).sum())
    if not unmatched_count or len(image_ids) < 2:
        return None
    return (
        f"The animals of {format_count(unmatched_count, 'image')} with no position or height are "
        "summed, not matched: one that shows in two images is counted twice."
    )
