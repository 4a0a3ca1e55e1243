"""The embedded engine: a ladybug file that is only ever replaced whole."""
