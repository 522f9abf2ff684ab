"""Servers to measure, and how figures are taken and shown."""

import asyncio
import re
import sys
import tempfile
import time
import urllib.request
from contextlib import asynccontextmanager
from pathlib import Path

from support.postgres import free_port
from support.processes import ServerProcess

MB = 1_000_000


def percentile(samples, share):
    return sorted(samples)[min(len(samples) - 1, int(share * len(samples)))]


def ms(seconds):
    return f"{seconds * 1000:.2f} ms"


def at_most(figure, value, limit, unit="x", detail=""):
    return figure, f"{value:.2f}{unit} {detail}", f"at most {limit}{unit}", "holds" if value <= limit else "MISSED"


def at_least(figure, value, limit, unit="x", detail=""):
    return figure, f"{value:.2f}{unit} {detail}", f"at least {limit}{unit}", "holds" if value >= limit else "MISSED"


def noted(figure, text):
    return figure, text, "", ""


def print_table(title, rows):
    print(f"\n{title}")
    for row in rows:
        print("  {:<52}{:<44}{:<23}{}".format(*row).rstrip(), flush=True)


def family(process):
    return [process, *process.children(recursive=True)]


def memory(processes):
    """Proportional set size: shared pages count once."""
    return sum(process.memory_full_info().pss for process in processes)


class Meter:
    """The share of a core that some processes use from now on."""

    def __init__(self, processes):
        self._processes = processes
        self._used, self._started = self._cpu(), time.monotonic()

    def _cpu(self):
        return sum(sum(process.cpu_times()[:2]) for process in self._processes if process.is_running())

    def seconds(self):
        return time.monotonic() - self._started

    def processor_seconds(self):
        return self._cpu() - self._used

    def share(self):
        return self.processor_seconds() / self.seconds()


@asynccontextmanager
async def server(*arguments, folder=None, env=None):
    """Default settings, but for the limit on one address: all the load comes from loopback."""
    with tempfile.TemporaryDirectory() as scratch:
        port = free_port()
        running = ServerProcess(
            Path(folder or scratch), "--max-per-address", 0, "--metrics-port", port, *arguments, env=env
        )

        def metric(name):
            with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(f"http://127.0.0.1:{port}") as page:
                found = re.search(rf"^{re.escape(name)} (\S+)", page.read().decode(), re.MULTILINE)
            return float(found[1]) if found else 0.0

        running.metric = metric
        try:
            yield await running.start()
            assert "Traceback" not in running.log, running.log[running.log.index("Traceback") :][:3000]
        finally:
            await running.kill()


@asynccontextmanager
async def helper(module, *arguments, env=None):
    """One of our other programs, in a process of its own so that its work delays no measurement."""
    process = await asyncio.create_subprocess_exec(
        sys.executable,
        "-W",
        "ignore",
        "-m",
        f"benchmarks.{module}",
        *map(str, arguments),
        stdout=asyncio.subprocess.PIPE,
        env=env,
    )
    try:
        process.first_line = (await process.stdout.readline()).decode()
        yield process
    finally:
        if process.returncode is None:
            process.kill()
        await process.wait()
