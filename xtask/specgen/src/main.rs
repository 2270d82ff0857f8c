//! `cargo xtask codegen` and `cargo xtask import`, for when stale tables keep xtask itself from compiling.

fn main() -> anyhow::Result<()> {
    match &std::env::args().skip(1).collect::<Vec<_>>()[..] {
        [] => irkit_specgen::codegen(),
        [format, source] => irkit_specgen::import(format, source.as_ref()),
        _ => anyhow::bail!("give no argument to generate code, or FORMAT and SOURCE to import"),
    }
}
