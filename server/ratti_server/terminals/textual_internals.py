"""The server's every use of Textual's private parts. A test fails if one moves.

Textual expects one app to a process. These subclasses let hundreds share it.
"""

import sys
from collections.abc import Callable
from typing import Any, ClassVar
from weakref import WeakSet

from textual._styles_cache import StylesCache
from textual.app import App
from textual.css.model import RuleSet
from textual.css.stylesheet import Stylesheet
from textual.dom import DOMNode
from textual.widget import Widget


class SharedStylesheet(Stylesheet):
    """Parses each piece of CSS once for each theme, and not once for each connection."""

    _parsed: ClassVar[dict[object, list[RuleSet]]] = {}
    _variables_key = 0

    def set_variables(self, variables: dict[str, str]) -> None:
        super().set_variables(variables)
        self._variables_key = hash(tuple(variables.items()))

    def _parse_rules(self, css: str, *args: Any, **kwargs: Any) -> list[RuleSet]:
        key = self._variables_key, css, args, tuple(kwargs.items())
        if key not in self._parsed:
            self._parsed[key] = super()._parse_rules(css, *args, **kwargs)
        return self._parsed[key]

    def reparse(self) -> None:
        """Parses in place. Textual would use a new, plain stylesheet, which shares nothing."""
        self.parse()


class SharedProcessApp(App[None], inherit_bindings=False):
    _variables_by_theme: ClassVar[dict[str, dict[str, str]]] = {}
    failure: BaseException | None = None

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.stylesheet = SharedStylesheet()
        self._ever_mounted: WeakSet[Widget] = WeakSet()
        self._disable_tooltips = True  # a widget on every screen, for a mouse whose motion we never hear of
        # Textual redirects to these while an app runs, and overlapping apps would leave the output captured.
        self._capture_stdout, self._capture_stderr = sys.stdout, sys.stderr  # type: ignore[assignment]

    def on_load(self) -> None:
        self.stylesheet.set_variables(self.get_css_variables())

    def get_css_variables(self) -> dict[str, str]:
        if self.theme not in self._variables_by_theme:
            self._variables_by_theme[self.theme] = super().get_css_variables()
        self.theme_variables = self._variables_by_theme[self.theme]
        return self.theme_variables

    def _handle_exception(self, error: Exception) -> None:
        """Keeps an error. Textual would print all local variables, hidden cards too, on the server's terminal."""
        self.failure = self.failure or error
        self._close_messages_no_wait()

    def run_guarded(self, work: Callable[[], None]) -> None:
        """Runs `work` as a message's handler would, but without the trip through the queue."""
        if self.is_running:
            with self._context():
                try:
                    work()
                except Exception as error:
                    self._handle_exception(error)

    def _register_child(self, parent: DOMNode, child: Widget, before: int | None, after: int | None) -> None:
        self._ever_mounted.add(child)
        super()._register_child(parent, child, before, after)

    def release(self) -> None:
        """Frees a stopped app's widgets. They are cycles, and collecting a crowd's stalls everyone for 0.5 s."""
        failure = self.failure
        for node in (*self._ever_mounted, self):
            vars(node).clear()
        self.failure, self._running = failure, False
        StylesCache.get_inner_outer.cache_clear()  # it is keyed by instance, and would keep a thousand dead ones
