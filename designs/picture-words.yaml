# A picture deck from a bare list of words: deckgen finds each word's picture.
title: Les mots en images
design: {all_symbols: true, piles: true}           # a picture card is played against a word card
words: {draw: [text, picture], language: fr}       # or en, de, es, hu, ro

# Put your own words here, or name a file with one on each line: `symbols: words.txt`.
symbols:
  - le chien
  - le chat
  - le cheval
  - la vache
  - le lapin
  - l’oiseau
  - le poisson
  - la tortue
  - la pomme
  - la banane
  - la fraise
  - la carotte
  - le pain
  - le fromage
  - le gâteau
  - la maison
  - la porte
  - le lit
  - la chaise
  - la clé
  - le livre
  - le crayon
  - la robe
  - le chapeau
  - la voiture
  - le vélo
  - l’avion
  - le bateau
  - l’arbre
  - le soleil
  - la lune

layout: {rotation: 30}   # no word is upside down on its card
