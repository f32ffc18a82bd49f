"""Finds who wins, by a depth-first proof-number search: it follows the play nearest to a proof.

A node has two costs: of proving that the player to move wins it, and that they lose it. A win needs
one lost option and a loss needs every option won, so the first is a minimum and the second a sum.
The costs only steer the search. A cost is 0 only when the proof is complete.
"""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from typing import Generic, TypeVar

from deckgen.sprouts.solver.notation import LAST_MOVE, Lands
from deckgen.sprouts.solver.search import Budget, Tree

Node = TypeVar("Node", bound=Hashable)
#: Lands, and the size of a nim heap beside them.
Couple = tuple[Lands, int]

NEVER = 1 << 200
Costs = tuple[int, int]
WON: Costs = (0, NEVER)
LOST: Costs = (NEVER, 0)


class Prover(ABC, Generic[Node]):
    def __init__(self, tree: Tree) -> None:
        self._tree = tree
        self._costs: dict[Node, Costs] = {}

    @abstractmethod
    def _node(self, lands: Lands) -> Node: ...

    @abstractmethod
    def _options(self, node: Node, budget: Budget) -> list[Node]: ...

    @abstractmethod
    def _assess(self, node: Node) -> Costs:
        """The node's costs as they stand, guessed if it has not been searched."""

    def _work_on(self, node: Node, more_to_win: int, more_to_lose: int, budget: Budget) -> None:
        """Search until the node is settled, or one of its costs has grown by the amount given."""
        to_win, to_lose = self._assess(node)
        limits = to_win + more_to_win, to_lose + more_to_lose
        self._costs[node], _ = self._search(self._options(node, budget), limits, budget)

    def wins(self, lands: Lands, budget: Budget) -> bool:
        return self.first_lost([lands], budget) is None

    def first_lost(self, choices: Sequence[Lands], budget: Budget) -> Lands | None:
        """A choice that the player to move loses; None if they win them all."""
        nodes = [self._node(lands) for lands in choices]
        _, lost = self._search(nodes, (NEVER, NEVER), budget)
        return None if lost is None else choices[nodes.index(lost)]

    def _search(
        self, options: list[Node], limits: Costs, budget: Budget
    ) -> tuple[Costs, Node | None]:
        """The costs of a node with these options, and the lost option if one was found."""
        assess = self._assess
        while True:
            budget.look_at(len(options))
            undecided, to_lose, best, to_win, runner_up = [], 0, None, NEVER, NEVER
            for option in options:
                won, lost = assess(option)
                if not lost:
                    return WON, option
                if won:
                    undecided.append(option)
                    to_lose += won
                    if lost < to_win:
                        best, to_win, runner_up = option, lost, to_win
                    elif lost < runner_up:
                        runner_up = lost
            if best is None:
                return LOST, None
            if to_win >= limits[0] or to_lose >= limits[1]:
                return (to_win, to_lose), None
            options = undecided
            # Going somewhat past the runner-up saves switching to and fro.
            patience = min(limits[0], runner_up + runner_up // 2 + 1)
            self._work_on(best, limits[1] - to_lose, patience - to_win, budget)


class NormalPlay(Prover[Couple]):
    """Finds nimbers. A land's nimber is n exactly when it is lost beside a nim heap of n.

    Only couples of one land are searched. In a sum, the lighter lands first become heaps.
    """

    def __init__(self, tree: Tree) -> None:
        super().__init__(tree)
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


class MiserePlay(Prover[Lands]):
    """Lands do not add, so they are searched together."""

    def _node(self, lands: Lands) -> Lands:
        """Two lands of one move each cancel, even in misère play."""
        kept = [land for land in lands if land != LAST_MOVE]
        return tuple(sorted(kept + [LAST_MOVE] * ((len(lands) - len(kept)) % 2)))

    def _options(self, node: Lands, budget: Budget) -> list[Lands]:
        found: dict[Lands, None] = {}
        for number, land in enumerate(node):
            rest = node[:number] + node[number + 1 :]
            for option in self._tree.options(land, budget):
                found[self._node(rest + option)] = None
        budget.look_at(len(found))
        return list(found)

    def _assess(self, node: Lands) -> Costs:
        if costs := self._costs.get(node):
            return costs
        if not node:
            return WON  # the other player has made the last move
        length = choices = 0
        for land in node:
            moves, width = self._tree.effort(land)
            length += moves
            choices += width
        return length**2, length**2 * choices
