"""What the comparison's processes tell each other."""

from __future__ import annotations

import io
import math
import pickle
import re
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple, Tuple, TypeVar

from codecraft_compare.core.program import Program

# A view is the expression that shows it, with `@` for the statement's value. These are the others.
ENDING = "<ending>"
MESSAGE = "<message>"
PRINTED = "<printed>"
VALUE = "@"

RETURNS = "returns"
HANGS = "does not return"
RAISES = "raises "

LANGUAGES = re.compile(r"(^|_)(format|fmt|template|regex|encoding|errors|locale|tz|timezone)$")

Record = TypeVar("Record")
#: A regular expression and its flags.
Pattern = Tuple[str, int]


class Probed(NamedTuple):
    """A function that reports which of its lines run. `number` is the same on both sides."""

    number: int
    path: str
    name: str
    #: The first lines of its changed statements, which also report the values that they read.
    changed_lines: frozenset[int]


@dataclass
class Setting:
    """What a worker needs in order to import the project as its tests do."""

    root: str
    allows_network: bool
    search_path: list[str]
    variables: dict[str, str] = field(default_factory=dict)
    modules: list[str] = field(default_factory=list)
    untested_modules: list[str] = field(default_factory=list)


class Seed(NamedTuple):
    program: Program
    #: The test's id, if it comes from one that passed.
    test: str = ""
    #: For a docstring's example: a statement's index, and the output that it shows for it.
    promise: tuple[int, str] | None = None
    #: Some argument's type is a guess.
    is_loose: bool = False
    #: Its test took long, so it may too.
    is_slow: bool = False

    def with_program(self, program: Program) -> Seed:
        return self._replace(program=program)


class Example(NamedTuple):
    source: str
    imports: tuple[str, ...] = ()
    #: `exact`: one of the few values allowed. `guess`: nothing says what its items should be.
    standing: str = ""


class Parameter(NamedTuple):
    name: str
    is_positional: bool = False
    is_keyword: bool = True
    is_required: bool = False
    #: Values that its annotation or its default allows.
    examples: tuple[Example, ...] = ()
    #: Its annotation rules some types out.
    is_typed: bool = False

    @property
    def has_grammar(self) -> bool:
        """Whether its name says that not every string will do."""
        return LANGUAGES.search(self.name) is not None


class Signature(NamedTuple):
    parameters: tuple[Parameter, ...]
    takes_any_keyword: bool = False
    #: Its `*args`.
    variadic: Parameter | None = None


class Entrance(NamedTuple):
    """How to call a function from outside. A method needs a receiver, which `maker` makes."""

    name: str
    callee: Example
    signature: Signature | None
    maker: Entrance | None = None


@dataclass
class Description:
    """What a seed calls and makes, which tells the mutator what else it could call."""

    signatures: dict[str, Signature] = field(default_factory=dict)
    #: By variable, the public methods of its value.
    methods: dict[str, dict[str, Signature]] = field(default_factory=dict)
    #: Plain data that reached a probed function: its name, the parameter, the value's source.
    arguments: list[tuple[str, str, str]] = field(default_factory=list)
    #: How many calls it made, and how many characters it has.
    calls: int = 0
    length: int = 0
    #: No test or example makes this call.
    is_invented: bool = False

    def has_method(self, name: str) -> bool:
        return any(name in methods for methods in self.methods.values())


class Failure(NamedTuple):
    name: str
    message: str
    #: How a test can name the exception.
    spelling: Example
    #: The project's frames, outermost first. With none, the call itself was wrong.
    frames: tuple[tuple[str, int], ...]
    #: The project chose to raise it, or the program's own code did.
    is_raised: bool
    #: A docstring on the way names its class.
    is_documented: bool
    #: The names of its class and of that one's bases.
    classes: tuple[str, ...]

    @property
    def is_deliberate(self) -> bool:
        return self.is_raised or self.is_documented

    @property
    def is_about_type(self) -> bool:
        return self.name in ("TypeError", "AttributeError")


class Exit(NamedTuple):
    """How a probed function ended: a sketch of its result, and of each of its receiver's fields."""

    number: int
    result: str
    state: dict[str, str]


@dataclass
class Run:
    """What one side made of one program."""

    #: By statement and view, in order. The variables' last state comes after the last statement.
    seen: dict[tuple[int, str], str] = field(default_factory=dict)
    failures: dict[int, Failure] = field(default_factory=dict)
    #: The statements whose value ran a probed function when it was looked at, and then raised.
    failed_views: set[int] = field(default_factory=set)
    #: By statement, its value as a prompt would show it. It is never compared.
    shown: dict[int, str] = field(default_factory=dict)
    #: By statement, the probes that it passed.
    probes: dict[int, frozenset[int]] = field(default_factory=dict)
    #: Branches taken and shapes of arguments, as numbers.
    features: set[int] = field(default_factory=set)
    #: The shapes of the values that changed statements read.
    readings: set[int] = field(default_factory=set)
    #: Strings that reached a probed function.
    texts: list[str] = field(default_factory=list)
    steps: int = 0
    #: A digest of the way taken through the probed functions, and of the scalars that they met.
    course: int = 0
    #: It did something that invented input may not, or used up the memory. It shows nothing.
    is_void: bool = False
    is_cut_short: bool = False
    description: Description | None = None
    exits: list[Exit] = field(default_factory=list)
    #: What its process had not loaded or compiled before.
    imported: list[str] = field(default_factory=list)
    compiled: list[Pattern] = field(default_factory=list)

    def probes_until(self, statement: int) -> set[int]:
        return {it for index, probes in self.probes.items() if index <= statement for it in probes}


class Trial(NamedTuple):
    seed: Seed
    base: Run
    head: Run

    @property
    def is_cut_short(self) -> bool:
        return self.base.is_cut_short or self.head.is_cut_short

    @property
    def is_misfire(self) -> bool:
        """A type was guessed, and either side tripped over it. That says nothing of the change."""
        failures = (*self.base.failures.values(), *self.head.failures.values())
        return self.seed.is_loose and any(
            it.is_about_type and not it.is_deliberate for it in failures
        )

    @property
    def has_sound_side(self) -> bool:
        return not self.base.failures or not self.head.failures


class Manner(NamedTuple):
    """How a worker is to run programs."""

    cpu_seconds: float = 0.25
    #: A process for each program, so that none meets what another left behind.
    is_isolated: bool = False
    #: The other side is running too.
    is_racing: bool = False
    #: A program that only waits gets all its time too.
    is_patient: bool = False
    #: How many parts of each value are looked at.
    views: int = 80
    #: So many hangs end the batch, since each is dear.
    most_hangs: float = math.inf
    #: Each value's `repr` is noted, for a reader.
    shows: bool = True
    random_seed: int = 0
    describes: bool = False
    notes_exits: bool = False


def unpickle_all(data: bytes, kind: type[Record]) -> list[Record]:
    """The records of one kind. The last may have been cut off by its writer's death."""
    stream = io.BytesIO(data)
    records: list[object] = []
    with suppress(EOFError, pickle.UnpicklingError):
        while True:
            records.append(pickle.load(stream))
    return [record for record in records if isinstance(record, kind)]
