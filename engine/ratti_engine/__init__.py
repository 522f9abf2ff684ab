"""The rules of Ratti e Robot Rotanti. The names listed here are the public Python API."""

from .actions import Action, Cheese, Draw, Play, Rotate
from .bots import Bot, create_bot
from .cards import Card
from .deck import Deck
from .deck_file import load_deck
from .errors import IllegalAction, InvalidData, MalformedAction
from .events import Ate, Attacked, Drew, Ended, Event, Flipped, Hit, Played, Reshuffled, Rotated, Stayed
from .game import Game
from .view import RobotView, View

__all__ = [
    "Action",
    "Ate",
    "Attacked",
    "Bot",
    "Card",
    "Cheese",
    "Deck",
    "Draw",
    "Drew",
    "Ended",
    "Event",
    "Flipped",
    "Game",
    "Hit",
    "IllegalAction",
    "InvalidData",
    "MalformedAction",
    "Play",
    "Played",
    "Reshuffled",
    "RobotView",
    "Rotate",
    "Rotated",
    "Stayed",
    "View",
    "create_bot",
    "load_deck",
]
