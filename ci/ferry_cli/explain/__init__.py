"""`ferry explain`: what each of a model's loops and branches costs.

`command` runs the model in each detensoring mode, `findings` sets those reports side by side, and
`display` shows the result.
"""

from ferry_cli.explain.command import SUMMARY, configure, execute

__all__ = ["SUMMARY", "configure", "execute"]
