"""Reads YAML into a validated `Spec`. Each option is declared once, in its section."""
