"""The handheld's own options, reached from the launcher and from each game's menu."""

from firmware import records
from firmware.settings import DEVICE_OPTIONS
from firmware.ui.choices import Item
from firmware.ui.dialogs import Confirm, Setup
from hal import memory
from hal.clock import ticks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.app import App

_LAUNCHER_HOLD_TICKS = ticks(2000)
# Longer, since in a game Menu is also held as the Apple key.
_GAME_HOLD_TICKS = ticks(5000)


def _open_set_up(app: "App") -> None:
    from firmware.set_up import first_screen

    memory.unload("firmware.set_up")  # It is seldom wanted, so it goes when its screens do.
    app.push(first_screen(app))


def watch_for_set_up_hold(app: "App") -> None:
    """A long Menu is the one way into the set-up that needs no sight of a scrambled panel."""
    needed = _GAME_HOLD_TICKS if app.game else _LAUNCHER_HOLD_TICKS
    if app.inputs.menu_alone_ticks() == needed and not app.screen.name.startswith("set-up"):
        app.inputs.ignore_present()
        _open_set_up(app)


def device_options_item(app: "App") -> Item:
    def reset() -> None:
        app.settings.reset()
        app.settings.save()
        records.reset(app.saves)
        app.apply_settings()

    def ask_to_reset() -> None:
        app.push(Confirm(app, "reset", "RESET", "Reset every option and the wins?", reset))

    def open_options() -> None:
        actions = (
            Item(
                "W", "WIRING", lambda: _open_set_up(app), "Set up the panel and test the buttons."
            ),
            Item("R", "RESET", ask_to_reset, "Start afresh."),
        )
        app.push(Setup(app, "settings", "OPTIONS", DEVICE_OPTIONS, actions))

    return Item("O", "OPTIONS", open_options, "Brightness, sound, colours, sleep and set-up.")
