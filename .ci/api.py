"""Compares the public API and the command's options with their record, `api.txt`.

usage: api.py, after `cargo doc --no-deps --lib` and `cargo build`

A recorded line that is gone is a break. BLESS=1 records new lines, and never drops one.
"""

import html
import os
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

RECORD = Path(__file__).with_name("api.txt")
TARGET = Path(os.environ.get("CARGO_TARGET_DIR", RECORD.parent.parent / "target"))
CRATES = ["dxil_lowering", "dxil_ops", "dxil_ops_codegen", "dxil_ops_macro"]
SIGNATURE = re.compile(r'class="code-header">(.*?)</h[34]>', re.DOTALL)
FIELD = re.compile(r'id="structfield\.\w+".*?<code>(.*?)</code>', re.DOTALL)


def plain(markup: str) -> str:
    """One line of text, without the names of parameters, which callers do not see."""
    markup = re.sub(r'<a href="#" class="tooltip".*?</a>|<summary.*?</summary>', "", markup)
    text = " ".join(html.unescape(re.sub(r"<[^>]*>", "", markup)).split())
    text = re.sub(r",? \)", ")", text.replace("( ", "("))
    return re.sub(r"(?<=\()\w+: |(?<=, )[a-z_]\w*: ", "", text)


def signatures(markup: str) -> Iterator[str]:
    return map(plain, SIGNATURE.findall(markup))


def item_lines(page: Path) -> Iterator[str]:
    text = page.read_text(encoding="utf-8").split('id="blanket-implementations"')[0]
    declaration = re.search(r'<pre class="rust item-decl">(.*?)</pre>', text, re.DOTALL)
    if declaration is None:
        return  # It only redirects from a private path.
    # Members get lines of their own, so that adding one keeps every old line.
    yield re.split(r" \{|\(/\*", plain(declaration[1]))[0]
    yield from map(plain, FIELD.findall(text))
    own, _, automatic = text.partition('id="synthetic-implementations"')
    inherent, _, traits = own.partition('id="trait-implementations"')
    yield from (line for line in signatures(inherent) if not line.startswith("impl"))
    yield from (line for line in signatures(traits) if re.match(r"impl(?!.*Structural)", line))
    yield from (line for line in signatures(automatic) if re.search(r" (Send|Sync) for ", line))


def library_lines() -> Iterator[str]:
    docs = TARGET / "doc"
    for page in (page for crate in CRATES for page in (docs / crate).rglob("*.*.html")):
        path = "::".join([*page.relative_to(docs).parent.parts, page.stem.split(".")[1]])
        yield from (f"{path}: {line}" for line in item_lines(page))


def command_lines(*words: str) -> Iterator[str]:
    command = [str(TARGET / "debug" / "dxil"), *words, "-h"]
    usage = subprocess.run(command, check=True, capture_output=True, text=True).stdout
    name = " ".join(["dxil", *words])
    for short, long in re.findall(r"^ +(-\w)?(?:, )?(--[\w-]+)?(?= |$)", usage, re.MULTILINE):
        yield from (f"{name}: {option}" for option in (short, long) if option)
    yield from (f"{name}: {option}" for option in re.findall(r"\[also: (\S+)\]", usage))
    listed = usage.partition("Commands:\n")[2].partition("\n\n")[0]
    for word in re.findall(r"^  (?!help )(\S+)", listed, re.MULTILINE):
        yield from command_lines(*words, word)


def main() -> int:
    recorded = set(RECORD.read_text(encoding="utf-8").splitlines())
    current = {*library_lines(), *command_lines()}
    if os.environ.get("BLESS"):
        recorded |= current
        RECORD.write_text("".join(f"{line}\n" for line in sorted(recorded)), encoding="utf-8")
    for line in sorted(recorded - current):
        print(f"broken: {line}")
    for line in sorted(current - recorded):
        print(f"not recorded (if it can stay for good, run with BLESS=1): {line}")
    return int(recorded != current)


if __name__ == "__main__":
    sys.exit(main())
