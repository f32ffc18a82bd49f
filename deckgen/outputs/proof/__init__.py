"""Prints the proof: facts about a deck's symbols, to read before it is ordered."""

from collections.abc import Iterable

from deckgen.outputs.guide.theme import TEXT, section
from deckgen.outputs.printout import FilesAndMessages, Printout
from deckgen.outputs.proof.colour_vision import MODEL
from deckgen.outputs.proof.pairs import pair_strips
from deckgen.outputs.proof.tiles import match_strips, printed_faces, size_strips
from deckgen.pages.frame import finish, plain_frame
from deckgen.pages.strips import Strip, flow, prose, stacked


def files(printout: Printout) -> FilesAndMessages:
    deck, context = printout.deck, printout.handout_context
    frame, say = plain_frame(context, context.language.say("Proof")), context.language.say
    faces, width = printed_faces(deck), frame.body.width

    def part(title: str, notes: list[str], strips: Iterable[Strip]) -> list[Strip]:
        note, rows = prose(" ".join(notes), width, TEXT, space=1), list(strips)
        return section(title, [stacked(note, *rows[:1]), *rows[1:]], width)

    alike = [say("The closest pair comes first, turned to the angle at which it is closest.")]
    if not printout.is_grey and any(not face.look.is_word for face in faces):
        alike.append(say("Colour blindness is simulated after {model}.", model=MODEL))
    sizes = [
        say("Print at 100% to see each symbol as small as it is on any card."),
        say("The figures are for its smallest and largest print. Only pixels have a dpi."),
    ]
    flip = deck.design.flip
    cases = context.language.count(
        "A case is one way to turn up {n} card.", "A case is one way to turn up {n} cards.", flip
    )
    matches = [cases, *[say("They come from different piles.")] * (deck.piles >= flip)]
    pairs = pair_strips(printout, faces, context, width)
    strips = [
        *part(say("The pairs that look most alike"), alike, pairs),
        *part(say("The smallest sizes"), sizes, size_strips(faces, deck, context, width)),
        *part(say("How often each is the match"), matches, match_strips(deck, context, width)),
    ]
    pages = [printout.inked(page) for page in finish(flow(strips, frame), context, deck.credits)]
    yield printout.handout("proof", pages, deck.credits, "look-alikes, sizes and matches")
