"""What a device may openly lack. The must-pass list says which cases need each."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from ferry_cli.qualify.mustpass import Case, MustPass

Device = Mapping[str, Any]


@dataclass(frozen=True)
class Capability:
    title: str
    present: Callable[[Device], bool]


def _has_host_visible(device: Device) -> bool:
    return bool(device["memory"]["host-visible"]["allocatable"])


def _reaches_kernels(device: Device) -> bool:
    """OpenCL shows a running kernel the host's writes only in shared memory that is the host's."""
    shares = device["uses_host_memory"] and _has_host_visible(device)
    return bool(device["dialect"] != "opencl" or shares)


CAPABILITIES = {
    "f64": Capability("f64", lambda device: device["f64"]),
    "host_visible": Capability("host-visible memory", _has_host_visible),
    "imports": Capability(
        "imports of host memory", lambda device: device["memory"]["host-local"]["importable"]
    ),
    "control_flow": Capability(
        "control flow on the device", lambda device: device["control_flow"] != "nowhere"
    ),
    "loop_kernels": Capability("long loops in a kernel", lambda device: device["loop_kernels"]),
    "tracing": Capability("tracing", lambda device: device.get("tracing", False)),
    "cancelling_kernels": Capability(
        "a way to stop a running kernel", lambda device: device["dialect"] != "opencl"
    ),
    "reaching_kernels": Capability(
        "a way for the host to reach a running kernel", _reaches_kernels
    ),
}


def lack(must_pass: MustPass, case: Case, device: Device) -> str:
    """The title of something that the case needs and the device does not claim, or else ""."""
    needed = (CAPABILITIES[name] for name in must_pass.needs(case))
    return next((need.title for need in needed if not need.present(device)), "")


def usable(case: Case, device: Device) -> list[str]:
    """Those that the device has in the case's modes."""
    names = [name for name, capability in CAPABILITIES.items() if capability.present(device)]
    if device["control_flow"] == "in_graphs" and case.modes and case.modes.exec != "graph":
        names.remove("control_flow")
    return names


def is_stand_in(device: Device) -> bool:
    return "stand-in" in f"{device['description']} {device.get('caveat', '')}"
