"""TextNext, a typing assistant that offers the next word."""
