"""Uses the built application on Linux as a person would: `python -m installer.smoke`."""
