title: Words
words: {draw: [text, picture]}
symbols: [dog, cat, fox, pig, owl, bee, ant, cow, frog, duck, {faces: [mom, Mutter]}, {faces: [wow, toll]}, {faces: [der Hund, hound]}]
layout: {effort: draft}
print: {backs: pattern, copies: 2}
