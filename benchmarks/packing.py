"""How full the cards are, and what that costs. See docs/layout.md for the current figures.

    python benchmarks/packing.py [quality] [shapes] [scale] [command]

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
from pathlib import Path

import numpy as np
from packing_pictures import BENCHMARK, opacities_of, other_emoji, write_pictures
from scipy import ndimage
from scipy.spatial import KDTree

from deckgen import find_design
from deckgen.packing import CardShape, LayoutOptions, Outline, pack_deck

CIRCLE = CardShape("circle", 85, 85, 0)
OTHER_SHAPES = (
    CardShape("square", 85, 85, 3),
    CardShape("hexagon", 85, 85 * math.sqrt(3) / 2, 0),
    CardShape("rectangle", 63, 88, 3),
)
YARDSTICK = Path(__file__).with_name("packing_yardstick.py")
HEADING = "coverage mean/worst   gap  margin  smallest  ratio  range  turn  CPU s"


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


def measure_card(places, edges, inks, shape):
    """Coverage, least gap and least margin."""
    spots = [
        edge * place.size * np.exp(1j * math.radians(place.angle)) + complex(place.x, place.y)
        for edge, place in zip(edges, places, strict=True)
    ]
    trees = [KDTree(np.column_stack([part.real, part.imag])) for part in spots]
    gap = min(
        one.query(other.data, distance_upper_bound=2)[0].min()
        for one, other in itertools.combinations(trees, 2)
    )
    ink = sum(share * place.size**2 for share, place in zip(inks, places, strict=True))
    margin = min(shape.depth(part.real, part.imag).min() for part in spots)
    return ink / shape.area_within(0), gap, margin


def least_turn(angles):
    return np.diff(np.sort(angles), append=angles.min() + 360).min()


def report(label, opacities, cards, shape=CIRCLE, effort="normal"):
    masks = [opacity > 0 for opacity in opacities]
    start = cpu_seconds()
    outlines = [Outline.from_mask(mask) for mask in masks]
    layout = pack_deck(cards, outlines, shape, LayoutOptions(effort=effort))
    seconds = cpu_seconds() - start

    edges = [edge_of(mask) for mask in masks]
    inks = [opacity.sum() / 255 / max(opacity.shape) ** 2 for opacity in opacities]
    coverage, gap, margin = np.transpose(
        [
            measure_card(places, [edges[s] for s in card], [inks[s] for s in card], shape)
            for card, places in zip(cards, layout.cards, strict=True)
        ]
    )
    sizes = np.array([[place.diameter for place in places] for places in layout.cards])
    by_symbol = [sizes[np.array(cards) == symbol] for symbol in range(len(masks))]
    angles = np.array([[place.angle for place in places] for places in layout.cards])
    turns = [least_turn(angles[np.array(cards) == symbol]) for symbol in range(len(masks))]
    print(
        f"{label:<22}{coverage.mean():>12.1%} /{coverage.min():>6.1%}{gap.min():>6.2f}"
        f"{margin.min():>8.2f}{sizes.min():>10.1f}{(sizes.max(1) / sizes.min(1)).mean():>7.2f}"
        f"{min(own.max() / own.min() for own in by_symbol):>7.2f}{min(turns):>6.1f}"
        f"{seconds:>7.2f}",
        flush=True,
    )


def quality(folder):
    for name, emoji in (("benchmark", BENCHMARK), ("other emoji", other_emoji(57))):
        pictures = opacities_of(write_pictures(emoji, folder / name))
        for effort in ("draft", "normal", "best"):
            report(f"{name}, {effort}", pictures, plane(7), effort=effort)


def shapes(folder):
    pictures = opacities_of(write_pictures(BENCHMARK, folder))
    for shape in OTHER_SHAPES:
        report(f"{shape.kind} {shape.size_text}", pictures, plane(7), shape)


def scale(folder):
    pictures = opacities_of(write_pictures(other_emoji(307), folder))
    report("57 cards of 8", pictures[:57], plane(7))
    report("307 cards of 18", pictures, plane(17))


def command(folder):
    """The whole command against reportlab alone drawing the same pictures in fixed places."""
    pictures = folder / "pictures"
    write_pictures(BENCHMARK, pictures)
    plain = [sys.executable, YARDSTICK, pictures, folder / "plain.pdf"]
    build = [sys.executable, "-m", "deckgen", "build", pictures, "-o", folder / "out", "--quiet"]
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
    parts = {part.__name__: part for part in (quality, shapes, scale, command)}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(parts)}; all by default")
    names = parser.parse_args().parts or list(parts)
    if unknown := [name for name in names if name not in parts]:
        parser.error(f"no part called {unknown[0]}")
    print(" " * 23 + HEADING)
    for name in names:
        with tempfile.TemporaryDirectory() as folder:
            parts[name](Path(folder))


if __name__ == "__main__":
    main()
