"""The table of plate kinds. The renderer, the segmenters, the decoder and the label checker all read it."""

import re
from dataclasses import dataclass
from functools import cached_property

from lprgui.language import phrase
from lprgui.plates import layouts
from lprgui.plates.alphabet import (
    DIGITS,
    MILITARY_REGIONS,
    NEW_ENERGY_CLASSES,
    OFFICE_LETTERS,
    PROVINCES,
    SERIAL,
    SERIAL_LETTERS,
)
from lprgui.plates.layouts import Layout

COLOURS = (phrase("blue"), phrase("yellow"), phrase("green"), phrase("white"), phrase("black"))

_WILDCARDS = {
    "p": PROVINCES,
    "o": OFFICE_LETTERS,
    "l": SERIAL_LETTERS,
    "s": SERIAL,
    "d": DIGITS,
    "n": NEW_ENERGY_CLASSES,
    "m": MILITARY_REGIONS,
    "e": "SX",
}


@dataclass(frozen=True)
class Form:
    """One way to write a kind's number. In `pattern`, small letters are wildcards and the rest stands for itself."""

    pattern: str
    layout: Layout = layouts.STANDARD
    red: tuple[int, ...] = ()  # the positions that are painted red

    @cached_property
    def choices(self) -> tuple[str, ...]:
        """The characters allowed at each position."""
        return tuple(_WILDCARDS.get(symbol, symbol) for symbol in self.pattern)

    def fits(self, text: str) -> bool:
        return self._expression.fullmatch(text) is not None

    @cached_property
    def _expression(self) -> re.Pattern[str]:
        return re.compile("".join(f"[{choices}]" for choices in self.choices))


@dataclass(frozen=True)
class Kind:
    name: str
    title: str
    colour: str
    forms: tuple[Form, ...]


def _kind(name: str, title: str, colour: str, *forms: Form) -> tuple[str, Kind]:
    return name, Kind(name, title, colour, forms)


# Where a number fits several kinds, the earlier one is the more common.
KINDS = dict(
    [
        _kind("small", phrase("small vehicle"), "blue", Form("posssss")),
        _kind("large", phrase("large vehicle"), "yellow", Form("posssss"), Form("posssss", layouts.TWO_ROW)),
        _kind("motorcycle", phrase("motorcycle"), "yellow", Form("posssss", layouts.MOTORCYCLE)),
        _kind("learner", phrase("learner"), "yellow", Form("possss学")),
        _kind("trailer", phrase("trailer"), "yellow", Form("possss挂", layouts.TWO_ROW), Form("possss挂")),
        _kind("new-energy", phrase("new-energy vehicle"), "green", Form("ponsdddd", layouts.NEW_ENERGY)),
        _kind("new-energy-large", phrase("large new-energy vehicle"), "green", Form("podddddn", layouts.NEW_ENERGY)),
        _kind("police", phrase("police"), "white", Form("possss警", layouts.POLICE, (6,)), Form("possss警", red=(6,))),
        _kind("hong-kong", phrase("Hong Kong"), "black", Form("粤Zssss港")),
        _kind("macau", phrase("Macau"), "black", Form("粤Zssss澳")),
        _kind(
            "embassy",
            phrase("embassy"),
            "black",
            Form("dddddd使", layouts.EMBASSY),
            Form("使dddddd", layouts.CONSULATE, (0,)),
        ),
        _kind(
            "consulate", phrase("consulate"), "black", Form("pddddd领", layouts.CONSULATE), Form("podddd领", red=(6,))
        ),
        _kind("foreign", phrase("foreign-owned"), "black", Form("posssss")),
        _kind(
            "armed-police",
            phrase("armed police"),
            "white",
            Form("WJpdddds", layouts.ARMED_POLICE, (0, 1, 2)),
            Form("WJddsdddd", layouts.OLDER_ARMED_POLICE, (0, 1)),
        ),
        _kind(
            "military",
            phrase("military"),
            "white",
            Form("llddddd", red=(0, 1)),
            Form("moddddd", red=(0, 1)),
            Form("京Vddddd", red=(0, 1)),
        ),
        _kind(
            "emergency",
            phrase("emergency rescue"),
            "white",
            Form("pedddd应急", layouts.EMERGENCY, (1, 6, 7)),
            Form("pedddd应急", layouts.EMERGENCY_EARLY_GAP, (1, 6, 7)),
            Form("pedddd应急", layouts.NEW_ENERGY, (1, 6, 7)),
        ),
        _kind("airport", phrase("airport"), "green", Form("民航ldddd")),
        _kind("tractor", phrase("tractor"), "green", Form("pddsssss", layouts.TRACTOR)),
    ]
)
