"""Deals a verified design's symbols onto cards, and draws their fronts and backs."""
