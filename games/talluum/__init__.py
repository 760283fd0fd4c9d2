"""Talluum: face-down cards, powers and memory."""
