import pytest

from tests.games.rummy.scenes import before_pickup, down, lay, meld
from tests.games.scene import refused


def test_swapping_a_last_card_for_a_joker_leaves_the_joker_to_throw():
    swapped = lay(down("kalookie", "7D", "7S 7H X=7D 7C"), "7D ~ 0")
    assert swapped.do("discard", card="X").scores == [0, 15]


def test_in_friday_a_missing_suit_frees_the_joker_from_a_set_of_four():
    swapped = lay(down("friday", "7C 9C", "7S 7H 7D X=7"), "7C ~ 0")
    assert (meld(swapped), swapped.hands[0]) == ("7C 7D 7H 7S", "9C X")


def test_in_friday_a_suit_that_the_set_has_frees_nothing():
    with refused("two spades"):
        lay(down("friday", "7S 9C", "7S 7H X=7"), "7S ~ 0")


def test_in_kaluki_two_cards_free_one_of_two_jokers_and_close_the_set():
    table = down("kaluki", "7H 7D 7C 9C", "7S X=7 X=7", "2H 3H 4H")
    swapped = lay(table, "7H 7D ~ 0", "X=5H > 1")
    assert meld(swapped) == "7D 7H 7S X=7"
    with refused("two cards"):
        lay(swapped, "7C ~ 0", "X=6H > 1")


def test_in_kaluki_a_set_of_four_is_closed():
    with refused("four cards"):
        lay(down("kaluki", "7D 7C 9C", "7S 7H X=7 X=7", "2H 3H 4H"), "7D 7C ~ 0", "X=5H > 1")


def test_in_kaluki_one_card_frees_the_joker_in_a_run():
    assert meld(lay(down("kaluki", "3H 9C", "2H X=3H 4H"), "3H ~ 0", "X=5H > 0")) == "2H 3H 4H X=5H"


@pytest.mark.parametrize("key", ["kalooki51", "kaluki", "kalle", "koum_kan"])
def test_a_joker_played_earlier_is_not_the_freed_joker_played_at_once(key):
    table = down(key, "3H X 9C", "2H X=3H 4H")
    with refused("at once"):
        lay(table, "X=5H > 0", "3H ~ 0")
    assert lay(table, "3H ~ 0", "X=5H > 0").hands[0] == "9C X"


def test_a_joker_taken_and_a_joker_freed_are_two_jokers_to_play():
    table = before_pickup("kaluki", "AS AH AD AC 3H 9C", melds=["2H X=3H 4H"], pile="X")
    steps = ["AS AH AD AC", "3H ~ 0", "X=5H > 0"]
    with refused("at once"):
        lay(table, *steps, take=True)
    assert lay(table, *steps, "X=6H > 0", take=True).hands[0] == "9C"


def test_in_loba_a_joker_is_never_freed():
    with refused("stays on the table"):
        lay(down("loba", "6S 9C", "5S X=6S 7S 8S"), "6S ~ 0")


@pytest.mark.parametrize(
    ("run", "card", "then"),
    [
        ("X=4S 5S 6S 7S", "4S", "4S 5S 6S 7S X=8S"),
        ("2S 3S 4S X=5S", "5S", "X=AS 2S 3S 4S 5S"),
        ("X=TS JS QS KS", "TS", "TS JS QS KS X=AS"),
        ("X=4S 5S 6S X=7S", "4S", "4S 5S 6S X=7S X=8S"),
        ("X=4S 5S 6S 7S", "3S", "3S X=4S 5S 6S 7S"),
    ],
)
def test_in_loba_an_end_joker_makes_way_only_for_the_card_it_wears(run, card, then):
    assert meld(lay(down("loba", f"{card} 9C", run), f"{card} > 0")) == then


@pytest.mark.parametrize(
    ("run", "card", "because"),
    [
        ("AS 2S 3S X=4S", "4S", "no room"),
        ("X=JS QS KS AS", "JS", "no room"),
        ("X=2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS AS", "2S", "no room"),
        ("5S X=6S 7S 8S", "6S", "twice"),
        ("X=4S X=5S 6S 7S", "5S", "twice"),
    ],
)
def test_in_loba_a_joker_with_no_room_or_not_on_the_end_stays_put(run, card, because):
    with refused(because):
        lay(down("loba", f"{card} 9C", run), f"{card} > 0")


def test_in_loba_a_hand_of_nothing_but_jokers_may_throw_one():
    assert down("loba", "X X").do("discard", card="X").hands[0] == "X"
