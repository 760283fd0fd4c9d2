"""Closing an account takes many small writes, and may be stopped after any of them."""

from contextlib import contextmanager, suppress
from itertools import count

import pytest
from django.apps import apps
from django.db import connection, transaction
from django.urls import reverse

from accounts import erasing
from accounts.closing import close_account
from accounts.models import Family, User
from lobby.models import Match, Room, Scoresheet, Seat
from tests.cast import bring_in, committing, phone
from tests.lobby.evenings import game_between, plan, sit

MODELS = [
    model
    for app in ("accounts", "lobby")
    for model in apps.get_app_config(app).get_models(include_auto_created=True)
]


class Stopped(Exception):
    pass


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


def stopping_after(writes):
    made = count(1)

    def wrapper(execute, sql, *rest):
        if sql.startswith(("UPDATE", "DELETE")) and next(made) > writes:
            raise Stopped
        return execute(sql, *rest)

    return connection.execute_wrapper(wrapper)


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


def test_wherever_it_is_stopped_it_resumes_to_the_same_end(owner):
    close_account(owner)
    with undone():
        erasing.resume()
        whole = stored()
    for writes in count(0, 3):
        with undone():
            with suppress(Stopped), stopping_after(writes):
                erasing.resume()
                break
            transaction.set_rollback(False)
            erasing.resume()
            assert stored() == whole, writes
    assert writes > 30
