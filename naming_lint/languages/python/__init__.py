"""Python: its files, scopes, spelling and exemptions."""
