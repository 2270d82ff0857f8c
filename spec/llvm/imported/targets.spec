# Imported from LLVM by `cargo xtask import`. Do not edit.
processor aarch64 "p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128"
  environment gnu_ilp32 "p:32:32-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128"
  system windows "p270:32:32-p271:32:32-p272:64:64-p:64:64-i32:32-i64:64-i128:128" coff
  system win32 "p270:32:32-p271:32:32-p272:64:64-p:64:64-i32:32-i64:64-i128:128" coff
  system uefi "p270:32:32-p271:32:32-p272:64:64-p:64:64-i32:32-i64:64-i128:128" coff
  system darwin "p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128"
  system macos "p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128"
  system ios "p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128"
  system watchos "p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128"
processor aarch64_32 "p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128"
  environment gnu_ilp32 "p:32:32-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128"
  system windows "p270:32:32-p271:32:32-p272:64:64-p:64:64-i32:32-i64:64-i128:128" coff
  system win32 "p270:32:32-p271:32:32-p272:64:64-p:64:64-i32:32-i64:64-i128:128" coff
  system uefi "p270:32:32-p271:32:32-p272:64:64-p:64:64-i32:32-i64:64-i128:128" coff
  system darwin "p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128"
  system macos "p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128"
  system ios "p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128"
  system watchos "p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128"
processor aarch64_be "p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128"
  environment gnu_ilp32 "p:32:32-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128"
processor amd64 "p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128"
  environment gnux32 "p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128"
  environment muslx32 "p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128"
  system windows coff
  system win32 coff
  system uefi coff
  system elfiamcu "p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f128:32"
processor amdgcn "p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-A5-G1"
processor arc "p:32:32-i1:8:32-i8:8:32-i16:16:32-i32:32:32-f32:32:32-i64:32-f64:32"
processor arm "p:32:32-i64:64"
  system windows coff
  system win32 coff
  system uefi coff
  system darwin "p:32:32-f64:32:64"
  system macos "p:32:32-f64:32:64"
  system ios "p:32:32-f64:32:64"
  system watchos "p:32:32-f64:32:64"
processor arm64 "p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128"
  environment gnu_ilp32 "p:32:32-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128"
  system windows "p270:32:32-p271:32:32-p272:64:64-p:64:64-i32:32-i64:64-i128:128" coff
  system win32 "p270:32:32-p271:32:32-p272:64:64-p:64:64-i32:32-i64:64-i128:128" coff
  system uefi "p270:32:32-p271:32:32-p272:64:64-p:64:64-i32:32-i64:64-i128:128" coff
  system darwin "p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128"
  system macos "p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128"
  system ios "p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128"
  system watchos "p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128"
processor arm64_32 "p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128"
  environment gnu_ilp32 "p:32:32-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128"
  system windows "p270:32:32-p271:32:32-p272:64:64-p:64:64-i32:32-i64:64-i128:128" coff
  system win32 "p270:32:32-p271:32:32-p272:64:64-p:64:64-i32:32-i64:64-i128:128" coff
  system uefi "p270:32:32-p271:32:32-p272:64:64-p:64:64-i32:32-i64:64-i128:128" coff
  system darwin "p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128"
  system macos "p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128"
  system ios "p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128"
  system watchos "p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128"
processor arm64ec "p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128"
  environment gnu_ilp32 "p:32:32-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128"
  system windows "p270:32:32-p271:32:32-p272:64:64-p:64:64-i32:32-i64:64-i128:128" coff
  system win32 "p270:32:32-p271:32:32-p272:64:64-p:64:64-i32:32-i64:64-i128:128" coff
  system uefi "p270:32:32-p271:32:32-p272:64:64-p:64:64-i32:32-i64:64-i128:128" coff
  system darwin "p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128"
  system macos "p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128"
  system ios "p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128"
  system watchos "p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128"
processor armeb "p:32:32-i64:64"
processor avr "P1-p:16:8-i8:8-i16:8-i32:8-i64:8-f32:8-f64:8"
processor bpf "p:64:64-i64:64-i128:128"
processor bpfeb "p:64:64-i64:64-i128:128"
processor bpfel "p:64:64-i64:64-i128:128"
processor csky "p:32:32-i32:32:32-i64:32:32-f32:32:32-f64:32:32"
processor dxil "p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64"
processor hexagon "p:32:32:32-i64:64:64-i32:32:32-i16:16:16-i1:8:8-f32:32:32-f64:64:64"
processor i386 "p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:32"
  system windows "p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128" coff
  system win32 "p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128" coff
  system uefi coff
  system darwin "p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:128"
  system macos "p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:128"
  system ios "p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:128"
  system watchos "p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:128"
  system elfiamcu "p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:32-f64:32-f128:32"
processor i486 "p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:32"
  system windows "p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128" coff
  system win32 "p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128" coff
  system uefi coff
  system darwin "p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:128"
  system macos "p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:128"
  system ios "p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:128"
  system watchos "p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:128"
  system elfiamcu "p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:32-f64:32-f128:32"
processor i586 "p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:32"
  system windows "p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128" coff
  system win32 "p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128" coff
  system uefi coff
  system darwin "p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:128"
  system macos "p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:128"
  system ios "p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:128"
  system watchos "p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:128"
  system elfiamcu "p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:32-f64:32-f128:32"
processor i686 "p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:32"
  system windows "p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128" coff
  system win32 "p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128" coff
  system uefi coff
  system darwin "p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:128"
  system macos "p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:128"
  system ios "p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:128"
  system watchos "p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:128"
  system elfiamcu "p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:32-f64:32-f128:32"
processor i786 "p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:32"
  system windows "p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128" coff
  system win32 "p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128" coff
  system uefi coff
  system darwin "p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:128"
  system macos "p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:128"
  system ios "p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:128"
  system watchos "p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:128"
  system elfiamcu "p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:32-f64:32-f128:32"
processor i886 "p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:32"
  system windows "p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128" coff
  system win32 "p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128" coff
  system uefi coff
  system darwin "p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:128"
  system macos "p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:128"
  system ios "p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:128"
  system watchos "p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:128"
  system elfiamcu "p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:32-f64:32-f128:32"
processor i986 "p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:32"
  system windows "p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128" coff
  system win32 "p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128" coff
  system uefi coff
  system darwin "p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:128"
  system macos "p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:128"
  system ios "p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:128"
  system watchos "p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:128"
  system elfiamcu "p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:32-f64:32-f128:32"
processor lanai "p:32:32-i64:64"
processor loongarch32 "p:32:32-i64:64"
processor loongarch64 "p:64:64-i64:64-i128:128"
processor m68k "p:32:16:32-i8:8:8-i16:16:16-i32:16:32"
processor mips "p:32:32-i8:8:32-i16:16:32-i64:64"
processor mips64 "i8:8:32-i16:16:32-i64:64-i128:128"
  environment gnuabin32 "p:32:32-i8:8:32-i16:16:32-i64:64-i128:128"
  environment muslabin32 "p:32:32-i8:8:32-i16:16:32-i64:64-i128:128"
processor mips64el "i8:8:32-i16:16:32-i64:64-i128:128"
  environment gnuabin32 "p:32:32-i8:8:32-i16:16:32-i64:64-i128:128"
  environment muslabin32 "p:32:32-i8:8:32-i16:16:32-i64:64-i128:128"
processor mipsallegrex "p:32:32-i8:8:32-i16:16:32-i64:64"
processor mipsel "p:32:32-i8:8:32-i16:16:32-i64:64"
  system windows coff
  system win32 coff
processor mipsisa32r6 "p:32:32-i8:8:32-i16:16:32-i64:64"
processor mipsisa32r6el "p:32:32-i8:8:32-i16:16:32-i64:64"
  system windows coff
  system win32 coff
processor mipsisa64r6 "i8:8:32-i16:16:32-i64:64-i128:128"
  environment gnuabin32 "p:32:32-i8:8:32-i16:16:32-i64:64-i128:128"
  environment muslabin32 "p:32:32-i8:8:32-i16:16:32-i64:64-i128:128"
processor mipsisa64r6el "i8:8:32-i16:16:32-i64:64-i128:128"
  environment gnuabin32 "p:32:32-i8:8:32-i16:16:32-i64:64-i128:128"
  environment muslabin32 "p:32:32-i8:8:32-i16:16:32-i64:64-i128:128"
processor mipsn32 "p:32:32-i8:8:32-i16:16:32-i64:64-i128:128"
  environment gnux32 "i8:8:32-i16:16:32-i64:64-i128:128"
  environment muslx32 "i8:8:32-i16:16:32-i64:64-i128:128"
  environment gnu_ilp32 "i8:8:32-i16:16:32-i64:64-i128:128"
  system linux "i8:8:32-i16:16:32-i64:64-i128:128"
  system windows "i8:8:32-i16:16:32-i64:64-i128:128"
  system win32 "i8:8:32-i16:16:32-i64:64-i128:128"
  system uefi "i8:8:32-i16:16:32-i64:64-i128:128"
  system darwin "i8:8:32-i16:16:32-i64:64-i128:128"
  system macos "i8:8:32-i16:16:32-i64:64-i128:128"
  system ios "i8:8:32-i16:16:32-i64:64-i128:128"
  system watchos "i8:8:32-i16:16:32-i64:64-i128:128"
  system aix "i8:8:32-i16:16:32-i64:64-i128:128"
  system zos "i8:8:32-i16:16:32-i64:64-i128:128"
  system lv2 "i8:8:32-i16:16:32-i64:64-i128:128"
  system elfiamcu "i8:8:32-i16:16:32-i64:64-i128:128"
processor mipsn32el "p:32:32-i8:8:32-i16:16:32-i64:64-i128:128"
  environment gnux32 "i8:8:32-i16:16:32-i64:64-i128:128"
  environment muslx32 "i8:8:32-i16:16:32-i64:64-i128:128"
  environment gnu_ilp32 "i8:8:32-i16:16:32-i64:64-i128:128"
  system linux "i8:8:32-i16:16:32-i64:64-i128:128"
  system windows "i8:8:32-i16:16:32-i64:64-i128:128"
  system win32 "i8:8:32-i16:16:32-i64:64-i128:128"
  system uefi "i8:8:32-i16:16:32-i64:64-i128:128"
  system darwin "i8:8:32-i16:16:32-i64:64-i128:128"
  system macos "i8:8:32-i16:16:32-i64:64-i128:128"
  system ios "i8:8:32-i16:16:32-i64:64-i128:128"
  system watchos "i8:8:32-i16:16:32-i64:64-i128:128"
  system aix "i8:8:32-i16:16:32-i64:64-i128:128"
  system zos "i8:8:32-i16:16:32-i64:64-i128:128"
  system lv2 "i8:8:32-i16:16:32-i64:64-i128:128"
  system elfiamcu "i8:8:32-i16:16:32-i64:64-i128:128"
processor msp430 "p:16:16-i32:16-i64:16-f32:16-f64:16"
processor nvptx "p:32:32-p6:32:32-p7:32:32-i64:64-i128:128-i256:256"
processor nvptx64 "p6:32:32-i64:64-i128:128-i256:256"
processor powerpc "p:32:32-i64:64"
  system aix "p:32:32-i64:64-f64:32:64"
processor powerpc64 "i64:64-i128:128"
  system aix "i64:64-i128:128-f64:32:64"
  system lv2 "p:32:32-i64:64-i128:128"
processor powerpc64le "i64:64-i128:128"
  system aix "i64:64-i128:128-f64:32:64"
  system lv2 "p:32:32-i64:64-i128:128"
processor powerpcle "p:32:32-i64:64"
  system aix "p:32:32-i64:64-f64:32:64"
processor ppc "p:32:32-i64:64"
  system aix "p:32:32-i64:64-f64:32:64"
processor ppc32 "p:32:32-i64:64"
  system aix "p:32:32-i64:64-f64:32:64"
processor ppc64 "i64:64-i128:128"
  system aix "i64:64-i128:128-f64:32:64"
  system lv2 "p:32:32-i64:64-i128:128"
processor ppc64le "i64:64-i128:128"
  system aix "i64:64-i128:128-f64:32:64"
  system lv2 "p:32:32-i64:64-i128:128"
processor ppcle "p:32:32-i64:64"
  system aix "p:32:32-i64:64-f64:32:64"
processor ppu "i64:64-i128:128"
  system aix "i64:64-i128:128-f64:32:64"
  system lv2 "p:32:32-i64:64-i128:128"
processor r600 "p:32:32-i64:64-A5-G1"
processor riscv32 "p:32:32-i64:64"
processor riscv32be "p:32:32-i64:64"
processor riscv64 "p:64:64-i64:64-i128:128"
processor riscv64be "p:64:64-i64:64-i128:128"
processor s390x "i1:8:16-i8:8:16-i64:64-f128:64"
  system zos "p1:32:32-i1:8:16-i8:8:16-i64:64-f128:64"
processor sparc "p:32:32-i64:64-i128:128-f128:64"
processor sparc64 "i64:64-i128:128"
processor sparcel "p:32:32-i64:64-i128:128-f128:64"
processor sparcv9 "i64:64-i128:128"
processor spir "i64:64-G1"
processor spir64 "i64:64-G1"
processor spirv "i64:64-G10"
processor spirv32 "p:32:32-i64:64-G1"
processor spirv64 "i64:64-G1"
processor systemz "i1:8:16-i8:8:16-i64:64-f128:64"
  system zos "p1:32:32-i1:8:16-i8:8:16-i64:64-f128:64"
processor tce "p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:32"
  system windows "p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128"
  system win32 "p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128"
  system darwin "p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:128"
  system macos "p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:128"
  system ios "p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:128"
  system watchos "p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:128"
  system elfiamcu "p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:32-f64:32-f128:32"
processor tcele "p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:32"
  system windows "p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128"
  system win32 "p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128"
  system darwin "p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:128"
  system macos "p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:128"
  system ios "p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:128"
  system watchos "p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:128"
  system elfiamcu "p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:32-f64:32-f128:32"
processor thumb "p:32:32-i64:64"
  system windows coff
  system win32 coff
  system uefi coff
  system darwin "p:32:32-f64:32:64"
  system macos "p:32:32-f64:32:64"
  system ios "p:32:32-f64:32:64"
  system watchos "p:32:32-f64:32:64"
processor thumbeb "p:32:32-i64:64"
processor ve "i64:64"
processor wasm32 "p:32:32-p10:8:8-p20:8:8-i64:64-i128:128"
processor wasm64 "p:64:64-p10:8:8-p20:8:8-i64:64-i128:128"
processor x86_64 "p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128"
  environment gnux32 "p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128"
  environment muslx32 "p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128"
  system windows coff
  system win32 coff
  system uefi coff
  system elfiamcu "p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f128:32"
processor xcore "p:32:32-i1:8:32-i8:8:32-i16:16:32-i64:32-f64:32"
processor xscale "p:32:32-i64:64"
  system windows coff
  system win32 coff
  system uefi coff
  system darwin "p:32:32-f64:32:64"
  system macos "p:32:32-f64:32:64"
  system ios "p:32:32-f64:32:64"
  system watchos "p:32:32-f64:32:64"
processor xtensa "p:32:32-i8:8:32-i16:16:32-i64:64"
