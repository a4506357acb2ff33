"""The suggestions, from the question to the buttons."""
