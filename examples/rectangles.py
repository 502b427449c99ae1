"""A battle drawn with plain rectangles, in a pygame loop of your own: python examples/rectangles.py [ENCOUNTER]"""

import sys

import pygame

from game import api

match = api.start(sys.argv[1] if len(sys.argv) > 1 else "skirmish", seed=3)
pygame.init()
screen = pygame.display.set_mode((640, 360))
font, clock = pygame.font.Font(None, 20), pygame.time.Clock()
foreseen: dict[int, int] = {}  # The life that each fighter will be left with.
flash_ends: dict[int, int] = {}


def box_of(fighter: api.FighterView, fighters: list[api.FighterView]) -> pygame.Rect:
    team = [each.number for each in fighters if each.side == fighter.side]
    pitch = min(70, 340 // len(team))
    return pygame.Rect(40 if fighter.side == "party" else 420, 20 + team.index(fighter.number) * pitch, 180, pitch // 2)


def draw(fighter: api.FighterView, fighters: list[api.FighterView]) -> None:
    box, landed = box_of(fighter, fighters), match.landed_life(fighter.number)
    pygame.draw.rect(screen, "white" if match.tick < flash_ends.get(fighter.number, 0) else "gray20", box.inflate(6, 6))
    # Life has three parts: pending damage is red, foreseen damage orange, and what will be left green.
    left = min(fighter.life, foreseen.get(fighter.number, fighter.life))
    for life, colour in ((landed, "red3"), (fighter.life, "darkorange3"), (left, "green4")):
        pygame.draw.rect(screen, colour, (*box.topleft, box.width * min(life, landed) // fighter.max_life, box.height))
    pygame.draw.rect(screen, "gold", (box.x, box.bottom + 4, box.width * fighter.gauge, 3))
    label = f"{fighter.id} {landed}"
    if fighter.intent:
        label += f": {fighter.intent.move}"
        for target in (fighters[number] for number in fighter.intent.targets):
            if target.side != fighter.side:
                ends = sorted([box, box_of(target, fighters)], key=lambda each: each.x)
                pygame.draw.line(screen, "darkorange3", ends[0].midright, ends[1].midleft)
    text = font.render(label, True, "white")
    screen.blit(text, text.get_rect(midleft=(box.x + 4, box.centery)))


while not match.ended and not any(event.type == pygame.QUIT for event in pygame.event.get()):
    for event in match.step():  # One tick is a sixtieth of a second.
        if isinstance(event, api.events.ForeseenLife):
            foreseen[event.fighter] = event.life
        elif isinstance(event, api.events.Landed) and event.life < 0:
            flash_ends[event.fighter] = match.tick + 6
    screen.fill("gray8")
    fighters = match.fighters
    for fighter in fighters:
        draw(fighter, fighters)
    pygame.display.flip()
    clock.tick(60)
print(match.outcome)
