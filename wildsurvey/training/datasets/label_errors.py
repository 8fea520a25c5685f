"""Types of label error in a data set, and their summaries."""

from collections import Counter

UNKNOWN_CLASS = "images skipped for an unknown class"
MALFORMED = "images skipped for malformed labels"
AMBIGUOUS_NAME = "images skipped as several have their name"
ASPECT_RATIO_MISMATCH = "images skipped as they were labelled in another shape"
UNLISTED = "images skipped as they have boxes but are not listed"
NO_LABELS = "images with no label file, taken as empty"
UNTRAINED = "boxes in val of a species that train lacks, ignored"
EMPTY_BOX = "boxes with no area, dropped"
OFF_IMAGE = "boxes off their image, dropped"
PAST_EDGE = "boxes past an edge, clipped"

LabelErrors = Counter[tuple[str, str]]
"""Occurrence counts by (error type, file name)."""


def count_label_errors(label_errors: LabelErrors) -> dict[str, int]:
    """Return the total count of each error type."""
    totals = Counter[str]()
    for (error_type, _), count in label_errors.items():
        totals[error_type] += count
    return dict(totals)


def describe_label_errors(label_errors: LabelErrors) -> list[str]:
    """Return one sentence per error type, with its count and the first affected file."""
    sentences = []
    for error_type, total in count_label_errors(label_errors).items():
        first_file, *other_files = (
            file for file_error_type, file in label_errors if file_error_type == error_type
        )
        suffix = f" and {len(other_files):,} more" if other_files else ""
        sentences.append(f"{error_type.capitalize()}: {total:,} ({first_file}{suffix}).")
    return sentences
