"""Finds the winner in misère play, where lands do not add and are searched together."""

from deckgen.sprouts.solver.budget import Budget
from deckgen.sprouts.solver.notation import LAST_MOVE, Lands
from deckgen.sprouts.solver.proof import WON, Costs, Prover
from deckgen.sprouts.solver.tree import Tree


class MiserePlay(Prover[Lands]):
    def __init__(self, tree: Tree) -> None:
        super().__init__()
        self._tree = tree
        # With nothing left, the other player has made the last move.
        self._costs[()] = WON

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
        length = choices = 0
        for land in node:
            moves, width = self._tree.effort(land)
            length += moves
            choices += width
        return length**2, length**2 * choices
