"""The ASGI application: pages from Django, sockets from Channels."""

import os

from channels.routing import ProtocolTypeRouter, URLRouter
from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
pages = get_asgi_application()

from lobby.routing import socket_patterns  # noqa: E402 (it imports models, so Django goes first)

application = ProtocolTypeRouter({"http": pages, "websocket": URLRouter(socket_patterns)})
