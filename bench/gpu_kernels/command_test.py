"""The built-in models' kernels have no fault, and the report can tell when a kernel has one."""

import pytest

from bench.gpu_kernels.command import examine, main
from bench.gpu_kernels.plans import Dispatch
from bench.gpu_kernels.ptxas import report_on
from bench.gpu_kernels.sectors import build_watched, first_warp
from bench.peers.models import built_in_folders
from ferry.model import read_model
from ferry_cli.errors import CommandError, Exit

QUICK = ("cg", "lstm", "moe")

# Their tensors have too few elements to give each thread several.
TINY = ("chain", "counted_loop", "ode")

SCATTERED = {"resnet18.a1_in1k": "tiles read OIHW filters in the order of NHWC images"}


@pytest.fixture
def nvrtc():
    try:
        report_on('extern "C" __global__ void k() {}', "sm_90")
    except CommandError as error:
        if error.status != Exit.DEVICE:
            raise
        pytest.skip(str(error))


@pytest.mark.usefixtures("nvrtc")
@pytest.mark.parametrize(
    "name",
    [pytest.param(n, marks=[] if n in QUICK else pytest.mark.full) for n in built_in_folders()],
)
def test_a_model_has_few_kernels_with_wide_loads_and_no_local_memory(name, request):
    facts = examine(read_model(built_in_folders()[name]).program)
    assert set(facts.faults()) <= {"has loads that are not coalesced"}
    assert not any(kind == "generic" for kind, _ in facts.report.loads)
    assert name in TINY or facts.wide_share > 0.6
    if name in SCATTERED:
        request.applymarker(pytest.mark.xfail(reason=SCATTERED[name], strict=True))
    assert facts.faults() == []


@pytest.mark.usefixtures("nvrtc")
def test_a_fault_is_named_and_fails_the_command(monkeypatch, capsys):
    monkeypatch.setattr("bench.gpu_kernels.command.LEAST_COALESCING", 1.1)
    assert main(["counted_loop"]) == Exit.CHECK_FAILED
    printed = capsys.readouterr()
    assert "| `counted_loop` |" in printed.out
    assert printed.err == "error: counted_loop has loads that are not coalesced\n"


@pytest.mark.usefixtures("nvrtc")
def test_an_array_in_local_memory_is_seen():
    source = """extern "C" __global__ void k(float *x, int n) {
      float own[64];
      for (int i = 0; i < n; i++) own[i] = x[i];
      x[0] = own[n / 2];
    }"""
    assert report_on(source, "sm_90").frame_bytes == 256


def test_sectors_are_counted_for_each_pattern_of_loads(tmp_path):
    patterns = {  # a type and an index; sectors touched, the fewest possible, and wide bytes
        "dense": ("float", "threadIdx.x", (4, 4, 0)),
        "shifted": ("float", "threadIdx.x + 1", (5, 4, 0)),
        "strided": ("float", "threadIdx.x * 8", (32, 4, 0)),
        "uniform": ("float", "0", (1, 1, 0)),
        "wide": ("float4", "threadIdx.x", (16, 16, 512)),
    }
    source = tmp_path / "k.cu"
    source.write_text(
        "".join(
            f'extern "C" void {name}({kind} **table, size_t) {{ {kind} x = table[0][{index}]; }}\n'
            for name, (kind, index, _) in patterns.items()
        )
    )
    library = build_watched(source)
    for name, (_, _, expected) in patterns.items():
        traffic = first_warp(library, Dispatch(name, 1, (range(1024),)))
        assert (traffic.sectors, traffic.fewest_sectors, traffic.wide_bytes) == expected, name
