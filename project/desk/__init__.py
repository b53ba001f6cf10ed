"""A language model in front of a database, behind a gate. Start reading at `tools`."""
