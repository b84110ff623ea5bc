"""A time carries its zone. It is stored as Unix seconds and an offset, and shown as the clock there showed it."""

from datetime import UTC, datetime, timedelta, timezone

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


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
