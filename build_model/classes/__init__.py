"""Word classes, and how they follow each other."""
