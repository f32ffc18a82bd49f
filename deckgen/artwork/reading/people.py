"""Makes a picture of each person in a group photo, for `people: each`."""

import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import zip_longest

from deckgen.artwork.faces.image import ImageFace
from deckgen.artwork.pictures.frames import Frame
from deckgen.artwork.pictures.framing import people_frames
from deckgen.artwork.pictures.heads import MAX_PEOPLE
from deckgen.artwork.reading.face_reader import PictureReader
from deckgen.artwork.reading.sources import ReadingContext
from deckgen.errors import DeckgenError, Problem
from deckgen.messages import counted, either, some_of
from deckgen.spec.pictures import MAX_ZOOM, PictureOptions
from deckgen.spec.symbols import FaceEntry


def people_in(entry: FaceEntry, context: ReadingContext) -> tuple[list[ImageFace], str]:
    """Each is just what an entry with its `focus` and `zoom` would give. The text is a note."""
    entry, names = entry.model_copy(update={"people": None}), entry.names or ()
    photo = PictureReader(context, entry).file_or_emoji()
    written = photo.file.shown
    if twice := [name for name, count in Counter(names).items() if count > 1]:
        what = f"two people in `{written}` have the same name: {some_of(twice)}"
        raise DeckgenError(Problem(what, "Add an initial, so that players can call each one."))
    rows = [] if photo.file.is_svg() else people_frames(photo.file)
    frames = [frame for row in rows for frame in row]
    if not frames:
        example = _line(written, Frame("circle", 0.2, 0.3, 0.4, 0.5), "NAME")
        again = "Remove the photo, add it again, and frame each person by hand."
        cure = either(f"Give each person an entry such as\n{example}", page=again)
        raise DeckgenError(Problem(f"no face was found in `{written}`", cure))
    found = f"{counted(len(frames), 'face')} in `{written}`"
    if len(rows) > 1:
        found += f", in rows of {', '.join(str(len(row)) for row in rows)} from the top"
    if len(frames) >= MAX_PEOPLE:  # The search stops there, so some would be missed.
        what = f"deckgen found {found}, but a photo must have fewer than {MAX_PEOPLE}"
        raise DeckgenError(Problem(what, "Cut the photo into parts, and add each of them."))
    if names and len(names) != len(frames):
        raise _miscounted(written, found, frames, names)
    # Names are given to be printed, unless the spec itself says that no captions are.
    captions = context.pictures.captions or "captions" not in context.pictures.model_fields_set
    people = []
    for number, frame in enumerate(frames):
        name = names[number] if names else f"{photo.name} {number + 1}"
        framed = PictureOptions.model_validate(frame_options(frame))
        caption = name if names and captions else ""
        options = {"focus": framed.focus, "zoom": framed.zoom, "caption": caption}
        person = PictureReader(context, entry.model_copy(update=options)).file_or_emoji()
        people.append(person if person.caption else replace(person, name=name, stem=name))
    return people, f"Found {found}. They are taken from left to right."


def frame_options(frame: Frame) -> dict[str, str]:
    """The `focus` and `zoom` that give this frame, as they are written in a spec."""
    focus = " ".join(f"{round(share * 100, 1):g}%" for share in frame.focus)
    return {"focus": focus, "zoom": f"{round(min(frame.zoom, MAX_ZOOM), 2):g}"}


def _miscounted(
    written: str, found: str, frames: Sequence[Frame], names: Sequence[str]
) -> DeckgenError:
    lines = [_line(written, frame, name) for frame, name in zip_longest(frames, names) if frame]
    cure = (
        "Mend `names`, or put these in place of the entry. Then remove any that is not a face, "
        "add any that was missed, and move the names to match:\n" + "\n".join(lines)
    )
    if spare := names[len(frames) :]:
        cure += f"\n# no frame yet: {', '.join(spare)}"
    given = either(f"`names` has {len(names)}", page=f"there are {len(names)} names")
    cure = either(cure, page="Remove the photo, and add it again.")
    return DeckgenError(Problem(given + f", but deckgen found {found}", cure))


def _line(written: str, frame: Frame, name: str | None) -> str:
    options = {"image": _quoted(written)} | frame_options(frame)
    options |= {"caption": _quoted(name)} if name else {}
    return "- {" + ", ".join(f"{key}: {value}" for key, value in options.items()) + "}"


def _quoted(text: str) -> str:
    is_plain = text[:1].isalnum() and all(char.isalnum() or char in " ._-/" for char in text)
    return text if is_plain else json.dumps(text, ensure_ascii=False)
