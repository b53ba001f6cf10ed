"""Side-by-side timings, and agreement with recorded traffic. `python -m benchmarks` runs them all."""
