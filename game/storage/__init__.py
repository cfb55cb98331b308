"""What is kept on disk: records, the autosave, the library and the settings."""
