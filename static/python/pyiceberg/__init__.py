"""Témpano's small stand-in for PyIceberg 0.11.1.

It turns calls into ops on the student's warehouse, and reads the results back from it. The
server decides what Iceberg allows. docs/python.md lists what is offered.
"""

__version__ = "0.11.1+tempano"
