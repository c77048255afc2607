"""Colours, fonts, icons and the style sheet. Nothing else names a colour."""
