"""Simulation, bot matches and training. Its public surface is the `ratti-lab` command."""
