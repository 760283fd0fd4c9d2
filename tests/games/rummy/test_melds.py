import re

import pytest

from tests.games.rummy.scenes import down, lay, meld
from tests.games.scene import refused

TWO_TO_KING = " ".join(rank + "S" for rank in "23456789TJQK")


def laid(key, cards):
    return lay(down(key, re.sub(r"=\w+", "", cards) + " 9C"), cards)


@pytest.mark.parametrize(
    ("key", "cards"),
    [
        ("koum_kan", "7S 7H 7D 7C"),
        ("koum_kan", "7S X=7H X=7D"),
        ("koum_kan", "3S AS 2S"),
        ("koum_kan", "QS KS AS"),
        ("koum_kan", f"AS {TWO_TO_KING} AS"),
        ("kaluki", "7S X=7 X=7"),
        ("kalooki51", "7S X=8S X=9S X=TS"),
        ("loba", "AS 2S 3S 4S"),
        ("loba", "JS QS KS AS"),
        ("loba", "7S 7S 7H 7H 7D 7D"),
    ],
)
def test_these_are_melds(key, cards):
    assert sorted(laid(key, cards).state.melds[0].cards) == sorted(cards.split())


@pytest.mark.parametrize(
    ("key", "cards", "because"),
    [
        ("koum_kan", "7S 7H", "at least 3"),
        ("koum_kan", "7S 7H X=7S", "two spades"),
        ("koum_kan", "7S 7H X=7", "which card"),
        ("koum_kan", "7S 8S X", "which card"),
        ("koum_kan", "7S 8S TS", "gap at the nine"),
        ("koum_kan", "7S 8S 9H", "one suit"),
        ("koum_kan", "KS AS 2S", "corner"),
        ("kaluki", "AS 2S 3S", "ace is high"),
        ("kalle", "AS 2S 3S", "ace is high"),
        ("kaluki", "7S 7H X=7D", "no suit"),
        ("kaluki", "7S 7H 7D 7C X=7", "four cards"),
        ("kalle", "X=7 X=7 X=7", "real card"),
        ("loba", f"AS {TWO_TO_KING} AS", "13 cards"),
        ("loba", "7S X=8S X=9S X=TS", "2 jokers"),
        ("loba", "7S 7S 7H", "three different suits"),
        ("loba", "7S 7H 7D 7C", "fourth"),
    ],
)
def test_these_are_not(key, cards, because):
    with refused(because):
        laid(key, cards)


def test_a_run_grows_to_fourteen_cards_and_no_further():
    full = lay(down("kalookie", "AS AS X 9C", TWO_TO_KING), "AS > 0", "AS > 0")
    assert meld(full) == f"AS {TWO_TO_KING} AS"
    with refused("14 cards"):
        lay(full, "X=2S > 0")


def test_a_joker_can_bridge_to_the_next_card():
    table = lay(down("kalookie", "X 7S 9C", "9S TS JS QS"), "X=8S > 0", "7S > 0")
    assert meld(table) == "7S X=8S 9S TS JS QS"


def test_a_joker_keeps_what_it_wears():
    with refused("twice"):
        lay(down("kalookie", "8S 9C", "X=8S 9S TS JS"), "8S > 0")


def test_a_card_is_not_used_twice():
    with refused("no seven of spades"):
        lay(down("koum_kan", "7S 7H 7D 8S 9S 9C"), "7S 7H 7D", "7S 8S 9S")


def test_a_meld_can_be_added_to_in_the_lay_that_makes_it():
    assert meld(lay(down("koum_kan", "7S 7H 7D 7C 9C"), "7S 7H 7D", "7C > 0")) == "7C 7D 7H 7S"


def test_there_is_no_adding_to_a_meld_that_is_not_there():
    with refused("no meld 1"):
        lay(down("koum_kan", "7C 9C", "7S 7H 7D"), "7C > 1")
