import click

from forethought.running.server import run_server


@click.command()
def serve() -> None:
    """Run the tool's web server.

    With no settings it listens on 127.0.0.1, at PORT (8000), and keeps its data in FORETHOUGHT_DATA. For an LMS, put it
    behind an HTTPS proxy and set FORETHOUGHT_URL. With REDIS_URL, also run `forethought worker`.
    """
    run_server()
