"""The pages of accounts and families."""
