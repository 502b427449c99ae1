"""From held keys and clicks to steps."""

from game.shell.buttons import DIRECTIONS, Button, Device
from game.shell.input import Input, Inputs
from game.world.grid import WAYS, Cell, Way, ahead, distance, path, way_towards
from game.world.walk import Walk
from game.world.walkers import MapEnemy

_BUTTONS: dict[Way, Button] = {way: button for way in WAYS for button in DIRECTIONS if DIRECTIONS[button] == WAYS[way]}
_LONGEST_PATH = 80


class MovementInput:
    def __init__(self, walk: Walk, inputs: Inputs) -> None:
        self.target: Cell | None = None  # Where a click has sent the party.
        self.running = False  # Whether it runs there.
        self._walk, self._inputs = walk, inputs
        self._hunted: MapEnemy | None = None
        self._ways = list(WAYS)  # The latest pressed comes first.
        self._tapped: Way | None = None
        self._bumped = False  # A key held against a note must not open it again as soon as it is closed.
        self._use = False

    def handle(self, event: Input) -> None:
        for way, button in _BUTTONS.items():
            if event.pressed(button) and not event.repeat:
                self.stop()
                self._ways.sort(key=lambda each: each != way)
                self._tapped, self._bumped = way, False
        if event.pressed(Button.CONFIRM):
            self.stop()
            self._use = True

    def go_to(self, cell: Cell) -> None:
        """Walk there and use what is there. A cell out of reach stands for the nearest one within it."""
        walk = self._walk
        self._hunted = walk.enemy_at(cell)
        near = [(cell[0] + x, cell[1] + y) for x in range(-2, 3) for y in range(-2, 3)]
        near.sort(key=lambda each: distance(each, cell))
        wanted = [each for each in near if each in walk.floor.ground or each in walk.floor.fixtures][:3]
        self.target = next((each for each in wanted if each == walk.leader.cell or self._path(each)), None)

    def lead_to(self, cell: Cell) -> None:
        """Like `go_to`, but only ever for open ground: what merely scrolls under the pointer is not used."""
        if self._walk.is_open(cell) and not self._walk.enemy_at(cell) and cell != self._walk.leader.cell:
            self.go_to(cell)

    def stop(self) -> None:
        self.target = self._hunted = self._tapped = None
        self._use = False

    def tick(self) -> None:
        walk = self._walk
        if walk.busy:
            return
        if self._use:
            self._use = False
            walk.use()
        elif self.target:
            self._follow(self._hunted.cell if self._hunted else self.target)
        else:
            self._obey_keys()

    def _obey_keys(self) -> None:
        walk = self._walk
        ways = [way for way in self._ways if way == self._tapped or self._inputs.held(_BUTTONS[way])]
        self._tapped = None
        # With two keys held, the party slides along a wall and turns into the first opening.
        clear = [way for way in ways if walk.is_open(ahead(walk.leader.cell, way))]
        if clear:
            self._bumped = False
            self._step(clear[0])
        elif len(ways) == 1 and (aside := self._towards_doorway(ways[0])):
            self._bumped = False
            self._step(aside)
        elif ways and not self._bumped:
            self._bumped = True
            self._step(ways[0])

    def _towards_doorway(self, way: Way) -> Way | None:
        """A key held against a wall, one tile to the side of a doorway, was meant for the doorway."""
        walk, here = self._walk, self._walk.leader.cell

        def passable(cell: Cell) -> bool:
            return walk.floor.passable(cell, walk.run.beaten)

        if (
            not self._inputs.held(_BUTTONS[way])
            or passable(ahead(here, way))
            or ahead(here, way) in walk.floor.fixtures
        ):
            return None
        for aside in WAYS:
            gap = ahead(step := ahead(here, aside), way)
            free = walk.is_open(step) and not walk.enemy_at(step)
            if gap != here and free and passable(gap) and passable(ahead(gap, way)) and not passable(ahead(gap, aside)):
                return aside
        return None

    def _follow(self, goal: Cell) -> None:
        walk = self._walk
        self.target = goal
        if goal == walk.leader.cell:
            self.stop()
            if walk.inventory.pile_at(goal):
                walk.use()
            return
        cells = self._path(goal)
        if not cells or (not self._step(way_towards(walk.leader.cell, cells[0])) and cells[0] == goal):
            self.stop()

    def _path(self, goal: Cell) -> list[Cell]:
        walk = self._walk
        enemies = {enemy.cell for enemy in walk.enemies}

        def is_open(cell: Cell) -> bool:
            return cell not in enemies and walk.floor.passable(cell, walk.run.beaten)

        return path(walk.leader.cell, goal, is_open, _LONGEST_PATH)

    def _step(self, way: Way) -> bool:
        hurry = self.running and self._inputs.device is Device.MOUSE
        return self._walk.step(way, hurry or self._inputs.held(Button.FAST))
