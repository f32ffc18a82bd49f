"""Writes the worksheets for the pupils, and the answers for the teacher."""

from functools import partial

from deckgen.messages import note
from deckgen.outputs.file import File, numbered
from deckgen.outputs.printout import Made, Printout
from deckgen.worksheets.lesson_plan import runs
from deckgen.writers import write_png, write_svg


def files(printed: Printout) -> Made:
    handouts = printed.handouts
    yield from handouts.messages
    if "pdf" in printed.formats and handouts.pages:
        about = "for the pupils"
        if handouts.two_sided:
            edge = (printed.section.automatic_duplex or "long-edge").replace("-", " ")
            about += f"; print {runs(handouts.two_sided)} on both sides, flipping on the {edge}"
        yield printed.handout("worksheets", handouts.pages, handouts.credits, about)
        for letter, pages in handouts.versions.items():
            about = f"for the pupils with version {letter}"
            yield printed.handout(f"worksheets-{letter}", pages, handouts.credits, about)
    if "pdf" in printed.formats and handouts.answers:
        yield printed.handout("answers", handouts.answers, handouts.credits, "for the teacher")
    elif handouts.answers:
        yield note("The answers come only as a PDF: add pdf to --format to get them.")
    credit = " · ".join(handouts.credits)
    for suffix, write in (
        ("svg", partial(write_svg, title=printed.context.title, description=credit)),
        ("png", partial(write_png, description=credit)),
    ):
        for number, page in enumerate(handouts.pages if suffix in printed.formats else (), start=1):
            stem = numbered("worksheet", number, len(handouts.pages))
            yield File(f"{printed.name}-{suffix}/{stem}.{suffix}", partial(write, page))
