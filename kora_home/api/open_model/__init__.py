"""A real model on the learner's own machine: its weights, its process, and the API's contract on top."""
