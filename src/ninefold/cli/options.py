"""The options that commands share."""

from __future__ import annotations

from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable, Sequence

from ninefold.errors import InvalidOption
from ninefold.formats.reading.kinds import INPUT_FORMATS
from ninefold.formats.writing.kinds import OUTPUT_FORMATS
from ninefold.options import LANGUAGES, MAX_WORD, describe_range, language_of
from ninefold.rules import PLAIN_NAMES, rule_names
from ninefold.system.streams import locale_name


def number(low: int, high: int | None = None) -> Callable[[str], int]:
    """An argument type: a whole number within the bounds."""

    def parse(text: str) -> int:
        try:
            if low <= (value := int(text)) and (high is None or value <= high):
                return value
        except ValueError:
            pass
        raise ArgumentTypeError(f"found {text!r}; expected {describe_range(low, high)}")

    return parse


def add_input(parser: ArgumentParser, *, rules: bool = True) -> None:
    parser.add_argument(
        "input",
        nargs="*",
        metavar="INPUT",
        help="files, a puzzle typed in place, or - for standard input (the default in a pipe)",
    )
    add_input_format(parser, rules=rules)


def add_input_format(parser: ArgumentParser, *, rules: bool = True) -> None:
    parser.add_argument(
        "--input-format",
        choices=INPUT_FORMATS,
        metavar="FORMAT",
        help=f"{', '.join(INPUT_FORMATS)} (default: found from the content)",
    )
    parser.add_argument("--column", help="the puzzles' column in a table: a name, or a number")
    if rules:
        add_rules(parser, PLAIN_NAMES, "rules to add to each puzzle")


def add_rules(parser: ArgumentParser, names: Sequence[str], purpose: str) -> None:
    def parse(text: str) -> tuple[str, ...]:
        try:
            return rule_names(text, names)
        except InvalidOption as error:
            raise ArgumentTypeError(error.cause) from None

    listed = ", ".join(names)
    parser.add_argument(
        "--rules", type=parse, default=(), metavar="LIST", help=f"{purpose}: {listed}"
    )


def add_output(parser: ArgumentParser, formats: Sequence[str] = OUTPUT_FORMATS) -> None:
    parser.add_argument(
        "-o", "--output", metavar="FILE", help="where to write (default: standard output)"
    )
    if formats:
        parser.add_argument("--format", choices=formats, help="default: by FILE's extension")


def add_against(parser: ArgumentParser, does: str) -> None:
    parser.add_argument(
        "--against", action="append", default=[], metavar="FILE", help=f"{does}; may be repeated"
    )


def add_first_digit(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--first-digit", type=number(1, 9), metavar="D", help="the top-left digit (default: 1)"
    )


def add_jobs(parser: ArgumentParser) -> None:
    parser.add_argument(
        "-j", "--jobs", type=number(1), metavar="N", help="cores to use (default: all)"
    )


def add_seed(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--seed", type=number(0, MAX_WORD), metavar="N", help="repeat a run (default: random)"
    )


def add_lang(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--lang",
        type=_language,
        choices=LANGUAGES,
        default=_locale_language(),
        help="default: the locale's",
    )


def add_uniqueness(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--no-uniqueness",
        dest="uniqueness",
        action="store_false",
        help="use no unique rectangles, unique loops or BUGs",
    )


def add_quiet(parser: ArgumentParser) -> None:
    parser.add_argument("-q", "--quiet", action="store_true", help="no progress and no summary")


def _language(tag: str) -> str:
    try:
        return language_of(tag)
    except InvalidOption:
        return tag  # for argparse to refuse


def _locale_language() -> str:
    return "zh" if locale_name().lower().startswith("zh") else "en"
