"""Holds what every handout shares: the page frame, strips, fitting and the widgets."""
