"""The unit of time. It is apart from the events so that the title screen need not import them."""

TICKS_A_SECOND = 60
