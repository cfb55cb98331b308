"""How Acorns looks, and how it is taught."""
