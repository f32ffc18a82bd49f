title: Zoo
design: {name: dobble, per_card: 3}
symbols: [giraffe, 🐶, {faces: [12, 3×4]}, {word: "no", colour: navy}, {set: animals}]
card: {size: 70mm, background: ivory}
print: {paper: Letter, backs: pattern}
worksheets: [{type: find-the-match, pages: 1}]
