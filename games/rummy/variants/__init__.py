"""One small file for each rummy."""
