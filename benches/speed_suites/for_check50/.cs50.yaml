check50:
  checks: checks.py
