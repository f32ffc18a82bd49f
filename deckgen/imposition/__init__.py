"""Places cards on sheets of paper, with cutting aids and with each back behind its front."""
