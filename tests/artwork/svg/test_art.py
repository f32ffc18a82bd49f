import base64
import io

import numpy as np
import pytest
import resvg_py
from PIL import Image

from deckgen.artwork.drawing.loader import load_symbols
from deckgen.artwork.faces import ArtOptions
from deckgen.scene import BLACK, Bitmap, Page
from deckgen.writers import write_svg
from tests.artwork.helpers import gather, load, look_of, printed, problems, stray_ink
from tests.artwork.svg.samples import PIXELS, VECTORS, svg

DISC = '<circle cx="50" cy="50" r="40" fill="blue"/>'


def drawn(folder, text, encoding="utf-8"):
    (folder / "a.svg").write_text(text, encoding=encoding)
    return look_of(folder, "a.svg")


def distance_from_renderer(look, text):
    """The mean difference, in levels of 255, from resvg's drawing of the untouched file."""
    png = resvg_py.svg_to_bytes(svg_string=text, width=500, height=500, dpi=96)
    expected = Image.open(io.BytesIO(png)).convert("RGBA")
    found = Image.fromarray(printed(look).astype(np.uint8))
    return np.abs(trimmed(expected) - trimmed(found)).mean()


def trimmed(image):
    solid = image.getchannel("A").point(lambda level: level > 64).getbbox()
    return np.asarray(image.crop(solid).convert("RGBa").resize((32, 32)), int)


@pytest.mark.slow
@pytest.mark.parametrize("name", [*VECTORS, *PIXELS])
def test_files_print_as_they_render(tmp_path, name):
    text = (VECTORS | PIXELS)[name]
    look = drawn(tmp_path, text)
    assert isinstance(look.drawing.drawing, Bitmap) == (name in PIXELS)
    assert stray_ink(look) == 0
    plain = text.replace("var(--a)", "#c30").replace("var(--b, gold)", "gold")
    assert distance_from_renderer(look, plain) < 5


@pytest.mark.parametrize("name", ["classic", "shapes", "twin"])
def test_bundled_art_is_vectors_within_its_mask(tmp_path, name):
    sources = gather(tmp_path, name).sources[:4]
    for source, symbol in zip(sources, load_symbols(sources, ArtOptions(40)).symbols, strict=True):
        (look,) = symbol.looks
        assert distance_from_renderer(look, source.faces[0].file.path.read_text("utf-8")) < 5
        assert not isinstance(look.drawing.drawing, Bitmap)
        assert stray_ink(look) == 0


def test_only_emoji_need_a_credit(tmp_path):
    assert "CC BY 4.0" in look_of(tmp_path, "🍉").credit.owner
    assert load(tmp_path, "twin").symbols[0].looks[0].credit is None


def test_a_white_page_is_left_out(tmp_path):
    look = drawn(tmp_path, svg(f'<rect width="100" height="100" fill="#fff"/>{DISC}'), "utf-16")
    assert look.mask.mean() == pytest.approx(np.pi / 4, abs=0.02)
    assert printed(look)[5, 5, 3] == 0


def test_a_css_background_is_painted(tmp_path):
    look = drawn(tmp_path, svg(DISC, 'viewBox="0 0 100 100" style="background-color:red"'))
    assert tuple(printed(look)[5, 5]) == (255, 0, 0, 255)


def test_an_icon_that_a_site_flipped_stays_on_its_page(tmp_path):
    flipped = 'viewBox="0 0 9 9" transform="matrix(-1, 0, 0, 1, 0, 0)"'
    look = drawn(tmp_path, svg('<path d="M1 1v7h7z"/>', flipped))
    assert (look.mask[40, -10], look.mask[40, 10]) == (True, False)


def test_text_in_a_missing_font_is_still_drawn(tmp_path):
    look = drawn(tmp_path, svg('<text y="50" font-size="30" font-family="Nowhere">Hello</text>'))
    assert look.mask.shape[1] > 2 * look.mask.shape[0]


def test_black_art_on_a_black_card_is_warned_of(tmp_path):
    (tmp_path / "a.svg").write_text(VECTORS["line icon"])
    assert "hard to see" in load(tmp_path, ".", background=BLACK).warnings[0]


@pytest.mark.parametrize("way", ["href", "xlink", "filter", "nested"])
@pytest.mark.slow_unless(way="href")
def test_no_other_file_is_read(tmp_path, way):
    Image.new("RGB", (9, 9), "red").save(private := tmp_path / "private.png")
    image = f'<image width="100" height="100" href="{private}"/>'
    nested = base64.b64encode(svg(image).encode()).decode()
    content = {
        "href": image,
        "xlink": image.replace("href", "xlink:href"),
        "filter": f'<filter id="f"><feImage href="{private}"/></filter>'
        '<rect width="99" height="99" fill="blue" filter="url(#f)"/>',
        "nested": image.replace(str(private), f"data:image/svg+xml;base64,{nested}"),
    }[way]
    pixels = printed(drawn(tmp_path, svg(content + DISC)))
    assert pixels[pixels[..., 3] > 128, 0].max() < 50
    assert way == "nested" or "drawn without a link" in load(tmp_path, "a.svg").warnings[0]


def test_no_script_is_passed_on(tmp_path):
    look = drawn(tmp_path, svg(f'<script>alert(1)</script><g onload="alert(1)">{DISC}</g>'))
    assert b"alert" not in write_svg(Page(100, 100, (look.drawing,)))


COPIES = "".join(f'<g id="g{n}">' + f'<use href="#g{n + 1}"/>' * 9 + "</g>" for n in range(9))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "damaged"),
        (svg(DISC)[:-9], "damaged"),
        ("<html></html>", "not an SVG"),
        ('<!DOCTYPE svg [<!ENTITY e SYSTEM "other.txt">]>' + svg("<text>&e;</text>"), "damaged"),
        (svg('<g id="a"><use href="#a"/></g>'), "copy of itself"),
        (svg(COPIES), "limit"),
        (svg("<g>" * 2000 + "</g>" * 2000), "limit"),
        (svg(""), "blank"),
    ],
    ids=range(8),
)
def test_unusable_files_are_named(tmp_path, text, message):
    (tmp_path / "a.svg").write_text(text)
    (problem,) = problems(tmp_path, ".")
    assert "`a.svg`" in problem.what
    assert message in problem.what


@pytest.mark.parametrize(
    ("sheet", "paint"),
    [
        ("", 'style="fill: light-dark(rgb(250, 104, 0), var(--dark, #121212))"'),
        ("", 'fill="light-dark(#fa6800, #000)"'),
        ("", 'style="fill:#fa6800;fill:color(display-p3 0.9 0.4 0.1);fill-opacity:1"'),
        ("", 'fill="#fa6800" style="fill:oklch(0.69 0.2 45)"'),
        ("", 'fill="rgb(250 104 0 / 100%)"'),
        ("circle{fill:#fa6800} @media (prefers-color-scheme: dark){a{fill:red} *{fill:#fff}}", ""),
    ],
)
def test_newer_css_colours_print_as_on_a_light_page(tmp_path, sheet, paint):
    look = drawn(tmp_path, svg(f'<style>{sheet}</style><circle cx="50" cy="50" r="40" {paint}/>'))
    assert tuple(printed(look)[160, 160]) == (250, 104, 0, 255)
    assert not load(tmp_path, "a.svg").warnings


def test_a_colour_that_cannot_be_read_is_warned_of(tmp_path):
    drawn(tmp_path, svg(DISC.replace('fill="blue"', 'style="fill:oklch(0.69 0.2 45)"')))
    assert "without the colour `oklch(0.69 0.2 45)`" in load(tmp_path, "a.svg").warnings[0]


@pytest.mark.parametrize(("fit", "aspect"), [("xMidYMid", 3.8), ("none", 4), ("xMidYMid slice", 2)])
def test_a_page_wider_than_its_view_shows_what_a_browser_does(tmp_path, fit, aspect):
    discs = "".join(f'<circle cx="{x}" cy="50" r="25"/>' for x in (-20, 50, 120))
    page = f'width="200" height="100" viewBox="0 0 100 100" preserveAspectRatio="{fit}"'
    rows, columns = drawn(tmp_path, svg(discs, page)).mask.shape
    assert columns / rows == pytest.approx(aspect, rel=0.03)


def test_the_notice_that_draw_io_adds_for_other_programs_is_left_out(tmp_path):
    feature = "http://www.w3.org/TR/SVG11/feature#Extensibility"
    notice = f'<switch><g requiredFeatures="{feature}"/><text y="99">Not SVG</text></switch>'
    assert drawn(tmp_path, svg(DISC + notice)).mask.mean() == pytest.approx(np.pi / 4, abs=0.02)


def test_two_white_pages_are_left_out(tmp_path):
    look = drawn(
        tmp_path, svg('<rect x="-9" y="-9" width="120" height="120" fill="#fff"/>' * 2 + DISC)
    )
    assert look.mask.mean() == pytest.approx(np.pi / 4, abs=0.02)


def test_a_label_that_draw_io_cut_short_is_warned_of(tmp_path):
    label = (
        '<switch><foreignObject>Yes, it is</foreignObject><text y="50"> Yes,... </text></switch>'
    )
    drawn(tmp_path, svg(DISC + label))
    assert "without the ends of its long labels" in load(tmp_path, "a.svg").warnings[0]


def test_utf_8_that_still_says_utf_16_is_read(tmp_path):
    look = drawn(tmp_path, '<?xml version="1.0" encoding="utf-16"?>' + svg(DISC))
    assert tuple(printed(look)[160, 160]) == (0, 0, 255, 255)
