"""Which part of a photo prints."""

import io
import subprocess
import sys

import numpy as np
import pytest
import yaml
from PIL import Image, ImageDraw, ImageOps

from deckgen.artwork.pictures.frames import Frame, portrait_among
from deckgen.artwork.pictures.heads import Head, in_rows
from deckgen.artwork.reading.people import frame_options
from deckgen.scene import Box
from tests.artwork.helpers import clip_art, gather, load, look_of, photo, problems
from tests.artwork.pictures.scenes import astronaut, head_box, scene


def frame_of(folder, image, **options):
    """In pixels, with its shape."""
    image.save(folder / "a.jpg")
    record = look_of(folder, {"image": "a.jpg", **options}).record
    return np.array(record["frame"]) * (image.size * 2), record["shape"]


def holds(frame, box):
    return all(frame[:2] <= box[:2]) and all(frame[2:] >= box[2:])


@pytest.mark.parametrize(
    ("size", "person", "tilt"),
    [
        ((900, 1600), (600, 220, 1.5), 0),
        ((1600, 900), (250, 400, 1.5), 25),
        ((1600, 1200), (800, 300, 0.7), 0),
    ],
)
def test_a_person_becomes_a_portrait_with_the_hair_in_it(tmp_path, size, person, tilt):
    frame, shape = frame_of(tmp_path, scene(size, person, tilt=tilt))
    assert shape == "circle"
    assert holds(frame, head_box(*person))
    assert frame[2] - frame[0] < 300 * person[2]


@pytest.mark.parametrize(("apart", "wanted"), [(220, "circle"), (700, "rounded")])
def test_a_frame_holds_everyone(tmp_path, apart, wanted):
    people = (300, 300, 1.2), (300 + apart, 330, 1.2)
    frame, shape = frame_of(tmp_path, scene((1400, 700), *people))
    assert shape == wanted
    assert all(holds(frame, head_box(*person)) for person in people)
    assert frame[2] - frame[0] < apart + 360


def test_a_person_against_a_white_wall_is_a_photo(tmp_path):
    wall, figure = Image.new("RGB", (900, 700), "white"), Image.new("L", (512, 512))
    ImageDraw.Draw(figure).ellipse((140, 10, 310, 330), 255)
    wall.paste(astronaut(), (200, 150), figure)
    assert frame_of(tmp_path, wall)[1] == "circle"


@pytest.mark.parametrize(("size", "at"), [((1200, 400), (880, 100)), ((400, 1200), (100, 130))])
def test_with_no_face_the_subject_is_kept(tmp_path, size, at):
    lawn = Image.new("RGB", size, (70, 120, 60))
    lawn.paste(astronaut().crop((300, 312, 500, 512)), at)
    assert holds(frame_of(tmp_path, lawn)[0], [*at, at[0] + 200, at[1] + 200])


def test_the_notes_say_how_each_photo_was_framed(tmp_path):
    astronaut().save(tmp_path / "cousin_tom.jpg")
    photo(1).save(tmp_path / "beach.jpg")
    photo(2).save(tmp_path / "set.jpg")
    entries = ["cousin_tom.jpg", "beach.jpg", {"image": "set.jpg", "focus": "top"}]
    on_face, not_on_face = load(tmp_path, entries).notes
    assert on_face == "Framed on a face: `cousin tom`."
    assert "No face found, so as much as possible is shown: `beach`." in not_on_face


@pytest.mark.parametrize(
    ("options", "wanted"),
    [
        ({"focus": "centre"}, [100, 0, 700, 600]),
        ({"focus": "30% 40%", "zoom": 3}, [140, 140, 340, 340]),
        ({"focus": "top right", "zoom": 2, "crop": "square"}, [500, 0, 800, 300]),
        ({"focus": "left", "zoom": 2, "crop": "none"}, [0, 150, 400, 450]),
    ],
)
def test_focus_and_zoom_set_the_frame_whoever_is_there(tmp_path, options, wanted):
    frame, _ = frame_of(tmp_path, scene((800, 600), (650, 400, 1)), **options)
    assert frame == pytest.approx(wanted, abs=0.1)


@pytest.mark.slow
@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_zoomed_frame_is_sharp_and_of_the_upright_photo(tmp_path, orientation):
    exif = Image.Exif()
    exif[0x0112] = orientation
    stripes = Image.fromarray((np.indices((1500, 2000)).sum(axis=0) // 3 % 2 * 60).astype(np.uint8))
    image = Image.blend(photo(1, (2000, 1500)), stripes.convert("RGB"), 0.5)
    image.save(tmp_path / "a.jpg", exif=exif, quality=95)
    look = look_of(
        tmp_path,
        {"image": "a.jpg", "focus": "top left", "zoom": 5, "crop": "square", "edge": "none"},
    )
    with Image.open(tmp_path / "a.jpg") as saved:
        wanted = ImageOps.exif_transpose(saved).crop((0, 0, 300, 300))
    stored = Image.open(io.BytesIO(look.drawing.drawing.data))
    assert np.abs(np.asarray(stored, int) - np.asarray(wanted)).mean() < 4
    assert look.pixels == 300


def test_the_automatic_frame_can_be_written_as_focus_and_zoom(tmp_path):
    image = scene((900, 1200), (600, 320, 1.5))
    frame, shape = frame_of(tmp_path, image)
    options = frame_options(Frame(shape, *frame / (image.size * 2)))
    assert frame_of(tmp_path, image, **options)[0] == pytest.approx(frame, abs=1.5)


def test_a_rounded_crop_keeps_the_photos_proportions_at_any_zoom(tmp_path):
    options = {"crop": "rounded", "focus": "top left", "zoom": 2}
    frame, shape = frame_of(tmp_path, photo(1, (1200, 800)), **options)
    assert (shape, frame.tolist()) == ("rounded", [0, 0, 600, 400])


def test_frames_of_one_photo_are_one_symbol_only_if_they_show_one_thing(tmp_path):
    photo(1, (1200, 900)).save(tmp_path / "a.jpg")

    def two(**other):
        first = {"image": "a.jpg", "focus": "25% 50%", "zoom": 3}
        return [first | {"caption": "Ana"}, first | {"caption": "Ben"} | other]

    assert load(tmp_path, two(focus="75% 50%")).warnings == ()
    assert "(Ben)` look nearly the same" in load(tmp_path, two(zoom=2)).warnings[0]
    assert "comes twice" in problems(tmp_path, two())[0].what


@pytest.mark.slow
def test_thirty_people_are_named_in_reading_order(tmp_path):
    places = [
        (90 + 130 * n + 45 * (row % 2), 90 + 170 * row + 14 * (n % 3))
        for row in range(3)
        for n in range(10)
    ]
    scene((1450, 620), *((x, y, 0.55) for x, y in places)).save(tmp_path / "class.jpg")
    names = [f"Pupil {number}" for number in range(30)]
    symbols = load(tmp_path, [{"image": "class.jpg", "people": "each", "names": names}]).symbols
    assert [symbol.name for symbol in symbols] == names
    frames = np.array([symbol.looks[0].record["frame"] for symbol in symbols]).reshape(30, 2, 2)
    assert np.abs(frames.mean(axis=1) * (1450, 620) - places).max() < 15


def test_a_crowd_is_refused_with_the_limit(tmp_path, monkeypatch):
    monkeypatch.setattr("deckgen.artwork.reading.people.MAX_PEOPLE", 2)
    scene((700, 400), (160, 200, 1), (500, 170, 1)).save(tmp_path / "crowd.jpg")
    (problem,) = problems(tmp_path, [{"image": "crowd.jpg", "people": "each"}])
    assert "must have fewer than 2" in problem.what and "Cut the photo" in problem.cure


def test_a_wrong_count_lists_frames_that_can_be_pasted(tmp_path):
    scene((700, 400), (160, 200, 1), (500, 170, 1)).save(tmp_path / "a #b.jpg")
    entry = {"image": "a #b.jpg", "people": "each"}
    (problem,) = problems(tmp_path, [entry | {"names": ["Ana", "Ben, Jr", "Cleo"]}])
    assert problem.what == "`names` has 3, but deckgen found 2 faces in `a #b.jpg`"
    pasted = load(tmp_path, yaml.safe_load(problem.cure.partition("\n")[2])).symbols
    found = load(tmp_path, [entry]).symbols
    assert [symbol.name for symbol in pasted + found] == ["Ana", "Ben, Jr", "a #b 1", "a #b 2"]
    assert [s.looks[0].record["frame"] for s in pasted] == [
        s.looks[0].record["frame"] for s in found
    ]


def test_unnamed_parts_of_one_photo_are_numbered_with_no_warning(tmp_path):
    scene((700, 400), (160, 200, 1), (500, 170, 1)).save(tmp_path / "us.jpg")
    scene((400, 400), (200, 200, 1)).save(tmp_path / "us.png")
    parts = [{"image": "us.jpg", "focus": f"{x}% 50%", "zoom": "2"} for x in (25, 70)]
    found = gather(tmp_path, parts)
    assert [source.name for source in found.sources] == ["us", "us (2)"] and not found.messages
    (warning,) = gather(tmp_path, [*parts, {"image": "us.png"}]).messages
    assert "`us (3)`" in warning.text and "(2)" not in warning.text


def test_a_child_beside_a_parent_is_in_the_same_row():
    family = [Head(0, 0, 100), Head(200, 250, 80), Head(400, 20, 100)]
    assert in_rows(family) == [family]


@pytest.mark.parametrize(
    ("entry", "said"),
    [
        ({"image": "a.jpg", "people": "each"}, "no face was found"),
        ({"image": "a.jpg", "people": "each", "names": ["Jo", "Jo"]}, "the same name"),
        ({"faces": [{"image": "a.jpg", "people": "each"}]}, "cannot be one of"),
    ],
)
def test_people_that_cannot_be_had(tmp_path, entry, said):
    photo(1).save(tmp_path / "a.jpg")
    assert said in problems(tmp_path, [entry])[0].what


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"zoom": "0.5"}, "not a zoom"),
        ({"edge": "thick"}, "not a solid colour"),
        ({"names": ["Jo"]}, "goes with `people: each`"),
        ({"people": "each", "zoom": 2}, "cannot go with"),
    ],
)
def test_options_that_make_no_sense(tmp_path, options, said):
    with pytest.raises(ValueError, match=said):
        load(tmp_path, [{"image": "a.jpg", **options}])


def test_clip_art_and_emoji_do_not_load_opencv(tmp_path):
    clip_art("white").convert("RGB").save(tmp_path / "a.png")
    script = (
        "import sys, pathlib; from tests.artwork.helpers import load;"
        "load(pathlib.Path(sys.argv[1]), ['a.png', '\\U0001f436']); sys.exit('cv2' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script, tmp_path], check=True)


def test_a_portrait_closes_in_to_keep_a_neighbour_out():
    ana, ben, bounds = Head(500, 500, 100), Head(650, 500, 100), Box(0, 0, 1000, 1000)
    assert portrait_among(ana, [ana, ben], bounds).right < 605
    assert portrait_among(ana, [ana], bounds).right > 615
