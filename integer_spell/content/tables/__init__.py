"""Reads CSV tables into the rules' row types, however a spreadsheet or a person saved them."""
