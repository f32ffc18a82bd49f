"""Keeps the user's decks and uploads on disk, and packs them as zips."""
