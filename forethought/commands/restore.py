from pathlib import Path

import click

from forethought.running.startup import load_settings, migrate


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
def restore(file: Path) -> None:
    """Fill an empty database, SQLite or PostgreSQL, from a backup of either."""
    load_settings()
    migrate()

    from feedback.models import AuditEntry
    from forethought.running import backups

    backups.restore(file)
    AuditEntry.record(AuditEntry.Action.RESTORED, subject=file.name)
    click.echo(f"Restored {file}")
