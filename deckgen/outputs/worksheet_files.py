"""Writes the worksheets for the pupils, and the answers for the teacher."""

from functools import partial

from deckgen.messages import note
from deckgen.outputs.file import File, numbered
from deckgen.outputs.output import Made, Rendered
from deckgen.worksheets.lesson_plan import runs
from deckgen.writers import write_png, write_svg


def files(rendered: Rendered) -> Made:
    job, handouts = rendered.job, rendered.handouts
    yield from handouts.messages
    if "pdf" in job.formats and handouts.pages:
        about = "for the pupils"
        if handouts.two_sided:
            edge = (job.section.automatic_duplex or "long-edge").replace("-", " ")
            about += f"; print {runs(handouts.two_sided)} on both sides, flipping on the {edge}"
        yield job.handout("worksheets", handouts.pages, handouts.credits, about)
        for letter, pages in handouts.versions.items():
            about = f"for the pupils with version {letter}"
            yield job.handout(f"worksheets-{letter}", pages, handouts.credits, about)
    if "pdf" in job.formats and handouts.answers:
        yield job.handout("answers", handouts.answers, handouts.credits, "for the teacher")
    elif handouts.answers:
        yield note("The answers come only as a PDF: add pdf to --format to get them.")
    credit = " · ".join(handouts.credits)
    for suffix, write in (
        ("svg", partial(write_svg, title=job.context.title, description=credit)),
        ("png", partial(write_png, description=credit)),
    ):
        for number, page in enumerate(handouts.pages if suffix in job.formats else (), start=1):
            stem = numbered("worksheet", number, len(handouts.pages))
            yield File(f"{job.name}-{suffix}/{stem}.{suffix}", partial(write, page))
