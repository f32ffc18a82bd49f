# 10 cards of 12 symbols. Any three cards share exactly one.
title: Møbee
design:
  name: mobee
  per_card: 12         # or 7, 20, 21, 26, 30
symbols: classic       # `deckgen symbols` lists the other sets
print:
  paper: A4            # or Letter
