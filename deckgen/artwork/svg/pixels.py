"""Renders a region of an SVG, or of plain shapes, as pixels."""

import tempfile
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import resvg_py
from PIL import Image

from deckgen.artwork.svg.tree import Svg
from deckgen.pixels import opened
from deckgen.scene import Box, Shape
from deckgen.text import bundled_font

_FAMILIES = ("font", "serif", "sans_serif", "cursive", "fantasy", "monospace")


def render_svg(svg: Svg, region: Box, longer_side: int) -> Image.Image:
    """Text takes the font that it names if that is installed, and else the bundled one."""
    if not svg.has("text"):
        return _render(svg.text, region, longer_side, skip_system_fonts=True)
    with tempfile.TemporaryDirectory() as folder:
        files = [Path(folder, "regular.ttf"), Path(folder, "bold.ttf")]
        for file, bold in zip(files, (False, True), strict=True):
            file.write_bytes(bundled_font(bold).typeface.data)
        families = {f"{family}_family": "FiraGO" for family in _FAMILIES}
        return _render(svg.text, region, longer_side, font_files=list(map(str, files)), **families)


def render_shapes(shapes: Iterable[Shape], region: Box, longer_side: int) -> Image.Image:
    return _render("".join(map(_element, shapes)), region, longer_side, skip_system_fonts=True)


def _render(content: str, region: Box, longer_side: int, **options: Any) -> Image.Image:
    scale = longer_side / max(region.width, region.height)
    width, height = (max(1, round(side * scale)) for side in (region.width, region.height))
    document = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="{" ".join(map(str, region))}" preserveAspectRatio="none">{content}</svg>'
    )
    return opened(resvg_py.svg_to_bytes(svg_string=document, dpi=96, **options)).convert("RGBA")


def _element(shape: Shape) -> str:
    style: dict[str, object] = {
        "d": "".join(
            command + " ".join(f"{x:.7g} {y:.7g}" for x, y in points)
            for command, points in shape.path.segments
        ),
        "fill": shape.fill.hex if shape.fill else "none",
        "fill-opacity": shape.fill_opacity,
        "fill-rule": "evenodd" if shape.even_odd else "nonzero",
    }
    if stroke := shape.stroke:
        style |= {
            "stroke": stroke.colour.hex,
            "stroke-width": stroke.width,
            "stroke-opacity": stroke.opacity,
            "stroke-linecap": stroke.cap,
            "stroke-linejoin": stroke.join,
            "stroke-miterlimit": stroke.miter_limit,
            "stroke-dasharray": " ".join(map(str, stroke.dash)) or "none",
        }
    return "<path " + " ".join(f'{name}="{value}"' for name, value in style.items()) + "/>"
