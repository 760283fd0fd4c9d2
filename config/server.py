"""Getting the database ready, and running daphne."""

import asyncio
import errno
import socket
import sys

import django
from django.conf import settings
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

MOST_MESSAGE_BYTES = 64 * 1024


def prepare() -> None:
    django.setup()
    executor = MigrationExecutor(connection)
    if executor.migration_plan(executor.loader.graph.leaf_nodes()):
        call_command("migrate", verbosity=0)
    connection.close()


def serve(host: str, port: int) -> None:
    _check_port(host, port)
    if sys.platform != "win32":
        import uvloop

        # Daphne makes its event loop when Django imports it, so this has to come first.
        asyncio.set_event_loop_policy(uvloop.EventLoopPolicy())
    prepare()
    settings.ALLOWED_HOSTS.append(host)

    from daphne.endpoints import build_endpoint_description_strings
    from daphne.server import Server

    from config.asgi import application

    Server(
        application,
        endpoints=build_endpoint_description_strings(host=host, port=port),
        ready_callable=lambda: _announce(host, port),
        websocket_timeout=-1,
        websocket_max_message_size=MOST_MESSAGE_BYTES,
        websocket_max_frame_size=MOST_MESSAGE_BYTES,
        ping_interval=10,
        ping_timeout=15,
    ).run()


def _check_port(host: str, port: int) -> None:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        socket.create_server((host, port), family=family).close()
    except (OSError, OverflowError) as fault:
        if getattr(fault, "errno", None) == errno.EADDRINUSE:
            sys.exit(f"Port {port} is already in use. Try: kalookie --port {port + 1}")
        sys.exit(f"Cannot listen on {host}, port {port}: {fault}")


def _announce(host: str, port: int) -> None:
    reachable = settings.HOME_ADDRESS if host in ("0.0.0.0", "::") else host
    address = settings.PUBLIC_URL or f"http://{reachable}:{port}"
    print(f"Kalookie is ready. On the TV, open {address}/")
    print(f"Your games are kept in {settings.DATA_DIR}. Ctrl+C stops the server.", flush=True)
