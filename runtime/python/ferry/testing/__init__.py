"""What the tests of the `ferry` module share."""
