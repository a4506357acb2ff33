"""The text area."""
