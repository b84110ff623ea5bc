"""When two numbers are near: the same but for look-alike characters and one other slip."""

from collections.abc import Iterable

_LOOK_ALIKES = str.maketrans("DOQBIZSG", "00081256")


def fold(text: str) -> str:
    """The number with each look-alike letter as the digit that it resembles."""
    return text.translate(_LOOK_ALIKES)


def are_near(first: str, second: str) -> bool:
    """Whether, look-alikes aside, at most one character is wrong, missing or extra."""
    short, long = sorted((fold(first), fold(second)), key=len)
    slip = next((i for i, (a, b) in enumerate(zip(short, long, strict=False)) if a != b), len(short))
    return long[slip + 1 :] == short[slip + (len(short) == len(long)) :]


def signature(characters: Iterable[str]) -> int:
    """One bit for each folded character. In a search, testing these spares most records any comparison of text."""
    return sum({1 << (ord(c) - 48 if c <= "Z" else 43 + ord(c) % 19) for c in map(fold, characters) if c.isalnum()})
