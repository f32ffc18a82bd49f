"""Makes a tile for each of a spec's symbols, even while some of its entries are wrong.

A tile's `entry` stands for that symbol alone, so the page can spell out a set, a folder or a list
in order to change or remove one of its symbols.
"""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from deckgen.artwork.drawing import inks
from deckgen.artwork.pictures.emoji import without_selectors
from deckgen.artwork.reading.entries import Gathered, gather
from deckgen.artwork.reading.face_reader import describe_cells, is_picture_path
from deckgen.artwork.reading.repeats import straight
from deckgen.artwork.reading.sets import bundled_sets, set_names
from deckgen.artwork.reading.sources import SymbolSource
from deckgen.artwork.sides import Sides
from deckgen.errors import DeckgenError
from deckgen.files import bundled_name
from deckgen.spec.lists import ListsSection
from deckgen.spec.reader import Spec
from deckgen.spec.symbols import SymbolEntry
from deckgen.web.previews.face_pictures import lenient_context
from deckgen.web.previews.list_table import cell_face
from deckgen.web.storage.project import Values, as_list

_COLLECTION_KEYS = {"set", "fill", "list", "people", "names", *ListsSection.model_fields}
_FEWEST_OF_A_SET = 3


def symbol_entries(values: Values, spec: Spec) -> list[Any]:
    """The entries in a form that keeps its meaning when more are added."""
    entries = as_list(values.get("symbols"))
    design = spec.settings.design
    if "symbols" not in values and design and not design.file:
        return [{"set": "classic"}]
    if len(entries) != 1 or not isinstance(entries[0], str):
        return entries
    path = spec.scope.find(entries[0].strip())
    if path and path.is_dir():
        return [{"image": entries[0]}]
    if not path and bundled_name(entries[0]) in set_names():
        return [{"set": bundled_name(entries[0])}]
    return entries


def make_tiles(entries: list[Any], spec: Spec) -> list[dict[str, Any]]:
    gathered, broken = _gather(entries, spec)
    sizes = Counter(source.place.entry for source in gathered.written)
    broken |= {s.place.entry for s in gathered.written if _is_unread(s) and not s.place.file}
    tiles = [_broken_tile(index, entries[index]) for index in broken]
    for place, source in enumerate(gathered.written):
        index = source.place.entry
        if index not in broken:
            faces = describe_cells(source.faces, spec.scope.base)
            if _is_unread(source):
                parts = _as_listed(source, gathered, spec)
            else:
                parts = _parts(entries[index], source, faces)
            entry = _alone(entries[index], parts, whole=sizes[index] == 1)
            tile = {"name": source.name, "index": index, "entry": entry, "faces": faces}
            tile["inks"] = _inks(source, place, spec)
            tiles.append(tile | ({"broken": True} if source.faults else {"set": source.set_name}))
    tiles.sort(key=lambda tile: tile["index"])
    for tile in _left_of_a_set(tiles):
        tile["was_set"] = True
    return tiles


def sides_of(entries: list[Any], spec: Spec) -> Sides:
    """For a deck that cannot be made as it stands."""
    return Sides.of(source.faces for source in _gather(entries, spec)[0].sources)


def added_tiles(
    tiles: list[dict[str, Any]], used: Sequence[SymbolSource], spec: Spec
) -> list[dict[str, Any]]:
    """For the symbols that the deck brings with it, as Twin does its yin and yang."""
    listed = {tile["name"] for tile in tiles}
    return [
        {"name": source.name, "faces": describe_cells(source.faces, spec.scope.base)}
        for source in used
        if tiles and source.set_name and source.name not in listed
    ]


def repeats(added: list[Any], values: Values, spec: Spec) -> list[str]:
    """Why each entry cannot join the symbols in `values`, or "". A ready-made set gives way."""
    own = (s for s in _gather(symbol_entries(values, spec), spec)[0].written if not s.set_name)
    seen = {sign: "already in the deck" for source in own for sign, _ in _signs(source, spec)}
    reasons = [""] * len(added)
    for source in _gather(added, spec)[0].written:
        signs = dict(_signs(source, spec))
        reason = reasons[source.place.entry] = next((seen[s] for s in signs if s in seen), "")
        seen |= {} if reason else {sign: f"repeats “{name}”" for sign, name in signs.items()}
    return reasons


def _signs(source: SymbolSource, spec: Spec) -> Iterator[tuple[Hashable, str]]:
    """What each face is known by, with its name. A photo that has been framed is still there."""
    for face in () if _is_unread(source) else source.faces:
        path = [face.file.path] if face.file else []
        apart = spec.settings.match.apart(face.cell)
        for sign in (*face.identities(), *path):
            yield (apart, straight(sign) if isinstance(sign, str) else sign), face.name


def _left_of_a_set(tiles: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """A set that was spelt out is known by its bare emoji, which end the list in its order."""
    bare = [t for t in tiles if not t.get("set") and t["faces"][0].get("art")]
    bare = [tile for tile in bare if list(tile["entry"] or ()) == ["image"]]
    longest = 0
    for found in bundled_sets().values() if bare else ():
        earlier = map(without_selectors, list(found.symbols.values())[::-1])
        follows = [without_selectors(tile["faces"][0]["art"]) in earlier for tile in bare[::-1]]
        longest = max(longest, sum(follows))
    return bare[-longest:] if longest >= _FEWEST_OF_A_SET else []


def _inks(source: SymbolSource, place: int, spec: Spec) -> list[int]:
    """Which of the deck's colours falls to each face."""
    colours = spec.settings.words.colours or inks.palette(spec.settings.card.background)
    faces = range(len(source.faces))
    return [colours.index(inks.word_inks(colours, place, face, False)[0]) for face in faces]


def _is_unread(source: SymbolSource) -> bool:
    return any(fault.kind != "repeat" for fault in source.faults)


def _gather(entries: list[Any], spec: Spec) -> tuple[Gathered, set[int]]:
    """Wrong entries give their place to a word, so that the others keep their numbers."""
    usable: list[str | SymbolEntry] = []
    broken = set()
    for index, entry in enumerate(entries):
        try:
            usable.append(entry if isinstance(entry, str) else SymbolEntry.model_validate(entry))
        except ValidationError:
            usable.append(SymbolEntry(word=f"? {index} ?"))
            broken.add(index)
    try:
        gathered = gather(usable, lenient_context(spec))
    except DeckgenError:
        return Gathered(), set(range(len(entries)))
    places = [(problem.key or "").partition(".")[2] for problem in gathered.problems]
    return gathered, broken | {int(place) for place in places if place.isdecimal()}


def _broken_tile(index: int, entry: Any) -> dict[str, Any]:
    name = entry
    while isinstance(name, dict | list):
        name = next(iter(name.values() if isinstance(name, dict) else name), "?")
    faces = [{"word": name.rpartition("/")[2] or name}]
    return {"name": name, "index": index, "entry": entry, "faces": faces, "broken": True}


def _parts(entry: Any, source: SymbolSource, faces: list[dict[str, Any]]) -> list[Any]:
    """Each face as an entry. A bundled drawing has none: a spec names it only by its set."""
    if not all(face.get("word") or face["image"] for face in faces):
        return []
    parts: list[Any] = [
        {"word": f["word"]} if "word" in f else {"image": f["image"]} for f in faces
    ]
    for part, face in zip(parts, faces, strict=True):
        if isinstance(entry, dict) and entry.get("people"):
            part |= {key: face["options"][key] for key in ("focus", "zoom", "caption")}
        elif source.place.file and "art" in face and face.get("caption"):
            part["caption"] = face["caption"]
    cells = sorted({face.cell for face in source.faces})
    for blank in reversed(source.blanks):  # keeps each word in its column
        if blank < cells[-1]:
            parts.insert(sum(cell < blank for cell in cells), "")
    if cells[0] and not source.blanks and "word" in parts[0]:
        parts[0]["draw"] = "text"  # Its row left blank the column that is drawn.
    return parts


def _as_listed(source: SymbolSource, gathered: Gathered, spec: Spec) -> list[dict[str, Any]]:
    """A row that cannot be printed stays as it was written, to be mended."""
    symbols = gathered.lists[source.place.entry].words.symbols
    rows = (cells for line, cells in symbols if line == source.place.line)
    cells = next(cells for cells in rows if set(cells) <= set(source.columns))
    folder = Path(source.place.file or "").resolve().parent.relative_to(spec.scope.base)
    return [
        {"image": (folder / cell).as_posix()} if is_picture_path(cell) else cell_face(cell)
        for cell in cells.values()
    ]


def _alone(entry: Any, parts: list[Any], whole: bool) -> Any:
    options = entry if isinstance(entry, dict) else {}
    if options and whole and not _COLLECTION_KEYS & set(options):
        return entry
    if not parts:
        return None
    dropped = _COLLECTION_KEYS | ({"draw"} if "image" in parts[0] else set())
    kept = {key: value for key, value in options.items() if key not in dropped}
    return kept | ({"faces": parts} if len(parts) > 1 else parts[0])
