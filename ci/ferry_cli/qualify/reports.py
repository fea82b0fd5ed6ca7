"""The files of a bundle that follow from its document."""

import hashlib
import json
import xml.etree.ElementTree as ET
from collections.abc import Sequence
from pathlib import Path

from ferry_cli import wording
from ferry_cli.conform import reports as conform_reports
from ferry_cli.fields import Json
from ferry_cli.qualify import document, templating
from ferry_cli.qualify.records import Outcome

DOCUMENT = "qualification.json"
BRIEF = "summary.json"
PAGE = "report.html"
MARKDOWN = "summary.md"
JUNIT = "junit.xml"

_JUNIT_TAGS: dict[str, str] = {
    Outcome.FAIL: "failure",
    Outcome.UNSUPPORTED: "failure",
    Outcome.CRASH: "error",
    Outcome.TIMEOUT: "error",
    Outcome.MISSING: "error",
    Outcome.NOT_REQUIRED: "skipped",
    Outcome.WAIVED: "skipped",
}


def writer() -> str:
    """Tells this code from another release's, whose reports may be laid out otherwise."""
    package = Path(__file__).parent
    tests = [*package.glob("*_test.py"), package / "conftest.py"]
    sources = [path for path in sorted(package.glob("*.py")) if path not in tests]
    sources += [Path(conform_reports.__file__), Path(wording.__file__), templating.STYLE]
    sources += sorted(templating.TEMPLATES.glob("*.jinja"))
    return hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()[:16]


def _totals(rows: Sequence[Json]) -> dict[str, str]:
    tags = [_JUNIT_TAGS.get(row["status"]) for row in rows]
    counts = {"failures": "failure", "errors": "error", "skipped": "skipped"}
    return {"tests": str(len(rows))} | {key: str(tags.count(tag)) for key, tag in counts.items()}


def junit(whole: Json) -> str:
    """The verdict is a test too, so that a missed limit, which no case shows, still fails."""
    suites: dict[str, list[Json]] = {}
    status = Outcome.FAIL if whole["verdict"] == "not qualified" else Outcome.PASS
    verdict = {"name": "verdict", "status": status, "message": "\n".join(whole["reasons"])}
    rows = [verdict, *whole["cases"]]
    for row in rows:
        suites.setdefault(row["name"].partition("/")[0], []).append(row)
    root = ET.Element("testsuites", _totals(rows), name="ferry qualify")
    for name, members in suites.items():
        suite = ET.SubElement(root, "testsuite", _totals(members), name=name)
        for row in members:
            case = ET.SubElement(suite, "testcase", name=row["name"], classname=name)
            if tag := _JUNIT_TAGS.get(row["status"]):
                headline = row["message"].partition("\n")[0]
                detail = ET.SubElement(case, tag, type=str(row["status"]), message=headline)
                detail.text = "\n".join(filter(None, [row["message"], row.get("reproducer")]))
    return conform_reports.xml_text(root)


def _json(fields: Json) -> str:
    return json.dumps(fields, indent=1, allow_nan=False) + "\n"


def render(whole: Json) -> dict[str, bytes]:
    """Each file's name and contents."""
    whole = whole | {"writer": writer()}
    values = whole | {
        "failures": document.failures(whole),
        "level_text": document.level_text(whole),
    }
    texts = {
        DOCUMENT: _json(whole),
        BRIEF: _json(document.brief(whole)),
        JUNIT: junit(whole),
        PAGE: templating.render(PAGE, **values),
        MARKDOWN: templating.render(MARKDOWN, **values),
    }
    return {name: text.encode(errors="replace") for name, text in texts.items()}
