"""How probable a spelling is, given the word that was meant."""
