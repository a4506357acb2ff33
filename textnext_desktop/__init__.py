"""TextNext, a typing assistant that offers the next word."""

__version__ = "0.2.0"
