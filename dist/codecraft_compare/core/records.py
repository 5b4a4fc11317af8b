"""The records that the comparison's processes send to each other."""

from __future__ import annotations

import io
import math
import pickle
import re
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple, Tuple, TypeVar

from .program import Program

# A view is what is observed of a statement: an expression with `@` for its value, or one of these.
ENDING = "<ending>"
MESSAGE = "<message>"
PRINTED = "<printed>"
VALUE = "@"

RETURNS = "returns"
HANGS = "does not return"
RAISES = "raises "

FORMAT_PARAMETER = re.compile(
    r"(^|_)(format|fmt|template|regex|encoding|errors|locale|tz|timezone)$"
)

Record = TypeVar("Record")
#: A regular expression and its flags.
Pattern = Tuple[str, int]


class ProbedFunction(NamedTuple):
    """A function that reports which of its lines run. `number` is the same on both sides."""

    number: int
    path: str
    name: str
    #: The first lines of its changed statements, which also report the values that they read.
    changed_lines: frozenset[int]


@dataclass
class ProjectSetup:
    """What a worker needs in order to import and run the project as its tests do."""

    root: str
    allows_network: bool
    search_path: list[str]
    #: Multiplies each wall-clock limit on a test, an import or a program.
    wall_scale: float
    variables: dict[str, str] = field(default_factory=dict)
    modules: list[str] = field(default_factory=list)
    untested_modules: list[str] = field(default_factory=list)
    #: Set if the tests set Django up: the pickled settings that no settings module holds.
    django_settings: dict[str, bytes] | None = None


class Seed(NamedTuple):
    program: Program
    #: The id of the test that it comes from, if that test passed.
    test: str = ""
    #: For a docstring's example: a statement's index, and the output that the docstring shows.
    doctest_output: tuple[int, str] | None = None
    #: Some argument's type is a guess, so the input may not be legal.
    is_guessed: bool = False
    is_slow: bool = False

    def with_program(self, program: Program) -> Seed:
        return self._replace(program=program)


class Example(NamedTuple):
    source: str
    imports: tuple[str, ...] = ()
    #: `exact`: one of the few values allowed. `guess`: nothing says what it should contain.
    certainty: str = ""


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
    def has_format(self) -> bool:
        """Whether its name suggests a format, such as a regex, that not every string fits."""
        return FORMAT_PARAMETER.search(self.name) is not None


class Signature(NamedTuple):
    parameters: tuple[Parameter, ...]
    takes_any_keyword: bool = False
    variadic: Parameter | None = None


class CallTarget(NamedTuple):
    """How to call a function from outside. For a method, `constructor` makes the receiver."""

    name: str
    callee: Example
    signature: Signature | None
    constructor: CallTarget | None = None


@dataclass
class SeedInfo:
    """What a seed calls and makes, which tells the mutator what else it could call."""

    signatures: dict[str, Signature] = field(default_factory=dict)
    #: By variable, the public methods of its value.
    methods: dict[str, dict[str, Signature]] = field(default_factory=dict)
    #: Plain data that reached a probed function: function name, parameter, source text.
    arguments: list[tuple[str, str, str]] = field(default_factory=list)
    #: How many calls the seed made, and how many characters it has.
    calls: int = 0
    length: int = 0
    #: The call was generated, and comes from no test or example.
    is_generated: bool = False

    def has_method(self, name: str) -> bool:
        return any(name in methods for methods in self.methods.values())


class Failure(NamedTuple):
    name: str
    message: str
    #: How a test can import and name the exception.
    reference: Example
    #: The project's frames, outermost first. With none, the call itself was wrong.
    frames: tuple[tuple[str, int], ...]
    #: The project raised it on purpose, or the program's own code raised it.
    is_raised: bool
    #: The docstring of a function in the traceback names its class.
    is_documented: bool
    #: The names of its class and of that class's bases.
    classes: tuple[str, ...]

    @property
    def is_deliberate(self) -> bool:
        return self.is_raised or self.is_documented

    @property
    def is_type_error(self) -> bool:
        return self.name in ("TypeError", "AttributeError")


class FunctionExit(NamedTuple):
    """How a probed function ended: a summary of its result, and of its receiver's fields."""

    number: int
    result: str
    state: dict[str, str]


@dataclass
class Run:
    """The result of running one program on one side."""

    #: By statement index and view, in order. The variables' final state follows the last statement.
    observed: dict[tuple[int, str], str] = field(default_factory=dict)
    failures: dict[int, Failure] = field(default_factory=dict)
    #: The statements whose value, when it was observed, ran a probed function and raised.
    failed_views: set[int] = field(default_factory=set)
    #: By statement, the `repr` of its value. It is never compared.
    reprs: dict[int, str] = field(default_factory=dict)
    #: By statement, the probes that it hit.
    probes: dict[int, frozenset[int]] = field(default_factory=dict)
    #: Branches taken and shapes of arguments, as numbers.
    features: set[int] = field(default_factory=set)
    #: The shapes of the values that changed statements read.
    value_reads: set[int] = field(default_factory=set)
    #: The types of those values: a function's number, a variable and its type's name.
    read_types: set[tuple[int, str, str]] = field(default_factory=set)
    #: Strings that reached a probed function.
    texts: list[str] = field(default_factory=list)
    steps: int = 0
    #: A hash of the path taken through the probed functions, and of the scalars that they read.
    path_hash: int = 0
    #: It did something forbidden or used up the memory, so it cannot be compared.
    is_invalid: bool = False
    timed_out: bool = False
    info: SeedInfo | None = None
    exits: list[FunctionExit] = field(default_factory=list)
    #: The modules and patterns that its process had not loaded or compiled before.
    imported: list[str] = field(default_factory=list)
    compiled: list[Pattern] = field(default_factory=list)

    def probes_until(self, statement: int) -> set[int]:
        return {it for index, probes in self.probes.items() if index <= statement for it in probes}


class Trial(NamedTuple):
    seed: Seed
    base: Run
    head: Run

    @property
    def timed_out(self) -> bool:
        return self.base.timed_out or self.head.timed_out

    @property
    def is_bad_guess(self) -> bool:
        """Whether a guessed type made either side fail, which says nothing about the change."""
        failures = (*self.base.failures.values(), *self.head.failures.values())
        return self.seed.is_guessed and any(
            it.is_type_error and not it.is_deliberate for it in failures
        )


class RunOptions(NamedTuple):
    cpu_seconds: float = 0.25
    #: Gives each program its own process, so that none sees what another left behind.
    is_isolated: bool = False
    #: The other side is running at the same time.
    is_concurrent: bool = False
    #: A program that is blocked gets its whole time limit too.
    waits_if_blocked: bool = False
    #: How many parts of each value are observed.
    views: int = 80
    #: The batch ends after this many hangs, since each is expensive.
    max_hangs: float = math.inf
    records_reprs: bool = True
    random_seed: int = 0
    collects_info: bool = False
    records_exits: bool = False


def unpickle_all(data: bytes, kind: type[Record]) -> list[Record]:
    """Reads the records of one type. The last may be cut off, if its writer was killed."""
    stream = io.BytesIO(data)
    records: list[object] = []
    with suppress(EOFError, pickle.UnpicklingError):
        while True:
            records.append(pickle.load(stream))
    return [record for record in records if isinstance(record, kind)]
