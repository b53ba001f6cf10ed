"""What learners see: transcripts, feedback, plots and widgets."""
