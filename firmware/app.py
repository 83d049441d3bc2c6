"""The one loop: a stack of screens, moved on by ticks that never block."""

from firmware import games
from firmware.chance import Chance
from firmware.device_options import watch_for_set_up_hold
from firmware.launcher import Launcher
from firmware.saves import Saves
from firmware.settings import BRIGHTNESS, HUES, OPTIONS, PLAYING, SCROLL, SOUND, Settings
from firmware.sleep import Sleep
from firmware.sound import Sound
from firmware.ui import colours
from firmware.ui.canvas import Canvas
from firmware.ui.marquee import Marquee
from firmware.ui.notice import Notices
from hal import events, memory
from hal.clock import ticks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.games import Title
    from firmware.option import Value
    from firmware.ui.game import Game
    from firmware.ui.screen import Screen
    from hal.device import Device

# A press or a save can leave 10 KB of garbage, and a board in a game may have only 60 KB free.
_LITTER_TO_COLLECT = 4
# A game that crashes this soon after it is resumed, untouched, has been crashed by its save.
# Not so a user's own, where a slip in the code is likelier.
_RESUMING_TICKS = ticks(1000)
_SCROLL_TICKS = (4, 2, 1)


class App:
    def __init__(self, device: "Device", safe_mode: bool = False) -> None:
        self.display = device.display
        self.inputs = device.inputs
        self.size = device.display.size
        self.pointer = device.inputs.pointer
        self.chance = Chance(device.clock.seed())
        self.sound = Sound(device.speaker)
        self.notices = Notices(self.size)
        self.saves = Saves(device.storage, self.tell)
        self.settings = Settings(self.saves, from_defaults=safe_mode)
        self.sleep = Sleep(self, device)
        self.titles: dict[str, Title] = {name: games.module(name) for name in games.NAMES}
        self.game: Game | None = None
        self._power = device.power
        self._has_loaded_a_game = False
        self._canvas = Canvas(self.size)
        self._stale = True
        self._save_name = self._chosen_game = ""
        self._litter = self._resuming_ticks = 0
        self._covered: list[Screen] = []
        self._launcher = Launcher(self)
        self.screen: Screen = self._launcher

    def add_titles(self, titles: "dict[str, Title]") -> None:
        """The user's own games, before `boot`."""
        self.titles.update(titles)
        self.screen = self._launcher = Launcher(self)

    def boot(self, game: "str | None", chosen: "dict[str, Value]", start: bool) -> None:
        """Open `game`, or else what was being played. The arguments are a simulator's flags."""
        for key, value in chosen.items():
            self.settings.set(OPTIONS[key], value)
        self.apply_settings()
        self.apply_wiring()
        self._enter(self.screen)
        name = game or str(self.settings.value(PLAYING))
        if name in self.titles:
            # Loading takes many frames, so the game's icon goes up first.
            self._launcher.point_at_game(name)
            self._show()
            self.open_game(name, start)

    def tick(self) -> None:
        self.inputs.poll()
        if self.sleep.update():
            return
        self._resuming_ticks = max(0, self._resuming_ticks - 1)
        self._serve_input()
        watch_for_set_up_hold(self)
        self.screen.update()
        self.sound.update()
        if self.notices.update():
            self.redraw()
        quiet = not self._stale
        if self._stale:
            self._show()
        # Slow work comes after the frame, so that it never stands between a press and its effect.
        if self.saves.flush():
            self._litter += 1
        elif quiet and self._litter >= _LITTER_TO_COLLECT:
            # Left until the heap was full, a collection would land on top of a frame.
            self._litter = 0
            memory.collect()
        else:
            self.screen.think()

    def redraw(self) -> None:
        self._stale = True

    def tell(self, bad_news: str) -> None:
        self.notices.add(bad_news)

    def apply_settings(self) -> None:
        value = self.settings.value
        brightness = self.settings.number(BRIGHTNESS)
        palette = colours.clear_palette() if value(HUES) == "clear" else colours.PALETTE
        self.display.set_palette(palette, brightness // 3 if self.sleep.dimmed else brightness)
        self.sound.muted = value(SOUND) == "off"
        Marquee.ticks_a_pixel = _SCROLL_TICKS[SCROLL.values.index(value(SCROLL))]
        self.redraw()

    def apply_wiring(self) -> None:
        self.display.rewire(self.settings.wiring(self.display.board_wiring))

    def push(self, screen: "Screen") -> None:
        """Cover the present screen, which stands still until it is uncovered."""
        self.screen.leave()
        self._covered.append(self.screen)
        self._enter(screen)

    def replace(self, screen: "Screen") -> None:
        self.screen.leave()
        self._enter(screen)

    def pop(self) -> None:
        self.pop_to(self._covered[-1])

    def pop_to(self, screen: "Screen") -> None:
        if screen is not self.screen:
            self.screen.leave()
            del self._covered[self._covered.index(screen) :]
            self._enter(screen)

    def choose_game(self, name: str) -> None:
        """Opens once this event is over: a Pico's stack is too small to load from deep in one."""
        self._chosen_game = name

    def load_game(self, name: str) -> "Game":
        self._has_loaded_a_game = True
        return games.create(name, self)

    def open_game(self, name: str, start: bool = False) -> None:
        heap_is_fresh = not self._has_loaded_a_game
        try:
            self.game = self.load_game(name)
        except MemoryError:
            if not heap_is_fresh:
                self._restart_into(name)
            raise
        self._save_name = name + self.game.save_suffix
        self.settings.set(PLAYING, name)
        self.push(self.game)
        if start:
            self.game.start()
        else:
            snapshot = self.saves.load(self._save_name)
            self._resuming_ticks = _RESUMING_TICKS if snapshot and name in games.NAMES else 0
            self.game.open(snapshot)

    def save_game(self, snapshot: bytes) -> None:
        """Keep what `Game.open` needs to carry on. Empty when there is nothing to keep."""
        if self.game:
            self.saves.store(self._save_name, snapshot)
            self.settings.save()

    def quit_game(self) -> None:
        self.forget_playing()
        self.pop_to(self._launcher)

    def forget_playing(self) -> None:
        self.game = None
        self._resuming_ticks = 0
        self.settings.set(PLAYING, "")

    def drop_game(self, blame_save: bool) -> None:
        """Go to the launcher without running any more of a screen that has crashed."""
        if blame_save and self._resuming_ticks:
            self.saves.set_aside(self._save_name)
        self.forget_playing()
        self.settings.pretended = {}
        self._covered.clear()
        self.inputs.ignore_present()
        self.apply_wiring()
        self._enter(self._launcher)

    def _restart_into(self, name: str) -> None:
        """Earlier games can leave a small heap in pieces, and only a restart joins them up."""
        self.settings.set(PLAYING, name)
        self.settings.save()
        self.saves.flush()
        self._power.restart()

    def _enter(self, screen: "Screen") -> None:
        self.screen = screen
        self.inputs.drop_held_click()
        self.display.undim()
        screen.enter()
        self.settings.save()
        self.redraw()

    def _serve_input(self) -> None:
        while event := self.inputs.next_event(self.screen):
            self._resuming_ticks = 0
            if event == events.MENU and self.screen is self.game:
                # Here and not in the game, so that no game can be without a way out.
                self.game.open_menu()
            elif not event & events.APPLE:
                self.screen.handle(event)
            elif self.game:
                self.game.shortcut(event)
            if name := self._chosen_game:
                self._chosen_game = ""
                self.open_game(name)
            if event != events.MOVE:
                self.notices.give_way()
                # Steering round a game's board allocates nothing.
                self._litter += event > events.RIGHT or self.screen is not self.game
            self.redraw()

    def _show(self) -> None:
        self._stale = False
        self._canvas.clear()
        self.screen.draw(self._canvas)
        self.screen.draw_pointer(self._canvas)
        self.notices.draw(self._canvas)
        self.display.show(self._canvas.pixels)
