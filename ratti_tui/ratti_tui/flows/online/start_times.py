"""Reads the time at which a host wants a tournament to start."""

import re
from datetime import UTC, datetime, time, timedelta

from ratti_engine.errors import Refusal, quoted
from ratti_values.tournaments import MOST_DAYS_AHEAD


def read_start(typed: str, now: datetime) -> datetime:
    """Reads minutes from now, a time of day, or a date and time, and returns the moment in UTC.

    A time is in the zone of `now`, unless it ends with an offset or "UTC". It may also end with that zone's own
    abbreviation, as it is shown. Moments are compared in UTC, since a day on which the clocks change is not 24 hours.
    """
    text, named = typed.upper().strip(), ""
    if suffix := re.search(r"\s*([A-Z]{3,5})$", text):
        text, named = text[: suffix.start()], suffix[1]
    utc_now = now.astimezone(UTC)
    try:
        if text.isdecimal() and named in ("", "UTC"):
            moment = utc_now + timedelta(minutes=int(text))
        else:
            local_now = utc_now if named == "UTC" else now
            moment = _only_moment(_on_the_clock(text, local_now), named, utc_now)
    except (ValueError, OverflowError):
        raise Refusal("{text} is no time. Type 15, 20:30 or 2027-01-31 20:30.", text=quoted(typed)) from None
    if not timedelta(0) <= moment - utc_now <= timedelta(MOST_DAYS_AHEAD):
        raise Refusal("A tournament starts within the next {count} days.", count=MOST_DAYS_AHEAD)
    return moment


def _on_the_clock(text: str, now: datetime) -> datetime:
    """Reads what a clock will show. A time of day is the next one to come."""
    if not re.match(r"\d\d?[:.]", text):
        shown = datetime.fromisoformat(text)
        return shown.replace(tzinfo=shown.tzinfo or now.tzinfo)
    day_time = time.fromisoformat(re.sub(r"^(\d)\b", r"0\1", text).replace(".", ":"))
    zone = day_time.tzinfo or now.tzinfo
    today = datetime.combine(now.astimezone(zone).date(), day_time, zone)
    has_passed = all(today.replace(fold=fold).timestamp() < now.timestamp() for fold in (0, 1))
    return today + timedelta(days=has_passed)


def _only_moment(shown: datetime, named: str, utc_now: datetime) -> datetime:
    """Finds when a clock shows that time. It refuses to guess if daylight saving skips the time, or repeats it."""
    first, second = shown.replace(fold=0), shown.replace(fold=1)
    label = f"{shown:%Y-%m-%d %H:%M}"
    if first.timestamp() > second.timestamp():
        raise Refusal("The clocks go forward then, so there is no {time}. Give another time.", time=label)
    meant = {each.astimezone(UTC) for each in (first, second) if named in ("", "UTC", each.tzname())}
    if not meant:
        raise Refusal(
            "{time} is not in {zone} here. Leave that out, or give an offset such as +01:00.", time=label, zone=named
        )
    if len(to_come := [each for each in meant if each >= utc_now]) > 1:
        one, other = (each.isoformat(" ", "minutes") for each in (first, second))
        raise Refusal("The clocks go back then, so that time comes twice. Type {one} or {other}.", one=one, other=other)
    return max(to_come or meant)
