"""The options with which `conform` and `qualify` run on Slurm."""

import shlex
from argparse import ArgumentParser, ArgumentTypeError, Namespace, _ArgumentGroup
from collections.abc import Sequence

from ferry_cli import options
from ferry_cli.errors import CommandError
from ferry_cli.shards import Shard

_MOST_SHARDS = 1000  # Slurm's default limit on an array's index


def _shards(text: str) -> int:
    return options.count(text, _MOST_SHARDS)


def _words(text: str) -> list[str]:
    try:
        return shlex.split(text)
    except ValueError as error:
        raise ArgumentTypeError(f"cannot split '{text}' into words: {error}") from None


def add(parser: ArgumentParser) -> _ArgumentGroup:
    group = parser.add_argument_group("on a fleet, with a folder -o that every node can write")
    group.add_argument("--slurm", action="store_true", help="submit a job array, wait, and merge")
    group.add_argument("--shards", metavar="N", type=_shards, help="deal the cases to N tasks")
    group.add_argument("--nodes", metavar="LIST", help="or run them all on each of gpu[1-4],big7")
    group.add_argument(
        "--sbatch",
        metavar="OPTIONS",
        type=_words,
        action="extend",
        default=[],
        help="for sbatch, as in --sbatch='-p gpu --gres=gpu:1'",
    )
    return group


def wanted(arguments: Namespace) -> bool:
    """Whether this is a fleet's run. Refuses what would otherwise be ignored."""
    if not arguments.slurm:
        if arguments.shards or arguments.nodes is not None or arguments.sbatch:
            raise CommandError("--shards, --nodes and --sbatch are for a fleet; add --slurm")
        return False
    if (arguments.shards is None) == (arguments.nodes is None):
        raise CommandError("--slurm takes either --shards N or --nodes LIST")
    if arguments.shard != Shard():
        raise CommandError("--slurm deals the shards itself; give --shards N, and no --shard")
    if getattr(arguments, "summary", None):
        raise CommandError("--summary is for one machine; each of a fleet's bundles has its own")
    if not arguments.output:
        raise CommandError("--slurm needs a folder that every node can write; add -o DIR")
    return True


def for_each_task(words: Sequence[str]) -> list[str]:
    """The command line without what concerns only the whole."""
    parser = ArgumentParser(add_help=False, allow_abbrev=False)
    add(parser)
    parser.add_argument("-o", "--output", "--json", "--junit")
    return parser.parse_known_args(words)[1]
