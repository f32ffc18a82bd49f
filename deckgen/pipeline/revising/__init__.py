"""Compares a deck with the record of the one on paper, for revisions and for reprints."""
