"""Plain words for the mistakes that beginners make."""
