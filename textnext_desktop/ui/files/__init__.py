"""Opening and saving, and the draft in between."""
