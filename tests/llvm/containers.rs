//! Bitcode inside other files.

use std::io::{self, Cursor, Read, Seek, SeekFrom};

use irkit::Status;
use irkit_model::llvm::{Module, Source, TypeId};
use irkit_model::{Format, Limits};
use irkit_reader::llvm::{Content, embedded, search};
use serde_json::Value;

use crate::support::{Folder, irkit, property, snapshot};

fn bitcode(names: &[&str]) -> Vec<u8> {
    let modules: Vec<_> = names.iter().map(|name| Module::new(name)).collect();
    let sources: Vec<_> = modules.iter().map(|module| module as &dyn Source).collect();
    irkit_writer::llvm::write_all(&sources, Default::default()).unwrap()
}

fn words(words: &[usize]) -> Vec<u8> {
    words.iter().flat_map(|&word| (word as u32).to_le_bytes()).collect()
}

pub fn archive(members: &[(&str, &[u8])]) -> Vec<u8> {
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

/// The files of `containers/`, with their names.
fn real_containers() -> Vec<(String, Vec<u8>)> {
    let entries = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/llvm/containers")).unwrap();
    let mut paths: Vec<_> =
        entries.map(|entry| entry.unwrap().path()).filter(|it| !it.ends_with("README.md")).collect();
    paths.sort();
    paths.iter().map(|path| (path.file_name().unwrap().display().to_string(), std::fs::read(path).unwrap())).collect()
}

/// The member, the rule and the message of each fault of a file.
fn faults(file: &[u8]) -> Vec<String> {
    let report: Value = serde_json::from_slice(&irkit("verify --json -", file).stdout).unwrap();
    let describe = |fault: &Value| format!("{} {} {}", fault["member"], fault["rule"], fault["message"]);
    report["diagnostics"].as_array().unwrap().iter().map(describe).collect()
}

fn names(file: &[u8]) -> Vec<String> {
    search(Cursor::new(file), &Limits::default()).into_iter().map(|part| part.name.unwrap()).collect()
}

fn longs(longs: &[usize]) -> Vec<u8> {
    longs.iter().flat_map(|&long| (long as u64).to_le_bytes()).collect()
}

#[test]
fn the_fault_in_each_real_container_is_found() {
    let files = real_containers();
    let folder = Folder::with(&files.iter().map(|(name, bytes)| (name.as_str(), &bytes[..])).collect::<Vec<_>>());
    let run = folder.irkit("verify DIR");
    assert!(run.stderr.ends_with(&format!("{0} files: 0 valid, {0} invalid\n", files.len())), "{run}");
    snapshot(
        "llvm/snapshots/real_containers",
        run.stderr.lines().filter(|line| line.contains("-->")).collect::<Vec<_>>().join("\n"),
    );
    for (name, file) in files {
        assert_eq!(irkit("copy - -o -", &file).bytes(), file, "{name}");
    }
}

#[test]
fn no_damage_makes_a_container_panic() {
    fn holds(seed: u64) -> bool {
        let mut rng = fastrand::Rng::with_seed(seed);
        let (_, mut file) = rng.choice(real_containers()).unwrap();
        for _ in 0..rng.u8(1..4) {
            // The tables are at one end or the other.
            let at = rng.usize(..200);
            let at = if rng.bool() { at } else { file.len() - 1 - at };
            file[at] = [0, 0xFF, rng.u8(..)][rng.usize(..3)];
        }
        ["verify -", "info -"].iter().all(|command| irkit(command, &file).status != Status::Trouble)
    }
    property(400, holds as fn(_) -> _);
}

#[test]
fn a_metal_library_has_a_module_for_each_function() {
    let module = bitcode(&["a.metal"]);
    let tag = |name: &str, value: &[u8]| [name.as_bytes(), &(value.len() as u16).to_le_bytes(), value].concat();
    let entry = |tags: &[Vec<u8>]| [&words(&[tags.concat().len() + 8]), &tags.concat(), &b"ENDT"[..]].concat();
    // Only newer libraries state the size of a module.
    let old = entry(&[tag("NAME", b"vertex\0"), tag("OFFT", &longs(&[0, 0, 0]))]);
    let sized = tag("MDSZ", &longs(&[module.len()]));
    let new = entry(&[tag("NAME", b"kernel\0"), tag("OFFT", &longs(&[0, 0, module.len()])), sized]);
    let sharing = entry(&[tag("NAME", b"helper\0"), tag("OFFT", &longs(&[0, 0, 0]))]);
    let compressed = entry(&[tag("NAME", b"fragment\0"), tag("OFFT", &longs(&[0, 0, 2 * module.len()]))]);
    let mut packed = Vec::new();
    std::io::copy(&mut bzip2::read::BzEncoder::new(&module[..], bzip2::Compression::fast()), &mut packed).unwrap();
    let modules = [&module[..], &module, &words(&[0x0ED0_C71B, packed.len(), module.len()]), &packed].concat();
    let functions = [words(&[4]), old, new, sharing, compressed].concat();
    let lists = longs(&[88, functions.len(), 0, 0, 0, 0, 88 + functions.len(), modules.len()]);
    let library = [&b"MTLB"[..], &[0; 20], &lists, &functions, &modules].concat();
    assert_eq!(names(&library), ["vertex", "kernel", "fragment"]);
    assert_eq!(faults(&library), [""; 0]);
    assert_eq!(irkit("verify -", &library[..library.len() - 4]).status, Status::Invalid);
}

#[test]
fn an_offload_binary_of_version_2_has_many_images() {
    let module = bitcode(&["a.c"]);
    let strings = b"triple\0nvptx64\0\0";
    let start = 136 + strings.len();
    let header = [&b"\x10\xFF\x10\xAD\x02\0\0\0"[..], &longs(&[start + 2 * module.len(), 32, 2])].concat();
    let entries = longs(&[2, 112, 1, start, module.len(), 2, 0, 0, start + module.len(), module.len()]);
    let binary = [&header, &entries, &longs(&[136, 143, 7]), &strings[..], &module, &module].concat();
    assert_eq!(names(&binary), ["nvptx64", "image"]);
}

#[test]
fn what_cannot_be_opened_is_named_and_hides_nothing() {
    let good = bitcode(&["good.c"]);
    let wrapped = [&words(&[0x0B17_C0DE, 0, 20, good.len(), 7]), &good[..]].concat();
    let packed = |method: u8, size| [&b"CCOB\x03\0"[..], &[method, 0], &longs(&[36, size, 0]), b"junk"].concat();
    let library = archive(&[
        ("cut.o", &object(".llvmbc", &good)[..100]),
        ("garbage.o", &object(".llvmbc", &[&wrapped[..], b"\0\0BCxx"].concat())),
        ("marker.o", &object(".llvmbc", &[0])),
        ("apple.o", &object("__bundle", b"xar!")),
        ("cuda.o", &object(".nv_fatbin", b"\x50\xED\x55\xBA")),
        ("empty.bc", b""),
        ("method", &packed(7, 100)),
        ("damaged", &packed(1, 100)),
        ("bomb", &packed(0, 1 << 30)),
        ("last.bc", &good[..52]),
    ]);
    snapshot("llvm/snapshots/unopened_members", faults(&library).join("\n"));
    assert!(embedded(&library, &Limits::default()).unwrap_err().to_string().starts_with("in member cut.o: "));
}

#[test]
fn a_walk_names_what_it_cannot_open() {
    let folder = Folder::with(&[
        ("a.bc", &bitcode(&["a.c"])),
        ("cuda.o", &object(".nv_fatbin", b"\x50\xED\x55\xBA")),
        ("Main.class", b"\xCA\xFE\xBA\xBE\0\0\0\x41"),
        ("plain.o", &object(".text", b"code")),
        ("shaders.zip", b"PK\x03\x04"),
        ("worse/b.bc.gz", b"\x1F\x8B\x08\0"),
        ("worse/cut.a", &archive(&[("a.o", &[1; 100])])[..100]),
        ("worse/thin.a", b"!<thin>\n"),
    ]);
    snapshot("llvm/snapshots/unopened_files", folder.irkit("verify DIR"));
    std::fs::remove_dir_all(folder.path("worse")).unwrap();
    let run = folder.irkit("verify --sarif DIR");
    let log: Value = serde_json::from_slice(&run.bytes()).unwrap();
    assert_eq!(log["runs"][0]["invocations"][0]["toolExecutionNotifications"].as_array().unwrap().len(), 2);
}

#[test]
fn a_search_reads_only_headers() {
    struct Counting<'a>(Cursor<Vec<u8>>, &'a mut usize);
    impl Read for Counting<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.0.read(buffer).inspect(|count| *self.1 += count)
        }
    }
    impl Seek for Counting<'_> {
        fn seek(&mut self, position: SeekFrom) -> io::Result<u64> {
            self.0.seek(position)
        }
    }
    let module = bitcode(&["a.c"]);
    let library = archive(&[("code.o", &object(".text", &[1; 1 << 20])), ("data", &[1; 1 << 20]), ("a.bc", &module)]);
    let mut read = 0;
    let parts = search(Counting(Cursor::new(library), &mut read), &Limits::default());
    let contents: Vec<_> = parts.into_iter().map(|part| part.content).collect();
    assert_eq!(contents, [Content::Stored { format: Format::Llvm, size: module.len() as u64 }]);
    assert!(read < 1000, "{read} bytes were read");
}

#[test]
fn a_large_container_on_disk_gives_the_same_report() {
    let (_, bundle) = real_containers().into_iter().find(|(name, _)| name == "bundle.bin").unwrap();
    let library = archive(&[("data", &[1; 100_000]), ("bundle", &bundle)]);
    let from_disk = Folder::with(&[("a.a", &library)]).irkit("verify DIR/a.a").stderr;
    assert_eq!(from_disk.replace("DIR/a.a", "<stdin>"), irkit("verify -", &library).stderr);
}

#[cfg(feature = "spirv")]
#[test]
fn members_may_be_of_any_format() {
    let shader = include_bytes!("../../samples/triangle.vert.spv");
    let padded = [&shader[..shader.len() - 4], b"\n\n\n\n"].concat();
    let library = archive(&[("a.bc", &bitcode(&["a.c"])), ("good.spv", shader), ("open.spv", &padded)]);
    let faults = faults(&library);
    assert!(matches!(&faults[..], [fault] if fault.starts_with("\"open.spv\" \"spirv/layout")), "{faults:?}");
}

#[test]
fn each_of_thousands_of_modules_takes_only_its_own_names() {
    let module = |index| {
        let mut module = Module::new("a.c");
        module.add_function(&format!("function_{index}"), module.function_type(TypeId::I32, &[], false));
        module
    };
    let modules: Vec<_> = (0..3000).map(module).collect();
    let sources: Vec<_> = modules.iter().map(|module| module as &dyn Source).collect();
    let file = irkit_writer::llvm::write_all(&sources, Default::default()).unwrap();
    let last = irkit_reader::llvm::modules(&file, &Limits::default()).unwrap().pop().unwrap();
    let last = last.open(&Default::default()).unwrap().module;
    assert!(last.find("function_2999").is_some() && last.store.bytes.len() < 1000);
    assert_eq!(irkit("verify -", &file).status, Status::Success);
}

#[test]
fn dump_shows_a_stream_that_holds_no_ir() {
    use super::records::{block, record, stream, text};
    let names = block(0, [record(1, &[8]), text(2, &[], "Meta"), text(3, &[1], "Version\x1b")]);
    let mut file = stream([names, block(8, [record(1, &[2]), record(2, &[7])]), block(9, [])]);
    file[..4].copy_from_slice(b"DIAG");
    snapshot("llvm/snapshots/dump_other", format!("{}\n\n{}", irkit("dump -", &file), irkit("verify -q -", &file)));
}
