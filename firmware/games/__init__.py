"""The built-in games.

A game is a module here with a TITLE, the LETTER in it that is its key, a line ABOUT it, an ICON,
its OPTIONS, the values of those for a DEMONSTRATION that needs nobody, and `create(app)`, which
imports the rest of the game and returns its main screen.
"""

import sys

from hal import memory

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from firmware.app import App
    from firmware.option import Option, Value
    from firmware.ui.game import Game

    class Title(Protocol):
        """What the launcher needs of any game, built in or the user's own."""

        TITLE: str
        LETTER: str
        ABOUT: str
        ICON: tuple[bytes, ...]

        def create(self, app: App) -> Game: ...

    class GameModule(Title, Protocol):
        OPTIONS: tuple[Option, ...]
        DEMONSTRATION: dict[str, Value]


NAMES: "tuple[str, ...]" = ("life2", "colony")

# An RP2040 has less, and the more that its heap holds, the longer a collection takes.
HEAP_FOR_EVERY_GAME = 300_000


def module(name: str) -> "GameModule":
    path = "firmware.games." + name
    __import__(path)
    return sys.modules[path]


def options() -> "tuple[Option, ...]":
    return tuple(option for name in NAMES for option in module(name).OPTIONS)


def create(name: str, app: "App") -> "Game":
    """Code stays loaded, since an ESP32 never frees native code, unless the heap is small."""
    if memory.is_smaller_than(HEAP_FOR_EVERY_GAME):
        _unload_all_but(name)
    with memory.Loading():
        game = app.titles[name].create(app)
    game.name = name + ".game"
    return game


def _unload_all_but(name: str) -> None:
    for path in list(sys.modules):
        parts = path.split(".")
        if len(parts) == 4 and parts[:2] == ["firmware", "games"] and parts[2] != name:
            memory.unload(path)
