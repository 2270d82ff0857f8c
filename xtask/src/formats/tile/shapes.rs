//! Valid Tile IR that grows along one dimension.

use crate::formats::{Shape, each};

const SCOPE: &str = r#"#file = #cuda_tile.di_file<"k" in "">
#unit = #cuda_tile.di_compile_unit<file = #file>
#k = #cuda_tile.di_subprogram<file = #file, line = 1, name = "k", linkageName = "k", compileUnit = #unit>
#l0 = #cuda_tile.di_loc<loc("k":1:1) in #k>
"#;

fn kernel(body: &str) -> String {
    format!("entry @k(%v0: tile<i32>, %c: tile<i1>, %p: tile<ptr<i32>>) {{\n{body}\n}}")
}

fn add(i: usize) -> String {
    format!("%v{} = addi %v0, %v{i} : tile<i32>", i + 1)
}

fn list(n: usize, item: impl Fn(usize) -> String) -> String {
    Vec::from_iter((0..n).map(item)).join(", ")
}

/// Each of `n` operations has a location of its own.
fn located(n: usize, location: fn(usize) -> String) -> String {
    let aliases = each(n, |i| format!("#l{} = {}", i + 1, location(i)));
    format!("{SCOPE}{aliases}\n{} loc(#l0)", kernel(&each(n, |i| format!("{} loc(#l{})", add(i), i + 1))))
}

pub const SHAPES: &[Shape] = &[
    Shape { name: "one-block", text: |n| kernel(&each(n, add)) },
    Shape { name: "functions", text: |n| each(n, |i| format!("entry @k{i}(%v0: tile<i32>) {{ {} }}", add(0))) },
    Shape { name: "branches", text: |n| kernel(&"if %c {}\n".repeat(n)) },
    Shape {
        name: "deep-exits",
        text: |n| kernel(&["loop { ".repeat(200), "if %c { return }\n".repeat(n), "break }".repeat(200)].concat()),
    },
    Shape {
        name: "carried-values",
        text: |n| {
            let [values, types] = ["%v0", "tile<i32>"].map(|item| list(n, |_| item.into()));
            let carried = list(n, |i| format!("%a{i} = %v0"));
            kernel(&format!("loop iter_values({carried}) : {types} {{ continue {values} : {types} }}"))
        },
    },
    Shape { name: "parameters", text: |n| format!("entry @k({}) {{}}", list(n, |i| format!("%a{i}: tile<i32>"))) },
    Shape {
        name: "types",
        text: |n| {
            let view = |size| {
                format!("make_tensor_view %p, shape = [{size}], strides = [1] : tensor_view<{size}xi32, strides=[1]>")
            };
            kernel(&each(n, |i| view(i + 1)))
        },
    },
    Shape {
        name: "constants",
        text: |n| kernel(&each(n, |i| format!("constant <f32: {:.6}> : tile<f32>", i as f32 / 7.0))),
    },
    Shape {
        name: "globals",
        text: |n| {
            let globals = each(n, |i| format!("global @g{i} <i32: 0> : tile<1xi32>"));
            globals + &kernel(&each(n, |i| format!("get_global @g{i} : tile<ptr<i32>>")))
        },
    },
    Shape { name: "locations", text: |n| located(n, |i| format!("#cuda_tile.di_loc<loc(\"k\":{}:1) in #k>", i + 2)) },
    Shape { name: "call-sites", text: |n| located(n, |i| format!("loc(callsite(#l0 at #l{i}))")) },
];
