title: Sport and games
description: Balls, bats, boards and prizes.
symbols:
  football: ⚽
  trophy: 🏆
  table tennis: 🏓
  golf: ⛳
  roller skate: 🛼
  basketball: 🏀
  bicycle: 🚲
  boxing glove: 🥊
  tennis ball: 🎾
  medal: 🏅
  bowling: 🎳
  boat: ⛵
  american football: 🏈
  target: 🎯
  snorkel: 🤿
  skateboard: 🛹
  stopwatch: ⏱️
  kite: 🪁
  ice hockey: 🏒
  horse: 🐎
  chess: ♟️
  swimmer: 🏊
  trainer: 👟
  shorts: 🩳
  skis: 🎿
  dice: 🎲
  motorbike: 🏍️
  goal: 🥅
  weightlifter: 🏋️
  fishing: 🎣
  judo: 🥋
  cricket: 🏏
  canoe: 🛶
  curling: 🥌
  badminton: 🏸
  boomerang: 🪃
  cap: 🧢
  parachute: 🪂
  cartwheel: 🤸
  sledge: 🛷
  controller: 🎮
