"""The addresses of sockets."""

from typing import Any

from django.urls import path

from lobby.live.consumers import ScreenConsumer

# Channels routes with Django's `path`, whose types know only of views.
_phone: Any = ScreenConsumer.as_asgi(is_tv=False)
_tv: Any = ScreenConsumer.as_asgi(is_tv=True)

socket_patterns: list[Any] = [
    path("room/<slug:key>/socket/", _phone),
    path("tv/<slug:key>/socket/", _tv),
]
