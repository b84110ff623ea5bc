"""Number rules. They choose between close candidates and raise doubts; they never refuse or rewrite a number."""

import re
import unicodedata
from functools import lru_cache

from lprgui.language import tr
from lprgui.plates.alphabet import ALPHABET, HIDDEN
from lprgui.plates.kinds import KINDS, Form, Kind
from lprgui.plates.plate import DOUBTFUL_BELOW

# The GBK bytes of these two provinces are valid UTF-8 as well, so a file with no other Chinese is read as that.
MISREAD_PROVINCES = str.maketrans("³ԥ", "鲁豫")

_DESIGNS = [(kind, form) for kind in KINDS.values() for form in kind.forms]
_ANY_FORM = re.compile("|".join("".join(f"[{HIDDEN}{choices}]" for choices in form.choices) for _, form in _DESIGNS))


def normalise(typed: str) -> str:
    """A number as people type it, such as `京n·3k579` or full-width letters, in its plain form."""
    plain = unicodedata.normalize("NFKC", typed.translate(MISREAD_PROVINCES)).upper()
    return "".join(mark for mark in plain if mark.isalnum() or mark == HIDDEN)


@lru_cache(maxsize=64)  # each reading asks several times
def matches(text: str) -> tuple[tuple[Kind, Form], ...]:
    """Every kind and form that allows this number, the most common first."""
    return tuple(design for design in _DESIGNS if design[1].fits(text))


def could_match(text: str) -> bool:
    """Whether some form allows this number, whatever its hidden characters are."""
    return _ANY_FORM.fullmatch(text) is not None


def identify(text: str, colour: str | None = None, layout: str | None = None) -> tuple[Kind, Form] | None:
    """The kind and form that allow this number and agree best with what else was seen."""
    return max(
        matches(text),
        key=lambda match: (match[1].layout.name == layout) + (match[0].colour == colour),
        default=None,
    )


def objection(text: str, colour: str | None = None) -> str | None:
    """Why this number is unusual, in a sentence for the user, or None if the rules allow it."""
    if HIDDEN in text:
        return tr("A character is cut off or hidden.")
    if strangers := [character for character in text if character not in ALPHABET]:
        return tr("Plates do not use “{character}”.").format(character=strangers[0])
    if found := matches(text):
        is_short = colour == "green" and len(text) == 7 and found[0][0].colour != "green"
        return tr("A green plate has 8 characters.") if is_short else None
    if len(text) not in (7, 8):
        return tr("A number has 7 or 8 characters, and this has {count}.").format(count=len(text))
    if "O" in text[2:]:
        return tr("A serial has the digit 0, never the letter O.")
    return tr("No known kind of plate has a number like this.")


def needs_review(text: str, colour: str | None, confidence: float) -> bool:
    return confidence < DOUBTFUL_BELOW or objection(text, colour) is not None


def spaced(text: str) -> str:
    """The number with a dot where its plate has a gap: `京N·3K579`."""
    if not (match := identify(text)):
        return text
    gap = match[1].layout.gap_after
    return f"{text[:gap]}·{text[gap:]}"
