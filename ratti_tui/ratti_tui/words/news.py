"""What happened while a player was not looking."""

from ratti_engine.events import Reason
from ratti_values.lobby import News, NewsKind

from ..i18n import N_, Message, later
from ..ports.table import PHRASES

_SENTENCES = {
    NewsKind.WON: N_("You won your game against {name}."),
    NewsKind.LOST: N_("You lost your game against {name}."),
    NewsKind.TIED: N_("Your game against {name} was a tie."),
    NewsKind.VOID: N_("Your game against {name} is void: it had hardly begun, or both had left it."),
    NewsKind.WON_BY_FORFEIT: N_("You won your tournament game against {name} by forfeit."),
    NewsKind.LOST_BY_FORFEIT: N_("You lost your tournament game against {name} by forfeit."),
    NewsKind.CHALLENGED: N_("{name} has challenged you to a slow game."),
    NewsKind.ACCEPTED: N_("{name} has accepted your challenge."),
    NewsKind.DECLINED: N_("{name} declined your challenge."),
    NewsKind.EXPIRED: N_("Your challenge to {name} has expired."),
    NewsKind.SERIES_ABANDONED: N_("Your series against {name} was left undecided."),
    NewsKind.PLACE_LOST: N_("You were away, and lost your place in tournament {code}. You can enter again."),
    NewsKind.SAID: N_("{name}, in your game: {text}"),
    NewsKind.TYPED: N_("{name}, in your game: {text}"),
}
_ENDINGS: dict[tuple[NewsKind, Reason | None], str] = {
    (NewsKind.WON, Reason.RESIGNED): N_("{name} resigned, so you won."),
    (NewsKind.WON, Reason.TIME): N_("{name} ran out of time, so you won."),
    (NewsKind.LOST, Reason.TIME): N_("You ran out of time, so {name} won your game."),
    (NewsKind.LOST, Reason.LEFT): N_("You were away for too long, so {name} won your game."),
}


def news_message(news: News) -> Message:
    if news.kind is NewsKind.EXPIRED and not news.name:
        return later("Nobody took up your challenge, and it has expired.")
    sentence = _ENDINGS.get((news.kind, news.reason), _SENTENCES[news.kind])
    text = later(PHRASES[news.text]) if news.kind is NewsKind.SAID and news.text else news.text
    message = later(sentence, name=news.name or later("(deleted)"), code=news.code, text=text)
    if news.rating_after is None:
        return message
    return later(
        "{news} Rating: {before} to {after}.", news=message, before=news.rating_before, after=news.rating_after
    )
