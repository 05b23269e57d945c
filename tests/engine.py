"""The engine with no worker, for tests that decide when its jobs run."""

from ui.engine import wire
from ui.engine.queue import Engine
from ui.engine.runner import Runner


def crossed(message):
    """Return a message as it is after crossing between the page and the engine."""
    return wire.unpack(wire.pack(message, bytes), bytearray)


class SteppedEngine(Engine):
    """An engine whose real jobs, and those of the page's own runner, run only when `work` is called.

    `sent` lists the jobs that the engine was sent.
    """

    def __init__(self, report=print, state="ready"):
        super().__init__(report)
        self.sent, self._in_flight = [], []
        self._runner, page_runner = Runner(slice_seconds=0), Runner(slice_seconds=0)
        self.page_queue.send = lambda *call: self._in_flight.append((page_runner, *call))
        if state == "ready":
            self.arrive()

    def arrive(self):
        self.set_state("ready", lambda *call: self._in_flight.append((self._runner, *call)))

    def work(self, most=-1):
        """Run the jobs that are waiting: all of them, or `most` requests."""
        while self._in_flight and most:
            most -= 1
            runner, request, receive = self._in_flight.pop(0)
            if runner is self._runner:
                self.sent.append(request["job"])
            receive(crossed(runner.run(crossed(request))))
