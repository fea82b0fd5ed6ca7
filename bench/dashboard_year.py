"""Times `ferry dashboard` on a synthetic year, and scores what it found against what was planted.

usage: python -m bench.dashboard_year
"""

import json
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from bench import browser, synthetic_history

NIGHTS, BENCHMARKS, CASES = 365, 300, 1400


def _load_seconds(page: Path) -> float:
    with browser.chromium() as chromium:
        tab = chromium.new_page()
        began = time.monotonic()
        tab.goto(page.as_uri())
        tab.screenshot()  # so it has been laid out and painted
        return time.monotonic() - began


def main() -> None:
    with tempfile.TemporaryDirectory(prefix="ferry-") as scratch:
        history, site, alerts = (Path(scratch, name) for name in ("history", "site", "alerts.json"))
        truth = synthetic_history.write(history, NIGHTS, BENCHMARKS, CASES)
        ferry = str(Path(sys.executable).with_name("ferry"))
        words = [str(history), f"-o{site}", f"--json={alerts}", f"--now={synthetic_history.NOW}"]
        began = time.monotonic()
        subprocess.run([ferry, "dashboard", *words], check=True, stdout=subprocess.DEVNULL)
        seconds, usage = time.monotonic() - began, resource.getrusage(resource.RUSAGE_CHILDREN)
        report = json.loads(alerts.read_bytes())
        print(f"A synthetic year: {report['runs']:,} runs, {report['series']:,} series")
        print(
            f"Built in {seconds:.1f} s, of which {usage.ru_utime + usage.ru_stime:.1f} s on a CPU"
        )
        print(f"Peak memory: {usage.ru_maxrss / 1024:.0f} MiB")
        if browser.PROGRAM:
            print(f"First page loaded in {_load_seconds(site / 'index.html'):.2f} s")
        else:
            print(f"First page not timed: {browser.MISSING}")
    score, planted = synthetic_history.score(truth, report), len(truth.steps)
    print(
        f"Of {planted} steps of 10%: {score.in_range} in their range, {score.exact} at the commit"
    )
    print(f"Of {truth.steady:,} steady series: {score.false_alerts} raised an alert")


if __name__ == "__main__":
    main()
