"""Grading saved notebooks, one learner's or a class's, by running their code against the course's own checks."""
