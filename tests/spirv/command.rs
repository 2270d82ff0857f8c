//! The command, on SPIR-V.

use irkit::Status;
use serde_json::Value;

use super::{assemble, sample};
use crate::support::{Folder, irkit, run, snapshot};

/// `%late` is used in a block that its definition does not dominate.
const UNDOMINATED: &str = include_str!("command/undominated.spvasm");

fn transcript(runs: &[(&str, &[u8])]) -> String {
    runs.iter().map(|(args, stdin)| format!("$ irkit {args}\n{}\n\n", irkit(args, stdin))).collect()
}

/// A sample with the first instruction whose opcode is `from` changed to `to`.
fn with_opcode_changed(name: &str, from: &str, to: &str) -> Vec<u8> {
    let text = irkit("print -", sample(name)).text();
    assemble(text.replacen(&format!("= {from} "), &format!("= {to} "), 1))
}

#[test]
fn reports_in_each_form() {
    let module = assemble(UNDOMINATED);
    let runs = ["verify -", "verify --json -"].map(|args| [(args, &module[..]), (args, UNDOMINATED.as_bytes())]);
    snapshot("spirv/command/reports", transcript(runs.as_flattened()));
}

#[test]
fn sarif_is_one_log_for_all_files() {
    let folder = Folder::with(&[
        ("a b.spv", &assemble(UNDOMINATED)),
        ("good.spv", &sample("blur.frag.spv")),
        ("line.spv", &with_opcode_changed("blur.frag.spv", "OpIMul", "OpFMul")),
    ]);
    let run = folder.irkit("verify --sarif DIR");
    assert_eq!(run.status, Status::Invalid);
    let mut log: Value = serde_json::from_slice(&run.stdout).unwrap();
    log["runs"][0]["tool"]["driver"]["version"].take();
    snapshot("spirv/command/sarif", format!("{log:#}"));
}

#[test]
fn errors_show_the_line_of_the_shader() {
    let with_op_line = with_opcode_changed("blur.frag.spv", "OpIMul", "OpFMul");
    let with_debug_info = with_opcode_changed("reduce.comp.spv", "OpFAdd", "OpIAdd");
    snapshot(
        "spirv/command/source-lines",
        transcript(&[("verify -q -", &with_op_line), ("verify -q -", &with_debug_info)]),
    );
}

#[test]
fn allow_mutes_just_what_it_names() {
    let status = |allow: &str| irkit(&format!("verify --allow {allow} -"), UNDOMINATED).status;
    assert_eq!(
        ["spirv/dominance", "spirv/cfg", "spirv/domin"].map(status),
        [Status::Success, Status::Invalid, Status::Trouble]
    );
    assert_eq!(status("VUID-StandaloneSpirv-Location-06672"), Status::Invalid);
    let misspelled = irkit("verify --allow VUID-Location-6672 -", UNDOMINATED);
    assert_eq!(misspelled.status, Status::Trouble);
    assert!(misspelled.stderr.contains("did you mean VUID-StandaloneSpirv-Location-06672?"));
}

#[test]
fn specializing_finds_an_array_that_outgrows_its_place() {
    let module = sample("reduce.comp.spv");
    let runs = ["0=32,1=8", "1=9", "1=0", "1=0.5", "7=1"]
        .map(|values| format!("verify -q --target-env vulkan1.0 --specialize {values} -"));
    snapshot("spirv/command/specialize", transcript(&runs.each_ref().map(|args| (args.as_str(), &module[..]))));
}

#[test]
fn explain_gives_meaning_and_clause() {
    snapshot(
        "spirv/command/explain",
        transcript(&[("explain spirv/binary/header", b""), ("explain spirv/text/", b""), ("explain framing", b"")]),
    );
    assert!(irkit("explain", "").text().lines().count() > irkit_spec::spirv::rules::ALL.len());
}

#[test]
fn info_dump_and_cfg_look_inside() {
    let (blur, module) = (sample("blur.frag.spv"), assemble(UNDOMINATED));
    snapshot("spirv/command/info", transcript(&[("info -", &blur), ("info --json -", &sample("reduce.comp.spv"))]));
    snapshot("spirv/command/dump", transcript(&[("dump -", &module[..module.len() - 26])]));
    snapshot(
        "spirv/command/cfg",
        transcript(&[("cfg -", &module), ("cfg --dominators -f main -", &blur), ("cfg -f nobody -", &blur)]),
    );
}

#[test]
fn a_wrong_file_is_told_what_it_seems_to_be() {
    let files: [&[u8]; 5] =
        [&sample("blur.frag"), b"\x1F\x8B\x08\0", b"", b"version https://git-lfs.github.com/spec/v1\n", b"\x89PNG\r\n"];
    snapshot("spirv/command/wrong-files", transcript(&files.map(|file| ("verify -q -", file))));
}

#[test]
fn text_errors_have_a_line_and_a_column() {
    let texts = [
        "OpCapability shader",
        "OpName %größe \"x\"",
        "OpSourceExtension \"größe\" Extra",
        "OpSourceExtension \u{201C}curly\u{201D}",
        "OpSourceExtension \"never closed\nOpNop",
        "OpMemoryModel Logical\nOpNop",
        "OpTypeVoid",
        "OpCapability\u{A0}Shader",
        "; nothing",
        "%1 = OpNop",
        "%1 OpTypeVoid",
        "%1 = OpTypeInt 8 1\n\t%2 = OpConstant %1 128",
        "%1 = OpTypeFloat 16\n%2 = OpConstant %1 65536",
        "%2 = OpConstant %1 1",
        "%3 = OpSpecConstantOp %1 OpIAdd %2 %2",
        "%1 = OpExtInstImport \"GLSL.std.450\"\n%3 = OpExtInst %2 %1 sqrt %4",
        "; Version: 1.0\n%1 = OpCopyLogical %2 %3",
        "OpUnknown(1, 3) 7",
        "O\0p\0N\0o\0p\0",
    ];
    snapshot("spirv/command/text-errors", texts.map(|text| irkit("assemble - -o -", text).stderr).concat());
}

#[test]
fn text_as_editors_save_it_gives_the_same_module() {
    let text = irkit("print -", sample("blur.frag.spv")).text();
    let variants = [
        text.replace('\n', "\r\n"),
        format!("\u{FEFF}{text}"),
        text.replace(" = Op", "\t=\tOp"),
        text.trim_end().into(),
    ];
    for variant in variants {
        assert_eq!(assemble(variant), assemble(&text));
    }
}

#[test]
fn no_name_can_steer_a_terminal_or_break_a_format() {
    let name = "\x1b[2J\u{9b}\u{202e}\\\"&lt;\n";
    let module = assemble(UNDOMINATED.replace("\"main\"", &format!("\"{name}\"")));
    let folder = Folder::with(&[("\x1b[31m.spv", &module)]);
    let mut runs = ["verify DIR", "verify --json DIR", "verify --sarif DIR", "spirv-val DIR"]
        .map(|args| folder.irkit(args).to_string())
        .to_vec();
    runs.extend(["info", "dump", "cfg", "print"].map(|command| run(["irkit", command, "-"], &module, true).text()));
    for text in runs {
        assert!(!text.contains(['\x1b', '\u{9b}']), "{text:?}");
    }
    let info: Value = serde_json::from_slice(&irkit("info --json -", &module).bytes()).unwrap();
    assert_eq!(info["functions"][0]["name"], name.replace('\\', ""));
    assert!(irkit("cfg -", &module).text().contains(r#"label="\\u{1b}[2J\\u{9b}\\u{202e}\"&amp;lt;\\n""#));
}

#[cfg(unix)]
#[test]
fn a_walk_is_sorted_and_survives_what_it_meets() {
    let good = sample("triangle.vert.spv");
    let folder = Folder::with(&[
        ("b/no-extension", &good),
        ("a.spv", &good),
        ("b/empty.spv", b""),
        ("notes.txt", b"OpNop"),
        ("nothing/a.txt", b""),
    ]);
    for (target, link) in [("..", "b/loop"), ("missing", "b/gone.spv"), ("missing", "b/gone.txt"), ("a.spv", "c.spv")] {
        std::os::unix::fs::symlink(target, folder.path(link)).unwrap();
    }
    snapshot(
        "spirv/command/walk",
        format!("{}\n\n{}", folder.irkit("verify --json DIR"), folder.irkit("verify DIR/nothing")),
    );
}

#[test]
fn threads_change_nothing() {
    let modules = [assemble(UNDOMINATED), sample("blur.frag.spv"), sample("reduce.comp.spv")];
    let names: Vec<_> = (0..30).map(|index| format!("{index}.spv")).collect();
    let folder = Folder::with(
        &names
            .iter()
            .zip(modules.iter().cycle())
            .map(|(name, module)| (name.as_str(), &module[..]))
            .collect::<Vec<_>>(),
    );
    let alone = folder.irkit("verify -j 1 DIR");
    assert!(alone.stderr.ends_with("checked: 30 files: 20 valid, 10 invalid\n"));
    assert_eq!(alone, folder.irkit("verify -j 4 DIR"));
}

#[test]
fn a_failed_write_loses_nothing() {
    let (module, unknown) = (sample("blur.frag.spv"), assemble("OpNop OpUnknown(9999, 1)"));
    let folder = Folder::with(&[("in.spv", &module), ("unknown.spv", &unknown), ("old.txt", b"old")]);
    assert_eq!(folder.irkit("print DIR/unknown.spv -o DIR/old.txt").status, Status::Invalid);
    assert_eq!(folder.irkit("print DIR/unknown.spv -o DIR/new.txt").status, Status::Invalid);
    assert_eq!(folder.irkit("print DIR/in.spv -o DIR/./in.spv").status, Status::Trouble);
    assert_eq!(folder.irkit("copy DIR/in.spv -o DIR/no/folder.spv").status, Status::Trouble);
    folder.irkit("copy DIR/in.spv -o DIR/in.spv").bytes();
    assert_eq!(folder.list(""), ["in.spv", "old.txt", "unknown.spv"]);
    assert_eq!((folder.read("in.spv"), folder.read("old.txt")), (module, b"old".into()));
}

#[cfg(unix)]
#[test]
fn output_goes_through_a_link_and_keeps_its_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = Folder::with(&[("in.spv", &sample("blur.frag.spv")), ("private.spv", b"")]);
    std::fs::set_permissions(folder.path("private.spv"), PermissionsExt::from_mode(0o600)).unwrap();
    symlink("private.spv", folder.path("link.spv")).unwrap();
    folder.irkit("copy DIR/in.spv -o DIR/link.spv").bytes();
    assert_eq!(folder.read("private.spv"), folder.read("in.spv"));
    assert_eq!(folder.path("private.spv").metadata().unwrap().permissions().mode() & 0o777, 0o600);
}

#[test]
fn a_closed_pipe_ends_quietly_and_a_full_disk_does_not() {
    struct Broken(std::io::ErrorKind);
    impl std::io::Write for Broken {
        fn write(&mut self, _: &[u8]) -> std::io::Result<usize> {
            Err(self.0.into())
        }
        fn flush(&mut self) -> std::io::Result<()> {
            Ok(())
        }
    }
    let end = |command, kind| {
        let (stdout, mut stderr) = (&mut Broken(kind), Vec::new());
        let (stdout, stream) = (irkit::Stream::plain(stdout), irkit::Stream::plain(&mut stderr));
        let status = irkit::run(command, irkit::Console { stdin: &mut UNDOMINATED.as_bytes(), stdout, stderr: stream });
        (status, stderr.is_empty())
    };
    assert_eq!(end(["irkit", "print", "--raw-id", "-"], std::io::ErrorKind::BrokenPipe), (Status::Success, true));
    assert_eq!(end(["irkit", "verify", "--json", "-"], std::io::ErrorKind::BrokenPipe), (Status::Invalid, true));
    assert_eq!(end(["irkit", "print", "--raw-id", "-"], std::io::ErrorKind::StorageFull), (Status::Trouble, false));
}

#[test]
fn help_has_examples_and_completions_have_the_flags() {
    assert!(irkit("--help", "").text().contains("Examples:\n  irkit verify"));
    assert!(irkit("completions bash", "").text().contains("--scalar-block-layout"));
    assert_eq!(irkit("verify", "").status, Status::Trouble);
}

#[test]
fn the_help_of_each_command_starts_with_its_summary() {
    let help = irkit("--help", "").text();
    let commands = help.split("Commands:\n").nth(1).unwrap().lines().take_while(|line| !line.starts_with("  help"));
    for (command, summary) in commands.map(|line| line.trim().split_once(' ').unwrap()) {
        assert_eq!(irkit(&format!("{command} --help"), "").text().lines().next(), Some(summary.trim()));
    }
}

#[test]
fn long_names_are_cut_in_listings() {
    let name = "n".repeat(5000);
    let module =
        assemble(format!("OpName %f \"{name}\" %f = OpFunction %v None %t %b = OpLabel OpReturn OpFunctionEnd"));
    assert!(irkit("info -", &module).text().ends_with(&format!(" {}...\n", &name[..4096])));
    assert!(irkit("cfg -", &module).text().contains(&format!("label=\"{}...\"", &name[..256])));
}

#[test]
fn one_function_is_printed_alone() {
    let text = "OpName %f \"first(\" %f = OpFunction %v None %t OpFunctionEnd %g = OpFunction %v None %t OpFunctionEnd";
    let printed = |name| irkit(&format!("print --no-indent --function {name} -"), assemble(text));
    assert_eq!(printed("first").text(), "%first_ = OpFunction %2 None %3\nOpFunctionEnd\n");
    assert_eq!(printed("%4").text(), "%4 = OpFunction %2 None %3\nOpFunctionEnd\n");
    assert_eq!(printed("other").status, Status::Trouble);
}
