// The forms that people write, and that `tileirdisasm` does not print.
#file = #cuda_tile.di_file<"k.py" in "/src">
#unit = #cuda_tile.di_compile_unit<file = #file>
#k = #cuda_tile.di_subprogram<
  file = #file, line = 1, name = "k", linkageName = "k", compileUnit = #unit
>
#here = #cuda_tile.di_loc<loc("k.py":2:3) in #k>
!number = !cuda_tile.tile<f16>

cuda_tile.module @kernels attributes {producer = "by hand"} {
  cuda_tile.global public constant @table <i8 : [1, -1, 0xFF, 4]> : !cuda_tile.tile<4xi8>

  cuda_tile.entry @k(%p : !cuda_tile.tile<!cuda_tile.ptr<f16>>, %n: tile<i32>) {
    %x = cuda_tile.constant <f16: 0.1> : !number loc(#here)
    %bits = constant <i1: [[true, false], [0, 1]]> : tile<2x2xi1>
    %tiny = constant <f8E4M3FN: [0.001, 1.0625, 1.1875, 1.0e3]> : tile<4xf8E4M3FN>
    %y = pow %x, %x : !number loc("power"(#here))
    %less = "cuda_tile.cmpi"(%n, %n) {comparison_predicate = #cuda_tile.comparison_predicate<less_than>,
        signedness = #cuda_tile.signedness<signed>} : (!cuda_tile.tile<i32>, !cuda_tile.tile<i32>) -> !cuda_tile.tile<i1>
    %loaded:2 = load_ptr_tko weak %p, %y : tile<ptr<f16>>, !number -> !number, !cuda_tile.token
    if %less {
      print_tko "%f\0A\t", %loaded#0 token = %loaded#1 : !number -> !cuda_tile.token
    } loc(callsite(#here at #later))
    loop { break }
  } loc(#here)
}
#later = #cuda_tile.di_loc<loc("k.py":9:1) in #k>
