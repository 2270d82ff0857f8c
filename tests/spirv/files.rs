//! How the command reads and writes files.

use std::fs;

use irkit::Status;

use super::sample;
use crate::support::{Folder, irkit, run, snapshot};

/// The module as each tool spells it in hexadecimal.
fn spellings(module: &[u8]) -> Vec<String> {
    let list = |items: Vec<String>, per_line| {
        items.chunks(per_line).map(|line| line.join(",")).collect::<Vec<_>>().join(",\n\t")
    };
    let words =
        list(module.as_chunks().0.iter().map(|&word| format!("{:#010x}", u32::from_le_bytes(word))).collect(), 8);
    let bytes = list(module.iter().map(|byte| format!(" {byte:#04x}")).collect(), 12);
    let dump = module.chunks(16).enumerate().map(|(index, line)| {
        let groups: Vec<_> = line.chunks(2).map(|pair| format!("{:02x}{:02x}", pair[0], pair[1])).collect();
        format!("{:08x}: {:39}  {{ /* 12 ab\n", 16 * index, groups.join(" "))
    });
    vec![
        format!("\t// 1116.0.0\n\t{words}\n"),
        format!("\t// 1116.0.0\n\t #pragma once\nconst uint32_t code[] = {{\n\t{words}\n}};\n"),
        format!("{{{words}}}\n"),
        format!("unsigned char a_spv[] = {{\n{bytes}\n}};\nunsigned int a_spv_len = {};\n", module.len()),
        format!("\u{FEFF}/* a {{ shader */\r\nconst CODE: [u32; 324] = [{words}, // end\r\n];"),
        format!("static const uint32_t code[] = {{{}u}};", words.replace(',', "u,")),
        dump.collect(),
    ]
}

#[test]
fn hexadecimal_is_read_as_each_tool_writes_it() {
    let module = sample("triangle.vert.spv");
    for text in spellings(&module) {
        assert_eq!(irkit("copy - -o -", &text).bytes(), module, "{text}");
        assert_eq!(irkit("copy - -o -", text.replace('\n', "\r")).bytes(), module, "{text}");
    }
}

#[test]
fn each_array_of_a_header_is_judged() {
    let module = sample("triangle.vert.spv");
    let (whole, cut) = (&spellings(&module)[1], &spellings(&module[..24])[1]);
    let texts = [
        format!("{whole}int sizes[] = {{ 3, 2 }};\n{cut}"),
        cut.replace("};", ""),
        cut.replace("0x00010000", "0x0001000g"),
    ];
    snapshot("spirv/command/hexadecimal", texts.map(|text| irkit("verify -q -", text).stderr).concat());
}

#[test]
fn a_file_that_is_cut_short_during_the_run_is_an_error() {
    let folder = Folder::with(&[("a.spv", &[&sample("blur.frag.spv")[..], &[0; 3 << 20]].concat())]);
    let input = irkit::Input::open(folder.path("a.spv")).unwrap();
    fs::File::options().write(true).open(folder.path("a.spv")).unwrap().set_len(100).unwrap();
    let error = input.verify(&Default::default()).unwrap_err();
    assert!(error.to_string().ends_with("a.spv: the file changed while it was read"), "{error}");
}

#[test]
fn a_large_file_is_read_whole() {
    let text = format!("OpSourceExtension \"{}\"\n", "x".repeat(200_000)).repeat(11);
    let module = super::assemble(&text);
    let folder =
        Folder::with(&[("a.spv", &module), ("a.txt", format!("{}{text}", "; comment\n".repeat(5000)).as_bytes())]);
    folder.irkit("copy DIR/a.spv -o DIR/b.spv").bytes();
    assert!(folder.read("b.spv") == module);
    assert!(folder.irkit("info DIR/a.txt").text().contains("instructions  11"));
}

#[cfg(unix)]
#[test]
fn a_standard_stream_is_written_to_under_any_name() {
    let module = sample("triangle.vert.spv");
    let folder = Folder::with(&[]);
    std::os::unix::fs::symlink("/dev/stdout", folder.path("link")).unwrap();
    for path in ["/dev/stdout", "/dev/fd/1", folder.path("link").to_str().unwrap()] {
        assert_eq!(run(["irkit", "copy", "-", "-o", path], &module, false).bytes(), module, "{path}");
        assert_eq!(run(["irkit", "copy", "-", "-o", path], &module, true).status, Status::Trouble);
    }
    assert!(irkit("print - -o /dev/stderr", &module).stderr.starts_with("; SPIR-V"));
}

#[cfg(unix)]
#[test]
fn a_log_behind_a_descriptor_keeps_what_comes_before_and_after() {
    use std::io::Write;
    use std::os::fd::AsRawFd;
    let (module, folder) = (sample("triangle.vert.spv"), Folder::with(&[]));
    let mut log = fs::File::create(folder.path("log")).unwrap();
    log.write_all(b"before").unwrap();
    irkit(&format!("copy - -o /dev/fd/{}", log.as_raw_fd()), &module).bytes();
    log.write_all(b"after").unwrap();
    assert_eq!(folder.read("log"), [&b"before"[..], &module, b"after"].concat());
}

#[cfg(unix)]
#[test]
fn a_replaced_file_keeps_its_owner_whatever_its_name() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
    for name in ["out.spv".into(), "n".repeat(255)] {
        let folder = Folder::with(&[("in.spv", &sample("blur.frag.spv")), (&name, b"old")]);
        fs::set_permissions(folder.path(&name), PermissionsExt::from_mode(0o640)).unwrap();
        // Only root may give a file away. For anyone else, it has to stay their own.
        _ = chown(folder.path(&name), Some(1234), Some(4321));
        let identity = || folder.path(&name).metadata().map(|it| (it.uid(), it.gid(), it.mode())).unwrap();
        let before = identity();
        folder.irkit(&format!("copy DIR/in.spv -o DIR/{name}")).bytes();
        assert_eq!((identity(), folder.read(&name)), (before, folder.read("in.spv")));
        assert_eq!(folder.list("").len(), 2);
    }
}

#[test]
fn a_folder_is_no_output() {
    let folder = Folder::with(&[("in.spv", &sample("blur.frag.spv"))]);
    for output in ["DIR", "DIR/new/"] {
        assert_eq!(folder.irkit(&format!("copy DIR/in.spv -o {output}")).status, Status::Trouble);
    }
    assert_eq!(folder.list(""), ["in.spv"]);
}
