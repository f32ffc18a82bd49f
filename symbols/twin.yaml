title: Twin
description: Yin, yang and the two poles of a magnet, for the Twin deck.
symbols:
  yin: twin/yin.svg
  yang: twin/yang.svg
  north pole: twin/north-pole.svg
  south pole: twin/south-pole.svg
