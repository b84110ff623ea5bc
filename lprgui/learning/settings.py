"""A classifier's settings are dataclass fields that know their label and limits, so forms and checks share them."""

from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, fields, replace
from numbers import Integral, Real
from typing import Any

from lprgui.errors import InputError
from lprgui.language import phrase

_SWITCHED = dict.fromkeys(["true", "yes", "on", "1"], True) | dict.fromkeys(["false", "no", "off", "0"], False)


@dataclass(frozen=True)
class Parameter:
    label: str  # a phrase, as are the titles in `choices`
    low: float = 0
    high: float = 1
    choices: Mapping[str, str] | None = None
    when: Mapping[str, Collection[Any]] = field(default_factory=dict)  # the values that other settings must have

    def applies(self, values: Mapping[str, Any]) -> bool:
        """Whether this setting has any effect, beside these values of the others."""
        return all(values[name] in allowed for name, allowed in self.when.items())

    def defaulting_to(self, default: Any) -> Any:
        return field(default=default, metadata={"setting": self})


def number(default: Any, label: str, low: float, high: float, **when: Collection[Any]) -> Any:
    return Parameter(label, low, high, when=when).defaulting_to(default)


def choice(default: str, label: str, choices: Mapping[str, str]) -> Any:
    return Parameter(label, choices=choices).defaulting_to(default)


def switch(default: bool, label: str, **when: Collection[Any]) -> Any:
    return Parameter(label, when=when).defaulting_to(default)


def settings_of(classifier: Any) -> dict[str, Parameter]:
    return {each.name: each.metadata["setting"] for each in fields(classifier)}


def check_settings(classifier: Any) -> None:
    for each in fields(classifier):
        value, setting, kind = getattr(classifier, each.name), each.metadata["setting"], type(each.default)
        if setting.choices:
            if not (isinstance(value, str) and value in setting.choices):
                raise InputError(each.name, phrase("must be one of {choices}"), choices=", ".join(setting.choices))
        elif kind is bool:
            if value not in (True, False):
                raise InputError(each.name, phrase("must be true or false"))
        elif not (isinstance(value, Integral if kind is int else Real) and setting.low <= value <= setting.high):
            whole, real = phrase("must be a whole number from {low} to {high}"), phrase("must be from {low} to {high}")
            raise InputError(each.name, whole if kind is int else real, low=setting.low, high=setting.high)


def parse_settings(classifier: Any, texts: Iterable[str]) -> dict[str, Any]:
    """Checked values from texts such as `epochs=500`."""
    kinds: dict[str, type] = {each.name: type(each.default) for each in fields(classifier)}
    values: dict[str, Any] = {}
    for text in texts:
        name, _, value = (part.strip() for part in text.lower().partition("="))
        name = name.replace("-", "_")
        if name not in kinds:
            raise InputError(name, phrase("this method's settings are {names}"), names=", ".join(kinds))
        values[name] = value
        with suppress(ValueError, KeyError):  # the check below says what was expected
            values[name] = _SWITCHED[value] if kinds[name] is bool else kinds[name](value)
    check_settings(replace(classifier, **values))
    return values
