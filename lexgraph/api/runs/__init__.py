"""The stored analyses at work: each reads the graph and yields the tables of its part.

Most load heavy libraries, so the API imports them only when one is to run.
"""
