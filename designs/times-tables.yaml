# A times-table deck: find the sum and its answer, such as 7×8 and 56.
title: Times tables
design: {all_symbols: true}   # every line is used: these 31 make 31 cards

# Each line is one symbol, which shows a different face from card to card.
# No two lines may have the same answer, or cards would match twice.
symbols:
  - faces: [6, 2×3]
  - faces: [8, 2×4]
  - faces: [9, 3×3]
  - faces: [10, 2×5]
  - faces: [12, 3×4]
  - faces: [14, 2×7]
  - faces: [15, 3×5]
  - faces: [16, 4×4]
  - faces: [18, 3×6]
  - faces: [20, 4×5]
  - faces: [21, 3×7]
  - faces: [24, 4×6]
  - faces: [25, 5×5]
  - faces: [27, 3×9]
  - faces: [28, 4×7]
  - faces: [30, 5×6]
  - faces: [32, 4×8]
  - faces: [35, 5×7]
  - faces: [36, 6×6]
  - faces: [40, 5×8]
  - faces: [42, 6×7]
  - faces: [45, 5×9]
  - faces: [48, 6×8]
  - faces: [49, 7×7]
  - faces: [50, 5×10]
  - faces: [54, 6×9]
  - faces: [56, 7×8]
  - faces: [63, 7×9]
  - faces: [64, 8×8]
  - faces: [72, 8×9]
  - faces: [81, 9×9]

layout: {rotation: 60}     # no number is upside down on its card
words: {colouring: mixed}  # so that even 56 and 56 cannot be matched by colour
