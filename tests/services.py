"""PostgreSQL and Redis of a test's own, on loopback, with nothing left behind."""

import os
import secrets
import shutil
import signal
import subprocess
import tempfile
from pathlib import Path

import psycopg
import redis

from tests import needs
from tests.server import eventually, free_port


class Service:
    """It runs inside a `with` block, and keeps its port and data from `stop` to `start`."""

    #: Arguments for Popen that say whose process it is.
    owner = {}

    def __enter__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="kalookie-service-"))
        self.port, self.password, self.process = free_port(), secrets.token_hex(8), None
        try:
            self._install()
            return self.start()
        except BaseException:
            self.__exit__()
            raise

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder)

    def start(self):
        log = self.folder / "log"
        with log.open("a") as output:
            self.process = subprocess.Popen(
                self._command(), cwd=self.folder, stdout=output, stderr=output, **self.owner
            )
        eventually(lambda: self.process.poll() is not None or self._answers(), 60)
        assert self.process.poll() is None, log.read_text()
        return self

    def stop(self):
        """Without warning to its clients, as in a crash."""
        if self.process:
            self.process.send_signal(self.crash)
            self.process.wait()

    def _install(self):
        pass


class Postgres(Service):
    crash = signal.SIGQUIT

    def __init__(self):
        debian = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
        initdb = needs.program("initdb", how="apt-get install postgresql", folders=debian)
        self._programs = Path(initdb).resolve().parent
        if os.geteuid() == 0:  # It refuses to run as root.
            self.owner = {"user": "postgres", "group": "postgres", "extra_groups": []}

    @property
    def url(self):
        return f"postgres://kalookie:{self.password}@127.0.0.1:{self.port}/postgres"

    def _install(self):
        if self.owner:
            shutil.chown(self.folder, "postgres")
        (self.folder / "password").write_text(self.password)
        (self.folder / "password").chmod(0o644)
        options = "-D data -U kalookie --pwfile password -A md5 -E UTF8 --no-locale --no-sync"
        command = [self._programs / "initdb", *options.split()]
        subprocess.run(
            command, cwd=self.folder, stdout=subprocess.DEVNULL, check=True, **self.owner
        )

    def _command(self):
        options = f"-D data -h 127.0.0.1 -p {self.port} -F -c unix_socket_directories="
        options += " -c timezone=Asia/Tokyo"  # Nothing may count on its being UTC.
        return [self._programs / "postgres", *options.split()]

    def _answers(self):
        try:
            psycopg.connect(self.url).close()
        except psycopg.OperationalError:
            return False
        return True


class Redis(Service):
    crash = signal.SIGKILL

    def __init__(self):
        self._program = needs.program("redis-server", how="apt-get install redis-server")

    @property
    def url(self):
        return f"redis://:{self.password}@127.0.0.1:{self.port}"

    def _command(self):
        options = f"--bind 127.0.0.1 --port {self.port} --requirepass {self.password}"
        return [self._program, *options.split(), "--save", ""]

    def _answers(self):
        try:
            with redis.Redis.from_url(self.url) as client:
                return client.ping()
        except redis.ConnectionError:
            return False
