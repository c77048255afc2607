"""The window and the prints."""
