#!/usr/bin/env python3
"""Valid bitcode that grows along one dimension, for `cargo xtask bench --shapes`. Needs `llvm-as-22`."""

import resource
import subprocess
import sys

UNIT = """
!llvm.module.flags = !{!0} !llvm.dbg.cu = !{!1}
!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = distinct !DICompileUnit(language: DW_LANG_C, file: !DIFile(filename: "a.c", directory: ""))
!2 = distinct !DISubprogram(unit: !1, spFlags: DISPFlagDefinition)
"""


def each(n, line):
    return "\n".join(line(i) for i in range(n))


def function(body, extras=""):
    return f"define void @f(ptr %p, i32 %i, i1 %c) {extras} {{\n{body}\nret void\n}}\n"


SHAPES = {
    "functions": lambda n: each(n, lambda i: f"define void @f{i}() {{ call void @f{i // 2}() ret void }}"),
    "aliases": lambda n: f"@a{n} = global i8 0\n" + each(n, lambda i: f"@a{i} = alias i8, ptr @a{i + 1}"),
    "structures": lambda n: "%t0 = type { i8 }\n"
    + each(n, lambda i: f"%t{i + 1} = type {{ %t{i // 2} }} @g{i} = external global %t{i + 1}"),
    "loops": lambda n: function(
        "%v = load i8, ptr %p br label %b0\n"
        + each(n, lambda i: f"b{i}: store i8 %v, ptr %p br i1 %c, label %b{i + 1}, label %b{i // 2}")
        + f"\nb{n}:"
    ),
    "cases": lambda n: function(
        "switch i32 %i, label %end [" + each(n, lambda i: f"i32 {i}, label %b{i}") + "]\n"
        + each(n, lambda i: f"b{i}: br label %end")
        + "\nend: %n = phi i32 [ 0, %0 ]" + each(n, lambda i: f", [ {i}, %b{i} ]")
    ),
    "invokes": lambda n: function(
        each(n, lambda i: f"%v{i} = invoke i8 %p() to label %b{i} unwind label %pad b{i}: store i8 %v{i // 2}, ptr %p")
        + "\nret void pad: %e = landingpad i8 cleanup",
        "personality ptr null",
    ),
    "cleanups": lambda n: function(
        "invoke void %p() to label %end unwind label %b0\n"
        + each(n, lambda i: f"b{i}: %k{i} = cleanuppad within none [] cleanupret from %k{i} unwind label %b{i + 1}")
        + f"\nb{n}: %k = cleanuppad within none [] unreachable end:",
        "personality ptr null",
    ),
    "scopes": lambda n: function(each(n, lambda i: f"fence acquire, !dbg !DILocation(scope: !{i + 3})"), "!dbg !2")
    + UNIT + each(n, lambda i: f"!{i + 3} = distinct !DILexicalBlock(scope: !{i + 2})"),
}

if sys.argv[1] == "--list":
    print("\n".join(f"{name} 20000" for name in SHAPES))
else:
    # LLVM recurses along chains of aliases and scopes.
    resource.setrlimit(resource.RLIMIT_STACK, (1 << 30, resource.getrlimit(resource.RLIMIT_STACK)[1]))
    text = SHAPES[sys.argv[1]](int(sys.argv[2]))
    subprocess.run(["llvm-as-22", "-disable-verify", "-disable-auto-upgrade-debug-info"], input=text.encode(), check=True)
