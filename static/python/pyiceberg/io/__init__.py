"""Only the server reads and writes the table's files."""
