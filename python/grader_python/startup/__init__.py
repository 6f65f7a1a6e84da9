"""What runs before any task: the probe of the interpreter, a trial run, and the fork server."""
