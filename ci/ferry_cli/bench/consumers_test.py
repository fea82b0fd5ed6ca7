"""Tests that other tools can read a result file: the jq filters, and Google Benchmark's own."""

import csv
import io
import json
import os
import shutil
import statistics
import subprocess
import sys
from html.parser import HTMLParser
from pathlib import Path

import jsonschema
import pytest
from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[3]
COMPARE = Path(os.environ.get("FERRY_COMPARE_PY", "/usr/share/benchmark/compare.py"))
MINE = "model/mine/cpu/device-local/auto/graph"

AWKWARD = ["=1+1", "@a", " -2", 'a|b\\|"c",', "a\nb\r\nc", "`<b>*x*</b>` __é__ [a](b) &amp;", "_a_"]


@pytest.fixture
def results(ferry, model, report):
    """A real file with three repetitions, a failure and counts, to which a skip is added."""
    words = ["--min-time=0.001", "--repetitions=3", "--json=report.json"]
    ferry("bench", model(), model("wrong", result=(4, 9)), *words, status=1)
    document = report("bench")
    ferry("mine", "--like=hip", *words, program="ferry-bench")
    failure = document["benchmarks"][-1]
    skip = {key: value for key, value in failure.items() if not key.startswith("error")}
    skip |= {"name": "micro/lacking/cpu", "skipped": True, "skip_message": "it has none"}
    document["benchmarks"] += [*report("bench")["benchmarks"], skip]
    Path("report.json").write_text(json.dumps(document))
    return report("bench")


def jq(name, document, *words, error=None):
    if not shutil.which("jq"):
        pytest.skip("jq is not installed; run ci/setup dev")
    command = ["jq", "-r", *words, "-f", ROOT / "ci" / "jq" / f"{name}.jq"]
    text = json.dumps(document).encode()
    done = subprocess.run(command, input=text, capture_output=True, check=False)
    assert bool(done.returncode) == bool(error), done.stderr
    assert (error or "") in done.stderr.decode()
    return done.stdout.decode()


def feed(name, document, *words):
    output = json.loads(jq(name, document, *words))
    jsonschema.validate(output, json.loads((ROOT / "results" / f"{name}.schema.json").read_text()))
    return output


def cells(markdown):
    """The rows of the table as a reader sees them, and the tags that it has."""
    rows, tags = [], set()

    class Reader(HTMLParser):
        def handle_starttag(self, tag, _):
            tags.add(tag)
            if tag == "tr":
                rows.append([])
            if tag in ("td", "th"):
                rows[-1].append("")

        def handle_data(self, data):
            if rows and rows[-1]:
                rows[-1][-1] += data.strip("\n")

    Reader().feed(MarkdownIt().enable("table").render(markdown))
    return rows[1:], tags - {"table", "thead", "tbody", "tr", "th", "td"}


def test_the_feeds_have_only_timings(results):
    times = [row["real_time"] for row in results["benchmarks"][:3]]
    median = statistics.median(times)
    results["benchmarks"].append({"name": MINE, "run_type": "aggregate", "real_time": 1e12})
    [entry] = feed("github-action-benchmark", results)
    assert (entry["name"], entry["value"], entry["unit"]) == (MINE, median, "ns")
    measures = {"latency": {"value": median}, "round-trips": {"value": 0}}
    assert feed("bencher", results) == {MINE: [{"measures": measures}]}
    measures["latency"] |= {"lower_value": min(times), "upper_value": max(times)}
    assert feed("bencher", results, "--arg", "version", "0") == {MINE: measures}

    for name in ("github-action-benchmark", "bencher"):
        jq(name, results | {"context": {"complete": False}}, error="interrupted")
        jq(name, {"benchmarks": results["benchmarks"][3:]}, error="no benchmark has a time")
        jq(name, {"cases": []}, error="not a result file")


def test_the_tables_show_every_benchmark_and_keep_names_as_text(results):
    table = list(csv.DictReader(io.StringIO(jq("csv", results))))
    assert [row["status"] for row in table] == ["timed", "failed", "untimed", "skipped"]
    assert [bool(row["median_ns"]) for row in table] == [True, False, False, False]
    rows, _ = cells(jq("summary", results))
    assert [row[1] for row in rows[:1] + rows[2:]] == ["FAILED", "not timed", "skipped"]
    assert "expected 9, got 3" in rows[0][-1]
    assert "interrupted" in jq("summary", results | {"context": {"complete": False}})

    timed = results["benchmarks"][0] | {"real_time": 1_234_567}
    awkward = {"benchmarks": [timed | {"name": text, "label": text} for text in AWKWARD]}
    rows, tags = cells(jq("summary", awkward))
    assert tags == {"code"}
    flat = [text.replace("\n", " ").replace("\r", " ") for text in AWKWARD]
    assert rows == [[text, "1.23 ms", "", "0", text] for text in flat]
    table = list(csv.DictReader(io.StringIO(jq("csv", awkward), newline="")))
    defused = [f"'{text}" for text in AWKWARD[:3]] + AWKWARD[3:]
    assert [row["name"] for row in table] == [row["note"] for row in table] == defused


@pytest.mark.skipif(not COMPARE.exists(), reason=f"no {COMPARE}; install libbenchmark-tools")
def test_compare_py_reads_the_files_and_compares_only_times(results):
    # In the other file, the one that failed has a time and the one that had a time is slower.
    slower = [row | {"real_time": 2 * row["real_time"]} for row in results["benchmarks"][:3]]
    mended = slower[0] | {"name": results["benchmarks"][3]["name"]}
    rows = [*slower, mended, *results["benchmarks"][4:]]
    Path("other.json").write_text(json.dumps(results | {"benchmarks": rows}))

    for files, change in [
        (["report.json", "other.json"], 1),
        (["other.json", "report.json"], -0.5),
    ]:
        command = [sys.executable, "-B", COMPARE, "--dump_to_json=diff.json", "benchmarks", *files]
        subprocess.run(command, check=True)
        report = json.loads(Path("diff.json").read_text())
        pairs = [(entry["name"], pair) for entry in report for pair in entry["measurements"]]
        timed = [(name, p["time"]) for name, p in pairs if p["real_time"] or p["real_time_other"]]
        assert timed == [(MINE, change)] * 3
