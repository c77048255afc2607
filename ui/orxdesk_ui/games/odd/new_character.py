"""Making a creature: by rolled or typed scores, or from a pasted stat line."""

from PySide6.QtWidgets import QCheckBox, QPlainTextEdit

from orxdesk.games.odd.actions.creatures import CreateCreature, PasteCreature, random_creature
from orxdesk.games.odd.rules import glossary, stat_line
from orxdesk.games.odd.rules.creature import Role
from orxdesk.games.odd.rules.state import OddState
from orxdesk.games.odd.rules.vitals import FIELDS, HIGHEST_SCORE, MOST_ARMOUR
from orxdesk.rules.word_picker import WordPicker
from orxdesk.text import listed, tr
from orxdesk_ui.desk import Desk
from orxdesk_ui.games.odd.gauges import Shield
from orxdesk_ui.theme.fonts import px
from orxdesk_ui.widgets.basics import Label, row, tip
from orxdesk_ui.widgets.dice.dice_view import DiceView, DieFace
from orxdesk_ui.widgets.dice.rolled_score import RolledScore
from orxdesk_ui.widgets.fields import NumberBox, Segments
from orxdesk_ui.widgets.form_draft import Accessor
from orxdesk_ui.widgets.maker_form import MakerForm, card, entries, set_entries, surprise_button


class _Form(MakerForm):
    def __init__(self, desk: Desk, make_label: str) -> None:
        super().__init__(desk, make_label)
        self._picker = WordPicker()
        self._name = self._name_line(tr("Name"))
        self._role = Segments({role: role.label.capitalize() for role in Role}, lambda _: self._update(), role="chip")


class CharacterForm(_Form):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, tr("Make this character"))
        self._player, self._summary = self._name_line(tr("Player")), self._summary_line()
        self._weapons = self._line(tr("Weapons"), tr("Weapons, such as sabre (d6); whip (d4, Tangle 4+)"))
        self._gear = self._line(tr("Gear"), tr("Gear, such as lantern; rope"))
        self._arcana = self._line(tr("Arcana"), tr("Arcana, such as Cold Bell: puts out every flame that hears it"))
        self._detachment = QCheckBox(tr("Detachment"))
        self._detachment.setAccessibleName(tr("Detachment"))
        self._detachment.setToolTip(tip(glossary.DETACHMENT))
        self._scores = {
            key: RolledScore(tr(key.upper()), 1 if key == "hp" else 3, HIGHEST_SCORE, glossary.SCORES[key])
            for key in FIELDS
        }
        self._armour, shield = NumberBox(tr("Armour"), 0, MOST_ARMOUR, role="figure", bare=True), Shield(54)
        self._armour.setFixedWidth(px(34))
        shield.setLayout(row(self._armour))
        self._age = NumberBox(tr("Age"), 0, HIGHEST_SCORE)
        self._age.setSpecialValueText(" ")
        self._age.setToolTip(tip(tr("With no age, the winters pass it by.")))
        self._shillings = 0
        self._lay_out(
            tr("A new character"),
            [surprise_button(self._randomise)],
            card(
                tr("Who"),
                row((self._name, 2), (self._player, 1), Label(tr("Age"), "muted"), self._age),
                self._summary,
                row((self._role, 1), self._detachment),
            ),
            card(
                tr("Scores and Armour"),
                row(*((score, 1) for score in self._scores.values()), shield),
                Label(tr("Type a score, or leave it empty to have it rolled. Two can be swapped afterwards."), "muted"),
            ),
            card(tr("Belongings, with a semicolon between them"), self._weapons, self._gear, self._arcana),
        )
        self.setFocusProxy(self._name)
        self._update()

    def _action(self) -> CreateCreature:
        strength, dex, wil, hp = (score.number.value() or None for score in self._scores.values())
        weapons, gear, arcana = map(entries, (self._weapons, self._gear, self._arcana))
        return CreateCreature(
            name=self._name.text(),
            strength=strength,
            dex=dex,
            wil=wil,
            hp=hp,
            armour=self._armour.value(),
            detachment=self._detachment.isChecked(),
            role=self._role.chosen,
            weapons=weapons,
            gear=gear,
            arcana=arcana,
            age=self._age.value() or None,
            shillings=self._shillings,
            summary=self._summary.text(),
            player=self._player.text(),
        )

    def _other_inputs(self) -> dict[str, Accessor]:
        return {"shillings": (lambda: self._shillings, lambda shillings: setattr(self, "_shillings", shillings))}

    def _randomise(self) -> None:
        made = self._desk.read(random_creature, self._role.chosen, self._picker)
        self._shillings = made.shillings
        self._name.setText(made.name)
        self._summary.setText(made.summary)
        self._armour.setValue(made.armour)
        self._age.setValue(made.age or 0)
        for line, things in ((self._weapons, made.weapons), (self._gear, made.gear), (self._arcana, made.arcana)):
            set_entries(line, things)
        self._update()

    def _update(self) -> None:
        self.make.grey(self._action().objection(OddState()))


class StatLineForm(_Form):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, tr("Make this creature"))
        self._text = QPlainTextEdit()
        self._text.setAccessibleName(tr("Stat line"))
        self._text.setPlaceholderText(tr("Cultist: 4 HP, 1 Armour, 14 WIL, mace (d6)"))
        self._text.setTabChangesFocus(True)
        self._text.setFixedHeight(px(90))
        self._text.textChanged.connect(self._update)
        self._role.choose(Role.MONSTER)
        self._figures, self._unread = Label("", "strong", wrap=True), Label("", "bad", wrap=True)
        self._dice = DiceView(tr("Weapons"), 44, lines=2, cell=130)
        self._lay_out(
            tr("A creature from a stat line"),
            [],
            card(tr("Paste it here"), self._text, self._name, self._role),
            card(tr("It is read as"), self._figures, self._dice, self._unread),
        )
        self.setFocusProxy(self._text)
        self._update()

    def _action(self) -> PasteCreature:
        return PasteCreature(text=self._text.toPlainText(), name=self._name.text(), role=self._role.chosen)

    def _update(self) -> None:
        line = self._action().read_line()
        self._name.setPlaceholderText(line.name or tr("Name"))
        scores = {key: line.figures.get(key, "d6" if key == "hp" else stat_line.ORDINARY_SCORE) for key in FIELDS}
        scores |= {key: f"{left}/{scores[key]}" for key, left in line.worn.items()}
        figures = [f"{tr(key.upper())} {score}" for key, score in scores.items()]
        figures += [tr("Armour {n}", n=line.figures.get("armour", 0)), *[tr("Detachment")] * line.detachment]
        self._figures.setText(" · ".join(figures) if line.understood else tr("Nothing yet."))
        self._dice.show_dice(
            [
                DieFace(sides=max(w.dice), count=len(w.dice), colour="foe", caption=w.name, note=", ".join(w.marks))
                for w in line.weapons
            ]
        )
        self._dice.setVisible(bool(line.weapons))
        self._unread.say(not_understood(line.unread))
        self.make.grey(None if line.understood else tr("It needs at least one figure or weapon."))


def not_understood(parts: list[str]) -> str:
    quoted = listed(f"“{part}”" for part in parts)
    return tr("Not understood, and kept in its notes: {parts}.", parts=quoted) if parts else ""
