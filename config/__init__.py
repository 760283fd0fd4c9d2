"""Wiring: settings, addresses, the ASGI application and the command."""
