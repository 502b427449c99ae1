import sys

from game.rules.state.battle_state import BattleState
from game.rules.state.fighter import Fighter
from tests.support.built_in import played


def test_only_the_transaction_and_the_states_own_methods_write_to_the_state(monkeypatch):
    writers = set()

    def write(self, name, value):
        writers.add(sys._getframe(1).f_globals["__name__"].removeprefix("game.rules."))
        object.__setattr__(self, name, value)

    for kind in (BattleState, Fighter):
        monkeypatch.setattr(kind, "__setattr__", write)
    for encounter in ("goblins", "sexton", "fuses", "warden"):
        played(encounter, 1, "random")
    assert writers == {"resolve.transaction", "state.fighter", "state.battle_state"}
