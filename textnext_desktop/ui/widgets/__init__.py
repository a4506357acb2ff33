"""The look, and the controls that several parts share."""
