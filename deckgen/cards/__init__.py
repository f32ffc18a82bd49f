"""A verified design and its symbols to cards: faces and backs."""
