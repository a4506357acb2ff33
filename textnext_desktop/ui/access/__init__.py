"""Dwell, switch scanning, the guard against tremor, and speech."""
