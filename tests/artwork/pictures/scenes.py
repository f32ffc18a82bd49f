"""Pictures whose faces and flags are in known places. The face is scikit-image's astronaut."""

import functools

from PIL import Image, ImageDraw
from skimage import data

from tests.artwork.helpers import photo

FACE, HAIR_TO_CHIN = (225, 118), (160, 22, 295, 180)  # in the astronaut's 512 pixels


@functools.cache
def astronaut():
    return Image.fromarray(data.astronaut())


def scene(size, *people, tilt=0):
    """Each person is the x and y of a face, and a scale."""
    image = photo(3, size)
    for x, y, scale in people:
        bust = astronaut().rotate(tilt, Image.Resampling.BICUBIC, center=FACE)
        bust = bust.crop((135, 0, 315, 250)).resize((round(180 * scale), round(250 * scale)))
        image.paste(bust, (round(x - 90 * scale), round(y - 118 * scale)))
    return image


def head_box(x, y, scale):
    return [
        at + (side - middle) * scale
        for side, middle, at in zip(HAIR_TO_CHIN, FACE * 2, (x, y) * 2, strict=True)
    ]


FLAGS = {
    "tricolour": [((0, 0, 30, 60), "blue"), ((60, 0, 90, 60), "red")],
    "halves": [((0, 30, 90, 60), "red")],
    "cross": [((25, 0, 39, 60), "navy"), ((0, 23, 90, 37), "navy")],
    "emblem": [((30, 15, 60, 45), "crimson")],
}


def save_flag(name, file):
    parts = [((0, 0, 90, 60), "white"), *FLAGS[name]]
    if file.suffix == ".svg":
        shapes = "".join(
            f'<path d="M{a} {b}H{c}V{d}H{a}z" fill="{ink}"/>' for (a, b, c, d), ink in parts
        )
        svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 60">{shapes}</svg>'
        file.write_bytes(svg.encode())
        return
    image = Image.new("RGB", (450, 300))
    for box, ink in parts:
        ImageDraw.Draw(image).rectangle([5 * side for side in box], ink)
    image.save(file)


def save_old_deck(folder):
    """The pictures of tests/stored/first-release-photos.json. BMP has the same bytes everywhere."""
    folder.mkdir()
    astronaut().crop((0, 0, 512, 300)).save(folder / "aunt_anna.bmp")
    astronaut().crop((100, 0, 400, 512)).save(folder / "tall.bmp")
    astronaut().crop((300, 300, 512, 512)).save(folder / "helmet.bmp")
    save_flag("halves", folder / "halves.svg")
    save_flag("cross", folder / "cross.bmp")
    save_flag("tricolour", folder / "tricolour.bmp")
    save_flag("emblem", folder / "emblem.bmp")


def save_gift(folder):
    """The spec and pictures of tests/stored/second-release-gift.json."""
    astronaut().save(folder / "IMG_4101.bmp")
    wide = Image.new("RGB", (1500, 512), (0, 255, 0))
    wide.paste(astronaut(), (900, 0))
    wide.save(folder / "all.bmp")
    (folder / "gift.yaml").write_text(
        "symbols: [IMG_4101.bmp, a, b, c, d, e, f]\npictures: {captions: true}\n"
        "layout: {effort: draft}\nprint: {backs: all.bmp, back_text: With love}\n"
    )
