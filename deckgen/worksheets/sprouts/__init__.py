"""Holds the Sprouts worksheet types, which draw and solve their own games and need no deck."""
