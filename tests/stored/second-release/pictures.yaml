words: {draw: [text, picture]}
design: {name: dobble, per_card: 4}
layout: {effort: draft}
symbols: [father, man, shirt, tie, table, red, twelve, slow, cat, {set: animals}]
