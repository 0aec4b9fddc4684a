"""The apprentice becoming the master."""
