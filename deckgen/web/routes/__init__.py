"""Answers the page's requests, with a module for each subject."""
