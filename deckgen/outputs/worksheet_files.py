"""Writes the worksheets for the pupils, and the answers for the teacher."""

from functools import partial

from deckgen.messages import note
from deckgen.outputs.file import File, numbered
from deckgen.outputs.printout import FilesAndMessages, Printout
from deckgen.worksheets.lesson_plan import runs
from deckgen.writers import write_png, write_svg


def files(printout: Printout) -> FilesAndMessages:
    handouts = printout.handouts
    yield from handouts.messages
    if "pdf" in printout.formats and handouts.pages:
        about = "for the pupils"
        if handouts.two_sided:
            edge = (printout.section.automatic_duplex or "long-edge").replace("-", " ")
            about += f"; print {runs(handouts.two_sided)} on both sides, flipping on the {edge}"
        yield printout.handout("worksheets", handouts.pages, handouts.credits, about)
        for letter, pages in handouts.versions.items():
            about = f"for the pupils with version {letter}"
            yield printout.handout(f"worksheets-{letter}", pages, handouts.credits, about)
    if "pdf" in printout.formats and handouts.answers:
        yield printout.handout("answers", handouts.answers, handouts.credits, "for the teacher")
    elif handouts.answers:
        yield note("The answers come only as a PDF: add pdf to --format to get them.")
    writers = {"svg": partial(write_svg, title=printout.context.title), "png": partial(write_png)}
    for suffix in (suffix for suffix in writers if suffix in printout.formats):
        for number, page in enumerate(handouts.pages, start=1):
            stem = numbered("worksheet", number, len(handouts.pages))
            content = partial(writers[suffix], page, description=" · ".join(handouts.credits))
            yield File(f"{printout.name}-{suffix}/{stem}.{suffix}", content)
