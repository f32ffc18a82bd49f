"""Runs a depth-first proof-number search, which follows the play nearest to a proof.

A node has two costs: of proving that the player to move wins it, and that they lose it. A win needs
one lost option and a loss needs every option won, so the first is a minimum and the second a sum.
The costs only steer the search. A cost is 0 only when the proof is complete.
"""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from typing import Generic, TypeVar

from deckgen.sprouts.solver.budget import Budget
from deckgen.sprouts.solver.notation import Lands

Node = TypeVar("Node", bound=Hashable)

NEVER = 1 << 200
Costs = tuple[int, int]
WON: Costs = (0, NEVER)
LOST: Costs = (NEVER, 0)


class Prover(ABC, Generic[Node]):
    def __init__(self) -> None:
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

    def first_lost(self, choices: Sequence[Lands], budget: Budget) -> int | None:
        """The index of a choice that the player to move loses; None if they win them all."""
        nodes = [self._node(lands) for lands in choices]
        _, lost = self._search(nodes, (NEVER, NEVER), budget)
        return None if lost is None else nodes.index(lost)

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
