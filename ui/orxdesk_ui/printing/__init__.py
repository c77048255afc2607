"""A sheet's description, set on paper."""
