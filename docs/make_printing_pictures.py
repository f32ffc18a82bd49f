"""Remakes the pictures in printing.md from real builds: python docs/make_printing_pictures.py"""

import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image

import deckgen

IMAGES = Path(__file__).parent / "images"
DESK = (222, 225, 230)
GAP = 14


def page(
    folder: Path, options: str, part: str, number: int, dpi: int, card: str = ""
) -> Image.Image:
    spec = folder / "deck.yaml"
    design = "design: {name: dobble, cards: 9}" if part == "cards" else "design: dobble"
    lines = ["title: Snap!", design, f"card: {{{card}}}", f"print: {{{options}}}"]
    spec.write_text("\n".join(lines), encoding="utf-8")
    deckgen.build(spec, output=folder, formats=["pdf"])
    document = pypdfium2.PdfDocument((folder / f"deck-{part}.pdf").read_bytes())
    return document[number].render(scale=dpi / 72).to_pil().convert("RGB")


def save_row(name: str, pictures: list[Image.Image]) -> None:
    width = sum(picture.width + GAP for picture in pictures) + GAP
    row = Image.new("RGB", (width, max(picture.height for picture in pictures) + 2 * GAP), DESK)
    left = GAP
    for picture in pictures:
        row.paste(picture, (left, GAP))
        left += picture.width + GAP
    paletted = row.quantize(255, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)
    paletted.save(IMAGES / f"printing-{name}.png", optimize=True)


def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        options = "backs: pattern, copies: 2"
        save_row("sheets", [page(folder, options, "cards", number, 44) for number in (2, 3)])
        card = "shape: square, size: 50mm, background: moccasin"
        aids = [f"paper: 64x64mm, cut: {cut}" for cut in ("line", "ring", "marks")]
        save_row("aids", [page(folder, aid, "cards", 0, 96, card) for aid in aids])
        options = "paper: A5, calibration: true"
        save_row("calibration", [page(folder, options, "calibration", side, 62) for side in (0, 1)])
        save_row("box", [page(folder, "box: true", "box", 0, 64).rotate(90, expand=True)])


if __name__ == "__main__":
    main()
