"""Sets the four papers' claims beside what their methods give here."""
