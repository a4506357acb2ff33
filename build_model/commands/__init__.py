"""The subcommands of textnext-build, and how they show things."""
