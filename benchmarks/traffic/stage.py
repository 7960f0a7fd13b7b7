"""A site as it runs in production, with its LMS."""

import asyncio
import json
import signal
import sys
import tempfile
from contextlib import AsyncExitStack, suppress
from itertools import count
from pathlib import Path
from random import Random

import aiohttp
import psutil

from benchmarks.traffic.lms import Lms
from benchmarks.traffic.people import Person
from benchmarks.traffic.strategies import strategy
from benchmarks.traffic.timing import in_turn
from scoring import library
from tests.support.services import PostgreSQL, Redis
from tests.support.site import REPOSITORY, Site


class Stage(AsyncExitStack):
    def __init__(self, one_process=False, **settings):
        super().__init__()
        self.one_process, self.settings = one_process, settings
        self.random, self.numbers, self.services = Random(0), count(1), {}

    async def __aenter__(self):
        try:
            await self._start()
        except BaseException:
            await self.aclose()
            raise
        return self

    async def _start(self):
        # Otherwise a benchmark that is told to stop would leave its servers running.
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, asyncio.current_task().cancel)
        folder = Path(self.enter_context(tempfile.TemporaryDirectory(prefix="forethought-benchmark-")))
        self.lms = await self.enter_async_context(Lms().running())
        if not self.one_process:
            self.postgresql, self.redis = self.enter_context(PostgreSQL(durable=True)), self.enter_context(Redis())
            self.services = {"postgresql": self.postgresql, "redis": self.redis}
            self.settings |= {"DATABASE_URL": self.postgresql.new_database(), "REDIS_URL": self.redis.url}
        self.site = self.enter_context(Site(folder, FORETHOUGHT_PRIVATE_HOSTS=self.lms.host, **self.settings))
        self.push(self._show_logs_of_a_failure)
        self.http = await self.enter_async_context(
            aiohttp.ClientSession(
                connector=aiohttp.TCPConnector(limit=0),
                cookie_jar=aiohttp.DummyCookieJar(),
                timeout=aiohttp.ClientTimeout(60),
            )
        )
        self._backstage = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "benchmarks.traffic.backstage"),
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            env=self.site.environment,
            cwd=REPOSITORY,
            limit=2**28,
        )
        self.push_async_callback(self._backstage.communicate, b"\n")
        self._one_call_at_a_time = asyncio.Lock()
        await self.backstage("register", self.lms.url)

    def _show_logs_of_a_failure(self, failure, *_):
        if failure:
            print(self.site.logs[-20_000:], file=sys.stderr)

    async def backstage(self, function, *arguments):
        """Call a function of `seeding`, which has the site's database."""
        # A cancelled call must still read its result, or the next call would get it.
        return await asyncio.shield(self._ask([function, *arguments]))

    async def _ask(self, call):
        async with self._one_call_at_a_time:
            self._backstage.stdin.write(json.dumps(call).encode() + b"\n")
            return json.loads(await self._backstage.stdout.readline())

    def students(self, activity, how_many):
        return [Person(self, activity, f"s{next(self.numbers)}") for _ in range(how_many)]

    async def launched(self, people):
        timings = await in_turn([person.launch for person in people], at_once=6)
        assert not timings.failures, timings.failures[0]
        return people

    async def instructor(self, activity):
        return (await self.launched([Person(self, activity, f"i{next(self.numbers)}", "Instructor")]))[0]

    def text(self, activity):
        return strategy(library.get(activity["problem"]), self.random)[0]

    def processes(self):
        """By the part that they play."""
        workers = self.site.worker.family()[1:]
        return {
            "web": self.site.web.family(),
            "hints": [worker for worker in workers if worker.nice() == psutil.Process().nice()],
            "background": [worker for worker in workers if worker.nice() != psutil.Process().nice()],
            **{name: service.family() for name, service in self.services.items()},
            "generator": [psutil.Process()],
        }

    def cpu_seconds(self):
        used = {}
        for part, processes in self.processes().items():
            for process in processes:
                with suppress(psutil.NoSuchProcess):
                    used[part] = used.get(part, 0) + sum(process.cpu_times()[:4])
        return used
