import pytest
from PIL import Image, ImageDraw

from deckgen.artwork.checks.quality import look_alikes, thumbnail
from tests.artwork.helpers import load, photo
from tests.artwork.svg.samples import svg

SIX = "M68 18Q30 10 28 60A22 22 0 1 0 30 54"
PLUS, SQUARE, ARROW = "M50 12V88M12 50H88", "M22 22H78V78H22Z", "M50 88V12M25 37L50 12L75 37"


def warned(folder, *drawings):
    for number, (path, turn, colour) in enumerate(drawings):
        pen = f'fill="none" stroke="{colour}" stroke-width="9" transform="rotate({turn} 50 50)"'
        (folder / f"{number}.svg").write_text(svg(f'<path d="{path}" {pen}/>'))
    return [text.partition(" look nearly")[0] for text in load(folder, ".").warnings]


@pytest.mark.parametrize(("path", "turn"), [(PLUS, 45), (SQUARE, 45), (ARROW, 17), (SIX, 180)])
def test_a_turned_copy_in_nearly_the_same_colour_is_warned_of(tmp_path, path, turn):
    assert warned(tmp_path, (path, 0, "#f50000"), (path, turn, "#ff2000")) == [
        "`0.svg` and `1.svg`"
    ]


def test_other_shapes_and_other_colours_are_not(tmp_path):
    drawings = [(path, 0, ink) for path in (SIX, PLUS, SQUARE, ARROW) for ink in ("red", "orange")]
    assert warned(tmp_path, *drawings) == []


def stripes(*colours):
    flag = Image.new("RGB", (3, 1))
    for x, colour in enumerate(colours):
        flag.paste(colour, (x, 0, x + 1, 1))
    return thumbnail(flag.resize((300, 300), Image.Resampling.NEAREST))


@pytest.mark.parametrize(
    ("angles", "found"), [((0, 0), 0), ((30, 30), 0), ((90, 90), 1), ((0, 180), 1), ((0, 90), 0)]
)
def test_only_the_turns_that_the_two_may_make_count(angles, found):
    flags = [stripes("green", "white", "orange"), stripes("orange", "white", "green")]
    assert len(look_alikes(flags, angles)) == found


def test_flags_that_differ_only_in_colour_are_not_alike():
    assert look_alikes([stripes("navy", "white", "red"), stripes("green", "white", "red")]) == []


def test_a_small_part_tells_two_pictures_apart():
    faces = []
    for start in (20, 200):
        face = Image.new("RGBA", (200, 200))
        ImageDraw.Draw(face).ellipse((0, 0, 199, 199), "gold")
        ImageDraw.Draw(face).arc((60, 110, 140, 170), start, start + 140, "black", 12)
        faces.append(thumbnail(face))
    assert look_alikes(faces, [0, 0]) == []


def test_a_photo_turned_by_any_angle_is_found():
    views = (photo(1, (400, 400)).rotate(turn).crop((60, 60, 340, 340)) for turn in (0, 33))
    pictures = list(map(thumbnail, views))
    assert (look_alikes(pictures), look_alikes(pictures, [5, 5])) == ([(0, 1)], [])


def test_two_flags_reds_are_nearly_the_same_colour():
    flags = [stripes("white", "white", "#d81840"), stripes("#e00010", "white", "white")]
    assert look_alikes(flags) == [(0, 1)]
