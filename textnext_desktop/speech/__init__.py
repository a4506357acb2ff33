"""Reading text aloud with the system's own voice."""
