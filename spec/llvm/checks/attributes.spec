# The regular rules for attributes. Where each may stand, and the types that it suits, are in ../attributes.spec.

# At most one of each row is on a parameter, a result or a function.
exclusive byval inalloca preallocated nest byref sret
exclusive byval inalloca preallocated nest byref inreg
exclusive inalloca readonly
exclusive sret returned
exclusive zeroext signext
exclusive readnone readonly writeonly
exclusive writable readnone readonly
exclusive noinline alwaysinline
exclusive optnone optdebug optsize
exclusive optnone optdebug minsize
exclusive sanitize_realtime sanitize_realtime_blocking

# At most one of each row is on a function.
exclusive-strings aarch64_pstate_sm_enabled aarch64_pstate_sm_compatible  since=18
exclusive-strings aarch64_new_za aarch64_in_za aarch64_inout_za aarch64_out_za aarch64_preserves_za \
  aarch64_za_state_agnostic  since=18
exclusive-strings aarch64_new_zt0 aarch64_in_zt0 aarch64_inout_zt0 aarch64_out_zt0 aarch64_preserves_zt0 \
  aarch64_za_state_agnostic  since=18

# At most one declared parameter has each of these.
mask unique nest returned sret swiftself swiftasync swifterror
# At most one argument of a variadic call has each of these.
mask unique-argument nest returned
# These name the type that a pointer points to, which must have a size.
mask pointee byval byref inalloca preallocated
# These decide how an argument is passed, so a musttail call must have its caller's.
mask passing sret byval inalloca inreg alignstack swiftself swiftasync swifterror preallocated byref
mask not-in-tailcc inalloca inreg swifterror preallocated byref
# These cannot be on a call.
mask declaration-only jumptable denormal_fpenv
# Before 2.4, these stood with the attributes of the result.
mask once-on-result nounwind noreturn readnone readonly
# On a function, LLVM reads these as `memory`.
mask old-memory readnone readonly writeonly argmemonly inaccessiblememonly inaccessiblemem_or_argmemonly
# Anywhere but on a function, LLVM does not know these.
mask retired argmemonly inaccessiblememonly inaccessiblemem_or_argmemonly

# string KEY...   The value is one of some words, which include `empty`, or else decimal, filled, features or denormal.
string frame-pointer
  require value is all, non-leaf, none, reserved or non-leaf-no-reserve
string patchable-function-prefix patchable-function-entry warn-stack-size
  require value is decimal
string patchable-function-entry-section alloc-variant-zeroed
  require value is filled  since=21
string sign-return-address
  require value is none, all or non-leaf  since=19
string sign-return-address-key
  require value is a_key or b_key  since=19
string branch-target-enforcement branch-protection-pauth-lr guarded-control-stack
  require value is empty, true or false  since=19
string denormal-fp-math denormal-fp-math-f32
  require value is denormal  since=20 before=23
string target-features
  require value is features  since=22
