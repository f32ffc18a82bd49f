title: School
description: Things from the classroom, the lab and the playground.
symbols:
  pencil: ✏️
  rucksack: 🎒
  books: 📚
  earth: 🌍
  paints: 🎨
  football: ⚽
  bell: 🔔
  scissors: ✂️
  abacus: 🧮
  microscope: 🔬
  apple: 🍎
  note: 🎵
  test tube: 🧪
  school: 🏫
  ruler: 📏
  alarm clock: ⏰
  mortarboard: 🎓
  light bulb: 💡
  chair: 🪑
  laptop: 💻
  jigsaw: 🧩
  magnifier: 🔍
  drum: 🥁
  bus: 🚌
  paintbrush: 🖌️
  star: ⭐
  pin: 📌
  masks: 🎭
  sandwich: 🥪
  piano: 🎹
  glasses: 👓
  trophy: 🏆
  dice: 🎲
  folder: 📁
  slide: 🛝
  paper clip: 📎
  scales: ⚖️
  telescope: 🔭
  plant: 🪴
  clipboard: 📋
  juice: 🧃
