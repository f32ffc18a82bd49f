"""Makes the same seeded choices on every Python, which `random` does not promise."""


class StableRandom:
    """A 64-bit linear congruential generator. Changing it would change people's decks."""

    def __init__(self, seed: int) -> None:
        self._state = seed

    def below(self, limit: int) -> int:
        self._state = (self._state * 6364136223846793005 + 1442695040888963407) % 2**64
        return (self._state >> 32) * limit >> 32

    def pick(self, options: list[int]) -> int:
        return options[self.below(len(options))]
