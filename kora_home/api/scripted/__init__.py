"""Replies written in advance, for checks, tests and cassettes. None of this is a language model."""
