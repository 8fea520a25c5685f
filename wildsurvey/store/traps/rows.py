"""Convert between DataFrames and SQLite rows."""

from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np
import pandas as pd

from wildsurvey.store.surveys import Database

Ids = Iterable[int]


def query_dataframe(
    db: Database, query: str, dtypes: dict[str, Any], *parameters: object
) -> pd.DataFrame:
    """Run `query` and return a DataFrame indexed by its first column. `dtypes` types the others."""
    cursor = db.execute(query, parameters)
    index_name, *names = (column[0] for column in cursor.description)
    record_dtype = [
        (index_name, "int64"),
        *((n, object if dtypes[n] == "str" else dtypes[n]) for n in names),
    ]
    # Reading directly into an array takes half the time of pd.read_sql.
    table = pd.DataFrame(np.fromiter(cursor, record_dtype))
    return table.astype(dtypes).set_index(index_name).rename_axis(None)


def iterate_sql_rows(table: pd.DataFrame) -> Iterator[tuple[Any, ...]]:
    """Iterate over rows as tuples of Python values, with datetimes as seconds. NaN is stored as
    NULL.
    """
    columns = (
        to_seconds(column) if column.dtype.kind == "M" else column for _, column in table.items()
    )
    return zip(*(column.tolist() for column in columns), strict=True)


def to_seconds(times: pd.Series) -> pd.Series:
    """Convert naive datetimes to seconds since 1970-01-01."""
    return (times - pd.Timestamp(0)).dt.total_seconds()


def to_datetimes(seconds: pd.Series) -> pd.Series:
    """Convert seconds since 1970-01-01 to naive datetimes."""
    return pd.Series(seconds.to_numpy(float).astype("datetime64[s]"), seconds.index)


def encode_ids(ids: Ids) -> str:
    """Return `ids` as a JSON array for `IN (SELECT value FROM json_each(?))`, which has no size
    limit.
    """
    return str([int(row_id) for row_id in ids])
