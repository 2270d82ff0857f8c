//! The verifier, on the cases of `written.rs` and `built.rs`.

use std::collections::BTreeSet;
use std::num::NonZeroUsize;

use irkit_model::Severity;
use irkit_model::llvm::*;
use irkit_reader::llvm as reader;
use irkit_spec::llvm::rules;
use irkit_verifier::llvm::verify;
use irkit_verifier::{Pass, Passes, Report, Settings};

use super::built::{self, built, give};
use super::text::{DEBUG_INFO, INSTRUCTIONS};
use super::written::{self, Written};
use crate::support::{fixtures, irkit, property, snapshot};

fn judge(module: &Module) -> Report {
    verify(module, &Settings::default())
}

fn lines(report: &Report) -> String {
    report.diagnostics.iter().map(|it| format!("    {}[{}]: {}\n", it.severity, it.rule.id, it.message)).collect()
}

/// The weight of the worst fault that a case should have.
fn severity_of(case: &Written) -> Option<Severity> {
    match &case.source[..1] {
        "!" | "?" => Some(Severity::Error),
        "~" => Some(Severity::Warning),
        _ => None,
    }
}

#[test]
fn cases_get_the_verdicts_of_their_signs() {
    fixtures("llvm/verify", "*.cases", |path, _| {
        let (mut text, mut wrong) = (String::new(), String::new());
        for case in written::cases_in(path) {
            let report = judge(&case.module());
            let shown = format!("{}\n{}", case.source, lines(&report));
            text += &shown;
            if report.diagnostics.iter().map(|it| it.severity).min() != severity_of(&case) {
                wrong += &shown;
            }
        }
        assert!(wrong.is_empty(), "{wrong}");
        text
    });
}

/// A module that calls a function with zeros.
fn calling(major: u8, name: &str, result: TypeId, parameters: &[TypeId]) -> Module {
    let mut module = Module { era: Era::new(major, 0).max(Era::OLDEST), ..Module::new("call") };
    let callee = module.add_function(name, module.function_type(result, parameters, false));
    let caller = module.add_function("f", module.function_type(TypeId::VOID, &[], false));
    let zeros = Vec::from_iter(parameters.iter().map(|&ty| module.add_constant(ty, Constant::Null)));
    let mut body = module.define(caller);
    body.call(callee, &zeros);
    body.ret(None);
    body.finish().unwrap();
    module
}

#[test]
fn a_call_cannot_be_a_jump_table() {
    let mut module = calling(22, "g", TypeId::VOID, &[]);
    give(&mut module, AttributeTarget::Function, AttributeKind::JUMPTABLE);
    let attributes = module.globals[GlobalId(0)].attributes.take();
    let instruction = &mut module.globals[GlobalId(1)].body.as_mut().unwrap().instructions_mut()[0];
    let Detail::Call(call) = &mut instruction.detail else { unreachable!() };
    call.attributes = attributes;
    assert_eq!(lines(&judge(&module)), "    error[llvm/attribute/position]: jumptable can only be on a function\n");
}

#[test]
fn intrinsics_are_judged_by_their_release() {
    const I8: TypeId = TypeId::I8;
    const I32: TypeId = TypeId::I32;
    let calls: &[(u8, &str, TypeId, &[TypeId])] = &[
        (22, "llvm.nvvm.fma.rn.bf16x2", I32, &[I32, I32, I32]),
        (22, "llvm.riscv.aes32dsi", I32, &[I32, I32, I8]),
        (22, "llvm.riscv.aes32dsi", I32, &[I32, I8, I8]),
        (14, "llvm.riscv.aes32dsi", I32, &[I32, I8, I8]),
        (14, "llvm.ctlz.i32", I32, &[I32]),
        (14, "llvm.ctlz.i32", I32, &[I8]),
        (14, "llvm.x86.sse42.crc32.32.8", I32, &[I32, I32]),
        (6, "llvm.x86.sse42.crc32.32.8", I32, &[I32, I32]),
        (2, "llvm.bswap.i32", I32, &[I32, I32]),
        (14, "llvm.flt.rounds", I8, &[]),
    ];
    let judged = calls.iter().map(|&(major, name, result, parameters)| {
        format!("{name} in LLVM {major}\n{}", lines(&judge(&calling(major, name, result, parameters))))
    });
    snapshot("llvm/verify/releases", String::from_iter(judged));
}

#[test]
fn data_layouts_are_read_as_llvm_reads_them() {
    let is_valid = |text: &str| {
        let mut module = Module::new("layout");
        module.data_layout = module.store.add_str(text);
        judge(&module).is_valid()
    };
    for text in ["a:0:64", "pue3(far):32:32-p1(near):16:16", "ni:1:2", "i8:8:32"] {
        assert!(is_valid(text), "{text}");
    }
    for text in ["a:0:7", "A+1", "ni", "i8:16", "pu:8:8", "p1(A):8:8", "p1(a:8:8", "p1(a):8:8-p2(a):8:8"] {
        assert!(!is_valid(text), "{text}");
    }
}

/// A module that guards its stack with the end of a chain of addresses, so many times.
fn chained(links: usize, uses: usize) -> Module {
    let mut module = Module { input_size: 1, ..Module::new("chain") };
    let ty = module.function_type(TypeId::VOID, &[TypeId::PTR; 2], false);
    let (guard, function) = (module.add_function("llvm.stackprotector", ty), module.add_function("f", ty));
    let mut body = module.define(function);
    let slot = body.alloca(TypeId::PTR);
    let slot = (0..links).fold(slot, |slot, _| body.element_address(TypeId::I8, slot, &[]));
    (0..uses).for_each(|_| _ = body.call(guard, &[slot, slot]));
    body.ret(None);
    body.finish().unwrap();
    module
}

#[test]
fn shared_ranges_are_checked_once() {
    let mut module = Module { input_size: 1, ..Module::new("ranges") };
    let bounds = Vec::from_iter((0..10_000).map(|bound| {
        let bound = module.add_integer(TypeId::I32, bound);
        Some(module.add_metadata(Metadata::Value(bound)))
    }));
    let tuple = module.store.new_tuple(bounds);
    let range = Attachment { kind: FixedKind::RANGE.into(), node: module.add_metadata(Metadata::Node(tuple)) };
    let function = module.add_function("f", module.function_type(TypeId::VOID, &[TypeId::PTR], false));
    let mut body = module.define(function);
    let pointer = body.argument(0).unwrap();
    (0..5_000).for_each(|_| _ = body.load(TypeId::I32, pointer));
    body.ret(None);
    body.finish().unwrap();
    let body = module.globals[GlobalId(0)].body.as_mut().unwrap();
    let attachments = body.attachments.add([range]);
    body.instructions_mut()[..5_000].iter_mut().for_each(|load| load.attachments = attachments);
    assert_eq!(judge(&module), Report::default());
}

#[test]
fn a_long_chain_is_followed_unless_it_is_used_everywhere() {
    assert_eq!(judge(&chained(10_000, 1)), Report::default());
    assert_eq!(judge(&chained(10_000, 2_000)).diagnostics[0].rule.id, "llvm/read/limit");
}

#[test]
fn built_modules_are_judged() {
    assert_eq!(judge(&built(|_, _| {})), Report::default());
    let reports = built::modules().into_iter().map(|module| lines(&judge(&module)));
    snapshot("llvm/verify/built", reports.inspect(|lines| assert!(!lines.is_empty())).collect::<Vec<_>>().join("\n"));
}

#[test]
fn every_rule_has_a_case() {
    let files =
        std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/llvm/verify")).unwrap().map(|it| it.unwrap().path());
    let snapshots = files.filter(|path| path.extension().is_some_and(|it| it == "snap"));
    let text: String = snapshots.map(|path| std::fs::read_to_string(path).unwrap()).collect();
    let ids = rules::ALL
        .iter()
        .map(|rule| rule.id)
        .filter(|id| !["llvm/read/", "llvm/text/", "llvm/convert/"].iter().any(|group| id.starts_with(group)));
    assert_eq!(BTreeSet::from_iter(ids.filter(|id| !text.contains(&format!("[{id}]")))), BTreeSet::new());
}

#[test]
fn an_error_shows_its_function_instruction_and_source_line() {
    let cases = written::cases().into_iter().filter(|case| case.text.contains("!DI"));
    let files = cases.map(|case| irkit_writer::llvm::write(&case.module()).unwrap());
    let shown = files.map(|file| irkit("verify -", &file).to_string());
    let kinds = ["own result", "two variables", "of a variable must", "with a column"];
    snapshot(
        "llvm/verify/shown",
        Vec::from_iter(shown.filter(|text| kinds.iter().any(|it| text.contains(it)))).join("\n"),
    );
}

#[test]
fn a_later_rule_is_a_warning_in_an_older_module() {
    let mut module = built(|_, _| {});
    (module.globals[GlobalId(1)].visibility, module.globals[GlobalId(1)].dll_storage) =
        (Visibility::HIDDEN, DllStorage::DLLEXPORT);
    assert!(!judge(&module).is_valid());
    module.era = Era::new(15, 0);
    let warning = "    warning[llvm/global/dll-storage]: dllexport cannot be hidden; LLVM 15 allowed this, but LLVM 22 does not\n";
    assert_eq!(lines(&judge(&module)), warning);
}

#[test]
fn a_pass_runs_alone() {
    let module = built(|body, it| body.branch(it.int, BlockId(0), BlockId(0)));
    for (pass, rule) in [(Pass::Cfg, "llvm/cfg/entry"), (Pass::Instructions, "llvm/instruction/type")] {
        let report = verify(&module, &Settings { passes: Passes::only([pass]), ..Settings::default() });
        assert_eq!(Vec::from_iter(report.diagnostics.iter().map(|it| it.rule.id)), [rule]);
    }
}

#[test]
fn a_long_list_of_parameters_is_checked_once() {
    let mut module = Module { input_size: 1, ..Module::new("wide") };
    let ty = module.function_type(TypeId::VOID, &[TypeId::I8; 100_000], false);
    (0..10_000).for_each(|index| _ = module.add_function(&format!("f{index}"), ty));
    assert_eq!(judge(&module), Report::default());
}

#[test]
fn damage_gets_one_report_on_any_number_of_threads() {
    fn holds(choice: u8, position: usize, bit: u8) -> bool {
        let mut file = [INSTRUCTIONS, DEBUG_INFO][usize::from(choice % 2)].to_vec();
        let position = position % file.len();
        file[position] ^= 1 << (bit % 8);
        let threaded = Settings { threads: NonZeroUsize::new(3).unwrap(), ..Settings::default() };
        reader::open(&file).ok().is_none_or(|lazy| verify(&lazy, &Settings::default()) == verify(&lazy, &threaded))
    }
    property(1500, holds as fn(u8, usize, u8) -> bool);
}
