"""Keeps the manual true: makes its generated page, and tests its examples and links."""
