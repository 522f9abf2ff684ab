"""A player's own games and challenges, described."""

from ratti_values.addresses import WayIn
from ratti_values.lobby import MyGame
from ratti_values.terms import Challenge, Terms

from ..i18n import Translator
from .addresses import way_lines
from .names import clock_label, duration_label
from .series import length_label


def terms_label(_: Translator, terms: Terms) -> str:
    length = [length_label(_, terms.best_of)] if terms.best_of > 1 else []
    return ", ".join([*length, clock_label(_, terms.clock), _("rated") if terms.rated else _("unrated")])


def terms_lines(_: Translator, terms: Terms) -> list[str]:
    lines = [terms_label(_, terms), _("Others may watch") if terms.watchable else _("Nobody may watch")]
    return [*lines, _("You can leave the table, and come back for your move.")] if terms.waits else lines


def my_game_label(_: Translator, game: MyGame) -> str:
    if game.my_move:
        label = _("Your move against {name}", name=game.opponent)
    else:
        label = _("Waiting for {name}", name=game.opponent)
    if game.tournament:
        label = _("{game} (tournament)", game=label)
    if game.seconds_left is None:
        return label
    return _("{game}: {time} left", game=label, time=duration_label(_, game.seconds_left))


def challenge_label(_: Translator, challenge: Challenge, reader: str) -> str:
    terms = terms_label(_, challenge.terms)
    if challenge.host == reader:
        if challenge.challenged:
            return _("I challenge {name} ({terms})", name=challenge.challenged, terms=terms)
        if challenge.posted:
            return _("I challenge anyone ({terms})", terms=terms)
        return _("I invite a friend ({terms})", terms=terms)
    if challenge.rematch_of:
        return _("{name} wants a rematch ({terms})", name=challenge.host, terms=terms)
    if challenge.challenged:
        return _("{name} challenges you ({terms})", name=challenge.host, terms=terms)
    return _("{name} challenges anyone ({terms})", name=challenge.host, terms=terms)


def sent_lines(_: Translator, challenge: Challenge, way: WayIn) -> list[str]:
    """Tells whoever made a challenge what happens next, and the line to send."""
    lasts = [_("It stays open for 14 days, whether or not you are here.")] if challenge.terms.is_slow else []
    lines = way_lines(_, way)
    if challenge.challenged:
        return [*lasts, _("{name} will see it here. You can also send this line:", name=challenge.challenged), *lines]
    if challenge.posted:
        return [*lasts, _("It is posted in the lobby. You can also send this line:"), *lines]
    return [*lasts, _("Send a friend this line:"), *lines]
