"""Printing with rich, whose defaults would crop a number and take a closed pipe for a failure."""

import sys
from typing import NoReturn

import rich.console
from rich.table import Table


class Console(rich.console.Console):
    def __init__(self) -> None:
        super().__init__(highlight=False)

    def on_broken_pipe(self) -> NoReturn:
        raise BrokenPipeError

    def print_table(self, table: Table) -> None:
        """As wide as its cells need, in any terminal: a number cut short reads as another."""
        unbounded = self.options.update_width(sys.maxsize)
        table.width = self.measure(table, options=unbounded).maximum
        self.print(table, crop=False)
