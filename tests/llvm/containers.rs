//! Bitcode inside other files.

use irkit_model::llvm::{Module, Source};

use crate::support::{irkit, snapshot};

fn bitcode(names: &[&str]) -> Vec<u8> {
    let modules: Vec<_> = names.iter().map(|name| Module::new(name)).collect();
    let sources: Vec<_> = modules.iter().map(|module| module as &dyn Source).collect();
    irkit_writer::llvm::write_all(&sources, Default::default()).unwrap()
}

fn words(words: &[usize]) -> Vec<u8> {
    words.iter().flat_map(|&word| (word as u32).to_le_bytes()).collect()
}

fn archive(members: &[(&str, &[u8])]) -> Vec<u8> {
    let member = |(name, bytes): &(&str, &[u8])| {
        [format!("{:48}{:<10}`\n", format!("{name}/"), bytes.len()).as_bytes(), bytes, &b"\n"[..bytes.len() % 2]]
            .concat()
    };
    [b"!<arch>\n".to_vec(), members.iter().flat_map(member).collect()].concat()
}

/// A 32-bit ELF object with one section besides its table of names.
fn object(section: &str, bytes: &[u8]) -> Vec<u8> {
    let names = format!("\0{section}\0");
    let header = words(&[0x464c_457f, 0x01_0101, 0, 0, 3 << 16 | 1, 1, 0, 0, 52, 0, 52, 40 << 16, 2 << 16 | 3]);
    let sections =
        [[0; 10], [1, 1, 0, 0, 172, bytes.len(), 0, 0, 1, 0], [0, 3, 0, 0, 172 + bytes.len(), names.len(), 0, 0, 1, 0]];
    [&header, &words(sections.as_flattened()), bytes, names.as_bytes()].concat()
}

fn dxbc(bytes: &[u8]) -> Vec<u8> {
    let header = [&b"DXBC"[..], &[0; 16], &words(&[1, 68 + bytes.len(), 1, 36])].concat();
    [&header, &b"DXIL"[..], &words(&[24 + bytes.len(), 0, 0]), b"DXIL", &words(&[0x100, 16, bytes.len()]), bytes]
        .concat()
}

#[test]
fn members_are_found_named_and_copied() {
    let (one, two) = (bitcode(&["one.c"]), bitcode(&["first.c", "second.c"]));
    let linked = object(".llvmbc", &[&one[..], &[0; 12], &bitcode(&["joined.c"])].concat());
    let wrapped = [&words(&[0x0B17_C0DE, 0, 20, one.len(), 7]), &one[..], &[0; 4]].concat();
    let library = archive(&[
        ("lib.rmeta", b"odd"),
        ("plain.o", &object(".text", &one)),
        ("fat.o", &object(".llvm.lto", &one)),
        ("two.bc", &two),
    ]);
    let mut listing = String::new();
    for (kind, file) in
        [("wrapper", wrapped), ("modules", two), ("object", linked), ("archive", library), ("DXBC", dxbc(&one))]
    {
        assert_eq!(irkit("copy - -o -", &file).bytes(), file, "{kind}");
        listing += &format!("== {kind}\n{}", irkit("print -", &file).text().replace("; ModuleID = '<stdin>'\n", ""));
    }
    snapshot("llvm/snapshots/containers", listing);
}

#[test]
fn damage_is_reported_under_the_member() {
    let good = bitcode(&["good.c"]);
    let library = archive(&[("good.bc", &good), ("cut.bc", &good[..52])]);
    let runs = [
        irkit("print -", &library),
        irkit("print -", &dxbc(&good)[..80]),
        irkit("copy --canonical - -o -", &library),
        irkit("print -", object(".text", b"")),
    ];
    snapshot("llvm/snapshots/damaged_containers", runs.map(|run| run.to_string()).join("\n\n"));
}

#[test]
fn archives_nest_up_to_the_limit() {
    let nested = |depth| (0..depth).fold(bitcode(&["inner.c"]), |inner, _| archive(&[("a", &inner)]));
    let limit = irkit_model::Limits::default().nesting_depth;
    assert!(irkit("print -", nested(limit)).text().contains("inner.c"));
    assert!(irkit("print -", nested(limit + 1)).stderr.contains("nest deeper"));
}
