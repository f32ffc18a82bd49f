"""Prints the box that the user cuts out and folds to hold a game."""

from deckgen.messages import counted, note, worded
from deckgen.outputs.box.art import BoxArt
from deckgen.outputs.box.sheets import box_pages, plan_box
from deckgen.outputs.extras import extra_cards
from deckgen.outputs.output import Made, PrintJob, Rendered
from deckgen.packing import CardShape


def files(rendered: Rendered) -> Made:
    job, printed, decks = rendered.job, rendered.printed, rendered.printed_decks
    section, shape = job.section, job.shape
    counts = [len(each.deck.cards) + extra_cards(each) for each in decks]
    stack = sum(n * each.section.card_thickness for n, each in zip(counts, decks, strict=True))
    plan = plan_box(shape, sum(counts), stack / sum(counts), job.context.paper, section.margin)
    front = CardShape("rectangle", plan.measures.width, plan.measures.height)
    picture, warnings = rendered.picture_for("box_art", front)
    yield from warnings
    pages, held = [], tuple(each.deck for each in decks)
    for copy in printed.copies:
        art = BoxArt(held, job.context, printed.scheme(copy=copy), printed.inscription, picture)
        pages += box_pages(plan, art, section.margin)
    size = f"{plan.measures.width:.0f} × {plan.measures.height:.0f} × {plan.measures.depth:.0f} mm"
    yield printed.pdf("box", pages, f"{counted(len(pages), 'sheet')}: a box of {size}")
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
    section = job.section
    is_implied = bool(section.box_art) and "box" not in section.model_fields_set
    return section.box or is_implied
