# Base-ten blocks, shapes, money and music, each matched to its number or its name.
title: Maths and music
design: {name: dobble, per_card: 4, piles: true}   # 13 cards: a pile of words, a pile of drawings

# For a lesson, keep to one kind: `words: {draw: [text, coins]}` and a plain list of sums.
symbols:
  - {word: 24, draw: [text, blocks]}
  - {word: 107, draw: [text, blocks]}
  - {word: 342, draw: [text, blocks]}
  - {word: hexagon, draw: [text, shape]}
  - {word: trapezium, draw: [text, shape]}
  - {word: cube, draw: [text, shape]}
  - {word: cylinder, draw: [text, shape]}
  - {word: 70p, draw: [text, coins]}
  - {word: £1.35, draw: [text, coins]}
  - {word: £6, draw: [text, coins]}
  - {word: G4, draw: [text, note]}
  - {word: F#5, draw: [text, note]}
  - {word: quaver, draw: [text, note]}

layout: {rotation: 30, size_ratio: 1.4}   # nothing is upside down on its card
