"""Which words of a text are probably wrong, and what was meant."""
