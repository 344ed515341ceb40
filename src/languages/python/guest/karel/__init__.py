"""The folder in which Stanford's courses hand out Karel."""
