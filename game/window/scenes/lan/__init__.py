"""The screens of LAN play: finding a table, hosting one, the lobby, and the table itself."""
