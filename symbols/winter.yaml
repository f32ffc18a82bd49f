title: Winter holidays
description: Snow, lights, presents and warm things.
symbols:
  christmas tree: 🎄
  santa: 🎅
  present: 🎁
  snowflake: ❄️
  deer: 🦌
  star: ⭐
  penguin: 🐧
  snowman: ☃️
  bell: 🔔
  scarf: 🧣
  socks: 🧦
  cookie: 🍪
  sledge: 🛷
  gloves: 🧤
  teddy: 🧸
  fire: 🔥
  coat: 🧥
  sweet: 🍬
  elf: 🧝
  cocoa: ☕
  party popper: 🎉
  menorah: 🕎
  orange: 🍊
  mountain: 🏔️
  drum: 🥁
  skis: 🎿
  bow: 🎀
  fireworks: 🎆
  angel: 👼
  lamp: 🪔
  train: 🚂
  candle: 🕯️
  crown: 👑
  log: 🪵
  note: 🎵
  lantern: 🏮
  pie: 🥧
  ice hockey: 🏒
  trumpet: 🎺
  chocolate: 🍫
  moon: 🌙
  turkey: 🦃
  house: 🏡
