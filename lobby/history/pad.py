"""The form for typing in, or correcting, a score pad."""

import re
import unicodedata
from datetime import date, datetime, time, tzinfo
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils import timezone

from accounts import names
from accounts.models import User
from games import catalog
from games.game import Box
from games.refusal import counted, listed
from lobby.history import paper
from lobby.history.fields import DayField, offer
from lobby.history.paper import Column
from lobby.models import Match, Scoresheet
from lobby.models.nights import game_names
from lobby.seating import MOST_PLAYERS

MOST_ROUNDS = 50
ME, VISITOR = "me", "visitor"
#: Phones turn a typed hyphen into any of these.
DASHES = str.maketrans("−–—", "---")


class ScoresField(forms.CharField):
    """A score for each round, with spaces or commas between. A dash is a round sat out."""

    def clean(self, value: Any) -> list[int | None]:
        typed = unicodedata.normalize("NFKC", super().clean(value)).translate(DASHES)
        if re.search(r"(?<![\d,])\d,\d{3}(?![\d,])", typed):
            raise forms.ValidationError("Write thousands without a comma, like 1200.")
        words = re.findall(r"[^\s,;]+", typed)
        if len(words) > MOST_ROUNDS:
            raise forms.ValidationError(f"A game may have {MOST_ROUNDS} rounds at most.")
        for word in words:
            if not re.fullmatch(r"-|[-+]?\d{1,5}", word):
                fault = f"“{word[:20]}” is not a score. Use whole numbers of up to five digits."
                raise forms.ValidationError(fault)
        return [None if word == "-" else int(word) for word in words]


class ColumnForm(forms.Form):
    who = forms.ChoiceField(required=False)
    name = forms.CharField(required=False, label="Their name")
    scores = ScoresField(
        required=False, max_length=400, widget=forms.TextInput({"autocomplete": "off"})
    )
    place = forms.IntegerField(required=False, min_value=1, max_value=MOST_PLAYERS)

    def __init__(self, people: dict[str, Column], data: QueryDict | None, **kwargs: Any) -> None:
        super().__init__(data, label_suffix="", **kwargs)
        self.people = people
        self.column: Column | None = None
        known = [(key, person.name) for key, person in people.items()]
        offer(self, "who", [("", "Nobody"), *known, (VISITOR, "A visitor")])

    def clean(self) -> None:
        if self.errors:
            return
        who, scores, place = (self.cleaned_data[key] for key in ("who", "scores", "place"))
        if scores and not who:
            self.add_error("who", "Say whose scores these are.")
        elif who and not scores:
            self.add_error("scores", "Type their scores, or just their total.")
        elif who == VISITOR and not self.cleaned_data["name"]:
            self.add_error("name", "Type their name.")
        elif who == VISITOR:
            self.column = Column(names.tidy(self.cleaned_data["name"]), None, None, scores, place)
        elif who:
            self.column = self.people[who]._replace(scores=scores, place=place)


class PadForm(forms.Form):
    game = forms.ChoiceField(choices=game_names)
    day = DayField(label="Played on")

    def __init__(self, data: QueryDict | None, match: Match, user: User, reader: tzinfo) -> None:
        self.match, self.zone = match, match.family.zone if match.family else reader
        initial = {"game": match.game, "day": match.started_at.astimezone(self.zone).date()}
        super().__init__(data, initial=initial, label_suffix="")
        people, typed = _people(match, user), dict(enumerate(_typed(match, user)))
        self.seats = [
            ColumnForm(people, data, prefix=f"seat{seat}", initial=typed.get(seat))
            for seat in range(MOST_PLAYERS)
        ]

    @property
    def columns(self) -> list[Column]:
        return [seat.column for seat in self.seats if seat.column]

    @property
    def is_crowded(self) -> bool:
        return any(seat["who"].value() or seat.errors for seat in self.seats[4:])

    @property
    def has_places(self) -> bool:
        return any(seat["place"].value() for seat in self.seats)

    def clean_day(self) -> date:
        day: date = self.cleaned_data["day"]
        if day > timezone.localdate(timezone=self.zone):
            raise forms.ValidationError("That day has not come yet.")
        return day

    def clean(self) -> None:
        if [seat for seat in self.seats if not seat.is_valid()]:
            raise forms.ValidationError("Nothing is saved yet. See what is marked below.")
        if "game" in self.cleaned_data:
            box = catalog.find(self.cleaned_data["game"]).box
            _check_players(box, self.columns)
            _check_scores(box, self.columns)
            if not self.match.family and not any(column.user_id for column in self.columns):
                raise forms.ValidationError("A game with no family has to be one that you played.")

    def save(self) -> Match:
        self.match.game = self.cleaned_data["game"]
        if "day" in self.changed_data:
            self.match.started_at = datetime.combine(self.cleaned_data["day"], time(12), self.zone)
        paper.save(self.match, self.columns)
        return self.match


def _check_players(box: Box, columns: list[Column]) -> None:
    if len(columns) not in box.players:
        sizes = box.table_sizes
        raise forms.ValidationError(f"{box.name} is for {sizes} players, not {len(columns)}.")
    known = [column[:3] for column in columns if column.player_id or column.user_id]
    if twice := next((person for person in known if known.count(person) > 1), None):
        raise forms.ValidationError(f"{twice[0]} is down twice.")


def _check_scores(box: Box, columns: list[Column]) -> None:
    first = columns[0]
    if odd := next((one for one in columns if len(one.scores) != len(first.scores)), None):
        raise forms.ValidationError(
            f"{first.name} has {counted(len(first.scores), 'score')} and {odd.name} has"
            f" {len(odd.scores)}. Type a dash for a round that somebody was out of."
        )
    if len({column.place is None for column in columns}) > 1:
        raise forms.ValidationError("Give everybody a place, or nobody.")
    for side in box.sides:
        if len({(*columns[seat].scores, columns[seat].place) for seat in side}) > 1:
            partners = listed(columns[seat].name for seat in side)
            raise forms.ValidationError(
                f"In {box.name}, players {listed(str(seat + 1) for seat in side)} are partners,"
                f" so {partners} need the same scores."
            )


def _people(match: Match, user: User) -> dict[str, Column]:
    if match.family is None:
        return {ME: Column(user.name, None, user.pk, [])}
    players = match.family.players.all()
    return {str(one.pk): Column(one.name, one.pk, one.user_id, []) for one in players}


def _typed(match: Match, user: User) -> list[dict[str, object]]:
    """What was typed before, for correcting."""
    if match.pk is None:
        return []
    people = list(match.scoresheets.all())
    rounds = [[line.score for line in one.result.lines] for one in match.rounds.all()]
    scores = list(zip(*rounds, strict=True))
    by_scores = paper.places(match.rules.box, scores) == tuple(one.place for one in people)
    return [
        {
            "who": _key(person, match, user),
            "name": person.name if _key(person, match, user) == VISITOR else "",
            "scores": " ".join("-" if score is None else str(score) for score in column),
            "place": None if by_scores else person.place,
        }
        for person, column in zip(people, scores, strict=True)
    ]


def _key(person: Scoresheet, match: Match, user: User) -> str:
    if match.family:
        return str(person.player_id or VISITOR)
    return ME if person.user_id == user.pk else VISITOR
