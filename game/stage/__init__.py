"""Events into picture and sound. A frame depends only on its tick and on the events up to that tick."""
