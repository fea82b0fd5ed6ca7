"""`ferry bench`: times and counters of models and microbenchmarks.

`runner` gives each benchmark a process, and `measurements` and `traces` join what those wrote.
`display` shows it, with the figures that `families` chooses for each microbenchmark.
"""

from ferry_cli.bench.command import SUMMARY, configure, execute

__all__ = ["SUMMARY", "configure", "execute"]
