"""Builds the self-contained application: `python -m installer`."""
