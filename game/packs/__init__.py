"""TOML and text into the rules' plain dataclasses, with errors that say where and what."""
