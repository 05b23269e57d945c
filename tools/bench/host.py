"""How much of the processor a virtual machine's host kept for others, which spoils every percentile."""

from pathlib import Path

STAT = Path("/proc/stat")


def stolen_share(before: str, after: str) -> float:
    """Of the time that the machine wanted between two readings of Linux's /proc/stat."""
    user, nice, system, _, _, hard, soft, stolen = (
        int(late) - int(early) for early, late in zip(before.split()[1:9], after.split()[1:9], strict=True)
    )
    return stolen / max(1, user + nice + system + hard + soft + stolen)
