"""Loading every picture that a floor can show as it is entered, so that a broken one is not met in mid-frame."""

from game.screens.campaign.story import speaker_sheet
from game.shell.art import Art
from game.world.floor import Floor, Merchant, kind_of
from game.world.party import Party


def preload_floor_art(art: Art, party: Party, floor: Floor) -> None:
    """Raises BadInput. A battle loads its own art as it begins."""
    content = party.content
    encounters = {spawn.encounter for spawn in floor.spawns}
    for hero in party.heroes:
        art.hero_walker(hero.id, content.fighters[hero.id].sprite)
        art.sprite(party.spec(hero).sprite)
    for name in {each.walker for each in floor.spawns} | {each.walker for each in floor.fleeing_creatures}:
        art.walker(name)
    for enemy in {enemy for name in encounters for enemy in content.encounters[name].enemies}:
        art.walker(content.fighters[enemy].sprite)
    for fixture in floor.fixtures.values():
        if isinstance(fixture, Merchant):
            art.walker(content.campaign.merchant)
        else:
            art.prop(kind_of(fixture))
    for name in ("blood", "loot"):
        art.prop(name)
    for name in art.pack_files.names("assets/icons", ".png"):
        art.icon(name)
    for speaker in _speakers(party, floor, encounters):
        speaker_sheet(art, content, speaker)


def _speakers(party: Party, floor: Floor, encounters: set[str]) -> set[str]:
    """Everybody who speaks in a scene that is still to be seen, and that this floor could bring about."""
    content, campaign = party.content, party.content.campaign
    won = encounters.union(party.run.beaten)
    scenes = {campaign.opening, f"{floor.name}_merchant", *(trigger.scene for trigger in floor.triggers)}
    scenes.update(name for name, scene in content.scenes.items() if scene.after in won)
    scenes.difference_update(party.run.scenes)
    if campaign.last_fight in won:
        scenes.add(campaign.ending)
    return {
        speaker for name, scene in content.scenes.items() if name in scenes for speaker in scene.speakers if speaker
    }
