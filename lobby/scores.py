"""Writing a game's score into its Round and Scoresheet rows."""

from collections.abc import Iterable
from datetime import datetime

from django.db.models import Case, When

from games.sheet import Sheet
from lobby.models import Match, Round, Scoresheet


def save(match_id: int, sheet: Sheet, first_move: int, last_move: int, at: datetime) -> None:
    """Call it in the transaction of the move that changed the sheet."""
    if sheet.rounds:
        fields = Round.fields_of(sheet.rounds[-1])
        span = {"first_move": first_move, "last_move": last_move}
        Round.objects.bulk_create(  # `update_or_create`, in one query.
            [Round(match_id=match_id, number=len(sheet.rounds), **fields, **span)],
            update_conflicts=True,
            unique_fields=["match", "number"],
            update_fields=list(fields),
        )
    Scoresheet.objects.filter(match=match_id).update(
        total=_by_position(sheet.totals),
        chips=_by_position(sheet.chips) if sheet.chips else None,
        place=_by_position(sheet.places) if sheet.finished else None,
    )
    if sheet.finished:
        Match.objects.filter(pk=match_id).update(status=Match.Status.FINISHED, ended_at=at)


def _by_position(numbers: Iterable[int]) -> Case:
    return Case(*(When(position=position, then=one) for position, one in enumerate(numbers)))
