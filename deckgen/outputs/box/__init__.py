"""Prints a tuck box for a game: chooses one that fits the paper, and lays its pieces on pages."""

import math
from dataclasses import dataclass

from deckgen.errors import DeckgenError, Problem
from deckgen.messages import Offer, counted, note, worded
from deckgen.outputs.box.art import BoxArt
from deckgen.outputs.box.net import Measures, Net, box_net
from deckgen.outputs.extras import extra_cards
from deckgen.outputs.printout import FilesAndMessages, PrintJob, Printout
from deckgen.packing import CardShape
from deckgen.pages.frame import INK, SOFT_INK, PageContext
from deckgen.scene import (
    WHITE,
    Box,
    Node,
    Page,
    Path,
    Shape,
    Stroke,
    group,
    line,
    placed,
    polyline,
    rectangle,
)
from deckgen.spec.printing import PAPERS
from deckgen.text import Style, label, paragraph

_BLEED = 1.5
_KEY_HEIGHT = 17.0
_CUT = Stroke(INK, 0.2)
_HALO = Stroke(WHITE, 0.5)  # so that the cut shows on a dark box
_FOLD_DASHES = (1.2, 1.4)
_KEY = Style(8, colour=INK, leading=1.25)


@dataclass(frozen=True)
class BoxPlan:
    """A stack too tall for any box that the paper can give is shared among several `boxes`."""

    measures: Measures
    nets: tuple[Net, ...]
    boxes: int


def files(game: Printout) -> FilesAndMessages:
    decks, section, context = game.titled_decks, game.section, game.context
    counts = [len(each.deck.cards) + extra_cards(each) for each in decks]
    stack = sum(n * each.section.card_thickness for n, each in zip(counts, decks, strict=True))
    plan = plan_box(game.shape, sum(counts), stack / sum(counts), context.paper, section.margin)
    front = CardShape("rectangle", plan.measures.width, plan.measures.height)
    picture, warnings = game.picture_for("box_art", front)
    yield from warnings
    pages, held = [], tuple(each.deck for each in decks)
    for copy in game.copies:
        art = BoxArt(held, context, game.scheme(copy=copy), game.inscription, picture)
        pages += _pages(plan, art, section.margin)
    size = f"{plan.measures.width:.0f} × {plan.measures.height:.0f} × {plan.measures.depth:.0f} mm"
    yield game.pdf("box", pages, f"{counted(len(pages), 'sheet')}: a box of {size}")
    if section.labels and "thickness" not in section.model_fields_set:
        cure = worded("For labels on coasters, measure one and set {print.thickness}.")
        yield note("The box is made for thin card. " + cure, "print.thickness")
    if plan.boxes > 1:
        yield note(f"No one box from this paper holds the cards, so there are {plan.boxes}.")


def check(job: PrintJob) -> None:
    section = job.section
    job.check_picture("box_art")
    plan_box(job.shape, 1, section.card_thickness, section.page_size, section.margin)


def is_wanted(job: PrintJob) -> bool:
    """Asking for a picture on the box asks for the box, unless it is turned off."""
    return job.section.box if "box" in job.section.model_fields_set else bool(job.section.box_art)


def plan_box(
    card: CardShape, cards: int, thickness: float, paper: tuple[float, float], margin: float
) -> BoxPlan:
    room = _room(paper, margin)
    for boxes in range(1, cards + 1):
        measures = Measures.holding(card.width, card.height, math.ceil(cards / boxes) * thickness)
        whole = (box_net(measures, "back", "front"),)
        halves = box_net(measures, "back"), box_net(measures, "front")
        for nets in (whole, halves):
            if all(_turn_to_fit(net, room) is not None for net in nets):
                return BoxPlan(measures, nets, boxes)
    what = f"a box for cards of {card.size_text} does not fit the paper, even in two pieces"
    problem = Problem(what, worded("Use bigger {paper} or a smaller {card.size}."), key="print.box")
    offers = [
        Offer("print.paper", name, f"print on {name} paper")
        for name, size in sorted(PAPERS.items(), key=lambda named: math.prod(named[1]))
        if all(_turn_to_fit(net, _room(size, margin)) is not None for net in halves)
    ]
    no_box = Offer("print.box", "false", "do without a box")
    raise DeckgenError(problem.offering(*offers[:1], no_box))


def _pages(plan: BoxPlan, art: BoxArt, margin: float) -> list[Page]:
    context = art.context
    room = _room(context.paper, margin)
    pages = []
    for net in plan.nets:
        bounds, angle = net.outline.bounds(), _turn_to_fit(net, room) or 0
        centred = placed(_piece(net, art), -bounds.centre[0], -bounds.centre[1])
        foot = room.centre[1] + (bounds.width if angle else bounds.height) / 2 + _BLEED
        key = _key(context, room, min(room.bottom, foot + 6), split=len(plan.nets) > 1)
        pages.append(Page(*context.paper, (placed(centred, *room.centre, angle=angle), key)))
    return pages * plan.boxes


def _room(paper: tuple[float, float], margin: float) -> Box:
    area = Box(0, 0, *paper).inset(margin)
    return area._replace(height=area.height - _KEY_HEIGHT)


def _turn_to_fit(net: Net, room: Box) -> float | None:
    _, _, width, height = net.outline.bounds().inset(-_BLEED)
    if width <= room.width and height <= room.height:
        return 0
    return 90 if height <= room.width and width <= room.height else None


def _piece(net: Net, art: BoxArt) -> Node:
    scheme = art.scheme
    nodes: list[Node] = [Shape(net.outline, scheme.ground, Stroke(scheme.ground, 2 * _BLEED))]
    # Glue holds better on bare paper. The colour runs a little way over the fold.
    bare = Box(net.glue.x - 2, -2, net.glue.width + 2 - _BLEED, net.glue.height + 4)
    glue = art.context.language.say("Glue")
    word = label(glue, 0, 1, Style(8, colour=SOFT_INK), "centre", width=net.glue.height - 6)
    nodes += [
        Shape(rectangle(bare), WHITE),
        placed(word, net.glue.centre[0] - 0.5, net.glue.centre[1], angle=-90),
    ]
    faces = (placed(art.face(name, box.width, box.height), *box.centre) for name, box in net.faces)
    nodes.append(group(faces, clip=net.outline))
    folds = sum(map(polyline, net.folds), Path())
    pen = Stroke(scheme.ground.mixed(scheme.lettering, 0.55), 0.15, _FOLD_DASHES, "butt")
    cut = (Shape(net.outline, stroke=stroke) for stroke in (_HALO, _CUT))
    return group([*nodes, Shape(folds, stroke=pen), *cut])


def _key(context: PageContext, room: Box, top: float, split: bool) -> Node:
    say = context.language.say
    glue = say("Glue the tab inside the far side.")
    if split:
        glue = say("Glue each piece’s tab inside the side of the other piece.")
    steps = [
        say("Print at 100% on card."),
        say("Score the dashed lines, cut the solid line, and fold with the picture outside."),
        glue,
        say("At each end, fold in the two small flaps and tuck in the big one."),
    ]
    width = min(room.width, 180)
    left, y = room.centre[0] - width / 2, top + 3
    nodes: list[Node] = []
    for x, word, dashes in ((left, say("Cut"), ()), (left + 36, say("Fold"), _FOLD_DASHES)):
        nodes.append(Shape(line(x, y, x + 9, y), stroke=Stroke(INK, 0.2, dashes, "butt")))
        nodes.append(label(word, x + 11, y + _KEY.cap_height / 2, _KEY, width=23))
    # Narrow paper is the user's choice, so the steps may shrink as far as they must.
    block = paragraph(" ".join(steps), left, y + 2.5, width, _KEY, height=11, users_text=True)
    return group([*nodes, block.drawing])
