"""`ferry qualify`: whether a device and its driver are fit, as a verdict that can be checked.

`mustpass` turns a versioned list into cases. `runner` runs any of them into a `journal`, and
`triage` looks into each failure. `verdict` is a pure function of the journal, the list and the
vendor's `terms`. `bundle` writes what `reports` make of it, and `audit` checks all that again.
"""

from ferry_cli.qualify.command import SUMMARY, configure, execute

__all__ = ["SUMMARY", "configure", "execute"]
