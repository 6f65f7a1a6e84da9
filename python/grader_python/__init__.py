"""All that the grader runs in the course's interpreter."""
