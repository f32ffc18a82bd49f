"""Parses an SVG file into a tree that refers to nothing outside itself and is within limits."""

import base64
import functools
import math
import re
import urllib.parse
from collections.abc import Iterator
from contextlib import contextmanager
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from PIL import ImageColor

from deckgen.artwork.pictures.file import PictureFile
from deckgen.artwork.svg.styles import simplify_styles
from deckgen.errors import DeckgenError, Problem
from deckgen.scene import Box

MAX_SVG_BYTES = 30_000_000
MAX_ELEMENTS = 200_000
MAX_DEPTH = 100
_NAMESPACE = "{http://www.w3.org/2000/svg}"
_KEPT_ATTRIBUTES = {
    "{http://www.w3.org/1999/xlink}href": "href",
    "{http://www.w3.org/XML/1998/namespace}space": "xml:space",
}
_UNDRAWN = re.compile("script|foreignObject|metadata|title|desc|set|animate.*")
_PIXELS_PER = {"": 1, "px": 1, "pt": 4 / 3, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}
_NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d{1,2})?"
_EMBEDDED_PIXELS = re.compile(r"data:image/(png|jpe?g|gif|webp)[;,]")
# Illustrator's label outlives a file's conversion. One that can be read as ASCII is untrue.
_NOT_UTF_16 = re.compile(rb"""encoding=["']utf-16["']""", re.IGNORECASE)
_UNSIZED = 2000.0


class Svg:
    """`root` has no namespaces. `lost` names what was taken out that would have been drawn."""

    def __init__(self, data: bytes, shown: str, depth: int = 0) -> None:
        self.shown, self.lost = shown, list[str]()
        if len(data) > MAX_SVG_BYTES:
            raise self._too_much(f"{MAX_SVG_BYTES // 10**6} MB")
        try:
            self.root = root = ElementTree.fromstring(_NOT_UTF_16.sub(b"", data.lstrip(), 1))
        except (ElementTree.ParseError, ValueError, LookupError) as error:
            raise damaged(shown, str(error)) from None
        if root.tag.removeprefix(_NAMESPACE) != "svg":
            raise damaged(shown, "it does not start with <svg>")
        self._clean(root, depth)
        self._check_copies()
        colours = [f"the colour `{colour[:60]}`" for colour in simplify_styles(root)[:1]]
        self.lost = list(dict.fromkeys(self.lost + colours))
        self.page = _set_page(root)

    @functools.cached_property
    def text(self) -> str:
        return ElementTree.tostring(self.root, "unicode")

    def has(self, tag: str) -> bool:
        return any(element.tag == tag for element in self.root.iter())

    def _clean(self, element: Element, depth: int) -> None:
        if depth > MAX_DEPTH:
            raise self._too_much(f"{MAX_DEPTH} levels of nesting")
        element.tag = element.tag.removeprefix(_NAMESPACE)
        renamed = ((_KEPT_ATTRIBUTES.get(name, name), value) for name, value in element.items())
        element.attrib = {name: value for name, value in renamed if not name.startswith("{")}
        # Browsers ignore this. By it draw.io shows other programs a notice, under the drawing.
        element.attrib.pop("requiredFeatures", None)
        if (address := element.attrib.pop("href", "").strip()) and element.tag != "a":
            if safe := self._safe_address(address, element.tag, depth):
                element.set("href", safe)
            else:
                self.lost.append(f"a link to `{address[:60]}`")
        kept = []
        for child in element:
            tag = child.tag.removeprefix(_NAMESPACE)
            is_stand_in = element.tag == "switch" and tag == "text"
            if is_stand_in and (child.text or "").rstrip().endswith("..."):
                self.lost.append("the ends of its long labels")  # draw.io cuts them short
            if tag == "flowRoot" or (tag == "foreignObject" and element.tag != "switch"):
                self.lost += ["flowed or HTML text"] * bool("".join(child.itertext()).strip())
            elif not tag.startswith("{") and not _UNDRAWN.fullmatch(tag):
                self._clean(child, depth + 1)
                kept.append(child)
        element[:] = kept

    def _safe_address(self, address: str, tag: str, depth: int) -> str | None:
        """The renderer opens any path that it is given, and to an image `#a` is a path."""
        if re.fullmatch(r"#[^/\\]+", address) and tag != "image":
            return address
        if _EMBEDDED_PIXELS.match(address):
            return address
        if not address.startswith("data:image/svg+xml"):
            return None
        kind, _, content = address.partition(",")
        data = urllib.parse.unquote_to_bytes(content)
        try:
            data = base64.b64decode(data + b"==") if kind.endswith("base64") else data
        except ValueError:
            return None
        inner = Svg(data, self.shown, depth + MAX_DEPTH // 4)
        return f"data:image/svg+xml;base64,{base64.b64encode(inner.text.encode()).decode()}"

    def _check_copies(self) -> None:
        """A few <use> elements that copy each other can stand for billions of shapes."""
        by_id = {f"#{part.get('id')}": part for part in self.root.iter() if part.get("id")}
        counts: dict[Element, int] = {}

        def count(element: Element, depth: int) -> int:
            if depth > 2 * MAX_DEPTH:
                raise damaged(self.shown, "a part of it is a copy of itself")
            if element not in counts:
                copied = by_id.get(element.get("href", "")) if element.tag == "use" else None
                parts = [*element] if copied is None else [copied]
                counts[element] = 1 + sum(count(part, depth + 1) for part in parts)
            return counts[element]

        if count(self.root, 0) > MAX_ELEMENTS:
            raise self._too_much(f"{MAX_ELEMENTS:,} elements")

    def _too_much(self, limit: str) -> DeckgenError:
        what = f"`{self.shown}` is over an SVG's limit of {limit}"
        return DeckgenError(Problem(what, "Export it as a PNG."))


@contextmanager
def opened_svg(picture: PictureFile) -> Iterator[Svg]:
    """The renderer's errors, within the block, are those of a damaged file."""
    try:
        yield Svg(picture.path.read_bytes(), picture.shown)
    except (ValueError, OSError) as error:
        raise damaged(picture.shown, str(error)) from error


def damaged(shown: str, reason: str) -> DeckgenError:
    what = f"`{shown}` is damaged, or is not an SVG ({reason})"
    return DeckgenError(Problem(what, "Save it again as plain SVG or as PNG, or take it out."))


def _set_page(root: Element) -> Box:
    """Writes out the page that a browser would show, with its size and its background."""
    view = _view(root)
    width, height = view.width, view.height
    across, down = _length(root, "width"), _length(root, "height")
    # A page that is not its view's shape shows what lies beside it, crops or stretches.
    if across and down and not math.isclose(across * height, down * width, rel_tol=0.01):
        scale = min(across / width, down / height)
        width, height = across / scale, down / scale
    _paint_background(root, view.inset(-max(abs(width - view.width), abs(height - view.height))))
    # Icon sites flip and turn by the outermost `transform`, which a browser centres.
    if transform := root.attrib.pop("transform", ""):
        x, y = view.centre
        turned = Element("g", transform=f"translate({x} {y}) {transform} translate({-x} {-y})")
        turned.extend(list(root))
        root[:] = [turned]
    for name in ("x", "y"):
        root.attrib.pop(name, None)
    root.attrib |= {"xmlns": _NAMESPACE[1:-1], "width": str(width), "height": str(height)}
    return Box(0, 0, width, height)


def _paint_background(root: Element, view: Box) -> None:
    """A browser paints the CSS background of the outermost element."""
    if found := re.search(r"(?<![\w-])background(?:-color)?\s*:\s*([^;]+)", root.get("style", "")):
        try:
            ImageColor.getrgb(found[1].strip())
        except ValueError:
            return
        x, y, width, height = map(str, view)
        style = f"fill:{found[1]};stroke:none"
        root.insert(0, Element("rect", x=x, y=y, width=width, height=height, style=style))


def _view(root: Element) -> Box:
    """In the drawing's own units. With no size at all, a page that any drawing fits on."""
    view = [float(number) for number in re.findall(_NUMBER, root.get("viewBox", ""))]
    if len(view) == 4 and min(view[2:]) > 0:
        return Box(*view)
    root.attrib.pop("viewBox", None)
    return Box(0, 0, _length(root, "width") or _UNSIZED, _length(root, "height") or _UNSIZED)


def _length(root: Element, name: str) -> float | None:
    match = re.fullmatch(rf"({_NUMBER})\s*([a-z]*)", root.get(name, "").strip())
    if match and match[2] in _PIXELS_PER and float(match[1]) > 0:
        return float(match[1]) * _PIXELS_PER[match[2]]
    return None
