"""Runs the stages: a spec is planned, composed into files, and saved."""
