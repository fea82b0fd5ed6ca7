"""Times Ferry and XLA:CPU alternately on models, a trivial call, and a product with BLAS too."""

import argparse
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

import ferry
from bench.peers import report
from bench.peers.contests import WrongOutputError, time_model, time_product, time_trivial_call
from bench.peers.models import choose_models
from bench.peers.timing import Schedule
from ferry.model import Model
from ferry_cli.errors import CommandError
from ferry_cli.files import require_writable, write_json

CALL = "call"
PRODUCT = "product"
PRODUCT_SIZE = 1024


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m bench.peers", description=__doc__)
    parser.add_argument(
        "names",
        nargs="*",
        metavar="MODEL",
        help=f"a built-in model, a model folder, `{CALL}` or `{PRODUCT}` "
        "(default: those two, and every built-in model that needs no download)",
    )
    parser.add_argument("--rounds", type=int, default=Schedule.rounds, help="turns for each side")
    parser.add_argument("--json", type=Path, metavar="FILE", help="write the results")
    options = parser.parse_args(argv)
    if options.rounds < 1:
        parser.error("--rounds must be at least 1")
    try:
        names = [name for name in options.names if name not in (CALL, PRODUCT)]
        models = choose_models(names) if names or not options.names else {}
        if options.json:
            require_writable(options.json)
    except (CommandError, OSError, ValueError) as error:
        parser.error(str(error))

    try:
        results = _measure(models, options.names or (CALL, PRODUCT), Schedule(options.rounds))
    except (ferry.Error, WrongOutputError) as error:
        # A mean over the models that happened to work would flatter, so nothing is reported.
        print(f"error: {error}", file=sys.stderr)
        return 1
    if options.json:
        write_json(options.json, results)
    return 0


def _measure(models: Mapping[str, Model], names: Sequence[str], schedule: Schedule) -> report.Json:
    """Prints each result as it comes, and returns them all."""
    device = ferry.Device()
    context = report.describe_context(device, schedule)
    print(report.heading_text(context), flush=True)
    contests = []
    for name, model in models.items():
        contests.append(time_model(name, model, device, schedule))
        print(report.model_text(report.describe_contest(contests[-1])), flush=True)
    means = report.describe_means(contests)
    print(f"\n{report.means_text(means)}", flush=True)

    call = None
    if CALL in names:
        call = report.describe_contest(time_trivial_call(device, schedule))
        print(f"\n{report.call_text(call)}", flush=True)

    product = None
    if PRODUCT in names:
        contest = time_product(PRODUCT_SIZE, device, schedule)
        product = report.describe_product(contest, PRODUCT_SIZE)
        print(f"\n{report.product_text(product, context['blas'])}")
    return {
        "context": context,
        "models": [report.describe_contest(contest) for contest in contests],
        "geometric_mean": means,
        "call": call,
        "product": product,
    }
