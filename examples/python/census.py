"""A census of Snort on every connected graph of up to seven vertices, on a Dask cluster.

With no address it starts a cluster on this machine. docs/python.md says how to use a larger one.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import networkx
from distributed import Client, LocalCluster, as_completed

import upstar

# A task costs Dask about a millisecond, and a small graph costs Upstar less.
BATCH = 50


def count_values(graphs: list[Any]) -> Counter[Any]:
    """Runs on a worker. A position is worked out only when it is asked something, so ask here."""
    return Counter(upstar.value(upstar.snort(graph)) for graph in graphs)


def connected_graphs(most_vertices: int) -> list[Any]:
    return [
        graph
        for graph in networkx.graph_atlas_g()
        if 0 < len(graph) <= most_vertices and networkx.is_connected(graph)
    ]


def census(client: Client, graphs: list[Any]) -> Counter[Any]:
    batches = [graphs[start : start + BATCH] for start in range(0, len(graphs), BATCH)]
    total: Counter[Any] = Counter()
    for _, counts in as_completed(client.map(count_values, batches), with_results=True):
        total += counts  # equal games hash alike, whichever process found them
    return total


@contextmanager
def connect(address: str | None, workers: int | None) -> Iterator[Client]:
    if address is not None:
        with Client(address) as client:
            yield client
        return
    # The threads of one process take turns at the engine, so each worker has one.
    with (
        LocalCluster(
            n_workers=workers, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
        ) as cluster,
        Client(cluster) as client,
    ):
        yield client


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scheduler", metavar="ADDRESS", help="such as tcp://head-node:8786")
    parser.add_argument("--workers", type=int, help="of the local cluster; by default, one a core")
    parser.add_argument("--vertices", type=int, default=7, choices=range(1, 8))
    options = parser.parse_args()

    with connect(options.scheduler, options.workers) as client:
        counts = census(client, connected_graphs(options.vertices))

    print(f"{counts.total()} graphs have {len(counts)} values. The commonest:")
    for value in sorted(counts, key=lambda value: (-counts[value], str(value)))[:5]:
        print(f"{counts[value]:5}  {value}")
    print("The highest temperature is", max(map(upstar.temperature, counts)))


if __name__ == "__main__":
    main()
