"""Find bad names and suggest better ones."""

__version__ = "0.1.0"
