title: Box
layout: {effort: draft}
decks:
  - {symbols: [🐶, 🐱, 🦊, 🐷, 🦉, 🐝, 🐜]}
  - design: {piles: true}
    symbols:
      - faces: [one, eins]
      - faces: [two, zwei]
      - faces: [three, drei]
      - faces: [four, vier]
      - faces: [five, fünf]
      - faces: [six, sechs]
      - faces: [seven, sieben]
