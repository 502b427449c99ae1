"""The tower's way of saving, with the Stair's file."""

from pathlib import Path

from game.files.save_slot import SaveSlot
from game.screens.campaign.autosave import Autosave
from game.shell.app import App
from game.stair.climb import Climb
from game.stair.history import add_to_history
from game.stair.saves import StairSave, decode, encode


class StairAutosave(Autosave):
    def __init__(self, app: App, climb: Climb, save: StairSave, slot: SaveSlot[StairSave]) -> None:
        super().__init__(app, climb.party, slot)
        self.save = save

    def _encode(self) -> bytes:
        return encode(self.save)

    def _write(self, data: bytes) -> Path | None:
        set_aside = self.slot.write(data)
        written = decode(data)  # The run itself belongs to the other thread.
        if written.state.over:
            add_to_history(written, self._app.game_name)
        return set_aside
