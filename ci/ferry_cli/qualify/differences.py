"""What differs between two qualifications, as results/compare.schema.json describes it."""

from ferry_cli.fields import Json
from ferry_cli.qualify.records import Facts, Outcome
from ferry_cli.qualify.verdict import Verdict

_NOTICEABLE = 1.1  # the ratio from which two measurements differ, if their ranges are apart too


def _side(whole: Json) -> Json:
    device = whole["facts"]["device"]["description"]
    return {key: whole[key] for key in ("verdict", "level", "caveat")} | {"device": device}


def _facts(old: Json, new: Json) -> list[Json]:
    pairs = Facts(**old["facts"]).differences(Facts(**new["facts"]))
    if (lists := (old["must_pass"]["version"], new["must_pass"]["version"]))[0] != lists[1]:
        pairs["must_pass"] = lists
    return [{"name": name, "old": was, "new": now} for name, (was, now) in pairs.items()]


def _case(name: str, old: Json, new: Json) -> Json | None:
    """A case that is now waived, or no longer required, has regressed if it used to pass."""
    was, now, message = old.get("status"), new.get("status"), new.get("message", "")
    if not (was and now):
        change = "removed" if was else "added"
    elif was != now:
        change = (
            "regressed" if was == Outcome.PASS else "fixed" if now == Outcome.PASS else "changed"
        )
    elif old.get("round_trips") != new.get("round_trips"):
        change = "changed"
        message = f"round trips went from {old.get('round_trips')} to {new.get('round_trips')}"
    else:
        return None
    return {"name": name, "change": change, "old": was, "new": now, "message": message}


def _measurement(name: str, old: Json, new: Json) -> Json:
    ratio, change = None, "removed" if old else "added"
    if old and new:
        ratio = new["value"] / old["value"] if old["value"] else None
        rose = new["value"] > _NOTICEABLE * old["value"] and new["low"] > old["high"]
        fell = old["value"] > _NOTICEABLE * new["value"] and old["low"] > new["high"]
        improved = rose == (new["better"] == "higher")
        change = ("better" if improved else "worse") if rose or fell else "same"
    values = {"old": old.get("value"), "new": new.get("value"), "ratio": ratio}
    return {"name": name, "change": change, **values, "unit": (new or old)["unit"]}


def between(old: Json, new: Json) -> Json:
    was, now = ({row["name"]: row for row in whole["cases"]} for whole in (old, new))
    cases = [row for n in was | now if (row := _case(n, was.get(n, {}), now.get(n, {})))]
    before, after = old["measurements"], new["measurements"]
    lost_verdict = old["verdict"] != Verdict.NOT_QUALIFIED == new["verdict"]
    return {
        "regressed": lost_verdict or any(row["change"] == "regressed" for row in cases),
        "old": _side(old),
        "new": _side(new),
        "facts": _facts(old, new),
        "cases": cases,
        "measurements": [
            _measurement(name, before.get(name, {}), after.get(name, {})) for name in before | after
        ],
    }
