"""All the Torg state of a campaign, as one immutable value."""

from collections.abc import Mapping

from msgspec import Struct, field

from orxdesk.games.torg.rules.attempt import Attempt
from orxdesk.games.torg.rules.character import Character
from orxdesk.games.torg.rules.deck import Card, CardsOut, TurnedCard, whole_deck
from orxdesk.games.torg.rules.glossary import Attribute, RoundEffect, Side
from orxdesk.games.torg.rules.rulebook import Rulebook
from orxdesk.rules.naming import pick
from orxdesk.rules.options import YES_OR_NO, Option
from orxdesk.text import tr
from orxdesk.values import replace

PRINTED_DECK = Option(
    "torg.printed_deck",
    False,
    YES_OR_NO,
    tr("The table uses its own printed Drama Deck"),
    tr("No cards are dealt here. You enter each turned card, and any card’s bonus, by hand."),
)
OPTIONS = (PRINTED_DECK,)


class Story(Struct, frozen=True):
    """Where play stands. The numbers are those of the newest adventure, its newest Act, and so on."""

    adventure: int = 0
    title: str = ""
    in_adventure: bool = False
    act: int = 0
    in_act: bool = False
    scene: int = 0
    scene_id: int | None = None
    scene_name: str = ""
    dramatic: bool = False
    round: int = 0

    @property
    def in_scene(self) -> bool:
        return self.scene_id is not None


class TorgState(Struct, frozen=True):
    characters: Mapping[int, Character] = field(default_factory=dict)
    book: Rulebook = field(default_factory=Rulebook)
    printed_deck: bool = False
    story: Story = field(default_factory=Story)
    out: CardsOut = field(default_factory=dict)
    turned: TurnedCard | None = None
    attempt: Attempt | None = None

    def character(self, ref: int | str) -> Character:
        return pick(self.characters.values(), ref, tr("Torg character"))

    def maybe(self, ref: int | str | None) -> Character | None:
        """The character that `ref` means, or None if `ref` is None."""
        return None if ref is None else self.character(ref)

    def with_character(self, character: Character) -> "TorgState":
        return replace(self, characters={**self.characters, character.id: character})

    @property
    def cast(self) -> list[Character]:
        """Those in the Scene in the order that they act: the side with the initiative, then by Dexterity."""
        first = self.turned.first if self.turned else Side.HEROES
        present = (each for each in self.characters.values() if each.present)
        return sorted(present, key=lambda each: (each.side is not first, -each.attributes[Attribute.DEXTERITY]))

    @property
    def players(self) -> list[Character]:
        """The heroes who are dealt cards and given awards, oldest first."""
        return [each for each in self.characters.values() if each.present and each.holds_cards]

    def effect_on(self, character: Character) -> RoundEffect | None:
        return self.turned.effect_on(character.side) if self.turned and character.present else None

    def hand(self, character: Character) -> list[Card]:
        return sorted(card for card, holder in self.out.items() if holder == character.id)

    @property
    def draw_pile(self) -> list[Card]:
        return [card for card in whole_deck(self.book) if card not in self.out]

    @property
    def discards(self) -> list[Card]:
        return [card for card, holder in self.out.items() if holder is None]

    def tidied(self) -> "TorgState":
        """A copy without cards that the deck lacks, hands that cannot be held, or a deleted character's roll."""
        deck = set(whole_deck(self.book))
        holders = {each.id for each in self.characters.values() if each.holds_cards}
        out = {card: holder if holder in holders else None for card, holder in self.out.items() if card in deck}
        attempt = self.attempt
        if attempt and {attempt.actor_id, attempt.target_id} - {None, *self.characters}:
            attempt = None
        return replace(self, out=out, attempt=attempt)
