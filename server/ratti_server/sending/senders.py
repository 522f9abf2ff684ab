"""The two services that take messages. Their addresses hold secrets, so no error or log line here has one."""

import asyncio
import base64
import logging
from typing import Protocol

import httpx

from ..club.outbox.parcels import Phone
from ..config import NtfyServer, StartupError
from .wording import Letter


class NotSent(Exception):
    """Raised with a cause that may go in the log."""


class Sender(Protocol):
    name: str
    for_chat: bool

    async def send(self, letter: Letter, phone: Phone | None) -> None: ...


def _silence(*libraries: str) -> None:
    """Keeps libraries out of the log, where they would write the addresses that they call."""
    for library in libraries:
        logging.getLogger(library).setLevel(logging.CRITICAL + 1)


class NtfySender:
    name, for_chat = "ntfy", False

    def __init__(self, server: NtfyServer, seconds: float) -> None:
        _silence("httpx", "httpcore")
        self._url, self._seconds = server.url, seconds
        try:
            self._client = httpx.AsyncClient(auth=server.login, timeout=None)
        except (ImportError, OSError, ValueError, httpx.InvalidURL) as error:
            cause = type(error).__name__
            raise StartupError(f"--ntfy cannot use this environment's proxy or certificates ({cause}).") from None

    async def send(self, letter: Letter, phone: Phone | None) -> None:
        assert phone is not None
        title = (
            letter.title
            if letter.title.isascii()
            else f"=?UTF-8?B?{base64.b64encode(letter.title.encode()).decode()}?="
        )
        url, headers = f"{self._url}/{phone.ntfy_topic}", {"Title": title, "Content-Type": "text/plain; charset=utf-8"}
        try:
            if letter.url:
                headers["Click"] = str(httpx.URL(letter.url))  # in ASCII, as a header must be
            # One limit for the whole exchange, and the answer's body is never read: either could be endless.
            async with (
                asyncio.timeout(self._seconds),
                self._client.stream("POST", url, content=letter.body, headers=headers) as answer,
            ):
                if not answer.is_success:
                    raise NotSent(
                        f"it answered {answer.status_code} {httpx.codes.get_reason_phrase(answer.status_code)}"
                    )
        except TimeoutError:
            raise NotSent(f"no answer in {self._seconds:g} seconds") from None
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            raise NotSent(f"it could not be reached ({type(error).__name__})") from None

    async def close(self) -> None:
        await self._client.aclose()


class ChatSender:
    name, for_chat = "the club's chat", True

    def __init__(self, url: str) -> None:
        _silence("apprise", "urllib3")
        try:
            import apprise
        except ImportError:
            raise StartupError(
                '--announce needs Apprise. In the project\'s folder, run: pip install -c constraints.txt ".[announce]"'
            ) from None
        self._apprise = apprise.Apprise(asset=apprise.AppriseAsset(image_url_mask="", image_url_logo=""))  # no logo
        if not self._apprise.add(url):
            raise StartupError("Apprise cannot use the URL given to --announce. Its documentation lists their forms.")
        if len(self._apprise) > 1:  # if one failed, the others would get each message again and again
            raise StartupError("--announce takes one URL.")

    async def send(self, letter: Letter, phone: Phone | None) -> None:
        if not await asyncio.to_thread(self._apprise.notify, letter.body, letter.title, body_format="text"):
            raise NotSent("it refused, or could not be reached")
