"""Writes a page as SVG in real millimetres, with no font, script or link to depend on."""

import base64
import io
from typing import Any

from deckgen.scene import IDENTITY, Bitmap, Group, Node, Page, Path, Shape, Stamp, Text, Transform
from deckgen.writers.numbers import coordinates, decimals, matrix


def write_svg(page: Page, title: str = "", description: str = "") -> bytes:
    writer = _SvgWriter(page)
    writer.drawing.set_desc(_printable(title) or None, _printable(description) or None)
    for child in page.children:
        writer.drawing.add(writer.element(child))
    file = io.StringIO()
    writer.drawing.write(file)
    return file.getvalue().encode("utf-8")


class _SvgWriter:
    def __init__(self, page: Page) -> None:
        import svgwrite  # slow to load, and many builds write no SVG

        self.drawing = svgwrite.Drawing(
            size=(f"{decimals([page.width])}mm", f"{decimals([page.height])}mm"),
            viewBox=decimals([0, 0, page.width, page.height]),
            debug=False,  # the validator is slow and rejects valid paths
        )
        self.stamps: dict[Stamp, str] = {}
        self.clip_count = 0

    def element(self, node: Node) -> Any:
        match node:
            case Group():
                return self._group(node)
            case Stamp():
                return self.drawing.use(f"#{self._stamp_id(node)}")
            case Shape():
                return self._shape(node)
            case Bitmap():
                data = base64.b64encode(node.data).decode("ascii")
                x, y, *size = decimals(node.box).split()
                source = f"data:image/{node.format};base64,{data}"
                return self.drawing.image(source, (x, y), size, preserveAspectRatio="none")
            case Text():
                placing = Transform.placing(node.x, node.y, node.size)
                outline = node.typeface.outline(node.string).transformed(placing)
                element = self._shape(Shape(outline, node.colour))
                element["aria-label"] = _printable(node.string)
                return element

    def _group(self, group: Group) -> Any:
        element = self.drawing.g()
        if group.transform != IDENTITY:
            element["transform"] = f"matrix({matrix(group.transform)})"
        if group.clip is not None:
            self.clip_count += 1
            clip = self.drawing.defs.add(self.drawing.clipPath(id=f"clip-{self.clip_count}"))
            clip.add(self.drawing.path(_path_data(group.clip)))
            element["clip-path"] = f"url(#clip-{self.clip_count})"
        for child in group.children:
            element.add(self.element(child))
        return element

    def _stamp_id(self, stamp: Stamp) -> str:
        if stamp not in self.stamps:
            self.stamps[stamp] = f"symbol-{len(self.stamps) + 1}"
            stored = self.drawing.g(id=self.stamps[stamp])
            stored.add(self.element(stamp.drawing))
            self.drawing.defs.add(stored)
        return self.stamps[stamp]

    def _shape(self, shape: Shape) -> Any:
        style = {"fill": shape.fill.hex if shape.fill else "none"}
        if shape.even_odd:
            style["fill_rule"] = "evenodd"
        if shape.fill_opacity < 1:
            style["fill_opacity"] = decimals([shape.fill_opacity])
        if stroke := shape.stroke:
            style["stroke"] = stroke.colour.hex
            style["stroke_width"] = decimals([stroke.width])
            style["stroke_linecap"] = stroke.cap
            style["stroke_linejoin"] = stroke.join
            if stroke.join == "miter":
                style["stroke_miterlimit"] = decimals([stroke.miter_limit])
            if stroke.dash:
                style["stroke_dasharray"] = decimals(stroke.dash)
            if stroke.opacity < 1:
                style["stroke_opacity"] = decimals([stroke.opacity])
        return self.drawing.path(_path_data(shape.path), **style)


def _path_data(path: Path) -> str:
    return "".join(command + coordinates(points) for command, points in path.segments) or "M0 0"


def _printable(string: str) -> str:
    """XML cannot hold control characters, even escaped."""
    return "".join(char for char in string if char.isprintable())
