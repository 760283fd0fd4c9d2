import signal

from tests.server import eventually
from tests.sockets import Party


def test_sockets_leave_memory_with_no_full_collection_for_tables_to_wait_for(server):
    count = server.data / "sockets"
    count.write_text("")

    def holds(sockets):
        server.process.send_signal(signal.SIGUSR1)
        return count.read_text() == str(sockets)

    with Party(server, "Ann", "Bob") as party:
        eventually(lambda: holds(3))
        party.phones.pop().close()
        eventually(lambda: holds(2))
