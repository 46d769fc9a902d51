"""Put a plan into words: what was done, or for a dry run what would be."""

from pathlib import Path

from yatzy_tools.board.plan import Plan


def describe_install(plan: Plan, done: bool) -> list[str]:
    """What has been kept is left out, since it is said when it happens."""
    write = "Wrote" if done else "Would write"
    lines = [] if done else describe_kept(plan.root, plan.kept, done)
    if done and plan.stale:
        lines.append(f"Removed {len(plan.stale)} files that the game no longer needs.")
    if not done:
        lines += [f"Would remove the stale {path.relative_to(plan.root)}." for path in plan.stale]
        lines += [f"{write} {path}." for path in plan.writes]
    lines += describe_left_out(plan.left_out)
    same = len(plan.files) - len(plan.writes)
    return [*lines, f"{write} {len(plan.writes)} files; {same} were up to date."]


def describe_removal(plan: Plan, done: bool) -> list[str]:
    remove, put = ("Removed", "Put") if done else ("Would remove", "Would put")
    lines = [] if done else describe_kept(plan.root, plan.kept, done)
    lines.append(f"{remove} the game's {len(plan.stale)} files. The save and settings.toml stay.")
    return lines + [f"{put} {old.name} back as {new.name}." for old, new in plan.restored.items()]


def describe_kept(root: Path, kept: dict[Path, Path], done: bool) -> list[str]:
    keep = "Kept" if done else "Would keep"
    return [f"{keep} your {old.relative_to(root)} as {new}." for old, new in kept.items()]


def describe_left_out(names: list[str]) -> list[str]:
    return [f"No room for {name}, so it is left out." for name in names]
