"""Lists small edits to a Python program: faults to plant in a right one, and fixes to try on a wrong one.

Each is an edit to the text, so that comments and layout, which some cases judge, stay as they are.
"""
