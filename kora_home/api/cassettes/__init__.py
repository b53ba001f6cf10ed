"""Recorded sessions: opening them, matching requests against them, and making them."""
