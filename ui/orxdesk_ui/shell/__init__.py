"""The windows around the pages."""
