"""The sharp bot's numbers, found by playing it against other bots.

They are in units of promise: the natural logarithm of a hand's rough chance of being finished.
"""

from msgspec import Struct


class Style(Struct, frozen=True, kw_only=True):
    #: The chance that one given unseen card comes in time.
    luck: float = 0.04
    #: The chance of getting rid of a loose card, besides drawing one that fits.
    shedding: float = 0.1
    #: What a loose card gains from having live neighbours.
    company: float = 0.3
    #: What a point in the hand costs, always and when an opponent is sure to go out.
    point: float = 0.015
    point_in_danger: float = 0.3
    #: What a point left in the hand instead of laid costs, when an opponent is sure to go out.
    unlaid_point: float = 0.4
    #: What each card laid gives away.
    showing: float = 0.0
    #: What it is worth to buy a joker before somebody else does.
    swapping: float = 0.5
    #: What it costs to throw a card that an opponent is sure to want, and one that fits the table.
    gift: float = 0.5
    fitting_gift: float = 0.6
    #: What a draw is worth, besides the chance of a card that fits or is cheap.
    draw: float = 0.4
    draw_when_far: float = 0
    #: What each card short of an opening in points costs, and what being open is worth.
    short: float = 0.6
    being_open: float = 1.0
    #: What a card has to gain to be worth one token, and each token more.
    first_token: float = 1.0
    next_token: float = 1.5


BUILDING_A_CONTRACT = Style(
    luck=0.02,
    point=0.01,
    point_in_danger=0.15,
    draw=0.2,
    draw_when_far=0.08,
    first_token=0.8,
    next_token=1.5,
    gift=0.2,
    fitting_gift=0.8,
)
LAYING_OFF = Style(
    shedding=0.03, company=0, point=0.07, draw=0, first_token=0.6, showing=-0.3, gift=0.3
)
MELDING_FREELY = Style()
