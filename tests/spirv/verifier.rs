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
    let found = judge(&assemble([&text, TYPES, MAIN].concat()), &Options::default());
    assert_eq!(found.iter().map(|found| found.rule).collect::<Vec<_>>(), [&rules::BINARY_TOO_COMPLEX]);
}
