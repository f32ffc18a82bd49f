title: Words
symbols: [mom, wow, der Schmetterling, die Giraffe, das Pferd, sun, moon]
layout: {effort: draft}
