"""The window: one folder per tab, shared widgets, and the one worker. Only this package imports Qt."""
