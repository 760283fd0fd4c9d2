"""The people who turn up in tests. All of them have the same password."""

import html

import pytest
from django.db import connection
from django.test import Client, TestCase
from django.test.utils import CaptureQueriesContext
from django.utils.html import strip_tags

from accounts import devices
from accounts.models import Family, User

PASSWORD = "two red queens"


def sign_up(username, **fields):
    return User.objects.create_user(username, f"{username}@example.org", PASSWORD, **fields)


def bring_in(family, user, is_organiser=False):
    family.memberships.create(user=user, is_organiser=is_organiser)
    family.players.create(name=user.name, user=user)
    return user


def phone(user=None, secret=None):
    """A browser, signed in if it has a user. `secret` is its device cookie."""
    client = Client()
    if user:
        client.force_login(user)
    if secret:
        client.cookies[devices.COOKIE] = secret
    return client


def device(secret):
    return devices.identify({devices.COOKIE: secret})


def text_of(response):
    return " ".join(html.unescape(strip_tags(response.text)).split())


def committing():
    """A test's transaction is never committed, so this runs what is waiting for that."""
    return TestCase.captureOnCommitCallbacks(execute=True)


def queries_for(client, path):
    with CaptureQueriesContext(connection) as queries:
        assert client.get(path).status_code == 200
    return len(queries)


@pytest.fixture
def family(db):
    return Family.objects.create(name="The Okafors", time_zone="Europe/London")


@pytest.fixture
def owner(family):
    """Olive organises the family, and is on its roster."""
    return bring_in(family, sign_up("Olive"), is_organiser=True)


@pytest.fixture
def relative(family):
    """Remi is a member of the family, and is on its roster."""
    return bring_in(family, sign_up("Remi"))


@pytest.fixture
def outsider(db):
    """Xavier organises another family."""
    theirs = Family.objects.create(name="The Duponts", time_zone="Europe/Paris")
    return bring_in(theirs, sign_up("Xavier"), is_organiser=True)
