import io
import itertools
import re
import struct
import zlib
from dataclasses import replace

import numpy as np
import pypdfium2
import pytest
from PIL import Image, ImageCms

from deckgen.errors import DeckgenError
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
    grey,
    group,
    placed,
    rectangle,
)
from deckgen.writers import rasterise, write_pdf
from deckgen.writers.flattening import flattened
from deckgen.writers.profiles import load_press, srgb_profile
from tests.outputs.support import CREAM, content, disc_deck, pixels, planned

RED, BLUE = Colour(220, 30, 30), Colour(20, 60, 200)
SQUARE = Box(0, 0, 10, 10)


def press_profile(version=2):
    """A press that makes every grey of three inks, and whose black ink darkens evenly."""

    def table(inputs, outputs, points, cells):
        unit = struct.pack(">9i", *(65536 * (n % 4 == 0) for n in range(9)))
        start = b"mft1" + bytes(4) + bytes([inputs, outputs, points, 0]) + unit
        return start + bytes(range(256)) * inputs + bytes(cells) + bytes(range(256)) * outputs

    corners = itertools.product((0, 1), repeat=4)
    to_lab = [v for *inks, k in corners for v in ((1 - k) * (255 - 85 * sum(inks)), 128, 128)]
    labs = itertools.product(range(0, 256, 17), repeat=3)
    shares = ((255 - light, a - 128, b - 128) for light, a, b in labs)
    to_inks = np.clip([(d - a, d + a, d + b, 0) for d, a, b in shares], 0, 255).ravel().tolist()
    tags = {b"desc": b"desc" + bytes(4) + struct.pack(">I", 11) + b"Test press\0" + bytes(81)}
    for intent in b"01":
        tags[b"A2B%c" % intent] = table(4, 3, 2, to_lab)
        tags[b"B2A%c" % intent] = table(3, 4, 16, to_inks)
    index, body, start = struct.pack(">I", len(tags)), b"", 132 + 12 * len(tags)
    for name, tag in tags.items():
        index += name + struct.pack(">2I", start + len(body), len(tag))
        body += tag
    header = struct.pack(">I4xB3x", start + len(body), version) + b"prtrCMYKLab "
    return header + srgb_profile()[24:128] + index + body


@pytest.fixture
def press(tmp_path):
    (tmp_path / "press.icc").write_bytes(press_profile())
    return load_press(tmp_path / "press.icc")


def streams(pdf):
    found = re.findall(rb"(?s)>>\s*stream\n(.*?)endstream", pdf)
    return [zlib.decompress(stream) if stream[:1] == b"x" else stream for stream in found]


def on_press(node, press):
    pdf = write_pdf(Document("x", (Page(10, 10, (node,)),)), press)
    return pixels(pypdfium2.PdfDocument(pdf)[0])[5:-5, 5:-5].mean(axis=(0, 1))


def soft_picture():
    image = Image.new("RGB", (256, 256), BLUE)
    image.putalpha(Image.radial_gradient("L").point(lambda level: max(0, 255 - 2 * level)))
    file = io.BytesIO()
    image.save(file, "PNG")
    return Bitmap(file.getvalue(), "png", Box(-10, -10, 20, 20))


def see_through_page():
    """A symbol on the bare card, and a frame over a border."""
    veil = Shape(circle(3, 0, 5), BLUE, fill_opacity=0.5)
    symbol = Stamp(group([Shape(circle(-3, 0, 5), RED), veil, Shape(circle(0, 0, 1), grey(0))]))
    frame = Stamp(
        group([soft_picture(), Shape(circle(0, 0, 7), stroke=Stroke(RED, 2, opacity=0.4))])
    )
    nodes = Shape(rectangle(Box(0, 0, 50, 25)), CREAM), Shape(rectangle(Box(0, 0, 12, 25)), RED)
    return Page(50, 25, (*nodes, placed(frame, 12, 12), placed(symbol, 37, 12, 1.2, 30))), symbol


def test_a_flattened_page_looks_the_same():
    page, symbol = see_through_page()
    (flat,) = flattened([page], CREAM, {symbol})
    before, after = (np.asarray(rasterise(each, 300), int) for each in (page, flat))
    assert (np.abs(before - after).max(axis=2) > 24).mean() < 0.01


def test_a_press_gets_no_transparency_and_no_rgb(press):
    page, symbol = see_through_page()
    forbidden = rb"DeviceRGB|SMask|/ca |/CA |\d rg\s|\d RG\s"
    plain = write_pdf(Document("x", (page,)))
    assert all(
        re.search(each, b"".join([plain, *streams(plain)])) for each in forbidden.split(b"|")
    )
    pdf = write_pdf(Document("x", tuple(flattened([page], CREAM, {symbol}))), press)
    assert not re.findall(forbidden, b"".join([pdf, *streams(pdf)]))
    shown = pixels(pypdfium2.PdfDocument(pdf)[0])
    assert np.abs(shown[96, 96] - on_press(Shape(rectangle(SQUARE), BLUE), press)).max() < 10
    assert tuple(shown[20, 172]) == tuple(shown[2, 200])  # the picture's corner is still clear


def test_a_photo_takes_the_inks_of_its_colours(press):
    grain = np.random.default_rng(1).integers(-20, 21, (400, 400, 3))
    file = io.BytesIO()
    Image.fromarray((grain + RED).astype(np.uint8)).save(file, "PNG")
    photo = Bitmap(file.getvalue(), "png", SQUARE)
    assert b"DCTDecode" in write_pdf(Document("x", (Page(10, 10, (photo,)),)), press)
    assert (
        np.abs(on_press(photo, press) - on_press(Shape(rectangle(SQUARE), RED), press)).max() < 10
    )


def test_greys_take_black_alone(press):
    assert press.inks(grey(0)) == press.inks(Colour(35, 31, 32)) == (0, 0, 0, 255)
    assert press.inks(grey(1)) == (0, 0, 0, 0)
    assert press.inks(grey(0.5)) == (0, 0, 0, pytest.approx(119, abs=3))
    assert press.inks(RED)[1] > 150 > press.inks(RED)[0]
    drawing = np.asarray(press.separated(Image.linear_gradient("L").convert("RGB")))
    assert not drawing[..., :3].any() and drawing[0, 0, 3] > 250


def test_the_shop_pdf_has_what_pdf_x_asks_for(tmp_path, press):
    def shop(deck):
        options = {"profile": "press.icc", "backs": "pattern", "cut_contour": True}
        return content(planned(deck, (), tmp_path, **options), "x-shop.pdf")

    pdf = shop(disc_deck())
    assert pdf.startswith(b"%PDF-1.3") and press.data in streams(pdf)
    for key in ("/S /GTS_PDFX", "(PDF/X-1a:2001)", "/Trapped /False", "/Info (Test press)"):
        assert key.encode() in pdf
    assert pdf.count(b"/TrimBox") == pdf.count(b"/BleedBox") == 14
    assert not re.search(rb"/ca |/SMask|DeviceRGB|ViewerPreferences", pdf)
    assert pdf == shop(disc_deck())
    other = shop(replace(disc_deck(), background=BLUE))
    assert len({re.search(rb"/ID\s*\[<(\w+)>", each)[1] for each in (pdf, other)}) == 2


def test_an_srgb_pdf_is_tagged_and_keeps_its_colours():
    document = Document("x", (see_through_page()[0],))
    plain, tagged = write_pdf(document), write_pdf(document, "sRGB")
    assert not re.search(rb"DeviceRGB|\d rg\s|\d RG\s", b"".join([tagged, *streams(tagged)]))
    (profile,) = [stream for stream in streams(tagged) if stream[36:40] == b"acsp"]
    assert "sRGB" in ImageCms.getProfileDescription(io.BytesIO(profile))
    one, other = (pixels(pypdfium2.PdfDocument(pdf)[0]) for pdf in (plain, tagged))
    assert np.abs(one - other).max() <= 3
    assert b"/ICCBased" in content(planned(disc_deck(), (), export="shop"), "x-shop.pdf")


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (None, "there is no profile"),
        (b"hello", "not a colour profile"),
        (press_profile()[:3000], "damaged"),
        (srgb_profile(), "for RGB, not CMYK"),
    ],
    ids=["missing", "text", "cut short", "rgb"],
)
def test_a_profile_that_will_not_do_is_refused(tmp_path, data, words):
    if data:
        (tmp_path / "p.icc").write_bytes(data)
    with pytest.raises(DeckgenError) as raised:
        planned(disc_deck(), (), tmp_path, profile="p.icc")
    (problem,) = raised.value.problems
    assert (problem.key, words in problem.what) == ("print.profile", True)


def test_a_profile_too_new_for_pdf_x_1a_is_warned_of(tmp_path):
    (tmp_path / "p.icc").write_bytes(press_profile(version=4))
    assert "version 4" in planned(disc_deck(), (), tmp_path, profile="p.icc").warnings[0]
