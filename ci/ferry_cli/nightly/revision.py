"""The commit that a run measured, with all that the dashboard needs to order it and link to it."""

import re
from pathlib import Path

from ferry_cli.fields import Json
from ferry_cli.git import Repository

_WEB = re.compile(r"(?P<scheme>https?)://(?:[^/]*@)?(?P<host>[^/@]+)/(?P<path>[^?#]+).*")
_SSH_URL = re.compile(r"(?:ssh|git)://(?:[^/]*@)?(?P<host>[^/:@]+)(?::\d+)?/(?P<path>.+)")
_SSH_SHORT = re.compile(r"(?:[^/:]*@)?(?P<host>[^/:@]+):(?P<path>[^/].*)")


def web_address(remote: str) -> str | None:
    """Without the user and the token that a CI job's remote may hold. A folder has none."""
    found = _WEB.fullmatch(remote) or _SSH_URL.fullmatch(remote) or _SSH_SHORT.fullmatch(remote)
    if not found:
        return None
    path = found["path"].rstrip("/").removesuffix(".git")
    return f"{found.groupdict().get('scheme', 'https')}://{found['host']}/{path}"


def _describe(repository: Repository, commit: str, dirty: bool) -> Json:
    facts = repository.ask("log", "-1", "--no-show-signature", "--format=%cI%n%s", commit, "--")
    date, _, subject = facts.partition("\n")
    # In a shallow clone the count would be of what was fetched.
    whole = repository.ask("rev-parse", "--is-shallow-repository") == "false"
    depth = repository.ask("rev-list", "--count", commit, "--") if whole else ""
    known = {
        "date": date,
        "depth": int(depth or 0),
        "subject": subject,
        "url": web_address(repository.ask("remote", "get-url", "origin")),
    }
    return {"commit": commit, "dirty": dirty} | {key: fact for key, fact in known.items() if fact}


def checked_out(repository: Repository | None) -> Json | None:
    if repository is None or not (commit := repository.commit("HEAD")):
        return None
    dirty = bool(repository.ask("status", "--porcelain", "--untracked-files=no"))
    return _describe(repository, commit, dirty)


def of_ferry(context: Json) -> Json | None:
    """That of the programs which ran, though the checkout may have moved on since their build."""
    source = Repository.holding(Path(__file__).parent)
    if not (commit := context.get("ferry_commit")):
        # An installed Ferry is not from the repository in which it happens to lie.
        return checked_out(source) if source and source.ask("ls-files", "--", __file__) else None
    for repository in (source, Repository.holding(Path.cwd())):
        if repository and repository.commit(commit):
            return _describe(repository, commit, context["ferry_dirty"])
    return {"commit": commit, "dirty": context["ferry_dirty"]}
