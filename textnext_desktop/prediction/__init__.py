"""From a Context to ranked words, a phrase or misspellings."""
