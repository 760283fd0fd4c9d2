"""The ASGI application: pages from Django, sockets from Channels."""

import os
from typing import Any

from channels.routing import ProtocolTypeRouter, URLRouter
from channels.security.websocket import WebsocketDenier
from django.core.asgi import get_asgi_application
from django.urls import get_resolver, re_path

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
pages = get_asgi_application()
get_resolver().check()  # It imports every view, for which tables would otherwise wait.

from lobby.routing import socket_patterns  # noqa: E402 (it imports models, so Django goes first)

# Channels would raise for an address that it does not know.
_deny: Any = WebsocketDenier.as_asgi()
_anything_else: Any = re_path("", _deny)
sockets = URLRouter([*socket_patterns, _anything_else])
application = ProtocolTypeRouter({"http": pages, "websocket": sockets})
