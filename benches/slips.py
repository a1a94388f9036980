"""Plants slips in a program's lines. It goes by text, and shares nothing with the search."""

import re
from collections.abc import Callable
from random import Random

# The new text of some lines, by index. A deleted line is left empty, so that none is renumbered.
Slip = dict[int, str]
Planter = Callable[[list[str], int, Random], Slip | None]

NOT_CODE = re.compile(r"\s*($|#|//|/?\*|import |from |using |package )")
NAME = r"(?<![\w\\%])[A-Za-z_]\w*\b(?!\s*\()"
RESERVED = re.compile(
    "int|if|else|elif|for|while|in|not|and|or|new|static|return|void|case|break|continue|cin|cout|"
    "endl|const|bool|boolean|public|private|class|struct|def|global|let|var|String|System|out|std"
)


def rewriting(pattern: str, others: Callable[[re.Match[str]], list[str]]) -> Planter:
    def plant(lines: list[str], at: int, random: Random) -> Slip | None:
        line = lines[at]
        found = list(re.finditer(pattern, re.split("#|//", line)[0]))
        if not found:
            return None
        one = random.choice(found)
        return {at: line[: one.start()] + random.choice(others(one)) + line[one.end() :]}

    return plant


def confusing(pattern: str, *families: str) -> Planter:
    groups = [family.split() for family in families]
    return rewriting(
        pattern,
        lambda one: [x for group in groups if one[0] in group for x in group if x != one[0]],
    )


def another_name(lines: list[str], at: int, random: Random) -> Slip | None:
    """One from this line or the next few, as the eye would take it."""
    near = " ".join(x for x in lines[max(at - 1, 0) : at + 2] if not NOT_CODE.match(x))
    names = sorted({name for name in re.findall(NAME, near) if not RESERVED.fullmatch(name)})
    pattern = "|".join(rf"(?<![\w\\%]){name}\b(?!\s*\()" for name in names)

    def used_alike(one: re.Match[str]) -> list[str]:
        def form(name: str) -> str:
            return "".join(sorted(set(re.findall(rf"\b{name}([\[.'])", near))))

        return [name for name in names if name != one[0] and form(name) == form(one[0])] or [one[0]]

    return rewriting(pattern, used_alike)(lines, at, random) if names else None


def is_simple(line: str) -> bool:
    return bool(re.fullmatch(r"\s*([\w.\[\]']+ ?[-+]?= ?[^{}]*|break;?|\w+(\+\+|--);)", line))


def deleted(lines: list[str], at: int, _: Random) -> Slip | None:
    return {at: ""} if is_simple(lines[at]) else None


def out_of_order(lines: list[str], at: int, _: Random) -> Slip | None:
    pair = lines[at : at + 2]
    is_a_pair = len({len(line) - len(line.lstrip()) for line in pair}) == 1 and len(pair) == 2
    return {at: pair[1], at + 1: pair[0]} if is_a_pair and all(map(is_simple, pair)) else None


def misindented(lines: list[str], at: int, random: Random) -> Slip | None:
    """In a language with braces this changes nothing, and is drawn again."""
    line = lines[at]
    is_python = ";" not in "".join(lines[at:]) and not line.rstrip().endswith(":")
    return {at: random.choice(["    " + line, line.removeprefix("    ")])} if is_python else None


def nearby(one: re.Match[str]) -> list[str]:
    value = int(one[0])
    return [str(other) for other in range(max(value - 2, 0), value + 3) if other != value]


PLANTERS: dict[str, Planter] = {
    "number": rewriting(r"\b\d\b", nearby),
    "name": another_name,
    "comparison": confusing(r"(?<= )(<=?|>=?|[=!]=)(?= )", "< <=", "> >=", "== !=", "< >"),
    "logic": confusing(r"&&|\|\||\band\b|\bor\b", "&& ||", "and or"),
    "sign": confusing(r"(?<= )[-+]=?(?= )", "+ -", "+= -="),
    "off-by-one": rewriting(
        r"(?<=[<>=] )[nmNM]\b|(?<=\[)[a-z]+(?=])| - 1\b",
        lambda one: [""] if "1" in one[0] else [f"{one[0]} - 1", f"{one[0]} + 1"],
    ),
    "jump": confusing(r"\bcontinue\b", "continue break"),
    "swap": rewriting(
        r"(?<![\w\]])([-\w]+(?:\[\w+])?)(, |]\[)([-\w]+(?:\[\w+])?)(?![\w(\[.])",
        lambda one: [one[3] + one[2] + one[1]],
    ),
    "deleted": deleted,
    "order": out_of_order,
    "indent": misindented,
}


def draw(lines: list[str], random: Random) -> tuple[str, Slip]:
    """A kind of slip, each as likely as the next, and one of that kind. It may be harmless."""
    code = [at for at, line in enumerate(lines) if not NOT_CODE.match(line)]
    while True:
        kind = random.choice(sorted(PLANTERS))
        for at in random.sample(code, len(code)):
            slip = PLANTERS[kind](lines, at, random)
            if slip and any(lines[index] != new for index, new in slip.items()):
                return kind, slip


def planted(lines: list[str], slips: list[Slip]) -> str:
    changed = {at: new for slip in slips for at, new in slip.items()}
    return "".join(changed.get(at, line) + "\n" for at, line in enumerate(lines))
