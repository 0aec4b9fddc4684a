"""The lectern: choosing one of three theorems."""
