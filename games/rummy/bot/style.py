"""The sharp bot's numbers, found by playing it against other bots.

They are in units of promise: the natural logarithm of a hand's rough chance of being finished.
"""

from msgspec import Struct


class Style(Struct, frozen=True, kw_only=True):
    #: The chance that one given unseen card comes in time.
    luck: float = 0.025
    #: The chance of getting rid of a loose card, besides drawing one that fits.
    shedding: float = 0.1
    #: What a loose card gains from having live neighbours.
    company: float = 0.2
    #: What a point in the hand costs, and how much more when an opponent is down to one card.
    point: float = 0.015
    pressed_point: float = 0.09
    #: What a point that could have been laid costs, if an opponent is sure to go out.
    unlaid_point: float = 0.9
    #: What it is worth to lay a card, and what each card costs that could then be laid off.
    laid: float = 0
    showing: float = 0.09
    #: What it is worth to buy a joker before somebody else does.
    swapping: float = 0.5
    #: What it is worth to be open, if that frees the discards, or not to be, if one turn pays.
    being_open: float = 0.6
    one_turn: float = 0.7
    #: What each card short of an opening in points costs.
    short: float = 0.45
    #: What it costs to throw a card that an opponent is sure to want, and one that fits the table.
    gift: float = 0.35
    fitting_gift: float = 0.6
    #: What a draw is worth besides a card that fits or is cheap, and more for a poor hand.
    draw: float = 0.22
    draw_when_far: float = 0
    #: What a card has to gain to be worth one token, and each token more.
    first_token: float = 0.8
    next_token: float = 1.5

    def luck_with(self, packs: int) -> float:
        """More packs have more copies of a card, and as many more other cards."""
        return self.luck * 2 / packs


MELDING_FREELY = Style()
BUILDING_A_CONTRACT = Style(
    luck=0.02,
    point=0.005,
    pressed_point=0.018,
    gift=0.2,
    fitting_gift=0.8,
    draw=0.3,
    draw_when_far=0.06,
    first_token=0.95,
)
LAYING_OFF = Style(
    shedding=0.03,
    company=0,
    point=0.04,
    pressed_point=0.07,
    unlaid_point=0.6,
    laid=0.5,
    showing=0.03,
    draw=0,
    first_token=0.7,
)
