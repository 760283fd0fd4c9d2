"""Who is here. A seat with an open socket holds a short lease, which its server keeps renewing."""

from collections import defaultdict
from collections.abc import Collection
from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone

from lobby import rooms
from lobby.models import Seat

LEASE = timedelta(seconds=8)


def arrive(room_id: int, seat_id: int, players: Collection[int]) -> None:
    """Take a lease. If no player held one the table was resting, and its clock starts afresh."""
    if seat_id in players and not _leased().filter(pk__in=players).exists():
        with rooms.changing(room_id) as room:
            room.woke_at = timezone.now()
    renew([seat_id])


def renew(seat_ids: Collection[int]) -> None:
    Seat.objects.filter(pk__in=seat_ids).update(present_until=timezone.now() + LEASE)


def in_rooms(room_ids: Collection[int]) -> dict[int, frozenset[int]]:
    found = defaultdict(set)
    for room_id, seat_id in _leased().filter(room__in=room_ids).values_list("room", "pk"):
        found[room_id].add(seat_id)
    return {room_id: frozenset(found[room_id]) for room_id in room_ids}


def end_all() -> None:
    """For the only server, as it starts: whoever held a lease lost their socket with it."""
    _leased().update(present_until=timezone.now())


def _leased() -> QuerySet[Seat]:
    return Seat.objects.filter(present_until__gt=timezone.now(), has_left=False).order_by()
