"""The options that open the door for browsers, and the door in a real process."""

import os
import subprocess
import sys
import urllib.request

import pytest

from ratti_server.config import Config
from support.games import eventually
from support.marks import postgres_only, sqlite_only
from support.postgres import free_port
from support.processes import command
from support.web import new_cookie


@sqlite_only
@pytest.mark.thorough
async def test_a_mistake_in_the_options_gets_one_line(door):
    mistakes = {
        "already in use. Choose another --host or --web-port": ("--web-port", door.port),
        "whole number": ("--web-port", 65536),
        "no path": ("--web-port", 0, "--web-url", "https://club.example/ratti"),
        "give a scheme": ("--web-port", 0, "--web-url", "club.example"),
        "an address or a network": ("--web-port", 0, "--trusted-proxy", "proxy.example"),
        "--web-url needs --web-port": ("--web-url", "https://club.example"),
        "--trusted-proxy needs --web-port": ("--trusted-proxy", "::1"),
    }
    for cause, arguments in mistakes.items():
        status, output = await command("--port", 0, *arguments)
        assert status and cause in output and len(output.splitlines()) == 1, output


@pytest.mark.thorough
def test_the_server_loads_without_the_extra_and_the_door_asks_for_it(tmp_path):
    program = "import sys; sys.modules['websockets'] = None; from ratti_server.cli import main; sys.exit(main())"
    arguments = ["--data-dir", tmp_path, "--port", "0", "--web-port", "0"]
    ended = subprocess.run([sys.executable, "-c", program, *arguments], capture_output=True, text=True, timeout=60)
    assert ended.returncode and "ratti[web]" in ended.stderr and len(ended.stderr.splitlines()) == 1, ended.stderr


@pytest.mark.parametrize(
    ("settings", "url"),
    [
        ({"web_port": 8080}, "http://localhost:8080"),
        ({"web_port": 80, "public_address": ("Club.example", 22)}, "http://club.example"),
        ({"web_port": 8080, "host": "fd00::7"}, "http://[fd00::7]:8080"),
        ({"web_port": 8080, "web_url": "https://club.example"}, "https://club.example"),
        ({}, None),
    ],
)
def test_the_url_has_the_host_of_the_ssh_line_unless_it_is_given(tmp_path, settings, url):
    assert Config(tmp_path, tmp_path, **settings).web_address() == url


@sqlite_only
@pytest.mark.thorough
async def test_variables_open_the_door_and_the_metrics_count_it(spawn):
    port = free_port()
    variables = {
        "RATTI_WEB_PORT": "0",
        "RATTI_WEB_URL": "HTTPS://Club.example:443/",
        "RATTI_TRUSTED_PROXY": "127.0.0.1, 10.0.0.0/8",
    }
    server = await spawn("--metrics-port", port, env={**os.environ, **variables})
    assert "open: https://club.example\n" in server.log and "Trusted proxies: 127.0.0.1/32, 10.0.0.0/8" in server.log
    server.door.web.url = "https://club.example"
    await server.door.web.get()
    forwarded = {"X-Forwarded-For": "192.0.2.1", "Cookie": f"__Host-ratti={new_cookie()}"}
    await (await server.door.web.screen("ada", headers=forwarded)).sees("Lobby")
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(f"http://127.0.0.1:{port}") as page:
        metrics = page.read().decode().splitlines()
    assert {"ratti_connections 1.0", "ratti_browsers 1.0", 'ratti_page_requests_total{status="200"} 1.0'} < {*metrics}
    assert "192.0.2.1" in server.log


@postgres_only
@pytest.mark.thorough
async def test_each_worker_serves_browsers_and_tells_them_of_a_stop(spawn):
    server = await spawn("--workers", 2, "--web-port", 0, "--trusted-proxy", "::1", "--trusted-proxy", "10.0.0.1")
    assert "Trusted proxies: ::1/128, 10.0.0.1/32" in server.log
    await eventually(lambda: server.log.count("Worker ready") == 2, 60)
    workers = [child for child in server.process.children() if "spawn_main" in " ".join(child.cmdline())]
    tabs = []
    for name, resting in zip(("ada", "bruno"), workers, strict=True):
        resting.suspend()  # so the other accepts
        tabs.append(await server.door.web.screen(name, "play"))
        resting.resume()
    for tab in tabs:
        await tab.sees("Turn 1")
    server.process.terminate()
    for tab in tabs:
        await tab.told("end", code="stopping", again=True)
    assert "Traceback" not in server.log
