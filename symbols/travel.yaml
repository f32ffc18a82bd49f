title: Travel
description: Ways to get there, things to pack and sights to see.
symbols:
  car: 🚗
  aeroplane: ✈️
  palm tree: 🌴
  tent: ⛺
  camera: 📷
  boat: ⛵
  sun hat: 👒
  train: 🚂
  suitcase: 🧳
  compass: 🧭
  shorts: 🩳
  parasol: ⛱️
  castle: 🏰
  helicopter: 🚁
  anchor: ⚓
  bicycle: 🚲
  earth: 🌍
  camel: 🐫
  sunglasses: 🕶️
  rocket: 🚀
  taxi: 🚕
  rucksack: 🎒
  mountain: 🏔️
  swimsuit: 🩱
  bus: 🚌
  map: 🗺️
  lifebuoy: 🛟
  tractor: 🚜
  boot: 🥾
  big wheel: 🎡
  snorkel: 🤿
  ship: 🚢
  traffic lights: 🚦
  parachute: 🪂
  sun: ☀️
  flip-flop: 🩴
  volcano: 🌋
  cable car: 🚡
  cactus: 🌵
  key: 🔑
  motorbike: 🏍️
  ticket: 🎟️
  temple: 🏛️
  ice cream: 🍨
  hut: 🛖
  canoe: 🛶
  wheel: 🛞
  cap: 🧢
  tower: 🗼
  shell: 🐚
  tuk-tuk: 🛺
  fountain: ⛲
  fuel pump: ⛽
  merry-go-round: 🎠
  statue: 🗿
  bridge: 🌉
  scooter: 🛴
