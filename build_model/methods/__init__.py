"""Estimation methods, from counts to scores. All write the same file format."""
