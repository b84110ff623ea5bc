"""Who may enter: what the lists make of a reading."""

from collections.abc import Iterable
from datetime import date
from typing import Any, NamedTuple

from lprgui.language import phrase, tr
from lprgui.records.record import Record

ROLES = {"note": phrase("Only noted"), "allow": phrase("May enter"), "deny": phrase("May not enter")}
ACCESS = {"allowed": phrase("allowed"), "denied": phrase("denied"), "unknown": phrase("unknown")}


class ListMatch(NamedTuple):
    list_name: str
    number: str  # as it is on the list
    note: str
    exact: bool
    role: str = "note"  # a key of `ROLES`
    until: date | None = None
    valid: bool = True  # its last day has not passed

    def __str__(self) -> str:
        if not self.exact:
            return tr("near {name} ({number})").format(name=self.list_name, number=self.number)
        return self.list_name if self.valid else tr("{name} (ended {day})").format(name=self.list_name, day=self.until)

    @property
    def denies(self) -> bool:
        return self.role == "deny" and self.valid

    @property
    def rank(self) -> tuple[bool, ...]:
        """The least is the one that a keeper must know of first."""
        return not self.denies, not self.exact, not self.valid, self.role != "allow"

    def with_note(self) -> str:
        return f"{self}: {self.note}" if self.note else str(self)

    def to_json(self) -> dict[str, Any]:
        fields = {"list": self.list_name, "number": self.number, "note": self.note, "exact": self.exact}
        return fields | {"role": self.role, "until": self.until and self.until.isoformat(), "valid": self.valid}


class Verdict(NamedTuple):
    access: str = "unknown"  # a key of `ACCESS`
    look: bool = False  # it may be a denied vehicle, misread
    matches: tuple[ListMatch, ...] = ()  # the one that decided comes first

    @property
    def title(self) -> str:
        return tr(ACCESS[self.access])

    @property
    def reason(self) -> str:
        return self.matches[0].with_note() if self.matches else ""


def with_access(access: str, text: str) -> str:
    return text if access == "unknown" else tr("{access}: {list}").format(access=tr(ACCESS[access]), list=text)


def judge(record: Record, matches: Iterable[ListMatch]) -> Verdict:
    """Deny wins, even over doubt. Only a sure reading is allowed, and near a denied number only a person is sure."""
    is_settled = record.was_reviewed and record.is_legible
    ranked = sorted(matches, key=lambda match: (is_settled and not match.exact, match.rank))
    if not ranked:
        return Verdict()
    first = ranked[0]
    if first.denies and first.exact:
        return Verdict("denied", False, tuple(ranked))
    if first.denies and not is_settled:
        return Verdict("unknown", True, tuple(ranked))
    is_allowed = first.role == "allow" and first.exact and first.valid and record.state != "marked"
    return Verdict("allowed" if is_allowed else "unknown", False, tuple(ranked))
