"""Making a backup of all the person's mazes, code and standings, and restoring one. It has no DOM."""

from typing import TYPE_CHECKING, TypedDict

from solver.backups import BACKUP_FORMAT
from ui.editing import records
from ui.editing.drafts import Drafts
from ui.editing.saved_code import SavedCode, key_of, problem_and_language
from ui.editing.standings import FAULT, PASSED, Standings
from ui.parts.mazes.library import Library, LibraryEntry, StorageFullError, read_entry

if TYPE_CHECKING:
    from ui.platform.storage import Storage

# It rises only if an older page would misread a backup. A list that it does not know is no reason: it would
# then refuse the mazes and the code too.
BACKUP_VERSION = 2
_ID_LETTERS = set("abcdefghijklmnopqrstuvwxyz0123456789-")


class BackedUpMaze(TypedDict):
    """A maze in a backup. A draft's `name` is empty."""

    name: str
    kind: str
    time: float
    link: str


class BackedUpCode(TypedDict):
    """One version of the person's code in a backup."""

    problem: str
    language: str
    text: str


class BackedUpStanding(TypedDict):
    """How the person has done on one problem, in a backup."""

    problem: str
    standing: str


class Backup(TypedDict):
    """The contents of a backup file. `unread` has the stored records that could not be read, as they were."""

    format: str
    version: int
    mazes: list[BackedUpMaze]
    unread: list[str]
    code: list[BackedUpCode]
    standings: list[BackedUpStanding]


class RestoreCounts:
    """How many of a backup's mazes, solutions or standings were added or known, and which were damaged.

    The damaged ones are numbered from 1.
    """

    def __init__(self) -> None:
        self.added = self.known = 0
        self.damaged: list[int] = []


class Backups:
    """Makes and restores backups. One holds even the work that the storage has refused."""

    def __init__(self, storage: "Storage", drafts: Drafts, unsaved_code: dict[str, str]) -> None:
        self._storage, self._drafts, self._unsaved_code = storage, drafts, unsaved_code
        self._library, self._code = Library(storage), SavedCode(storage)
        self._standings = Standings(storage)

    @property
    def is_ready(self) -> bool:
        """Whether every maze has its link, as a backup needs. A big one gets it a moment after an edit."""
        return all(document.link for document in self._drafts.unsaved)

    def make(self) -> Backup:
        """Return a backup of everything."""
        entries, now = self._library.entries(), self._storage.now()
        mazes: list[BackedUpMaze] = [
            {"name": "", "kind": document.kind, "time": now, "link": document.link}
            for document in self._drafts.unsaved
            if document.link
        ]
        mazes += [_backed_up(entry) for entry in entries if "error" not in entry]
        texts = list(self._unsaved_code.items())
        texts += [(key, text) for key in self._code.used_keys() for text in self._code.versions(key)]
        return {
            "format": BACKUP_FORMAT,
            "version": BACKUP_VERSION,
            "mazes": mazes,
            "unread": [entry["record"] for entry in entries if "error" in entry],
            "code": [_backed_up_code(key, text) for key, text in texts],
            "standings": [
                {"problem": problem, "standing": standing}
                for problem, standing in sorted(self._standings.tried().items())
            ],
        }

    def restore_mazes(self, backup: Backup) -> RestoreCounts:
        """Add those of a backup's mazes that are not stored yet."""
        library, entries, counts = self._library, self._library.entries(), RestoreCounts()
        known = {(entry.get("name", ""), entry["link"]): entry for entry in entries if "error" not in entry}
        for number, maze in enumerate(backup["mazes"], 1):
            if not _is_readable(maze):
                counts.damaged.append(number)
                continue
            name, time, link = maze["name"], int(maze["time"]), maze["link"]
            kind = records.kind_of({"name": name, "kind": maze["kind"]})
            here = known.get((name, link))
            if here is None:
                key = library.save(name, link, time=time) if name else library.save_draft(link, kind, time)
                known[name, link] = {"key": key, "kind": kind}
                counts.added += 1
                continue
            counts.known += 1
            # A drawing must not be cleared later as a maze that was only opened.
            if not name and records.KINDS.index(kind) > records.KINDS.index(records.kind_of(here)):
                library.save_draft(link, kind, time, here["key"])
        for record in set(backup["unread"]) - {entry["record"] for entry in entries}:
            library.save_unreadable(record)
        return counts

    def restore_code(self, backup: Backup) -> RestoreCounts:
        """Add a backup's code that is not stored yet. Beside other code, it becomes a further version."""
        counts = RestoreCounts()
        for number, code in enumerate(backup["code"], 1):
            key = _key_for(code)
            if key is None:
                counts.damaged.append(number)
            elif code["text"] in self._code.versions(key):
                counts.known += 1
            elif self._code.keep(key, code["text"]):
                counts.added += 1
            else:
                raise StorageFullError
        return counts

    def restore_standings(self, backup: Backup) -> RestoreCounts:
        """Take those of a backup's standings that are better than the ones here."""
        counts = RestoreCounts()
        for number, entry in enumerate(backup["standings"], 1):
            problem, standing = entry["problem"], entry["standing"]
            is_id = isinstance(problem, str) and problem and set(problem) <= _ID_LETTERS
            if not is_id or standing not in (FAULT, PASSED):
                counts.damaged.append(number)
            elif self._standings.has_reached(problem, standing):
                counts.known += 1
            elif self._standings.raise_to(problem, standing):
                counts.added += 1
            else:
                raise StorageFullError
        return counts


def _backed_up(entry: LibraryEntry) -> BackedUpMaze:
    name, kind = entry.get("name", ""), records.kind_of(entry)
    return {"name": name, "kind": kind, "time": entry["time"], "link": entry["link"]}


def _backed_up_code(key: str, text: str) -> BackedUpCode:
    problem, language = problem_and_language(key)
    return {"problem": problem, "language": language, "text": text}


def _is_readable(maze: BackedUpMaze) -> bool:
    name, time, link = maze["name"], maze["time"], maze["link"]
    if not (isinstance(name, str) and isinstance(link, str) and isinstance(time, int)):
        return False
    return "error" not in read_entry("", records.write_record(link, time))


def _key_for(code: BackedUpCode) -> str | None:
    """Return the storage key for a backup's code, or None if the entry is damaged.

    Code for a problem or a language that only a later release has is kept for that release.
    """
    problem, language, text = code["problem"], code["language"], code["text"]
    if not all(isinstance(field, str) and field.strip() for field in (problem, language, text)):
        return None
    key = key_of(problem, language)
    is_valid = set(problem + language) <= _ID_LETTERS and key not in records.CHECK_SETTINGS
    return key if is_valid else None
