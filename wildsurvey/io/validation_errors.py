"""Format the first error of a pydantic `ValidationError` for a user-facing message."""

import re
from collections.abc import Mapping

from pydantic import ValidationError
from pydantic_core import ErrorDetails

_MAX_VALUE_LENGTH = 40


def format_field_error(
    error: ValidationError, titles: Mapping[str, str | None] | None = None
) -> str:
    """Return sentences that name the invalid field, its value and the constraint.

    `titles` maps field names to display names.
    """
    details = error.errors()[0]
    field_names = [part for part in details["loc"] if isinstance(part, str)]
    if not field_names or (details["type"] == "value_error" and _quotes_input(details)):
        return f"{_format_constraint(details)}."
    title = (titles or {}).get(field_names[0]) or field_names[-1]
    if details["type"] == "missing":
        return f"{title} is missing. Fill it in."
    if details["type"] == "extra_forbidden":
        return f"'{title}' is not a known setting."
    value = str(details["input"])
    value = value if len(value) <= _MAX_VALUE_LENGTH else f"{value[:_MAX_VALUE_LENGTH]}…"
    return f"{title} cannot be {value or 'empty'}. {_format_constraint(details)}."


def format_document_error(error: ValidationError, root_name: str) -> str:
    """Return "<dotted path>: <constraint>", with `root_name` in place of an empty path."""
    details = error.errors()[0]
    return f"{'.'.join(map(str, details['loc'])) or root_name}: {_format_constraint(details)}"


def _quotes_input(details: ErrorDetails) -> bool:
    """Return whether pydantic's message already contains the invalid value."""
    return f"'{details['input']}'" in details["msg"]


def _format_constraint(details: ErrorDetails) -> str:
    """Reword pydantic's message, without its Python type names and parser diagnostics."""
    message = details["msg"].removeprefix("Value error, ").removesuffix(".")
    if details["type"] == "value_error":
        return message
    if details["type"] == "missing":
        return "It is missing"
    if details["type"].endswith(("_parsing", "_from_float")):
        message = message.partition(",")[0]
    message = re.sub(r"^\w+ should", "It must", message).replace(" after validation", "")
    return message.replace("a valid integer", "a whole number").replace("a valid string", "text")
