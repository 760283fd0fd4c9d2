"""Games, their scores and their logs, all as play wrote them."""

from django.contrib import admin
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html

from lobby.admin.read_only import ReadOnly, ReadOnlyInline
from lobby.models import Match, Move, Round, Scoresheet


class ScoresheetInline(ReadOnlyInline):
    model = Scoresheet
    fields = ["name", "user", "player", "is_bot", "had_stand_in", "total", "place"]


class RoundInline(ReadOnlyInline):
    model = Round
    fields = ["number", "title", "went_out", "first_move", "last_move"]


@admin.register(Match)
class MatchAdmin(ReadOnly, admin.ModelAdmin[Match]):
    list_display = ["__str__", "players", "status", "family", "room", "on_paper", "started_at"]
    list_filter = ["status", "game", "on_paper"]
    list_select_related = ["family", "room"]
    search_fields = ["scoresheets__name", "family__name", "room__code"]
    date_hierarchy = "started_at"
    readonly_fields = ["log"]
    inlines = [ScoresheetInline, RoundInline]
    view_on_site = False

    def get_queryset(self, request: HttpRequest) -> QuerySet[Match]:
        return super().get_queryset(request).prefetch_related("scoresheets")

    def players(self, match: Match) -> str:
        return ", ".join(sheet.name for sheet in match.scoresheets.all())

    def log(self, match: Match) -> str:
        moves = reverse("admin:lobby_move_changelist", query={"match": match.pk})
        return format_html('<a href="{}">The moves of its finished rounds</a>', moves)


@admin.register(Move)
class MoveAdmin(ReadOnly, admin.ModelAdmin[Move]):
    list_display = ["match", "number", "data", "made_at"]
    list_display_links = ["number"]
    list_filter = ["match__game"]
    list_select_related = ["match"]
    search_fields = ["match__room__code", "match__family__name"]
    ordering = ["-match", "number"]
    show_full_result_count = False

    def get_queryset(self, request: HttpRequest) -> QuerySet[Move]:
        """Hiding a column would not do: a filter typed into the address could still test it."""
        scored = Round.objects.filter(match=OuterRef("match"), last_move__gte=OuterRef("number"))
        return Move.objects.filter(Q(match__status=Match.Status.FINISHED) | Exists(scored))


@admin.register(Round)
class RoundAdmin(ReadOnly, admin.ModelAdmin[Round]):
    list_display = ["title", "number", "match", "went_out"]
    list_filter = ["match__game"]
    search_fields = ["title", "match__family__name"]
    ordering = ["-match", "number"]


@admin.register(Scoresheet)
class ScoresheetAdmin(ReadOnly, admin.ModelAdmin[Scoresheet]):
    list_display = ["name", "match", "total", "place", "user", "player", "is_bot"]
    list_filter = ["match__game", "match__status", "is_bot"]
    list_select_related = ["match", "user", "player"]
    search_fields = ["name", "user__username", "match__family__name"]
    ordering = ["-match", "position"]
