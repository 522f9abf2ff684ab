"""The turn-based (AEC) environment."""

import operator
import random
from typing import Any

import gymnasium
from gymnasium.spaces import Discrete
from pettingzoo import AECEnv
from pettingzoo.utils import wrappers

from ratti_engine import Deck, Game
from ratti_engine.cards import Spin

from .encoding import ACTIONS, Observation, observation_space, observe
from .rendering import table_text

AGENTS = ("player_0", "player_1")  # by seat
RENDER_MODES = ("ansi", "human")


def env(*, deck: Deck | None = None, render_mode: str | None = None) -> AECEnv[str, Observation, int]:
    """Makes the environment, in the wrappers of PettingZoo's classic games. An illegal action ends the game."""
    wrapped = wrappers.TerminateIllegalWrapper(RattiEnv(deck, render_mode), illegal_reward=-1)
    return wrappers.OrderEnforcingWrapper(wrappers.AssertOutOfBoundsWrapper(wrapped))


class RattiEnv(AECEnv[str, Observation, int]):
    """Games under the stall rule. The agents do not simply alternate, since a cheese choice can fall to either."""

    def __init__(self, deck: Deck | None = None, render_mode: str | None = None) -> None:
        if deck is not None and not isinstance(deck, Deck):
            raise TypeError(f"deck must be a Deck, such as ratti_engine.load_deck(path) gives, and not {deck!r}.")
        if render_mode not in (None, *RENDER_MODES):
            raise ValueError(f"render_mode must be 'ansi', 'human' or None, and not {render_mode!r}.")
        self.metadata = {"name": "ratti_v0", "render_modes": list(RENDER_MODES), "is_parallelizable": False}
        self.render_mode = render_mode
        self.possible_agents = list(AGENTS)
        self.observation_spaces: dict[str, gymnasium.Space[Any]] = {agent: observation_space() for agent in AGENTS}
        self.action_spaces: dict[str, gymnasium.Space[Any]] = {agent: Discrete(len(ACTIONS)) for agent in AGENTS}
        self._deck = deck
        self._random = random.Random()

    def observation_space(self, agent: str) -> gymnasium.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> gymnasium.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deals a game. A seed also decides the games of later resets that have none."""
        if seed is not None:
            self._random.seed(operator.index(seed))  # NumPy's integers are no seeds for `random`
        # People choose which way their robot spins, so a policy must have met both.
        first, second = self._random.choices(list(Spin), k=2)
        self.game = Game.new(self._random.getrandbits(64), deck=self._deck, spins=(first, second), stall_rule=True)
        self.agents = list(AGENTS)
        self.agent_selection = AGENTS[0]
        self.rewards = dict.fromkeys(AGENTS, 0)
        self._cumulative_rewards = dict.fromkeys(AGENTS, 0)
        self.terminations = dict.fromkeys(AGENTS, False)
        self.truncations = dict.fromkeys(AGENTS, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in AGENTS}
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> Observation:
        return observe(self.game.view(AGENTS.index(agent)))

    def step(self, action: int) -> None:
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        self.game.apply(ACTIONS[action])
        if (seat := self.game.to_act) is None:
            self._finish()
        else:
            self.agent_selection = AGENTS[seat]
        if self.render_mode == "human":
            self.render()

    def _finish(self) -> None:
        """Gives the only rewards of a game. A stall is a rule with a result, so it terminates and does not truncate."""
        if (winner := self.game.winner) is not None:
            self.rewards = {agent: 1 if seat == winner else -1 for seat, agent in enumerate(AGENTS)}
        self._accumulate_rewards()
        self.terminations = dict.fromkeys(AGENTS, True)
        self.agent_selection = AGENTS[1 - AGENTS.index(self.agent_selection)]

    def render(self) -> str | None:
        """Shows the table as a spectator sees it: `ansi` returns the text, and `human` prints it."""
        if self.render_mode is None:
            gymnasium.logger.warn("There is nothing to render: give env() a render_mode.")
            return None
        text = table_text(self.game.view(None), AGENTS)
        if self.render_mode == "ansi":
            return text
        print(text, end="\n\n")
        return None

    def close(self) -> None:
        """Does nothing, since nothing is open. PettingZoo asks it of every environment that renders."""
