"""Seven rummies on one engine."""
