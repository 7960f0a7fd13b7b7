"""`forethought evaluate`: how well each method agrees with people's labels."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from scoring.encoder import EncoderMissing
from scoring.evaluation.curves import learning_curve
from scoring.evaluation.figures import comparison
from scoring.evaluation.layout import as_text
from scoring.evaluation.runs import run
from scoring.evaluation.study import StudyError, cross_validation, held_out_groups, second_table
from scoring.files import load_problem
from scoring.methods import METHODS
from scoring.methods.common.published import MethodError
from scoring.problem import Problem
from scoring.scorer import Scorer
from scoring.tables import Row, read_table

TABLE = click.Path(exists=True, dir_okay=False, path_type=Path)
METHOD_FAULTS = (MethodError, EncoderMissing, OSError)


class Evaluate(click.Command):
    """Click gives an option one value, so `--method a b` is rewritten as `--method a --method b`."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        words: list[str] = []
        for word in args:
            if words[-2:-1] == ["--method"] and word.partition(":")[0] in METHODS:
                words.append("--method")
            words += word.split("=", 1) if word.startswith("--method=") else [word]
        return super().parse_args(ctx, words)


@click.command(cls=Evaluate)
@click.argument("problem_source", metavar="PROBLEM")
@click.argument("labelled", type=TABLE)
@click.argument("more_methods", nargs=-1, metavar="")
@click.option(
    "--method",
    "methods",
    multiple=True,
    metavar="NAME ...",
    help=f"One or more of: {', '.join(METHODS)}. Options follow a colon, as in svm:resampling=smote.",
)
@click.option("--folds", type=click.IntRange(min=2), help="Folds of cross-validation.  [default: 5]")
@click.option("--test", type=TABLE, help="Train on LABELLED, and test on this table.")
@click.option("--test-group", "groups", multiple=True, metavar="GROUP", help="Test on this group. May be repeated.")
@click.option("--seed", type=click.IntRange(min=0), default=0, show_default=True, help="For folds and intervals.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON instead of tables.")
@click.option("--report", type=click.Path(dir_okay=False, writable=True, path_type=Path), help="Write an HTML report.")
@click.option("--no-curves", is_flag=True, help="Leave learning curves, which take many more fits, out of the report.")
@click.option("--no-quotes", is_flag=True, help="Leave students' words out of the report.")
@click.option("--quiet", is_flag=True, help="Show no progress.")
def evaluate(
    problem_source: str,
    labelled: Path,
    more_methods: tuple[str, ...],
    methods: tuple[str, ...],
    folds: int | None,
    test: Path | None,
    groups: tuple[str, ...],
    seed: int,
    as_json: bool,
    report: Path | None,
    no_curves: bool,
    no_quotes: bool,
    quiet: bool,
) -> None:
    """Compare methods on answers that people have labelled.

    PROBLEM is a file or the name of a library problem. LABELLED is a CSV or XLSX table with a text column and a
    column for each concept.
    """
    if sum(map(bool, (folds, test, groups))) > 1:
        raise click.UsageError("Choose one of --folds, --test and --test-group.")
    if more_methods and not methods:
        raise click.UsageError(f"Got an extra argument, '{more_methods[0]}'. Methods follow --method.")
    if report:
        _check_destination(report, [Path(problem_source), labelled, test])
    names = list(dict.fromkeys(methods + more_methods)) or ["default"]
    if report and len(names) == 1:  # The Venn diagram needs a second method.
        names.append("default" if names == ["keyword"] else "keyword")

    def progress(step: str) -> None:
        if not quiet:
            click.echo(step, err=True)

    with _explained(problem_source, ValueError, OSError):
        problem = load_problem(problem_source)
    rows = _read(labelled, problem)
    with _explained(labelled, StudyError):
        if test:
            study = second_table(problem, rows, _read(test, problem), seed)
        elif groups:
            study = held_out_groups(problem, rows, groups, seed)
        else:
            study = cross_validation(problem, rows, folds or 5, seed)
    scorers = [_scorer(problem, name) for name in names]

    with _explained("A method failed", *METHOD_FAULTS):
        runs = [run(scorer, study, progress) for scorer in scorers]
    figures = comparison(study, runs)
    click.echo(json.dumps(figures, indent=2) if as_json else as_text(figures))
    if report:
        from scoring.evaluation.report import report as written  # Matplotlib takes a second to import.

        wanted = zip(scorers, runs, strict=True) if figures["overall_covers"] and not no_curves else ()
        with _explained("A method failed", *METHOD_FAULTS):
            curves = [learning_curve(scorer, study, whole, progress) for scorer, whole in wanted]
        with _explained(report, OSError):
            report.write_text(written(study, runs, figures, curves, quote=not no_quotes), encoding="utf-8")
        progress(f"Wrote {report}")


@contextmanager
def _explained(subject: object, *faults: type[Exception]) -> Iterator[None]:
    try:
        yield
    except faults as fault:
        raise click.ClickException(f"{subject}: {fault}") from None


def _check_destination(report: Path, inputs: list[Path | None]) -> None:
    """Before the work, which may take hours."""
    folder = report.resolve().parent
    if not (folder.is_dir() and os.access(folder, os.W_OK)):
        raise click.UsageError(f"The report cannot be written: {report.parent} is not a folder that you can write in.")
    if any(path and path.resolve() == report.resolve() for path in inputs):
        raise click.UsageError(f"The report would overwrite {report}. Choose another name.")


def _read(table: Path, problem: Problem) -> list[Row]:
    with _explained(table, ValueError, OSError):
        return list(read_table(table, [*(idea.id for idea in problem.ideas), "correct"]))


def _scorer(problem: Problem, spelled: str) -> Scorer:
    with _explained(spelled, ValueError, TypeError, EncoderMissing):
        return Scorer(problem, spelled)
