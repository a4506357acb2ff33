"""Building the packaged program, its archive and its .deb."""
