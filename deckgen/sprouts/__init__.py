"""Holds Sprouts: the rules (`game`), who wins (`solver`) and its pictures (`drawing`)."""
