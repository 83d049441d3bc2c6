"""The source that a board needs: the firmware, the HAL and its own drivers."""

import re
from collections.abc import Iterator

from petri import ROOT
from petri.device_main import FREEZING_CHIP
from petri.uf2 import FAMILIES
from sim.handheld import BoardConfig

# These mirror the imports that hal/drivers/hardware.py makes on demand.
_VENDOR_PANELS = {
    "stellar-unicorn": "unicorn",
    "cosmic-unicorn": "unicorn",
    "interstate75": "interstate75",
}
_PARTS = {
    "buttons": "gpio_buttons",
    "joystick": "de9_joystick",
    "stick": "analog_stick",
    "pad": "qwst_pad",
    "keyboard": "serial_keyboard",
    "buzzer": "buzzer",
    "battery": "battery",
    "watchdog": "watchdog",
}

_DRIVER_IMPORT = re.compile(r"^from hal\.drivers\.(\w+) import", re.MULTILINE)
_FOR_OTHER_PYTHONS = re.compile(
    r"^(TYPE_CHECKING = False|from hal\.native import .*)$", re.MULTILINE
)


def device_sources(board_config: BoardConfig) -> list[str]:
    """Paths from the project's root, which are also their paths on the board."""
    ws2812 = "ws2812_pio" if board_config["chip"] in FAMILIES else "ws2812_bitstream"
    panel = _VENDOR_PANELS.get(board_config["display"]["driver"], ws2812)
    parts = [driver for key, driver in _PARTS.items() if board_config.get(key)]
    patterns = ["firmware/**/[!.]*.py", "hal/[!.]*.py"]
    if board_config["chip"] == FREEZING_CHIP:
        patterns.append("hal/drivers/frozen/[!.]*.py")
    paths = (path for pattern in patterns for path in ROOT.glob(pattern))
    sources = {path.relative_to(ROOT).as_posix() for path in paths}
    for driver in ("__init__", "hardware", panel, *parts):
        sources.update(_with_imports(driver))
    return sorted(sources)


def device_text(source: str) -> str:
    """Without what only CPython and the type checker read, which would take up the board's heap.

    Every line keeps its number, for tracebacks.
    """
    text = _FOR_OTHER_PYTHONS.sub("", (ROOT / source).read_text("utf-8"))
    return text.replace("\nif TYPE_CHECKING:\n", "\nif False:\n")


def _with_imports(driver: str) -> Iterator[str]:
    """A driver's file, and those of the drivers that it always imports."""
    source = f"hal/drivers/{driver}.py"
    yield source
    for other in _DRIVER_IMPORT.findall((ROOT / source).read_text("utf-8")):
        yield from _with_imports(other)
