"""Draws each symbol's faces, and makes the masks that they are packed by."""
