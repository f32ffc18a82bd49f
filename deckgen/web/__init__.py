"""Serves the page in the browser, which previews, builds and keeps decks."""
