"""The options and the Python names that scripts written against a release rely on.

ci/interface.txt records them. After a release its lines are only added to, except that a function
may gain optional parameters at its end. `python -m ci.interface_test` writes it again.
"""

import inspect
import re
from pathlib import Path

import ferry
from ci.manual.pages import ROOT
from ci.manual.running import FERRY, run
from ferry_cli.main import COMMANDS, parser_for

RECORD = Path(__file__).with_name("interface.txt")
MANUAL = "".join((ROOT / "docs" / page).read_text() for page in ("python.md", "models.md"))


def options():
    for command in COMMANDS:
        for flag in parser_for(command)._option_string_actions:
            yield f"ferry {command} {flag}"
    for program in ("ferry-run", "ferry-bench", "ferry-conform"):
        usage = run(FERRY.with_name(program), "--help")
        for flag in re.findall(r"^  (--[\w-]+)", usage, re.MULTILINE):
            yield f"{program} {flag}"


def with_parameters(name, function):
    signature = inspect.signature(function)
    bare = [each.replace(annotation=each.empty) for each in signature.parameters.values()]
    return f"{name}{inspect.Signature(bare)}"


def is_documented(name):
    return not name.startswith("_") and re.search(rf"[.`]{name}\b", MANUAL)


def names_of(module, names):
    for name in names:
        value, path = getattr(module, name), f"{module.__name__}.{name}"
        if not inspect.isclass(value):
            yield with_parameters(path, value)
            continue
        users_make_it = value is ferry.Device or module is ferry.sources
        yield with_parameters(path, value) if users_make_it else path
        if issubclass(value, Exception):
            yield from (f"{path} is a {base.__name__}" for base in value.__bases__)
            continue
        members = {*dir(value), *inspect.get_annotations(value)}
        members.update(re.findall(r"\bself\.(\w+)", inspect.getsource(value)))
        for member in filter(is_documented, members):
            method = getattr(value, member, None)
            whole = f"{path}.{member}"
            yield with_parameters(whole, method) if inspect.isfunction(method) else whole


def interface():
    lines = [*options(), *names_of(ferry, ferry.__all__)]
    for module in (ferry.jax, ferry.model, ferry.sources):
        public = getattr(module, "__all__", None) or [
            name
            for name, value in vars(module).items()
            if inspect.isfunction(value) and f"{module.__name__}.{name}" in MANUAL
        ]
        lines += names_of(module, filter(is_documented, public))
    return sorted(lines)


def test_the_interface_is_the_recorded_one():
    assert interface() == RECORD.read_text().splitlines()


if __name__ == "__main__":
    RECORD.write_text("".join(f"{line}\n" for line in interface()))
