"""Going from the screens to text mode in the middle of a visit."""

from collections.abc import Awaitable, Callable

from ..ports.frontend import Frontend, ToTextMode

Flow = Callable[[Frontend], Awaitable[None]]


async def until_text_is_wanted(show: Callable[[Flow], Awaitable[None]], flow: Flow) -> ToTextMode | None:
    """Has `show` run the flow on the screens. Returns the wish for text mode, if that is what ended it."""
    wish: ToTextMode | None = None

    async def watched(frontend: Frontend) -> None:
        nonlocal wish
        try:
            await flow(frontend)
        except ToTextMode as raised:
            wish = raised.with_traceback(None)  # which would keep the screens in memory

    await show(watched)
    return wish
