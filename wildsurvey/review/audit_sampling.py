"""Random orderings for an audit. Every prefix of an ordering is a valid probability sample."""

import numpy as np
import pandas as pd

from wildsurvey.values import Flags, Floats, Ints

MIN_GROUP_SAMPLE_SIZE = 30


def sample_uniform(seed: int, stream: int, ids: Ints) -> Floats:
    """Return a uniform random number in (0, 1) for each id, reproducible across NumPy versions."""
    raw = np.random.PCG64([seed, stream]).random_raw(int(ids.max(initial=0)) + 1)[ids]
    return np.asarray(((raw >> 12) + 0.5) / 2**52)


def order_detections(seed: int, ids: Ints, groups: Ints) -> Ints:
    """Return the row indices in audit order, which is random within each group.

    Groups are sampled round-robin up to `MIN_GROUP_SAMPLE_SIZE` each, and then in proportion to the
    square root of their size.
    """
    shuffled = np.argsort(sample_uniform(seed, 0, ids), kind="stable")
    groups = groups[shuffled]
    sizes, rank_in_group = np.bincount(groups), np.empty(len(groups), int)
    first_ranks = np.repeat(sizes.cumsum() - sizes, sizes)
    rank_in_group[np.argsort(groups, kind="stable")] = np.arange(len(groups)) - first_ranks
    is_beyond_minimum = rank_in_group >= MIN_GROUP_SAMPLE_SIZE
    sort_keys = np.where(is_beyond_minimum, rank_in_group / np.sqrt(sizes[groups]), rank_in_group)
    return shuffled[np.lexsort((sort_keys, is_beyond_minimum))]


def select_audit_sample(groups: Ints, is_audited: Flags, is_reviewed: Flags) -> Flags:
    """Flag each group's audited detections up to its first unaudited one. Inputs are in audit
    order.

    Detections reviewed outside the audit are included only once their whole group is reviewed.
    """
    before_gap = pd.Series(is_audited).groupby(groups).cummin()
    return np.asarray(before_gap | pd.Series(is_reviewed).groupby(groups).transform("all"), bool)


def order_tiles(seed: int, weights: Floats, max_count: int | None = None) -> tuple[Ints, Floats]:
    """Return the indices of the first `max_count` tiles (default: all) in audit order, and their
    keys (priority sampling: Duffield, Lund and Thorup 2007).
    """
    order = np.arange(len(weights))
    keys = sample_uniform(seed, 1, order) / weights
    if max_count is not None and max_count < len(weights):
        order = np.argpartition(keys, max_count)[:max_count]
    order = order[np.argsort(keys[order], kind="stable")]
    return order, keys[order]


def compute_inclusion_probabilities(weights: Floats, next_key: float) -> Floats:
    """Return each tile's inclusion probability, given the key of the first unaudited tile."""
    return np.asarray(np.minimum(1.0, weights * next_key))
