import sys

import click
from django.conf import settings
from django.core.exceptions import ValidationError

from forethought.running.startup import load_settings, migrate


@click.command()
@click.argument("name")
@click.option("--password-stdin", is_flag=True, help="Read the password from standard input instead of asking.")
def admin(name: str, password_stdin: bool) -> None:
    """Make an account for the admin area, or give it a new password. This also ends any lock on signing in."""
    load_settings()
    migrate()

    from axes.utils import reset
    from django.contrib.auth.models import User
    from django.contrib.auth.password_validation import validate_password

    from feedback.models import AuditEntry

    if password_stdin:
        password = sys.stdin.readline().rstrip("\r\n")
    else:
        password = click.prompt("Password (at least 12 characters)", hide_input=True, confirmation_prompt=True)
    name = User.normalize_username(name)
    account = User.objects.filter(username=name).first() or User(username=name)
    try:
        validate_password(password, account)
        account.set_password(password)
        account.full_clean()
    except ValidationError as error:
        raise click.ClickException(" ".join(error.messages)) from error
    account.save()
    reset()
    AuditEntry.record(AuditEntry.Action.ACCOUNT_SET, subject=name)
    click.echo(f"{name} can sign in at {settings.PUBLIC_URL}/admin/")
