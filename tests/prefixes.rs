//! A file that is cut short anywhere gets a verdict from each command that looks at it.

use irkit::Status;

use crate::support::irkit;

const SAMPLES: &[&str] = &[
    #[cfg(feature = "spirv")]
    "../samples/triangle.vert.spv",
    #[cfg(feature = "llvm")]
    "llvm/text/debug_info.bc",
    #[cfg(feature = "tile")]
    "../samples/maximum.tileirbc",
];

#[test]
fn no_prefix_is_trouble() {
    for sample in SAMPLES {
        let file = std::fs::read(format!("{}/{sample}", env!("CARGO_MANIFEST_DIR"))).unwrap();
        for command in ["verify -", "print -", "info -", "dump -"] {
            assert_eq!(irkit(command, &file).status, Status::Success);
            let troubled = (0..file.len()).find(|&length| irkit(command, &file[..length]).status == Status::Trouble);
            assert_eq!(troubled, None, "{command} on {sample}");
        }
    }
}
