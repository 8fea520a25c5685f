"""Invariants that hold for any set of estimates."""

import numpy as np

TOLERANCE = 1e-6


def list_figures(estimate):
    return [estimate, *estimate.strata]


def tabulate_values(estimates):
    """Return the estimates as an array of (targets, total and strata)."""
    return np.array([[entry.estimate or 0 for entry in list_figures(row)] for row in estimates])


def assert_estimates_consistent(estimates, confirmed_estimates):
    """Assert ordered limits, additive species and strata, and no estimate below its minimum."""
    values = tabulate_values(estimates)
    assert (values >= tabulate_values(confirmed_estimates) - TOLERANCE).all()
    np.testing.assert_allclose(values[:, 1:].sum(axis=1), values[:, 0], atol=TOLERANCE)
    is_species = [estimate.level == "species" for estimate in estimates]
    np.testing.assert_allclose(values[is_species].sum(axis=0), values[-1], atol=TOLERANCE)
    for estimate in estimates:
        for entry in list_figures(estimate):
            if entry.upper is not None:
                limits = [entry.known, entry.lower, entry.estimate, entry.upper]
                assert np.isfinite(limits).all() and (np.diff(limits) >= -TOLERANCE).all()
        for stratum in estimate.strata:
            assert not (stratum.seen and stratum.note.startswith("None were seen"))
