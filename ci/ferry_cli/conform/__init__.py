"""`ferry conform`: Ferry's own cases or a corpus, in any list of configurations.

`workers` turn cases into `records`, which `display` shows and `reports` writes.
"""

from ferry_cli.conform.command import SUMMARY, configure, execute

__all__ = ["SUMMARY", "configure", "execute"]
