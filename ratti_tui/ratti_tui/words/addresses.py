"""The ways into a server, as lines to read."""

from ratti_values.addresses import WayIn

from ..i18n import Translator


def way_lines(_: Translator, way: WayIn, sentence: str = "", **details: str) -> list[str]:
    """Returns the main way in, alone or as the `{line}` of an untranslated sentence, and under it any other."""
    main, *others = way.addresses
    first = _(sentence, line=main, **details) if sentence else main
    return [first, *(_("In a browser: {url}", url=url) for url in others)]
