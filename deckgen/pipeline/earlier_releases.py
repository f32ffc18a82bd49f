"""Fills in what an earlier release left out of its record, so that nothing else knows of releases.

The first release recorded no faces. What it did to every picture is worked out again here.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from deckgen.artwork import Look, SymbolSource
from deckgen.artwork.faces import Face
from deckgen.artwork.pictures.cutout import on_white
from deckgen.artwork.pictures.decoder import decode
from deckgen.artwork.pictures.file import PictureFile
from deckgen.artwork.pictures.frames import Frame
from deckgen.artwork.pictures.framing import SURVEY, framing_of
from deckgen.outputs.back_picture import SOLID, load_back
from deckgen.packing import CardShape
from deckgen.pipeline.plan import DeckPlan
from deckgen.pipeline.record import Record, style_record
from deckgen.spec.pictures import CENTRE


def in_todays_terms(record: Record, plan: DeckPlan, sources: Sequence[SymbolSource]) -> Record:
    """`sources` are in the record's order. What was never recorded is taken to be as in `plan`."""
    if "faces" in record["symbols"][0]:
        return record
    symbols = [
        before | {"faces": [_first_face(face) for face in source.faces]}
        for before, source in zip(record["symbols"], sources, strict=False)
    ]
    added: Record = {"symbols": symbols, "font": style_record(plan).get("font")}
    if written := plan.section.back_picture:
        look = load_back(written, plan.shape, plan.scope)[0].look
        added["back_place"] = {"covers": _first_back_covers(look, plan.shape), "focus": CENTRE}
    return record | added


def _first_face(face: Face) -> dict[str, Any]:
    """A picture had no edge, and its caption had no label."""
    if not face.file:
        return face.record
    frame = _first_frame(face.file)
    framed = {"frame": frame.sides, "shape": frame.shape} if frame else {}
    return face.record | framed | {"edge": "none", "label": False}


def _first_frame(file: PictureFile) -> Frame | None:
    """No face or flag was looked for: art was cut out, and a photo was cropped in its middle."""
    if file.bundled:
        return None
    if file.is_svg():
        return Frame("outline") if file.crop == "auto" else None
    survey = decode(file, SURVEY)
    if file.crop == "auto" and (survey.image.mode == "RGBA" or on_white(survey.image)):
        return Frame("outline")
    return framing_of(replace(file, zoom=None, focus=file.focus or CENTRE), survey, list).frame


def _first_back_covers(look: Look, shape: CardShape) -> bool:
    """A picture covered the card if it was a full rectangle, or nearly the card's own shape."""
    rows, columns = look.mask.shape
    pixel = max(shape.width / columns, shape.height / rows)
    y, x = np.indices((rows, columns)) + 0.5
    on_card = shape.depth((x - columns / 2) * pixel, (y - rows / 2) * pixel) > 0
    is_like = look.mask[on_card].mean() >= SOLID and on_card[look.mask].mean() >= 0.75
    return bool(look.mask.mean() >= SOLID or is_like)
