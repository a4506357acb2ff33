"""Whole sentences from the first letters of their words."""
