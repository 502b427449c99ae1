"""Help, which opens over any screen: what it is for, a glossary, and the lessons seen so far."""
