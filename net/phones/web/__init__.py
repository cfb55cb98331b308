"""HTTP: the page's files, and each page's stream of news, held to their limits."""
