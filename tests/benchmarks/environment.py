"""The speed of the PettingZoo environment, beside PettingZoo's own Connect Four."""

import time
from statistics import median

from benchmarks.measuring import at_least
from ratti_lab import rl

ROUNDS = 50
ROUND_SECONDS = 0.1  # short, so that other work on the machine slows both alike


def steps_a_second(env, seed):
    """Plays whole games at random, by processor time. Resets take time too, and a finished agent's step is no step."""
    env.reset(seed=seed)
    for agent in env.possible_agents:
        env.action_space(agent).seed(seed)
    steps, started = 0, time.process_time()
    while time.process_time() - started < ROUND_SECONDS:
        for agent in env.agent_iter():
            observation, _, terminated, truncated, _ = env.last()
            if terminated or truncated:
                env.step(None)
            else:
                env.step(env.action_space(agent).sample(observation["action_mask"]))
                steps += 1
        env.reset()
    return steps / (time.process_time() - started)


async def speed(seconds):
    from pettingzoo.classic.connect_four import connect_four  # it needs pygame, which no other section does

    envs = rl.env(), connect_four.env()
    rounds = [[steps_a_second(env, seed) for env in envs] for seed in range(ROUNDS)]
    ours, theirs = map(median, zip(*rounds, strict=True))
    yield at_least("steps a second, against connect_four", ours / theirs, 1, detail=f"({ours:,.0f}, {theirs:,.0f})")
