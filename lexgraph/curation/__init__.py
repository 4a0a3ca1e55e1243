"""What lexicographers write themselves, which outlasts every import and analysis."""
