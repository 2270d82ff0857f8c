//! Runs the Rust examples of the manual as tests.

#[cfg(all(doctest, feature = "spirv"))]
#[doc = include_str!("../README.md")]
struct Readme;

#[cfg(all(doctest, feature = "spirv"))]
#[doc = include_str!("../docs/library.md")]
struct Library;

#[cfg(all(doctest, feature = "spirv"))]
#[doc = include_str!("../docs/vulkan.md")]
struct Vulkan;

#[cfg(all(doctest, feature = "llvm"))]
#[doc = include_str!("../docs/llvm.md")]
struct Llvm;

#[cfg(all(doctest, feature = "llvm"))]
#[doc = include_str!("../docs/llvm-library.md")]
struct LlvmLibrary;

#[cfg(all(doctest, feature = "tile"))]
#[doc = include_str!("../docs/tile-library.md")]
struct TileLibrary;
