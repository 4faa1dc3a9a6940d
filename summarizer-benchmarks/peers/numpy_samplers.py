"""Knapsack, Knapsack-KL and KDE in vectorised NumPy: the peer of the Java samplers.

Reads a request from NumPyComparison on standard input, and writes the picked rows and the time of
one call. Like an Analysis, the request already holds each facet's shares. The peer is spared what
the generated data lacks: unknown rows, zero probabilities and ties in relevance.
"""

import json
import statistics
import sys
import timeit
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]

BINS = 19
EPSILON = 1e-10
SHORTLIST = 20
ROUNDS = 5


@dataclass(frozen=True)
class Analysis:
    relevance: Floats
    facets: list[Floats]
    shares: list[Floats]


class Quotas:
    """The places left in each class, and each opinion's likeliest class in each facet."""

    def __init__(self, analysis: Analysis, size: int) -> None:
        self.likeliest = [facet.argmax(axis=1) for facet in analysis.facets]
        self.left = [largest_remainder(shares, size) for shares in analysis.shares]

    def admitted(self) -> NDArray[np.bool_]:
        masks = [(left > 0)[rows] for left, rows in zip(self.left, self.likeliest, strict=True)]
        return np.asarray(np.logical_and.reduce(masks))

    def use(self, row: int) -> list[tuple[Ints, int]]:
        """Counts a row. Returns each class that it used up, with its facet's likeliest classes."""
        used_up = []
        for left, likeliest in zip(self.left, self.likeliest, strict=True):
            column = int(likeliest[row])
            left[column] -= 1
            if left[column] == 0:
                used_up.append((likeliest, column))
        return used_up


def largest_remainder(shares: Floats, size: int) -> Ints:
    exact = size * shares
    quotas = exact.astype(np.intp)
    quotas[np.argsort(quotas - exact, kind="stable")[: size - quotas.sum()]] += 1
    return quotas


def fill_up(picks: list[int], relevance: Floats, size: int) -> list[int]:
    if len(picks) == size:
        return picks
    top = np.argpartition(relevance, -size)[-size:]
    ranked = top[np.argsort(-relevance[top])].tolist()
    return (picks + [row for row in ranked if row not in picks])[:size]


def knapsack(analysis: Analysis, size: int) -> list[int]:
    quotas = Quotas(analysis, size)
    # Zero marks a row that is picked or refused.
    open_rows = (analysis.relevance + 1) * quotas.admitted()
    picks: list[int] = []
    while len(picks) < size and open_rows[row := int(open_rows.argmax())] > 0:
        picks.append(row)
        open_rows[row] = 0
        for likeliest, column in quotas.use(row):
            open_rows *= likeliest != column
    return fill_up(picks, analysis.relevance, size)


def knapsack_kl(analysis: Analysis, size: int) -> list[int]:
    quotas = Quotas(analysis, size)
    queue = np.flatnonzero(quotas.admitted())
    queue = queue[np.argsort(-analysis.relevance[queue])]
    corpus = np.concatenate(analysis.shares)
    weights = np.concatenate([shares / len(shares) for shares in analysis.shares])
    sums = np.zeros_like(corpus)
    picks: list[int] = []
    while len(picks) < size and len(queue) > 0:
        step = len(picks)
        listed = queue[:SHORTLIST]
        grown = sums + np.concatenate([facet[listed] for facet in analysis.facets], axis=1)
        divergence = np.log(corpus * (step + 1) / grown) @ weights
        best = lowest_score(divergence, analysis.relevance[listed], min(0.6 + 0.05 * step, 0.85))
        picks.append(int(listed[best]))
        sums = grown[best]
        queue[1 : best + 1] = queue[:best]
        queue = queue[1:]
        for likeliest, column in quotas.use(picks[-1]):
            queue = queue.compress(likeliest[queue] != column)
    return fill_up(picks, analysis.relevance, size)


def kde(analysis: Analysis, size: int) -> list[int]:
    # One row per class, holding each opinion's index into the flat table of classes by bins.
    columns = np.concatenate([facet.T for facet in analysis.facets])
    classes, rows = columns.shape
    cells = (columns * BINS).astype(np.intp, order="C")
    np.minimum(cells, BINS - 1, out=cells)
    cells += BINS * np.arange(classes)[:, None]
    p = np.bincount(cells.ravel(), minlength=classes * BINS) * (BINS / rows)
    fixed = p[p > 0] @ np.log(p[p > 0])
    counts = np.zeros(classes * BINS)
    relevance = analysis.relevance.copy()
    picks: list[int] = []
    for step in range(size):
        unit = BINS / (step + 1)
        logs = np.log(counts * unit + EPSILON)
        change = p * (logs - np.log((counts + 1) * unit + EPSILON))
        # Both histograms have the same area, so the terms -p and +q cancel.
        divergence = sum_look_ups(change, cells) + (fixed - p @ logs)
        divergence[picks] = 0
        best = lowest_score(divergence, relevance, min(0.6 + 0.025 * step, 0.7))
        picks.append(best)
        relevance[best] = -np.inf
        counts[cells[:, best]] += 1
    return picks


def sum_look_ups(table: Floats, cells: Ints) -> Floats:
    """One call is faster for a small corpus, and a call per class, which stays in cache, beyond."""
    if cells.shape[1] < 5000:
        return np.asarray(table.take(cells, mode="wrap").sum(axis=0))
    sums: Floats = table.take(cells[0], mode="wrap")
    for row in cells[1:]:
        sums += table.take(row, mode="wrap")
    return sums


def lowest_score(divergence: Floats, relevance: Floats, alpha: float) -> int:
    """Equation 1, less its constant term."""
    return int((divergence * (alpha / divergence.max()) - (1 - alpha) * relevance).argmin())


def milliseconds(call: Callable[[], object]) -> float:
    timer = timeit.Timer(call)
    calls, _ = timer.autorange()
    return 1000 * statistics.median(timer.repeat(ROUNDS, calls)) / calls


def main() -> None:
    request = json.load(sys.stdin)
    analysis = Analysis(
        np.array(request["relevance"]),
        [np.array(facet["rows"]) for facet in request["facets"]],
        [np.array(facet["shares"]) for facet in request["facets"]],
    )
    sampler = {"knapsack": knapsack, "knapsack-kl": knapsack_kl, "kde": kde}[request["sampler"]]
    size = request["size"]
    rows = sampler(analysis, size)
    time = milliseconds(lambda: sampler(analysis, size))
    json.dump({"rows": rows, "milliseconds": time}, sys.stdout)


if __name__ == "__main__":
    main()
