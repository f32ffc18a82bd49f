"""The guide, worksheets, answers and the box, as pages."""
