"""Fills in what an earlier release left out of its record, so that nothing else knows of releases.

The first release recorded no faces, so what it did to each word and picture is worked out again
here. The second recorded them, but not which is on which card, nor the ink or a picture back.
"""

import re
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from deckgen.artwork.drawing.lettering import (
    ONE_LINE_UP_TO,
    break_lines,
    turns_into_another,
    word_lines,
)
from deckgen.artwork.drawing.underlines import turn_into_others
from deckgen.artwork.faces import FACE_KINDS, ArtOptions, Face
from deckgen.artwork.faces.image import ImageFace
from deckgen.artwork.faces.text import Word
from deckgen.artwork.pictures.cutout import on_white
from deckgen.artwork.pictures.decoder import Original, decode
from deckgen.artwork.pictures.file import PictureFile
from deckgen.artwork.pictures.flags import is_flat
from deckgen.artwork.pictures.frames import Frame, portrait
from deckgen.artwork.pictures.framing import LEAST_PIXELS, SURVEY, framing, framing_of
from deckgen.artwork.pictures.heads import main_heads
from deckgen.artwork.reading.sources import SymbolSource
from deckgen.artwork.symbol import Look, Symbol
from deckgen.cards.looks import choose_looks
from deckgen.messages import Message, note, warning
from deckgen.outputs.back_picture import SOLID, find_back, load_back
from deckgen.pipeline.plans import DeckPlan
from deckgen.pipeline.record import Record, asked_of, face_fingerprint, style_record
from deckgen.pipeline.revising.matching import dealt_symbols
from deckgen.scene import Box, Stamp, group
from deckgen.spec.pictures import CENTRE, BackEntry


def unrecorded(record: Record, plan: DeckPlan) -> list[Message]:
    """Says what the comparison had to take on trust. With grey or a back picture, it warns."""
    text = (
        "An earlier release made the printed deck, and did not record its ink, its words' colours "
        "or any picture on its backs. Check that those are as they were."
    )
    kind = warning if plan.section.ink != "colour" or plan.section.back_picture else note
    return [] if "style" in record else [kind(text)]


def in_todays_terms(record: Record, plan: DeckPlan) -> Record:
    """The plan's symbols are in the record's order. What was never recorded is taken from it."""
    if "style" in record:
        return record
    now, is_first = style_record(plan), "faces" not in record["symbols"][0]
    style = now["style"] | {"copies": len(record["cards"][0]["printed"]) or plan.section.copies}
    style.pop("back_framing", None)
    added: Record = {"style": style}
    if entry := plan.section.back_picture:
        place = _first_back_place if is_first else _second_back_place
        added["back_place"] = {"heads": [], **place(entry, plan)}
    if is_first:
        added |= {key: now.get(key) for key in ("font", "back_colours")}
    elif ("back_colours" in record) != (style["backs"] == "pattern"):
        style["backs"] = "pattern" if "back_colours" in record else "none or a picture"
    symbols = [
        before | {"faces": (_first_faces if is_first else _second_faces)(before, source, plan)}
        for before, source in zip(dealt_symbols(record), plan.choice.sources, strict=True)
    ]
    words = [face for symbol in symbols for face in symbol["faces"] if face["draw"] == "text"]
    misread = set() if is_first else turn_into_others(word["text"] for word in words)
    fonts = ArtOptions(0, font=plan.context.font).fonts
    for word in words:  # Upright words were underlined too, and a long noun lost its article.
        word["underlined"] = word["text"] in misread or turns_into_another(word["text"])
        if " " in word["text"]:
            word.setdefault("lines", word_lines(word["text"], fonts, join_articles=False))
    return record | added | {"symbols": symbols, "cards": _with_faces(record["cards"], symbols)}


def _with_faces(cards: Sequence[Record], symbols: Sequence[Record]) -> list[Record]:
    """Which face is on which card followed from the design, and from which faces are words."""
    blank = Stamp(group([])), np.zeros((1, 1), bool)
    kinds = [[FACE_KINDS[face["draw"]].is_word for face in symbol["faces"]] for symbol in symbols]
    dealt = [Symbol("", tuple(Look("", k, *blank, face=n) for n, k in enumerate(s))) for s in kinds]
    piles = [card["pile"] for card in cards if "pile" in card]
    chosen = choose_looks([card["symbols"] for card in cards], dealt, piles)
    return [card | {"faces": own} for card, own in zip(cards, chosen, strict=True)]


def _second_faces(before: Record, source: SymbolSource, plan: DeckPlan) -> list[Record]:
    """One fingerprint covers all of a symbol's faces. With its old words, it tests the others."""
    recorded = before["faces"]
    pairs = zip(recorded, source.faces * len(recorded), strict=False)
    faces = tuple(Word(was["text"]) if was["draw"] == "text" else face for was, face in pairs)
    are_right = replace(source, faces=faces).fingerprint() == before["fingerprint"]
    filled = []
    for was, face, now in zip(recorded, faces, source.faces * len(recorded), strict=False):
        is_known = are_right or (not face.file and face.record["text"] == was["text"])
        asked = {key: value for key, value in asked_of(now).items() if key not in now.record}
        asked |= {key: was[key] for key in ("caption", "crop", "edge") if key in was}
        if isinstance(now, ImageFace) and asked.get("caption") == now.camera_name:
            del asked["caption"]  # it is on the cards, though it is no longer given
        if is_known and face.file and "frame" in was and _is_reframed(face.file, was["frame"]):
            asked["focus"] = "another"
        fingerprint = face_fingerprint(source, face) if is_known else ""
        filled.append(was | {"fingerprint": fingerprint, "asked": asked})
    return filled


def _is_reframed(file: PictureFile, sides: Sequence[float]) -> bool:
    """Whether the spec's own focus and zoom give another frame than the recorded one."""
    if file.is_svg() or not (file.focus or file.zoom):
        return False
    with Original(file) as original:
        return not np.allclose(framing(file, original).frame.sides, sides, atol=0.005)


def _first_faces(before: Record, source: SymbolSource, plan: DeckPlan) -> list[Record]:
    is_same = before["fingerprint"] == source.fingerprint()
    filled: list[Record] = []
    for face in source.faces:
        was = face.record | {"fingerprint": "", "asked": asked_of(face)}
        if is_same:
            was |= _first_face(face, plan) | {"fingerprint": face_fingerprint(source, face)}
        filled.append(was)
    if not is_same:
        filled[0]["text"] = before["name"]
    if "caption" in filled[0]["asked"] and before["name"] != source.name:
        filled[0]["asked"]["caption"] = before["name"]
    return filled


def _first_face(face: Face, plan: DeckPlan) -> Record:
    """A picture had no edge, and its caption no label. Any long phrase was broken between words."""
    if not isinstance(face, ImageFace):
        fonts = ArtOptions(0, font=plan.context.font).fonts
        is_phrase = re.search("[ \n-]", face.name)
        return {
            "lines": break_lines(face.name, fonts, ONE_LINE_UP_TO) if is_phrase else [face.name]
        }
    frame = _first_frame(face.file)
    framed: Record = {"frame": frame.sides, "shape": frame.shape} if frame else {}
    if face.camera_name:
        framed["caption"] = face.camera_name
    return framed | {"edge": "none", "label": False}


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
