"""What powers do. A row of the powers table names one of these classes, from `table.py`."""
