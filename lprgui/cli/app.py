"""Gathers the commands, and turns errors into messages and exit statuses."""

import pkgutil
import sys
from importlib import import_module

import typer

from lprgui.cli import commands
from lprgui.errors import InputError

app = typer.Typer(help="Read Chinese licence plates.", add_completion=False, pretty_exceptions_enable=False)
for module in pkgutil.iter_modules(commands.__path__):
    app.add_typer(import_module(f"{commands.__name__}.{module.name}").app)


def main() -> None:
    try:
        app(sys.argv[1:] or ["open"], prog_name="lprgui")
    except InputError as error:
        sys.exit(f"lprgui: {error}")
