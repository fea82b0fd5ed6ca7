"""`--trace` on `run` and `bench`, and what Perfetto makes of the file."""

import importlib.util
import json
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from bench import browser

ORIGIN = "http://perfetto.localhost"  # a name that browsers trust as they do HTTPS

QUERY = """async (sql) => {
  const result = await app.trace.engine.query(sql), rows = [];
  for (const row = result.iter({}); row.valid(); row.next()) {
    const cells = result.columns().map((column) => row.get(column));
    rows.push(cells.map((cell) => (typeof cell === "bigint" ? Number(cell) : cell)));
  }
  return rows;
}"""


@pytest.fixture
def perfetto():
    """Opens a trace in Perfetto's own viewer, which VizTracer ships, and gives a way to query it.

    The page gets the viewer's files and the trace from here, and every other request is dropped.
    It also seeks a trace processor on a local port, by WebSocket, which routes do not see. That,
    workers' requests and look-ups of names all end in the browser: see bench/browser_test.py.
    """
    package = importlib.util.find_spec("viztracer")
    if not browser.PROGRAM or not package:
        pytest.skip(browser.MISSING if package else "viztracer is missing; ci/setup dev gets it")
    viewer = Path(package.origin).with_name("web_dist")

    def open_trace(trace):
        def serve(route):
            path = urlsplit(route.request.url).path.strip("/")
            file = Path(trace) if path == "localtrace" else viewer / (path or "index.html")
            if urlsplit(route.request.url).hostname != urlsplit(ORIGIN).hostname:
                route.abort()
            elif path in ("vizviewer_info", "file_info"):
                route.fulfill(json={})
            elif file.is_file():
                route.fulfill(path=file)
            else:
                route.fulfill(status=404)

        context = chromium.new_context(service_workers="block")
        context.add_init_script("delete Navigator.prototype.serviceWorker")
        context.route("**/*", serve)
        page = context.new_page()
        page.goto(ORIGIN)
        page.wait_for_function("() => window.app?.trace", timeout=120_000, polling=100)
        return lambda sql: page.evaluate(QUERY, sql)

    with browser.chromium() as chromium:
        yield open_trace


def test_perfetto_finds_every_zone_marker_arrow_and_counter(ferry, report, steered, perfetto):
    modes = ["--detensor=off,auto", "--min-time=1e-9"]
    ferry("bench", *steered, *modes, "--trace=t.json", "--json=report.json")
    rows, document = report("bench")["benchmarks"], report("trace", "t.json")
    zones = sum(row["trace"]["zones_collected"] for row in rows)
    assert document["otherData"]["zones_expected"] == zones
    query = perfetto("t.json")

    assert query("select name, value from stats where severity != 'info' and value > 0") == []
    assert query("select name from process where name not null order by pid") == [
        [row["run_name"]] for row in rows
    ]
    tracks = "slice join thread_track on track_id = thread_track.id join thread using (utid)"
    kinds = query(
        f"select category, rtrim(thread.name, '0123456789'), count(*) from {tracks} "
        "where slice.name != 'round trip' group by 1, 2"
    )
    assert sum(count for *_, count in kinds) == zones
    assert {(kind, track) for kind, track, _ in kinds} >= {
        *((kind, "cpu queue ") for kind in ("dispatch", "copy")),
        *((kind, "host thread ") for kind in ("compile", "call", "submit", "wait", "round_trip")),
    }

    [[calls]] = query("select count(*) / 2 from slice where category = 'call'")
    trips = calls * rows[0]["round_trips"]
    assert trips > 0
    assert query("select count(*) from slice where name = 'round trip'") == [[trips]]
    arrows = "flow join slice a on slice_out = a.id join slice b on slice_in = b.id"
    assert query(f"select a.name, b.name, count(*) from {arrows} group by 1, 2") == [
        ["download", "round trip", trips]
    ]
    [[peak]] = query("select max(value) from counter")
    assert peak >= rows[0]["peak_device_bytes"] > 0


def test_a_loop_in_one_kernel_is_one_zone_with_its_line_and_iterations(ferry, report, steered):
    ferry("run", *steered, "--trace=t.json", "--json=report.json")
    loops = {loop["location"]: loop["iterations"] for loop in report("run")["loops"]}
    events = report("trace", "t.json")["traceEvents"]
    zones = [event["args"] for event in events if event["name"] == "while"]
    assert zones.count({"location": "mine.py:3", "iterations": loops["mine.py:3"]}) == 2


def test_a_full_trace_says_how_many_zones_it_lacks(ferry, report, steered):
    ferry("run", *steered, "--trace=t.json", "--json=report.json")
    expected = report("run")["trace"]["zones_expected"]
    said = ferry("run", *steered, "--trace=t.json", "--max-zones=5", "--json=report.json").stderr
    assert f"the trace has 5 of {expected} zones: the trace is full" in said
    counts = report("run")["trace"]
    assert (counts["zones_expected"], counts["zones_collected"]) == (expected, 5)
    assert counts.items() <= report("trace", "t.json")["otherData"].items()


def test_a_run_that_fails_still_leaves_its_trace(ferry, report, model):
    ferry("bench", model(result=(0, 0)), "--trace=t.json", status=1)
    assert "subtract" in {event["name"] for event in report("trace", "t.json")["traceEvents"]}


def test_a_refused_run_leaves_an_earlier_trace_alone(ferry, subtract):
    Path("t.json").write_text("earlier")
    ferry("run", subtract, "--input=3xi8=1", "--trace=t.json", status=2)
    assert Path("t.json").read_text() == "earlier"


def test_a_location_of_any_bytes_leaves_the_file_valid(ferry):
    Path("odd.mlir").write_text(r"""func.func @main(%x: tensor<2xf32>) -> tensor<2xf32> {
      %0 = stablehlo.negate %x : tensor<2xf32> loc("a\"b\\c\FF.py":4:1)
      return %0 : tensor<2xf32>
    }""")
    ferry("run", "odd.mlir", "--input=2xf32=1", "--trace=t.json")
    events = json.loads(Path("t.json").read_bytes())["traceEvents"]
    [location] = {event["args"]["location"] for event in events if event["name"] == "negate"}
    assert location.endswith(".py:4")


@pytest.mark.parametrize("command", ["run", "bench"])
@pytest.mark.parametrize(
    ("words", "reason"),
    [
        (["--trace=absent/t.json"], "absent"),
        (["--max-zones=5"], "needs --trace"),
        (["--trace=t.json", "--max-zones=1.5"], "whole number"),
        (["--trace=t.json", "--max-zones=0"], "whole number"),
    ],
)
def test_a_bad_request_is_refused(ferry, command, words, reason):
    assert reason in ferry(command, "counted_loop", *words, status=2).stderr
    assert not Path("t.json").exists()
