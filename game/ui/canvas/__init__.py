"""Drawing: panels described as plain values, turned and scaled to the screen, and repainted only where they change."""
