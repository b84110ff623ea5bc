"""Finds plate numbers in file names, however they are spelt, and takes them out."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache
from urllib.parse import unquote

from lprgui.plates.alphabet import DIGITS, MILITARY_REGIONS, PROVINCES, SERIAL_LETTERS, USE_MARKS

_STAND_IN = "plate"
_GAP = r"[^\w/\\]{0,3}_?"
_CCPD = re.compile(r"(?<![\d_])\d\d?(?:_\d\d?){6,7}(?![\d_])")  # each character by its place in an alphabet
_CCPD_CHARACTERS = dict(enumerate(SERIAL_LETTERS + DIGITS))
_ANY_NUMBER = re.compile(
    rf"[{PROVINCES}{MILITARY_REGIONS}]{_GAP}[A-Z](?:{_GAP}[A-Z\d]){{4}}(?:[{USE_MARKS}]|{_GAP}[A-Z\d]{{1,2}})?"
    rf"|(?<![A-Z])[A-Z]{_GAP}(?=[A-Z]{{0,3}}\d)[A-Z\d]{{5,6}}(?![A-Z\d])"  # with no province, or a garbled one
    rf"|(?:[A-Z\d]{_GAP}){{4,6}}[{USE_MARKS}]|使(?:{_GAP}\d){{6}}",
    re.IGNORECASE,
)


def holds_number(name: str, numbers: Iterable[str]) -> bool:
    """Whether a name or a path spells one of these numbers. To ask about many names, give a `frozenset`."""
    return any(_places(_plain(name), _tails(frozenset(numbers))))


def without_numbers(name: str, numbers: Iterable[str] = ()) -> str:
    """The name with neither these numbers nor anything else that looks like one."""
    text = plain = _plain(name)
    tails = _tails(frozenset(numbers))
    while place := next(_places(text, tails), None):
        text = text[: place[0]] + _STAND_IN + text[place[1] :]
    for serial in {tail[-5:] for tail in tails}:
        text = re.sub(rf"(?<![A-Z\d]){re.escape(serial)}(?![A-Z\d])", _STAND_IN, text, flags=re.IGNORECASE)
    text = _ANY_NUMBER.sub(_STAND_IN, _CCPD.sub(_STAND_IN, text))
    return name if text == plain else text


def _plain(name: str) -> str:
    """Without full-width letters or a browser's escapes, except those for what a file's name cannot hold."""

    def plain(match: re.Match[str]) -> str:
        form = unicodedata.normalize("NFKC", unquote(match[0]))
        return match[0] if re.search(r'[\0-\x1f<>:"/\\|?*]', form) else form

    return re.sub(r"(%[0-9A-Fa-f]{2})+|[^\0-\x7f]", plain, name)


@lru_cache(2)
def _tails(numbers: frozenset[str]) -> frozenset[str]:
    """Names often lack the province."""
    return frozenset(number[1:] for number in numbers if len(number) >= 7 and number.isalnum())


def _places(text: str, tails: frozenset[str]) -> Iterator[tuple[int, int]]:
    for match in _CCPD.finditer(text):
        if "".join(_CCPD_CHARACTERS.get(int(place), "O") for place in match[0].split("_")[1:]) in tails:
            yield match.span()
    kept = [place for place, character in enumerate(text) if character.isalnum() or character in "/\\"]
    letters = "".join(text[place].upper()[0] for place in kept)
    for first in range(len(kept)):
        for length in (8, 7, 6):
            if len(tail := letters[first : first + length]) == length and tail in tails:
                start, end = kept[first], kept[first + length - 1] + 1
                has_province = first > 0 and letters[first - 1] in PROVINCES + MILITARY_REGIONS
                is_within_a_word = re.search(r"[A-Za-z\d]", text[start - 1 : start] + text[end : end + 1])
                if has_province or not (is_within_a_word and tail[1:].isdigit()):  # `camera12345` is not 京A12345
                    yield kept[first - has_province], end
