"""Sprouts: the rules (`game`), who wins (`solver`) and pictures of positions (`drawing`)."""
