"""Labelled sets on disk: the label file, undo and redo, imports and exports."""
