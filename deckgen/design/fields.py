"""Does arithmetic in a finite field, whose elements are the numbers below its order."""


def prime_power(number: int) -> tuple[int, int] | None:
    """(p, n) if `number` is p to the power n."""
    if number < 2:
        return None
    prime = next(divisor for divisor in range(2, number + 1) if number % divisor == 0)
    exponent = 0
    while number % prime == 0:
        number //= prime
        exponent += 1
    return (prime, exponent) if number == 1 else None


class Field:
    """GF(order). An element's digits in base p are the coefficients of a polynomial.

    Arithmetic modulo 4, 8 or 9 is not a field (2 × 2 = 0 modulo 4), and gives broken decks.
    """

    def __init__(self, order: int) -> None:
        factors = prime_power(order)
        if factors is None:
            raise ValueError(f"there is no field of {order} elements")
        self.order = order
        self._prime = factors[0]
        # The first rule for x^n under which the powers of x reach every element but 0.
        self._powers = next(filter(None, map(self._powers_of_x, range(1, order))))
        self._logs = {element: log for log, element in enumerate(self._powers)}
        self.generator = self._powers[1 % (order - 1)]

    def add(self, a: int, b: int) -> int:
        if not a or not b:
            return a + b
        p = self._prime
        return (a + b) % p + p * self.add(a // p, b // p)

    def negative(self, a: int) -> int:
        return self.multiply(a, self._prime - 1)

    def multiply(self, a: int, b: int) -> int:
        return self._powers[(self._logs[a] + self._logs[b]) % (self.order - 1)] if a and b else 0

    def power(self, a: int, exponent: int) -> int:
        """`a` to a non-zero power; -1 gives the inverse."""
        return self._powers[self._logs[a] * exponent % (self.order - 1)] if a else 0

    def _powers_of_x(self, x_to_the_n: int) -> list[int] | None:
        powers = [1]
        for _ in range(self.order - 1):
            overflow, element = divmod(powers[-1] * self._prime, self.order)
            for _ in range(overflow):
                element = self.add(element, x_to_the_n)
            powers.append(element)
        return powers if powers.pop() == 1 and len(set(powers)) == self.order - 1 else None
