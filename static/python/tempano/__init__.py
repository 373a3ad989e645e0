"""Runs a student's script, and joins its pyiceberg to their warehouse on the server."""
