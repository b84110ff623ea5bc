"""A time carries its zone. It is stored as Unix seconds and an offset, and shown as the clock there showed it."""

import re
import unicodedata
from calendar import monthrange
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta, timezone

from lprgui.errors import InputError
from lprgui.language import phrase, tr

NO_END = date.max

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_SPREADSHEET_EPOCH = date(1899, 12, 30)
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_CLOCK = re.compile(r"[ t]\s*\d{1,2}:\d\d.*")
_ENDLESS = re.compile(r"[-—/]*|(长期|永久)(有效)?|无(限期|期限)?|不限|never|none|no end|for ?ever|permanent|n/?a")
_BEFORE_LAST_DAY = re.compile(r".*([至到~–—]|\sto\s|\s-\s|--)|(\d{4}[./年][\d./月日]+|\d{8}|\d{4}-\d+-\d+)-")
_DAY_IN_TEXT = re.compile(  # of these years only, as 3-2-2001 is a flat
    r"(?<!\d)(20[2-9]\d([-/.年]\d\d?|[01]\d[0-3]\d)|\d\d?([-/.]\d\d?[-/.]20[2-9]\d|/\d\d?/\d\d|月\d\d?[日号]))(?!\d)"
    rf"|\b({'|'.join(_MONTHS)})[a-z]*\W+(\d\d?\w*\W+)?(20)?\d\d\b"
)
_HOUR = r"(\d{1,2})(?:[:.点时]?(\d\d)分?|[点时h])?"


def local(moment: datetime) -> datetime:
    """A time with no zone is taken to be this computer's."""
    try:
        return moment if moment.tzinfo else moment.astimezone()
    except (OSError, OverflowError, ValueError):  # Windows knows no zone before 1970, and cameras' clocks say anything
        return moment.replace(tzinfo=datetime.now().astimezone().tzinfo)


def wall_clock(moment: datetime) -> str:
    return moment.isoformat(" ", "seconds")[:19]


def to_seconds(moment: datetime) -> tuple[int, int]:
    moment = local(moment)
    return int((moment - _EPOCH).total_seconds() // 1), int((moment.utcoffset() or timedelta()).total_seconds())


def from_seconds(seconds: int, utc_offset: int) -> datetime:
    return (_EPOCH + timedelta(seconds=seconds + utc_offset)).replace(tzinfo=timezone(timedelta(seconds=utc_offset)))


def format_duration(seconds: int) -> str:
    minutes = seconds // 60
    days, hours = divmod(minutes // 60, 24)
    if days:
        return tr("{days:,} d {hours} h").format(days=days, hours=hours)
    form = tr("{hours} h {minutes} min") if hours else tr("{minutes} min")
    return form.format(hours=hours, minutes=minutes % 60)


def parse_last_day(typed: str) -> date:
    """The day on which something ends, as people write it: `2027/1/31`, `2027年1月`, a period, or `长期`."""
    text = unicodedata.normalize("NFKC", typed).strip().lower().removesuffix("到期")
    if start := _BEFORE_LAST_DAY.match(text):
        text = text[start.end() :].strip() or text
    if _ENDLESS.fullmatch(text):
        return NO_END
    days = set()
    for year, month, day in _readings(_CLOCK.sub("", text)):
        with suppress(ValueError):
            if year >= 2000:
                days.add(date(year, month, monthrange(year, month)[1] if day is None else day))
    if len(days) > 1:
        raise InputError(f"“{typed}”", phrase("the day and the month could be either way round: write 2027-01-31"))
    if not days:
        raise InputError(f"“{typed[:40]}”", phrase("this is not a day, such as 2027-01-31"))
    return days.pop()


def mentions_day(text: str) -> bool:
    return bool(_DAY_IN_TEXT.search(unicodedata.normalize("NFKC", text).lower()))


def parse_hours(typed: str) -> tuple[time, time]:
    """A time of day from and to, such as `22:00-06:00` or `22-6`."""
    text = "".join(unicodedata.normalize("NFKC", typed).split())
    if found := re.fullmatch(f"{_HOUR}(?:[-–—~至到]|to){_HOUR}", text):
        hour, minute, last_hour, last_minute = (int(part or 0) for part in found.groups())
        if max(hour, last_hour) <= 24 and max(minute, last_minute) < 60:
            return time(hour % 24, minute), time(last_hour % 24, last_minute)
    raise InputError(f"“{typed}”", phrase("this is not a span of hours, such as 22:00-06:00"))


def _readings(text: str) -> list[tuple[int, int, int | None]]:
    """Each year, month and day that this may mean. With no day, it is the month's last."""
    if found := re.fullmatch(r"(\d{4})(\d\d)(\d\d)|(\d\d)年(\d\d?)月(\d\d?)[日号]?", text):
        year, month, day = (int(part) for part in found.groups() if part)
        return [(year if found[1] else 2000 + year, month, day)]
    if re.fullmatch(r"[3-7]\d{4}", text):  # a spreadsheet's count of days, in a cell that has lost its format
        return [(_SPREADSHEET_EPOCH + timedelta(int(text))).timetuple()[:3]]
    if found := re.fullmatch(r"(\d{4})[-/年](\d\d?)(月底?)?", text):  # not 2027.1, which a sheet makes of 2027.10
        return [(int(found[1]), int(found[2]), None)]
    parts = re.findall(r"\d+", text)
    month = next((i for i, name in enumerate(_MONTHS, 1) if re.search(rf"(?<![a-z]){name}", text)), 0)
    match [*map(int, parts)] if all(len(part) <= 4 for part in parts) else []:
        case [day, year] if month:
            return [(year if year > 99 else 2000 + year, month, day)]
        case [first, second, third] if not month:
            return [(first, second, third), (third, first, second), (third, second, first)]
    return []
