"""What `foretold check` looks for beyond what stops content from loading: gaps in text, art and maps."""
