"""Piper's neural voices, which are downloaded on request."""
