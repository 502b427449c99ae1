"""Driving and reading a battle's command menu."""

from game.rules.protocol.commands import Command


def orders(screen):
    return [each.order for each in screen.attempt.battle.inputs if isinstance(each.order, Command)]


def card(screen):
    return " | ".join(line.text for line in screen.party_input.open.card() if line.text)


def pick(player, screen, *entries):
    for entry in entries:
        player.choose(screen.party_input.open.menu, entry)
    return screen.party_input.open


def row(screen, entry):
    return next(each for each in screen.party_input.open.menu.rows if each.value == entry)


def enemy_orders(player, screen, command):
    battle = screen.attempt.battle
    player.until(lambda: battle.fighters[command.actor].ready)
    assert battle.submit(command) is None
    player.wait()
