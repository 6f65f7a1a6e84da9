"""All that the grader runs in the course's interpreter.

`startup` describes the interpreter and keeps it warm, and `runner` runs a student's file. A tool is
any module with a function `run(argument)`, from JSON to JSON, such as `analysis` or `edits.fixes`.
"""
