"""Counting, pruning and packing n-grams, a shard at a time."""
