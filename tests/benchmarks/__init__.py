"""Qt is imported here as the command imports it. Otherwise PySide would keep the source of each later import."""

from orxdesk_ui.preflight import require_qt

require_qt()
