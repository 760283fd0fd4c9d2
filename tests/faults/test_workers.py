"""The processes that think for bots and make long pages."""

import asyncio
import os
import signal
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

from lobby import workers
from tests.config.visits import ask
from tests.faults.auctions import auction, bid
from tests.server import eventually
from tests.sockets import Party

LONG_PAGE = "/shared/nothing/"


def children_of(server):
    pid = server.process.pid
    return list(map(int, about(pid, f"task/{pid}/children").split()))


def workers_of(server):
    return [pid for pid in children_of(server) if "spawn_main" in about(pid, "cmdline")]


def about(pid, what):
    with suppress(FileNotFoundError, ProcessLookupError):
        return Path(f"/proc/{pid}/{what}").read_text()
    return ""


def has_begun(pid):
    """A worker then lowers its priority."""
    with suppress(ProcessLookupError):
        return os.getpriority(os.PRIO_PROCESS, pid) > os.getpriority(os.PRIO_PROCESS, 0)
    return False


def has_ended(pid):
    return not about(pid, "cmdline")


def tell(pids, what):
    for pid in pids:
        with suppress(ProcessLookupError):
            os.kill(pid, what)


@contextmanager
def stuck_page(server):
    """The answer to come from workers that have been frozen."""
    with ThreadPoolExecutor() as visitors:

        def attempt():
            tell(workers_of(server), signal.SIGSTOP)
            page = visitors.submit(ask, server, LONG_PAGE)
            if workers_of(server) and wait([page], 0.5).not_done:
                return page
            return tell(workers_of(server), signal.SIGCONT)

        try:
            yield eventually(attempt)
        finally:
            tell(workers_of(server), signal.SIGCONT)


def test_work_moves_from_a_thread_to_a_process_which_ends_when_it_is_idle(monkeypatch):
    async def work():
        some = workers.Workers()
        assert await some.run(os.getpid) == os.getpid()
        while await some.run(os.getpid) == os.getpid():  # noqa: ASYNC110
            await asyncio.sleep(0.02)
        monkeypatch.setattr(workers, "IDLE_SECONDS", 0)
        worker = await some.run(os.getpid)
        assert worker != os.getpid()
        await asyncio.to_thread(eventually, lambda: has_ended(worker))

    asyncio.run(asyncio.wait_for(work(), 30))


@pytest.mark.parametrize("fate", [signal.SIGCONT, signal.SIGKILL])
def test_bids_go_on_while_a_page_is_stuck_and_it_arrives_even_if_its_worker_dies(server, fate):
    usual = ask(server, LONG_PAGE)
    with auction(server) as party, stuck_page(server) as page:
        assert bid(party, 1, 2) is None
        tell(workers_of(server), fate)
        assert (page.result().status, page.result().text) == (404, usual.text)


def test_bots_play_on_when_their_worker_dies_and_the_next_ends_with_the_server(server):
    with Party(server, "Ann").deal(bots=3) as party:
        party.play(until=lambda _: workers_of(server) and len(party.log()) > 20)
        tell(first := workers_of(server), signal.SIGKILL)
        party.play(until=lambda _: "A worker process has died" in server.log.read_text())
        party.play(until=lambda _: any(map(has_begun, set(workers_of(server)) - set(first))))
        assert party.host.do("pause", on=True) is None
        eventually(lambda: all(map(has_begun, workers_of(server))))
        last = children_of(server)
        server.process.kill()
        server.process.communicate()
        eventually(lambda: all(map(has_ended, last)))
        assert "leak" not in server.log.read_text()
