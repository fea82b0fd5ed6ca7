"""The relocatable kit: what builds it, and the two scripts that it carries."""
