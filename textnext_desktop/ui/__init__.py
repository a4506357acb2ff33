"""The window and its parts. Only this package imports Qt."""
