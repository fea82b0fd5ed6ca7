"""`ferry gate`: whether HEAD is worse than BASE, by exact counters and by paired times.

`sides` and `runner` turn the operands into results, `verdicts` judges them with `timing`,
`acceptances` and `ferry_cli.judging`, and `document` and `markdown` write the report.
"""

from ferry_cli.gate.command import SUMMARY, configure, execute

__all__ = ["SUMMARY", "configure", "execute"]
