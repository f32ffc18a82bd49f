# Every key is optional. Paths are relative to this file.
title: My deck

# A bundled set (`deckgen symbols` lists them), a folder of pictures, a word list, or a list:
#   symbols: [🐶, 🐱, giraffe, photos/grandma.jpg, {set: animals}]
symbols: animals

design:
  name: auto           # the most cards that the symbols allow; or dobble, mobee, twin
  per_card: 6          # remove this line to let deckgen choose

card:
  shape: circle        # or square, hexagon, rectangle
  size: 85mm           # for a rectangle, 63x88mm

print:
  paper: A4            # or Letter
  backs: none          # or pattern, or a picture

# worksheets:
#   - type: find-the-match
#   - {type: sprouts, spots: 3}
