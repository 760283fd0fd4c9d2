"""Why the sharp bot keeps a card or throws it: the plainest true thing that can be said."""

from msgspec.structs import replace

from games.cards import JOKER, Card, without
from games.rummy import solver
from games.rummy.bot import words
from games.rummy.bot.outlook import Outlook
from games.rummy.bot.reading import partners
from games.rummy.melds import Kind

#: From this chance that somebody goes out, a hint speaks of it.
_WORRYING = 0.1
_DEAR = 8


def to_keep(card: Card, outlook: Outlook) -> str:
    """The outlook is of the hand with the card in it."""
    laying = outlook.laying
    if card.is_joker:
        return "a joker can stand for any card that you lack"
    if not laying.is_open:
        poorer = replace(laying, hand=without(laying.hand, (card,)))
        if (short := solver.distance(laying).short) < solver.distance(poorer).short:
            return words.closer(short)
    if card in outlook.fitting:
        return "it fits a meld on the table"
    if friend := next(iter(_friends(card, outlook)), None):
        return f"it goes with your {friend.name}"
    value = laying.variant.values.of
    if outlook.points_count and value(card) < value(outlook.throw):
        return f"it would cost you less than your {outlook.throw.name}"
    return "it should give you more ways to finish"


def to_throw(card: Card, outlook: Outlook) -> str:
    laying, value = outlook.laying, outlook.variant.values.of(card)
    if card.is_joker:
        return f"it has nowhere to go, and would cost you {value} points"
    if _is_holding_back(outlook):
        return "you can spare it, and for now it looks better to hold back what you could lay"
    if outlook.points_count and outlook.reading.danger >= _WORRYING and value >= _DEAR:
        return f"somebody may go out soon, and it would cost you {value} points"
    if not _kinds(outlook):
        if laying.places(card):
            return "it is the card that you can best spare"
        return f"it fits no meld on the table, and would cost you {value} points"
    if laying.hand.count(card) > 1:
        return "you have another just like it"
    if friend := next(iter(_friends(card, outlook)), None):
        return f"it goes with your {friend.name}, but your other cards look more promising"
    return "it goes with nothing else in your hand"


def _kinds(outlook: Outlook) -> list[Kind]:
    """The kinds of meld that the player may still make."""
    slots = outlook.laying.opening.slots
    return [] if slots and outlook.laying.is_open else list(dict.fromkeys(slots or Kind))


def _friends(card: Card, outlook: Outlook) -> list[Card]:
    """Cards in the hand that could share a meld with it, those that would finish three first."""
    hand, runs = outlook.laying.hand, outlook.variant.melding.runs
    pairs = [pair for kind in _kinds(outlook) for pair in partners(runs, card, kind)]
    pairs.sort(key=lambda pair: not all(one in hand for one in pair))
    return [one for pair in pairs for one in pair if one in hand]


def _is_holding_back(outlook: Outlook) -> bool:
    laying = outlook.laying
    return not laying.opening.slots and bool(solver.most(laying, laying.hand.count(JOKER)))
