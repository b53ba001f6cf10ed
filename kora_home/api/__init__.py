"""The Messages API, offline: rules, cassettes, the scripted model and the stand-in, under the real SDK."""
