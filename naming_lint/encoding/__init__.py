"""Words, the vocabulary and masked contexts, shared by training and linting."""
