"""Starting, checking, building and installing packs."""
