"""`forethought score`: what each answer in a table shows, and the hint that it would get."""

import sys
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future
from itertools import chain, islice
from pathlib import Path

import click
from joblib import cpu_count
from joblib.externals.loky import ProcessPoolExecutor
from threadpoolctl import threadpool_limits
from tqdm import tqdm

from scoring.encoder import EncoderMissing
from scoring.files import load_problem
from scoring.hints import first_hint
from scoring.methods import METHODS
from scoring.scorer import Scorer
from scoring.tables import Row, csv_lines, read_table

TABLE = click.Path(exists=True, dir_okay=False, path_type=Path)
BATCH = 100
BATCHES_ALONE = 5
"""Starting other processes takes longer than scoring this many batches."""

OTHER_LANGUAGE = {"en": "Please write in English.", "de": "Bitte schreiben Sie auf Deutsch."}

Cells = list[object]
_worker_scorer: Scorer


@click.command()
@click.argument("problem_source", metavar="PROBLEM")
@click.argument("answers", type=TABLE)
@click.option("--train", type=TABLE, metavar="LABELLED", help="Learn from this table's labels first.")
@click.option(
    "--method",
    default="default",
    metavar="NAME",
    help=f"One of: {', '.join(METHODS)}. Options follow a colon, as in svm:resampling=smote.",
)
@click.option("--jobs", type=click.IntRange(min=1), help="Processes to score with.  [default: one for each core]")
def score(problem_source: str, answers: Path, train: Path | None, method: str, jobs: int | None) -> None:
    """Score a table of answers, and print the verdicts and hints as CSV.

    PROBLEM is a file or the name of a library problem. ANSWERS is a CSV or XLSX table with a text column.
    """
    try:
        problem = load_problem(problem_source)
        total = sum(1 for _ in _rows(answers, []))  # A fault in any row is refused before hours of scoring.
        scorer = Scorer(problem, method)
        with threadpool_limits(1):
            if train:
                _fit(scorer, train)
            for note in scorer.notes:
                click.echo(note, err=True)
            header = ["id", *(name for key in scorer.keys_ for name in (key, f"{key}_probability")), "hint"]
            rows = chain.from_iterable(_scored(scorer, _batches(answers), jobs or cpu_count()))
            for line in csv_lines(chain([header], _with_progress(rows, total))):
                sys.stdout.buffer.write(line.encode())
    except BrokenPipeError:
        raise  # Click ends quietly when the reader, such as `head`, has had enough.
    except (ValueError, OSError, EncoderMissing) as fault:
        raise click.ClickException(str(fault)) from None


def _rows(table: Path, keys: list[str]) -> Iterator[Row]:
    try:
        yield from read_table(table, keys)
    except ValueError as fault:
        raise click.ClickException(f"{table}: {fault}") from None


def _batches(table: Path) -> Iterator[list[Row]]:
    rows = _rows(table, [])
    return iter(lambda: list(islice(rows, BATCH)), [])


def _fit(scorer: Scorer, table: Path) -> None:
    keys = [*(idea.id for idea in scorer.problem.ideas), "correct"]
    rows = list(_rows(table, keys))
    marked = [key for key in keys if any(key in row.spans for row in rows)]
    labels = {key: [row.labels[key] for row in rows] for key in keys}
    counts = {key: len(column) - column.count(None) for key, column in labels.items()}
    if not any(counts.values()):
        raise click.ClickException(f"{table}: No answer has a label, so there is nothing to learn from.")
    scorer.fit([row.text for row in rows], labels, {key: [row.spans.get(key) for row in rows] for key in marked})
    # A misspelt column is ignored by the reader, and shows only here.
    click.echo(f"Labels read from {table}: {', '.join(f'{key} {counts[key]}' for key in scorer.keys_)}.", err=True)


def _with_progress(rows: Iterator[Cells], total: int) -> Iterable[Cells]:
    if sys.stdout.isatty() or not sys.stderr.isatty():  # A bar would be torn up by rows printed on the same terminal.
        return rows
    return tqdm(rows, total=total, unit=" answers", delay=1)


def _scored(scorer: Scorer, batches: Iterator[list[Row]], jobs: int) -> Iterator[list[Cells]]:
    """In the table's order. Only a few batches are in hand at a time, so memory does not grow with the table."""
    for batch in islice(batches, BATCHES_ALONE if jobs > 1 else None):
        yield _cells(scorer, batch)
    waiting: deque[Future[list[Cells]]] = deque()
    one_thread = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}
    with ProcessPoolExecutor(jobs, initializer=_keep, initargs=(scorer,), env=one_thread) as pool:
        for batch in batches:
            waiting.append(pool.submit(_cells_in_worker, batch))
            if len(waiting) > 2 * jobs:
                yield waiting.popleft().result()
        yield from (future.result() for future in waiting)


def _keep(scorer: Scorer) -> None:
    global _worker_scorer
    _worker_scorer = scorer


def _cells_in_worker(batch: list[Row]) -> list[Cells]:
    return _cells(_worker_scorer, batch)


def _cells(scorer: Scorer, batch: list[Row]) -> list[Cells]:
    table = []
    for row, assessment in zip(batch, scorer.assess_all([row.text for row in batch]), strict=True):
        cells: Cells = [row.id]
        for verdict in filter(None, (assessment.verdicts.get(key, assessment.correct) for key in scorer.keys_)):
            cells += [int(verdict.present), f"{verdict.probability:.3f}"]
        hint = first_hint(scorer.problem, assessment)
        table.append([*cells, OTHER_LANGUAGE[scorer.problem.language] if assessment.notice else hint and hint.text])
    return table
