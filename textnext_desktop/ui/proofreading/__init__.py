"""Underlines, the walk through them, and correcting as the writer types."""
