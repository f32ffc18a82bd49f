# 8 cards of 14 symbols. Any three cards share exactly two.
title: Twin
design: twin
symbols: classic       # with yin and yang, and the two poles, as the pairs that never part
print:
  paper: A4            # or Letter
