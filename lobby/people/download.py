"""The nights and games in somebody's download of their data."""

from typing import Any

from django.dispatch import receiver
from django.urls import reverse

from accounts.models import User
from accounts.signals import gathering_data
from lobby.history.access import sheets_of
from lobby.models import GameNight, Scoresheet


@receiver(gathering_data)
def nights_and_games(user: User, **_: Any) -> dict[str, Any]:
    theirs = GameNight.objects.filter(planner=user) | GameNight.objects.filter(players__user=user)
    sheets = sheets_of(user).select_related("match").order_by("match__started_at")
    return {
        "nights": [_night(night) for night in theirs.distinct().select_related("family")],
        "games": [
            _game(sheet) for sheet in sheets.prefetch_related("match__rounds", "match__scoresheets")
        ],
    }


def _night(night: GameNight) -> dict[str, Any]:
    told = ("title", "starts_at", "notes", "is_cancelled")
    return {"family": night.family.name, **{field: getattr(night, field) for field in told}}


def _game(sheet: Scoresheet) -> dict[str, Any]:
    """Only rounds that were scored are here, so it shows nothing of one in play."""
    match = sheet.match
    return {
        **{field: getattr(match, field) for field in ("game", "options", "status", "started_at")},
        **{field: getattr(sheet, field) for field in ("name", "total", "place", "hints")},
        "players": [one.name for one in match.scoresheets.all()],
        "rounds": [{"title": one.title, **one.lines[sheet.position]} for one in match.rounds.all()],
        "scorecard": reverse("scorecard", args=[match.pk]),
    }
