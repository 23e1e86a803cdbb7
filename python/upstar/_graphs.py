"""Graphs to and from networkx, which is imported only by whoever uses it."""

import sys
from numbers import Integral
from typing import Any

from . import _core


def is_networkx(x: object) -> bool:
    return isinstance(x, getattr(sys.modules.get("networkx"), "Graph", ()))


def _vertex(node: object) -> int | str:
    return int(node) if isinstance(node, Integral) else str(node)


def from_networkx(graph: Any) -> Any:
    if graph.is_directed():
        raise TypeError("Upstar's graphs have no directions; pass graph.to_undirected()")
    vertices = {node: _vertex(node) for node in graph}
    if len(set(vertices.values())) < len(vertices):
        raise ValueError("two nodes of this graph print alike, and would become one vertex")
    edges: list[list[object]] = [[vertex] for vertex in vertices.values()]
    for a, b, data in graph.edges(data=True):
        # Only an edge with a colour may be a loop or run beside another.
        unmarked = "green" if a == b or graph.number_of_edges(a, b) > 1 else None
        colour = data.get("colour", data.get("color", unmarked))
        edges.append([vertices[a], vertices[b], *([] if colour is None else [colour])])
    made = _core.builtin("graph")(edges)
    for node, symbol in graph.nodes(data="symbol"):
        if symbol is not None:
            made = _core.builtin("put")(made, vertices[node], symbol)
    return made


def to_networkx(graph: object) -> Any:
    """A graph, a list of edges or a board as a networkx Graph, or a MultiGraph if it needs one.

    An edge's colour is its attribute "color", and a vertex's symbol its attribute "symbol".
    """
    import networkx

    whole = _core.builtin("graph")(graph)
    edges = _core.builtin("edges")(whole)
    is_simple = len({(a, b) for a, b, *_ in edges}) == len(edges)
    made = networkx.Graph() if is_simple else networkx.MultiGraph()
    for vertex in _core.builtin("vertices")(whole):
        made.add_node(vertex, **({} if whole[vertex] == "." else {"symbol": whole[vertex]}))
    for a, b, *colour in edges:
        made.add_edge(a, b, **({"color": colour[0]} if colour else {}))
    return made
