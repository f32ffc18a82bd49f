# Match a clock to its time.
title: Telling the time
design: {all_symbols: true, piles: true}           # 21 cards: a pile of times, a pile of clocks
words: {draw: [text, clock]}

# Times in figures work too: 3:30, 15.05, 7h45.
symbols:
  - 3 o’clock
  - 6 o’clock
  - 8 o’clock
  - 12 o’clock
  - half past 1
  - half past 4
  - half past 10
  - quarter past 2
  - quarter past 7
  - quarter past 11
  - quarter to 2
  - quarter to 5
  - quarter to 9
  - 1 o’clock
  - 10 o’clock
  - half past 7
  - 5 past 9
  - 10 past 5
  - 20 past 12
  - 20 to 4
  - 10 to 7

card: {shape: square}   # a square card has a right way up, as a clock has
layout: {rotation: upright, size_ratio: 1.3, gap: 3mm}
