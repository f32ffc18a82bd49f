"""Shows the page what a spec would print, without building it."""
