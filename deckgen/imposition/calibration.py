"""Draws a two-sided sheet that shows, against the light, how far a printer's backs are off.

The front has two long lines. Behind each lies a staircase of short ones, a step for each offset,
and the step that the long line runs through is the offset to enter.
"""

from dataclasses import replace
from typing import NamedTuple

from deckgen.imposition.duplex import behind
from deckgen.imposition.grid import Slot
from deckgen.imposition.sheets import at_slot
from deckgen.scene import BLACK, Box, Node, Page, Point, Shape, Stroke, circle, group, line, placed
from deckgen.spec.printing import PrintSection
from deckgen.text import Language, Style, label, paragraph

SMALLEST_PAPER = (148.0, 210.0)

_STEPS = [half / 2 for half in range(-10, 11)]
_STEP_LENGTH = 5.0
_HALF_LINE = len(_STEPS) * _STEP_LENGTH / 2
_NUMBER = Style(6.5)
_HEADING = Style(10, bold=True)
_BODY = Style(9, leading=1.25)


class _Places(NamedTuple):
    """On the back, from the middle of the page."""

    right_scale: Point
    down_scale: Point
    target: Point
    steps: Box
    front_text: Box


_UPRIGHT = _Places((0, 8), (0, 80), (42, 8), Box(-64, -96, 128, 42), Box(-64, -40, 48, 60))
_LEVEL = _Places((-75, 6), (15, 48), (70, 10), Box(-45, -62, 140, 42), Box(-45, -10, 90, 30))


def calibration_pages(section: PrintSection, language: Language) -> tuple[Page, Page]:
    """The scales ignore `back_offset`, so they give its whole value; the ring obeys it."""
    width, height = section.paper
    places = _UPRIGHT if height >= width else _LEVEL

    def on_back(point: Point) -> Slot:
        return Slot(width / 2 + point[0], height / 2 + point[1])

    def on_front(point: Point) -> Slot:
        return behind(on_back(point), section.paper, section.duplex)

    pen = Stroke(BLACK, 0.4, cap="butt")
    text = on_front(places.front_text.centre)._replace(angle=0)
    front = (
        at_slot(
            Shape(line(0, -_HALF_LINE, 0, _HALF_LINE), stroke=pen), on_front(places.right_scale)
        ),
        at_slot(
            Shape(line(-_HALF_LINE, 0, _HALF_LINE, 0), stroke=pen), on_front(places.down_scale)
        ),
        at_slot(Shape(circle(0, 0, 5), BLACK), on_front(places.target)),
        at_slot(_front_text(language, places.front_text), text),
    )
    ring = behind(on_front(places.target), section.paper, section.duplex, section.back_offset)
    back = (
        at_slot(_right_scale(language), on_back(places.right_scale)),
        at_slot(_down_scale(language), on_back(places.down_scale)),
        at_slot(Shape(circle(0, 0, 5.8), stroke=pen), ring),
        at_slot(_instructions(language, places.steps), on_back((0, 0))),
    )
    return Page(width, height, front), Page(width, height, back)


def _right_scale(language: Language) -> Node:
    nodes = [label(language.say("Right"), 0, -_HALF_LINE - 2.5, _HEADING, "centre", width=30)]
    for index, offset in enumerate(_STEPS):
        y = index * _STEP_LENGTH - _HALF_LINE
        nodes.append(_step(offset, y + 0.4, offset, y + _STEP_LENGTH - 0.4))
        nodes.append(label(f"{offset:g}", offset - 2, y + 3.3, _NUMBER, "right"))
    return group(nodes)


def _down_scale(language: Language) -> Node:
    nodes = [label(language.say("Down"), -_HALF_LINE, -12, _HEADING, width=30)]
    for index, offset in enumerate(_STEPS):
        x = index * _STEP_LENGTH - _HALF_LINE
        nodes.append(_step(x + 0.4, offset, x + _STEP_LENGTH - 0.4, offset))
        nodes.append(label(f"{offset:g}", x + _STEP_LENGTH / 2, offset - 2, _NUMBER, "centre"))
    return group(nodes)


def _step(x1: float, y1: float, x2: float, y2: float) -> Node:
    return Shape(line(x1, y1, x2, y2), stroke=Stroke(BLACK, 0.25, cap="butt"))


def _front_text(language: Language, box: Box) -> Node:
    heading = label(language.say("Front"), 0, 5, replace(_HEADING, size=16), width=box.width)
    words = language.say(
        "Print both sides at 100%, just as you will print the cards. Then read the other side."
    )
    block = paragraph(words, 0, 8, box.width, _BODY, height=box.height - 8)
    return placed(group([heading, block.drawing]), -box.width / 2, -box.height / 2)


def _instructions(language: Language, box: Box) -> Node:
    say = language.say
    steps = [
        say("Hold the sheet up to a light, with this side towards you."),
        say("If the dot is nowhere near the ring, change {key} and start again.", key="duplex"),
        say("On each scale, read the number of the step that the front’s long line runs through."),
        say(
            "Enter the two numbers as the backs’ offset, Right first, like this: {example}",
            example="1.5, -0.5".replace(" ", "\xa0"),
        ),
        say("Build and print this sheet again: the dot now sits in the middle of the ring."),
    ]
    words = "\n".join(f"{number}. {step}" for number, step in enumerate(steps, start=1))
    title = replace(_HEADING, size=16)
    return group(
        [
            label(say("Line up the backs"), box.x, box.y + 5, title, width=box.width),
            paragraph(words, box.x, box.y + 8, box.width, _BODY, height=box.height - 8).drawing,
        ]
    )
