"""TextNext, a typing assistant that offers the next word."""

__version__ = "0.3.0"
