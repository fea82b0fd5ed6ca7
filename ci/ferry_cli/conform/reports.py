"""Conformance results as JSON, which results/conform.schema.json describes, and as JUnit."""

import re
import xml.etree.ElementTree as ET
from collections.abc import Sequence
from datetime import UTC, datetime

from ferry_cli.conform.records import (
    Config,
    Result,
    Status,
    by_config,
    by_element,
    by_operation,
    tally,
)

_JUNIT_TAGS = {
    Status.FAIL: "failure",
    Status.UNSUPPORTED: "skipped",
    Status.CRASH: "error",
    Status.TIMEOUT: "error",
}
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def unique_name(case: str, config: Config, several_configs: bool) -> str:
    return f"{case}@{config}" if several_configs else case


def _row(result: Result, several_configs: bool) -> dict[str, object]:
    row: dict[str, object] = {
        "name": unique_name(result.case.name, result.config, several_configs),
        "status": result.status,
        "message": result.message,
        "case": result.case.name,
        "config": str(result.config),
        "operation": result.case.operation,
        "element": result.case.element,
        "seconds": round(result.seconds, 6),
    }
    return row | {"reproduce": result.reproduce} if result.reproduce else row


def document(results: Sequence[Result], not_run: int, several_configs: bool) -> dict[str, object]:
    return {
        "date": datetime.now(UTC).isoformat(),
        "summary": tally(results),
        "not_run": not_run,
        "configs": [group[0].config.facts for group in by_config(results).values()],
        "operations": {name: tally(group) for name, group in by_operation(results).items()},
        "elements": {name: tally(group) for name, group in by_element(results).items()},
        "cases": [_row(result, several_configs) for result in results],
    }


def _totals(results: Sequence[Result]) -> dict[str, str]:
    counts = tally(results)
    return {
        "tests": str(len(results)),
        "failures": str(counts[Status.FAIL]),
        "errors": str(counts[Status.CRASH] + counts[Status.TIMEOUT]),
        "skipped": str(counts[Status.UNSUPPORTED]),
        "time": f"{sum(result.seconds for result in results):.3f}",
    }


def junit(results: Sequence[Result]) -> str:
    """A test suite for each configuration."""
    root = ET.Element("testsuites", _totals(results), name="ferry conform")
    for config, group in by_config(results).items():
        suite = ET.SubElement(root, "testsuite", _totals(group), name=config)
        for result in group:
            case = ET.SubElement(
                suite,
                "testcase",
                name=result.case.name,
                classname=config,
                time=f"{result.seconds:.3f}",
            )
            if tag := _JUNIT_TAGS.get(result.status):
                headline = result.message.partition("\n")[0]
                detail = ET.SubElement(case, tag, type=result.status, message=headline)
                detail.text = "\n".join(filter(None, [result.message, result.reproduce]))
    return xml_text(root)


def xml_text(root: ET.Element) -> str:
    ET.indent(root)
    text = _NOT_IN_XML.sub("?", ET.tostring(root, "unicode"))
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{text}\n'
