"""Foretold as a library: start, step, fork and inspect a battle, and add to its rules. docs/api.md is the manual.

Importing it does not import pygame.
"""

from game.api.extensions import OperationContext, register_operation, register_step_kind
from game.api.match import ChooserFunction, Match, OrderRefused, start
from game.api.views import BattleView, FighterView, IntentView
from game.files.errors import BadInput
from game.rules.foresight import Blow, Foresight, Preview
from game.rules.protocol import events
from game.rules.protocol.commands import ChangeRow, Command, Flee, Guard, PerformAttack, PerformSkill, Rest, UseItem
from game.rules.resolve.refusal import Refusal

__all__ = [
    "BadInput",
    "BattleView",
    "Blow",
    "ChangeRow",
    "ChooserFunction",
    "Command",
    "FighterView",
    "Flee",
    "Foresight",
    "Guard",
    "IntentView",
    "Match",
    "OperationContext",
    "OrderRefused",
    "PerformAttack",
    "PerformSkill",
    "Preview",
    "Refusal",
    "Rest",
    "UseItem",
    "events",
    "register_operation",
    "register_step_kind",
    "start",
]
