"""Why the sharp bot keeps a card or throws it: the plainest true thing that can be said."""

from games.cards import Card
from games.rummy import solver
from games.rummy.bot import company, words
from games.rummy.bot.outlook import Outlook

#: From this chance that somebody goes out, a hint speaks of it.
_WORRYING = 0.1
_DEAR = 8


def to_keep(card: Card, outlook: Outlook) -> str:
    """The outlook is of the hand with the card in it."""
    laying = outlook.laying
    if card.is_joker:
        return "a joker can stand for any card that you lack"
    if not laying.is_open:
        short = solver.distance(laying).short
        if short < solver.distance(laying.lacking(card)).short:
            return words.closer(short)
    if card in outlook.fitting:
        return "it fits a meld on the table"
    if friend := company.friend(card, laying):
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
    if not laying.opening.kinds(laying.is_open):
        if laying.places(card):
            return "it is the card that you can best spare"
        return f"it fits no meld on the table, and would cost you {value} points"
    if laying.hand.count(card) > 1:
        return "you have another just like it"
    if friend := company.friend(card, laying):
        return f"it goes with your {friend.name}, but your other cards look more promising"
    return "it goes with nothing else in your hand"


def _is_holding_back(outlook: Outlook) -> bool:
    laying = outlook.laying
    return not laying.opening.slots and bool(solver.most(laying, laying.jokers))
