"""Which files and lines to check: discovery, git, settings, suppressions, baseline, cache."""
