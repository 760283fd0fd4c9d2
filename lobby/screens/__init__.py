"""Views in, named HTML fragments out: for page loads, pushes and replays alike."""
