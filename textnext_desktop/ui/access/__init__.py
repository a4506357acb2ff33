"""Dwell, switch scanning and its cues, the guard against tremor, and speech."""
