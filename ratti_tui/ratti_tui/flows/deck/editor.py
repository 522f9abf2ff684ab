"""The editor of the player's own deck. Each change is saved at once, so there is never a draft to lose."""

from collections.abc import Callable
from functools import partial
from os.path import expanduser
from pathlib import Path
from typing import TypeVar

from ratti_engine import InvalidData
from ratti_engine.cards import Kind
from ratti_engine.deck import LONGEST_NAME
from ratti_engine.deck_file import DeckSheet, ItemRow, LifeRow, load_sheet, standard_sheet

from ...i18n import N_, Translator
from ...ports.deck import DeckKeeper
from ...ports.dialogs import Command, Option, Placement, attempt
from ...ports.forms import Answers, Field, Form
from ...ports.frontend import Frontend
from ...words import deck as words
from .rows import item_form, life_form
from .simulation import simulate

Row = TypeVar("Row", ItemRow, LifeRow)
LONGEST_PATH = 1000


class DeckEditor:
    def __init__(self, frontend: Frontend, keeper: DeckKeeper) -> None:
        self._frontend, self._keeper = frontend, keeper

    @property
    def _words(self) -> Translator:
        return self._frontend.preferences.words

    def command(self) -> Command:
        _ = self._words
        return Command(N_("deck"), "d", _("My deck"), self._run, Placement.MORE)

    def _sheet(self) -> DeckSheet:
        """Reads the deck afresh, since another window or a text editor may have changed it."""
        return self._keeper.read() or self._copy_of_standard()

    def _copy_of_standard(self) -> DeckSheet:
        _ = self._words
        return standard_sheet()._replace(name=_("home-made"))

    async def _run(self) -> None:
        _, frontend = self._words, self._frontend
        chosen: int | None = 0
        while chosen is not None:
            try:
                lines, commands = self._overview()
            except InvalidData as fault:
                await self._tell_of_a_bad_file(fault)
                return
            options = [Option(each.label, number, each.keys, each.word) for number, each in enumerate(commands)]
            if (chosen := await frontend.menu(_("My deck"), lines, options, selected=chosen)) is not None:
                await attempt(frontend, commands[chosen].run())

    def _overview(self) -> tuple[list[str], list[Command]]:
        _, deck = self._words, self._sheet().deck()
        if self._keeper.read():
            lines = [_("Saved in {path}", path=self._keeper.path)]
        else:
            lines = [_("Do you own the printed game? Enter its cards here, starting from a copy of the standard deck.")]
        lines.append(_("A win with a home-made deck earns no tick on the ladder."))
        in_use = words.deck_label(_, self._keeper.in_use)
        return lines, [
            Command(N_("cards"), "c", _("Item cards: {count}", count=len(deck.cards)), self._edit_items),
            Command(N_("life"), "l", _("Life cards: {count}", count=len(deck.life_cards)), self._edit_life),
            Command(N_("name"), "n", _("Name: {name}", name=deck.name), self._rename),
            Command(N_("use"), "u", _("New games use: {deck}", deck=in_use), self._switch),
            Command(N_("simulate"), "s", _("Simulate some games"), partial(simulate, self._frontend, deck)),
            Command(N_("restart"), "r", _("Start again from another deck"), self._start_again),
        ]

    async def _tell_of_a_bad_file(self, fault: InvalidData) -> None:
        _ = self._words
        lines = [
            _("{path} is left as it is, and not used. {cause}", path=self._keeper.path, cause=fault),
            _("Correct it with a text editor, or move it away to start again."),
        ]
        options = [Option(_("Use the standard deck"), True, "u", N_("use"))]
        is_chosen = self._frontend.preferences.settings.own_deck
        if await self._frontend.menu(_("My deck"), lines, options if is_chosen else ()):
            self._keeper.use(own=False)

    async def _edit_items(self) -> None:
        _ = self._words
        chosen: int | None = 0
        while chosen is not None:
            sheet = self._sheet()
            rows, deck = sheet.items, sheet.deck()
            lines = [words.contents_line(_, deck)]
            lines += [_("Equal cards show the first of their names at the table.")] if deck.other_names else []
            labels = [words.item_label(_, row) for row in rows]
            chosen = await self._edit_a_row(_("Item cards"), lines, rows, labels, item_form, self._save_item, chosen)

    async def _edit_life(self) -> None:
        _ = self._words
        lines = [_("The flip icon turns the Core over when your life falls to its number.")]
        chosen: int | None = 0
        while chosen is not None:
            rows = self._sheet().life
            labels = [words.life_label(_, row) for row in rows]
            chosen = await self._edit_a_row(_("Life cards"), lines, rows, labels, life_form, self._save_life, chosen)

    async def _edit_a_row(
        self,
        title: str,
        lines: list[str],
        rows: tuple[Row, ...],
        labels: list[str],
        form: Callable[[Translator, Row | None, Callable[[Row], None]], Form[None]],
        save: Callable[[Row | None, Row], None],
        cursor: int,
    ) -> int | None:
        """Lists the rows, and opens the form of the one picked. Returns its number, -1 for a new one, None for back."""
        _ = self._words
        options = [
            *(Option(label, number) for number, label in enumerate(labels)),
            Option(_("Add a card"), -1, "a", N_("add")),
        ]
        lines = [*lines, _("To remove a card, give it 0 copies.")]
        chosen = await self._frontend.menu(title, lines, options, selected=cursor % len(options))
        if chosen is not None:
            row = rows[chosen] if chosen >= 0 else None
            await self._frontend.fill(form(_, row, partial(save, row)))
        return chosen

    def _save_item(self, old: ItemRow | None, new: ItemRow) -> None:
        sheet = self._sheet()
        rows = _replaced(sheet.items, old, new)
        rows.sort(key=lambda row: (list(Kind).index(row.card.kind), row.card.icons))
        self._keeper.save(sheet._replace(items=tuple(rows)))

    def _save_life(self, old: LifeRow | None, new: LifeRow) -> None:
        sheet = self._sheet()
        self._keeper.save(sheet._replace(life=tuple(_replaced(sheet.life, old, new))))

    async def _rename(self) -> None:
        _ = self._words

        def save(answers: Answers) -> None:
            if not answers["name"]:
                raise InvalidData("The deck needs a name.")
            self._keeper.save(self._sheet()._replace(name=answers["name"]))

        field, answers = Field("name", _("Name"), longest=LONGEST_NAME), {"name": self._sheet().name}
        await self._frontend.fill(Form(_("My deck"), N_("Save"), answers, lambda answers: [field], save, field.key))

    async def _switch(self) -> None:
        if sheet := self._keeper.read():
            is_in_use = self._frontend.preferences.settings.own_deck and self._keeper.in_use == sheet.deck()
            self._keeper.use(own=not is_in_use)
        else:
            self._keeper.save(self._copy_of_standard())  # the first that is saved is put to use

    async def _start_again(self) -> None:
        _, frontend = self._words, self._frontend
        sources = [
            Option(_("The standard deck"), "standard", word=N_("standard")),
            Option(_("A deck file"), "file", word=N_("file")),
        ]
        source = await frontend.menu(_("Start again from another deck"), options=sources)
        if source is None or not (
            sheet := await self._ask_for_a_file() if source == "file" else self._copy_of_standard()
        ):
            return
        lost = [_("The cards that you have entered will be lost.")]
        if not self._keeper.read() or await frontend.confirm(
            _("Replace your deck?"), lost, _("Yes, replace it"), _("No, keep it")
        ):
            self._keeper.save(sheet)

    async def _ask_for_a_file(self) -> DeckSheet | None:
        _ = self._words

        def load(answers: Answers) -> DeckSheet:
            sheet = load_sheet(Path(expanduser(answers["file"].strip("'\""))))  # a dragged file comes in quotes
            sheet.deck()  # raises if it cannot be played
            return sheet

        field = Field("file", _("File"), longest=LONGEST_PATH)
        return await self._frontend.fill(
            Form(_("A deck file"), N_("Open"), {"file": ""}, lambda answers: [field], load, field.key)
        )


def _replaced(rows: tuple[Row, ...], old: Row | None, new: Row) -> list[Row]:
    """Puts a row in the place of an old one, or else last. One without copies is dropped."""
    at = rows.index(old) if old in rows else len(rows)
    changed = list(rows)
    changed[at : at + 1] = [new] if new.copies else []
    return changed
