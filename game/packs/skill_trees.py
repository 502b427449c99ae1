"""A class's skill tree, and the order in which a bot learns it."""

from collections.abc import Collection, Iterator

from game.packs.content import Content
from game.rules.spec.moves import Skill

Tree = dict[str, Skill]


def tree_of(content: Content, fighter: str) -> Tree:
    """The skills of a fighter's class, branch by branch and step by step."""
    role = content.fighters[fighter].role
    own = [(name, skill) for name, skill in content.skills.items() if role and skill.role == role]
    return dict(sorted(own, key=lambda pair: (pair[1].branch, pair[1].step)))


def leading_to(tree: Tree, skill: Skill) -> list[str]:
    return [name for name, each in tree.items() if (each.branch, each.step) == (skill.branch, skill.step - 1)]


def is_open(tree: Tree, name: str, known: Collection[str]) -> bool:
    """A skill can be learnt once any skill of the step before it is known."""
    before = leading_to(tree, tree[name])
    return not before or any(each in known for each in before)


def learning_order(content: Content, fighter: str, known: Collection[str]) -> Iterator[str]:
    """The campaign's `bot_skills` and then the rest of the tree, each as soon as it is open."""
    tree, learnt = tree_of(content, fighter), set(known)
    wanted = [name for name in (*content.campaign.bot_skills, *tree) if name in tree]
    while name := next((each for each in wanted if each not in learnt and is_open(tree, each, learnt)), None):
        learnt.add(name)
        yield name
