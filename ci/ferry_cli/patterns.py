"""Regular expressions that choose benchmarks and cases by name."""

import re

# What `grep -E`, and so the C programs, give a meaning, but Python would take letter for letter.
_POSIX_ONLY = {r"\[:[a-z]+:\]": "a range, such as [0-9]", r"\\[<>]": r"\b"}


def parse(text: str) -> re.Pattern[str]:
    """Raises ValueError, which says what is wrong, and not where the text came from."""
    for form, instead in _POSIX_ONLY.items():
        if found := re.search(form, text):
            raise ValueError(f"'{text}' cannot have {found[0]} here; write {instead}")
    try:
        return re.compile(text)
    except re.error as error:
        raise ValueError(f"'{text}' is not a regular expression: {error}") from None
