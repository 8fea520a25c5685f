import pickle
from pathlib import Path

import pandas as pd
import pytest

from wildsurvey.io.lazy_arrays import parse_lazily


@pytest.fixture
def parsed_texts():
    return []


@pytest.fixture
def frame(parsed_texts):
    def parse_paths(texts):
        parsed_texts.extend(texts)
        return list(map(Path, texts))

    paths = parse_lazily(pd.Series(["a", "b", "c"]), parse_paths)
    return pd.DataFrame({"path": paths, "size": [3, 1, 2]}, [10, 20, 30])


def test_lazy_array_parses_only_accessed_rows_once(frame, parsed_texts):
    selection = frame[frame["size"] < 3].sort_values("size", ascending=False).copy()
    assert parsed_texts == []
    assert selection.at[30, "path"] is frame.loc[30, ["path", "size"]]["path"]
    assert parsed_texts == ["c"]
    assert list(frame["path"]) == [Path("a"), Path("b"), Path("c")]
    assert parsed_texts == ["c", "a", "b"]


@pytest.mark.parametrize(
    "operation",
    [
        lambda frame: list(frame.itertuples()),
        lambda frame: frame["path"].map(str).tolist(),
        lambda frame: frame["path"].reindex([20, 99]).dropna().to_dict(),
        lambda frame: pd.concat([frame[2:], frame[:0], frame[:1]])["path"].tolist(),
        lambda frame: (frame["path"] == Path("b")).tolist(),
        lambda frame: frame.iloc[1].tolist(),
        lambda frame: frame["path"].to_numpy().tolist(),
        lambda frame: frame.where(frame["size"] > 1)["path"].dropna().tolist(),
        lambda frame: frame.groupby(frame["size"] > 1).first()["path"].tolist(),
        lambda frame: pd.concat([frame, frame]).drop_duplicates().to_csv(),
        lambda frame: pickle.loads(pickle.dumps(frame))["path"].tolist(),
        repr,
    ],
)
def test_lazy_array_behaves_like_object_array(frame, operation):
    assert operation(frame) == operation(frame.astype({"path": object}))
