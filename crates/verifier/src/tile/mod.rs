//! CUDA Tile IR bytecode.
