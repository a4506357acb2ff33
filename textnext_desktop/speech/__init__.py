"""Sound: the voices, what they say as text is typed, and tones."""
