"""The `forethought` command."""

from importlib import import_module
from pkgutil import iter_modules

import click

from forethought import commands


class Commands(click.Group):
    """Each module of `forethought.commands` is a command, imported only when it is run, to keep start-up short."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [module.name for module in iter_modules(commands.__path__)]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        return getattr(import_module(f"{commands.__name__}.{cmd_name}"), cmd_name)


@click.group(cls=Commands)
@click.version_option(package_name="forethought")
def main() -> None:
    """Hints on how students plan to solve a problem, inside Canvas and Moodle."""
