# Match a fraction to the pie that shows it.
title: Fractions
design: {all_symbols: true, piles: true}           # 21 cards: a pile of fractions, a pile of pies
words: {draw: [maths, pie]}                        # `bar` draws strips

# The build warns if two are equal, as 1/2 and 2/4 are.
symbols: [1/2, 1/3, 2/3, 1/4, 3/4, 1/5, 2/5, 3/5, 4/5, 1/6, 5/6, 1/8, 3/8,
          5/8, 7/8, 2/7, 4/7, 4/9, 1/10, 3/10, 7/10]

layout: {rotation: 30, size_ratio: 1.4}   # no fraction is upside down on its card
