"""Describes the spec's options and choices, for the page to build its form from."""
