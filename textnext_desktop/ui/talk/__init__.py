"""Talk: the view for a spoken conversation."""
