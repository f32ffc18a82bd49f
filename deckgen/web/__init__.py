"""The page in the browser: a spec and its uploaded files become previews, PDFs and a zip."""
