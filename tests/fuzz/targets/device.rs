//! The reader of Vulkan profiles, and the checks against the device that it gives.

#![no_main]

const SHADER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../samples/reduce.comp.spv");

libfuzzer_sys::fuzz_target!(|profile: &[u8]| {
    let (mut stdin, mut stdout, mut stderr) = (profile, std::io::sink(), std::io::sink());
    let (stdout, stderr) = (irkit::Stream::plain(&mut stdout), irkit::Stream::plain(&mut stderr));
    let args = ["irkit", "verify", "-j1", "--device", "-", SHADER];
    irkit::run(args, irkit::Console { stdin: &mut stdin, stdout, stderr });
});
