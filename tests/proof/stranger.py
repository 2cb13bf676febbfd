"""A verifier that follows docs/format.md and nothing else, in the standard library alone.

It stops at the first fault, and knows the arithmetic of spying checks only.
"""

import hashlib
import hmac
import json
import unicodedata
from itertools import product

SLOT_OF_FACE = [None, 0, 0, 0, 0, 0, 0, 1, 1, 1, 2, 2, 3]


class Fault(Exception):
    pass


def need(condition, what):
    if not condition:
        raise Fault(what)


def sha(text):
    return hashlib.sha256(text.encode()).hexdigest()


def sign(key, message):
    return hmac.new(key.encode(), message.encode(), hashlib.sha256).hexdigest()


def canonical(value):
    return json.dumps(value, sort_keys=True, separators=(",", ":"), ensure_ascii=False)


def normalised(word):
    return " ".join(unicodedata.normalize("NFKC", word).casefold().split())


def die(key, message, sides):
    digits = sign(key, message)
    while True:
        for start in range(0, 64, 4):
            if (number := int(digits[start : start + 4], 16)) < 65536 - 65536 % sides:
                return number % sides + 1
        digits = sha(digits)


def read(path):
    """Lines, chains and voids."""
    events, tips = [], {"public": (0, "0" * 64), "secret": (0, "0" * 64)}
    for line in filter(None, map(str.strip, path.read_text("utf-8-sig").split("\n"))):
        event = json.loads(line)
        seq, last = tips[event["audience"]]
        need(canonical(event) == line, "spelling")
        need((event["seq"], event["prev"]) == (seq + 1, last), "chain")
        need(event["campaign"] == (events or [event])[0]["campaign"], "campaign")
        if event["audience"] == "secret":
            need(event["follows"] == tips["public"][0], "follows")
        elif "anchor" in event["data"] and tips["secret"][0]:
            need(event["data"]["anchor"] == tips["secret"][1], "anchor")
        tips[event["audience"]] = (seq + 1, sha(line))
        events.append(event | {"checkpoint": f"{seq + 1}-{sha(line)}"})
    if tips["secret"][0]:
        closing = events.pop()
        need(closing["type"] == "core.backup-ended", "cut short")
        need(closing["data"] == {"checkpoint": "{}-{}".format(*tips["public"])}, "closing")
    standing = []
    for event in reversed(events):
        event["in_force"] = not any(covers(void, event) for void in standing)
        if event["type"] == "core.voided" and event["in_force"]:
            standing.append(event)
    return events


def covers(void, event):
    spans = void["data"]["spans"] if void["audience"] == event["audience"] else []
    return any(first <= event["seq"] <= last for first, last in spans)


def grades(path, checkpoints=(), words=None):
    """The grade of each roll in force. `words` holds what players gave, by week and name."""
    events = read(path)
    public = [e for e in events if e["audience"] == "public"]
    need(set(checkpoints) <= {e["checkpoint"] for e in public}, "checkpoint")
    found = {}
    for view in (public, [e for e in events if not e["copy"]])[: 1 + (public != events)]:
        for week in {e["week"] for e in view}:
            found |= Week(view, week, checkpoints, (words or {}).get(week, {})).grades()
    return found


class Week:
    def __init__(self, view, number, checkpoints, given):
        self.view, self.number, self.checkpoints, self.given = view, number, checkpoints, given
        self.seals, self.ends = self.own("core.week-sealed"), self.own("core.week-ended")
        keys = [e["data"]["key"] for e in view if e["type"] == "core.master-key-made"]
        self.master = keys[0] if keys else None

    def own(self, kind):
        return [
            e for e in self.view if (e["type"], e["week"], e["copy"]) == (kind, self.number, None)
        ]

    def grades(self):
        rolls = {}
        for e in self.view:
            if e["in_force"] and (e["cause"] or "").startswith(f"w{self.number}-"):
                rolls.setdefault(e["cause"], []).append(e)
        found = {id: grade for id, lines in rolls.items() if (grade := self.roll(id, lines))}
        if any(end["in_force"] for end in self.ends):
            standing = [seal for seal in self.seals if seal["in_force"]]
            need(len(standing) == 1, "one seal")
            for id in self.entries(standing[0]).keys() - found.keys():
                public = id.endswith(("-operation", "-placement", "-fast-hands"))
                need(not public and not self.master, "dropped roll")
                found[id] = "sealed"
        return found

    def entries(self, seal):
        secret = [e for e in self.own("core.secrets-sealed") if e["command"] == seal["command"]]
        return {id: entry for e in (*secret, seal) for id, entry in e["data"]["rolls"].items()}

    def seal_and_words(self, first):
        moment = first["seq"] if first["follows"] is None else first["follows"]
        seal = ([None] + [e for e in self.seals if e["seq"] <= moment])[-1]
        voids = [e for e in self.view if e["type"] == "core.voided" and e["seq"] <= moment]
        if not seal or any(covers(void, seal) for void in voids):
            return None, {}
        said = [e for e in self.own("core.words-given") if seal["seq"] < e["seq"] <= moment]
        words = said[-1]["data"]["words"] if said else {}
        need(set(words) == set(seal["data"]["witnesses"]), "witnesses")
        need(all(words.get(name) == normalised(w) for name, w in self.given.items()), "word")
        return seal, words

    def roll(self, id, lines):
        if any(e["type"] == "core.roll-skipped" for e in lines):
            return "consistent"
        if not (first := next((e for e in lines if "roll" in e["data"]), None)):
            return None
        seal, words = self.seal_and_words(first)
        keyed = next(e["data"] for e in lines if e["type"] == "core.roll-keyed")
        if seal and (id in self.entries(seal) or not first["copy"]):
            entry = sha(f"{keyed['key']}|{first['type']}|{canonical(first['data'])}")
            need(self.entries(seal).get(id) == entry, "commitment")
        need(not words or keyed["source"] == "keyed", "typed dice")
        if follow(id, lines, [words[name] for name in sorted(words)], self.master):
            return "table-dice"
        rerolls = [e for e in self.view if (e["cause"], e["data"].get("verdict")) == (id, "reroll")]
        proven = (
            words
            and id in seal["data"]["rolls"]
            and seal["checkpoint"] in self.checkpoints
            and set(self.given) == set(words)
            and len(self.seals) == len(self.ends) == 1
            and not rerolls
            and not self.view[0]["data"]["seeded"]
        )
        return "proven" if proven else "consistent"


def follow(id, lines, words, master):
    """Goes through a roll and its rulings. Gives whether its last attempt was typed."""
    plan = ruling = forced = previous = choice = None
    attempt, spying = 0, any(e["type"] == "spying.check-planned" for e in lines)
    for kind, data in ((e["type"], e["data"]) for e in lines):
        if "roll" in data:
            need(not (plan and spying) or data == amended(plan, previous, ruling), "amendment")
            plan = data
        elif kind == "core.roll-keyed":
            attempt, key, dice, choice = attempt + 1, data["key"], {}, None
            typed = data["source"] == "table"
            need(data["attempt"] == attempt, "attempt")
            need(not master or key == sign(master, f"{id}|{attempt}"), "key")
        elif kind == "core.dice-rolled":
            faces = dice.setdefault(data["purpose"], [])
            need(typed or data["source"] == "keyed", "typed die")
            for face in data["faces"]:
                faces.append(face)
                message = "|".join([data["purpose"], str(len(faces)), *words])
                need(data["source"] == "table" or face == die(key, message, data["sides"]), "die")
        elif kind == "core.choice-made":
            need(typed, "choice")
            choice = data["option"]
        elif kind == "core.ruled" and data["verdict"] != "uphold" and spying:
            ruling, previous = data, check(plan, dice, choice)
            choice = previous["skill"]
            forced = None if data["verdict"] in ("reroll", "amend") else data["verdict"]
    if spying:
        due = check(plan, dice, choice)
        due |= {"outcome": forced, "familiar_caught": False} if forced else {}
        need([e["data"] for e in lines if e["type"] == "spying.checked"] == [due], "result")
    return typed


def amended(plan, previous, ruling):
    need(ruling and ruling["verdict"] == "amend", "second plan")
    plan = json.loads(json.dumps(plan))
    plan["dc"] = plan["dc"] if ruling["dc"] is None else ruling["dc"]
    for slot in plan["slots"]:
        if slot["skill"] == previous["skill"] and ruling["bonus"] is not None:
            slot["modifiers"] = [{"amount": ruling["bonus"], "source": "amended by a ruling"}]
    return plan


def check(plan, dice, choice):
    def rank(slot):
        outcomes = [d20(plan, slot, pair)["outcome"] for pair in product(range(1, 21), repeat=2)]
        wanted = (slot["skill"] == choice, slot["skill"] == plan["order"]["prefer"])
        return *wanted, outcomes.count("success"), -outcomes.count("captured")

    need(len(dice["d12"]) == (2 if plan["twice"] else 1), "d12s")
    result = d20(
        plan, max((plan["slots"][SLOT_OF_FACE[f]] for f in dice["d12"]), key=rank), dice["d20"]
    )
    need(len(dice["d20"]) == (1 if result["mode"] == "normal" else 2), "d20s")
    if result["outcome"] == "captured" and plan["order"]["familiar"] and dice["familiar"][0] <= 10:
        result |= {"outcome": "failure", "familiar_caught": True}
    return result


def d20(plan, slot, faces):
    mode, natural = "normal", faces[0]
    if bool(slot["advantage"]) != bool(slot["disadvantage"]):
        mode, natural = (
            ("advantage", max(faces)) if slot["advantage"] else ("disadvantage", min(faces))
        )
    natural = max(natural, 10) if slot["floor"] else natural
    bonus = sum(modifier["amount"] for modifier in slot["modifiers"])
    short = plan["dc"] - natural - bonus
    lost = "captured" if short >= 8 and not plan["softened"] else "failure"
    return {
        "skill": slot["skill"],
        "mode": mode,
        "natural": natural,
        "bonus": bonus,
        "total": natural + bonus,
        "dc": plan["dc"],
        "outcome": "success" if slot["automatic"] or short <= 0 else lost,
        "familiar_caught": False,
        "target": plan["target"],
    }
