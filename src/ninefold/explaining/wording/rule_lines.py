"""A puzzle's rules, in a line of players' words."""

from __future__ import annotations

from ninefold.explaining.wording import language
from ninefold.layouts import corner_signs
from ninefold.rules import Rules


def rules_line(rules: Rules, lang: str = "en") -> str:
    words = language(lang)
    last = rules.symbol(rules.size)
    symbols = words.say("rules-digits" if last.isdigit() else "rules-letters", last=last)
    parts = [words.say("rules-jigsaw" if rules.regions else "rules-boxes", symbols=symbols)]
    parts += [words.say(f"rules-{name}") for name in rules.names if name != "jigsaw"]
    if rules.cages and not last.isdigit():
        parts.append(words.say("rules-values"))
    if not all(map(str.isdigit, corner_signs(rules.size, rules.cages, rules.regions).values())):
        parts.append(words.say("rules-pieces"))
    return words.space.join(parts)
