"""The site in headless Chromium, opened from its files. Every test fails on a console error or a
request for anything else."""

import re
import subprocess
import sys
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from playwright.sync_api import expect

from bench import browser, synthetic_history
from bench.synthetic_history import NOW, URL, commit
from ferry_cli.dashboard.formats import slug
from ferry_cli.nightly import record

pytestmark = pytest.mark.skipif(not browser.PROGRAM, reason=browser.MISSING)

NIGHTS = 24
STEPPED = "model/net0/cuda/device-local/off/graph"
MARKUP = "</script><img src=x class=injected>\"'&"
ODD = f"model/{MARKUP.replace('/', '')}/cpu/device-local/auto/graph"


def add_markup(history):
    """A machine whose every text would be an element, if it were not escaped."""
    for night in (0, 1):
        sites = [{"location": MARKUP, "cause": MARKUP, "round_trips": 1}]
        rows = [
            {
                "name": ODD,
                "round_trips": night,
                "sites": sites * night,
                "label": MARKUP,
                "config_index": 0,
            },
            {"name": MARKUP, "error_message": MARKUP},
        ]
        file = synthetic_history.night_of(
            MARKUP, night + NIGHTS, NIGHTS + 2, rows, MARKUP * (night + 1)
        )
        file["revision"] |= {"subject": MARKUP, "url": "javascript:void(0)"}
        others = [{"case": MARKUP, "status": "fail", "message": MARKUP, "reproduce": MARKUP}]
        file["conformance"] = [{"name": MARKUP, "passed": [], "others": others}]
        record.add(history, file)
    (history / "<img src=x class=injected>.json").write_text("{")


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dashboard")
    truth = synthetic_history.write(folder / "history", NIGHTS, 9, 3)
    add_markup(folder / "history")
    command = [Path(sys.executable).with_name("ferry"), "dashboard", "history", "-o", "a site"]
    subprocess.run([*command, f"--now={NOW}"], cwd=folder, check=True, timeout=600)
    return folder / "a site", truth


@pytest.fixture
def visit(site):
    with browser.chromium() as chromium:
        page, faults = chromium.new_page(), []
        page.route(re.compile("^(?!file:|data:)"), lambda route: route.abort())
        page.on("request", lambda r: r.url.startswith(("file:", "data:")) or faults.append(r.url))
        page.on("requestfailed", lambda request: faults.append(request.url))
        page.on("console", lambda message: faults.append(message.text))
        page.on("pageerror", faults.append)
        expect.set_options(timeout=40_000)

        def go(path):
            page.goto(f"{site[0].as_uri()}/{path}")
            return page

        yield go
    assert faults == []


def follow_a_regression(page, night):
    sections = page.locator("main > section").evaluate_all("all => all.map(s => s.id)")
    assert sections == ["machines", "regressions", "side-effects", "conformance"]
    expect(page.locator("#synthetic")).to_be_visible()
    expect(page.locator("#skipped")).to_contain_text("<img src=x class=injected>.json")
    expect(page.locator("#machines li", has_text="radeon")).to_contain_text("overdue")
    expect(page.locator("#side-effects")).to_contain_text("driver CUDA 12.6 → CUDA 13.0")
    assert page.evaluate("typeof Plotly") == "undefined"

    card = page.locator("#regressions > article", has_text=STEPPED)
    compare = f"{URL}/compare/{commit(night - 1)}...{commit(night)}"
    expect(card.locator("h3 a")).to_have_attribute("href", compare)
    card.locator("li", has_text="epyc").get_by_role("link", name=STEPPED).click()
    series = page.locator(".series:visible")
    expect(series.locator("h3 a")).to_have_text(["epyc"])
    expect(series.locator(".scatterlayer .point")).to_have_count(NIGHTS)

    box = series.locator(".scatterlayer .point").nth(night).bounding_box()
    page.mouse.move(box["x"] + 2, box["y"] + 2)
    expect(series.locator(".hovertext")).to_contain_text(commit(night)[:8])
    page.mouse.click(box["x"] + 2, box["y"] + 2)
    expect(series.locator(".chosen .commit")).to_have_attribute(
        "href", f"{URL}/commit/{commit(night)}"
    )
    page.get_by_label("metric").select_option("round_trips")
    expect(series.locator(".chosen")).to_contain_text("· 101")
    series.locator(".chosen a").last.click()
    expect(page.locator("h1")).to_contain_text("epyc")
    page.get_by_label("Filter benchmarks").fill("HOST-local auto")
    expect(page.locator("tbody tr:visible")).to_have_count(1)


def use_the_filters(visit):
    page = visit("benchmarks/index.html")
    rows = page.locator("tbody tr:visible")
    expect(rows).to_have_count(6 * 9 + 2)
    page.get_by_label("machine").select_option("xeon")
    page.get_by_label("detensor").select_option("off")
    expect(rows).to_have_count(3)
    page.reload()
    expect(rows).to_have_count(3)
    page.get_by_label("Filter benchmarks").fill("no such thing")
    expect(page.locator("#no-match")).to_be_visible()

    page = visit("benchmarks/changes.html#cause=driver&machine=hopper")
    expect(page.locator("article:visible li")).to_have_count(2)
    page = visit("benchmarks/modes.html#machine=epyc")
    trips = page.locator("#detensoring .card:visible tbody tr").first.locator("b")
    expect(trips).to_have_text(["101", "12", "1"])
    modes = page.locator("#memory .card:visible thead th")
    expect(modes).to_have_text(["", "device-local", "host-visible", "host-local"])


def look_at_every_kind_of_page(visit, folder):
    run = next(path for path in (folder / "runs").iterdir() if "injected" in path.read_text())
    for path in (
        "index.html",
        *(f"benchmarks/{name}.html" for name in ("index", "changes", slug(MARKUP), slug(ODD))),
        f"machines/{slug(MARKUP)}.html",
        f"runs/{run.name}",
    ):
        page = visit(path)
        page.set_viewport_size({"width": 375, "height": 700})
        expect(page.locator("main")).to_contain_text(MARKUP)
        assert page.locator(".injected, a[href^=javascript]").count() == 0, path
        assert page.evaluate("document.documentElement.scrollWidth") <= 375, path


def check_the_links(folder):
    for page in folder.rglob("*.html"):
        for address in set(re.findall(r'(?:href|src)="([^"]*)"', page.read_text())):
            if not address.startswith((URL, "data:", "#")):
                assert (page.parent / unquote(urlsplit(address).path)).is_file(), (page, address)


def test_a_morning_with_the_site(site, visit):
    """One test, since starting the browser and building the site cost more than all the rest."""
    folder, truth = site
    check_the_links(folder)
    follow_a_regression(visit("index.html"), truth.steps["epyc", STEPPED])
    use_the_filters(visit)
    look_at_every_kind_of_page(visit, folder)
