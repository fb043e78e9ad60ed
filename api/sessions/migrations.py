"""Upgrades sessions and updates from earlier formats as they are read."""

from datetime import datetime

from schemas.common.base import Json


def upgraded_head(head: Json) -> Json:
    steps = (_head_from_1, _head_from_2, _head_from_3)
    for step in steps[head["format"] - 1 :]:
        head = step(head)
    return head


def upgraded_update(update: Json) -> Json:
    if "state" in update:
        update = _update_from_1(update)
    if update["format"] <= 3 and update.get("snapshot"):
        update = update | {"snapshot": _with_conceded(update["snapshot"])}
    return update


def _head_from_1(old: Json) -> Json:
    return old | {
        "terms": {"seating": old["seating"], "reissue": old["seating"] == "host"},
        "seats": [seat | {"hashes": seat["lock"]} for seat in old["seats"]],
        "seats_changed": True,
        "state": old["state"] | {"sheet": []},
        "sheet": [row["points"] for row in old["state"]["sheet"]],
        "expires_at": datetime.fromisoformat(old["expires_at"]).timestamp(),
    }


def _head_from_2(old: Json) -> Json:
    # Format 2 does not say when the rematch was asked for, and any time will do.
    asked_at = old["expires_at"] if old.get("rematch") else None
    return old | {
        "held_moves": [],
        "reminded_at": old.get("turn_due_at"),
        "rematch_asked_at": asked_at,
    }


def _head_from_3(old: Json) -> Json:
    ready = [s for s in old["seats"] if s["hashes"] and not s.get("left") and s.get("ready", True)]
    # If the second request for a rematch was not noted, the first one counts.
    asked_at = old.get("created_at") if old.get("rematch_of") and ready[1:] else None
    return {"second_asked_at": asked_at} | _with_conceded(old)


def _update_from_1(old: Json) -> Json:
    """Upgrade an update of format 1, in which every update held all that a snapshot does."""
    expires_at = datetime.fromisoformat(old["expires_at"]).timestamp()
    return old | {"snapshot": old, "expires_at": expires_at}


def _with_conceded(old: Json) -> Json:
    """Add the list `conceded`. Up to format 3, only the seats said who had resigned."""
    return old | {"conceded": [n for n, seat in enumerate(old["seats"]) if seat.get("resigned")]}
