"""The Back up and Restore buttons of My mazes."""

from collections.abc import Callable
from typing import Any

import js

from solver.backups import is_backup
from ui.editing.documents import Documents
from ui.parts.mazes.backup_file import MOST_BYTES, backup_text, read_backup
from ui.parts.mazes.backups import Backups, RestoreCounts
from ui.parts.mazes.status_line import StatusLine
from ui.platform import dom
from ui.platform.blobs import blob_of
from ui.platform.memory import beginning_of
from ui.shell.downloads import Downloads
from ui.shell.waits import Waits

MOST_NUMBERED = 20


class BackupButtons:
    """Downloads a backup, and restores one from a file or a paste. `restored` is called after that."""

    def __init__(
        self,
        backups: Backups,
        documents: Documents,
        downloads: Downloads,
        waits: Waits,
        status: StatusLine,
        restored: Callable[[], object],
    ) -> None:
        self._backups, self._downloads, self._waits = backups, downloads, waits
        self._status, self._restored = status, restored
        self._dialog, self._button = dom.element("mazes-dialog"), dom.element("mazes-backup")
        self._is_wanted = False
        picker = dom.element("mazes-file")
        dom.on_click(self._button, self._ask_for_backup)
        dom.on_click(dom.element("mazes-restore"), lambda: picker.click())
        dom.on(picker, "change", self._read_chosen)
        dom.on(js.document, "paste", self._read_pasted, capture=True)
        documents.drafts.changed.connect(self._give_backup)

    def _ask_for_backup(self) -> None:
        self._is_wanted = True
        if not self._backups.is_ready:
            self._status.say(None)
            self._waits.show_in(self._status.element)
        self._give_backup()

    def _give_backup(self) -> None:
        """Download the backup that was asked for, as soon as every maze has its link."""
        if self._is_wanted and self._backups.is_ready:
            self._is_wanted = False
            if dom.each(".wait", self._status.element):
                self._status.say(None)
            text = backup_text(self._backups.make())
            self._downloads.start("maze-escape-backup.json", text, "application/json", self._button)

    def _read_chosen(self, event: Any) -> None:
        file = event.target.files.item(0)
        event.target.value = ""
        self.restore(file)

    def _read_pasted(self, event: Any) -> None:
        """Restore a pasted backup, for a browser in which it could only be copied."""
        if self._dialog.open:
            data = js.mazeBridge.bytesOf(event.clipboardData)
            if is_backup(beginning_of(data)):
                event.preventDefault()
                self.restore(blob_of(data))

    def restore(self, file: Any) -> None:
        """Add what a backup file holds to what is stored, and say what that was."""
        status = self._status
        if file.size > MOST_BYTES:
            status.say("mazes.not_a_backup")
            return
        file.text().then(
            lambda text: status.attempt(lambda: self._restore(text)),
            lambda _: status.say("mazes.not_a_backup"),
        )

    def _restore(self, text: str) -> None:
        backup = read_backup(text)
        # The mazes go last, since they are what may fill the storage.
        standings = self._backups.restore_standings(backup)
        code = self._backups.restore_code(backup)
        mazes = self._backups.restore_mazes(backup)
        self._status.say(None)
        if backup["mazes"] or not (backup["code"] or backup["standings"]):
            _tell(self._status.say, "mazes.restored", mazes)
        if backup["code"]:
            _tell(self._status.add, "mazes.restored_code", code)
        if backup["standings"]:
            _tell(self._status.add, "mazes.restored_standings", standings)
        self._restored()


def _tell(say: Callable[..., None], key: str, counts: RestoreCounts) -> None:
    """Say what was restored of one kind, by the message `key` or, if some was damaged, `key` + "_partly"."""
    damaged = ", ".join([str(number) for number in counts.damaged[:MOST_NUMBERED]])
    say(key + "_partly" if damaged else key, added=counts.added, known=counts.known, damaged=damaged)
