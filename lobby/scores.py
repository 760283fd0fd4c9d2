"""Writing a game's score into its Round and Scoresheet rows."""

from datetime import datetime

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
    for position, total in enumerate(sheet.totals):
        Scoresheet.objects.filter(match=match_id, position=position).update(
            total=total,
            chips=sheet.chips[position] if sheet.chips else None,
            place=sheet.places[position] if sheet.finished else None,
        )
    if sheet.finished:
        Match.objects.filter(pk=match_id).update(status=Match.Status.FINISHED, ended_at=at)
