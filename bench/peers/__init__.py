"""Times Ferry against its peers, alternately and in one process. docs/performance.md has the method."""
