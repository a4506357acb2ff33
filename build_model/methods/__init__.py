"""Ways from counts to scores. Each compiles to the one file format."""
