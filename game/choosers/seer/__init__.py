"""`seer`: the bot that chooses by previews. It knows what the screen shows a player, and names no content.

    estimates.py  what an average turn does, from the attribute sheets and with no dice
    prices.py     what life, time, mana and items are worth at this moment
    effects.py    what an effect is worth, read from its traits
    value.py      one number for a foreseen future
    candidates.py the orders that are worth a preview
    policy.py     the best of them, or banking

Its arithmetic is only + - * and /, which give the same floats on every machine.
"""
