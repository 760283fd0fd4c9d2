"""Seats, hosts and devices, against a real server."""

import re

import pytest

from games import catalog
from tests.sockets import Party, Screen, words

BOARDS = list({game.board: key for key, game in reversed(catalog.GAMES.items())}.values())
FOUR = ("Ann", "Bob", "Cy", "Dee")


def seat_id(party, name):
    sql = "select s.id from lobby_seat s join lobby_room r on r.id = s.room_id"
    return party.server.query(f"{sql} where r.key = ? and s.name = ?", party.key, name)[0][0]


def without_clock(html):
    return re.sub(r'<b role="timer".*?</b>', "", html)


@pytest.mark.parametrize("game", catalog.GAMES)
def test_every_screen_comes_back_as_it_was(rigged, game):
    with Party(rigged, *FOUR).deal(game) as party:
        party.play(until=lambda state: state.turn > 3)
        for screen in party.screens:
            before = words(without_clock(screen.sync().part()))
            screen.close()
            status, page = screen.visit(screen.path)
            assert status == 200
            assert before in words(without_clock(page))
            assert words(without_clock(screen.connect().part())) == before


def test_when_the_host_goes_somebody_else_has_their_powers_until_they_are_back(rigged):
    with Party(rigged, "Ann", "Bob") as lobby, Party(rigged, "Ann", "Bob").deal("loba") as game:
        game.play(until=lambda state: state.sheet.rounds)
        assert lobby.phones[1].do("addbot") == "Only the host can do that."
        lobby.host.close()
        game.host.close()

        lobby.tv.sees("away")
        assert lobby.phones[1].tap("Add a bot") is None
        game.phones[1].tap("Ready")
        assert game.phones[1].tap("Go on without them") is None
        game.tv.sees("dealt")

        lobby.host.connect()
        assert lobby.phones[1].do("addbot") == "Only the host can do that."


def test_the_host_can_hand_over_arrange_remove_and_lock(rigged):
    with Party(rigged, "Ann", "Bob", "Cy") as party:
        ann, bob, cy = party.phones
        ann.do("moveup", seat=seat_id(party, "Cy"))
        assert party.tv.sync().text("people").startswith("Ann host Cy Bob")
        ann.do("makehost", seat=seat_id(party, "Bob"))
        assert ann.do("lock", on=True) == "Only the host can do that."
        bob.do("remove", seat=seat_id(party, "Cy"))
        bob.do("lock", on=True)
        cy.sees("You have no seat")
        assert "has locked this room" in cy.submit(f"/join/{party.code}", name="Cy")[1]


@pytest.mark.parametrize("game", BOARDS)
def test_a_labelled_bot_stands_in_and_gives_the_seat_back(rigged, game):
    with Party(rigged, *FOUR).deal(game) as party:
        party.play(until=lambda state: 1 in party.game.to_act(state))
        made = len(party.log())
        party.host.do("standin", seat=seat_id(party, "Bob"), on=True)
        party.tv.sees("bot standing in")
        party.play(until=lambda _: any(move.get("seat") == 1 for move in party.log(made)))

        assert party.phones[1].tap("Take my seat back") is None
        assert "bot standing in" not in party.tv.sync().text()
        marked = "select name from lobby_scoresheet where match_id = ? and had_stand_in"
        assert rigged.query(marked, party.match) == [("Bob",)]


@pytest.mark.parametrize("game", BOARDS)
def test_typing_a_name_shows_no_hand_until_the_host_agrees(rigged, game):
    with Party(rigged, *FOUR).deal(game) as party:
        old, spare, door = party.phones[1], Screen(rigged), f"/join/{party.code}"
        assert "already called Bob" in spare.submit(door, name=" bOB ")[1]

        spare.submit(door, name="bob", claim="on")
        spare.connect().sees("Waiting for the host")
        party.host.tap("Refuse")
        spare.sees("You have no seat")
        assert not any("Your place" in message for message in spare.received)

        spare.submit(door, name="bob", claim="on")
        party.host.tap("Allow")
        assert "Your place" in spare.connect().part()
        assert "Bob" in spare.text("me")
        old.sees("You have no seat")
        spare.close()


@pytest.mark.parametrize("game", BOARDS)
def test_two_windows_stay_alike_and_one_tap_counts_once(rigged, game):
    with Party(rigged, *FOUR).deal(game) as party:
        state = party.state
        seat = party.game.to_act(state)[0]
        first, second = party.phones[seat], Screen(rigged)
        second.cookies, second.path = first.cookies, first.path
        second.connect()
        for window in (first, second):
            assert window.move(party.advice(state, seat), state.turn, tap="once") is None
        assert len(party.log()) == 2
        assert words(without_clock(first.sync().part())) == words(without_clock(second.part()))
        second.close()


def test_a_latecomer_watches_and_is_dealt_into_the_next_game(rigged):
    with Party(rigged, "Ann", "Bob").deal() as party:
        cy = party.join("Cy")
        assert "Your hand" not in cy.part()
        assert cy.move({"do": "draw"}, party.state.turn) == "You have no cards in this game."
        cy.tap("Take a seat in the next")
        party.host.do("abandon")
        party.host.tap("Deal")
        cy.until(lambda: "Your hand" in cy.part())
        status = "select status from lobby_match where id = ?"
        assert rigged.query(status, party.match) == [("abandoned",)]


@pytest.mark.parametrize(
    ("typed", "shown"),
    [("  Zoe\u0308  🦊 ", "Zoë 🦊"), ("👨‍👩‍👧", "👨‍👩‍👧"), ("A\u202enn\t", "Ann")],
)
def test_names_are_tidied_and_keep_accents_and_emoji(rigged, typed, shown):
    with Party(rigged, typed) as party:
        party.tv.sees(f"{shown} host")


@pytest.mark.parametrize(("typed", "said"), [(" ", "Type your name"), ("x" * 21, "20 characters")])
def test_a_bad_name_gets_a_sentence(rigged, typed, said):
    with Party(rigged) as party:
        assert said in Screen(rigged).submit(f"/join/{party.code}", name=typed)[1]


def test_a_code_is_read_in_any_case_and_with_stray_spaces(rigged):
    with Party(rigged) as party:
        phone, typed = Screen(rigged), "+".join(party.code.lower())
        phone.visit(f"/join/?code=+{typed}+")
        assert phone.path == f"/join/{party.code}"
        phone.visit(f"/join/?code={typed}&tv=1")
        assert phone.path == party.tv.path
        assert "four letters with no vowels" in phone.visit("/join/?code=ABC")[1]
