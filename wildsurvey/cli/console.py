"""Console output: results go to stdout; progress and diagnostics go to stderr."""

import json
import logging
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import typer
lazy from rich.console import Console
lazy from rich.progress import Progress as ProgressBars

lazy from wildsurvey.values import Progress, Skipped

EXIT_PARTIAL_SUCCESS = 1
EXIT_FAILURE = 2
_LOG_INTERVAL_SECONDS = 10.0


def print_message(message: str) -> None:
    """Print `message` to stderr."""
    print(message, file=sys.stderr)


@contextmanager
def log_to_stderr() -> Iterator[None]:
    """Send the records of the `wildsurvey` loggers, at every level, to stderr.

    Other libraries' loggers are left unchanged, because their records may hold coordinates or
    credentials.
    """
    logger, handler = logging.getLogger("wildsurvey"), logging.StreamHandler()
    handler.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(name)s: %(message)s"))
    previous_level, previous_propagate = logger.level, logger.propagate
    logger.addHandler(handler)
    logger.setLevel(logging.DEBUG)
    logger.propagate = False  # A root handler added by a library would repeat each record.
    try:
        yield
    finally:
        logger.removeHandler(handler)
        logger.setLevel(previous_level)
        logger.propagate = previous_propagate


def print_json(value: Any) -> None:
    """Print `value` to stdout as indented JSON. Raise `ValueError` for NaN or infinity."""
    print(json.dumps(value, indent=2, allow_nan=False))


def print_table(
    headings: Sequence[str], rows: Sequence[Sequence[str]], label_column_count: int = 1
) -> None:
    """Print a table to stdout without truncating cells.

    The first `label_column_count` columns are left-aligned and the rest are right-aligned.
    """
    widths = [max(map(len, column)) for column in zip(headings, *rows, strict=True)]
    for row in (headings, *rows):
        cells = enumerate(zip(row, widths, strict=True))
        print(
            "  ".join(
                cell.ljust(width) if index < label_column_count else cell.rjust(width)
                for index, (cell, width) in cells
            )
        )


def format_optional_number(value: float | None, format_spec: str) -> str:
    """Format `value` with `format_spec`, or return "-" if it is None or NaN."""
    return "-" if value is None or value != value else format(value, format_spec)


@contextmanager
def print_progress(label: str) -> Iterator[Progress]:
    """Yield a progress callback that writes to stderr.

    It updates a progress bar on a terminal, and otherwise logs at most one line every 10 seconds.
    """
    if sys.stderr.isatty():
        with ProgressBars(console=Console(stderr=True), transient=True) as progress_display:
            task_id = progress_display.add_task(label, total=1)
            yield lambda fraction: progress_display.update(task_id, completed=fraction)
        return
    last_log_time = time.monotonic()

    def log_progress(fraction: float) -> None:
        nonlocal last_log_time
        if time.monotonic() - last_log_time > _LOG_INTERVAL_SECONDS:
            last_log_time = time.monotonic()
            print_message(f"{label}: {fraction:.0%}")

    yield log_progress


def print_skipped(skipped: Sequence[Skipped]) -> None:
    """Print the source and reason of each skipped file to stderr."""
    for file in skipped:
        print_message(f"Skipped {file.source}: {file.reason}")


def exit_with_skipped(skipped: Sequence[Skipped]) -> None:
    """Print the skipped files, then exit with status 1 if there are any and 0 otherwise."""
    print_skipped(skipped)
    raise typer.Exit(EXIT_PARTIAL_SUCCESS if skipped else 0)
