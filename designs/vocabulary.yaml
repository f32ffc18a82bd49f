# A vocabulary deck: match a picture, its English word and its Spanish word.
title: English and Spanish
design: {all_symbols: true}   # every line is used: these 31 make 31 cards
words: {language: [en, es]}   # so `sides: [es, picture]` would leave the English off the cards

# Each line is one symbol, which shows a different face from card to card.
# A spreadsheet with one column for each face works too: `symbols: words.xlsx`.
symbols:
  - faces: [dog, 🐶, perro]
  - faces: [cat, 🐱, gato]
  - faces: [horse, 🐴, caballo]
  - faces: [cow, 🐮, vaca]
  - faces: [pig, 🐷, cerdo]
  - faces: [frog, 🐸, rana]
  - faces: [fish, 🐟, pez]
  - faces: [duck, 🦆, pato]
  - faces: [bee, 🐝, abeja]
  - faces: [spider, 🕷️, araña]
  - faces: [apple, 🍎, manzana]
  - faces: [grapes, 🍇, uvas]
  - faces: [bread, 🍞, pan]
  - faces: [cheese, 🧀, queso]
  - faces: [bear, 🐻, oso]
  - faces: [crown, 👑, corona]
  - faces: [house, 🏠, casa]
  - faces: [door, 🚪, puerta]
  - faces: [bed, 🛏️, cama]
  - faces: [chair, 🪑, silla]
  - faces: [key, 🔑, llave]
  - faces: [book, 📖, libro]
  - faces: [pencil, ✏️, lápiz]
  - faces: [shoe, 👞, zapato]
  - faces: [hand, ✋, mano]
  - faces: [car, 🚗, coche]
  - faces: [boat, ⛵, barco]
  - faces: [tree, 🌳, árbol]
  - faces: [sun, ☀️, sol]
  - faces: [moon, 🌙, luna]
  - faces: [fire, 🔥, fuego]

layout: {rotation: 60}   # no word is upside down on its card
