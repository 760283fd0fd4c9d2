from django.urls import reverse

from lobby.history.access import visible_to
from tests.cast import sign_up
from tests.lobby.history.playing import casual, words


def address(match):
    return reverse("keep_room", args=[match.room.key])


def choosing(match, **players):
    return {f"seat{match.room.seats.get(name=name).pk}": key for name, key in players.items()}


def test_the_host_saves_a_room_and_says_who_each_seat_was(olive, owner, relative, family):
    match, gran = casual(owner, ("Nana", "Kit", "Gil")), family.players.create(name="Gran")
    assert address(match) in olive.get(match.get_absolute_url()).text
    chosen = choosing(match, Host=owner.players.get().pk, Nana=gran.pk, Kit="new", Gil="")
    olive.post(address(match), chosen)

    assert list(visible_to(relative)) == [match]
    were = list(match.scoresheets.values_list("player__name", flat=True))
    assert were == ["Olive", "Gran", "Kit", None, None]
    assert list(gran.seats.values_list("room__family", flat=True)) == [family.pk]
    assert olive.post(address(match), chosen).status_code == 404


def test_it_suggests_players_by_account_and_then_by_name(olive, owner, relative):
    form = olive.get(address(casual(owner, ("REMI", "Gil")))).context["form"]
    mine, remi = (str(user.players.get().pk) for user in (owner, relative))
    assert [field.initial for field in form] == [mine, remi, "new"]


def test_two_people_at_one_table_cannot_be_one_player(olive, owner):
    match, mine = casual(owner), owner.players.get().pk
    page = olive.post(address(match), choosing(match, Host=mine, Gil=mine))
    assert "cannot both be Olive" in words(page)
    assert not owner.players.get().scoresheets.exists()


def test_only_the_host_saves_it_and_only_into_their_own_family(client, owner, outsider, family):
    match = casual(outsider)
    client.force_login(owner)
    client.cookies["device"] = "Gil"
    assert client.get(address(match)).status_code == 404
    client.force_login(outsider)
    assert client.post(f"{address(match)}?family={family.pk}").status_code == 404


def test_a_host_who_signs_up_afterwards_is_asked_to_start_a_family(client, db):
    match = casual()
    client.force_login(sign_up("Late"))
    client.cookies["device"] = "Host"
    assert "Start a family" in words(client.get(address(match)))


def test_a_name_that_is_on_the_roster_is_not_added_again(olive, owner, family):
    match = casual(owner)
    family.players.create(name="GIL")
    page = olive.post(address(match), choosing(match, Gil="new"))
    assert "GIL is a player already" in words(page)
