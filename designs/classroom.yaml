# A small deck, its worksheets with answers, and a page of Sprouts.
title: Classroom
language: en           # or hu, ro
design:
  name: dobble
  per_card: 4          # 13 cards; 6 gives 31
symbols: animals       # or your own word list, such as words.csv
print:
  paper: A4            # or Letter
worksheets:
  - {type: find-the-match, pages: 1, versions: 2}
  - {type: missing-symbol, level: medium}
  - {type: build-a-deck}
  - {type: sprouts, spots: 3}
