"""Fills in what an earlier release left out of its record, so that nothing else knows of releases.

The first release recorded no faces. What it did to every picture is worked out again here.
Neither it nor the second recorded how the picture on the backs was placed.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from deckgen.artwork import SymbolSource
from deckgen.artwork.faces import Face
from deckgen.artwork.pictures.cutout import on_white
from deckgen.artwork.pictures.decoder import decode
from deckgen.artwork.pictures.file import PictureFile
from deckgen.artwork.pictures.flags import is_flat
from deckgen.artwork.pictures.frames import Frame, portrait
from deckgen.artwork.pictures.framing import LEAST_PIXELS, SURVEY, framing_of
from deckgen.artwork.pictures.heads import main_heads
from deckgen.outputs.back_picture import SOLID, find_back, load_back
from deckgen.pipeline.plan import DeckPlan
from deckgen.pipeline.record import Record, style_record
from deckgen.scene import Box
from deckgen.spec.pictures import CENTRE, BackEntry


def in_todays_terms(record: Record, plan: DeckPlan, sources: Sequence[SymbolSource]) -> Record:
    """`sources` are in the record's order. What was never recorded is taken to be as in `plan`."""
    is_first = "faces" not in record["symbols"][0]
    if (entry := plan.section.back_picture) and "back_place" not in record:
        place = _first_back_place if is_first else _second_back_place
        record = record | {"back_place": {"heads": [], **place(entry, plan)}}
    if not is_first:
        return record
    symbols = [
        before | {"faces": [_first_face(face) for face in source.faces]}
        for before, source in zip(record["symbols"], sources, strict=False)
    ]
    return record | {"symbols": symbols, "font": style_record(plan).get("font")}


def _first_face(face: Face) -> dict[str, Any]:
    """A picture had no edge, and its caption had no label and might be a camera's name."""
    if not face.file:
        return face.record
    frame = _first_frame(face.file)
    framed: dict[str, Any] = {"frame": frame.sides, "shape": frame.shape} if frame else {}
    if face.image and face.image.camera_name:
        framed["caption"] = face.image.camera_name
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


def _first_back_place(entry: BackEntry, plan: DeckPlan) -> Record:
    """A picture covered the card if it was a full rectangle, or nearly the card's own shape."""
    shape, look = plan.shape, load_back(entry, plan.shape, plan.scope)[0].look
    rows, columns = look.mask.shape
    pixel = max(shape.width / columns, shape.height / rows)
    y, x = np.indices((rows, columns)) + 0.5
    on_card = shape.depth((x - columns / 2) * pixel, (y - rows / 2) * pixel) > 0
    is_like = look.mask[on_card].mean() >= SOLID and on_card[look.mask].mean() >= 0.75
    return {"covers": bool(look.mask.mean() >= SOLID or is_like), "focus": CENTRE}


def _second_back_place(entry: BackEntry, plan: DeckPlan) -> Record:
    """A photo always covered the card, centred on a square round the faces seen from the front."""
    centred = entry.model_copy(update={"focus": CENTRE})
    back, file = load_back(centred, plan.shape, plan.scope)[0], find_back(entry, plan.scope)
    place = {"covers": back.covers, "focus": CENTRE}
    if back.covers and not file.is_svg():
        survey = decode(file, SURVEY)
        heads = [] if is_flat(survey.image) else main_heads(survey.image)
        if any(head.is_sure for head in heads):
            bounds, least = Box(0, 0, *survey.image.size), LEAST_PIXELS / survey.shrunk
            box = portrait(heads, bounds, least, is_round=False, room=0.36)[0]
            place["focus"] = Frame.at("square", box, survey.image.size).focus
    return place
