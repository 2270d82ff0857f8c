//! What holds of the verifier beyond the report of one fixture.

use std::fmt::Write;
use std::num::NonZeroUsize;

use irkit_model::Diagnostic;
use irkit_spec::spirv::rules;
use irkit_verifier::spirv::{Environment, Options, verify};
use irkit_verifier::{Pass, Passes};

use super::{assemble, flags};
use crate::support::{fixtures, irkit};

const PRELUDE: &str = r#"OpCapability Shader
OpMemoryModel Logical GLSL450
OpEntryPoint GLCompute %main "main"
OpExecutionMode %main LocalSize 1 1 1
"#;
const TYPES: &str = "%void = OpTypeVoid\n%fn = OpTypeFunction %void\n%t0 = OpTypeInt 32 0\n%one = OpConstant %t0 1\n";
const MAIN: &str = "%main = OpFunction %void None %fn\n%entry = OpLabel\nOpReturn\nOpFunctionEnd\n";

fn judge(file: &[u8], options: &Options) -> Vec<Diagnostic> {
    verify(&irkit_reader::spirv::read(file).unwrap(), options).diagnostics
}

fn fixture(name: &str) -> String {
    std::fs::read_to_string(format!("{}/spirv/verify/{name}.spvasm", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// The snapshot is the report.
#[test]
fn every_rule_has_a_fixture() {
    let reports = std::cell::RefCell::new(String::new());
    fixtures("spirv/verify", "**/*.spvasm", |_, text| {
        let report = irkit(&format!("verify --quiet {} -", flags(text)), text).to_string();
        reports.borrow_mut().push_str(&report);
        report
    });
    let pairs = super::pairs::all().into_iter();
    reports.borrow_mut().extend(pairs.map(|pair| irkit("verify --target-env vulkan1.3 -", pair.wrong).to_string()));
    // Assembly text cannot break the rules of the encoding.
    let encoding = |id: &str| id.starts_with("spirv/binary/") || ["spirv/id/bound", "spirv/id/redefined"].contains(&id);
    let unseen = rules::ALL.iter().map(|rule| rule.id).filter(|id| !reports.borrow().contains(&format!("[{id}]")));
    assert_eq!(unseen.filter(|id| !encoding(id)).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn the_rules_of_the_encoding_are_reported() {
    let file = assemble([PRELUDE, TYPES, MAIN].concat());
    // The magic number, the version, the bound, then an instruction's length, its operand, and the result of `OpLabel`.
    let edits = [(0, 0), (5, 9), (12, 2), (22, 0), (25, 3), (file.len() - 12, 1)];
    let first_rule = |(offset, byte)| {
        let mut file = file.clone();
        file[offset] = byte;
        let module = irkit_reader::spirv::read(&file).map_err(Diagnostic::from);
        module.map_or_else(|error| error.rule, |module| verify(&module, &Options::default()).diagnostics[0].rule).id
    };
    let expected = ["binary/header", "binary/version", "id/bound", "binary/framing", "binary/operands", "id/redefined"];
    assert_eq!(edits.map(first_rule), expected.map(|id| format!("spirv/{id}")));
}

#[test]
fn a_pass_alone_reports_its_own_part_of_the_whole() {
    let passes = [
        (Pass::Id, "id/uses", "spirv/id/"),
        (Pass::Layout, "layout/functions", "spirv/layout/"),
        (Pass::Cfg, "cfg/structure", "spirv/cfg/"),
        (Pass::Dominance, "dominance", "spirv/dominance/"),
        (Pass::Decorations, "decoration/resource", "spirv/decoration/"),
        (Pass::ExplicitLayout, "explicit-layout/standard", "spirv/explicit-layout/"),
    ];
    for (_, name, _) in passes {
        let file = assemble(fixture(name));
        let mut options = Options::from(Environment::VULKAN_1_3);
        let whole = judge(&file, &options);
        for (pass, own, group) in passes {
            options.settings.passes = Passes::only([pass]);
            let part: Vec<_> = whole.iter().filter(|found| found.rule.id.starts_with(group)).cloned().collect();
            assert!(name != own || !part.is_empty());
            assert_eq!(judge(&file, &options), part, "{pass:?} on {name}");
        }
    }
}

#[test]
fn threads_do_not_change_the_report() {
    let mut text = [PRELUDE, TYPES, MAIN].concat();
    for n in 0..600 {
        let op = if n % 5 == 0 { "OpFNegate" } else { "OpNot" };
        write!(text, "%f{n} = OpFunction %void None %fn\n%l{n} = OpLabel\n%v{n} = {op} %t0 %one\n").unwrap();
        text += "OpReturn\nOpFunctionEnd\n";
    }
    let (file, mut options) = (assemble(text), Options::default());
    let alone = judge(&file, &options);
    options.settings.threads = NonZeroUsize::new(4).unwrap();
    assert_eq!(alone.len(), options.settings.limits.diagnostics as usize);
    assert_eq!(judge(&file, &options), alone);
}

/// A test's thread has 2 MiB of stack.
#[test]
fn deep_types_calls_and_blocks_need_no_stack() {
    const DEPTH: usize = 20_000;
    let mut text = [PRELUDE, TYPES].concat();
    (0..DEPTH).for_each(|n| writeln!(text, "%t{} = OpTypeArray %t{n} %one", n + 1).unwrap());
    writeln!(text, "%ptr = OpTypePointer Private %t{DEPTH}\n%deep = OpVariable %ptr Private").unwrap();
    text += "%main = OpFunction %void None %fn\n%entry = OpLabel\n%call = OpFunctionCall %void %f0\n";
    (0..DEPTH).for_each(|n| writeln!(text, "OpBranch %b{n}\n%b{n} = OpLabel").unwrap());
    for n in 0..DEPTH {
        writeln!(text, "OpReturn\nOpFunctionEnd\n%f{n} = OpFunction %void None %fn\n%l{n} = OpLabel").unwrap();
        if n + 1 < DEPTH {
            writeln!(text, "%c{n} = OpFunctionCall %void %f{}", n + 1).unwrap();
        }
    }
    text += "OpReturn\nOpFunctionEnd\n";
    assert_eq!(judge(&assemble(text), &Environment::VULKAN_1_3.into()), []);
}

#[test]
fn groups_that_multiply_are_refused() {
    let mut text = PRELUDE.to_owned();
    text += &"OpDecorate %group RelaxedPrecision\n".repeat(2000);
    text += "%group = OpDecorationGroup\n";
    text += &"OpGroupDecorate %group %one\n".repeat(2000);
    let (file, mut options) = (assemble([&text, TYPES, MAIN].concat()), Options::default());
    options.settings.allow.push("spirv".into());
    let [refusal] = &judge(&file, &options)[..] else { panic!("one refusal is expected") };
    assert_eq!(refusal.rule, &rules::BINARY_TOO_COMPLEX);
    assert!(refusal.message.contains("groups") && refusal.place.instruction.is_some() && refusal.help.is_some());
    options.settings.limits.items_per_byte = 1000;
    assert_eq!(judge(&file, &options), []);
}

fn repeat(count: usize, line: impl Fn(usize) -> String) -> String {
    (0..count).map(|index| line(index) + "\n").collect()
}

fn function(name: &str, body: &str) -> String {
    format!("%{name} = OpFunction %void None %fn\n%{name}_entry = OpLabel\n{body}\nOpReturn\nOpFunctionEnd")
}

/// Each shape would be past the budget if it were walked once for each of its users.
#[test]
fn ordinary_shapes_are_not_refused_for_their_size() {
    const COUNT: usize = 2500;
    let shared_library = [
        "OpCapability Shader\nOpMemoryModel Logical GLSL450\n",
        &repeat(COUNT, |n| format!("OpEntryPoint GLCompute %e{n} \"e{n}\" %shared")),
        &repeat(COUNT, |n| format!("OpExecutionMode %e{n} LocalSize {} 1 1", n + 1)),
        TYPES,
        "%pointer = OpTypePointer Workgroup %t0\n%shared = OpVariable %pointer Workgroup\n",
        &repeat(COUNT, |n| function(&format!("e{n}"), &format!("%k{n} = OpFunctionCall %void %library"))),
        &function("library", &repeat(COUNT, |n| format!("%c{n} = OpFunctionCall %void %h{n}"))),
        "\n",
        &repeat(COUNT, |n| function(&format!("h{n}"), "OpStore %shared %one")),
    ]
    .concat();
    let switch = [
        "OpSelectionMerge %merge None\nOpSwitch %one %merge\n",
        &repeat(4 * COUNT, |n| format!("{n} %merge")),
        "%merge = OpLabel\n",
        &repeat(COUNT, |n| format!("%p{n} = OpPhi %t0 %one %main_entry")),
    ];
    let structs =
        repeat(2, |n| format!("%s{n} = OpTypeStruct {}", "%t0 ".repeat(COUNT))) + "%null = OpConstantNull %s0\n";
    let copies = repeat(COUNT, |n| format!("%c{n} = OpCopyLogical %s1 %null"));
    let long_source = [
        "OpCapability Shader\nOpCapability Linkage\n%set = OpExtInstImport \"NonSemantic.Shader.DebugInfo.100\"\n",
        "OpMemoryModel Logical GLSL450\n",
        &repeat(8, |n| format!("%text{n} = OpString \"{}\"", "a line\n".repeat(30_000))),
        TYPES,
        "%source = OpExtInst %void %set DebugSource %text0 %text0\n",
        &repeat(8, |n| format!("%more{n} = OpExtInst %void %set DebugSourceContinued %text{n}")),
        &function("main", "%line = OpExtInst %void %set DebugLine %source %one %one %one %one"),
    ]
    .concat();
    let switch_phis = [PRELUDE, TYPES, &function("main", &switch.concat())].concat();
    let logical_copies = [PRELUDE, TYPES, &structs, &function("main", &copies)].concat();
    for text in [shared_library, switch_phis, logical_copies, long_source] {
        assert_eq!(judge(&assemble(text), &Options::default()), []);
    }
}
