"""Finds symbols that would be wrong or would play badly, and says so."""
