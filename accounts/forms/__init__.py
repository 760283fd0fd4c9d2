"""The forms of accounts and families."""
