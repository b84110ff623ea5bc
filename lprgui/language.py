"""Marks the text that users see, so that the window can translate it while the core stays free of Qt."""

from collections.abc import Callable

_translate: Callable[[str], str] = str


def tr(text: str) -> str:
    """`text` in the window's language. Fill in values afterwards: `tr("{count} photos").format(count=3)`."""
    return _translate(text)


def phrase(text: str) -> str:
    """Mark a constant for translation. Pass it through `tr` where it is shown."""
    return text


def use_translator(translate: Callable[[str], str]) -> None:
    global _translate
    _translate = translate
