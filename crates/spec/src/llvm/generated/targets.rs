// Generated from spec/llvm/ by `cargo xtask codegen`. Do not edit.
use super::target::*;

pub(super) static PROCESSORS: &[Processor] = &[
    Processor { name: "aarch64", layout: "p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128", platforms: &[
        Platform { part: TriplePart::Environment, name: "gnu_ilp32", layout: Some("p:32:32-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128"), is_coff: false },
        Platform { part: TriplePart::System, name: "windows", layout: Some("p270:32:32-p271:32:32-p272:64:64-p:64:64-i32:32-i64:64-i128:128"), is_coff: true },
        Platform { part: TriplePart::System, name: "win32", layout: Some("p270:32:32-p271:32:32-p272:64:64-p:64:64-i32:32-i64:64-i128:128"), is_coff: true },
        Platform { part: TriplePart::System, name: "uefi", layout: Some("p270:32:32-p271:32:32-p272:64:64-p:64:64-i32:32-i64:64-i128:128"), is_coff: true },
        Platform { part: TriplePart::System, name: "darwin", layout: Some("p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128"), is_coff: false },
        Platform { part: TriplePart::System, name: "macos", layout: Some("p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128"), is_coff: false },
        Platform { part: TriplePart::System, name: "ios", layout: Some("p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128"), is_coff: false },
        Platform { part: TriplePart::System, name: "watchos", layout: Some("p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128"), is_coff: false },
    ] },
    Processor { name: "aarch64_32", layout: "p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128", platforms: &[
        Platform { part: TriplePart::Environment, name: "gnu_ilp32", layout: Some("p:32:32-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128"), is_coff: false },
        Platform { part: TriplePart::System, name: "windows", layout: Some("p270:32:32-p271:32:32-p272:64:64-p:64:64-i32:32-i64:64-i128:128"), is_coff: true },
        Platform { part: TriplePart::System, name: "win32", layout: Some("p270:32:32-p271:32:32-p272:64:64-p:64:64-i32:32-i64:64-i128:128"), is_coff: true },
        Platform { part: TriplePart::System, name: "uefi", layout: Some("p270:32:32-p271:32:32-p272:64:64-p:64:64-i32:32-i64:64-i128:128"), is_coff: true },
        Platform { part: TriplePart::System, name: "darwin", layout: Some("p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128"), is_coff: false },
        Platform { part: TriplePart::System, name: "macos", layout: Some("p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128"), is_coff: false },
        Platform { part: TriplePart::System, name: "ios", layout: Some("p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128"), is_coff: false },
        Platform { part: TriplePart::System, name: "watchos", layout: Some("p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128"), is_coff: false },
    ] },
    Processor { name: "aarch64_be", layout: "p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128", platforms: &[
        Platform { part: TriplePart::Environment, name: "gnu_ilp32", layout: Some("p:32:32-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128"), is_coff: false },
    ] },
    Processor { name: "amd64", layout: "p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128", platforms: &[
        Platform { part: TriplePart::Environment, name: "gnux32", layout: Some("p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128"), is_coff: false },
        Platform { part: TriplePart::Environment, name: "muslx32", layout: Some("p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128"), is_coff: false },
        Platform { part: TriplePart::System, name: "windows", layout: None, is_coff: true },
        Platform { part: TriplePart::System, name: "win32", layout: None, is_coff: true },
        Platform { part: TriplePart::System, name: "uefi", layout: None, is_coff: true },
        Platform { part: TriplePart::System, name: "elfiamcu", layout: Some("p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f128:32"), is_coff: false },
    ] },
    Processor { name: "amdgcn", layout: "p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-A5-G1", platforms: &[
    ] },
    Processor { name: "arc", layout: "p:32:32-i1:8:32-i8:8:32-i16:16:32-i32:32:32-f32:32:32-i64:32-f64:32", platforms: &[
    ] },
    Processor { name: "arm", layout: "p:32:32-i64:64", platforms: &[
        Platform { part: TriplePart::System, name: "windows", layout: None, is_coff: true },
        Platform { part: TriplePart::System, name: "win32", layout: None, is_coff: true },
        Platform { part: TriplePart::System, name: "uefi", layout: None, is_coff: true },
        Platform { part: TriplePart::System, name: "darwin", layout: Some("p:32:32-f64:32:64"), is_coff: false },
        Platform { part: TriplePart::System, name: "macos", layout: Some("p:32:32-f64:32:64"), is_coff: false },
        Platform { part: TriplePart::System, name: "ios", layout: Some("p:32:32-f64:32:64"), is_coff: false },
        Platform { part: TriplePart::System, name: "watchos", layout: Some("p:32:32-f64:32:64"), is_coff: false },
    ] },
    Processor { name: "arm64", layout: "p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128", platforms: &[
        Platform { part: TriplePart::Environment, name: "gnu_ilp32", layout: Some("p:32:32-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128"), is_coff: false },
        Platform { part: TriplePart::System, name: "windows", layout: Some("p270:32:32-p271:32:32-p272:64:64-p:64:64-i32:32-i64:64-i128:128"), is_coff: true },
        Platform { part: TriplePart::System, name: "win32", layout: Some("p270:32:32-p271:32:32-p272:64:64-p:64:64-i32:32-i64:64-i128:128"), is_coff: true },
        Platform { part: TriplePart::System, name: "uefi", layout: Some("p270:32:32-p271:32:32-p272:64:64-p:64:64-i32:32-i64:64-i128:128"), is_coff: true },
        Platform { part: TriplePart::System, name: "darwin", layout: Some("p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128"), is_coff: false },
        Platform { part: TriplePart::System, name: "macos", layout: Some("p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128"), is_coff: false },
        Platform { part: TriplePart::System, name: "ios", layout: Some("p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128"), is_coff: false },
        Platform { part: TriplePart::System, name: "watchos", layout: Some("p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128"), is_coff: false },
    ] },
    Processor { name: "arm64_32", layout: "p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128", platforms: &[
        Platform { part: TriplePart::Environment, name: "gnu_ilp32", layout: Some("p:32:32-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128"), is_coff: false },
        Platform { part: TriplePart::System, name: "windows", layout: Some("p270:32:32-p271:32:32-p272:64:64-p:64:64-i32:32-i64:64-i128:128"), is_coff: true },
        Platform { part: TriplePart::System, name: "win32", layout: Some("p270:32:32-p271:32:32-p272:64:64-p:64:64-i32:32-i64:64-i128:128"), is_coff: true },
        Platform { part: TriplePart::System, name: "uefi", layout: Some("p270:32:32-p271:32:32-p272:64:64-p:64:64-i32:32-i64:64-i128:128"), is_coff: true },
        Platform { part: TriplePart::System, name: "darwin", layout: Some("p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128"), is_coff: false },
        Platform { part: TriplePart::System, name: "macos", layout: Some("p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128"), is_coff: false },
        Platform { part: TriplePart::System, name: "ios", layout: Some("p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128"), is_coff: false },
        Platform { part: TriplePart::System, name: "watchos", layout: Some("p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128"), is_coff: false },
    ] },
    Processor { name: "arm64ec", layout: "p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128", platforms: &[
        Platform { part: TriplePart::Environment, name: "gnu_ilp32", layout: Some("p:32:32-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128"), is_coff: false },
        Platform { part: TriplePart::System, name: "windows", layout: Some("p270:32:32-p271:32:32-p272:64:64-p:64:64-i32:32-i64:64-i128:128"), is_coff: true },
        Platform { part: TriplePart::System, name: "win32", layout: Some("p270:32:32-p271:32:32-p272:64:64-p:64:64-i32:32-i64:64-i128:128"), is_coff: true },
        Platform { part: TriplePart::System, name: "uefi", layout: Some("p270:32:32-p271:32:32-p272:64:64-p:64:64-i32:32-i64:64-i128:128"), is_coff: true },
        Platform { part: TriplePart::System, name: "darwin", layout: Some("p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128"), is_coff: false },
        Platform { part: TriplePart::System, name: "macos", layout: Some("p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128"), is_coff: false },
        Platform { part: TriplePart::System, name: "ios", layout: Some("p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128"), is_coff: false },
        Platform { part: TriplePart::System, name: "watchos", layout: Some("p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128"), is_coff: false },
    ] },
    Processor { name: "armeb", layout: "p:32:32-i64:64", platforms: &[
    ] },
    Processor { name: "avr", layout: "P1-p:16:8-i8:8-i16:8-i32:8-i64:8-f32:8-f64:8", platforms: &[
    ] },
    Processor { name: "bpf", layout: "p:64:64-i64:64-i128:128", platforms: &[
    ] },
    Processor { name: "bpfeb", layout: "p:64:64-i64:64-i128:128", platforms: &[
    ] },
    Processor { name: "bpfel", layout: "p:64:64-i64:64-i128:128", platforms: &[
    ] },
    Processor { name: "csky", layout: "p:32:32-i32:32:32-i64:32:32-f32:32:32-f64:32:32", platforms: &[
    ] },
    Processor { name: "dxil", layout: "p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64", platforms: &[
    ] },
    Processor { name: "hexagon", layout: "p:32:32:32-i64:64:64-i32:32:32-i16:16:16-i1:8:8-f32:32:32-f64:64:64", platforms: &[
    ] },
    Processor { name: "i386", layout: "p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:32", platforms: &[
        Platform { part: TriplePart::System, name: "windows", layout: Some("p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128"), is_coff: true },
        Platform { part: TriplePart::System, name: "win32", layout: Some("p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128"), is_coff: true },
        Platform { part: TriplePart::System, name: "uefi", layout: None, is_coff: true },
        Platform { part: TriplePart::System, name: "darwin", layout: Some("p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:128"), is_coff: false },
        Platform { part: TriplePart::System, name: "macos", layout: Some("p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:128"), is_coff: false },
        Platform { part: TriplePart::System, name: "ios", layout: Some("p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:128"), is_coff: false },
        Platform { part: TriplePart::System, name: "watchos", layout: Some("p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:128"), is_coff: false },
        Platform { part: TriplePart::System, name: "elfiamcu", layout: Some("p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:32-f64:32-f128:32"), is_coff: false },
    ] },
    Processor { name: "i486", layout: "p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:32", platforms: &[
        Platform { part: TriplePart::System, name: "windows", layout: Some("p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128"), is_coff: true },
        Platform { part: TriplePart::System, name: "win32", layout: Some("p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128"), is_coff: true },
        Platform { part: TriplePart::System, name: "uefi", layout: None, is_coff: true },
        Platform { part: TriplePart::System, name: "darwin", layout: Some("p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:128"), is_coff: false },
        Platform { part: TriplePart::System, name: "macos", layout: Some("p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:128"), is_coff: false },
        Platform { part: TriplePart::System, name: "ios", layout: Some("p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:128"), is_coff: false },
        Platform { part: TriplePart::System, name: "watchos", layout: Some("p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:128"), is_coff: false },
        Platform { part: TriplePart::System, name: "elfiamcu", layout: Some("p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:32-f64:32-f128:32"), is_coff: false },
    ] },
    Processor { name: "i586", layout: "p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:32", platforms: &[
        Platform { part: TriplePart::System, name: "windows", layout: Some("p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128"), is_coff: true },
        Platform { part: TriplePart::System, name: "win32", layout: Some("p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128"), is_coff: true },
        Platform { part: TriplePart::System, name: "uefi", layout: None, is_coff: true },
        Platform { part: TriplePart::System, name: "darwin", layout: Some("p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:128"), is_coff: false },
        Platform { part: TriplePart::System, name: "macos", layout: Some("p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:128"), is_coff: false },
        Platform { part: TriplePart::System, name: "ios", layout: Some("p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:128"), is_coff: false },
        Platform { part: TriplePart::System, name: "watchos", layout: Some("p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:128"), is_coff: false },
        Platform { part: TriplePart::System, name: "elfiamcu", layout: Some("p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:32-f64:32-f128:32"), is_coff: false },
    ] },
    Processor { name: "i686", layout: "p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:32", platforms: &[
        Platform { part: TriplePart::System, name: "windows", layout: Some("p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128"), is_coff: true },
        Platform { part: TriplePart::System, name: "win32", layout: Some("p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128"), is_coff: true },
        Platform { part: TriplePart::System, name: "uefi", layout: None, is_coff: true },
        Platform { part: TriplePart::System, name: "darwin", layout: Some("p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:128"), is_coff: false },
        Platform { part: TriplePart::System, name: "macos", layout: Some("p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:128"), is_coff: false },
        Platform { part: TriplePart::System, name: "ios", layout: Some("p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:128"), is_coff: false },
        Platform { part: TriplePart::System, name: "watchos", layout: Some("p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:128"), is_coff: false },
        Platform { part: TriplePart::System, name: "elfiamcu", layout: Some("p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:32-f64:32-f128:32"), is_coff: false },
    ] },
    Processor { name: "i786", layout: "p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:32", platforms: &[
        Platform { part: TriplePart::System, name: "windows", layout: Some("p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128"), is_coff: true },
        Platform { part: TriplePart::System, name: "win32", layout: Some("p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128"), is_coff: true },
        Platform { part: TriplePart::System, name: "uefi", layout: None, is_coff: true },
        Platform { part: TriplePart::System, name: "darwin", layout: Some("p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:128"), is_coff: false },
        Platform { part: TriplePart::System, name: "macos", layout: Some("p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:128"), is_coff: false },
        Platform { part: TriplePart::System, name: "ios", layout: Some("p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:128"), is_coff: false },
        Platform { part: TriplePart::System, name: "watchos", layout: Some("p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:128"), is_coff: false },
        Platform { part: TriplePart::System, name: "elfiamcu", layout: Some("p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:32-f64:32-f128:32"), is_coff: false },
    ] },
    Processor { name: "i886", layout: "p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:32", platforms: &[
        Platform { part: TriplePart::System, name: "windows", layout: Some("p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128"), is_coff: true },
        Platform { part: TriplePart::System, name: "win32", layout: Some("p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128"), is_coff: true },
        Platform { part: TriplePart::System, name: "uefi", layout: None, is_coff: true },
        Platform { part: TriplePart::System, name: "darwin", layout: Some("p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:128"), is_coff: false },
        Platform { part: TriplePart::System, name: "macos", layout: Some("p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:128"), is_coff: false },
        Platform { part: TriplePart::System, name: "ios", layout: Some("p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:128"), is_coff: false },
        Platform { part: TriplePart::System, name: "watchos", layout: Some("p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:128"), is_coff: false },
        Platform { part: TriplePart::System, name: "elfiamcu", layout: Some("p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:32-f64:32-f128:32"), is_coff: false },
    ] },
    Processor { name: "i986", layout: "p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:32", platforms: &[
        Platform { part: TriplePart::System, name: "windows", layout: Some("p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128"), is_coff: true },
        Platform { part: TriplePart::System, name: "win32", layout: Some("p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128"), is_coff: true },
        Platform { part: TriplePart::System, name: "uefi", layout: None, is_coff: true },
        Platform { part: TriplePart::System, name: "darwin", layout: Some("p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:128"), is_coff: false },
        Platform { part: TriplePart::System, name: "macos", layout: Some("p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:128"), is_coff: false },
        Platform { part: TriplePart::System, name: "ios", layout: Some("p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:128"), is_coff: false },
        Platform { part: TriplePart::System, name: "watchos", layout: Some("p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:128"), is_coff: false },
        Platform { part: TriplePart::System, name: "elfiamcu", layout: Some("p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:32-f64:32-f128:32"), is_coff: false },
    ] },
    Processor { name: "lanai", layout: "p:32:32-i64:64", platforms: &[
    ] },
    Processor { name: "loongarch32", layout: "p:32:32-i64:64", platforms: &[
    ] },
    Processor { name: "loongarch64", layout: "p:64:64-i64:64-i128:128", platforms: &[
    ] },
    Processor { name: "m68k", layout: "p:32:16:32-i8:8:8-i16:16:16-i32:16:32", platforms: &[
    ] },
    Processor { name: "mips", layout: "p:32:32-i8:8:32-i16:16:32-i64:64", platforms: &[
    ] },
    Processor { name: "mips64", layout: "i8:8:32-i16:16:32-i64:64-i128:128", platforms: &[
        Platform { part: TriplePart::Environment, name: "gnuabin32", layout: Some("p:32:32-i8:8:32-i16:16:32-i64:64-i128:128"), is_coff: false },
        Platform { part: TriplePart::Environment, name: "muslabin32", layout: Some("p:32:32-i8:8:32-i16:16:32-i64:64-i128:128"), is_coff: false },
    ] },
    Processor { name: "mips64el", layout: "i8:8:32-i16:16:32-i64:64-i128:128", platforms: &[
        Platform { part: TriplePart::Environment, name: "gnuabin32", layout: Some("p:32:32-i8:8:32-i16:16:32-i64:64-i128:128"), is_coff: false },
        Platform { part: TriplePart::Environment, name: "muslabin32", layout: Some("p:32:32-i8:8:32-i16:16:32-i64:64-i128:128"), is_coff: false },
    ] },
    Processor { name: "mipsallegrex", layout: "p:32:32-i8:8:32-i16:16:32-i64:64", platforms: &[
    ] },
    Processor { name: "mipsel", layout: "p:32:32-i8:8:32-i16:16:32-i64:64", platforms: &[
        Platform { part: TriplePart::System, name: "windows", layout: None, is_coff: true },
        Platform { part: TriplePart::System, name: "win32", layout: None, is_coff: true },
    ] },
    Processor { name: "mipsisa32r6", layout: "p:32:32-i8:8:32-i16:16:32-i64:64", platforms: &[
    ] },
    Processor { name: "mipsisa32r6el", layout: "p:32:32-i8:8:32-i16:16:32-i64:64", platforms: &[
        Platform { part: TriplePart::System, name: "windows", layout: None, is_coff: true },
        Platform { part: TriplePart::System, name: "win32", layout: None, is_coff: true },
    ] },
    Processor { name: "mipsisa64r6", layout: "i8:8:32-i16:16:32-i64:64-i128:128", platforms: &[
        Platform { part: TriplePart::Environment, name: "gnuabin32", layout: Some("p:32:32-i8:8:32-i16:16:32-i64:64-i128:128"), is_coff: false },
        Platform { part: TriplePart::Environment, name: "muslabin32", layout: Some("p:32:32-i8:8:32-i16:16:32-i64:64-i128:128"), is_coff: false },
    ] },
    Processor { name: "mipsisa64r6el", layout: "i8:8:32-i16:16:32-i64:64-i128:128", platforms: &[
        Platform { part: TriplePart::Environment, name: "gnuabin32", layout: Some("p:32:32-i8:8:32-i16:16:32-i64:64-i128:128"), is_coff: false },
        Platform { part: TriplePart::Environment, name: "muslabin32", layout: Some("p:32:32-i8:8:32-i16:16:32-i64:64-i128:128"), is_coff: false },
    ] },
    Processor { name: "mipsn32", layout: "p:32:32-i8:8:32-i16:16:32-i64:64-i128:128", platforms: &[
        Platform { part: TriplePart::Environment, name: "gnux32", layout: Some("i8:8:32-i16:16:32-i64:64-i128:128"), is_coff: false },
        Platform { part: TriplePart::Environment, name: "muslx32", layout: Some("i8:8:32-i16:16:32-i64:64-i128:128"), is_coff: false },
        Platform { part: TriplePart::Environment, name: "gnu_ilp32", layout: Some("i8:8:32-i16:16:32-i64:64-i128:128"), is_coff: false },
        Platform { part: TriplePart::System, name: "linux", layout: Some("i8:8:32-i16:16:32-i64:64-i128:128"), is_coff: false },
        Platform { part: TriplePart::System, name: "windows", layout: Some("i8:8:32-i16:16:32-i64:64-i128:128"), is_coff: false },
        Platform { part: TriplePart::System, name: "win32", layout: Some("i8:8:32-i16:16:32-i64:64-i128:128"), is_coff: false },
        Platform { part: TriplePart::System, name: "uefi", layout: Some("i8:8:32-i16:16:32-i64:64-i128:128"), is_coff: false },
        Platform { part: TriplePart::System, name: "darwin", layout: Some("i8:8:32-i16:16:32-i64:64-i128:128"), is_coff: false },
        Platform { part: TriplePart::System, name: "macos", layout: Some("i8:8:32-i16:16:32-i64:64-i128:128"), is_coff: false },
        Platform { part: TriplePart::System, name: "ios", layout: Some("i8:8:32-i16:16:32-i64:64-i128:128"), is_coff: false },
        Platform { part: TriplePart::System, name: "watchos", layout: Some("i8:8:32-i16:16:32-i64:64-i128:128"), is_coff: false },
        Platform { part: TriplePart::System, name: "aix", layout: Some("i8:8:32-i16:16:32-i64:64-i128:128"), is_coff: false },
        Platform { part: TriplePart::System, name: "zos", layout: Some("i8:8:32-i16:16:32-i64:64-i128:128"), is_coff: false },
        Platform { part: TriplePart::System, name: "lv2", layout: Some("i8:8:32-i16:16:32-i64:64-i128:128"), is_coff: false },
        Platform { part: TriplePart::System, name: "elfiamcu", layout: Some("i8:8:32-i16:16:32-i64:64-i128:128"), is_coff: false },
    ] },
    Processor { name: "mipsn32el", layout: "p:32:32-i8:8:32-i16:16:32-i64:64-i128:128", platforms: &[
        Platform { part: TriplePart::Environment, name: "gnux32", layout: Some("i8:8:32-i16:16:32-i64:64-i128:128"), is_coff: false },
        Platform { part: TriplePart::Environment, name: "muslx32", layout: Some("i8:8:32-i16:16:32-i64:64-i128:128"), is_coff: false },
        Platform { part: TriplePart::Environment, name: "gnu_ilp32", layout: Some("i8:8:32-i16:16:32-i64:64-i128:128"), is_coff: false },
        Platform { part: TriplePart::System, name: "linux", layout: Some("i8:8:32-i16:16:32-i64:64-i128:128"), is_coff: false },
        Platform { part: TriplePart::System, name: "windows", layout: Some("i8:8:32-i16:16:32-i64:64-i128:128"), is_coff: false },
        Platform { part: TriplePart::System, name: "win32", layout: Some("i8:8:32-i16:16:32-i64:64-i128:128"), is_coff: false },
        Platform { part: TriplePart::System, name: "uefi", layout: Some("i8:8:32-i16:16:32-i64:64-i128:128"), is_coff: false },
        Platform { part: TriplePart::System, name: "darwin", layout: Some("i8:8:32-i16:16:32-i64:64-i128:128"), is_coff: false },
        Platform { part: TriplePart::System, name: "macos", layout: Some("i8:8:32-i16:16:32-i64:64-i128:128"), is_coff: false },
        Platform { part: TriplePart::System, name: "ios", layout: Some("i8:8:32-i16:16:32-i64:64-i128:128"), is_coff: false },
        Platform { part: TriplePart::System, name: "watchos", layout: Some("i8:8:32-i16:16:32-i64:64-i128:128"), is_coff: false },
        Platform { part: TriplePart::System, name: "aix", layout: Some("i8:8:32-i16:16:32-i64:64-i128:128"), is_coff: false },
        Platform { part: TriplePart::System, name: "zos", layout: Some("i8:8:32-i16:16:32-i64:64-i128:128"), is_coff: false },
        Platform { part: TriplePart::System, name: "lv2", layout: Some("i8:8:32-i16:16:32-i64:64-i128:128"), is_coff: false },
        Platform { part: TriplePart::System, name: "elfiamcu", layout: Some("i8:8:32-i16:16:32-i64:64-i128:128"), is_coff: false },
    ] },
    Processor { name: "msp430", layout: "p:16:16-i32:16-i64:16-f32:16-f64:16", platforms: &[
    ] },
    Processor { name: "nvptx", layout: "p:32:32-p6:32:32-p7:32:32-i64:64-i128:128-i256:256", platforms: &[
    ] },
    Processor { name: "nvptx64", layout: "p6:32:32-i64:64-i128:128-i256:256", platforms: &[
    ] },
    Processor { name: "powerpc", layout: "p:32:32-i64:64", platforms: &[
        Platform { part: TriplePart::System, name: "aix", layout: Some("p:32:32-i64:64-f64:32:64"), is_coff: false },
    ] },
    Processor { name: "powerpc64", layout: "i64:64-i128:128", platforms: &[
        Platform { part: TriplePart::System, name: "aix", layout: Some("i64:64-i128:128-f64:32:64"), is_coff: false },
        Platform { part: TriplePart::System, name: "lv2", layout: Some("p:32:32-i64:64-i128:128"), is_coff: false },
    ] },
    Processor { name: "powerpc64le", layout: "i64:64-i128:128", platforms: &[
        Platform { part: TriplePart::System, name: "aix", layout: Some("i64:64-i128:128-f64:32:64"), is_coff: false },
        Platform { part: TriplePart::System, name: "lv2", layout: Some("p:32:32-i64:64-i128:128"), is_coff: false },
    ] },
    Processor { name: "powerpcle", layout: "p:32:32-i64:64", platforms: &[
        Platform { part: TriplePart::System, name: "aix", layout: Some("p:32:32-i64:64-f64:32:64"), is_coff: false },
    ] },
    Processor { name: "ppc", layout: "p:32:32-i64:64", platforms: &[
        Platform { part: TriplePart::System, name: "aix", layout: Some("p:32:32-i64:64-f64:32:64"), is_coff: false },
    ] },
    Processor { name: "ppc32", layout: "p:32:32-i64:64", platforms: &[
        Platform { part: TriplePart::System, name: "aix", layout: Some("p:32:32-i64:64-f64:32:64"), is_coff: false },
    ] },
    Processor { name: "ppc64", layout: "i64:64-i128:128", platforms: &[
        Platform { part: TriplePart::System, name: "aix", layout: Some("i64:64-i128:128-f64:32:64"), is_coff: false },
        Platform { part: TriplePart::System, name: "lv2", layout: Some("p:32:32-i64:64-i128:128"), is_coff: false },
    ] },
    Processor { name: "ppc64le", layout: "i64:64-i128:128", platforms: &[
        Platform { part: TriplePart::System, name: "aix", layout: Some("i64:64-i128:128-f64:32:64"), is_coff: false },
        Platform { part: TriplePart::System, name: "lv2", layout: Some("p:32:32-i64:64-i128:128"), is_coff: false },
    ] },
    Processor { name: "ppcle", layout: "p:32:32-i64:64", platforms: &[
        Platform { part: TriplePart::System, name: "aix", layout: Some("p:32:32-i64:64-f64:32:64"), is_coff: false },
    ] },
    Processor { name: "ppu", layout: "i64:64-i128:128", platforms: &[
        Platform { part: TriplePart::System, name: "aix", layout: Some("i64:64-i128:128-f64:32:64"), is_coff: false },
        Platform { part: TriplePart::System, name: "lv2", layout: Some("p:32:32-i64:64-i128:128"), is_coff: false },
    ] },
    Processor { name: "r600", layout: "p:32:32-i64:64-A5-G1", platforms: &[
    ] },
    Processor { name: "riscv32", layout: "p:32:32-i64:64", platforms: &[
    ] },
    Processor { name: "riscv32be", layout: "p:32:32-i64:64", platforms: &[
    ] },
    Processor { name: "riscv64", layout: "p:64:64-i64:64-i128:128", platforms: &[
    ] },
    Processor { name: "riscv64be", layout: "p:64:64-i64:64-i128:128", platforms: &[
    ] },
    Processor { name: "s390x", layout: "i1:8:16-i8:8:16-i64:64-f128:64", platforms: &[
        Platform { part: TriplePart::System, name: "zos", layout: Some("p1:32:32-i1:8:16-i8:8:16-i64:64-f128:64"), is_coff: false },
    ] },
    Processor { name: "sparc", layout: "p:32:32-i64:64-i128:128-f128:64", platforms: &[
    ] },
    Processor { name: "sparc64", layout: "i64:64-i128:128", platforms: &[
    ] },
    Processor { name: "sparcel", layout: "p:32:32-i64:64-i128:128-f128:64", platforms: &[
    ] },
    Processor { name: "sparcv9", layout: "i64:64-i128:128", platforms: &[
    ] },
    Processor { name: "spir", layout: "i64:64-G1", platforms: &[
    ] },
    Processor { name: "spir64", layout: "i64:64-G1", platforms: &[
    ] },
    Processor { name: "spirv", layout: "i64:64-G10", platforms: &[
    ] },
    Processor { name: "spirv32", layout: "p:32:32-i64:64-G1", platforms: &[
    ] },
    Processor { name: "spirv64", layout: "i64:64-G1", platforms: &[
    ] },
    Processor { name: "systemz", layout: "i1:8:16-i8:8:16-i64:64-f128:64", platforms: &[
        Platform { part: TriplePart::System, name: "zos", layout: Some("p1:32:32-i1:8:16-i8:8:16-i64:64-f128:64"), is_coff: false },
    ] },
    Processor { name: "tce", layout: "p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:32", platforms: &[
        Platform { part: TriplePart::System, name: "windows", layout: Some("p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128"), is_coff: false },
        Platform { part: TriplePart::System, name: "win32", layout: Some("p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128"), is_coff: false },
        Platform { part: TriplePart::System, name: "darwin", layout: Some("p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:128"), is_coff: false },
        Platform { part: TriplePart::System, name: "macos", layout: Some("p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:128"), is_coff: false },
        Platform { part: TriplePart::System, name: "ios", layout: Some("p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:128"), is_coff: false },
        Platform { part: TriplePart::System, name: "watchos", layout: Some("p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:128"), is_coff: false },
        Platform { part: TriplePart::System, name: "elfiamcu", layout: Some("p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:32-f64:32-f128:32"), is_coff: false },
    ] },
    Processor { name: "tcele", layout: "p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:32", platforms: &[
        Platform { part: TriplePart::System, name: "windows", layout: Some("p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128"), is_coff: false },
        Platform { part: TriplePart::System, name: "win32", layout: Some("p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128"), is_coff: false },
        Platform { part: TriplePart::System, name: "darwin", layout: Some("p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:128"), is_coff: false },
        Platform { part: TriplePart::System, name: "macos", layout: Some("p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:128"), is_coff: false },
        Platform { part: TriplePart::System, name: "ios", layout: Some("p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:128"), is_coff: false },
        Platform { part: TriplePart::System, name: "watchos", layout: Some("p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:128"), is_coff: false },
        Platform { part: TriplePart::System, name: "elfiamcu", layout: Some("p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:32-f64:32-f128:32"), is_coff: false },
    ] },
    Processor { name: "thumb", layout: "p:32:32-i64:64", platforms: &[
        Platform { part: TriplePart::System, name: "windows", layout: None, is_coff: true },
        Platform { part: TriplePart::System, name: "win32", layout: None, is_coff: true },
        Platform { part: TriplePart::System, name: "uefi", layout: None, is_coff: true },
        Platform { part: TriplePart::System, name: "darwin", layout: Some("p:32:32-f64:32:64"), is_coff: false },
        Platform { part: TriplePart::System, name: "macos", layout: Some("p:32:32-f64:32:64"), is_coff: false },
        Platform { part: TriplePart::System, name: "ios", layout: Some("p:32:32-f64:32:64"), is_coff: false },
        Platform { part: TriplePart::System, name: "watchos", layout: Some("p:32:32-f64:32:64"), is_coff: false },
    ] },
    Processor { name: "thumbeb", layout: "p:32:32-i64:64", platforms: &[
    ] },
    Processor { name: "ve", layout: "i64:64", platforms: &[
    ] },
    Processor { name: "wasm32", layout: "p:32:32-p10:8:8-p20:8:8-i64:64-i128:128", platforms: &[
    ] },
    Processor { name: "wasm64", layout: "p:64:64-p10:8:8-p20:8:8-i64:64-i128:128", platforms: &[
    ] },
    Processor { name: "x86_64", layout: "p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128", platforms: &[
        Platform { part: TriplePart::Environment, name: "gnux32", layout: Some("p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128"), is_coff: false },
        Platform { part: TriplePart::Environment, name: "muslx32", layout: Some("p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128"), is_coff: false },
        Platform { part: TriplePart::System, name: "windows", layout: None, is_coff: true },
        Platform { part: TriplePart::System, name: "win32", layout: None, is_coff: true },
        Platform { part: TriplePart::System, name: "uefi", layout: None, is_coff: true },
        Platform { part: TriplePart::System, name: "elfiamcu", layout: Some("p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f128:32"), is_coff: false },
    ] },
    Processor { name: "xcore", layout: "p:32:32-i1:8:32-i8:8:32-i16:16:32-i64:32-f64:32", platforms: &[
    ] },
    Processor { name: "xscale", layout: "p:32:32-i64:64", platforms: &[
        Platform { part: TriplePart::System, name: "windows", layout: None, is_coff: true },
        Platform { part: TriplePart::System, name: "win32", layout: None, is_coff: true },
        Platform { part: TriplePart::System, name: "uefi", layout: None, is_coff: true },
        Platform { part: TriplePart::System, name: "darwin", layout: Some("p:32:32-f64:32:64"), is_coff: false },
        Platform { part: TriplePart::System, name: "macos", layout: Some("p:32:32-f64:32:64"), is_coff: false },
        Platform { part: TriplePart::System, name: "ios", layout: Some("p:32:32-f64:32:64"), is_coff: false },
        Platform { part: TriplePart::System, name: "watchos", layout: Some("p:32:32-f64:32:64"), is_coff: false },
    ] },
    Processor { name: "xtensa", layout: "p:32:32-i8:8:32-i16:16:32-i64:64", platforms: &[
    ] },
];
