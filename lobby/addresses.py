"""The address at which phones can reach this server."""

from django.conf import settings
from django.http.request import split_domain_port


def for_phones(host: str) -> str:
    """Given the Host that a screen used, which may mean nothing on any other device."""
    domain, port = split_domain_port(host)
    if domain.endswith("localhost") or domain.startswith("127.") or domain in ("[::1]", "0.0.0.0"):
        host = f"{settings.HOME_ADDRESS}:{port}" if port else settings.HOME_ADDRESS
    return settings.PUBLIC_URL or f"http://{host}"
