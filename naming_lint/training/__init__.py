"""Corpus, networks, training and calibration. Only this package imports torch."""
