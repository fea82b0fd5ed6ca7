"""`python -m ferry_cli.qualify.relist` writes this build's cases into the newest must-pass list."""

from ferry_cli import files
from ferry_cli.qualify import mustpass, suite

_HEADING = "\n[suite]\n"

if __name__ == "__main__":
    path = max(mustpass.released().items())[1]
    rules = path.read_text().partition(_HEADING)[0]
    rows = "".join(f'  "{name}",\n' for name in suite.names())
    files.write_text(path, f"{rules}{_HEADING}cases = [\n{rows}]\n")
