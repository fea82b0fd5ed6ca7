"""The relocatable kit: what builds it, its launcher, and its gpu-check."""
