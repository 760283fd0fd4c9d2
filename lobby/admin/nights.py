"""Game nights, their line-ups, and house rules."""

from django.contrib import admin

from lobby.models import GameNight, HouseRules, PlannedGame


class LineUpInline(admin.TabularInline[PlannedGame, GameNight]):
    model = PlannedGame
    extra = 0


@admin.register(GameNight)
class GameNightAdmin(admin.ModelAdmin[GameNight]):
    list_display = ["title", "family", "starts_at", "room", "is_cancelled"]
    list_filter = ["is_cancelled", "starts_at"]
    list_select_related = ["family", "room"]
    search_fields = ["title", "family__name", "notes"]
    date_hierarchy = "starts_at"
    autocomplete_fields = ["family", "players", "planner"]
    inlines = [LineUpInline]
    view_on_site = False


@admin.register(PlannedGame)
class PlannedGameAdmin(admin.ModelAdmin[PlannedGame]):
    list_display = ["__str__", "night", "options"]
    list_filter = ["game"]
    search_fields = ["night__title", "night__family__name"]
    autocomplete_fields = ["night"]


@admin.register(HouseRules)
class HouseRulesAdmin(admin.ModelAdmin[HouseRules]):
    list_display = ["name", "family", "game", "options"]
    list_filter = ["game"]
    search_fields = ["name", "family__name"]
    autocomplete_fields = ["family"]
