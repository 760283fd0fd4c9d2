import re
from io import StringIO
from random import Random

import pytest
from django.core.management import CommandError, call_command

from accounts.models import Family, User
from games import record
from lobby.history.export import record_of
from lobby.models import Match

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def _own_folder_and_the_same_games(settings, tmp_path, monkeypatch):
    """Other tests may leave files in the usual folder."""
    settings.DATA_DIR = tmp_path
    monkeypatch.setattr("lobby.management.commands.demo.Random", lambda: Random(1))


def demo(games):
    call_command("demo", games=games, stdout=(said := StringIO()))
    return re.search(r"Password: (\S+)", said.getvalue())[1]


def test_it_makes_a_family_whose_games_were_really_played_over_weeks():
    password = demo(4)
    assert User.objects.get().check_password(password)
    matches = Family.objects.get().matches.all()
    assert len(matches) == 4 and len({match.game for match in matches}) == 3
    assert len({match.started_at.date() for match in matches}) == 2
    for match in matches:
        sheet = record.replay(record.Record(**_known(record_of(match)))).sheet
        assert sheet.finished
        assert sheet.places == tuple(match.scoresheets.values_list("place", flat=True))


def _known(export):
    return {key: export[key] for key in record.Record.__struct_fields__}


def test_the_password_is_fresh_each_time():
    first = demo(1)
    for model in (Match, Family, User):
        model.objects.all().delete()
    assert demo(1) != first


def test_it_refuses_a_database_in_use(owner):
    with pytest.raises(CommandError, match="is not empty"):
        demo(1)
    assert not Match.objects.exists()


def test_it_refuses_a_folder_with_other_files(tmp_path):
    (tmp_path / "letter.txt").touch()
    with pytest.raises(CommandError, match="is not empty"):
        demo(1)


def test_it_refuses_to_play_no_games():
    with pytest.raises(CommandError, match="from 1 to"):
        demo(0)
