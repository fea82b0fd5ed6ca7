"""Times Ferry against its peers, in turns in one process. docs/performance.md has the method."""
