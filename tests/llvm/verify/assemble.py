#!/usr/bin/env python3
"""Turns each NAME.cases into NAME.a, an archive with one module for each case. Needs LLVM 22's tools.

A case is one line of LLVM's text, or more if they are indented. It starts with `!` if the module is invalid, `~` if
LLVM repairs it on load, and `=` if it is valid; `opt` must agree. A case that starts with

  an instruction  is put into FUNCTION, and what follows a `|` is put after that;
  a DI node       becomes `!0`, and is named in a list.

A case that mentions debug info also gets DEBUG_INFO. With a folder as argument, the modules are kept there too.
"""

import pathlib
import re
import subprocess
import sys
import tempfile

FUNCTION = """define void @f(ptr %p, i32 %i, i64 %l, float %x, i1 %c, <4 x i32> %v) {extras} {{
{body}
ret void
}}
declare void @g()
declare i32 @personality(...)
{rest}"""

DEBUG_INFO = """
!llvm.module.flags = !{!80}
!llvm.dbg.cu = !{!91}
!80 = !{i32 2, !"Debug Info Version", i32 3}
!90 = !DIFile(filename: "a.c", directory: "/")
!91 = distinct !DICompileUnit(language: DW_LANG_C99, file: !90, emissionKind: FullDebug)
!92 = distinct !DISubprogram(name: "f", file: !90, line: 1, unit: !91, spFlags: DISPFlagDefinition)
!93 = !DILocation(line: 2, column: 5, scope: !92)
!94 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!95 = !DILocalVariable(name: "i", arg: 1, scope: !92, type: !94)
!96 = distinct !DISubprogram(name: "other", unit: !91, spFlags: DISPFlagDefinition)
"""

OPT = "opt-22 -disable-auto-upgrade-debug-info -disable-debug-info-type-map -passes=verify -disable-output".split()


def module(case):
    has_debug_info = re.search(r"!DI|!9\d", case)
    if re.match(r"(distinct )?!(DI|Generic)", case):
        case = "!list = !{!0} !0 = " + case
    elif not re.match(r"define|declare|target|[@$!]|%\w+ = type", case):
        body, _, rest = case.partition(" | ")
        extras = 'gc "statepoint-example" ' * ("llvm.experimental.gc" in body)
        extras += "personality ptr @personality " * bool(re.search("invoke|pad|resume", body))
        case = FUNCTION.format(body=body, rest=rest, extras=extras + "!dbg !92" * bool(has_debug_info))
    return case + DEBUG_INFO * bool(has_debug_info)


def assemble(source, folder):
    modules = []
    for found in re.finditer(r"^([!~=]) (.*(\n .*)*)", source.read_text(), re.MULTILINE):
        line = found.string.count("\n", 0, found.start()) + 1
        path = folder / f"{source.stem}-{line}.bc"
        command = ["llvm-as-22", "-disable-verify", "-disable-auto-upgrade-debug-info", "-o", path]
        made = subprocess.run(command, input=module(found[2]), text=True, capture_output=True)
        judged = made if made.returncode else subprocess.run([*OPT, path], text=True, capture_output=True)
        if made.returncode or judged.returncode != (found[1] == "!"):
            yield f"{source.name}:{line}: status {judged.returncode}: {judged.stderr[:200]}"
        else:
            modules.append(path)
    source.with_suffix(".a").unlink(missing_ok=True)
    subprocess.run(["llvm-ar-22", "rcSD", source.with_suffix(".a"), *modules], check=True)


with tempfile.TemporaryDirectory() as scratch:
    folder = pathlib.Path(sys.argv[1] if len(sys.argv) > 1 else scratch)
    sources = sorted(pathlib.Path(__file__).parent.glob("*.cases"))
    sys.exit("\n".join(fault for source in sources for fault in assemble(source, folder)) or None)
