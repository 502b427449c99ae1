"""What content fills: frozen dataclasses, shared by every fork. They are also the schema of the TOML in content/."""
