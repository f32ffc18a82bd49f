"""Measures how full the cards are, and what that costs. docs/layout.md has the figures.

    python benchmarks/packing.py [quality] [best] [kinds] [shapes] [scale] [command]

Layouts are measured from the pictures' own pixels, not from the outlines that the packer uses.
"""

import argparse
import itertools
import math
import os
import statistics
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
from packing_decks import decks
from packing_pictures import BENCHMARK, opacities_of, other_emoji, write_pictures
from scipy import ndimage
from scipy.spatial import KDTree

from deckgen import find_design
from deckgen.artwork.symbol import ART_SIZE
from deckgen.cards.deal import deal
from deckgen.cards.deck import Deck
from deckgen.packing import CardShape, LayoutOptions, Outline, Placement, pack_deck

CIRCLE = CardShape("circle", 85, 85, 0)
OTHER_SHAPES = (
    CardShape("square", 85, 85, 3),
    CardShape("hexagon", 85, 85 * math.sqrt(3) / 2, 0),
    CardShape("rectangle", 63, 88, 3),
)
YARDSTICK = Path(__file__).with_name("packing_yardstick.py")
HEADING = "coverage worst gap margin smallest letters ratio range turn seconds"
SEEDS = range(1, 6)


class Shown(NamedTuple):
    """A symbol on a card. `letters` is the height of its capitals in a box of ART_SIZE."""

    symbol: int
    opacity: np.ndarray
    letters: float | None
    place: Placement


def plane(order):
    return find_design("dobble", per_card=order + 1).cards


def cpu_seconds():
    """This process's and its finished children's; Windows does not report children."""
    times = os.times()
    return time.process_time() + times.children_user + times.children_system


def edge_of(mask):
    pixels = np.argwhere(mask & ~ndimage.binary_erosion(mask))
    y, x = ((pixels + 0.5 - np.array(mask.shape) / 2) / max(mask.shape)).T
    return x + 1j * y


def measure_card(card, shape):
    """Coverage, least gap and least margin."""
    spots = [
        edge_of(opacity > 0) * at.size * np.exp(1j * math.radians(at.angle)) + complex(at.x, at.y)
        for _, opacity, _, at in card
    ]
    trees = [KDTree(np.column_stack([part.real, part.imag])) for part in spots]
    gap = min(
        one.query(other.data, distance_upper_bound=6)[0].min()
        for one, other in itertools.combinations(trees, 2)
    )
    ink = sum(
        opacity.sum() / opacity.max() * (at.size / max(opacity.shape)) ** 2
        for _, opacity, _, at in card
    )
    margin = min(shape.depth(part.real, part.imag).min() for part in spots)
    return ink / shape.area_within(0), gap, margin


def least_turn(angles):
    return np.diff(np.sort(angles), append=angles.min() + 360).min()


def lay_out_pictures(opacities, cards, shape, options):
    outlines = [Outline.from_mask(opacity > 0) for opacity in opacities]
    places = pack_deck(cards, outlines, shape, options).cards
    return [
        [Shown(symbol, opacities[symbol], None, place) for symbol, place in zip(*card, strict=True)]
        for card in zip(cards, places, strict=True)
    ]


def lay_out_deck(deck, shape, options):
    dealt, _ = deal(Deck(deck.design, deck.symbols, (), shape), options)
    return [
        [Shown(m.symbol, m.look.mask, m.look.letter_height, m.placement) for m in card.marks]
        for card in dealt.cards
    ]


def measure_deck(cards, shape):
    """The figures under HEADING, all but the time."""
    coverage, gap, margin = np.transpose([measure_card(card, shape) for card in cards])
    sizes = np.array([[shown.place.diameter for shown in card] for card in cards])
    angles = np.array([[shown.place.angle for shown in card] for card in cards])
    symbols = np.array([[shown.symbol for shown in card] for card in cards])
    showings = [symbols == symbol for symbol in np.unique(symbols)]
    letters = [s.letters * s.place.size / ART_SIZE for card in cards for s in card if s.letters]
    return (
        100 * coverage.mean(),
        100 * coverage.min(),
        gap.min(),
        margin.min(),
        sizes.min(),
        min(letters, default=math.nan),
        (sizes.max(axis=1) / sizes.min(axis=1)).mean(),
        min(sizes[own].max() / sizes[own].min() for own in showings),
        min(least_turn(angles[own]) for own in showings),
    )


def report(label, lay_out, shape=CIRCLE, effort="normal", seeds=SEEDS):
    """Each figure's mean over the seeds."""
    runs = []
    for seed in seeds:
        start = cpu_seconds()
        cards = lay_out(shape, LayoutOptions(effort=effort, seed=seed))
        seconds = cpu_seconds() - start
        runs.append((*measure_deck(cards, shape), seconds))
    print(f"{label:<22}", *(f"{figure:>8.2f}" for figure in np.mean(runs, axis=0)), flush=True)


def pictures(emoji, folder, order=7):
    return partial(lay_out_pictures, opacities_of(write_pictures(emoji, folder)), plane(order))


def quality(folder, efforts=("draft", "normal")):
    for name, emoji in (("benchmark", BENCHMARK), ("other emoji", other_emoji(57))):
        lay_out = pictures(emoji, folder / name)
        for effort in efforts:
            report(f"{name}, {effort}", lay_out, effort=effort)


def best(folder):
    quality(folder, efforts=["best"])


def kinds(folder):
    for name, deck in decks(folder):
        report(name, partial(lay_out_deck, deck))


def shapes(folder):
    lay_out = pictures(BENCHMARK, folder)
    for shape in OTHER_SHAPES:
        report(f"{shape.kind} {shape.size_text}", lay_out, shape)


def scale(folder):
    report("307 cards of 18", pictures(other_emoji(307), folder, order=17), seeds=[1])


def command(folder):
    """The whole command against reportlab alone drawing the same pictures in fixed places."""
    files = folder / "pictures"
    write_pictures(BENCHMARK, files)
    plain = [sys.executable, YARDSTICK, files, folder / "plain.pdf"]
    build = [sys.executable, "-m", "deckgen", "build", files, "-o", folder / "out", "--quiet"]
    for effort, runs in (("normal", 3), ("best", 1)):
        options = ["--format", "pdf", "--set", f"layout.effort={effort}"]
        pairs = [(timed(plain), timed([*build, *options])) for _ in range(runs)]
        yardstick, whole = map(statistics.median, zip(*pairs, strict=True))
        size = (folder / "out" / "pictures-cards.pdf").stat().st_size / 1e6
        print(f"deckgen build, {effort}: {whole:.1f} s, {whole / yardstick:.1f}×, {size:.2f} MB")


def timed(arguments):
    start = cpu_seconds()
    subprocess.run(arguments, check=True, stdout=subprocess.DEVNULL)
    return cpu_seconds() - start


def main():
    parts = {part.__name__: part for part in (quality, best, kinds, shapes, scale, command)}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(parts)}; all by default")
    names = parser.parse_args().parts or list(parts)
    if unknown := [name for name in names if name not in parts]:
        parser.error(f"no part called {unknown[0]}")
    print(" " * 22, *(f"{name:>8}" for name in HEADING.split()))
    for name in names:
        with tempfile.TemporaryDirectory() as folder:
            parts[name](Path(folder))


if __name__ == "__main__":
    main()
