"""The packs that are installed, and taking a new one."""
