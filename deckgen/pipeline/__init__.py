"""Takes a spec through the four steps of a build: `plan`, `render`, `files` and `save`."""
