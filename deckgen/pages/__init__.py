"""Holds what every handout shares: the page frame, the paginator, fitting and the widgets."""
