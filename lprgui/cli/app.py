"""Gathers the commands, and turns errors into messages and exit statuses."""

import io
import pkgutil
import re
import sys
import warnings
from importlib import import_module
from itertools import pairwise
from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from lprgui.cli import commands
from lprgui.errors import NO_MEMORY, InputError, blaming, is_out_of_memory
from lprgui.records.source import without_secrets

_ADDRESS = re.compile(r"[a-z]\w+://.*", re.IGNORECASE | re.DOTALL)
_TAKE_ADDRESSES = {"watch", "gates", "open"}


class Commands(TyperGroup):
    """Keeps a camera's password out of the errors of every command, which quote what was typed."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        typed = (_ADDRESS.search(word) for before, word in pairwise(["", *args]) if before != "--note")
        self._addresses = [match[0] for match in typed if match]
        if self._addresses and args[0] not in _TAKE_ADDRESSES:
            ctx.fail("this takes no address. For a camera, use `lprgui watch ADDRESS`")
        return super().parse_args(ctx, args)

    def invoke(self, ctx: Any) -> Any:
        try:
            return super().invoke(ctx)
        except Exception as error:
            for part in vars(error).keys() & {"message", "source"}:  # of a wrong call, and of an `InputError`
                setattr(error, part, self._hidden(str(getattr(error, part))))
            raise

    def _hidden(self, text: str) -> str:
        for address in sorted(self._addresses, key=len, reverse=True):
            for form in (address, repr(address)[1:-1], str(Path(address))):
                text = text.replace(form, without_secrets(address))
        return text


app = typer.Typer(
    cls=Commands,
    help="Read Chinese licence plates. With no command, open the window.",
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,  # plain help suits any console
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
)
for module in pkgutil.iter_modules(commands.__path__):
    app.add_typer(import_module(f"{commands.__name__}.{module.name}").app)


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"lprgui {version('lprgui')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version and exit.")
    ] = False,
) -> None:
    pass


def main() -> None:
    warnings.filterwarnings("ignore", module="PIL")  # of damaged EXIF or a large picture, which are read all the same
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            _let_chinese_through(stream)
    try:
        with blaming():
            # Given its arguments, Typer leaves `*` and `%` alone, which a number or a password may hold.
            app(sys.argv[1:] or ["open"], prog_name="lprgui")
    except (InputError, OSError) as error:
        sys.exit(f"lprgui: {error}")
    except Exception as error:
        if not is_out_of_memory(error):
            raise
        sys.exit(f"lprgui: {NO_MEMORY}")


def _let_chinese_through(stream: io.TextIOWrapper) -> None:
    """An encoding that has Chinese, such as GBK, is kept. Any other gives way to UTF-8, except on a terminal."""
    suits = stream.isatty() or "京".encode(stream.encoding, "ignore")
    stream.reconfigure(encoding=stream.encoding if suits else "utf-8", errors="backslashreplace")
