"""Which words a model knows, and how they are cased."""
