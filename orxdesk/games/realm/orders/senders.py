"""Who sends orders, what each commands, and the realm as each knows it."""

from msgspec import Struct
from sqlalchemy import Connection

from orxdesk.actions.secrecy import player_view
from orxdesk.campaign import entities, file, players
from orxdesk.campaign.audience import Audience
from orxdesk.campaign.entities import Entity
from orxdesk.campaign.secrecy.player_view import audience_of
from orxdesk.features.definitions.secrets import replacement_keys
from orxdesk.games.realm import storage as realm_storage
from orxdesk.games.realm.orders import storage
from orxdesk.games.realm.orders.model import Part, parts_of
from orxdesk.games.realm.rules.realm import Realm
from orxdesk.games.realm.storage.rule_sets import load_rules
from orxdesk.refusal import Refusal
from orxdesk.text import name_key, tr


class Sender(Struct, frozen=True):
    """A player, for their part of a side or, with no player, the whole side."""

    side_id: int
    player_id: int | None = None

    @classmethod
    def of(cls, submission: storage.Submission) -> "Sender":
        return cls(submission.side_id, submission.player_id)

    @property
    def audience(self) -> Audience:
        return Audience(player_id=self.player_id) if self.player_id else Audience(role_id=self.side_id)

    def part(self, db: Connection, realm: Realm | None = None) -> Part:
        """What it commands now, in `realm` if that is given, which may be nothing. Needs the GM's connection."""
        realm = realm or realm_storage.load(db)
        if self.player_id is None:
            return Part.whole(realm, self.side_id)
        parts = parts_of(realm, players.plays(db).get(self.player_id, frozenset()), players.played_ids(db))
        return next((part for part in parts if part.side_id == self.side_id), Part(self.side_id, frozenset()))

    def known_realm(self, db: Connection) -> Realm:
        """The realm through the secrets filter. Call it before anything is written on `db`."""
        with player_view(db, self.audience) as view, view.read() as own:
            known = realm_storage.load(own)
        if self.side_id not in known.sides:
            raise Refusal(tr("That side is kept secret from this player."))
        return known

    def true_keys(self, db: Connection) -> dict[str, str]:
        """By each key that its form has in place of one that spells a secret, the key of the GM's rule."""
        if not load_rules(db).amendments:
            return {}
        with player_view(db, self.audience) as view, view.read() as own:
            return {shown: key for key, shown in replacement_keys(own).items()}


def player_senders(db: Connection) -> list[Sender]:
    """Each player with each side of which they command a part, by the names of both."""
    realm, plays, played = realm_storage.load(db), players.plays(db), players.played_ids(db)
    return [
        Sender(part.side_id, player.id)
        for player in sorted(players.all_players(db), key=lambda player: name_key(player.name))
        for part in parts_of(realm, plays[player.id], played)
    ]


def rivals(db: Connection) -> list[Entity]:
    """The players who play a side or a domain, or did last season. A player's connection gives only that player."""
    plays = players.plays(db)
    seats = {*entities.names(db, "side"), *entities.names(db, "domain")} if plays else set()
    sent = {each.player_id for each in storage.of_last_season(db)} if plays else set()
    return [player for player in players.all_players(db) if plays[player.id] & seats or player.id in sent]


def silent(db: Connection) -> list[Sender]:
    """The players for some of whose domains nobody has sent orders this season."""
    sent = [Sender.of(each).part(db) for each in storage.waiting(db)]
    covered = {(part.side_id, key) for part in sent for key in part.domain_ids}
    return [
        sender
        for sender in player_senders(db)
        if any((sender.side_id, key) not in covered for key in sender.part(db).domain_ids)
    ]


def own_parts(db: Connection) -> list[Part]:
    """On one player's connection, what they command. On any other, nothing."""
    if (player_id := audience_of(db).player_id) is None:
        return []
    realm, played = realm_storage.load(db), players.plays(db).get(player_id, frozenset())
    others = frozenset(key for (key,) in file.query(db, "SELECT id FROM realm_domain WHERE NOT commands(side_id, id)"))
    return parts_of(realm, played, others)
