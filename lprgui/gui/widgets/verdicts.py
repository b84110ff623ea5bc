"""The colours of a verdict, which are the same wherever a plate is shown."""

from typing import Literal

from lprgui.gui.widgets.photo_view import Outline
from lprgui.language import tr
from lprgui.plates.rules import spaced
from lprgui.records.access import ACCESS, ListMatch
from lprgui.records.lists import PlateLists
from lprgui.records.record import Record

Tone = Literal["good", "danger", "warning", "accent", "muted"]

ACCESS_TONES: dict[str, Tone] = {"allowed": "good", "denied": "danger"}


def match_tone(match: ListMatch, access: str) -> Tone:
    """For the match that decided `access`."""
    return ACCESS_TONES.get(access, "accent" if match.exact and match.valid else "warning")


def outline_of(record: Record, lists: PlateLists) -> Outline:
    """Once lists say who may enter, green is kept for those who may."""
    if record.state == "dismissed":
        return Outline(record.plate.corners, role="muted")
    verdict, caption = lists.verdict(record), spaced(record.text) or tr("Unreadable plate")
    was_denied = record.crossing and record.crossing.access == "denied" and record.text == record.plate.text
    if tone := ACCESS_TONES.get(access := "denied" if was_denied else verdict.access):
        return Outline(record.plate.corners, f"{caption}  {tr(ACCESS[access])}", tone)
    if verdict.look or record.state == "marked":
        return Outline(record.plate.corners, caption, "warning")
    return Outline(record.plate.corners, caption, "accent" if {*lists.roles().values()} - {"note"} else "good")
