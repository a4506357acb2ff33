"""Commands: their keys, menus and buttons."""
