"""The interface. Each folder imports only those below it; docs/interface.md lists them."""
