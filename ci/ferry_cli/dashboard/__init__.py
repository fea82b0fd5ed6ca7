"""`ferry dashboard`: a static site that opens on what changed.

`reading` and `history` turn files into series in commit order. `findings` gathers what `machines`,
`changes` and `conformance` see in them, `pages` and `site` write the site, and `alerts` the JSON.
"""

from ferry_cli.dashboard.command import SUMMARY, configure, execute

__all__ = ["SUMMARY", "configure", "execute"]
