"""The server for phones: other screens of this computer, in a browser. Their page is in assets/web."""
