"""The manual's links lead somewhere, its commands parse, and it and --help leave nothing out."""

import re

import pytest

from ci.manual import operations
from ci.manual.pages import PAGES, ROOT, anchors, ferry_commands, prose
from ferry_cli.main import COMMANDS, parse, parser_for

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def test_the_list_of_operations_is_current():
    text = operations.current_text()
    assert "| `dot_general` | " in text
    assert operations.PAGE.read_text() == text, "run python -m ci.manual.operations"


@each_page
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(page)):
        path = page.parent / target if target else page
        assert path.exists()
        assert not anchor or anchor in anchors(path)


def test_the_readme_lists_every_page():
    listed = set(re.findall(r"\((docs/[\w-]+\.md)\)", prose(PAGES[0]).partition("## Manual")[2]))
    assert listed == {str(page.relative_to(ROOT)) for page in PAGES[1:]}


def test_every_command_is_shown_and_parses():
    commands = [words for page in PAGES for words in ferry_commands(page) if words[0][0] != "-"]
    assert {words[0] for words in commands} == set(COMMANDS)
    for command, *words in commands:
        parse(command, words)


@pytest.mark.parametrize("command", COMMANDS)
def test_help_is_complete(command):
    parser = parser_for(command)
    assert parser.description
    assert [action.dest for action in parser._actions if not action.help] == []


@pytest.mark.parametrize("command", COMMANDS)
def test_the_manual_has_every_option(command):
    manual = "".join(page.read_text() for page in PAGES)
    flags = {flag for flag in parser_for(command)._option_string_actions if flag.startswith("--")}
    assert flags - set(re.findall(r"--[a-z-]+", manual)) == set()
