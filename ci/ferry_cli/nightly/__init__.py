"""`ferry nightly`: one run of benchmarks and conformance, as one new file in a history.

`work` does the steps, `revision` says which commit they measured, and `record` writes the file.
"""

from ferry_cli.nightly.command import SUMMARY, configure, execute

__all__ = ["SUMMARY", "configure", "execute"]
