"""What each phone is shown of the table, as JSON. All of it runs on the network's thread."""
