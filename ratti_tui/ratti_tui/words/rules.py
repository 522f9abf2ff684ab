"""The rules and keys, as the player reads them in the program."""

from ..i18n import Translator


def rules_lines(_: Translator) -> list[str]:
    return [
        _(
            "Take the other robot's 5 life points. Each robot is a wheel of six slots, and only slot 0, the "
            "crosshair, faces the enemy."
        ),
        "",
        _(
            "On your turn do one thing: draw a card, play a card into any slot of your robot, or rotate your wheel "
            "one slot. Only a rotation sets anything off."
        ),
        "",
        _(
            "Weapons that rotate into your crosshair fire, and are spent. If they have more icons than the shields in"
            " the other crosshair, that robot loses one life. Shields that block are spent too."
        ),
        "",
        _(
            "Hit or not, an attack turns the other robot one slot. That can fire its weapons back at you, and so on: "
            "a chain reaction. You can lose on your own turn."
        ),
        "",
        _(
            "Cheese that rotates into your crosshair is eaten before anything fires, and lets you rotate 0 to 3 more "
            "slots."
        ),
        "",
        _("Some life points hide a flip. Lose one of those, and your wheel turns the other way from then on."),
        "",
        _(
            "Online and against bots, 12 idle rotations in a row or 200 turns without a hit end the game, and more "
            "life wins. That is our house rule."
        ),
        "",
        _("A card game by Silvio Moioli. This version is unofficial, and has a deck of its own."),
    ]


def key_lines(_: Translator) -> list[str]:
    icons = _("† weapon   ■ shield   ▲ cheese   ♥ life   · lost   ↔ lost, with a flip")
    strength = _("The number beside an icon is its strength: †3 against ■2 is a hit.")
    if _.touch:
        return [
            icons,
            _("To play a card, tap it and then a slot. Read the preview, and tap Confirm."),
            strength,
            _("Each slot shows its totals. The one marked next reaches the crosshair next."),
        ]
    return [
        icons,
        _(
            "d draws, r rotates. To play, press a card's number, then a slot's. Arrows and Enter do the same with a "
            "preview; Escape cancels. Or click."
        ),
        strength,
        _("Each slot shows its totals. The one marked next reaches the crosshair next. Press a to look ahead."),
        _("i tells all about the game, and m lists every other key. Any key skips an animation."),
    ]


def typing_lines(_: Translator) -> list[str]:
    return [
        _("Moves: draw, rotate, play W2 5 (a card, then a slot), cheese 2. Their initials work too: d, r, p, c."),
        _("W is a weapon, S a shield, C cheese; the number counts its icons."),
        _("Names work too: play ladle 5, play ladle next, play cork crosshair."),
        _("To look: hand, life, board, preview, preview play W2 5. To hear the last turns again: repeat."),
    ]
