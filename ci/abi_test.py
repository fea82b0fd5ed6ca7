"""The binary interface, which programs that were built against a release rely on.

runtime/include/abi.txt records it. After a release its lines are only added to, except that a
struct which may grow changes its size and its reserved room, and a count of constants rises.
`python ci/abi_test.py` writes it again.
"""

import re
import subprocess
import tempfile
from pathlib import Path

INCLUDE = Path(__file__).parents[1] / "runtime" / "include"
RECORD = INCLUDE / "abi.txt"
NUMERIC_MACRO = r"^#define (FERRY_\w+) \d+$"
STRUCT = r"^typedef struct \w+ \{(.*?)^\} (\w+);"
ENUMERATOR = r"^  (FERRY_\w+)(?: = \d+)?,"


def without_parameter_names(declaration):
    line = " ".join(declaration.split()).replace("( ", "(")
    return re.sub(r"(?: |(?<=\*))\w+(?=,|\)(?!\())", "", line)


def fields(body):
    """Each field's path and declaration. A member of a named inner struct is `outer.member`."""
    found, scopes = [], []
    for piece in map(str.strip, re.findall(r"[^;{]*[;{]", body)):
        if piece.endswith("{"):
            scopes.append(len(found))
        elif piece.startswith("}"):
            start, outer = scopes.pop(), piece.strip("}; ")
            if outer:
                found[start:] = [(f"{outer}.{path}", text) for path, text in found[start:]]
        elif pointer := re.search(r"\(\*(\w+)\)", piece):
            found.append((pointer[1], without_parameter_names(piece)))
        else:
            found += [(name, piece) for name in re.findall(r"(\w+)(?:\[\w+\])?[,;]", piece)]
    return found


def interface(include):
    """A line for each constant, struct, field and function, with what the C compiler says of it."""
    headers = sorted(include.glob("ferry/*.h"))
    text = re.sub(r" *//.*", "", "".join(path.read_text() for path in headers))
    figures = [
        (f"{name} =", name)
        for pattern in (NUMERIC_MACRO, ENUMERATOR)
        for name in re.findall(pattern, text, re.MULTILINE)
    ]
    for body, name in re.findall(STRUCT, text, re.MULTILINE | re.DOTALL):
        figures.append((f"{name} has size", f"sizeof({name})"))
        figures += [
            (f"{name}.{path}: {declaration[:-1]} at", f"offsetof({name}, {path})")
            for path, declaration in fields(body)
        ]
    source = "".join(f'#include "{path}"\n' for path in headers) + "#include <stdio.h>\n"
    prints = "".join(f'printf("{label} %ld\\n", (long){value});\n' for label, value in figures)
    with tempfile.TemporaryDirectory() as folder:
        probe = Path(folder) / "probe"
        command = ["cc", f"-I{include}", "-x", "c", "-", "-o", probe]
        subprocess.run(command, input=f"{source}int main(void) {{{prints}}}", text=True, check=True)
        lines = subprocess.check_output([probe], text=True).splitlines()
    functions = re.findall(r"^(?:FERRY_API|typedef(?= \w+ \())\s([^;]*);", text, re.MULTILINE)
    functions = [function.partition("__attribute__")[0] for function in functions]
    return lines + sorted(map(without_parameter_names, functions))


def test_the_interface_is_the_recorded_one():
    assert interface(INCLUDE) == RECORD.read_text().splitlines()


def test_every_enumerator_states_its_value():
    for path in INCLUDE.glob("ferry/*.h"):
        assert not re.findall(r"^  FERRY_\w+,", path.read_text(), re.MULTILINE), path.name


if __name__ == "__main__":
    RECORD.write_text("".join(f"{line}\n" for line in interface(INCLUDE)))
