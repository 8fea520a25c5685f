"""Options that resolve an ambiguous table, and the errors that request them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, get_args

from wildsurvey.errors import TableError

DateOrder = Literal["day-first", "month-first", "year-first"]
ColumnRole = Literal[
    "station", "deployment", "camera", "file", "time", "date", "species", "count", "confidence"
]


@dataclass(frozen=True)
class ImportOptions:
    """What the user states about a table. Raises `TableError` for an unknown order or role."""

    date_order: DateOrder | None = None
    """Applies only to dates that are valid in this order and in another."""
    columns: Mapping[str, str] = field(default_factory=dict)
    """The heading of each `ColumnRole`. An empty heading states that there is no such column."""
    station: str = ""
    """The station of every row, in a table that has no station column."""

    def __post_init__(self) -> None:
        """Validate `date_order` and the roles in `columns`."""
        if self.date_order not in (None, *get_args(DateOrder)):
            orders = ", ".join(get_args(DateOrder))
            raise TableError(f"date_order cannot be '{self.date_order}'. Use one of {orders}.")
        if unknown_roles := sorted(set(self.columns) - set(get_args(ColumnRole))):
            roles = ", ".join(get_args(ColumnRole))
            raise TableError(f"'{unknown_roles[0]}' is not a column role. Use one of {roles}.")


DEFAULT_OPTIONS = ImportOptions()


class AmbiguousTableError(TableError):
    """The file at `path` has several readings, and the user must select one of `choices`."""

    def __init__(self, message: str, path: Path, choices: Sequence[str]) -> None:
        super().__init__(message)
        self.path, self.choices = path, list(choices)


class DateOrderError(AmbiguousTableError):
    """The dates are valid in each `DateOrder` of `choices`."""


class UnknownColumnError(AmbiguousTableError):
    """No known heading has the `role`. `choices` are the headings that may have it."""

    def __init__(self, path: Path, role: str, choices: Sequence[str]) -> None:
        others = f" Its other headings are {', '.join(choices)}." if choices else ""
        super().__init__(f"{path.name} has no column headed {role}.{others}", path, choices)
        self.role = role
