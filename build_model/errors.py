class BuildError(Exception):
    """An error in the user's input or recipe. The message names the cause."""
