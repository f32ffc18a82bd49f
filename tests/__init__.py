"""A real package, so that a dependency that installs its own `tests` cannot hide this one."""
