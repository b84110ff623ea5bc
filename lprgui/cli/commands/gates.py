import sys
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

from lprgui.cli.options import OutputFormat, text
from lprgui.errors import InputError

if TYPE_CHECKING:
    from lprgui.records.gates import SavedGates

app = typer.Typer()
gates_app = typer.Typer(help="Save the cameras and folders that watch your gates.", no_args_is_help=True)
app.add_typer(gates_app, name="gates")

Name = Annotated[str, typer.Argument(parser=text, help="The gate's name.")]


class DirectionChoice(StrEnum):
    entering = "in"
    leaving = "out"
    both = "both"


@gates_app.command()
def add(
    name: Name,
    source: Annotated[str, typer.Argument(help="A folder; or a camera, by its number or its rtsp:// address.")],
    direction: Annotated[
        DirectionChoice, typer.Option(case_sensitive=False, help="Which way its vehicles go.")
    ] = DirectionChoice.both,
    zone: Annotated[
        str, typer.Option(metavar='"X,Y X,Y X,Y ..."', help="Where plates count, in shares of the picture.")
    ] = "",
    password_variable: Annotated[
        str | None, typer.Option(metavar="NAME", help="The environment variable that holds the camera's password.")
    ] = None,
    replace: Annotated[bool, typer.Option("--replace", help="Change the gate that has this name.")] = False,
) -> None:
    """Save a gate. The window and `lprgui watch` run it from then on.

    Given rtsp://USER@CAMERA/..., it asks for the password, which goes into the system's key store.
    """
    from lprgui.gates.addresses import NO_KEY_STORE, Address, split_login, with_login
    from lprgui.gates.setup import save_gate
    from lprgui.gates.zones import parse_zone
    from lprgui.records.gates import Gate

    corners, address = parse_zone(zone), Address.of(source)
    if split_login(source)[1] and not (address.secret or password_variable) and sys.stdin.isatty():
        password = typer.prompt("The camera's password", "", hide_input=True, show_default=False, err=True)
        source = with_login(source, "", password)
    with _saved() as saved:
        old = next((gate.id for gate in saved.all() if replace and gate.name == name.strip()), None)
        gate = Gate(name, "camera", "", direction.value, corners, password_variable, id=old)
        try:
            gate = save_gate(saved, gate, source)
        except InputError as error:
            hint = " Name that with --password-variable." * (error.template == NO_KEY_STORE)
            raise InputError(error.source, error.template + hint, **error.fields) from None
    if password_variable and gate.kind == "camera":
        secret = "the camera's whole address" if address.hides_parameters else "the camera's password"
        typer.echo(f"Set {password_variable} to {secret} wherever lprgui runs.", err=True)
    typer.echo("Saved. The window and `lprgui watch` run it.", err=True)


@gates_app.command()
def show(name: Annotated[str | None, typer.Argument(parser=text, help="The gate's name.")] = None) -> None:
    """Print every gate as CSV; with a name, that gate's outages."""
    from lprgui.cli.printing import destination
    from lprgui.gates.zones import zone_text
    from lprgui.records.times import wall_clock
    from lprgui.tables import csv_line

    with _saved() as saved:
        rows: list[tuple[str | None, ...]]
        if name:
            outages = saved.outages(saved.named(name))
            rows = [("gate", "began", "ended", "cause")]
            rows += [(o.gate, wall_clock(o.began), wall_clock(o.ended) if o.ended else "", o.cause) for o in outages]
        else:
            causes = {outage.gate: outage.cause for outage in saved.outages(under_way=True)}
            rows = [("gate", "source", "direction", "zone", "password_variable", "outage")]
            rows += [
                (g.name, g.source.name, g.direction, zone_text(g.zone), g.password_variable, causes.get(g.name))
                for g in saved.all()
            ]
    with destination(None, OutputFormat.csv) as stream:
        stream.writelines(map(csv_line, rows))


@gates_app.command()
def remove(name: Name) -> None:
    """Stop and forget a gate, with its password. Its records stay."""
    from lprgui.gates.setup import remove_gate

    with _saved() as saved:
        remove_gate(saved, saved.named(name))


@contextmanager
def _saved() -> Iterator["SavedGates"]:
    from lprgui.records.gates import SavedGates
    from lprgui.records.history import History

    with History() as history:
        yield SavedGates(history.database)
