"""Small edits to a string, of the kinds that parsers and formatters get wrong."""

from __future__ import annotations

import re
from random import Random
from typing import Callable, Sequence

LONG_TEXT = 250
MAX_LENGTH = 4000
SPECIALS = [
    *" \t\n\\'\"`&<>|,.:;=-+*/%#@!?^$~_()[]{}0",
    *("\r\n", "\r", "\n\n", "  ", "    ", "\\ ", "\\\\", "..", "--", "a", "A", "s", "1", "-1"),
    *"éßİ中😀\u0301\xa0\ufeff\u2028\x00",
    *("\x1b[0m", "٣", "%20", "&amp;"),
]
SPACINGS = (("\n", ""), ("\n", " "), ("", "\n"), (" ", " "), ("", ""), ("", "  "), ("\t", ""))
#: Several special characters at once, for code that escapes, strips or measures. Shrinking finds
#: the one that matters.
SPECIAL_MIXES = (
    "\t<&>\"'",
    "\\%{}$",
    "é中ß😀",
    " \t\r\n ",
    "*_`[]#|",
    "+-=/?:;,.",
    "\ufeff\xa0\u200b",
)
NUMERALS = (
    "{nines}",
    "{0}9999999",
    "{0}.9999999",
    "{0}.5",
    "{0}.0",
    "0{0}",
    "+{0}",
    "{0}e3",
    "{0}_000",
)
PAIRS = ("()", "[]", "{}", "<>", '""', "''", "  ", "**", "``")
WORDS = re.compile(r"[^\W\d_]+|\d+|\s|.", re.DOTALL)
#: Just outside a bracket, where in most languages one construct ends and another may start.
BRACKET_EDGE = re.compile(r"(?<=[)\]}>])(?![)\]}>])|(?<![(\[{<])(?=[(\[{<])")
LINE_PREFIX = re.compile(r"[^\w\n]*")


class TextMutator:
    def __init__(
        self,
        random: Random,
        tokens: Sequence[str],
        donors: Sequence[str],
        mutate_number: Callable[[int], int],
    ) -> None:
        self._random = random
        self._tokens = tokens
        self._donors = donors or ["a"]
        self._mutate_number = mutate_number
        #: The strings that the changed function was given. Edits are likelier within them.
        self.focus: Sequence[str] = ()
        weighted: list[tuple[Callable[[str], str], int]] = [
            (self._insert, 12),
            (self._replace_word, 7),
            (self._cut, 5),
            (self._delete, 5),
            (self._repeat_part, 2),
            (self._swap_words, 2),
            (self._change_number, 4),
            (self._replace_whole, 3),
            (self._restyle, 3),
            (self._wrap, 2),
            (self._splice, 6),
            (self._respace, 4),
            (self._edit_every_line, 5),
        ]
        self._edits = [edit for edit, weight in weighted for _ in range(weight)]

    def mutate(self, text: str) -> str:
        chance = self._random.random()
        if len(text) > LONG_TEXT and chance > 0.7:
            return self._excerpt(text)
        if chance < (0.25 if "\n" in text else 0.02):
            return self._edit_lines(text)[:MAX_LENGTH]
        return self._random.choice(self._edits)(text)[:MAX_LENGTH]

    def _token(self) -> str:
        """Sometimes adds a space or a second token, since code often looks for such pairs."""
        chance, token = self._random.random(), self._single_token()
        if chance < 0.15:
            return self._random.choice((f" {token}", f"{token} ", f" {token} "))
        return token + self._single_token() if chance < 0.25 else token

    def _single_token(self) -> str:
        random = self._random
        chance = random.random()
        if chance < 0.45 and self._tokens:
            return random.choice(self._tokens)
        if chance < 0.82:
            return random.choice(SPECIALS if chance < 0.7 else SPECIAL_MIXES)
        words = WORDS.findall(random.choice(self._donors)[:MAX_LENGTH]) or ["a"]
        start = random.randrange(len(words))
        return "".join(words[start : start + random.choice((1, 1, 2, 3, 6))])

    def _position(self, text: str) -> int:
        random = self._random
        start, end = 0, len(text)
        focus = random.choice(self.focus).strip() if self.focus else ""
        if focus and focus in text and random.random() < 0.6:
            start = text.index(focus)
            end = start + len(focus)
        edges = [it.start() for it in BRACKET_EDGE.finditer(text, start, end)]
        if edges and random.random() < 0.2:
            return random.choice(edges)
        chance = random.random()
        if chance < 0.3:
            return end if chance < 0.2 else start
        position = random.randint(start, end)
        if chance < 0.5:
            line_end = text.find("\n", position)
            return text.rfind("\n", 0, position) + 1 if chance < 0.38 or line_end < 0 else line_end
        return self._word_at(text, position)[chance < 0.7] if chance < 0.88 else position

    def _word_at(self, text: str, position: int) -> tuple[int, int]:
        start = min(position, max(len(text) - 1, 0))
        end = min(start + 1, len(text))
        if text[start:end].isalnum():
            while start > 0 and text[start - 1].isalnum():
                start -= 1
            while end < len(text) and text[end].isalnum():
                end += 1
        return start, end

    def _span(self, text: str) -> tuple[int, int]:
        start, end = self._word_at(text, self._position(text))
        chance = self._random.random()
        if chance < 0.3:
            return max(end - 1, 0), end
        return (start, end) if chance < 0.75 else (start, end + self._random.randint(1, 12))

    def _insert(self, text: str) -> str:
        at = self._position(text)
        return text[:at] + self._token() * self._random.choice((1, 1, 1, 1, 2, 3)) + text[at:]

    def _replace_word(self, text: str) -> str:
        start, end = self._span(text)
        return text[:start] + self._token() + text[end:]

    def _cut(self, text: str) -> str:
        at = self._position(text)
        return self._random.choice((text[:at], text[:at], text[at:], text[:-1], text[:1]))

    def _delete(self, text: str) -> str:
        start, end = self._span(text)
        return text[:start] + text[end:]

    def _repeat_part(self, text: str) -> str:
        start, end = self._span(text)
        times = self._random.choice((1, 1, 1, 1, 2, 2, 9, 40))
        return text[:end] + text[start:end] * times + text[end:]

    def _swap_words(self, text: str) -> str:
        start, middle = self._word_at(text, self._position(text))
        end = max(middle, self._word_at(text, middle)[1])
        return text[:start] + text[middle:end] + text[start:middle] + text[end:]

    def _change_number(self, text: str) -> str:
        numbers = list(re.finditer(r"[0-9]{1,18}", text))
        if not numbers:
            return self._insert(text)
        number = self._random.choice(numbers)
        new = str(self._mutate_number(int(number[0])))
        if self._random.random() < 0.3:
            new = self._random.choice(NUMERALS).format(number[0], nines="9" * len(number[0]))
        elif self._random.random() < 0.5:
            new = new.zfill(len(number[0]))
        return text[: number.start()] + new + text[number.end() :]

    def _replace_whole(self, _text: str) -> str:
        return self._random.choice(("", self._token(), self._token() + self._token()))

    def _restyle(self, text: str) -> str:
        start, end = self._span(text)
        styles: list[Callable[[], str]] = [
            lambda: text.replace("\n", "\r\n"),
            lambda: text.replace(text[start:end], self._token()) if start < len(text) else text,
            lambda: text.replace(text[start:end], ""),
            lambda: text[:start] + text[start:end].swapcase() + text[end:],
            lambda: text[:-1] if text.endswith("\n") else text + "\n",
            *(text.strip, text.rstrip, text.upper, text.lower, text.title),
        ]
        return self._random.choice(styles)()

    def _wrap(self, text: str) -> str:
        start, end = self._span(text) if self._random.random() < 0.6 else (0, len(text))
        opening, closing = tuple(self._random.choice(PAIRS))
        return text[:start] + opening + text[start:end] + closing + text[end:]

    def _splice(self, text: str) -> str:
        donor = self._random.choice(self._donors)
        at = self._position(text)
        tail = donor[self._random.randint(0, len(donor)) :]
        nested = [text[:at] + inner + text[at:] for inner in (donor, donor, text)]
        return self._random.choice((*nested, text[:at] + tail, donor + text))

    def _respace(self, text: str) -> str:
        """Changes the spacing around every use of one separator, which mostly keeps text valid."""
        marks = re.findall(r"[^\w\s]", text) or [" "]
        sought = [token for token in self._tokens if token in marks]
        mark = self._random.choice(self._random.choice((sought, marks)) or marks)
        before, after = self._random.choice(SPACINGS)
        return re.sub(rf"\s*{re.escape(mark)}\s*", lambda _: before + mark + after, text)

    def _edit_every_line(self, text: str) -> str:
        """Edits every line alike, so that one input tries the edit in many places."""
        random = self._random
        extra = random.choice((" ", " ", "\t", "\r", "\r", "\n", self._token()))
        if random.random() < 0.25:
            return "\n".join(extra + line for line in text.split("\n"))
        return "\n".join(line and line + extra for line in text.split("\n"))

    def _excerpt(self, text: str) -> str:
        """Keeps a few lines of a document, which run faster and make an edit more visible."""
        lines = text.splitlines(keepends=True)
        at = text.count("\n", 0, self._position(text))
        start = max(0, at - self._random.choice((0, 0, 1, 2, 5)))
        return "".join(lines[start : at + self._random.choice((1, 1, 2, 4, 8, 16))])

    def _edit_lines(self, text: str) -> str:
        random = self._random
        lines = text.split("\n")
        at = text.count("\n", 0, self._position(text))
        end = at + random.choice((1, 1, 1, 2, 3, len(lines)))
        before, chosen, after = lines[:at], lines[at:end], lines[end:]
        donor = random.choice(self._donors).split("\n")
        start = random.randrange(len(donor))
        borrowed = donor[start : start + random.choice((1, 1, 2, 4))]
        elsewhere = random.randint(0, len(lines))

        edits: list[Callable[[], list[str]]] = [
            lambda: [*before, *after],
            lambda: [*before, *chosen],
            lambda: [*lines[:elsewhere], *chosen, *lines[elsewhere:]],
            lambda: [*before, *after, *chosen],
            lambda: [*before, *chosen, *borrowed, *after],
            lambda: [*before, *borrowed, *after],
            lambda: [*before, *chosen, *self._nested(borrowed, chosen[-1]), *after],
            lambda: [*before, *self._nested(chosen, random.choice(donor)), *after],
            lambda: [*before, *chosen, "", *after],
            lambda: [*before, " ".join(chosen + after[:1]), *after[1:]],
        ]
        return "\n".join(random.choice(edits)())

    def _nested(self, lines: list[str], outer: str) -> list[str]:
        """Nests the lines under whatever `outer` opens, such as a list item or a quotation."""
        match = LINE_PREFIX.match(outer)
        prefix = match[0] if match and match[0] and self._random.random() < 0.7 else "    "
        indent = " " * len(prefix)
        first, others = self._random.choice(((prefix, prefix), (prefix, indent), (indent, indent)))
        return [(others if at else first) + line for at, line in enumerate(lines)]
