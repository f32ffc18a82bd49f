import io
from xml.etree import ElementTree

import numpy as np
import pypdfium2
import pytest
import resvg_py
from PIL import Image
from scipy import ndimage

from deckgen.scene import (
    Bitmap,
    Box,
    Colour,
    Document,
    Page,
    Shape,
    Stamp,
    Stroke,
    circle,
    group,
    line,
    placed,
)
from deckgen.text import Style, label
from deckgen.writers import rasterise, write_pdf, write_png, write_svg

RED = Colour(255, 0, 0)


def picture(kind):
    image = Image.new("RGBA", (200, 200), (0, 0, 255, 255))
    image.paste((0, 160, 0, 255), (0, 0, 200, 100))
    image.paste((255, 255, 255, 0), (0, 0, 50, 50))
    file = io.BytesIO()
    (image if kind == "png" else image.convert("RGB")).save(file, kind)
    return Bitmap(file.getvalue(), kind, Box(0, 0, 20, 20))


@pytest.fixture(scope="module")
def page():
    stamp = Stamp(group([Shape(circle(0, 0, 8), RED, fill_opacity=0.5), picture("png")]))
    nodes = (
        placed(stamp, 10, 10),
        placed(stamp, 60, 15, 0.8, 40),
        placed(group([picture("jpeg")], clip=circle(10, 10, 9)), 5, 35),
        Shape(circle(45, 50, 9) + circle(45, 50, 5), RED, even_odd=True),
        Shape(line(60, 40, 78, 58), stroke=Stroke(RED, 1.5, dash=(3, 3), cap="butt")),
        label("Őrült ț <b>&", 3, 74, Style(26, bold=True)),
    )
    return Page(80, 80, nodes)


def test_svg_and_pdf_show_the_same(page):
    from_pdf = np.asarray(rasterise(page, 254), int)
    svg = write_svg(page).decode()
    png = resvg_py.svg_to_bytes(svg_string=svg, width=800, height=800, dpi=96, background="white")
    from_svg = np.asarray(Image.open(io.BytesIO(bytes(png))).convert("RGB"), int)
    assert (from_pdf < 200).any(axis=2).mean() > 0.2
    # PDFium snaps glyphs and pictures to whole pixels, so edges may differ, but nothing thicker.
    different = np.abs(from_pdf - from_svg).max(axis=2) > 60
    assert not ndimage.binary_erosion(different, np.ones((3, 3))).any()


def test_a_stamp_keeps_its_opacity_and_its_picture_stays_upright(page):
    pixels = rasterise(page, 254)
    assert pixels.getpixel((60, 100)) == pytest.approx((255, 127, 127), abs=2)
    assert pixels.getpixel((250, 130)) == (0, 160, 0)
    assert pixels.getpixel((250, 270)) == (0, 0, 255)


def test_pdf_stores_a_stamp_once_and_embeds_its_fonts(page):
    pdf = write_pdf(Document("A (title)", (page, page)))
    assert pdf.count(b"/Subtype /Form") == 1
    assert pdf.count(b"/Subtype /Image") == 3  # the PNG, its transparency and the JPEG
    assert pdf.count(b"/BaseFont") == pdf.count(b"/FontFile2") == 1
    assert pdf == write_pdf(Document("A (title)", (page, page)))
    document = pypdfium2.PdfDocument(pdf)
    assert document.get_metadata_dict()["Title"] == "A (title)"
    assert document[0].get_textpage().get_text_range() == "Őrült ț <b>&"


def test_text_is_never_markup_in_svg(page):
    root = ElementTree.fromstring(write_svg(page, title="</title><script>\x01"))
    assert (root.get("width"), root.get("height")) == ("80mm", "80mm")
    assert root.find("{*}title").text == "</title><script>"
    assert not root.findall(".//{*}script") + root.findall(".//{*}b")


def test_png_has_its_exact_size_and_resolution():
    image = Image.open(io.BytesIO(write_png(Page(95.25, 50.8, ()), 300)))
    assert image.size == (1125, 600)
    assert image.info["dpi"] == pytest.approx((300, 300), abs=0.01)
