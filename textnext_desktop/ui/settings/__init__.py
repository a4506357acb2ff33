"""The settings in force, and their dialog."""
