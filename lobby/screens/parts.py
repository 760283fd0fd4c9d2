"""A screen is a layout and its named parts. Both are values, so a change is found by comparing."""

import re
from datetime import datetime
from functools import lru_cache
from math import ceil

from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from msgspec import Struct

_INDENT = re.compile(r"\s*\n\s*")


class Fragment(Struct, frozen=True):
    """A template and everything that it is given. Equal fragments are rendered once."""

    template: str
    values: tuple[tuple[str, object], ...]

    def html(self) -> SafeString:
        return _rendered(self)


class Clock(Struct, frozen=True):
    """Screens get the time remaining, because a device's own time of day may be wrong."""

    deadline: datetime
    seconds: int

    def html(self) -> SafeString:
        left = max(0, (self.deadline - timezone.now()).total_seconds())
        html = '<b role="timer" data-left="{}" data-of="{}">{}</b>'
        return format_html(html, round(left, 1), self.seconds, ceil(left))


Parts = dict[str, Fragment | Clock | None]


class Screen(Struct, frozen=True):
    """The layout has an element for each part, with the part's name as its id."""

    layout: Fragment
    parts: Parts

    def html(self) -> SafeString:
        parts = {name: part.html() if part else "" for name, part in self.parts.items()}
        return _render(self.layout.template, {**dict(self.layout.values), "parts": parts})

    def changes_since(self, shown: "Screen | None") -> str:
        if shown is None or shown.layout != self.layout:
            return swap("screen", self.html())
        before = shown.parts
        return "".join(
            swap(name, part.html() if part else "")
            for name, part in self.parts.items()
            if part != before.get(name)
        )


def fragment(template: str, **values: object) -> Fragment:
    """The values must be hashable, and hold nothing that the viewer may not see."""
    return Fragment(template, tuple(values.items()))


def swap(name: str, html: str) -> str:
    """The HTML as an htmx out-of-band swap into the element with this id."""
    return f'<div id="{name}" hx-swap-oob="innerHTML">{html}</div>'


@lru_cache(maxsize=8192)
def _rendered(part: Fragment) -> SafeString:
    return _render(part.template, dict(part.values))


def _render(template: str, context: dict[str, object]) -> SafeString:
    return mark_safe(_INDENT.sub(" ", render_to_string(template, context)).strip())
