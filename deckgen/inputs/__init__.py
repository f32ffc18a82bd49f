"""Reads a user's file into a table, and a table into a word list, saying what it guessed."""

from deckgen.inputs.table import ListOptions, Row, Table
from deckgen.inputs.word_list import WordList, read_word_list

__all__ = ["ListOptions", "Row", "Table", "WordList", "read_word_list"]
