"""A meeting as text or as a picture."""
