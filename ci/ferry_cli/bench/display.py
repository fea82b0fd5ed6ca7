"""What a person sees of a benchmark run: its progress, and a table for each configuration of
the models and each family of microbenchmarks."""

import shutil
import statistics
from collections.abc import Iterable, Sequence

from rich import box
from rich.table import Table
from rich.text import Text

from ferry_cli.bench.families import Figure, family
from ferry_cli.bench.measurements import Measurement
from ferry_cli.terminal import Console
from ferry_cli.wording import COUNTS_ONLY, counted, three_digits

_CAPTION = "Wall time and round trips of one warm call. The counts are Ferry's."


def _figure_text(measurement: Measurement, figure: Figure) -> str:
    """The median of the repetitions, or nothing if this benchmark lacks the figure."""
    try:
        value = statistics.median(map(figure.of, measurement.rows))
    except KeyError:
        return ""
    return three_digits(value) if value > 0 else "(noise)"


def _figures(measurement: Measurement) -> list[str]:
    if measurement.family:
        return [_figure_text(measurement, f) for f in family(measurement.family).figures]
    if measurement.counts_only:
        return [f"{measurement.rows[0]['launches']:,}", f"{measurement.round_trips:,}"]
    return [three_digits(measurement.milliseconds), f"{measurement.round_trips:,}"]


def outcome_text(measurement: Measurement) -> str:
    if measurement.error is not None:
        return "FAILED"
    if measurement.skipped:
        return f"skipped: {measurement.skipped}"
    if measurement.family:
        pairs = zip(_figures(measurement), family(measurement.family).figures, strict=True)
        parts = [f"{text} {figure.unit}" for text, figure in pairs if text]
    else:
        time = "" if measurement.counts_only else f"{_figures(measurement)[0]} ms"
        parts = [time, counted(measurement.round_trips, "round trip")]
    return ", ".join(filter(None, [*parts, measurement.label]))


def _cells(measurement: Measurement | None, count: int = 2) -> list[Text]:
    rest = [Text("-")] * (count - 1)
    if measurement is None:
        return [Text("-"), *rest]
    if measurement.error is not None:
        return [Text("FAILED", style="bold red"), *rest]
    if measurement.skipped:
        return [Text("unsupported"), *rest]
    return [Text(figure or "-") for figure in _figures(measurement)]


def _empty_table(title: str, measurements: Iterable[Measurement], columns: Sequence[str]) -> Table:
    device = next((m.device for m in measurements if m.device), None)
    heading = Text("\n".join(filter(None, [title, device])))
    table = Table(
        title=heading,
        title_justify="left",
        box=box.SIMPLE_HEAD,
        min_width=min(60, shutil.get_terminal_size().columns),
        collapse_padding=True,
        pad_edge=False,
    )
    for index, column in enumerate(columns):
        table.add_column(column, justify="right" if index else "left")
    return table


def _model_table(config: str, models: dict[str, dict[str, Measurement]]) -> Table:
    modes = list(dict.fromkeys(mode for row in models.values() for mode in row))
    measurements = [m for row in models.values() for m in row.values()]
    units = ("launches" if measurements[0].counts_only else "ms", "trips")
    columns = ["model", *(f"{mode}\n{unit}" for mode in modes for unit in units)]
    table = _empty_table(config, measurements, columns)
    for model, row in models.items():
        label = " (unchecked)" if any(m.unchecked for m in row.values()) else ""
        table.add_row(Text(model + label), *(c for mode in modes for c in _cells(row.get(mode))))
    return table


def _micro_table(name: str, device: str, cases: dict[str, Measurement]) -> Table:
    kind = family(name)
    columns = [kind.case, *(figure.unit for figure in kind.figures)]
    table = _empty_table(f"{device}, {kind.title}", cases.values(), columns)
    marks: dict[str, str] = {}
    for case, measurement in cases.items():
        note = measurement.note
        mark = marks.setdefault(note, "*" * (len(marks) + 1)) if note else ""
        table.add_row(Text(f"{case} {mark}".strip()), *_cells(measurement, len(kind.figures)))
    table.caption = Text("\n".join(f"{mark} {note}" for note, mark in marks.items())) or None
    table.caption_justify = "left"
    return table


def print_tables(measurements: Sequence[Measurement]) -> None:
    """Models go down, and detensoring modes across."""
    configs: dict[str, dict[str, dict[str, Measurement]]] = {}
    families: dict[tuple[str, str], dict[str, Measurement]] = {}
    for measurement in measurements:
        _, subject, device, *modes = measurement.name.split("/")
        if measurement.family:
            families.setdefault((subject, device), {})[", ".join(modes)] = measurement
        else:
            memory, detensor, exec_mode = modes
            config = f"{device}, {memory}, {exec_mode}"
            configs.setdefault(config, {}).setdefault(subject, {})[detensor] = measurement
    console = Console()
    console.print()
    for (name, device), cases in families.items():
        console.print_table(_micro_table(name, device, cases))
    for config, models in configs.items():
        console.print_table(_model_table(config, models))
    if configs:
        console.print(COUNTS_ONLY if measurements[0].counts_only else _CAPTION)
