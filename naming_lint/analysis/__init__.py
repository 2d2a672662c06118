"""From files to ratings and findings: the steps that the commands share."""
