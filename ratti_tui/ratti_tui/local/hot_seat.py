"""Starting a game for two at one keyboard."""

from contextlib import suppress

from ratti_engine import InvalidData
from ratti_engine.cards import Spin
from ratti_engine.rats import other_rat
from ratti_engine.record import Player, PlayerKind, Setup
from ratti_engine.series import Series
from ratti_engine.text import NAME_WIDTH, clean_name

from ..flows.series import length_option, next_length
from ..flows.settings import pick_core
from ..flows.table import play
from ..ports.dialogs import Option
from ..ports.frontend import Frontend
from .storage import read_record
from .tables import Dealer

MOST_SEARCHED = 30  # games, for the last two players
OTHER_PLAYERS, LENGTH = -1, -2  # in a menu of seats


class HotSeat:
    def __init__(self, frontend: Frontend, dealer: Dealer) -> None:
        self._frontend, self._dealer = frontend, dealer

    async def start(self) -> None:
        _, last = self._frontend.preferences.words, self._last_hot_seat()
        if last is None:
            await self._hot_seat_afresh()
            return
        players, spins = last.players, last.spins
        options = [
            Option(_("{first} starts against {second}", first=players[s].name, second=players[1 - s].name), s)
            for s in (0, 1)
        ]
        options.append(Option(_("Other players, or other rats"), OTHER_PLAYERS))
        starter, series = await self._pick_starter(_("Hot-seat: two players"), [], options)
        if starter == OTHER_PLAYERS:
            await self._hot_seat_afresh(players)
        elif starter is not None:
            order = (players[starter], players[1 - starter]), (spins[starter], spins[1 - starter])
            await play(self._frontend, self._dealer.deal(*order, series))

    async def _pick_starter(
        self, title: str, lines: list[str], options: list[Option[int]]
    ) -> tuple[int | None, Series | None]:
        _, best_of, selected = self._frontend.preferences.words, 1, 0
        while True:
            offered = [*options, length_option(_, best_of, LENGTH)]
            if (chosen := await self._frontend.menu(title, lines, offered, selected=selected)) != LENGTH:
                return chosen, Series.of(best_of)
            best_of, selected = next_length(best_of), len(options)

    def _last_hot_seat(self) -> Setup | None:
        for path in self._dealer.folders.everything()[:MOST_SEARCHED]:
            with suppress(InvalidData):
                setup = read_record(path).setup
                if all(player.kind is not PlayerKind.BOT for player in setup.players):
                    return setup
        return None

    async def _hot_seat_afresh(self, earlier: tuple[Player, Player] | None = None) -> None:
        frontend = self._frontend
        _, settings = frontend.preferences.words, frontend.preferences.settings
        sides: list[tuple[Player, Spin]] = []
        for number in (1, 2):
            title = _("Player {number}", number=number)
            default = earlier[number - 1].name if earlier else title
            typed = await frontend.ask(title, _("Name"), default, NAME_WIDTH)
            if typed is None:
                return
            name, taken = clean_name(typed) or default, sides[0][0].rat if sides else ""
            if sides and name == sides[0][0].name:
                name += " 2"
            title = _("{name}, pick your rat", name=name)
            core = await pick_core(frontend, title, other_rat(settings.rat, taken), settings.spin, taken)
            if core is None:
                return
            sides.append((Player(name, core[0]), core[1]))
        options = [Option(player.name, seat) for seat, (player, _spin) in enumerate(sides)]
        younger, series = await self._pick_starter(_("Who is younger?"), [_("The younger player starts.")], options)
        if younger is not None:
            (first, first_spin), (second, second_spin) = sides[younger], sides[1 - younger]
            await play(frontend, self._dealer.deal((first, second), (first_spin, second_spin), series))
