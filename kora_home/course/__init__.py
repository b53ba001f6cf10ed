"""The course as a whole: its lessons, how they are built, and what learners keep."""
