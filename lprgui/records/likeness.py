"""When two numbers are near: the same but for look-alike characters and one other slip."""

from collections.abc import Iterable

from lprgui.plates.alphabet import HIDDEN

_LOOK_ALIKES = str.maketrans("DOQBIZSG", "00081256")
_FEWEST_SEEN = 4  # with fewer characters, a reading could be almost any number


def fold(text: str) -> str:
    """The number with each look-alike letter as the digit that it resembles."""
    return text.translate(_LOOK_ALIKES)


def are_near(first: str, second: str) -> bool:
    """Whether, look-alikes aside, at most one character is wrong, missing or extra."""
    short, long = sorted((fold(first), fold(second)), key=len)
    slip = next((i for i, (a, b) in enumerate(zip(short, long, strict=False)) if a != b), len(short))
    return long[slip + 1 :] == short[slip + (len(short) == len(long)) :]


def could_be(text: str, number: str) -> bool:
    """Whether a reading with hidden characters could be this number. With five in sight, one of them may be a slip."""
    text, number, seen = fold(text), fold(number), len(text) - text.count(HIDDEN)
    if seen < _FEWEST_SEEN or abs(len(text) - len(number)) > 1:
        return False
    # A plate that is cut off may be longer or shorter than it seemed, so line the two up at either end.
    for pairs in (zip(text, number, strict=False), zip(text[::-1], number[::-1], strict=False)):
        if sum(a not in (b, HIDDEN) for a, b in pairs) <= (seen > _FEWEST_SEEN):
            return True
    return False


def signature(characters: Iterable[str]) -> int:
    """One bit for each folded character. In a search, testing these spares most records any comparison of text."""
    return sum({1 << (ord(c) - 48 if c <= "Z" else 43 + ord(c) % 19) for c in map(fold, characters) if c.isalnum()})
