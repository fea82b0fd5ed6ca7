"""`ferry verify` and `ferry compare`, on a stored bundle that every release must go on opening."""

import json
import shutil
import sys
import xml.etree.ElementTree as ET
from pathlib import Path

import pytest

from bench import browser
from ferry_cli import main
from ferry_cli.qualify import bundle

IMPORT = "contract/import/is_shared_with_kernels/graph@device-local/auto/graph"


@pytest.fixture
def ferry(monkeypatch, capsys):
    """In this process, which knows the stored bundle's list."""

    def run(*words, status=0):
        monkeypatch.setattr(sys, "argv", ["ferry", *map(str, words)])
        code = main.main()
        said = "".join(capsys.readouterr())
        assert code == status, said
        return said

    return run


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def sum_again(folder):
    lines = (f"{bundle.checksum(path)}  {name}\n" for name, path in bundle.entries(folder).items())
    (folder / "SHA256SUMS").write_text("".join(lines))


def test_the_first_format_still_verifies(ferry, stored, read):
    assert "Verdict: qualified with waivers" in ferry("verify", stored)
    assert read(stored)["summary"]["waived"] == 1


def test_other_line_ends_are_named(ferry, stored):
    (path := stored / "waivers.toml").write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    assert "waivers.toml was changed, only in its line ends" in ferry("verify", stored, status=1)


def test_every_file_is_missed_and_every_change_noticed(ferry, stored):
    entries = bundle.entries(stored)
    assert len(entries) > 12
    for name, path in entries.items():
        data = path.read_bytes()
        path.unlink()
        assert f"{name} is missing" in ferry("verify", stored, status=1)
        path.write_bytes(data[: len(data) // 2] + b"\xff" + data[len(data) // 2 :])
        assert f"{name} was changed" in ferry("verify", stored, status=1)
        path.write_bytes(data)
    (stored / "extra").symlink_to("report.html")
    assert "extra was added" in ferry("verify", stored, status=1)


@pytest.mark.parametrize("same_release", [True, False])
@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("qualification.json", "qualified with waivers", "qualified"),
        ("qualification.json", '"status": "waived"', '"status": "pass"'),
        ("summary.json", "toy 1.0", "toy 2.0"),
        ("summary.md", "qualified with waivers", "qualified"),
        ("report.html", "Qualified with waivers", "Qualified"),
        ("junit.xml", 'skipped="1"', 'skipped="0"'),
        ("journal.jsonl", '"status":"pass"', '"status":"fail"'),
        ("journal.jsonl", '"status":"crash"', '"status":"waived"'),
        ("journal.jsonl", '"round_trips":0,', ""),
        ("must-pass.toml", '  "model/cg",\n', ""),
        ("waivers.toml", '"toy"', '"cuda"'),
    ],
)
def test_new_checksums_hide_no_edit(ferry, stored, same_release, name, old, new):
    if same_release:
        bundle.seal(stored)
    edit(stored / name, old, new)
    sum_again(stored)
    said = ferry("verify", stored, status=1)
    assert "is damaged" in said
    assert "Verdict" not in said


@pytest.mark.parametrize(
    ("name", "old"), [("journal.jsonl", '"schema_version":1'), ("must-pass.toml", "version = 1")]
)
def test_a_later_release_s_bundle_is_not_called_damaged(ferry, stored, name, old):
    digest = bundle.checksum(stored / "must-pass.toml")
    edit(stored / name, old, old + "00")
    assert "was changed" in ferry("verify", stored, status=1)
    edit(stored / "journal.jsonl", digest, bundle.checksum(stored / "must-pass.toml"))
    sum_again(stored)
    assert "use a later release" in ferry("verify", stored, status=2)


def test_what_is_no_bundle_is_refused(ferry, stored):
    assert "is not a bundle" in ferry("verify", "absent", status=2)
    damaged = Path(shutil.copytree(stored, "damaged"))
    (damaged / "junit.xml").unlink()
    assert "junit.xml is missing" in ferry("compare", stored, damaged, status=2)
    assert "junit.xml is missing" in ferry("qualify", "-o", damaged, status=2)  # with no waivers


@pytest.fixture
def upgraded(stored):
    """Under its next driver the import passes, cg fails, and a round trip takes far longer."""
    folder = Path(shutil.copytree(stored, "upgraded"))
    lines = [json.loads(line) for line in (folder / "journal.jsonl").read_text().splitlines()]
    lines[0]["run"]["facts"]["device"]["driver"] = "toy 2.0"
    cases = {line["case"]["name"]: line["case"] for line in lines if "case" in line}
    cases[IMPORT].update(status="pass", message="")
    cases["model/cg@device-local/auto/graph"].update(status="fail", message="<b>\x1b[31m\0</b>")
    figure = cases["micro/round_trip/graph"]["observed"]["figures"]["round_trip/graph"]
    figure.update({key: 1000 * figure[key] for key in ("value", "low", "high")})
    (folder / "journal.jsonl").write_text("".join(json.dumps(line) + "\n" for line in lines))
    bundle.seal(folder)
    return folder


def test_compare_shows_cases_facts_and_measurements(ferry, report, stored, upgraded):
    assert "No case or fact differs" in ferry("compare", stored, stored)
    said = ferry("compare", stored, upgraded, "--json=report.json", status=1)
    found = report("compare")
    assert found["facts"] == [{"name": "device.driver", "old": "toy 1.0", "new": "toy 2.0"}]
    changes = [(row["name"].partition("/")[0], row["change"]) for row in found["cases"]]
    assert changes == [("contract", "fixed"), ("model", "regressed")]
    [trip] = found["measurements"]
    assert (trip["change"], trip["ratio"]) == ("worse", pytest.approx(1000))
    for words in ("toy 1.0 -> toy 2.0", "graph: pass -> fail", "round_trip/graph: "):
        assert words in said
    assert "\x1b" not in said


def test_junit_fails_with_the_verdict(upgraded):
    root = ET.parse(upgraded / "junit.xml").getroot()
    failed = [case.get("name") for case in root.iter("testcase") if case.findall("failure")]
    assert failed == ["verdict", "model/cg@device-local/auto/graph"]
    assert (root.get("tests"), root.get("failures")) == ("7", "2")


@pytest.mark.full
@pytest.mark.skipif(not browser.PROGRAM, reason=browser.MISSING)
def test_the_page_stands_alone_and_opens_on_the_verdict(upgraded):
    with browser.chromium() as chromium:
        page = chromium.new_page(viewport={"width": 400, "height": 700})
        requests = []
        page.on("request", lambda request: requests.append(request.url))
        page.goto(address := (upgraded / "report.html").absolute().as_uri())
        assert requests == [address]
        assert page.inner_text("h1") == "Not qualified"
        assert "<b>" in page.inner_text("#failures")
        assert "no longer needed" in page.inner_text("#waivers")
        assert page.evaluate("document.documentElement.scrollWidth") <= 400
