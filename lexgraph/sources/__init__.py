"""What a file becomes in the graph, and what it may replace."""
