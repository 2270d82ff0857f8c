//! Building, editing and specializing modules.

use irkit_model::spirv::spec::{
    AddressingModel, Capability, ExecutionMode, ExecutionModel, FunctionControl, MemoryModel, StorageClass,
};
use irkit_model::spirv::{Builder, EditErrorKind, Module, Op, SpecId, SpecValue, Version};
use irkit_reader::spirv::read;
use irkit_text::spirv::{PrintOptions, print};
use irkit_verifier::spirv::{Environment, verify};

use super::{assemble, sample};
use crate::support::{irkit, snapshot};

fn text_of(module: &Module) -> String {
    irkit("print --no-header -", irkit_writer::spirv::write(module)).text()
}

#[test]
fn the_builder_sorts_sections_and_reuses_types() {
    let mut builder = Builder::new(Version::new(1, 0));
    let void = builder.ty(Op::TypeVoid, ());
    let signature = builder.ty(Op::TypeFunction, void);
    let main = builder.value(Op::Function, void, (FunctionControl::None, signature));
    builder.define(Op::Label, ());
    let float = builder.ty(Op::TypeFloat, 32);
    let [two, two_again] = [2f32; 2].map(|value| builder.constant(Op::Constant, float, value));
    let square = builder.value(Op::FMul, float, (two, two_again));
    let pointer = builder.ty(Op::TypePointer, (StorageClass::Function, float));
    let local = builder.value(Op::Variable, pointer, StorageClass::Function);
    builder.add(Op::Store, (local, square));
    builder.add(Op::Name, (local, "local"));
    builder.add(Op::Return, ());
    builder.add(Op::FunctionEnd, ());
    builder.add(Op::ExecutionMode, (main, ExecutionMode::LocalSize, [8, 8, 1]));
    builder.add(Op::EntryPoint, (ExecutionModel::GLCompute, main, "main"));
    builder.add(Op::MemoryModel, (AddressingModel::Logical, MemoryModel::GLSL450));
    builder.add(Op::Capability, Capability::Shader);

    let module = builder.finish().unwrap();
    assert_eq!(verify(&module, &Environment::VULKAN_1_0.into()).diagnostics, []);
    snapshot("spirv/library/built", text_of(&module));
}

#[test]
fn the_builder_refuses_an_instruction_that_is_too_long() {
    let mut builder = Builder::new(Version::LATEST);
    builder.add(Op::SourceExtension, "x".repeat(4 * 65_534).as_str());
    assert_eq!(builder.finish().unwrap_err().kind, EditErrorKind::TooLarge);
}

#[test]
fn stripping_keeps_what_is_still_used() {
    let binary = assemble(
        r#"%printf = OpExtInstImport "NonSemantic.DebugPrintf"
        %debug = OpExtInstImport "NonSemantic.Shader.DebugInfo.100"
        %file = OpString "a.comp"
        %format = OpString "%d"
        %mystery = OpString "used by an unknown opcode"
        OpSource GLSL 450 %file "void main() {}"
        OpName %void "nothing"
        %void = OpTypeVoid
        %source = OpExtInst %void %debug DebugSource %file
        OpLine %file 1 1
        %call = OpExtInst %void %printf DebugPrintf %format
        OpUnknown(9999, 2) %mystery"#,
    );
    let stripped = irkit("copy --strip-debug - -o -", binary).bytes();
    snapshot("spirv/library/stripped", irkit("print --no-header --handle-unknown-opcodes -", stripped).text());
}

#[test]
fn stripping_leaves_nothing_that_only_debug_info_needed() {
    let binary = assemble(
        r#"OpExtension "SPV_KHR_non_semantic_info"
        OpExtension "SPV_KHR_relaxed_extended_instruction"
        %debug = OpExtInstImport "NonSemantic.Shader.DebugInfo.100"
        %file = OpString "/secret/a.comp"
        OpDecorate %tuned SpecId 1
        OpDecorateString %file UserSemantic "path"
        %void = OpTypeVoid
        %uint = OpTypeInt 32 0
        %bool = OpTypeBool
        %true = OpConstantTrue %bool
        %line = OpConstant %uint 7
        %length = OpConstant %uint 2
        %never_used = OpConstant %uint 3
        %tuned = OpSpecConstant %uint 4
        %array = OpTypeArray %uint %length
        %source = OpExtInst %void %debug DebugSource %file
        %type = OpExtInstWithForwardRefsKHR %void %debug DebugTypeArray %later %line %length %tuned
        %later = OpExtInst %void %debug DebugTypeMatrix %type %line %true"#,
    );
    let stripped = irkit("copy --strip-debug - -o -", binary).bytes();
    snapshot("spirv/library/stripped_wholly", irkit("print --no-header -", stripped).text());
}

#[test]
fn a_value_outside_its_type_is_refused() {
    let fits = |declarations: &str, value: &str| {
        let binary = assemble(format!("OpDecorate %c SpecId 0\n{declarations}\n%c = OpSpecConstant %t 1"));
        let Ok(value) = value.parse() else { return false };
        read(&binary).unwrap().specialize(&[(SpecId(0), value)], &Default::default()).is_ok()
    };
    let cases = [
        ("%t = OpTypeInt 32 0", ["0", "0XFFFFFFFF"], ["-1", "4294967296"]),
        ("%t = OpTypeInt 8 1", ["-0x80", "127"], ["-129", "128"]),
        ("OpCapability Kernel %t = OpTypeInt 8 0", ["-128", "255"], ["-129", "256"]),
        ("%t = OpTypeFloat 32", ["0.1", "-inf"], ["1e39", "1e-50"]),
        ("%t = OpTypeFloat 64", ["0e9", "1e-310"], ["1e999", "1e-999"]),
    ];
    for (declarations, inside, outside) in cases {
        assert_eq!(inside.map(|value| fits(declarations, value)), [true; 2], "{declarations}");
        assert_eq!(outside.map(|value| fits(declarations, value)), [false; 2], "{declarations}");
    }
}

#[test]
fn stripped_samples_are_valid_and_smaller() {
    for file in ["blur.frag.spv", "reduce.comp.spv"].map(sample) {
        let stripped = irkit("copy --strip-debug - -o -", &file).bytes();
        assert!(stripped.len() * 3 < file.len() * 2);
        irkit("verify --target-env vulkan1.0 -", stripped).bytes();
    }
}

#[test]
fn specializing_sets_and_folds_constants() {
    let binary = assemble(include_str!("library/specialize.spvasm"));
    let values = [(0, "-7"), (1, "true"), (2, "0.1"), (9, "1")].map(|(id, value)| (SpecId(id), value.parse().unwrap()));
    let specialized = read(&binary).unwrap().specialize(&values, &Default::default()).unwrap();
    assert_eq!(specialized.unused, [SpecId(9)]);
    let text = text_of(&specialized.module);
    snapshot(
        "spirv/library/specialize",
        text.lines().filter(|line| !line.contains("OpName")).collect::<Vec<_>>().join("\n"),
    );

    for (id, value) in
        [(0, SpecValue::Int(1 << 31)), (0, SpecValue::Float(1.0)), (1, SpecValue::Int(2)), (2, SpecValue::Float(1e5))]
    {
        assert_eq!(
            read(&binary).unwrap().specialize(&[(SpecId(id), value)], &Default::default()).unwrap_err().spec_id,
            SpecId(id)
        );
    }
}

#[test]
fn text_that_would_grow_with_the_square_of_the_module_is_refused() {
    let blocks = (0..20_000).map(|n| format!("%b{n} = OpLabel OpBranchConditional %c %b{0} %b{0}\n", n + 1));
    let binary = assemble(blocks.collect::<String>());
    let mut options = PrintOptions { nested_indent: true, ..PrintOptions::default() };
    options.limits.text_per_byte = 1;
    let error = print(&read(&binary).unwrap(), &options, &mut std::io::sink()).unwrap_err();
    std::assert_matches!(error, irkit_text::Error::Invalid(fault) if fault.rule.id == "input/limit");
}
