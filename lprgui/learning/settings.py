"""A classifier's settings are dataclass fields that know their label and limits, so forms and checks share them."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, fields
from numbers import Integral, Real
from typing import Any

from lprgui.errors import InputError
from lprgui.language import tr


@dataclass(frozen=True)
class Setting:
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
    return Setting(label, low, high, when=when).defaulting_to(default)


def choice(default: str, label: str, choices: Mapping[str, str]) -> Any:
    return Setting(label, choices=choices).defaulting_to(default)


def switch(default: bool, label: str, **when: Collection[Any]) -> Any:
    return Setting(label, when=when).defaulting_to(default)


def settings_of(classifier: Any) -> dict[str, Setting]:
    return {each.name: each.metadata["setting"] for each in fields(classifier)}


def check_settings(classifier: Any) -> None:
    for each in fields(classifier):
        setting, value = each.metadata["setting"], getattr(classifier, each.name)
        whole = isinstance(each.default, int)
        if setting.choices:
            if value not in setting.choices:
                raise InputError(each.name, tr("must be one of {choices}").format(choices=", ".join(setting.choices)))
        elif not (isinstance(value, Integral if whole else Real) and setting.low <= value <= setting.high):
            cause = tr("must be a whole number from {low} to {high}") if whole else tr("must be from {low} to {high}")
            raise InputError(each.name, cause.format(low=setting.low, high=setting.high))
