"""Renders pictures of rummy tiles, and trains the two networks of the vision module on them."""
