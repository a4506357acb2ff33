"""textnext-cli: the engine without the window, and setting up the optional parts."""
