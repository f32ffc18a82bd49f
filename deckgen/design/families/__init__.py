"""Holds the constructions. Each returns blocks: for every symbol, the cards that carry it."""
