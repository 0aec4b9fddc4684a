"""The camp between regions."""
