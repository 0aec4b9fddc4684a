"""The dialog that chooses a spell and its strength, wherever one is cast."""
