"""The Stair's screens. `foot` starts or continues a run, and `run` then shows the page for each of its phases."""
