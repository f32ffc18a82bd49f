"""Prints a two-sided sheet that shows, against the light, how far a printer's backs are off.

The front has two long lines. Behind each lies a staircase of short ones, a step for each offset,
and the step that the long line runs through is the offset to enter.
"""

from typing import NamedTuple

from deckgen.errors import DeckgenError, Problem
from deckgen.imposition.grid import Slot
from deckgen.messages import worded
from deckgen.outputs.printout import FilesAndMessages, PrintJob, Printout
from deckgen.scene import BLACK, Box, Node, Page, Point, Shape, Stroke, circle, group, line, placed
from deckgen.text import Language, Style, label, paragraph

_SMALLEST_PAPER = (148.0, 210.0)
_STEPS = [half / 2 for half in range(-10, 11)]
_STEP_LENGTH = 5.0
_REACH = len(_STEPS) * _STEP_LENGTH / 2  # of a scale, each way from its middle
_NUMBER = Style(6.5)
_TITLE = Style(16, bold=True)
_HEADING = Style(10, bold=True)
_BODY = Style(9, leading=1.25)
_PEN, _STEP_PEN = Stroke(BLACK, 0.4, cap="butt"), Stroke(BLACK, 0.25, cap="butt")


class _Places(NamedTuple):
    """On the back, from the middle of the page."""

    right_scale: Point
    down_scale: Point
    target: Point
    steps: Box
    front_text: Box


_UPRIGHT = _Places((0, 8), (0, 80), (42, 8), Box(-64, -96, 128, 42), Box(-64, -40, 48, 60))
_LEVEL = _Places((-75, 6), (15, 48), (70, 10), Box(-45, -62, 140, 42), Box(-45, -10, 90, 30))


def check(job: PrintJob) -> None:
    sides = zip(job.section.page_size, _SMALLEST_PAPER, strict=True)
    if any(side < least for side, least in sides):
        what = "the calibration sheet needs A5 paper or bigger"
        cure = worded("Calibrate with {paper: A5}, or set {calibration: false}.")
        raise DeckgenError(Problem(what, cure, key="print.calibration"))


def files(printout: Printout) -> FilesAndMessages:
    """The scales ignore `back_offset`, so they give its whole value; the ring obeys it."""
    section, language = printout.section, printout.context.language
    width, height = section.paper
    places = _UPRIGHT if height >= width else _LEVEL

    def on_back(point: Point) -> Slot:
        return Slot(width / 2 + point[0], height / 2 + point[1])

    def on_front(point: Point) -> Slot:
        return on_back(point).behind(section.paper, section.duplex)

    text = on_front(places.front_text.centre)._replace(angle=0)
    front = (
        on_front(places.right_scale).holding(Shape(line(0, -_REACH, 0, _REACH), stroke=_PEN)),
        on_front(places.down_scale).holding(Shape(line(-_REACH, 0, _REACH, 0), stroke=_PEN)),
        on_front(places.target).holding(Shape(circle(0, 0, 5), BLACK)),
        text.holding(_front_text(language, places.front_text)),
    )
    ring = on_front(places.target).behind(section.paper, section.duplex, section.back_offset)
    back = (
        on_back(places.right_scale).holding(_right_scale(language)),
        on_back(places.down_scale).holding(_down_scale(language)),
        ring.holding(Shape(circle(0, 0, 5.8), stroke=_PEN)),
        on_back((0, 0)).holding(_instructions(language, places.steps)),
    )
    pages = Page(width, height, front), Page(width, height, back)
    about = worded("print both sides, and read {back_offset} from it")
    yield printout.pdf("calibration", pages, about, section.automatic_duplex)


def _right_scale(language: Language) -> Node:
    nodes = [label(language.say("Right"), 0, -_REACH - 2.5, _HEADING, "centre", width=30)]
    for index, offset in enumerate(_STEPS):
        y = index * _STEP_LENGTH - _REACH
        nodes.append(Shape(line(offset, y + 0.4, offset, y + _STEP_LENGTH - 0.4), stroke=_STEP_PEN))
        nodes.append(label(f"{offset:g}", offset - 2, y + 3.3, _NUMBER, "right"))
    return group(nodes)


def _down_scale(language: Language) -> Node:
    nodes = [label(language.say("Down"), -_REACH, -12, _HEADING, width=30)]
    for index, offset in enumerate(_STEPS):
        x = index * _STEP_LENGTH - _REACH
        nodes.append(Shape(line(x + 0.4, offset, x + _STEP_LENGTH - 0.4, offset), stroke=_STEP_PEN))
        nodes.append(label(f"{offset:g}", x + _STEP_LENGTH / 2, offset - 2, _NUMBER, "centre"))
    return group(nodes)


def _front_text(language: Language, box: Box) -> Node:
    words = language.say(
        "Print both sides at 100%, just as you will print the cards. Then read the other side."
    )
    text = _titled(language.say("Front"), words, box._replace(x=0, y=0))
    return placed(text, -box.width / 2, -box.height / 2)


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
    return _titled(say("Line up the backs"), words, box)


def _titled(title: str, words: str, box: Box) -> Node:
    block = paragraph(words, box.x, box.y + 8, box.width, _BODY, height=box.height - 8)
    return group([label(title, box.x, box.y + 5, _TITLE, width=box.width), block.drawing])
