//! `irkit convert` for a release that is older than the module, and `irkit verify --release`.

use irkit::Status;
use irkit_model::llvm::Era;
use irkit_writer::llvm::{Archive, convert_to, write};

use super::containers::archive;
use super::text::{DEBUG_INFO, GLOBALS, INSTRUCTIONS};
use crate::support::{irkit, property, snapshot};

const SAMPLE: &str = include_str!("older/sample.ll");

fn assembled(text: &str) -> Vec<u8> {
    irkit("assemble - --to llvm23 -o -", text).bytes()
}

#[test]
fn each_release_gets_its_own_spelling() {
    let sample = assembled(SAMPLE);
    for major in 5..=22 {
        let run = irkit(&format!("convert - --to llvm{major} -o -"), &sample);
        let (warnings, file) = (run.stderr.clone(), run.bytes());
        assert_eq!(irkit_reader::llvm::read(&file).unwrap().era.major, major);
        irkit(&format!("verify --release {major} -"), &file).bytes();
        irkit("verify -", irkit("convert - --to llvm23 -o -", &file).bytes()).bytes();
        if [5, 14, 19].contains(&major) {
            snapshot(&format!("llvm/older/llvm{major}"), warnings + &irkit("print -", &file).text());
        }
    }
}

#[test]
fn a_module_in_memory_converts_as_one_that_is_read_body_by_body() {
    let sample = assembled(SAMPLE);
    for major in [5, 14, 19] {
        let module = irkit_reader::llvm::read(&sample).unwrap();
        let module = convert_to(module, Era::new(major, 0), &Default::default()).unwrap().module;
        assert!(irkit_verifier::llvm::verify(&module, &Default::default()).is_valid());
        let streamed = irkit(&format!("convert - --to llvm{major} -o -"), &sample).bytes();
        assert_eq!(irkit("print -", write(&module).unwrap()).text(), irkit("print -", streamed).text());
    }
}

#[test]
fn what_has_no_older_form_is_named_with_its_line() {
    let changes = [
        (
            "%old = atomicrmw xchg ptr %field, ptr %callee monotonic, align 8",
            "%old = load ptr, ptr %field %a = atomicrmw fmax ptr %field, float 0.0 monotonic, !dbg !4",
        ),
        ("%sum = call i32 @llvm.vector.reduce.smax(<2 x i32> %lanes)", "%sum = call i32 @llvm.vscale(), !dbg !4"),
        ("{ i32, ptr }", "{ i32, ptr, ptr, i128 }"),
        ("%slot = alloca %pair", "%slot = alloca %pair, align 1073741824"),
        ("declare void @start()", "declare swifttailcc void @start()"),
        ("%in, ptr %callee)", "%in, ptr swiftasync %callee)"),
    ];
    let refusals = changes.map(|(old, new)| {
        let text = SAMPLE
            .replace(old, new)
            .replace("@table = global [2", "@table = external global i8 ; [2")
            .replace("@other", "; ");
        let run = irkit("convert - --to llvm7 -o -", assembled(&text));
        assert_eq!(run.status, Status::Invalid, "{new}");
        run.stderr
    });
    snapshot("llvm/older/refused", refusals.join("\n"));
}

#[test]
fn all_files_embed_their_source_or_none_does() {
    let converted = |of_unit: &str, of_function: &str| {
        let text = format!(
            r#"define void @f() !dbg !2 {{ ret void, !dbg !DILocation(scope: !2) }}
            !llvm.dbg.cu = !{{!1}} !llvm.module.flags = !{{!0}}
            !0 = !{{i32 2, !"Debug Info Version", i32 3}}
            !1 = distinct !DICompileUnit(language: DW_LANG_C, file: !DIFile(filename: "a.c", directory: ""{of_unit}))
            !2 = distinct !DISubprogram(unit: !1, spFlags: DISPFlagDefinition, type: !DISubroutineType(types: !{{}}),
                file: !DIFile(filename: "a.h", directory: ""{of_function}))"#
        );
        let file = irkit("copy --canonical - -o -", assembled(&text)).bytes();
        irkit("print -", irkit("convert - --to llvm14 -o -", file).bytes()).text()
    };
    let source = r#", source: "int a;""#;
    let count = |text: String| text.matches("source: ").count();
    assert_eq!(count(converted(source, source)), 2);
    assert_eq!(count(converted("", source)), 0);
    assert_ne!(count(converted(source, "")), 1);
}

#[test]
fn a_release_loads_what_is_not_newer_and_keeps_its_rules() {
    let hidden = irkit("convert - --to llvm15 -o -", assembled("@a = global i8 0")).bytes();
    let mut module = irkit_reader::llvm::read(&hidden).unwrap();
    let global = &mut module.globals.values_mut()[0];
    (global.visibility, global.dll_storage) =
        (irkit_model::llvm::Visibility::HIDDEN, irkit_model::llvm::DllStorage::DLLEXPORT);
    let file = irkit_writer::llvm::write(&module).unwrap();
    let verdicts = [14, 15, 16].map(|major| irkit(&format!("verify --release {major} -"), &file).to_string());
    snapshot("llvm/older/releases", verdicts.join("\n"));
}

#[test]
fn an_archive_keeps_its_other_members_and_its_symbols() {
    let sample = assembled(SAMPLE);
    let offset_of_last = |file: &[u8]| Archive::parse(file).unwrap().members[3].offset as u32;
    let with_table = |offset: u32| {
        let table = [&1u32.to_be_bytes()[..], &offset.to_be_bytes(), b"f\0"].concat();
        archive(&[("", &table), ("a.o", &sample), ("notes", b"odd"), ("b.o", &sample)])
    };
    let converted = irkit("convert - --to llvm14 -o -", with_table(offset_of_last(&with_table(0)))).bytes();
    irkit("verify --release 14 -", &converted).bytes();
    let members = Archive::parse(&converted).unwrap().members;
    assert_eq!(members[0].contents[4..8], offset_of_last(&converted).to_be_bytes());
    assert_eq!(&*members[2].contents, b"odd");
}

#[test]
fn damage_is_refused_or_converted_to_something_valid() {
    fn holds(choice: u8, position: usize, bit: u8, major: u8) -> bool {
        let samples = [INSTRUCTIONS, DEBUG_INFO, GLOBALS];
        let mut file = samples.get(usize::from(choice % 4)).map_or_else(|| assembled(SAMPLE), |file| file.to_vec());
        let major = 5 + major % 17;
        let position = position % file.len();
        file[position] ^= 1 << (bit % 8);
        let run = irkit(&format!("convert - --to llvm{major} -o -"), file);
        run.status != Status::Success || irkit("verify -", run.bytes()).status == Status::Success
    }
    property(300, holds as fn(u8, usize, u8, u8) -> bool);
}
