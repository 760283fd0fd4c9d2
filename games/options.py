"""House rules: declared once, for the set-up form, the rules page and the record."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import Struct

from games.refusal import Refusal, listed

Choice = int | bool | str
Options = Mapping[str, Any]


class Option(Struct, frozen=True, kw_only=True):
    key: str
    label: str
    help: str
    default: Choice
    offered: tuple[Choice, ...]
    #: Numbers that a record may hold besides those that the form offers.
    also: range = range(0)
    names: tuple[tuple[Choice, str], ...] = ()

    def name_of(self, choice: Choice) -> str:
        return dict(self.names).get(choice, str(choice))

    def check(self, choice: object) -> None:
        if type(choice) is type(self.default) and (choice in self.offered or choice in self.also):
            return
        allowed = [str(one).lower() for one in self.offered if one not in self.also]
        if self.also:
            allowed.append(f"{self.also[0]} to {self.also[-1]}")
        raise Refusal(
            f"The option “{self.key}” must be {listed(allowed, 'or')}, not {choice!r:.30}."
        )


def hands_option(default: int) -> Option:
    return Option(
        key="hands",
        label="Hands",
        help="How many hands make a game.",
        default=default,
        offered=(1, 2, 3, 5, 7, 10, 15, 20),
        also=range(1, 21),
    )


def complete(declared: Sequence[Option], given: Mapping[str, object]) -> dict[str, Any]:
    """Check the given options, and add the defaults of those left out."""
    known = {option.key: option for option in declared}
    for key, choice in given.items():
        if key not in known:
            raise Refusal(f"This game has no option called “{key[:30]}”.")
        known[key].check(choice)
    return {key: given.get(key, option.default) for key, option in known.items()}
