"""`python -m benchmarks SUITE`: speed and memory, as ratios from one run. Each module in `suites` has a Typer `app`."""

import pkgutil
from importlib import import_module

import typer

from benchmarks import suites

app = typer.Typer(help="Measure lprgui's speed and memory.", add_completion=False, no_args_is_help=True)
for module in pkgutil.iter_modules(suites.__path__):
    app.add_typer(import_module(f"{suites.__name__}.{module.name}").app)

if __name__ == "__main__":
    app()
