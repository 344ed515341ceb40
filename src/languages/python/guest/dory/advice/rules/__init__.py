"""Each rule takes the facts about a file, and yields its likely mistakes."""
