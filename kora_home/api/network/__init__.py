"""The two modes that use a network: a local server, and Claude."""
