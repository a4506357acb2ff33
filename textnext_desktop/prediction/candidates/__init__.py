"""Which words could be meant by what was typed."""
