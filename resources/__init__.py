"""Fonts, icons, translations and rendered samples."""
