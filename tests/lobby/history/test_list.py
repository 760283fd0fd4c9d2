from datetime import UTC, datetime, timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from lobby.models import Match
from tests.cast import phone
from tests.lobby.history.playing import NOON, casual, cells, played, scored, words

#: Friday at 23:30 in Mexico City.
LATE = datetime(2024, 6, 8, 5, 30, tzinfo=UTC)


def listed(client, **filters):
    return [game.match for game in client.get("/history/", filters).context["games"]]


def test_a_guest_finds_the_history_in_the_menu(db):
    assert "History" not in words(phone().get("/"))
    assert "History" in words(phone(secret="Gil").get("/"))


def test_a_game_for_chips_lists_them_since_they_decide_its_places(olive, family):
    scored(family, {"Olive": 75, "Gran": 20}, "kalle").scoresheets.filter(total=75).update(chips=4)
    assert "Olive +4 in chips · 75" in words(olive.get("/history/"))


def test_games_are_filtered_by_game_player_family_and_date(olive, owner, family):
    first = scored(family, {"Olive": 1, "Gran": 2})
    second = scored(family, {"Kit": 1, "Gran": 2}, "loba", NOON + timedelta(days=7))
    third = casual(host=owner)
    assert listed(olive) == [third, second, first]
    assert listed(olive, game="loba") == [second]
    assert listed(olive, player="me") == [third, first]
    assert listed(olive, player=family.players.get(name="Kit").pk) == [second]
    assert listed(olive, family=family.pk) == [second, first]
    assert listed(olive, since="2024-06-08", until="14/06/2024") == [second]


@pytest.mark.parametrize(
    ("filters", "message"),
    [
        ({"since": "soon"}, "Enter a valid date"),
        ({"until": "9999-12-31"}, "Choose a date before"),
        ({"since": "2024-02-02", "until": "2024-02-01"}, "before the first date"),
        ({"player": "999999"}, "Select a valid choice"),
    ],
)
def test_a_wrong_filter_is_named(olive, filters, message):
    assert message in words(olive.get("/history/", filters))
    assert message in words(olive.get(reverse("history_csv"), filters, follow=True))


def test_pages_keep_the_filters(olive, family):
    games = [scored(family, {"Olive": 1, "Gran": 2}, "loba") for _ in range(21)]
    assert "?game=loba&amp;page=2" in olive.get("/history/", {"game": "loba"}).text
    assert listed(olive, game="loba", page=2) == games[:1]


@pytest.mark.parametrize("whose_clock", ["family", "reader"])
def test_a_game_late_on_friday_is_listed_under_friday(olive, owner, family, whose_clock):
    if whose_clock == "family":
        family.time_zone, olive.cookies["zone"] = "America/Mexico_City", "Asia/Tokyo"
        family.save()
        match = played(family, "friday", hands=1)
    else:
        match, olive.cookies["zone"] = casual(host=owner), "America/Mexico_City"
    Match.objects.update(started_at=LATE)
    assert "Friday 7 June 2024" in words(olive.get("/history/"))
    assert "Friday 7 June 2024, 23:30" in words(olive.get(match.get_absolute_url()))
    assert listed(olive, since="2024-06-07", until="2024-06-07") == [match]
    assert listed(olive, since="2024-06-08") == []
    assert cells(olive.get(reverse("history_csv")))[0]["Date"] == "2024-06-07"


def test_no_page_needs_more_queries_as_the_history_grows(olive, family):
    def queries(match):
        urls = [
            *(reverse(name) for name in ("history", "history_csv", "own_stats", "type_in")),
            *(reverse(name, args=[match.pk]) for name in ("scorecard", "scorecard_csv", "record")),
            reverse("review", args=[match.pk]),
            reverse("replay", args=[match.pk, 1]),
            reverse("family_stats", args=[family.pk]),
            reverse("player_stats", args=[family.players.get(name="Olive").pk]),
        ]
        counts = []
        for url in urls:
            with CaptureQueriesContext(connection) as made:
                assert olive.get(url).status_code == 200
            counts.append(len(made))
        return counts

    scored(family, {"Olive": 1, "Remi": 2})
    before = queries(played(family, "friday", hands=1))
    for number in range(25):
        scored(family, {"Olive": number, "Remi": 9, f"Cousin {number}": 5}, "loba")
    assert queries(played(family, "friday", ("Olive", "Remi", "Kit"), hands=5)) == before
