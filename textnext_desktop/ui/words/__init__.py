"""The Words dialog: learned words, near misses, hidden words and snippets."""
