"""The templates of the reports and the reproducers."""

import functools
from pathlib import Path

import jinja2

from ferry_cli.wording import code, three_digits

TEMPLATES = Path(__file__).with_name("templates")
STYLE = Path(__file__).parents[1] / "dashboard" / "static" / "ferry.css"


def _cell(text: object) -> str:
    """A bar would end a table's cell even inside code."""
    return code(str(text)).replace("|", "\\|")


@functools.cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader([TEMPLATES, STYLE.parent]),
        autoescape=jinja2.select_autoescape(["html.jinja"]),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters |= {
        "figure": three_digits,
        "code": code,
        "cell": _cell,
        "thousands": "{:,}".format,
    }
    return environment


def render(template: str, **values: object) -> str:
    return _environment().get_template(f"{template}.jinja").render(values)
