"""Words, sentences and casing: the one tokeniser, shared with the builder."""
