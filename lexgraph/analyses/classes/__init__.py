"""Verb classes from stable concepts: their context, selection, report and drawings."""
