# The attributes, in the order in which a set of them is printed.
#
# attribute NAME CODE SHAPE on=TARGETS [since=RELEASE] [valued=RELEASE] [zero-is-absent]
#   Before `valued`, the attribute was a flag. LLVM drops one that is `zero-is-absent` if its value is 0.
# flag-place NAME   Where an attribute is printed while it is stored as a flag.

attribute allocalign 80 Flag on=parameter since=15
attribute allocptr 81 Flag on=parameter since=15
attribute alwaysinline 2 Flag on=function
attribute builtin 35 Flag on=function since=3.4
attribute cold 36 Flag on=function since=3.4
attribute convergent 43 Flag on=function since=3.7
attribute coro_only_destroy_when_complete 90 Flag on=function since=18
attribute coro_elide_safe 98 Flag on=function since=20
flag-place dead_on_return
attribute dead_on_unwind 91 Flag on=parameter since=18
attribute disable_sanitizer_instrumentation 78 Flag on=function since=14
attribute flatten 108 Flag on=function since=23
attribute fn_ret_thunk_extern 84 Flag on=function since=15
attribute hot 72 Flag on=function since=12
attribute hybrid_patchable 95 Flag on=function since=19
attribute immarg 60 Flag on=parameter since=9
attribute inreg 5 Flag on=parameter,result
attribute inlinehint 4 Flag on=function
attribute jumptable 40 Flag on=function since=3.5
attribute minsize 6 Flag on=function
attribute mustprogress 70 Flag on=function since=12
attribute naked 7 Flag on=function
attribute nest 8 Flag on=parameter
attribute noalias 9 Flag on=parameter,result
attribute nobuiltin 10 Flag on=function
attribute nocallback 71 Flag on=function since=12
attribute nocf_check 56 Flag on=function since=7
attribute nocreateundeforpoison 105 Flag on=function since=22
attribute nodivergencesource 100 Flag on=function since=20
attribute noduplicate 12 Flag on=function
attribute noext 99 Flag on=parameter,result since=20
attribute nofree 62 Flag on=function,parameter since=9
attribute noipa 109 Flag on=function since=23
attribute noimplicitfloat 13 Flag on=function
attribute noinline 14 Flag on=function
attribute nomerge 66 Flag on=function since=11
attribute nooutline 107 Flag on=function since=23
attribute noprofile 73 Flag on=function since=12
attribute norecurse 48 Flag on=function since=3.8
attribute noredzone 16 Flag on=function
attribute noreturn 17 Flag on=function
attribute nosanitize_bounds 79 Flag on=function since=15
attribute nosanitize_coverage 76 Flag on=function since=13
attribute nosync 63 Flag on=function since=9
attribute noundef 68 Flag on=parameter,result since=11
attribute nounwind 18 Flag on=function
attribute nonlazybind 15 Flag on=function
attribute nonnull 39 Flag on=parameter,result since=3.5
attribute null_pointer_is_valid 67 Flag on=function since=11
attribute optforfuzzing 57 Flag on=function since=7
attribute optdebug 88 Flag on=function since=18
attribute optsize 19 Flag on=function
attribute optnone 37 Flag on=function since=3.4
attribute presplitcoroutine 83 Flag on=function since=15
attribute readnone 20 Flag on=parameter
attribute readonly 21 Flag on=parameter
attribute returned 22 Flag on=parameter
attribute returns_twice 23 Flag on=function
attribute signext 24 Flag on=parameter,result
attribute safestack 44 Flag on=function since=3.7
attribute sanitize_address 30 Flag on=function
attribute sanitize_alloc_token 104 Flag on=function since=22
attribute sanitize_hwaddress 55 Flag on=function since=6
attribute sanitize_memtag 64 Flag on=function since=9
attribute sanitize_memory 32 Flag on=function
attribute sanitize_numerical_stability 93 Flag on=function since=19
attribute sanitize_realtime 96 Flag on=function since=20
attribute sanitize_realtime_blocking 97 Flag on=function since=20
attribute sanitize_thread 31 Flag on=function
attribute sanitize_type 101 Flag on=function since=20
attribute shadowcallstack 58 Flag on=function since=7
attribute skipprofile 85 Flag on=function since=16
attribute speculatable 53 Flag on=function since=5
attribute speculative_load_hardening 59 Flag on=function since=8
attribute ssp 26 Flag on=function
attribute sspreq 27 Flag on=function
attribute sspstrong 28 Flag on=function
attribute strictfp 54 Flag on=function since=6
attribute swiftasync 75 Flag on=parameter since=13
attribute swifterror 47 Flag on=parameter since=3.8
attribute swiftself 46 Flag on=parameter since=3.8
attribute willreturn 61 Flag on=function since=9
attribute writable 89 Flag on=parameter since=18
attribute writeonly 52 Flag on=parameter since=3.9
attribute zeroext 34 Flag on=parameter,result
attribute byref 69 Type on=parameter since=12
attribute byval 3 Type on=parameter valued=9
attribute elementtype 77 Type on=parameter since=13
attribute inalloca 38 Type on=parameter since=3.5 valued=13
attribute preallocated 65 Type on=function,parameter since=11
attribute sret 29 Type on=parameter valued=12
attribute align 1 Integer on=parameter,result zero-is-absent
attribute allockind 82 Integer on=function since=15
attribute allocsize 51 Integer on=function since=3.9
attribute captures 102 Integer on=parameter since=20
attribute dead_on_return 103 Integer on=parameter since=21 valued=23
attribute denormal_fpenv 106 Integer on=function since=23
attribute dereferenceable 41 Integer on=parameter,result since=3.5 zero-is-absent
attribute dereferenceable_or_null 42 Integer on=parameter,result since=3.7 zero-is-absent
attribute memory 86 Integer on=function since=16
attribute nofpclass 87 Integer on=parameter,result since=17 zero-is-absent
attribute alignstack 25 Integer on=function,parameter,result zero-is-absent
attribute uwtable 33 Integer on=function valued=15 zero-is-absent
attribute vscale_range 74 Integer on=function since=13 zero-is-absent
attribute range 92 Range on=parameter,result since=19
attribute initializes 94 Ranges on=parameter since=19

# These are stored only by older releases.
attribute nocapture 11 Flag on=parameter
attribute argmemonly 45 Flag on=function since=3.7
attribute inaccessiblememonly 49 Flag on=function since=3.8
attribute inaccessiblemem_or_argmemonly 50 Flag on=function since=3.8

# The string attributes whose value is `true`, `false` or empty.
boolean marked_for_windows_hot_patching allow_direct_access_in_hot_patch_function less-precise-fpmad no-infs-fp-math \
  no-nans-fp-math no-signed-zeros-fp-math no-jump-tables no-inline-line-tables profile-sample-accurate \
  use-sample-profile loader-replaceable

# Before 3.3 a set of attributes is a mask, with these bits from the lowest up. Bits 16 to 31 hold the alignment, and
# the three bits of alignstack its logarithm plus one.
mask zeroext signext noreturn inreg sret nounwind noalias byval nest readnone readonly noinline alwaysinline optsize \
  ssp sspreq - - - - - - - - - - - - - - - - nocapture noredzone noimplicitfloat naked inlinehint - - - returns_twice \
  uwtable nonlazybind sanitize_address minsize noduplicate sspstrong sanitize_thread sanitize_memory nobuiltin \
  returned cold

# The type that a parameter or a result must have for an attribute to suit it. `range` must also have its width.
needs Integer allocalign signext zeroext
needs Integers range
needs Pointer noalias nonnull readnone readonly dereferenceable dereferenceable_or_null writable dead_on_unwind \
  initializes captures nocapture dead_on_return nest swifterror preallocated inalloca byval sret byref elementtype allocptr
needs Pointers align
needs Floats nofpclass
needs Value noundef
