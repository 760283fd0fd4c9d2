from html import unescape

import pytest
from django.urls import reverse

from accounts import families
from lobby.models import Match
from tests.cast import committing, sign_up
from tests.lobby.history.playing import played, scored, words


def pad(*columns, game="kalookie", day="2024-06-07"):
    """The form's fields. A column is a name or a choice, scores, and perhaps a place."""
    fields = {"game": game, "day": day}
    for seat, (who, scores, *place) in enumerate(columns):
        is_visitor = isinstance(who, str) and who not in ("me", "")
        named = {"who": "visitor", "name": who} if is_visitor else {"who": who}
        typed = {**named, "scores": scores, "place": place or ""}
        fields |= {f"seat{seat}-{key}": value for key, value in typed.items()}
    return fields


def outcome():
    return list(Match.objects.get().scoresheets.values_list("name", "total", "place"))


def as_shown(client, url):
    form = client.get(url).context["form"]
    fields = [field for part in (form, *form.seats) for field in part]
    return {field.html_name: field.value() for field in fields if field.value() is not None}


def test_a_typed_game_is_marked_and_counts(olive, owner):
    typed = pad((owner.players.get().pk, "12 0 -10"), ("  Uncle   Bo ", "0 40 5"))
    page = words(olive.post(reverse("type_in"), typed, follow=True))
    assert "Real cards" in page and "Friday 7 June 2024" in page
    assert outcome() == [("Olive", 2, 1), ("Uncle Bo", 45, 2)]
    assert olive.get(reverse("own_stats")).context["tally"].wins == 1


@pytest.mark.parametrize(
    "typed", ["12, 0, −10", " 12\t0\u00a0–10 ", "+12;0;-10,", "１２ ０ -10", "12,0,-10"]
)
def test_scores_are_read_as_people_type_them(olive, typed):
    olive.post(reverse("type_in"), pad(("A", typed), ("B", "1 1 1")))
    assert outcome()[0] == ("A", 2, 1)


def test_lasting_longer_beats_a_better_total(olive):
    olive.post(reverse("type_in"), pad(("A", "101 -"), ("B", "50 60"), ("C", "0 0"), game="loba"))
    assert [place for _, _, place in outcome()] == [3, 2, 1]


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        (pad(("A", "1 two"), ("B", "1 2")), "“two” is not a score"),
        (pad(("A", "1,200"), ("B", "1,100")), "without a comma"),
        (pad(("A", "1 2"), ("B", "1")), "A has 2 scores and B has 1"),
        (pad(("A", "1 " * 51), ("B", "1")), "50 rounds at most"),
        (pad(("A", "1")), "is for 2 to 8 players, not 1"),
        (pad(("A", "1"), ("", "2")), "Say whose scores"),
        (pad(("A", "1"), ("B", "")), "Type their scores"),
        (pad(("A", "1"), (" ", "2")), "Type their name"),
        (pad(("A", "1"), ("B" * 21, "2")), "20 characters at most"),
        (pad(("A", "1", 1), ("B", "2")), "Give everybody a place"),
        (pad(("A", "1"), ("B", "2"), day="2998-01-01"), "has not come yet"),
        (pad(*zip("ABCD", "1232", strict=True), game="malilla"), "A and C need the same"),
    ],
)
def test_a_mistake_is_named_and_nothing_typed_is_lost(olive, typed, message):
    page = olive.post(reverse("type_in"), typed)
    assert message in unescape(words(page))
    assert f'value="{typed["seat0-scores"]}"' in page.text
    assert not Match.objects.exists()


def test_nobody_is_down_twice(olive, owner):
    me = owner.players.get().pk
    assert "Olive is down twice" in words(olive.post(reverse("type_in"), pad((me, 1), (me, 2))))


def test_a_correction_starts_from_what_was_typed_and_changes_only_what_is_changed(olive, owner):
    olive.post(reverse("type_in"), pad((owner.players.get().pk, "5 - 0", 1), ("Bo", "0 1 2", 2)))
    match = Match.objects.get()
    url = reverse("correct", args=[match.pk])
    olive.post(url, as_shown(olive, url) | {"seat1-scores": "0 1 3"})
    assert outcome() == [("Olive", 5, 1), ("Bo", 4, 2)]
    assert Match.objects.get().started_at == match.started_at


def test_only_the_typist_or_an_organiser_corrects_or_deletes(client, family, owner, relative):
    theirs = scored(family, {"Olive": 1, "Remi": 2}, typed_by=relative)
    other = scored(family, {"Olive": 1, "Remi": 2}, typed_by=owner)
    client.force_login(relative)
    assert client.get(reverse("correct", args=[theirs.pk])).status_code == 200
    assert client.get(reverse("correct", args=[other.pk])).status_code == 403
    assert client.post(reverse("delete_paper_game", args=[other.pk])).status_code == 403
    client.force_login(owner)
    client.post(reverse("delete_paper_game", args=[theirs.pk]))
    assert list(Match.objects.all()) == [other]


def test_a_game_played_here_cannot_be_corrected(olive, family):
    match = played(family, "talluum", hands=1)
    assert olive.get(reverse("correct", args=[match.pk])).status_code == 403


def test_a_user_with_no_family_types_in_their_own_games(client, db):
    client.force_login(sign_up("Lone"))
    assert "one that you played" in words(client.post(reverse("type_in"), pad(("A", 1), ("B", 2))))
    page = client.post(reverse("type_in"), pad(("me", 1), ("B", 2)), follow=True)
    assert "Lone won." in words(page)


def test_a_typed_game_stays_with_its_players_when_the_family_has_gone(olive, owner, family):
    olive.post(reverse("type_in"), pad((owner.players.get().pk, "1"), ("Bo", "2")))
    Match.objects.update(share_key="shared")
    with committing():
        families.leave(owner.memberships.get())
    match = Match.objects.get(family=None, share_key=None)
    assert olive.get(match.get_absolute_url()).status_code == 200
    assert len(olive.get(reverse("download_data")).json()["games"]) == 1
    owner.delete()
    assert outcome()[0][0] == "Former player"


def test_whoever_has_left_the_family_can_no_longer_change_what_they_typed(client, owner, relative):
    client.force_login(relative)
    client.post(reverse("type_in"), pad((relative.players.get().pk, "1"), ("Bo", "2")))
    families.leave(relative.memberships.get())
    address = Match.objects.get().get_absolute_url()
    assert client.get(address).status_code == 200
    assert client.post(f"{address}delete/").status_code == 403
