"""Grades a class. The command carries this package, and main.py has the steps."""
