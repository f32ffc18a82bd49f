"""Reads a user's file into a table, and a table into a word list, saying what it guessed."""
