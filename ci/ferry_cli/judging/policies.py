"""How each counter is judged, and the thresholds that a project can set."""

from collections.abc import Mapping
from dataclasses import dataclass

TIME = "time"
ROUND_TRIPS = "round_trips"
DATA_DEPENDENT = "data_dependent_loops"  # not the ledger's: it fails when a counted loop joins them


@dataclass(frozen=True)
class Policy:
    per_iteration: bool  # it grows with the steps of a data-dependent loop that the host drives
    threshold: float = 0.0  # the rise that passes, as a fraction


# The most serious first.
POLICIES = {
    ROUND_TRIPS: Policy(per_iteration=True),
    "graph_builds": Policy(per_iteration=False),
    "device_allocations": Policy(per_iteration=False),
    "waits": Policy(per_iteration=True),
    "d2h_transfers": Policy(per_iteration=True),
    "h2d_transfers": Policy(per_iteration=True),
    "launches": Policy(per_iteration=True),
    "dispatches": Policy(per_iteration=True),
    "d2h_bytes": Policy(per_iteration=True),
    "h2d_bytes": Policy(per_iteration=True),
    "peak_device_bytes": Policy(per_iteration=False, threshold=0.02),
}

METRICS = (ROUND_TRIPS, DATA_DEPENDENT, *(key for key in POLICIES if key != ROUND_TRIPS), TIME)

# By metric. None turns a counter's check off.
Thresholds = Mapping[str, float | None]

DEFAULT_TIME_THRESHOLD = 0.10
DEFAULT_THRESHOLDS: Thresholds = {
    **{key: policy.threshold for key, policy in POLICIES.items()},
    DATA_DEPENDENT: 0.0,
    TIME: DEFAULT_TIME_THRESHOLD,
}
