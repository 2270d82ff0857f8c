# The regular rules for attributes. Where each may stand is imported; the types that it suits are in ../attributes.spec.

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

# At most one parameter has each of these.
mask unique nest returned sret swiftself swiftasync swifterror
# These name the type that a pointer points to, which must have a size.
mask pointee byval byref inalloca preallocated
# These decide how an argument is passed, so a musttail call must have its caller's.
mask passing sret byval inalloca inreg alignstack swiftself swiftasync swifterror preallocated byref
mask not-in-tailcc inalloca inreg swifterror preallocated byref
mask once-on-result nounwind noreturn readnone readonly
# On a function, LLVM reads these as `memory`.
mask old-memory readnone readonly writeonly argmemonly inaccessiblememonly inaccessiblemem_or_argmemonly
# Anywhere but on a function, LLVM does not know these.
mask retired argmemonly inaccessiblememonly inaccessiblemem_or_argmemonly

# string KEYS [since=RELEASE] decimal | filled | features | denormal | VALUE...
string frame-pointer all non-leaf none reserved non-leaf-no-reserve
string patchable-function-prefix,patchable-function-entry,warn-stack-size decimal
string patchable-function-entry-section,alloc-variant-zeroed since=21 filled
string sign-return-address since=19 none all non-leaf
string sign-return-address-key since=19 a_key b_key
string branch-target-enforcement,branch-protection-pauth-lr,guarded-control-stack since=19 "" true false
string denormal-fp-math,denormal-fp-math-f32 since=20 denormal
string target-features since=22 features

# At most one of each row is on a function.
exclusive-strings aarch64_pstate_sm_enabled aarch64_pstate_sm_compatible
exclusive-strings aarch64_new_za aarch64_in_za aarch64_inout_za aarch64_out_za aarch64_preserves_za \
  aarch64_za_state_agnostic
exclusive-strings aarch64_new_zt0 aarch64_in_zt0 aarch64_inout_zt0 aarch64_out_zt0 aarch64_preserves_zt0 \
  aarch64_za_state_agnostic
