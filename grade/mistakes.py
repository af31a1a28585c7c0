"""The class by mistake. One mistake has many wordings, by its move and by how it was found."""

from dataclasses import dataclass, field
from typing import Optional

from grade.judge import Picture
from grade.rows import Row
from grade.words import say


@dataclass
class Case:
    row: Row
    phrase: str
    wording: str  # the phrase, without any "it answers as if"
    line: Optional[int]
    picture: Optional[Picture] = None


@dataclass
class Mistake:
    topic: str
    name: str
    is_symptom: bool  # no cause was found for any of its students
    cases: list[Case] = field(default_factory=list)

    @property
    def title(self) -> str:
        if len({case.phrase for case in self.cases}) == 1:
            return self.cases[0].phrase
        if len({case.wording for case in self.cases}) == 1:
            return self.cases[0].wording
        return general_title(self.topic, self.name)

    @property
    def example(self) -> Optional[Picture]:
        pictures = [case.picture for case in self.cases if case.picture]
        return min(pictures, key=lambda picture: picture["side"]) if pictures else None


def general_title(topic: str, name: str) -> str:
    """For students whose findings have one name, and differ in their details."""
    if topic not in ("slide", "rotation"):
        return {
            "goal": say("the test for the goal is wrong", "终点的判断不对"),
            "count": say("the moves are miscounted", "步数算错了"),
            "no-route": say("a maze with no route gets the wrong answer", "无解时的返回值不对"),
        }.get(topic, say("the search goes wrong", "搜索过程有误"))
    move = say("a slide ", "平移") if topic == "slide" else say("a rotation ", "旋转")
    return move + {
        "diagonal": say("ignores the diagonal cell", "时没有检查对角的格子"),
        "no-wall-test": say("ignores walls", "时没有检查障碍"),
        "missing-move": say("is left out", "有遗漏"),
        "no-sideways": say("to the side is left out", "漏掉了横向的走法"),
        "wrong-landing": say("puts the snake in the wrong place", "后蛇的位置不对"),
        "wrong-orientation": say("ends in the wrong orientation", "后蛇的方向不对"),
        "up-or-left": say("goes up or left", "会向上或向左"),
        "leaves-grid": say("leaves the grid", "越出了网格"),
        "extra-condition": say("has a condition too many", "多了一个条件"),
    }.get(name, say("does not test the right cells", "时检查的格子不对"))


def find_mistakes(rows: list[Row]) -> list[Mistake]:
    """The commonest first. A symptom counts only for a student with no known cause."""
    mistakes: dict[tuple[str, str, bool], Mistake] = {}

    def add(key: tuple[str, str, bool], case: Case) -> None:
        cases = mistakes.setdefault(key, Mistake(*key)).cases
        if not cases or cases[-1].row is not case.row:
            cases.append(case)

    for row in rows:
        mark = row.mark
        if not mark.judgement or mark.is_accepted:
            continue
        findings = list(zip(mark.report["findings"], mark.judgement["view"]["findings"]))
        if not findings:
            add(("", mark.bare_cause, True), Case(row, mark.bare_cause, mark.bare_cause, mark.line))
        causes = [pair for pair in findings if not pair[1]["is_symptom"]]
        if "repair" in mark.report:  # one change repairs them all
            causes = causes[:1]
        for finding, words in causes or findings[:1]:
            name = "diagonal" if finding["name"].startswith("diagonal") else finding["name"]
            if name == "crash":  # which stands for any kind of error
                name = words["mistake"]
            line = finding["lines"][0] if finding["lines"] else None
            if len(causes) <= 1:
                line = mark.line or line
            case = Case(row, words["phrase"], words["mistake"], line, words.get("picture"))
            add((finding["topic"], name, words["is_symptom"]), case)
    return sorted(mistakes.values(), key=lambda mistake: (-len(mistake.cases), mistake.title))
