"""A room that nobody shows gives up its code, and nothing else."""

from tests.faults.auctions import auction, bid, finish
from tests.server import eventually
from tests.sockets import Party, Screen, still


def test_an_idle_room_loses_its_code_and_a_week_later_carries_on_under_another(server):
    def code(party):
        return server.query("select code from lobby_room where key = ?", party.key)[0][0]

    with auction(server) as reloaded, auction(server) as left_open, Party(server) as in_use:
        for party in (reloaded, left_open):
            assert bid(party, 1, 2) is None
        before = still(reloaded.host.sync().part())
        server.kill()
        server.query("update lobby_room set woke_at = datetime('now', '-7 days')")
        server.query("update lobby_seat set present_until = datetime('now', '-7 days')")
        server.query("update lobby_room set woke_at = datetime('now') where key = ?", in_use.key)
        server.start()
        eventually(lambda: code(reloaded) is code(left_open) is None)
        assert code(in_use) == in_use.code
        assert "No room has the code" in Screen(server).visit(f"/join/{reloaded.code}")[1]

        assert reloaded.host.visit(reloaded.host.path)[0] == 200
        assert code(reloaded)
        for party in (reloaded, left_open):
            party.reconnect()
            assert f"Room {code(party)}" in party.tv.sync().text()
            assert len(code(party)) == 4
        assert still(reloaded.host.sync().part()) == before.replace(reloaded.code, code(reloaded))
        for party in (reloaded, left_open):
            finish(party)
            party.tv.sees("Bob bought the nine of diamonds for 2")
