"""Turns words, emoji, photos and drawings into symbols: a drawing, and the mask of its ink."""
