"""Every write of a user's file."""
