"""How probable each word is in its context."""
