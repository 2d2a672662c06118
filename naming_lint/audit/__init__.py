"""Audit whole repositories: statistics, the trend, the page, and spreading the work."""
