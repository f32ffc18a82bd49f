"""Lists the decks that deckgen can construct, each with its name, its rule and its size."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache, partial
from itertools import combinations
from math import comb

from deckgen.design import cube, wording
from deckgen.design.families import cyclic, geometries, witt
from deckgen.design.families.blocks import Blocks, complements, residual

PLANE_ORDERS = (2, 3, 4, 5, 7, 8, 9, 11, 13, 16, 17, 19, 23)
_MOST_PER_SUBSETS_CARD = 30
_SUBSET_FAMILIES = dict(
    enumerate(("pairs", "threes", "fours", "fives", "sixes", "sevens", "eights"), start=2)
)


@dataclass(frozen=True)
class Entry:
    """A deck's figures are stated, so that choosing one builds none; the tests confirm them."""

    family: str
    flip: int
    shared: int
    cards: int
    symbols: int
    per_card: int
    blocks: Callable[[], Blocks] = field(compare=False, repr=False)

    @property
    def name(self) -> str:
        return f"{self.family}-{self.cards}"

    @property
    def size(self) -> str:
        return wording.size(self.cards, self.symbols, self.per_card)


@cache
def cards_of(entry: Entry) -> tuple[tuple[int, ...], ...]:
    """For each card, its symbols."""
    cards: list[list[int]] = [[] for _ in range(entry.cards)]
    for symbol, block in enumerate(entry.blocks()):
        for card in block:
            cards[card].append(symbol)
    return tuple(map(tuple, cards))


def _plane(q: int) -> Entry:
    points = q * q + q + 1
    return Entry("plane", 2, 1, points, points, q + 1, partial(geometries.projective_plane, q))


def _affine(q: int) -> Entry:
    return Entry("affine", 2, 1, q * q, q * q + q, q + 1, partial(geometries.affine_plane, q))


def _mobius(q: int) -> Entry:
    build = partial(geometries.mobius_plane, q)
    return Entry("mobius", 3, 1, q * q + 1, q**3 + q, q * q + q, build)


def _biplane(per_card: int, build: Callable[[], Blocks]) -> Entry:
    points = comb(per_card, 2) + 1
    return Entry("biplane", 2, 2, points, points, per_card, build)


def _residual(whole: Entry) -> Entry:
    cards, symbols = whole.cards - whole.per_card, whole.symbols - 1
    return Entry("residual", 2, 2, cards, symbols, whole.per_card, lambda: residual(whole.blocks()))


def _subsets(v: int, k: int, t: int) -> Entry:
    """One symbol for every k of the v cards."""
    figures = comb(v - t, k - t), v, comb(v, k), comb(v - 1, k - 1)
    return Entry(_SUBSET_FAMILIES[k], t, *figures, lambda: list(combinations(range(v), k)))


def _shifts(n: int, *bases: tuple[int, ...]) -> Callable[[], Blocks]:
    return partial(cyclic.modulo, n, *bases)


_STEINER_25 = partial(cyclic.on_torus, 5, 5, (0, 1, 13, 15), (0, 2, 6, 22))
_STEINER_37 = _shifts(37, (0, 1, 17, 24), (0, 2, 5, 11), (0, 4, 19, 29))
_STEINER_45 = partial(
    cyclic.on_torus, 3, 15, (0, 1, 5, 27, 32), (0, 2, 17, 25, 41), (0, 3, 6, 9, 12)
)
_TWOFOLD_8 = _shifts(7, (0, 1, 3, 7), (2, 4, 5, 6), (0, 2, 3, 7), (1, 4, 5, 6))
_BIPLANES = (
    _biplane(4, _shifts(7, (0, 3, 5, 6))),
    _biplane(5, partial(cyclic.powers, 2, 11)),
    _biplane(6, cyclic.grid_biplane),
    _biplane(9, partial(cyclic.powers, 4, 37)),
    _biplane(11, witt.biplane_56),
)

# Family, flip, shared, cards, symbols, per card. Of two decks of one size, the first is chosen.
CATALOGUE: tuple[Entry, ...] = (
    *map(_plane, PLANE_ORDERS),
    *map(_affine, PLANE_ORDERS),
    Entry("steiner", 2, 1, 13, 26, 6, _shifts(13, (0, 1, 4), (0, 2, 7))),
    Entry("steiner", 2, 1, 15, 35, 7, _shifts(15, (0, 1, 4), (0, 2, 8), (0, 5, 10))),
    Entry("steiner", 2, 1, 19, 57, 9, _shifts(19, (0, 1, 4), (0, 2, 9), (0, 5, 11))),
    Entry("steiner", 2, 1, 21, 70, 10, _shifts(21, (0, 1, 3), (0, 4, 12), (0, 5, 11), (0, 7, 14))),
    Entry("steiner", 2, 1, 25, 50, 8, _STEINER_25),
    Entry("steiner", 2, 1, 37, 111, 12, _STEINER_37),
    Entry("steiner", 2, 1, 41, 82, 10, _shifts(41, (0, 1, 4, 11, 29), (0, 2, 21, 26, 35))),
    Entry("steiner", 2, 1, 45, 99, 11, _STEINER_45),
    Entry("unital", 2, 1, 28, 63, 9, partial(geometries.hermitian_unital, 3)),
    Entry("mixed", 2, 1, 19, 38, 7, _shifts(19, (0, 1, 8), (0, 2, 5, 15))),
    Entry("mixed", 2, 1, 25, 40, 7, cyclic.mixed_25),
    *_BIPLANES,
    *map(_residual, _BIPLANES[1:]),
    Entry("triplane", 2, 3, 11, 11, 6, lambda: complements(cyclic.powers(2, 11), 11)),
    Entry("triplane", 2, 3, 15, 15, 7, partial(geometries.binary_projective_hyperplanes, 3)),
    Entry("quadruples", 3, 1, 8, 14, 7, partial(geometries.binary_affine_hyperplanes, 3)),
    Entry("quadruples", 3, 1, 14, 91, 26, cyclic.quadruples_14),
    *map(_mobius, (3, 4, 5)),
    Entry("witt", 3, 1, 22, 77, 21, witt.witt_22),
    Entry("cube", 3, 2, 8, 28, 14, cube.cube_blocks),
    Entry("twofold", 3, 2, 8, 28, 14, _TWOFOLD_8),
    Entry("twofold", 3, 2, 10, 60, 24, cyclic.twofold_10),
    Entry("hadamard", 3, 2, 12, 22, 11, cyclic.hadamard_12),
    Entry("threefold", 3, 3, 8, 42, 21, cyclic.threefold_8),
    Entry("hadamard", 3, 3, 16, 30, 15, partial(geometries.binary_affine_hyperplanes, 4)),
    Entry("witt", 3, 3, 10, 36, 18, witt.witt_10),
    Entry("witt", 4, 1, 11, 66, 30, witt.witt_11),
    _subsets(5, 4, 3),
    _subsets(6, 4, 3),
    _subsets(6, 5, 4),
    _subsets(7, 5, 4),
    _subsets(7, 6, 5),
)

#: The catalogue, then the other all-subsets decks: few cards for their symbols, so not listed.
EVERY_DECK: tuple[Entry, ...] = tuple(
    dict.fromkeys(
        CATALOGUE
        + tuple(
            _subsets(v, k, t)
            for k in _SUBSET_FAMILIES
            for v in range(k + 1, _MOST_PER_SUBSETS_CARD + 2)
            if comb(v - 1, k - 1) <= _MOST_PER_SUBSETS_CARD
            for t in range(k, 1, -1)
        )
    )
)


@dataclass(frozen=True)
class Game:
    """A name that stands for a rule, a usual deck, and others to choose by `per_card`."""

    name: str
    usual: str
    families: tuple[str, ...]

    @property
    def default(self) -> Entry:
        return next(entry for entry in CATALOGUE if entry.name == self.usual)

    @property
    def decks(self) -> list[Entry]:
        same_rule = with_rule(self.default.flip, self.default.shared, CATALOGUE)
        return [entry for entry in same_rule if entry.family in self.families]

    def deck(self, per_card: int) -> Entry | None:
        return best([entry for entry in self.decks if entry.per_card == per_card])


GAMES = {
    game.name: game
    for game in (
        Game("dobble", "plane-57", ("plane",)),
        Game("mobee", "mobius-10", ("mobius", "quadruples", "witt")),
        Game("twin", "cube-8", ("cube", "twofold", "hadamard")),
    )
}


def with_rule(flip: int, shared: int, among: tuple[Entry, ...] = EVERY_DECK) -> list[Entry]:
    return [entry for entry in among if (entry.flip, entry.shared) == (flip, shared)]


def best(entries: list[Entry]) -> Entry | None:
    """The most cards win, then the fewest symbols."""
    return min(entries, key=lambda entry: (-entry.cards, entry.symbols), default=None)


def spec_value(entry: Entry) -> str:
    """What to write after `design:` for this deck, by its game's name where it has one."""
    for game in GAMES.values():
        if entry == game.default:
            return game.name
        if entry == game.deck(entry.per_card):
            return f"{{name: {game.name}, per_card: {entry.per_card}}}"
    return entry.name if entry in CATALOGUE else f"{{name: {entry.name}, flip: {entry.flip}}}"
