"""What a person sees of `ferry explain`."""

import textwrap
from collections.abc import Callable, Mapping, Sequence

from rich import box
from rich.table import Table
from rich.text import Text

from ferry_cli.explain.findings import Control, Run, any_report, subject
from ferry_cli.fields import Json
from ferry_cli.terminal import Console
from ferry_cli.wording import COUNTS_ONLY, counted, three_digits

_WIDEST = 100
_INDENT = " " * 4

_COUNTERS = {
    "round trips": "round_trips",
    "launches": "launches",
    "dispatches": "dispatches",
    "copies to the device": "h2d_transfers",
    "copies to the host": "d2h_transfers",
}

_TIMES = {
    "median time, ms": "warm_call",
    "  lower quartile": "warm_call_low",
    "  upper quartile": "warm_call_high",
}

_NO_CONTROL_FLOW = (
    "A loop in the caller is not in this file, so Ferry cannot see it. If you call this program "
    "in a loop and read a result at each step, every step waits for the device. Move that loop "
    "inside, with jax.lax.while_loop or jax.lax.scan, and export it again."
)

_DEVICE_DISPATCHES = (
    "Where the device runs control flow itself, dispatches count each loop body and each arm of a "
    "branch once, however often it ran."
)
_LOCATIONS_HINT = (
    "To see your own source lines, export with locations: ferry.jax.export keeps them, as does "
    "jax.jit(f).lower(...).as_text(debug_info=True)."
)


class _Page:
    def __init__(self) -> None:
        self.console = Console()
        self.width = min(self.console.width, _WIDEST)

    def line(self, text: str = "", style: str = "") -> None:
        """Never wrapped. Names and source lines come from files, which may hold anything."""
        printable = "".join(c if c.isprintable() else " " for c in text)
        self.console.print(Text(printable, style), soft_wrap=True)

    def prose(self, text: str, style: str = "", indent: str = "") -> None:
        width = max(self.width - len(indent), 20)
        for line in textwrap.wrap(text, width, break_long_words=False, break_on_hyphens=False):
            self.line(indent + line, style)


def _headline(model: str, controls: Sequence[Control]) -> str:
    loops = sum(control.kind == "loop" for control in controls)
    counts = ((loops, "loop"), (len(controls) - loops, "branch"))
    parts = " and ".join(counted(count, noun) for count, noun in counts if count)
    return f"{model} has {parts}{', worst first' if len(controls) > 1 else ''}:"


def _print_control(page: _Page, number: int, control: Control, mode: str) -> None:
    page.line()
    page.line(f"{f'{number}.':<4}{control.kind} at {control.location}", "bold")
    if control.source:
        page.line(f"{_INDENT}| {control.source}", "cyan")
    if control.kind == "loop":
        ran = counted(control.iterations, "iteration")
    else:
        ran = f"reached {counted(control.iterations, 'time')}"
    steering = "steered by device data" if control.data_dependent else "not steered by device data"
    page.line(f"{_INDENT}{ran}, {steering}")
    trips = f"{counted(control.round_trips, 'round trip')} under {mode}"
    if control.host_round_trips is not None:
        hosted = counted(control.host_round_trips, "round trip")
        trips = f"{hosted} when the host drives it, {control.round_trips:,} under {mode}"
    page.line(_INDENT + trips, "yellow" if control.round_trips else "green")
    page.prose(control.explanation, indent=_INDENT)


def _print_controls(page: _Page, auto: Json, controls: Sequence[Control]) -> None:
    if not controls:
        page.line(f"{auto['model']} has no loops or branches.", "bold")
        page.line()
        page.prose(_NO_CONTROL_FLOW)
        return
    page.line(_headline(auto["model"], controls), "bold")
    for number, control in enumerate(controls, 1):
        _print_control(page, number, control, auto["config"]["detensor"])
    if any(control.in_program_text for control in controls):
        page.line()
        page.prose(_LOCATIONS_HINT)


def _print_sites(page: _Page, auto: Json) -> None:
    if not auto["sites"]:
        return
    page.line()
    trips = counted(auto["counters"]["round_trips"], "round trip")
    page.line(f"{trips} left under {auto['config']['detensor']}:", "bold")
    width = len(f"{auto['sites'][0]['round_trips']:,}")
    for site in auto["sites"]:
        page.line(f"{_INDENT}{site['round_trips']:{width},}  {site['location']}: {site['cause']}")


def _modes_table(runs: Mapping[str, Run]) -> Table:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False)
    table.add_column("--detensor")
    for mode in runs:
        table.add_column(mode, justify="right", min_width=7)

    def add_row(title: str, cell: Callable[[Run], str | None]) -> None:
        table.add_row(title, *(cell(run) or "-" for run in runs.values()))

    def counter(key: str) -> Callable[[Run], str | None]:
        return lambda run: f"{run.report['counters'][key]:,}" if run.report else None

    def time(key: str) -> Callable[[Run], str | None]:
        return lambda run: three_digits(run.times[key]) if run.times else None

    for title, key in _COUNTERS.items():
        add_row(title, counter(key))
    if any(run.times for run in runs.values()):
        for title, key in _TIMES.items():
            add_row(title, time(key))
    add_row("outputs", lambda run: {"failed": "WRONG", "error": "FAILED"}.get(run.check, run.check))
    return table


def faster_mode(runs: Mapping[str, Run]) -> str | None:
    """The mode, if any, whose slower calls still beat auto's faster ones by a tenth."""
    highs = {mode: run.times["warm_call_high"] for mode, run in runs.items() if run.times}
    auto = subject(runs).times
    best = min(highs, key=highs.__getitem__, default=None)
    return best if auto and best and 1.1 * highs[best] < auto["warm_call_low"] else None


def _print_modes(page: _Page, runs: Mapping[str, Run], controls: Sequence[Control]) -> None:
    config = any_report(runs)["config"]
    like = config.get("like")
    where = f"like {like} (counts only)" if like else f"on {config['device']}"
    page.line()
    page.line(f"One warm call {where}, {config['memory']}, {config['exec']}:", "bold")
    page.line()
    page.console.print_table(_modes_table(runs))
    page.line()
    if any(control.strategy == "device" for control in controls):
        page.prose(_DEVICE_DISPATCHES)
    if without := config.get("without"):
        page.prose(f"auto ran without: {', '.join(without)}.")
    if "saved_for" in config:
        page.prose("A .ferry file has one mode. To compare all four, explain the program's text.")
    if like:
        page.prose(COUNTS_ONLY)
    else:
        device = ": ".join(filter(None, [config["device_description"], config.get("caveat")]))
        page.prose(f"The device is {device}.")
    if faster := faster_mode(runs):
        page.prose(f"--detensor {faster} was faster than auto here; ferry bench can confirm it.")
    page.prose("The counts are Ferry's, not XLA's or PyTorch's.")


def print_explanation(runs: Mapping[str, Run], controls: Sequence[Control]) -> None:
    page = _Page()
    if auto := subject(runs).report:
        _print_controls(page, auto, controls)
        _print_sites(page, auto)
    else:
        page.prose("The run under auto failed, so its loops and branches cannot be listed.", "red")
    _print_modes(page, runs, controls)
