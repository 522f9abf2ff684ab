import pytest

from support.chromium import HOST, launched
from support.relay import relaying


@pytest.fixture
async def door(serve):
    return await serve(web=True)


@pytest.fixture
async def chromium():
    async with launched() as chromium:
        yield chromium


@pytest.fixture
async def club(serve):
    """A server that Chromium reaches at `club.url`, through `club.relay`."""
    async with relaying() as relay:
        url = f"http://{HOST}:{relay.port}"
        door = await serve(web=True, web_url=url)
        door.url, door.relay, relay.target_port = url, relay, door.web.port
        yield door
