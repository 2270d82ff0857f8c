//! irkit under the names of the SPIRV-Tools programs.

use irkit::Status;

use super::{assemble, sample};
use crate::support::{Folder, irkit, run, snapshot};

/// A Vulkan fragment shader with no origin.
const NO_ORIGIN: &str = r#"; Version: 1.0
    OpCapability Shader
    OpMemoryModel Logical GLSL450
    OpEntryPoint Fragment %main "main"
    OpExecutionMode %main OriginLowerLeft
    OpName %main "main"
    %void = OpTypeVoid
    %fn = OpTypeFunction %void
    %main = OpFunction %void None %fn
    %entry = OpLabel
    OpReturn
    OpFunctionEnd"#;

#[test]
fn spirv_val_prints_one_error_with_its_line() {
    let module = assemble(NO_ORIGIN);
    assert_eq!(irkit("spirv-val", &module).to_string(), "exit status 0");
    let by_link = run(["/opt/bin/spirv-val", "--target-env=vulkan1.0"], &module, false);
    assert_eq!(by_link, irkit("spirv-val --target-env spv1.0 --target-env vulkan1.0 -", &module));
    snapshot("spirv/command/spirv-val", by_link);
}

#[test]
fn spirv_val_takes_the_spv_files_of_a_folder() {
    let folder =
        Folder::with(&[("good.spv", &sample("blur.frag.spv")), ("sub/bad.spv", &assemble(NO_ORIGIN)), ("bad", b"x")]);
    snapshot("spirv/command/spirv-val-folder", folder.irkit("spirv-val --target-env vulkan1.0 DIR"));
}

#[test]
fn stand_ins_fail_with_status_1() {
    let cases = [
        "spirv-val --frobnicate",
        "spirv-val a b",
        "spirv-val /nonexistent/a.spv",
        "spirv-val",
        "spirv-dis",
        "spirv-as -o -",
    ];
    for args in cases {
        let run = irkit(args, "OpNonsense");
        assert_eq!((run.status, &run.stderr[..7]), (Status::Invalid, "error: "), "{args}");
    }
    assert_eq!(
        irkit("spirv-as -o -", "OpNop\n  OpNonsense").stderr,
        "error: 2: 3: `OpNonsense` is not a known opcode\n"
    );
}

#[test]
fn spirv_dis_and_spirv_as_undo_each_other() {
    let module = sample("reduce.comp.spv");
    let text = irkit("spirv-dis --raw-id=true --no-header=false", &module).bytes();
    let again = irkit("spirv-as --preserve-numeric-ids -o -", text).bytes();
    assert_eq!((&again[..8], &again[12..]), (&module[..8], &module[12..]));
    assert!(irkit("spirv-dis --version", "").text().starts_with("SPIRV-Tools 2026.4"));
    snapshot(
        "spirv/command/spirv-dis-color",
        irkit("spirv-dis --color --no-header", assemble(NO_ORIGIN)).text().replace('\x1b', "^["),
    );
}

#[test]
fn hexadecimal_text_is_read_as_the_module() {
    let module = sample("triangle.vert.spv");
    let words = module.as_chunks().0.iter().map(|&word| u32::from_le_bytes(word));
    let spellings: [String; 4] = [
        words.clone().map(|word| format!("{word:#x}, ")).collect(),
        words.map(|word| format!("{word:08X}\r\n")).collect(),
        module.iter().map(|byte| format!("x{byte:x} ")).collect(),
        module.iter().map(|byte| format!("{byte:02x}")).collect(),
    ];
    for text in spellings {
        assert_eq!(irkit("spirv-dis", &text), irkit("spirv-dis", &module));
        assert_eq!(irkit("spirv-val", &text).status, Status::Success);
    }
}

#[test]
fn links_overwrite_nothing() {
    let folder = Folder::with(&[("taken/spirv-dis", b"mine")]);
    assert_eq!(folder.irkit("links DIR/taken").status, Status::Trouble);
    assert_eq!((folder.list("taken"), folder.read("taken/spirv-dis")), (vec!["spirv-dis".into()], b"mine".into()));
    for _ in 0..2 {
        folder.irkit("links DIR/new").bytes();
        assert_eq!(folder.list("new"), ["spirv-as", "spirv-dis", "spirv-val"]);
    }
}

#[test]
fn names_are_known_in_any_letter_case() {
    let module = sample("triangle.vert.spv");
    assert_eq!(run(["tools/SPIRV-Dis.EXE"], &module, false), irkit("spirv-dis", &module));
}

#[test]
fn spirv_val_shows_the_line_of_the_shader() {
    let text = irkit("print -", sample("reduce.comp.spv")).text().replacen("= OpFAdd ", "= OpIAdd ", 1);
    snapshot("spirv/command/spirv-val-source", irkit("spirv-val", assemble(text)));
}
