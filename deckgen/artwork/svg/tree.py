"""Parses an SVG file into a tree that refers to nothing outside itself and is within limits."""

import base64
import functools
import math
import re
import urllib.parse
from dataclasses import dataclass
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from PIL import ImageColor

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


@dataclass(frozen=True)
class Svg:
    """`root` has no namespaces. `lost` names what was taken out that would have been drawn."""

    root: Element
    width: float
    height: float
    lost: tuple[str, ...]

    @functools.cached_property
    def text(self) -> str:
        return ElementTree.tostring(self.root, "unicode")

    def has(self, *tags: str) -> bool:
        return any(element.tag in tags for element in self.root.iter())


def read_svg(data: bytes, shown: str, depth: int = 0) -> Svg:
    if len(data) > MAX_SVG_BYTES:
        raise _too_much(shown, f"{MAX_SVG_BYTES // 10**6} MB")
    try:
        root = ElementTree.fromstring(_NOT_UTF_16.sub(b"", data.lstrip(), 1))
    except (ElementTree.ParseError, ValueError, LookupError) as error:
        raise damaged(shown, str(error)) from None
    if root.tag.removeprefix(_NAMESPACE) != "svg":
        raise damaged(shown, "it does not start with <svg>")
    lost: list[str] = []
    _clean(root, shown, lost, depth)
    _check_copies(root, shown)
    lost += [f"the colour `{colour[:60]}`" for colour in simplify_styles(root)[:1]]
    view = _view(root)
    width, height = _page_size(root, view)
    _paint_background(root, view.inset(-max(abs(width - view.width), abs(height - view.height))))
    _turn_about_centre(root, view)
    for name in ("x", "y"):
        root.attrib.pop(name, None)
    root.attrib |= {"xmlns": _NAMESPACE[1:-1], "width": str(width), "height": str(height)}
    return Svg(root, width, height, tuple(dict.fromkeys(lost)))


def damaged(shown: str, reason: str) -> DeckgenError:
    what = f"`{shown}` is damaged, or is not an SVG ({reason})"
    return DeckgenError(Problem(what, "Save it again as plain SVG or as PNG, or take it out."))


def _too_much(shown: str, limit: str) -> DeckgenError:
    what = f"`{shown}` is over an SVG's limit of {limit}"
    return DeckgenError(Problem(what, "Export it as a PNG."))


def _clean(element: Element, shown: str, lost: list[str], depth: int) -> None:
    if depth > MAX_DEPTH:
        raise _too_much(shown, f"{MAX_DEPTH} levels of nesting")
    element.tag = element.tag.removeprefix(_NAMESPACE)
    renamed = ((_KEPT_ATTRIBUTES.get(name, name), value) for name, value in element.items())
    element.attrib = {name: value for name, value in renamed if not name.startswith("{")}
    # Browsers ignore this. By it draw.io shows other programs a notice, under the drawing.
    element.attrib.pop("requiredFeatures", None)
    if (address := element.attrib.pop("href", "").strip()) and element.tag != "a":
        if safe := _safe_address(address, element.tag, shown, depth):
            element.set("href", safe)
        else:
            lost.append(f"a link to `{address[:60]}`")
    kept = []
    for child in element:
        tag = child.tag.removeprefix(_NAMESPACE)
        is_stand_in = element.tag == "switch" and tag == "text"
        if is_stand_in and (child.text or "").rstrip().endswith("..."):
            lost.append("the ends of its long labels")  # draw.io cuts them short
        if tag == "flowRoot" or (tag == "foreignObject" and element.tag != "switch"):
            lost += ["flowed or HTML text"] * bool("".join(child.itertext()).strip())
        elif not tag.startswith("{") and not _UNDRAWN.fullmatch(tag):
            _clean(child, shown, lost, depth + 1)
            kept.append(child)
    element[:] = kept


def _safe_address(address: str, tag: str, shown: str, depth: int) -> str | None:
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
    inner = read_svg(data, shown, depth + MAX_DEPTH // 4)
    return f"data:image/svg+xml;base64,{base64.b64encode(inner.text.encode()).decode()}"


def _check_copies(root: Element, shown: str) -> None:
    """A few <use> elements that copy each other can stand for billions of shapes."""
    by_id = {f"#{element.get('id')}": element for element in root.iter() if element.get("id")}
    counts: dict[Element, int] = {}

    def count(element: Element, depth: int) -> int:
        if depth > 2 * MAX_DEPTH:
            raise damaged(shown, "a part of it is a copy of itself")
        if element not in counts:
            copied = by_id.get(element.get("href", "")) if element.tag == "use" else None
            parts = [*element] if copied is None else [copied]
            counts[element] = 1 + sum(count(part, depth + 1) for part in parts)
        return counts[element]

    if count(root, 0) > MAX_ELEMENTS:
        raise _too_much(shown, f"{MAX_ELEMENTS:,} elements")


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


def _turn_about_centre(root: Element, view: Box) -> None:
    """Icon sites flip and turn by the outermost `transform`, which a browser centres."""
    if transform := root.attrib.pop("transform", ""):
        x, y = view.centre
        turned = Element("g", transform=f"translate({x} {y}) {transform} translate({-x} {-y})")
        turned.extend(list(root))
        root[:] = [turned]


def _view(root: Element) -> Box:
    """In the drawing's own units. With no size at all, a page that any drawing fits on."""
    view = [float(number) for number in re.findall(_NUMBER, root.get("viewBox", ""))]
    if len(view) == 4 and min(view[2:]) > 0:
        return Box(*view)
    root.attrib.pop("viewBox", None)
    return Box(0, 0, _length(root, "width") or _UNSIZED, _length(root, "height") or _UNSIZED)


def _page_size(root: Element, view: Box) -> tuple[float, float]:
    """A page that is not its view's shape shows what lies beside it, crops or stretches."""
    width, height = _length(root, "width"), _length(root, "height")
    if not (width and height) or math.isclose(
        width * view.height, height * view.width, rel_tol=0.01
    ):
        return view.width, view.height
    scale = min(width / view.width, height / view.height)
    return width / scale, height / scale


def _length(root: Element, name: str) -> float | None:
    match = re.fullmatch(rf"({_NUMBER})\s*([a-z]*)", root.get(name, "").strip())
    if match and match[2] in _PIXELS_PER and float(match[1]) > 0:
        return float(match[1]) * _PIXELS_PER[match[2]]
    return None
