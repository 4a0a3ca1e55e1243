"""From dependency trees to verb occurrences and their counts."""
