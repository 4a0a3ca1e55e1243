CASES = {"unwritten_entries": {}}
