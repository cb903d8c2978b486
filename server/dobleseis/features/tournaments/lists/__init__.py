"""Reading entrants out of a list that was pasted from a chat or a spreadsheet."""
