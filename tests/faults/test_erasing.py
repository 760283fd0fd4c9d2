"""A server that was stopped while it was deleting an account."""

from tests.cast import PASSWORD
from tests.server import eventually
from tests.sockets import Screen


def test_it_finishes_the_job_when_it_starts_again(server):
    for name in ("Going", "Staying"):
        form = {"username": name, "password1": PASSWORD, "password2": PASSWORD}
        Screen(server).submit("/accounts/signup/", **form)
    server.kill()
    server.query("update accounts_user set is_doomed = true where username = 'Going'")
    server.start()
    eventually(lambda: server.query("select username from accounts_user") == [("Staying",)])
