"""The public text of the built-in languages, from its repositories to a corpus on disk."""
