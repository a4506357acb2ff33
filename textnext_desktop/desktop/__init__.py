"""Other applications, as places to type into."""
