"""Runs of `conform` and `qualify` on Slurm, and `ferry fleet`, which takes one up again.

A `plan` lies in a folder that all nodes share. `slurm` submits it, and each `task` leaves its
results there. `conformance` and `qualification` read and merge those, `judging` holds them against
one another, and `report` says what it found.
"""

from ferry_cli.fleet.command import SUMMARY, configure, execute

__all__ = ["SUMMARY", "configure", "execute"]
