# A whole Sprouts lesson, with answers. Take out the pages that you do not need.
title: A Sprouts lesson

worksheets:
  - type: sprouts-rules
  - type: sprouts-example
  - {type: sprouts, spots: 2-4}
  - {type: sprouts-puzzles, level: [easy, medium, hard]}
  - {type: sprouts, spots: 3, misere: true}
  - {type: sprouts, spots: 4-5, joined: random, pages: 1, per_page: 2}
  - {type: sprouts, spots: 2, variant: brussels}
  - {type: sprouts, spots: 3, surface: torus}
  - type: sprouts-investigation
