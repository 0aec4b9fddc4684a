"""One module or package for each picture sheet. Each has a `build()` that writes its files."""
