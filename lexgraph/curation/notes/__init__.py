"""Names, comments and decisions on what the analyses propose."""
