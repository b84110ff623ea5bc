"""The classic chain opened up for teaching: a `lesson` computes it, `pages` draws it, and `export` saves it."""
