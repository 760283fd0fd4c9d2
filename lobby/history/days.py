"""Which day a game was played on: by its family's clock, or else by the reader's."""

from collections.abc import Iterable
from datetime import UTC, date, datetime, time, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from django.db.models import Q
from django.http import HttpRequest

from lobby.models import Match

#: Set by static/js/history.js.
COOKIE = "zone"
_known = cache(available_timezones)


def reader_zone(request: HttpRequest) -> tzinfo:
    name = request.COOKIES.get(COOKIE, "")
    return ZoneInfo(name) if name and name in _known() else UTC


def started(match: Match, reader: tzinfo) -> datetime:
    return on_the_wall(match.started_at, match.family.time_zone if match.family else None, reader)


def on_the_wall(moment: datetime, family_zone: str | None, reader: tzinfo) -> datetime:
    """It is naive, so that no template converts it again."""
    return moment.astimezone(ZoneInfo(family_zone) if family_zone else reader).replace(tzinfo=None)


def between(first: date | None, last: date | None, zones: Iterable[str], reader: tzinfo) -> Q:
    """Matches on these days and those between, where families keep these time zones."""
    found = Q(family=None) & _within(first, last, reader)
    for name in zones:
        found |= Q(family__time_zone=name) & _within(first, last, ZoneInfo(name))
    return found


def _within(first: date | None, last: date | None, zone: tzinfo) -> Q:
    within = Q()
    if first:
        within &= Q(started_at__gte=datetime.combine(first, time.min, zone))
    if last:
        within &= Q(started_at__lte=datetime.combine(last, time.max, zone))
    return within
