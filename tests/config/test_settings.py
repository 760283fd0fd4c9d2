"""Settings that cannot be used get one line that names them."""

import pytest
from django.core.exceptions import ImproperlyConfigured

from config import environment, machine
from tests.server import Server, free_port

READERS = {
    "KALOOKIE_URL": environment.public_url,
    "DATABASE_URL": lambda: environment.database(machine.data_folder()),
    "REDIS_URL": environment.redis_url,
    "KALOOKIE_DATA": machine.data_folder,
    "KALOOKIE_LIMITS": lambda: environment.number("KALOOKIE_LIMITS", default=1, least=0.1),
    "KALOOKIE_SIGNUPS": lambda: environment.choice("KALOOKIE_SIGNUPS", "open", "invited"),
}


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        (" HTTPS://Cards.Example.org:443/ ", "https://cards.example.org"),
        ("http://192.168.1.20:8000/", "http://192.168.1.20:8000"),
        ("http://[fd00::1]:80", "http://[fd00::1]"),
        ("https://zoë.example", "https://xn--zo-ija.example"),
        ("http://cartes.zoë:81", "http://cartes.xn--zo-ija:81"),
    ],
)
def test_the_public_address_is_read_as_a_browser_would_name_it(monkeypatch, typed, address):
    monkeypatch.setenv("KALOOKIE_URL", typed)
    assert environment.public_url() == address


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("KALOOKIE_URL", "cards.example.org"),
        ("KALOOKIE_URL", "https://example.org/cards"),
        ("KALOOKIE_URL", "ftp://example.org"),
        ("KALOOKIE_URL", "http://example.org:99999"),
        ("KALOOKIE_URL", "http://our house"),
        ("KALOOKIE_URL", "http://*.example.org"),
        ("KALOOKIE_URL", "http://our_house"),
        ("DATABASE_URL", "mysql://ann:hunter2@db/cards"),
        ("DATABASE_URL", "postgres://ann:hunter2#@db/cards"),
        ("DATABASE_URL", "postgres://ann:hunter2@db"),
        ("DATABASE_URL", "hunter2"),
        ("REDIS_URL", "hunter2@cache:6379"),
        ("REDIS_URL", "redis://:hunter2@cache:port"),
        ("KALOOKIE_DATA", f"{__file__}/data"),
        ("KALOOKIE_LIMITS", "0"),
        ("KALOOKIE_LIMITS", "nan"),
        ("KALOOKIE_LIMITS", "lots"),
        ("KALOOKIE_SIGNUPS", "closed"),
    ],
)
def test_a_bad_setting_is_named_and_no_password_is_repeated(monkeypatch, name, typed):
    monkeypatch.setenv(name, typed)
    with pytest.raises(ImproperlyConfigured, match=f"^{name} ") as refusal:
        READERS[name]()
    assert "hunter2" not in str(refusal.value)


@pytest.mark.parametrize("words", [["--host", "127.0.0.1", "--port", "0"], ["backup", "x"]])
def test_the_command_says_it_in_one_line(tmp_path, words):
    done = Server(tmp_path / "data", KALOOKIE_SIGNUPS="closed").run(*words)
    assert done.returncode == 1
    assert done.stderr == "KALOOKIE_SIGNUPS must be open or invited, not closed.\n"


def test_a_database_that_does_not_answer_gets_one_line(tmp_path):
    server = Server(tmp_path / "data", DATABASE_URL=f"postgres://a:b@127.0.0.1:{free_port()}/c")
    [said] = server.run("--host", "127.0.0.1", "--port", 0).stderr.splitlines()
    assert said.startswith("Cannot use the database: ")
    assert "Connection refused" in said
