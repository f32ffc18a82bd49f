"""YAML to a validated `Spec`. Each option is declared once, in the section that holds it."""
