"""The game as a PettingZoo environment, and what turns a policy that was trained in it into a bot."""

from importlib.util import find_spec

if not (find_spec("pettingzoo") and find_spec("gymnasium")):
    raise ModuleNotFoundError("ratti_lab.rl needs PettingZoo and Gymnasium. Install ratti[rl] in place of ratti.")

from .encoding import ACTIONS, observe
from .environment import env

__all__ = ["ACTIONS", "env", "observe"]
