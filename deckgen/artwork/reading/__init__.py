"""Reads what a spec names under `symbols` into sources, without drawing anything."""
