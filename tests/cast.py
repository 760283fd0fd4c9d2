"""The people who turn up in tests. All of them have the same password."""

import pytest

from accounts.models import Family, User

PASSWORD = "two red queens"


def sign_up(username, **fields):
    return User.objects.create_user(username, f"{username}@example.org", PASSWORD, **fields)


def bring_in(family, user, is_organiser=False):
    family.memberships.create(user=user, is_organiser=is_organiser)
    family.players.create(name=user.name, user=user)
    return user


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
