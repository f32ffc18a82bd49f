"""The least a generator can do: eight pictures a card in fixed places, with reportlab alone.

python benchmarks/packing_yardstick.py PICTURE_FOLDER OUT.pdf
"""

import sys
from pathlib import Path

from reportlab import rl_config
from reportlab.pdfgen.canvas import Canvas

CARD, PICTURE = 240, 56  # points

if __name__ == "__main__":
    rl_config.useA85 = False
    pictures = sorted(Path(sys.argv[1]).glob("*.png"))
    pdf = Canvas(sys.argv[2])
    for picture in pictures:
        pdf.beginForm(picture.stem)
        pdf.drawImage(str(picture), 0, 0, PICTURE, PICTURE, mask="auto")
        pdf.endForm()
    for card in range(len(pictures)):
        row, column = divmod(card % 6, 2)
        for place in range(8):
            pdf.saveState()
            pdf.translate(column * CARD + place % 3 * PICTURE, row * CARD + place // 3 * PICTURE)
            pdf.doForm(pictures[(card + place) % len(pictures)].stem)
            pdf.restoreState()
        if card % 6 == 5:
            pdf.showPage()
    pdf.save()
