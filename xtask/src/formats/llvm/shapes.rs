//! Valid LLVM IR that grows along one dimension.

use crate::formats::{Shape, each};

const UNIT: &str = r#"
!llvm.module.flags = !{!0} !llvm.dbg.cu = !{!1}
!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = distinct !DICompileUnit(language: DW_LANG_C, file: !DIFile(filename: "a.c", directory: ""))
!2 = distinct !DISubprogram(unit: !1, spFlags: DISPFlagDefinition)
"#;

fn function(clauses: &str, body: &[&str]) -> String {
    format!("define void @f(ptr %p, i32 %i, i1 %c) {clauses} {{\n{}\nret void\n}}\n", body.join("\n"))
}

pub const SHAPES: &[Shape] = &[
    Shape {
        name: "functions",
        text: |n| each(n, |i| format!("define void @f{i}() {{ call void @f{}() ret void }}", i / 2)),
    },
    Shape {
        name: "aliases",
        text: |n| format!("@a{n} = global i8 0\n{}", each(n, |i| format!("@a{i} = alias i8, ptr @a{}", i + 1))),
    },
    Shape {
        name: "structures",
        text: |n| {
            let link = |i| format!("%t{next} = type {{ %t{} }} @g{i} = external global %t{next}", i / 2, next = i + 1);
            format!("%t0 = type {{ i8 }}\n{}", each(n, link))
        },
    },
    Shape {
        name: "loops",
        text: |n| {
            let block = |i| format!("b{i}: store i8 %v, ptr %p br i1 %c, label %b{}, label %b{}", i + 1, i / 2);
            function("", &["%v = load i8, ptr %p br label %b0", &each(n, block), &format!("b{n}:")])
        },
    },
    Shape {
        name: "cases",
        text: |n| {
            let cases = each(n, |i| format!("i32 {i}, label %b{i}"));
            let (blocks, entries) =
                (each(n, |i| format!("b{i}: br label %end")), each(n, |i| format!(", [ {i}, %b{i} ]")));
            function(
                "",
                &["switch i32 %i, label %end [", &cases, "]", &blocks, "end: %n = phi i32 [ 0, %0 ]", &entries],
            )
        },
    },
    Shape {
        name: "invokes",
        text: |n| {
            let invoke = |i| {
                format!("%v{i} = invoke i8 %p() to label %b{i} unwind label %pad b{i}: store i8 %v{}, ptr %p", i / 2)
            };
            function("personality ptr null", &[&each(n, invoke), "ret void pad: %e = landingpad i8 cleanup"])
        },
    },
    Shape {
        name: "cleanups",
        text: |n| {
            let pad =
                |i| format!("b{i}: %k{i} = cleanuppad within none [] cleanupret from %k{i} unwind label %b{}", i + 1);
            let last = format!("b{n}: %k = cleanuppad within none [] unreachable end:");
            function("personality ptr null", &["invoke void %p() to label %end unwind label %b0", &each(n, pad), &last])
        },
    },
    Shape {
        name: "scopes",
        text: |n| {
            let fences = each(n, |i| format!("fence acquire, !dbg !DILocation(scope: !{})", i + 3));
            let scopes = each(n, |i| format!("!{} = distinct !DILexicalBlock(scope: !{})", i + 3, i + 2));
            [&function("!dbg !2", &[&fences]), UNIT, &scopes].concat()
        },
    },
    Shape {
        name: "attributes",
        text: |n| {
            each(n, |i| {
                format!("declare void @f{i}(ptr dereferenceable({})) #{i} attributes #{i} = {{ \"k\"=\"{i}\" }}", i + 1)
            })
        },
    },
    Shape {
        name: "block-addresses",
        text: |n| {
            let addresses = each(n, |i| format!("@g{i} = global ptr blockaddress(@f, %b{i})"));
            addresses + &function("", &[&each(n, |i| format!("br label %b{i} b{i}:"))])
        },
    },
];
