"""Chooses pairs, by rustworkx."""

from collections.abc import Mapping

import rustworkx

Pair = tuple[int, int]


def cheapest_pairs(costs: Mapping[Pair, int]) -> list[Pair]:
    """Chooses as many of those pairs as can be had with nobody in two, and of such choices the cheapest."""
    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    players = list(dict.fromkeys(player for pair in costs for player in pair))
    nodes = dict(zip(players, graph.add_nodes_from(players), strict=True))
    ceiling = max(costs.values(), default=0) + 1
    graph.add_edges_from([(nodes[one], nodes[other], ceiling - cost) for (one, other), cost in costs.items()])
    matched = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return sorted(ordered(players[one], players[other]) for one, other in matched)


def ordered(one: int, other: int) -> Pair:
    return (one, other) if one < other else (other, one)
