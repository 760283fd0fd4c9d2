import pytest

from accounts.addresses import for_phones


@pytest.mark.parametrize(
    ("host", "address"),
    [
        ("localhost:8000", "http://192.168.1.20:8000"),
        ("127.0.0.1", "http://192.168.1.20"),
        ("[::1]:81", "http://192.168.1.20:81"),
        ("study.local:8000", "http://study.local:8000"),
    ],
)
def test_a_tv_opened_on_localhost_still_shows_an_address_that_phones_can_reach(
    settings, host, address
):
    settings.PUBLIC_URL, settings.HOME_ADDRESS = "", "192.168.1.20"
    assert for_phones(host) == address


def test_the_public_address_comes_before_any_other(settings):
    settings.PUBLIC_URL = "https://cards.example.com"
    assert for_phones("localhost:8000") == "https://cards.example.com"
