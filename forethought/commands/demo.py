import click

from forethought.running.server import run_server


@click.command()
def demo() -> None:
    """Try the tool in a small practice LMS, with a sample class.

    It listens on 127.0.0.1, at PORT (8000), and keeps a database of its own in FORETHOUGHT_DATA.
    """
    run_server("forethought.practice.settings", _prepare)


def _prepare() -> None:
    from django.conf import settings

    from forethought.sample_class import install_demo  # Needs Django's settings, which run_server loads.

    install_demo()
    click.echo(f"The demo is ready. Open {settings.PUBLIC_URL} in your browser. Press Ctrl+C to stop it.")
