"""A pandas column of objects, each of which is parsed from its text on first access."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, Self

import numpy as np
import pandas as pd
from pandas.api.extensions import ExtensionArray, ExtensionDtype, take

from wildsurvey.values import Flags, Ints


class LazyDtype(ExtensionDtype):  # type: ignore[misc]
    """The dtype of `LazyArray`."""

    name, type, na_value = "lazy", object, None

    def construct_array_type(self) -> Any:
        return LazyArray


class LazyArray(ExtensionArray):  # type: ignore[misc]
    """An array whose element i is `load(rows[i])`, or missing if `rows[i]` is -1.

    Selecting rows loads nothing. Use `parse_lazily` to create one.
    """

    dtype = LazyDtype()

    def __init__(self, load: Callable[[Ints], np.ndarray], rows: Ints) -> None:
        self._load, self._rows = load, rows

    @classmethod
    def _from_sequence(cls, scalars: Any, *, dtype: object = None, copy: bool = False) -> Self:
        values = np.fromiter([*scalars, None], object)
        return cls(values.take, np.where(pd.isna(values[:-1]), -1, np.arange(len(values) - 1)))

    @classmethod
    def _from_factorized(cls, values: np.ndarray, original: Self) -> Self:
        return cls._from_sequence(values)

    @classmethod
    def _concat_same_type(cls, to_concat: Sequence[Self]) -> Self:
        return cls._from_sequence(np.concatenate(to_concat))

    def __len__(self) -> int:
        return len(self._rows)

    def __getitem__(self, key: Any) -> Any:
        rows = self._rows[pd.api.indexers.check_array_indexer(self, key)]
        return type(self)(self._load, rows) if rows.ndim else self._load(rows[None])[0]

    def __setitem__(self, key: Any, value: object) -> None:
        values: np.ndarray = np.asarray(self)
        values[pd.api.indexers.check_array_indexer(self, key)] = value
        array = self._from_sequence(values)
        self._load, self._rows = array._load, array._rows

    def __reduce__(self) -> tuple[Any, ...]:
        return self._from_sequence, (list(self),)

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> np.ndarray:
        return np.asarray(self._load(self._rows), dtype)

    def __iter__(self) -> Iterator[Any]:
        return iter(np.asarray(self))

    def __eq__(self, other: object) -> Any:
        return np.asarray(self) == other

    @property
    def nbytes(self) -> int:
        return int(self._rows.nbytes)

    def isna(self) -> Flags:
        return self._rows < 0

    def take(self, indices: Any, *, allow_fill: bool = False, fill_value: None = None) -> Self:
        rows = take(self._rows, indices, allow_fill=allow_fill, fill_value=-1)
        return type(self)(self._load, rows)

    def copy(self) -> Self:
        return type(self)(self._load, self._rows)


def parse_lazily(texts: pd.Series, parse: Callable[[list[str]], Sequence[object]]) -> LazyArray:
    """Return the objects that `parse` makes of `texts`. Each is parsed once, when first used."""
    values, is_pending = np.full(len(texts) + 1, None), np.arange(len(texts) + 1) < len(texts)

    def load_rows(rows: Ints) -> np.ndarray:
        if len(pending_rows := np.unique(rows[is_pending[rows]])):
            values[pending_rows] = np.fromiter(parse(texts.iloc[pending_rows].tolist()), object)
            is_pending[pending_rows] = False
        return np.asarray(values[rows])

    return LazyArray(load_rows, np.arange(len(texts)))
