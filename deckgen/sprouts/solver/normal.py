"""Finds lands' nimbers. A land's nimber is n exactly when it is lost beside a nim heap of n."""

from deckgen.sprouts.solver.budget import Budget
from deckgen.sprouts.solver.notation import Lands
from deckgen.sprouts.solver.proof import LOST, NEVER, WON, Costs, Prover
from deckgen.sprouts.solver.tree import Tree

#: Lands, and the size of a nim heap beside them.
Couple = tuple[Lands, int]


class NormalPlay(Prover[Couple]):
    """Only couples of one land are searched. In a sum, the lighter lands first become heaps."""

    def __init__(self, tree: Tree) -> None:
        super().__init__()
        self._tree = tree
        self._nimbers: dict[str, int] = {}

    def nimber(self, lands: Lands, budget: Budget) -> int:
        total = 0
        for land in lands:
            while land not in self._nimbers:
                self._search([self._next_try(land)], (NEVER, NEVER), budget)
            total ^= self._nimbers[land]
        return total

    def _node(self, lands: Lands) -> Couple:
        return lands, 0

    def _options(self, node: Couple, budget: Budget) -> list[Couple]:
        lands, heap = node
        moves = [(option, heap) for option in self._tree.options(lands[0], budget)]
        return moves + [(lands, smaller) for smaller in range(heap)]

    def _assess(self, node: Couple) -> Costs:
        lands, heap = node = self._reduced(node)
        if not lands:
            return WON if heap else LOST
        if len(lands) == 1:
            return self._costs_of(node)
        lightest, *others = (self._costs_of(self._next_try(land)) for land in lands)
        total = lightest[1] + sum(map(min, others))
        return total, total

    def _work_on(self, node: Couple, more_to_win: int, more_to_lose: int, budget: Budget) -> None:
        node = self._reduced(node)
        if len(node[0]) > 1:
            node = self._next_try(node[0][0])
            more_to_win, more_to_lose = NEVER, min(more_to_win, more_to_lose)
        super()._work_on(node, more_to_win, more_to_lose, budget)
        if self._costs[node] == LOST:
            self._nimbers[node[0][0]] = node[1]

    def _costs_of(self, node: Couple) -> Costs:
        if costs := self._costs.get(node):
            return costs
        length, choices = self._tree.effort(node[0][0])
        return length, length * (choices + node[1])

    def _next_try(self, land: str) -> Couple:
        """The land beside the least heap that its nimber might still equal."""
        heap = 0
        while self._costs.get(((land,), heap)) == WON:
            heap += 1
        return (land,), heap

    def _reduced(self, node: Couple) -> Couple:
        """Solved lands go into the heap and twins cancel; the lightest land comes first."""
        lands, heap = node
        unknown: list[str] = []
        for land in lands:
            if land in self._nimbers:
                heap ^= self._nimbers[land]
            elif land in unknown:
                unknown.remove(land)
            else:
                unknown.append(land)
        if len(unknown) > 1:
            unknown.sort(key=lambda land: self._tree.effort(land)[1])
        return tuple(unknown), heap
