from accounts.models import Family, User
from tests.cast import PASSWORD, committing, phone, text_of


def test_a_profile_can_be_changed(owner):
    phone(owner).post(
        "/accounts/profile/", {"name": " Mum ", "username": "Liv", "email": "L@x.org"}
    )
    assert User.objects.get_by_natural_key("LIV") == User.objects.get_by_natural_key("l@X.org")
    assert User.objects.get(pk=owner.pk).name == "Mum"


def test_somebody_elses_username_is_refused(owner, relative):
    page = phone(owner).post("/accounts/profile/", {"name": "Mum", "username": "REMI"})
    assert "Somebody already has that username." in text_of(page)


def test_the_download_has_the_account_and_its_families_but_no_password(owner):
    response = phone(owner).get("/accounts/data/")
    assert response["Content-Disposition"].startswith("attachment")
    assert response.json()["account"]["email"] == "olive@example.org"
    assert [one["name"] for one in response.json()["families"]] == ["The Okafors"]
    assert owner.password not in response.text


def test_deleting_an_account_takes_its_password(owner):
    page = phone(owner).post("/accounts/delete/", {"password": "a guess"})
    assert "That is not your password." in text_of(page)
    assert User.objects.exists()


def test_when_the_only_organiser_goes_a_member_takes_over(family, owner, relative):
    with committing():
        phone(owner).post("/accounts/delete/", {"password": PASSWORD})
    assert list(User.objects.all()) == [relative]
    assert family.is_organised_by(relative)


def test_a_family_goes_with_its_last_member_after_a_warning(owner):
    client = phone(owner)
    assert "only member of The Okafors" in text_of(client.get("/accounts/delete/"))
    with committing():
        client.post("/accounts/delete/", {"password": PASSWORD})
    assert not Family.objects.exists()


def test_there_is_no_such_warning_while_others_remain(owner, relative):
    assert "only member" not in text_of(phone(owner).get("/accounts/delete/"))
