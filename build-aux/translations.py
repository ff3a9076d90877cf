#!/usr/bin/env python3
"""Checks a translation for what msgfmt cannot know, or makes the tests' pseudo-languages.

usage: translations.py check FILE.po...
       translations.py pseudo FOLDER XGETTEXT-ARGUMENT...
"""

import ast
import re
import subprocess
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

TOP = Path(__file__).resolve().parent.parent

# The letters that a player types or sees on a pane, and the blanks that numbers go in.
KEPT = re.compile(r"(?<![\w+%-])[UDRQOX](?!\w)|\{(?!above|top)\w+\}")
NO_WORDS = re.compile(r"(%[-\d$]*O?[A-Za-z%]|\{\w+\}|_\w|\b[UDRQOX]\b)")
READ_BACK = re.compile(r"\D{0,25}%(1\$)?s\D{0,25}")

Entry = dict[str, str]


def read(catalogue: str) -> Iterator[Entry]:
    """Each entry but the header, by its keywords. Its flags are under "#,"."""
    for block in catalogue.split("\n\n"):
        fields = re.findall(r'^(msg\S+) ((?:".*"\n?)+)', block, re.MULTILINE)
        entry = {key: ast.literal_eval(f"({text})") for key, text in fields}
        if entry.get("msgid"):
            yield entry | {"#,": "".join(re.findall(r"^#,.*", block, re.MULTILINE))}


def find_faults(entry: Entry, text: str) -> Iterator[str]:
    if "[ERROR]" in text:
        yield "the game adds [ERROR] itself"
    for kept in KEPT.findall(entry["msgid"]):
        if not re.search(rf"(?<![A-Za-z]){re.escape(kept)}(?![A-Za-z])", text):
            yield f"{kept} must stay as it is"
    if "{above}" in entry["msgid"] and not re.search(r"\{(above|top)\}", text):
        yield "it needs {above} or {top}"
    if entry.get("msgctxt") == "share text" and not READ_BACK.fullmatch(text):
        yield "the game could not read its number back"


def check(paths: list[str]) -> None:
    faults = [f"[ERROR] {path}: “{text}”: {fault}."
              for path in paths for entry in read(Path(path).read_text("utf-8"))
              for key, text in entry.items()
              if key.startswith("msgstr") and text and "fuzzy" not in entry["#,"]
              for fault in find_faults(entry, text)]
    sys.exit("\n".join(faults) or None)


def lengthen(words: str) -> str:
    """Each word grows by two fifths, so that it is also harder to wrap."""
    return re.sub(r"[A-Za-z]+", lambda word: word[0] + word[0][:round(0.4 * len(word[0]))].lower(),
                  words)


def turn_round(words: str) -> str:
    return re.sub(r"[A-Za-z]", lambda letter: "ابپتثجچحخدذرزژسشصضطظعغفقکگ"[ord(letter[0]) % 32 - 1],
                  words)


def make(folder: Path, code: str, entries: list[Entry], change: Callable[[str], str],
         number: str) -> None:
    def quote(text: str) -> str:
        return '"' + text.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n") + '"'

    def translate(text: str) -> str:
        parts = enumerate(NO_WORDS.split(text))
        return quote("".join(part.replace("%u", number) if odd % 2 else change(part)
                             for odd, part in parts))

    lines = ['msgid ""', "msgstr " + quote(f"Language: {code}\n"
                                           "Content-Type: text/plain; charset=UTF-8\n"
                                           "Plural-Forms: nplurals=2; plural=n != 1;\n")]
    for entry in entries:
        lines += [entry["#,"], *(f"{key} {quote(entry[key])}"
                                 for key in ("msgctxt", "msgid", "msgid_plural") if key in entry)]
        if "msgid_plural" in entry:
            lines += ["msgstr[0] " + translate(entry["msgid"]),
                      "msgstr[1] " + translate(entry["msgid_plural"])]
        else:
            lines += ["msgstr " + translate(entry["msgid"])]

    target = folder / code / "LC_MESSAGES" / "bridge-crossing.mo"
    target.parent.mkdir(parents=True, exist_ok=True)
    subprocess.run(["msgfmt", "-o", target, "-"], input="\n".join(lines).encode(), check=True)


def pseudo(folder: Path, arguments: list[str]) -> None:
    sources = [name for name in (TOP / "po/POTFILES").read_text().split() if name[:4] == "src/"]
    template = subprocess.run(["xgettext", *arguments, "--output=-", *sources], cwd=TOP, check=True,
                              stdout=subprocess.PIPE, encoding="utf-8").stdout
    entries = list(read(template))
    make(folder, "long", entries, lengthen, "%u")
    make(folder, "rtl", entries, turn_round, "%Iu")


if sys.argv[1:2] == ["check"]:
    check(sys.argv[2:])
elif sys.argv[1:2] == ["pseudo"] and len(sys.argv) > 2:
    pseudo(Path(sys.argv[2]), sys.argv[3:])
else:
    sys.exit(__doc__)
