"""A screen is a layout and its named parts. Both are values, so a change is found by comparing."""

from datetime import datetime
from functools import cache, lru_cache
from math import ceil

from django.template import Context, Engine, Template
from django.utils import timezone
from django.utils.functional import cached_property
from django.utils.safestring import SafeString
from msgspec import Struct

#: Nothing that people type can hold it, once escaped.
GAP = "<gap>"


class Fragment(Struct, frozen=True, dict=True):
    """A template and everything that it is given."""

    template: str
    values: dict[str, object]

    def __hash__(self) -> int:
        return hash((self.template, *self.values.values()))

    def html(self) -> SafeString:
        return self._html

    @cached_property
    def _html(self) -> SafeString:
        return _render(self.template, **self.values)


class Several(Struct, frozen=True):
    """Fragments of one element each, no two alike. A change to one leaves the others be."""

    fragments: tuple[Fragment, ...]

    def html(self) -> SafeString:
        return SafeString("".join(map(Fragment.html, self.fragments)))


class Clock(Struct, frozen=True, gc=False):
    """Screens get the time remaining, because a device's own time of day may be wrong."""

    deadline: datetime
    seconds: int

    def html(self) -> SafeString:
        left = max(0, (self.deadline - timezone.now()).total_seconds())
        timer = f'<b role="timer" data-left="{left:.1f}" data-of="{self.seconds}">'
        return SafeString(f"{timer}{ceil(left)}</b>")


Part = Fragment | Several | Clock | None
Parts = dict[str, Part]


class Screen(Struct, frozen=True):
    """The layout has an element for each part, with the part's name as its id."""

    layout: Fragment
    parts: Parts

    def html(self) -> SafeString:
        pieces = list(_around(self.layout))
        pieces[1::2] = [part.html() if part else "" for part in map(self.parts.get, pieces[1::2])]
        return SafeString("".join(pieces))


class _Gaps:
    """Stands in for a layout's parts, and marks the place of each with its name."""

    def __getitem__(self, name: str) -> str:
        return SafeString(f"{GAP}{name}{GAP}")


@lru_cache(maxsize=8192)
def fragment(template: str, /, **values: object) -> Fragment:
    """The values must be hashable, and hold nothing that the viewer may not see.

    Screens that ask for the same share one, so it is rendered once and compared at a glance.
    """
    return Fragment(template, values)


@lru_cache(maxsize=2048)
def _around(layout: Fragment) -> tuple[str, ...]:
    """Its text and its parts' names, by turns. Phones share it, and so does the next round."""
    return tuple(_render(layout.template, **layout.values, parts=_Gaps()).split(GAP))


def _render(template: str, /, **values: object) -> SafeString:
    """On one line. Numbers are not localised, since that costs more than the rest."""
    html = _template(template).render(Context(values, use_l10n=False))
    return SafeString(" ".join(filter(None, map(str.strip, html.split("\n")))))


@cache
def _template(name: str) -> Template:
    return Engine.get_default().get_template(name)
