"""Things that look a little like a face count as one only where a face could be."""

from PIL import ImageFilter

from deckgen.artwork.pictures.heads import main_heads
from tests.artwork.pictures.scenes import scene

VAGUE = ImageFilter.GaussianBlur(5)  # leaves a face as doubtful as a knee or a tie


def heights(image):
    return [round(head.y, -1) for head in main_heads(image)]


def test_a_doubtful_face_low_in_a_picture_is_not_taken_for_one():
    high, low = (scene((400, 600), (200, y, 0.6)) for y in (120, 480))
    assert heights(high.filter(VAGUE)) == [120]
    assert heights(low.filter(VAGUE)) == []
    assert heights(low) == [480]


def test_a_doubtful_face_on_somebodys_chest_is_not_a_second_person():
    image = scene((400, 600), (200, 100, 0.6), (200, 250, 0.6))
    assert heights(image) == [100, 250]
    image.paste(image.filter(VAGUE).crop((0, 185, 400, 600)), (0, 185))
    assert heights(image) == [100]
