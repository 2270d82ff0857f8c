; The parser goes on at the next function, and the verifier judges those that parse.
define i32 @misspelled(i32 %a) {
  %b = ad i32 %a, 1
  ret i32 %b
}

define i32 @unsuited(i32 %a) {
  %b = fadd i32 %a, %c
  %c = add i32 %a, 1
  ret i32 %b
}

define void @undefined() {
  store i8 %x, ptr null
  br label %nowhere
}

define void @twice(i8 %"größe") {
  %"größe" = add i8 1, 2
  ret void
}

define i64 @mistyped(i32 %a) {
  ret i64 %a
}

define void @unterminated() {
  fence acquire
next:
  ret void
}

define void @unclosed() {
  ret void

define void @order(i8 %a) {
  %b = add i8 %a, %a
  ret void
  uselistorder i8 %a, { 2, 0, 1 }
}

define void @block_as_operand(ptr %p) {
entry:
  store label %entry, ptr %p
  ret void
}

define void @metadata_in_pad() personality ptr null {
  %pad = cleanuppad within none [metadata !{}]
  unreachable
}
