"""Lessons: the photos, engine, stages and training of a class, saved in one file."""
