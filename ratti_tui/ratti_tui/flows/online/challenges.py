"""Making challenges, and answering them."""

from dataclasses import replace

from ratti_engine.errors import Refusal
from ratti_engine.record import TimeControl
from ratti_engine.text import NAME_WIDTH
from ratti_values.terms import DEFAULT_CLOCK, SLOW_DAYS, Challenge, Terms, slow_clock
from ratti_values.tournaments import TOURNAMENT_CODE

from ...i18n import N_
from ...ports.dialogs import Leave, Option, yes_or_no
from ...ports.frontend import Frontend
from ...ports.lobby import Account, Lobby
from ...words.lobby import person_label
from ...words.my_games import challenge_label, sent_lines, terms_lines
from ...words.names import clock_label
from ..series import length_option, next_length
from .addresses import sharing
from .tournament import GoTo

LIVE_CLOCKS = (DEFAULT_CLOCK, TimeControl(5 * 60, 5), TimeControl(2 * 60, 2), TimeControl(60 * 60, 30), None)
SLOW_TERMS = Terms(slow_clock(3))


async def offer_game(frontend: Frontend, lobby: Lobby, terms: Terms, name: str | None = None) -> None:
    """Asks for the terms and makes a challenge: to the named player, or else to a friend or to anyone."""
    _, posted = frontend.preferences.words, False
    if terms.is_slow and not await _may_play_slowly(frontend, lobby):
        return
    chosen: str | None = "open"
    while chosen:
        go = _("Make the challenge") if terms.is_slow else _("Open the table")
        options = [
            Option(_("Challenge {name}", name=name) if name else go, "open"),
            Option(_("Clock: {value}", value=clock_label(_, terms.clock)), "clock"),
            Option(_("Others may watch") if terms.watchable else _("Nobody may watch"), "watch"),
        ]
        if lobby.account:
            options.append(Option(_("Rated, if they agree") if terms.rated else _("Unrated"), "rated"))
        if not name:
            options.append(
                Option(_("Posted in the lobby, for anyone") if posted else _("For a friend, by a line to send"), "post")
            )
            options.append(Option(_("For one player, by name…"), "name"))
        options.append(length_option(_, terms.best_of, "length"))
        selected = next((index for index, option in enumerate(options) if option.value == chosen), 0)
        title = _("Your challenge") if name or terms.is_slow else _("Your table")
        match chosen := await frontend.menu(title, options=options, selected=selected):
            case "open":
                made = await lobby.challenges.make(terms, name, posted=posted)
                if terms.is_slow:
                    await _show_sent(frontend, lobby, made)
                return
            case "clock":
                terms = await _pick_clock(frontend, lobby, terms)
            case "watch":
                terms = replace(terms, watchable=not terms.watchable)
            case "rated":
                terms = replace(terms, rated=not terms.rated, clock=terms.clock or DEFAULT_CLOCK)
            case "length":
                terms = replace(terms, best_of=next_length(terms.best_of))
            case "post":
                posted = not posted
            case "name":
                name = await _ask_name(frontend, lobby)


async def _show_sent(frontend: Frontend, lobby: Lobby, challenge: Challenge) -> None:
    _, way = frontend.preferences.words, lobby.way_in(challenge.command)
    shares = sharing(frontend, _("Your challenge"), way)
    options = [Option(_("OK"), None), *shares] if shares else []
    while share := await frontend.menu(_("Your challenge"), sent_lines(_, challenge, way), options):
        await share()


async def _pick_clock(frontend: Frontend, lobby: Lobby, terms: Terms) -> Terms:
    _ = frontend.preferences.words
    clocks = [clock for clock in (*LIVE_CLOCKS, *map(slow_clock, SLOW_DAYS)) if clock or not terms.rated]
    options = [Option(clock_label(_, clock), replace(terms, clock=clock)) for clock in clocks]
    chosen = await frontend.menu(_("Which clock?"), options=options, selected=clocks.index(terms.clock))
    return chosen if chosen and (not chosen.is_slow or await _may_play_slowly(frontend, lobby)) else terms


async def _may_play_slowly(frontend: Frontend, lobby: Lobby) -> bool:
    if lobby.account is None:
        _ = frontend.preferences.words
        why = _(
            "Slow games need an SSH key, since that is how the server knows you when you come back. "
            "Make one with ssh-keygen, and connect with a name of your own."
        )
        await frontend.menu(_("You are a guest"), [why])
    return lobby.account is not None


async def challenge_someone(frontend: Frontend, lobby: Lobby) -> None:
    _ = frontend.preferences.words
    others = {person.name: person for person in lobby.overview.people if person.name != lobby.me.name}
    options = [Option(person_label(_, person), name) for name, person in others.items()]
    options.append(Option(_("Someone else, here or not"), "", "n", N_("name")))
    name = await frontend.menu(_("Challenge someone"), [] if others else [_("Nobody else is in the lobby.")], options)
    if name == "":
        name = await _ask_name(frontend, lobby)
    if name:
        await challenge_player(frontend, lobby, name)


async def _ask_name(frontend: Frontend, lobby: Lobby) -> str | None:
    """Asks for a player's name, and returns it as its owner spells it."""
    _ = frontend.preferences.words
    typed = await frontend.ask(_("Challenge someone"), _("Their name"), longest=NAME_WIDTH)
    return (await lobby.profile(typed)).standing.name if typed else None


async def challenge_player(frontend: Frontend, lobby: Lobby, name: str) -> None:
    """Challenges a player. The terms start as a slow game's if they are away."""
    is_here = name in await lobby.who_is_here([name])
    await offer_game(frontend, lobby, Terms() if is_here or not lobby.account else SLOW_TERMS, name)


async def join_by_code(frontend: Frontend, lobby: Lobby) -> None:
    _ = frontend.preferences.words
    if typed := await frontend.ask(_("Join with a code"), _("The code, or the whole line"), longest=120):
        # People paste the whole line that they were given, or the URL.
        code = typed.partition(" --lang")[0].split()[-1].partition("?")[0].rstrip("/").rpartition("/")[2]
        if await lobby.resume(code):
            raise Leave  # the connection goes on as that guest
        if challenge := await look_up(lobby, code):
            await join(frontend, lobby, challenge)
        else:
            raise GoTo((await lobby.tournaments.read(code)).code)


async def look_up(lobby: Lobby, code: str) -> Challenge | None:
    """Returns the challenge with that code, or None if the code is a tournament's."""
    try:
        return await lobby.challenges.look_up(code)
    except Refusal as refusal:
        if refusal.code != TOURNAMENT_CODE:
            raise
    return None


async def join(frontend: Frontend, lobby: Lobby, challenge: Challenge) -> None:
    """Shows a challenge's terms, and accepts it on a yes. A private game is rated only if both want that."""
    _, terms = frontend.preferences.words, challenge.terms
    title = _("{name}'s table", name=challenge.host)
    options = [Option(_("Join the game"), False, "y", N_("yes"))] if frontend.interactive else []
    if terms.rated:
        title = _("{name} would like a rated game", name=challenge.host)
        options = yes_or_no(_("Yes, rated"), _("No, play it unrated"))
    rated = await frontend.menu(title, terms_lines(_, terms), options)
    if rated is not None or not options:
        await lobby.challenges.accept(challenge.code, rated=bool(rated))


def posted_by_others(lobby: Lobby) -> list[Challenge]:
    return [challenge for challenge in lobby.overview.posted if challenge.host != lobby.me.name]


async def pick_posted(frontend: Frontend, lobby: Lobby) -> None:
    _ = frontend.preferences.words
    posted = [challenge for challenge in await lobby.challenges.posted() if challenge.host != lobby.me.name]
    options = [Option(challenge_label(_, challenge, lobby.me.name), challenge.code) for challenge in posted]
    if code := await frontend.menu(_("Open challenges"), options=options):
        await join(frontend, lobby, await lobby.challenges.look_up(code))


async def answer_any(frontend: Frontend, lobby: Lobby) -> None:
    _, received = frontend.preferences.words, lobby.challenges.received
    options = [Option(challenge_label(_, challenge, lobby.me.name), challenge) for challenge in received]
    challenge = received[0] if len(received) == 1 else await frontend.menu(_("Challenges to you"), options=options)
    if challenge:
        await answer(frontend, lobby, challenge)


async def answer(frontend: Frontend, lobby: Lobby, challenge: Challenge) -> None:
    _ = frontend.preferences.words
    options = [Option(_("Accept"), "accept", "y", N_("yes")), Option(_("Decline"), "decline", "n", N_("no"))]
    if lobby.account and not challenge.by_guest:
        options.append(Option(_("Block {name}", name=challenge.host), "block", "b", N_("block")))
    else:
        options.append(Option(_("Mute the others, and their challenges"), "mute", "m"))
    match await frontend.menu(
        _("{name} challenges you", name=challenge.host), terms_lines(_, challenge.terms), options
    ):
        case "accept":
            await lobby.challenges.accept(challenge.code, rated=challenge.terms.rated)
        case "decline":
            await lobby.challenges.decline(challenge.code)
        case "mute" if lobby.chat:
            lobby.chat.muted = True
            await lobby.challenges.decline(challenge.code)
        case "block" if lobby.account:
            await block(frontend, lobby.account, challenge.host)


async def block(frontend: Frontend, account: Account, name: str) -> None:
    _ = frontend.preferences.words
    await account.set_blocked(name, True)
    await frontend.menu(_("Blocked players"), [_("{name} is blocked. You can undo that in My account.", name=name)])


async def review_own(frontend: Frontend, lobby: Lobby, challenge: Challenge) -> None:
    _, way = frontend.preferences.words, lobby.way_in(challenge.command)
    lines = [challenge_label(_, challenge, lobby.me.name), *sent_lines(_, challenge, way)]

    async def withdraw() -> None:
        if await frontend.confirm(_("Withdraw this challenge?"), lines, _("Yes, withdraw it"), _("No, keep it open")):
            await lobby.challenges.withdraw(challenge.code)

    if not (shares := sharing(frontend, _("Your challenge"), way)):
        await withdraw()
    elif run := await frontend.menu(_("Your challenge"), lines, [*shares, Option(_("Withdraw"), withdraw)]):
        await run()
