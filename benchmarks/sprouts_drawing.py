"""Draws seeded random games to their end, and reports how many draw, how fast and how roomily.

    python benchmarks/sprouts_drawing.py [--games 100] [--brussels] [--sheet games.png]

Exits with 1 unless every game draws and reads back after every move.
"""

from __future__ import annotations

import argparse
import statistics
import sys
import time
from collections import defaultdict
from pathlib import Path
from random import Random

from deckgen.scene import Box, Page
from deckgen.sprouts.drawing import Diagram, DrawingError
from deckgen.sprouts.drawing.games import draw_game
from deckgen.sprouts.drawing.reading import clearance, pencil_room, read_position
from deckgen.sprouts.drawing.rendering import render
from deckgen.sprouts.game import Position, Variant
from deckgen.writers import rasterise

SIDE = 85.0


def measure(spots: int, seed: int, variant: Variant) -> tuple[Diagram, float, float]:
    """The picture, its CPU seconds, and the least pencil room at any point of the game."""
    random, positions, moves = Random(seed), [Position.start(spots, variant=variant)], []
    while options := positions[-1].moves():
        moves.append(random.choice(options))
        positions.append(positions[-1].play(moves[-1]))
    began = time.process_time()
    diagram = draw_game(spots, moves, SIDE, SIDE, seed, variant=variant)
    seconds = time.process_time() - began
    pictures = [diagram.after(count) for count in range(len(positions))]
    if [read_position(picture) for picture in pictures] != positions:
        raise DrawingError("the picture shows another game")
    return diagram, seconds, min(map(pencil_room, pictures))


def write_sheet(diagrams: list[Diagram], file: Path) -> None:
    rows = -(-len(diagrams) // 10)
    cells = Box(0, 0, 10 * SIDE, rows * SIDE).cells(10, rows)
    pictures = tuple(render(diagram, cell) for diagram, cell in zip(diagrams, cells, strict=False))
    rasterise(Page(10 * SIDE, rows * SIDE, pictures), 72).save(file)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--brussels", action="store_true", help="1 to 3 crosses, not 2 to 6 spots")
    parser.add_argument("--sheet", type=Path, help="write every picture to this PNG")
    options = parser.parse_args()
    variant: Variant = "brussels" if options.brussels else "sprouts"
    sizes = range(1, 4) if options.brussels else range(2, 7)

    diagrams, figures = [], defaultdict(list)
    for seed in range(options.games):
        spots = sizes[seed % len(sizes)]
        try:
            diagram, seconds, room = measure(spots, seed, variant)
        except DrawingError as error:
            print(f"seed {seed}, {spots} spots: {error}")
            continue
        diagrams.append(diagram)
        figures[spots].append((seconds, clearance(diagram), room))

    print("| Start | Games | CPU s, median | most | Clearance mm, median | least | Least room mm |")
    print("|---" * 7 + "|")
    for spots, rows in sorted(figures.items()):
        times, gaps, rooms = zip(*rows, strict=True)
        print(
            f"| {spots} | {len(rows)} | {statistics.median(times):.2f} | {max(times):.2f} "
            f"| {statistics.median(gaps):.1f} | {min(gaps):.1f} | {min(rooms):.1f} |"
        )
    print(f"{len(diagrams)} of {options.games} games drawn on a board {SIDE:.0f} mm square")
    if options.sheet and diagrams:
        write_sheet(diagrams, options.sheet)
    return int(len(diagrams) < options.games)


if __name__ == "__main__":
    sys.exit(main())
