"""Game nights: planning them, starting them and carrying them on."""
