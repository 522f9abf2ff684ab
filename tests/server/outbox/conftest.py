import pytest

from ratti_server.config import NtfyServer

BRISK = {"outbox_gathers": 0, "outbox_rests": 0, "first_retry": 0.05}


@pytest.fixture
def nudging(push, serve):
    """Starts a server that sends its nudges to `push`."""
    return lambda web=None, **timing: serve(timing=BRISK | timing, ntfy=NtfyServer(push.url), **web or {})


@pytest.fixture
def announcing(push, serve):
    """Starts a server whose chat is a webhook of `push`."""
    url = f"json://127.0.0.1:{push.port}/s3cret"

    def start(language="en", limits=None, web=None, **timing):
        return serve(timing=BRISK | timing, limits=limits or {}, announce=url, language=language, **web or {})

    return start
