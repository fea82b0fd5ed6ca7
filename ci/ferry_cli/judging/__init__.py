"""What the gate and the dashboard share: reading a benchmark's result, and judging its counters."""
