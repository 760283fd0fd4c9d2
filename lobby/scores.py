"""Writing a game's score into its Round and Scoresheet rows."""

from datetime import datetime
from itertools import count, repeat

from django.db import connection

from games.sheet import Sheet
from lobby.models import Match, Round

#: The ORM needs a CASE for each column, which takes as long to build as two whole moves.
TOTALS = """
    UPDATE lobby_scoresheet SET total = %s, chips = %s, place = %s
    WHERE match_id = %s AND position = %s
"""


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
    chips, places = sheet.chips or repeat(None), sheet.places if sheet.finished else repeat(None)
    seats = list(zip(sheet.totals, chips, places, repeat(match_id), count()))
    with connection.cursor() as cursor:
        cursor.executemany(TOTALS, seats)
    if sheet.finished:
        Match.objects.filter(pk=match_id).update(status=Match.Status.FINISHED, ended_at=at)
