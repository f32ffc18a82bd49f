from PIL import Image, JpegImagePlugin

from deckgen.artwork.pictures.decoder import decode
from deckgen.artwork.pictures.file import PictureFile
from deckgen.artwork.pictures.framing import SURVEY
from deckgen.web.previews.thumbnails import check_picture


def test_the_cards_get_an_uploads_pixels_without_decoding_it_again(tmp_path, monkeypatch):
    file = PictureFile(tmp_path / "sky.jpg", "sky.jpg")
    Image.radial_gradient("L").resize((2000, 1500)).convert("RGB").save(file.path)
    afresh = decode(file, SURVEY)
    check_picture(file.path)

    monkeypatch.setattr(JpegImagePlugin.JpegImageFile, "load_read", None)
    assert decode(file, SURVEY) == afresh
