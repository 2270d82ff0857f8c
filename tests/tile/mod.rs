//! Tile IR: modules that are built here, and then go through the writer and the command.

pub mod cases;
mod commands;
mod editing;
mod extremes;
mod kernels;
mod parse;
mod properties;
mod random_edits;
mod rules;
