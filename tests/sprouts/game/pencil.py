"""Sprouts on the plane written a second way, sharing no code with deckgen.

A sketch is a graph with the lines at each spot in order. A corner is (spot, the line end that it
follows). Boundaries are not stored: they are found by walking the graph.
"""

from itertools import combinations_with_replacement, product


class Sketch:
    def __init__(self, ends, region):
        self.ends = ends  # for each spot, its line ends in order; end e is opposite end e ^ 1
        self.region = region  # for each corner, the name of its region

    @classmethod
    def blank(cls, spots):
        return cls([[] for _ in range(spots)], {(spot, None): 0 for spot in range(spots)})

    def walk(self, corner):
        found = [corner]
        while corner[1] is not None:
            spot, end = corner
            around = self.ends[spot]
            arriving = around[(around.index(end) + 1) % len(around)] ^ 1
            corner = next((s, arriving) for s, ends in enumerate(self.ends) if arriving in ends)
            if corner == found[0]:
                break
            found.append(corner)
        return found

    def walks(self, name):
        found = []
        for corner, region in self.region.items():
            if region == name and not any(corner in walk for walk in found):
                found.append(self.walk(corner))
        return found

    def options(self):
        for a, b in combinations_with_replacement(self.region, 2):
            needed = 2 if a[0] == b[0] else 1
            room = min(3 - len(self.ends[spot]) for spot, _ in (a, b))
            if self.region[a] == self.region[b] and room >= needed:
                yield from self._drawn(a, b)

    def _drawn(self, a, b):
        fresh = sum(map(len, self.ends))
        ends = [list(around) for around in self.ends] + [[fresh + 1, fresh + 3]]
        for (spot, after), end in ((a, fresh), (b, fresh + 2)):
            ends[spot].insert(0 if after is None else ends[spot].index(after) + 1, end)
        name = self.region[a]
        others = [walk for walk in self.walks(name) if a not in walk and b not in walk]
        kept = {c: r for c, r in self.region.items() if c[1] is not None or not ends[c[0]]}
        one, two = (Sketch(ends, {}).walk((len(ends) - 1, end)) for end in ends[-1])
        names = [name] if two[0] in one else [name, fresh + 1]
        for sides in product(names, repeat=len(others)):
            region = kept | dict.fromkeys(one, name) | dict.fromkeys(two, names[-1])
            for walk, side in zip(others, sides, strict=True):
                region |= dict.fromkeys(walk, side)
            yield Sketch(ends, region)

    def lives(self):
        return [3 - len(around) for around in self.ends]

    def regions(self):
        names = dict.fromkeys(self.region.values())
        return [[[spot for spot, _ in walk] for walk in self.walks(name)] for name in names]
