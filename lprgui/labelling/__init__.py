"""Labelling that needs an engine or a classifier."""
