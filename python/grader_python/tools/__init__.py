"""Small tools that belong to no larger part."""
