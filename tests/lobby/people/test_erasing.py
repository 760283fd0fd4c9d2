"""Closing an account takes many small writes, and may be stopped after any of them."""

from contextlib import contextmanager
from itertools import count

import pytest
from django.apps import apps
from django.db import OperationalError, connection, transaction
from django.urls import reverse

from accounts import erasing, families
from accounts.closing import close_account
from accounts.models import Family, User
from lobby.models import Match, Room, Scoresheet, Seat
from tests.cast import bring_in, committing, phone
from tests.lobby.evenings import deal, game_between, plan, sit

MODELS = [
    model
    for app in ("accounts", "lobby")
    for model in apps.get_app_config(app).get_models(include_auto_created=True)
]


@pytest.fixture(autouse=True)
def history(family, owner, outsider, monkeypatch):
    """Olive is her family's only member. She also plays with the Duponts, and in no family."""
    monkeypatch.setattr(erasing, "ROWS_AT_ONCE", 2)
    duponts = outsider.players.get().family
    bring_in(duponts, owner)
    gran = family.players.create(name="Gran")
    for theirs in (family, family, family, duponts):
        match = game_between(owner.players.get(family=theirs), "Jo", family=theirs)
        Room.objects.filter(pk=match.room_id).update(night=plan(theirs, "loba", planner=owner))
    Scoresheet.objects.filter(match=game_between("Olive", "Jo"), name="Olive").update(user=owner)
    watched = game_between(gran, "Jo", family=family)
    sit(watched.room, "Olive", player=owner.players.get(family=family))
    for match in Match.objects.all():
        Match.objects.filter(pk=match.pk).update(share_key=f"key-{match.pk}")


@contextmanager
def undone():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


def stored():
    """A room takes a version whenever it is redrawn, which may be done twice."""
    rows = {model: model.objects.order_by("pk").values() for model in MODELS}
    return {model: [row | {"version": 0} for row in rows[model]] for model in MODELS}


def interrupted(writes, interruption):
    made = count(1)

    def wrapper(execute, sql, *rest):
        if sql.startswith(("UPDATE", "DELETE")) and next(made) == writes:
            interruption()
        return execute(sql, *rest)

    return connection.execute_wrapper(wrapper)


def lock_out():
    raise OperationalError("database is locked")


def test_the_name_and_the_family_go_and_everybodys_scores_stay(owner):
    with committing():
        close_account(owner)
    assert "Olive" not in str(stored())
    assert [one.name for one in Family.objects.all()] == ["The Duponts"]
    assert Scoresheet.objects.count() == 12
    assert {seat.device for seat in Seat.objects.filter(name="Former player")} == {""}
    assert Match.objects.get(share_key__isnull=False).family.name == "The Duponts"


def test_the_account_and_the_invitation_are_out_of_reach_from_the_first_write(family, owner):
    olive = phone(owner)
    close_account(owner)
    assert User.objects.filter(pk=owner.pk).exists()
    assert olive.get("/nights/").status_code == 302
    assert phone().get(reverse("invitation", args=[family.invitation])).status_code == 404


def test_wherever_it_is_stopped_it_resumes_to_the_same_end(owner, caplog):
    close_account(owner)
    with undone():
        erasing.finish()
        whole = stored()
    for writes in count(1, 7):
        caplog.clear()
        with undone():
            with interrupted(writes, lock_out):
                erasing.finish()
            transaction.set_rollback(False)
            erasing.finish()
            assert stored() == whole, writes
        if "cut short" not in caplog.text:
            break
    assert writes > 50


@pytest.mark.parametrize("writes", [1, 3, 12])
def test_a_game_that_is_dealt_meanwhile_does_not_keep_the_name(owner, writes):
    close_account(owner)
    with interrupted(writes, lambda: deal(Room.objects.get(family__name="The Duponts"))):
        erasing.finish()
    assert Scoresheet.objects.count() == 14
    assert "Olive" not in str(stored())


def test_a_table_in_use_hears_that_its_night_has_gone(family):
    room = family.rooms.exclude(night=None).first()
    with committing():
        families.disband(family)
    assert Room.objects.get(pk=room.pk, night=None, family=None).version > room.version
