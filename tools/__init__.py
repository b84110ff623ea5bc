"""Commands for those who work on lprgui. They are not installed with it."""
