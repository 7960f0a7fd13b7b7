from pathlib import Path

import click

from forethought.running.startup import load_settings, migration_state


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
def backup(file: Path) -> None:
    """Copy all of the site's data to a new file, while the site goes on running.

    The file holds students' work and the tool's private keys.
    """
    if file.exists():
        raise click.ClickException(f"{file} exists already. Choose a new name.")
    load_settings()
    if migration_state() != "current":
        raise click.ClickException(
            "This release has not served this database. Check DATABASE_URL and FORETHOUGHT_DATA, "
            "and make the backup with the release that the site runs."
        )

    from feedback.models import AuditEntry
    from forethought.running.backups import back_up

    try:
        back_up(file)
    except OSError as error:
        raise click.ClickException(f"{file} could not be written: {error.strerror}.") from error
    AuditEntry.record(AuditEntry.Action.BACKED_UP, subject=file.name)
    click.echo(f"Wrote {file}")
