"""Previews what goes with the cards, by drawing the first pages of the outputs' own files."""

import io
import itertools
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from PIL import Image

from deckgen.cards.deck import Deck
from deckgen.outputs import PREVIEWS, Output
from deckgen.outputs.extras.tin_label import tin_labels
from deckgen.outputs.file import File
from deckgen.outputs.printout import FilesAndMessages, Printout
from deckgen.outputs.single_cards import card_pages
from deckgen.pipeline.boxed_set import about_deck
from deckgen.pipeline.files import files
from deckgen.pipeline.plan import plan
from deckgen.pipeline.plans import DeckPlan, located
from deckgen.pipeline.render import render_deck, render_game
from deckgen.pipeline.reporter import Reporter
from deckgen.scene import Page
from deckgen.spec.reader import Spec
from deckgen.web.messages import page_words
from deckgen.web.previews.cards import with_progress
from deckgen.web.previews.thumbnails import ART_CACHE, webp_address
from deckgen.writers.png import pdf_pictures

_PIXELS = 1300
_BACKS = "backs"  # shown on their own, though no download has them so
_BACK_DPI = 200
_MOST_PAGES = 4
_MOST_LINES = 12

# Each deck's cards as they were laid out last, since a back or a box changes none of them.
_last_decks: dict[int | None, tuple[object, Deck]] = {}


def _backs(printout: Printout) -> FilesAndMessages:
    for stem, page in card_pages(printout):
        if stem.startswith("back"):
            picture = printout.png(_BACKS, stem, page, _BACK_DPI, transparent=True)
            yield replace(picture, name=f"{_BACKS}/{stem}.png")


def _label(game: Printout) -> FilesAndMessages:
    """It is on the extras' last page, which would be out of sight while its picture is framed."""
    tin, labels, _ = tin_labels(game)
    page = Page.around(labels[0], tin.shape.width, tin.shape.height)
    picture = tin.png(_BACKS, "label", page, _BACK_DPI, transparent=True)
    yield replace(picture, name=f"{_BACKS}/label.png")


SUBJECTS = PREVIEWS | {
    "backs": (Output(lambda job: True, _backs), *PREVIEWS["backs"]),
    "extras": (
        Output(lambda job: bool(job.section.tin_art), _label, per="game"),
        *PREVIEWS["extras"],
    ),
}


def finishing_previews(spec: Spec, subject: str, reporter: Reporter) -> dict[str, Any]:
    planned = plan(spec, reporter)
    decks = []
    for deck in planned.decks:
        with about_deck(spec, deck.number, reporter) as own:
            decks.append(_rendered(deck, own))
    whole = render_game(planned, decks, reporter, ART_CACHE)
    with located(spec):
        said = Reporter()
        made = [file for output in SUBJECTS[subject] for file in files(whole, said, [output])]
        reporter.say(*(replace(m, key=m.key or "print") for m in said.messages))
        groups = [list(g) for _, g in itertools.groupby(made, lambda f: f.name.split("/")[0])]
        shown = with_progress(groups, "Drawing the pages", reporter)
        return {"files": [_preview(group) for group in shown]}


def _rendered(planned: DeckPlan, reporter: Reporter) -> Printout:
    settings = planned.spec.settings
    cards = [value for key, value in settings if key not in ("print", "title")]
    made_from = planned.scope.base, cards, settings.print.ink
    earlier, deck = _last_decks.get(planned.number, (None, None))
    if deck is None or earlier != made_from:
        rendered = render_deck(planned, reporter, None, ART_CACHE)
        _last_decks[planned.number] = made_from, rendered.deck
        return rendered
    bare = render_deck(planned, reporter, (), ART_CACHE)
    deck = replace(deck, titles=bare.deck.titles, sides=bare.deck.sides)
    return replace(bare, dealt=deck)


def _preview(group: Sequence[File]) -> dict[str, Any]:
    """Of one file, or of a folder of them."""
    first, name = group[0], group[0].name.split("/")[0]
    images: list[Image.Image] = []
    pictures, text = [file for file in group if file.name.endswith((".png", ".jpg"))], ""
    if name.endswith(".pdf"):
        images, count = pdf_pictures(first.content(), _MOST_PAGES, _PIXELS)
    elif count := len(pictures):
        images = [Image.open(io.BytesIO(file.content())) for file in pictures[:_MOST_PAGES]]
    elif name.endswith(".csv"):
        text = "\n".join(first.content().decode("utf-8-sig").splitlines()[:_MOST_LINES])
    for image in images:
        image.thumbnail((_PIXELS, _PIXELS))
    return {
        "name": "" if name == _BACKS else name,
        "about": page_words(first.about),
        "pictures": [webp_address(image) for image in images],
        "count": count,
        "text": text,
    }
