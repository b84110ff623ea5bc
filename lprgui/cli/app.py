"""Gathers the commands, and turns errors into messages and exit statuses."""

import io
import pkgutil
import sys
from importlib import import_module

import typer

from lprgui.cli import commands
from lprgui.errors import InputError, blaming

app = typer.Typer(
    help="Read Chinese licence plates. With no command, open the window.",
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,  # plain help suits any console
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
)
for module in pkgutil.iter_modules(commands.__path__):
    app.add_typer(import_module(f"{commands.__name__}.{module.name}").app)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            _let_chinese_through(stream)
    try:
        with blaming():
            app(sys.argv[1:] or ["open"], prog_name="lprgui")
    except (InputError, OSError) as error:
        sys.exit(f"lprgui: {error}")


def _let_chinese_through(stream: io.TextIOWrapper) -> None:
    """An encoding that has Chinese, such as GBK, is kept. Any other gives way to UTF-8, except on a terminal."""
    suits = stream.isatty() or "京".encode(stream.encoding, "ignore")
    stream.reconfigure(encoding=stream.encoding if suits else "utf-8", errors="backslashreplace")
