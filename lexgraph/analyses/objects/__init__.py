"""Object marking, read from the counts that each corpus brings."""
