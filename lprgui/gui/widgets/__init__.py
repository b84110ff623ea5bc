"""Widgets and small helpers that several tabs share."""
