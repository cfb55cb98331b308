"""What a person has earned, as values for any front end."""
