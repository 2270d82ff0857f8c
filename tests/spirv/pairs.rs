//! Rules that `spirv-val` lacks, each with a module that breaks it and one that differs only in not doing so.
//!
//! `pairs.txt` has the pairs, with a blank line between them. The first line of one gives the execution model, and the end
//! of the VUID or the rule. `{right|wrong}` is where the modules differ. An indented line is in the body of the entry
//! point, and the others may stand in any order of sections.

use irkit_spec::spirv::{Op, Section};

use crate::support::irkit;

const TYPES: &str = "OpCapability Shader
%void = OpTypeVoid
%signature = OpTypeFunction %void
%bool = OpTypeBool
%uint = OpTypeInt 32 0
%float = OpTypeFloat 32
%vec2 = OpTypeVector %float 2
%vec3 = OpTypeVector %float 3
%vec4 = OpTypeVector %float 4
%zero = OpConstant %uint 0
%one = OpConstant %uint 1
%two = OpConstant %uint 2
%any = OpUndef %uint";

pub struct Pair {
    /// The end of the VUID or of the rule's id.
    pub broken: String,
    pub right: String,
    pub wrong: String,
}

pub fn all() -> Vec<Pair> {
    let pair = |text: &str| {
        let (title, text) = text.split_once('\n').unwrap();
        let (model, broken) = title.split_once(' ').unwrap();
        let [right, wrong] = [0, 1].map(|side| module(&choose(model, side), &choose(text, side)));
        Pair { broken: broken.into(), right, wrong }
    };
    include_str!("pairs.txt").split("\n\n").map(pair).collect()
}

fn choose(text: &str, side: usize) -> String {
    let parts = text.split(['{', '}']).enumerate();
    parts.map(|(index, part)| if index % 2 == 0 { part } else { part.split('|').nth(side).unwrap() }).collect()
}

/// Adds what every module needs. The entry point lists each variable.
fn module(model: &str, text: &str) -> String {
    let (body, mut lines): (Vec<_>, Vec<_>) = TYPES.lines().chain(text.lines()).partition(|line| line.starts_with(' '));
    let variables = Vec::from_iter(lines.iter().filter_map(|line| Some(line.split_once(" = OpVariable")?.0)));
    let entry_point = format!("OpEntryPoint {model} %main \"main\" {}", variables.join(" "));
    lines.push(&entry_point);
    lines.extend((!text.contains("OpMemoryModel")).then_some("OpMemoryModel Logical GLSL450"));
    lines.extend((model == "Fragment").then_some("OpExecutionMode %main OriginUpperLeft"));
    let is_grouped = ["GLCompute", "Mesh", "Task"].iter().any(|start| model.starts_with(start));
    lines.extend(is_grouped.then_some("OpExecutionMode %main LocalSize 1 1 1"));
    lines.sort_by_key(|line| {
        let op = line.split(' ').find_map(|word| Op::named(word.strip_prefix("Op")?));
        op.and_then(Op::section).unwrap_or(Section::Declarations)
    });
    let (lines, body) = (lines.join("\n"), body.join("\n"));
    format!(
        "; --target-env vulkan1.3\n{lines}\n%main = OpFunction %void None %signature\n%start = OpLabel\n{body}\nOpReturn\nOpFunctionEnd\n"
    )
}

/// The rule and the VUID of each fault, and whether the module is valid.
fn judge(text: &str, flags: &str) -> (Vec<String>, bool) {
    let output = irkit(&format!("verify --json --target-env vulkan1.3 {flags} -"), text);
    let report: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    let names = |fault: &serde_json::Value| [&fault["rule"], &fault["vuid"]].map(|it| it.as_str().map(str::to_owned));
    (report["diagnostics"].as_array().unwrap().iter().flat_map(names).flatten().collect(), report["valid"] == true)
}

#[test]
fn only_the_wrong_module_has_the_fault() {
    let mut misses = Vec::new();
    for Pair { broken, right, wrong } in all() {
        let (none, (names, _)) = (judge(&right, "").0, judge(&wrong, ""));
        if !none.is_empty() || !names.iter().any(|name| name.ends_with(&broken)) {
            misses.push(format!("{broken}: {none:?} and {names:?}"));
        }
    }
    assert!(misses.is_empty(), "{misses:#?}");
}

#[test]
fn as_spirv_val_turns_the_error_into_a_warning() {
    let Pair { wrong, .. } = all().into_iter().find(|pair| pair.broken == "04696").unwrap();
    let (strict, lenient) = (judge(&wrong, ""), judge(&wrong, "--as-spirv-val"));
    assert_eq!((&strict.0, strict.1, lenient.1), (&lenient.0, false, true));
}

#[test]
fn a_warning_hides_no_error_of_its_instruction() {
    let text = module(
        "Vertex",
        "%input = OpTypePointer Input %float\n%a = OpVariable %input Input\n OpCopyMemory %a %a Aligned 3",
    );
    let (names, is_valid) = judge(&text, "--as-spirv-val");
    assert!(!is_valid && names.contains(&"spirv/instructions/memory-operands".into()), "{names:?}");
}
