"""Attributes that make a button send a message down the socket when it is tapped."""

import json

from django import template
from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe

from games import moves

register = template.Library()


@register.simple_tag
def send(do: str, **fields: object) -> SafeString:
    """`<button {% send "pause" on=True %}>`"""
    text = json.dumps({"do": do, **fields}, separators=(",", ":"))
    # Double quotes are safe inside single ones, and a sixth of the size.
    return mark_safe(f"data-send='{escape(text).replace('&quot;', chr(34))}'")


@register.simple_tag
def move(made: moves.Move | str, turn: int, **fields: object) -> SafeString:
    """`<button {% move "bid" turn tokens=3 %}>`, or with a whole move in place of its name."""
    data = moves.write(made) if isinstance(made, moves.Move) else {"do": made, **fields}
    return send("move", move=data, turn=turn)


@register.filter
def opposite(switch: bool) -> bool:
    return not switch
