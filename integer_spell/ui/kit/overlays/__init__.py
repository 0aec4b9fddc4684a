"""Small screens that open over another: dialogs, help, the on-screen pad."""
