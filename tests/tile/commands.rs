//! Each command, on valid modules.

use irkit::Status;
use irkit_model::tile::{Attribute, Body, Field, Opcode, Rounding, Source, TypeKind, Version};
use irkit_model::{Limits, Rule};
use irkit_reader::tile::{LazyModule, read};
use irkit_spec::tile::rules;
use irkit_verifier::{Pass, Passes, Settings};

use super::kernels::{bytes, kernel, maximum, tile, zeros};
use crate::support::{irkit, run, snapshot};

#[test]
fn commands_show_a_kernel() {
    let file = bytes(&maximum(Version::V13_4));
    for (name, command) in
        [("print", "print"), ("locations", "print -g"), ("info", "info"), ("dump", "dump"), ("cfg", "cfg")]
    {
        snapshot(&format!("tile/snapshots/{name}"), irkit(&format!("{command} -"), &file).text());
    }
}

#[test]
fn the_sample_is_the_kernel_of_these_tests() {
    assert_eq!(include_bytes!("../../samples/maximum.tileirbc")[..], bytes(&maximum(Version::V13_3)));
}

#[test]
fn dump_goes_as_far_as_the_damage() {
    snapshot("tile/snapshots/dump-damaged", irkit("dump -", &bytes(&maximum(Version::V13_4))[..80]));
}

#[test]
fn constants_print_in_each_form() {
    let module = kernel(Version::V13_4, |block| {
        let floats = [1e30, 123456789.0, 0.1, 1234.5678, -0.0, f32::NAN, f32::INFINITY, 1e-45].map(f32::to_le_bytes);
        let constants: [(_, &[i64], &[u8]); _] = [
            (TypeKind::F32, &[2, 1, 4], floats.as_flattened()),
            (TypeKind::F64, &[], &0.123456789f64.to_le_bytes()),
            (TypeKind::F16, &[4], &[0, 0x42]),
            (TypeKind::Bf16, &[], &[0xC0, 0x7F]),
            (TypeKind::Tf32, &[], &[1, 0xFC, 1]),
            (TypeKind::F8E4M3FN, &[2], &[0x7E, 0xFF]),
            (TypeKind::F8E8M0FNU, &[4], &[0, 1, 127, 255]),
            (TypeKind::F4E2M1FN, &[4], &[1, 2, 3, 15]),
            (TypeKind::Fnv8E5M3FNU, &[4], &[1, 0x78, 0xFE, 0xFF]),
            (TypeKind::I1, &[4], &[0b0101]),
            (TypeKind::I1, &[16], &[1]),
            (TypeKind::I8, &[4], &[0xFF; 4]),
            (TypeKind::I8, &[128], &std::array::from_fn::<_, 128, _>(|index| index as u8)),
        ];
        for (element, shape, data) in constants {
            let ty = tile(block, element, shape);
            block.op(Opcode::Constant).data(data).result(ty);
        }
    });
    snapshot("tile/snapshots/constants", irkit("print -", bytes(&module)).text());
}

#[test]
fn conversion_gives_what_building_in_the_other_version_gives() {
    for (&from, &to) in Version::ALL.iter().flat_map(|from| Version::ALL.iter().map(move |to| (from, to))) {
        let converted = irkit(&format!("convert - --to tile{to} -o -"), bytes(&maximum(from))).bytes();
        let text = |file: &[u8]| irkit("print -g -", file).text();
        assert_eq!((read(&converted).unwrap().version, text(&converted)), (to, text(&bytes(&maximum(to)))));
        assert_eq!(irkit("verify -", converted).status, Status::Success);
    }
}

#[test]
fn conversion_names_all_that_is_in_the_way() {
    let module = kernel(Version::V13_4, |block| {
        block.locate("new.py", 7, 1);
        let ((x, ty), token) = (zeros(block, TypeKind::F32, &[4]), block.builder.scalar(TypeKind::Token));
        let (wide, scale) = (tile(block, TypeKind::F64, &[4]), tile(block, TypeKind::F8E8M0FNU, &[4]));
        block.op(Opcode::Atan2).operand(Field::Lhs, x).operand(Field::Rhs, x).result(ty);
        block.op(Opcode::Exp).choice(Field::Rounding, Rounding::APPROX).operand(Field::Source, x).result(ty);
        block.op(Opcode::Ftof).choice(Field::Rounding, Rounding::NEAREST_AWAY).operand(Field::Source, x).result(wide);
        block.op(Opcode::Ftof).choice(Field::Rounding, Rounding::ZERO).operand(Field::Source, x).result(scale);
        let printed = block.op(Opcode::PrintTko).string(Field::Message, "").result(token);
        block.op(Opcode::PrintTko).string(Field::Message, "").operand(Field::Token, printed).result(token);
        block.op(Opcode::Loop).region(Field::Body, &[], |block, _| _ = block.op(Opcode::Return));
    });
    let outcome = irkit("convert - --to tile13.1 -o -", bytes(&module));
    assert!(outcome.stdout.is_empty());
    snapshot("tile/snapshots/obstacles", outcome);
}

#[test]
fn stripping_leaves_no_file_name_behind() {
    let file = bytes(&maximum(Version::V13_3));
    let stripped = irkit("copy - --strip-debug -o -", &file).bytes();
    let names_source = |file: &[u8]| file.windows(3).any(|window| window == b".py");
    assert!(names_source(&file) && !names_source(&stripped));
    assert_eq!(irkit("print -", stripped).text(), irkit("print -", file).text());
}

#[test]
fn bare_text_cannot_steer_a_terminal() {
    let mut module = maximum(Version::V13_3);
    let escape = module.strings.push(b"\x1b[2J"[..].into());
    module.producer = Some(escape);
    let function = &mut module.functions.values_mut()[0];
    function.name = escape;
    function.hints = Some(Attribute::Hints(vec![(escape, Attribute::Dictionary(Vec::new()))]));
    for command in ["print", "dump", "info", "cfg", "verify"] {
        let text = run(["irkit", command, "-"], &bytes(&module), true).to_string();
        assert!(text.contains("[2J") && !text.contains('\x1b'), "{command}: {text}");
    }
}

#[test]
fn an_outline_reads_each_body_on_demand() {
    let mut file = bytes(&maximum(Version::V13_3));
    let (module, mut buffer) = (read(&file).unwrap(), Body::default());
    let (id, function) = module.functions.iter().next().unwrap();
    assert_eq!(LazyModule::read(&file, &Limits::default()).unwrap().body(id, &mut buffer), Ok(&function.body));
    file[function.extent.start as usize] = 30;
    let outline = LazyModule::read(&file, &Limits::default()).unwrap();
    assert_eq!(outline.body(id, &mut buffer).unwrap_err().rule, &rules::READ_OPERATION);
}

#[test]
fn each_pass_runs_alone() {
    let module = kernel(Version::V13_1, |block| {
        let ((x, ty), (_, integer)) = (zeros(block, TypeKind::F32, &[]), zeros(block, TypeKind::I8, &[]));
        block.op(Opcode::Atan2).operand(Field::Lhs, x).operand(Field::Rhs, x).result(ty);
        block.op(Opcode::Absf).operand(Field::Source, x).result(integer);
        block.op(Opcode::Constant).data(&[0; 3]).result(ty);
        block.op(Opcode::GetGlobal).string(Field::Name, "none").result(ty);
        let mut inner = x;
        block.op(Opcode::Loop).region(Field::Body, &[], |block, _| {
            inner = zeros(block, TypeKind::F32, &[]).0;
            block.op(Opcode::Yield);
        });
        block.op(Opcode::Absf).operand(Field::Source, inner).result(ty);
    });
    let expected: [(_, &[&Rule]); _] = [
        (Pass::Layout, &[&rules::LAYOUT_VERSION]),
        (Pass::Id, &[&rules::ID_GLOBAL]),
        (Pass::Instructions, &[&rules::OPERAND_TYPE, &rules::OPERAND_TYPE]),
        (Pass::Cfg, &[&rules::CFG_PARENT]),
        (Pass::Dominance, &[&rules::DOMINANCE_USE_BEFORE_DEFINITION]),
        (Pass::Decorations, &[&rules::ATTRIBUTE_CONSTANT]),
        (Pass::DebugInfo, &[]),
    ];
    for (pass, rules) in expected {
        let report =
            irkit_verifier::tile::verify(&module, &Settings { passes: Passes::only([pass]), ..Settings::default() });
        assert_eq!(Vec::from_iter(report.diagnostics.iter().map(|diagnostic| diagnostic.rule)), rules, "{pass:?}");
    }
    assert!(irkit_writer::tile::write(&module).unwrap_err().to_string().contains("not defined"));
}
