# 57 cards of 8 symbols. Any two cards share exactly one.
title: Dobble
design:
  name: dobble
  per_card: 8          # or 3, 4, 5, 6, 9, 10, 12; 6 suits small children
symbols: classic       # `deckgen symbols` lists the other sets
print:
  paper: A4            # or Letter
