"""A short must-pass list, a driver that goes wrong on request, and a bundle of the two."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from ferry_cli.qualify import mustpass

ROOT = Path(__file__).parents[3]

_LIST = """\
version = 1

[[run]]
levels = ["quick", "soak"]
cases = '^(contract|op|model)/'
modes = ["device-local/auto/graph"]

[[run]]
levels = ["quick", "soak"]
cases = '^micro/'

[[run]]
levels = ["soak"]
repeated = true
cases = '^model/'
modes = ["device-local/auto/graph"]

[optional]
imports = '^contract/import/'

[budgets]
cg = { auto = [1, 1], none_with = ["control_flow"] }

[suite]
cases = [
  "contract/dispatch/2_workgroups/graph",
  "contract/fill/2_byte_pattern_at_every_alignment/graph",
  "contract/import/is_shared_with_kernels/graph",
  "contract/update/into/host_local",
  "model/cg",
  "micro/round_trip/graph",
]
"""

# `ferry`, with the lists of another folder, and with no more packages than the kit has.
_FERRY = """\
import importlib.abc, pathlib, sys

class Bare(importlib.abc.MetaPathFinder):
    def find_spec(self, name, path, target=None):
        kit = ("ferry", "ferry_cli", "jinja2", "markupsafe")
        if not path and name not in {*sys.stdlib_module_names, *kit}:
            if not name.startswith("_sysconfigdata"):
                raise ModuleNotFoundError(name)

sys.meta_path.insert(0, Bare())
from ferry_cli import main
from ferry_cli.qualify import mustpass
mustpass.LISTS = pathlib.Path(sys.argv.pop(1))
sys.exit(main.main())
"""

# The example driver, with a fault for each file of that name in the current folder.
_FICKLE = """\
#define _GNU_SOURCE
#include <fcntl.h>
#include <ferry/driver.h>
#pragma push_macro("FERRY_DRIVER_PLUGIN")
#undef FERRY_DRIVER_PLUGIN
#define FERRY_DRIVER_PLUGIN static const ferry_driver_t *sound(void)
#include "toy.c"
#pragma pop_macro("FERRY_DRIVER_PLUGIN")

static bool exists(const char *name) { return access(name, F_OK) == 0; }

static ferry_status_t fickle_open(uint32_t ordinal, ferry_device_facts_t *facts, void **out) {
  if (exists("lost")) return ferry_fail(FERRY_DEVICE_FAILED, "it fell off the bus");
  ferry_status_t status = open_device(ordinal, facts, out);
  if (exists("upgraded")) facts->info.driver = "toy 2.0";
  return status;
}

static ferry_status_t fickle_import(void *device, void *data, ferry_allocation_t *allocation) {
  if (rename("lose", "lost") == 0) abort();
  if (rename("hang", "hanging") == 0) {
    while (exists("hanging")) usleep(10000);
  }
  return import(device, data, allocation);
}

// Every other process that fetches a vector gets one last bit wrong.
static ferry_status_t fickle_download(void *stream, const ferry_range_t *from, void *to) {
  static int turn = -1;
  ferry_status_t status = download(stream, from, to);
  if (status || from->length < 1024 || !exists("vary")) return status;
  if (turn < 0 && !(turn = unlink("turn") == 0)) close(creat("turn", 0600));
  status = synchronize(stream);
  *(char *)to ^= turn;
  return status;
}

FERRY_DRIVER_PLUGIN {
  static ferry_driver_t fickle;
  fickle = *sound();
  fickle.open = fickle_open, fickle.import = fickle_import, fickle.download = fickle_download;
  return &fickle;
}
"""


class Short:
    """Runs `ferry` with the short list."""

    def __init__(self, folder):
        self.lists = folder
        (folder / "1.toml").write_text(_LIST)
        (folder / "fickle.c").write_text(_FICKLE)
        includes = [f"-I{ROOT / path}" for path in ("runtime/include", "examples/driver")]
        build = ["cc", "-shared", "-fPIC", "-pthread", *includes, "fickle.c", "-o", "fickle.so"]
        subprocess.run(build, cwd=folder, check=True)
        self.toy = ["qualify", "--device=toy", f"--driver-plugin={folder / 'fickle.so'}", "-j1"]

    def command(self, *words):
        return [sys.executable, "-c", _FERRY, self.lists, *words]

    def __call__(self, *words, status=0, cwd=None, **settings):
        done = subprocess.run(
            self.command(*words),
            cwd=cwd,
            env=os.environ | settings,
            capture_output=True,
            text=True,
            timeout=900,
            check=False,
        )
        assert done.returncode == status, done.stdout + done.stderr
        assert "Traceback" not in done.stderr
        return done


@pytest.fixture(scope="session")
def short(tmp_path_factory):
    return Short(tmp_path_factory.mktemp("lists"))


@pytest.fixture(scope="session")
def unbroken(short, tmp_path_factory):
    """The folder of a run with no fault. Its caches were ones that it must not use."""
    folder = tmp_path_factory.mktemp("unbroken")
    words = [*short.toy, "-o", "bundle", "--summary=kept/toy"]
    short(*words, cwd=folder, FERRY_CACHE_DIR=str(folder / "cache"))
    return folder


@pytest.fixture
def stored(monkeypatch):
    """A copy of a bundle in the first format, whose own short list stands for a released one."""
    original = ROOT / "ci" / "bundles" / "format_1"
    monkeypatch.setattr(mustpass, "released", lambda: {1: original / "must-pass.toml"})
    return Path(shutil.copytree(original, "stored"))


@pytest.fixture
def read(report):
    """Holds each of a bundle's JSON files to its schema, and gives the whole document."""

    def run(folder):
        for line in Path(folder, "journal.jsonl").read_text().splitlines():
            Path("line.json").write_text(line)
            report("journal", "line.json")
        brief = report("qualification", Path(folder, "summary.json"))
        whole = report("qualification", Path(folder, "qualification.json"))
        assert len(brief["cases"]) + brief["cases_left_out"] == len(whole["cases"])
        return whole

    return run
