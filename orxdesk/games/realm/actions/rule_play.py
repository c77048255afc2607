"""Actions that only a GM's own rules give a use: events, abandoning a project, and emptying a retired type."""

from collections.abc import Sequence

from orxdesk.actions.action import Ref, Reply
from orxdesk.features.definitions.rules.structs import Key
from orxdesk.games.realm.actions.base import RealmAction
from orxdesk.games.realm.rules import event_tables, events, projects
from orxdesk.games.realm.rules.realm import Realm
from orxdesk.refusal import Refusal
from orxdesk.rules.referee import Referee
from orxdesk.text import tr


class RollEvent(RealmAction, tag="realm.event", kw_only=True, frozen=True):
    """Roll on a `table` of events for a domain, or name the `event`. Reply with the key of the `event`, if one happens.

    Dice: the table's roll, and then the event's gain.
    """

    domain: Ref
    table: Key | None = None
    event: Key | None = None

    def play(self, realm: Realm, referee: Referee) -> None:
        if (self.table is None) == (self.event is None):
            raise Refusal(tr("Give “table” or “event”, and not both."))
        domain = realm.domain(self.domain)
        if self.event is not None:
            if reason := event_tables.why_not(realm, domain, event := realm.rules.events.find(self.event)):
                referee.forbid(reason)
            event_tables.happen(realm, referee, domain, event, [])
            return
        if reason := event_tables.why_not(realm, domain, table := realm.rules.event_tables.find(self.table or "")):
            referee.forbid(reason)
        total, happened = event_tables.roll(realm, referee, domain, table)
        if happened is None:
            referee.note(events.NothingHappened(domain, table, total))

    def step_name(self, realm: Realm) -> str:
        return tr("An event in {domain}", domain=realm.domain(self.domain).name)

    def reply(self, after: Realm, happened: Sequence[object]) -> Reply:
        return {"event": next((each.event.key for each in happened if isinstance(each, events.EventHappened)), None)}


class AbandonProject(RealmAction, tag="realm.project.abandon", kw_only=True, frozen=True):
    """Give up a `project`, by its action's key. What it cost stays spent."""

    label = tr("Abandon a project")
    domain: Ref
    project: Key

    def play(self, realm: Realm, referee: Referee) -> None:
        project = realm.rules.actions.find(self.project, retired=True)
        projects.abandon(realm, referee, realm.domain(self.domain), project)


class RetypeDomains(RealmAction, tag="realm.retype", kw_only=True, frozen=True):
    """Give every domain of the type `old`, which may be retired, the type `new`."""

    label = tr("Change the type of domains")
    public = False
    old: Key
    new: Key

    def play(self, realm: Realm, referee: Referee) -> None:
        old, new = realm.rules.types.find(self.old, retired=True), realm.rules.types.find(self.new)
        for domain in [each for each in realm.domains.values() if each.type == old.key]:
            realm.change(domain, type=new.key, free_city=domain.free_city and new.city)


ACTIONS = (RollEvent, RetypeDomains, AbandonProject)
