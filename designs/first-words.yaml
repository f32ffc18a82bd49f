# For children who are learning to read: sound out a word, and find its picture.
title: First words
design: {all_symbols: true, piles: true}           # 13 cards: a pile of words, a pile of pictures
font: school                                       # the a and g that children write
words: {draw: [text, picture], language: en}

symbols: [cat, dog, pig, fox, sun, bus, bed, hat, egg, bag, web, box, map]

card: {shape: square, margin: 5mm}   # a square card has a right way up
layout: {rotation: upright, size_ratio: 1.4, gap: 4mm}
