"""ferry.toml, as people save it and mistype it."""

import pytest

from ferry_cli.errors import CommandError
from ferry_cli.gate import settings

_TEXT = """\
export = '''
python a.py
python b.py'''
models = "out/*"
[[config]]
like = ["hip", "cuda"]
[thresholds]
time = "7.5%"
launches = "off"
[[accept]]
benchmark = "model/a/*"
reason = "Früher Ausstieg"
at_most = { round_trips = 12, time = "+30%" }
"""
_ENTRY = '[[accept]]\nbenchmark = "a"\nreason = "r"\n'


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_it_reads_the_same_however_it_was_saved(encoding, newline):
    read = settings.parse(_TEXT.replace("\n", newline).encode(encoding), "ferry.toml")
    assert (read.export, read.models) == ("python a.py\npython b.py", ["out/*"])
    assert read.configs == [{"like": "hip,cuda"}]
    assert (read.time_threshold, read.thresholds["launches"]) == (0.075, None)
    [entry] = read.acceptances
    assert (entry.reason, entry.at_most) == ("Früher Ausstieg", {"round_trips": 12, "time": 0.3})


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ('model = ["a"]', "unknown key 'model'; did you mean models?"),
        ("models = [", "Invalid"),
        ("models = [3]", "models must be some text"),
        ('models = ["/abs"]', "from ferry.toml's own folder"),
        ('micro = "("', "not a regular expression"),
        ('micro = "copy|[[:digit:]]"', "write a range"),
        ('[config]\nlike = "hip"', "two brackets"),
        ('[[config]]\nlike = "hip"\nmodels = "a"', "[[config]] 1 has the unknown key 'models'"),
        ('[build]\ncommand = "make"', "build.programs must be"),
        ("[thresholds]\ntime = 0.1", 'such as "10%"'),
        ('[thresholds]\ntime = "off"', 'such as "10%"'),
        ('[thresholds]\ntime = "0%"', "above 0%"),
        ('[thresholds]\nlaunches = "-5%"', 'such as "10%"'),
        ('[thresholds]\nround_trips = "5%"', "cannot be set"),
        (_ENTRY, "needs a bound"),
        (_ENTRY + 'removed = "yes"', "true or false"),
        (_ENTRY + "at_most.round_trip = 1", "did you mean round_trips?"),
        (_ENTRY + "at_most.round_trips = inf", "whole number"),
        (_ENTRY + "at_most.round_trips = true", "whole number"),
        (_ENTRY.replace('"r"', '" "') + "removed = true", "reason must be some text"),
        ('export = "\xe9"', "not UTF-8"),
    ],
)
def test_a_mistake_is_named(text, complaint):
    with pytest.raises(CommandError, match=r"^ferry\.toml: error: ") as error:
        settings.parse(text.encode("latin-1"), "ferry.toml")
    assert complaint in str(error.value)


@pytest.mark.parametrize(
    ("line", "shown"),
    [('export =\xa0"a"', 'export =<NO-BREAK SPACE>"a"'), ("export = “a", "<LEFT DOUBLE QUOTATION")],
)
def test_a_character_from_a_web_page_is_spelt_out(line, shown):
    with pytest.raises(CommandError, match=f"line 2, .*{shown}"):
        settings.parse(f"#\n{line}\n".encode(), "ferry.toml")
