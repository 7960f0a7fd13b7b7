import click
from django.conf import settings

from forethought.running.startup import load_settings, prepare_to_run


@click.command()
@click.option(
    "--only",
    type=click.Choice(["hints", "background"]),
    help="Only score drafts, or do only the rest: grades, rosters, training and the sweeper.",
)
@click.option("--hint-processes", type=click.IntRange(1), default=2, show_default=True, help="One per core is best.")
def worker(only: str | None, hint_processes: int) -> None:
    """Run the Celery workers of a site that has REDIS_URL set."""
    load_settings()
    if not settings.REDIS_URL:
        raise click.ClickException("REDIS_URL is not set. Without Redis, `forethought serve` does the workers' job.")
    prepare_to_run()

    from feedback.background.queue import BACKGROUND, HINTS, TRAINING
    from forethought.running.workers import run_workers

    hints = [] if only == "background" else [HINTS] * hint_processes
    run_workers(hints if only == "hints" else [*hints, BACKGROUND, TRAINING])
