"""The job of Share."""

from solver.qr import qr_svg
from ui.engine.wire import RawBytes


def qr_code(address: str) -> RawBytes:
    return qr_svg(address).encode()
