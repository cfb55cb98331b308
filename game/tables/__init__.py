"""The kinds of table, who deals and who thinks for them, and what a screen needs of the LAN."""
