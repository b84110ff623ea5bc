"""`python -m tools.monkey`: let a random user work the window, and fail on anything that goes wrong. Needs Linux."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from lprgui.gui.display import start_application
from lprgui.reading.pool import use_one_thread


def main(
    minutes: float = 10,
    seed: int = 0,
    rounds: Annotated[int, typer.Option(min=3, help="The window is measured between them.")] = 8,
    gestures: Annotated[int | None, typer.Option(help="So many in each round, however long they take.")] = None,
    freeze: Annotated[float, typer.Option(help="The seconds without an answer that count as a freeze.")] = 2,
    verbose: Annotated[bool, typer.Option(help="Print each gesture.")] = False,
) -> None:
    use_one_thread()
    from tools.monkey.home import Files, move_in

    with TemporaryDirectory(prefix="monkey-") as name:
        move_in(home := Path(name).resolve())
        files, application = Files(home), start_application()
        from lprgui.gui.app import run
        from tools.monkey.user import RandomUser
        from tools.monkey.watch import Watch

        watch = Watch(application, freeze)
        user = RandomUser(files, watch, seed, verbose)
        user.start(rounds, 60 * minutes / rounds, gestures)
        run(application)
        application.clipboard().clear()
    print(f"Gestures: {user.gestures.total()}, {dict(user.gestures)}; while a job ran: {user.busy_gestures}")
    print(f"Different menu entries: {len(+user.hands.entries_used)}")
    print(f"The longest that the window did not answer: {watch.longest_stall:.2f} s")
    print(f"Findings: {len(watch.findings)}")
    raise typer.Exit(bool(watch.findings))


if __name__ == "__main__":
    typer.run(main)
