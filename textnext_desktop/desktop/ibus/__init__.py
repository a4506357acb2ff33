"""The second front end: an IBus input method, for every application on Linux."""
