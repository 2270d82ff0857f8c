# Imported from LLVM's headers by `cargo xtask import`. Do not edit.
attribute allocalign 80 Flag on=parameter
attribute allocptr 81 Flag on=parameter
attribute alwaysinline 2 Flag on=function
attribute builtin 35 Flag on=function
attribute cold 36 Flag on=function
attribute convergent 43 Flag on=function
attribute coro_only_destroy_when_complete 90 Flag on=function
attribute coro_elide_safe 98 Flag on=function
attribute dead_on_return 103 Flag on=parameter
attribute dead_on_unwind 91 Flag on=parameter
attribute disable_sanitizer_instrumentation 78 Flag on=function
attribute fn_ret_thunk_extern 84 Flag on=function
attribute hot 72 Flag on=function
attribute hybrid_patchable 95 Flag on=function
attribute immarg 60 Flag on=parameter
attribute inreg 5 Flag on=parameter,result
attribute inlinehint 4 Flag on=function
attribute jumptable 40 Flag on=function
attribute minsize 6 Flag on=function
attribute mustprogress 70 Flag on=function
attribute naked 7 Flag on=function
attribute nest 8 Flag on=parameter
attribute noalias 9 Flag on=parameter,result
attribute nobuiltin 10 Flag on=function
attribute nocallback 71 Flag on=function
attribute nocf_check 56 Flag on=function
attribute nocreateundeforpoison 105 Flag on=function
attribute nodivergencesource 100 Flag on=function
attribute noduplicate 12 Flag on=function
attribute noext 99 Flag on=parameter,result
attribute nofree 62 Flag on=function,parameter
attribute noimplicitfloat 13 Flag on=function
attribute noinline 14 Flag on=function
attribute nomerge 66 Flag on=function
attribute noprofile 73 Flag on=function
attribute norecurse 48 Flag on=function
attribute noredzone 16 Flag on=function
attribute noreturn 17 Flag on=function
attribute nosanitize_bounds 79 Flag on=function
attribute nosanitize_coverage 76 Flag on=function
attribute nosync 63 Flag on=function
attribute noundef 68 Flag on=parameter,result
attribute nounwind 18 Flag on=function
attribute nonlazybind 15 Flag on=function
attribute nonnull 39 Flag on=parameter,result
attribute null_pointer_is_valid 67 Flag on=function
attribute optforfuzzing 57 Flag on=function
attribute optdebug 88 Flag on=function
attribute optsize 19 Flag on=function
attribute optnone 37 Flag on=function
attribute presplitcoroutine 83 Flag on=function
attribute readnone 20 Flag on=parameter
attribute readonly 21 Flag on=parameter
attribute returned 22 Flag on=parameter
attribute returns_twice 23 Flag on=function
attribute signext 24 Flag on=parameter,result
attribute safestack 44 Flag on=function
attribute sanitize_address 30 Flag on=function
attribute sanitize_alloc_token 104 Flag on=function
attribute sanitize_hwaddress 55 Flag on=function
attribute sanitize_memtag 64 Flag on=function
attribute sanitize_memory 32 Flag on=function
attribute sanitize_numerical_stability 93 Flag on=function
attribute sanitize_realtime 96 Flag on=function
attribute sanitize_realtime_blocking 97 Flag on=function
attribute sanitize_thread 31 Flag on=function
attribute sanitize_type 101 Flag on=function
attribute shadowcallstack 58 Flag on=function
attribute skipprofile 85 Flag on=function
attribute speculatable 53 Flag on=function
attribute speculative_load_hardening 59 Flag on=function
attribute ssp 26 Flag on=function
attribute sspreq 27 Flag on=function
attribute sspstrong 28 Flag on=function
attribute strictfp 54 Flag on=function
attribute swiftasync 75 Flag on=parameter
attribute swifterror 47 Flag on=parameter
attribute swiftself 46 Flag on=parameter
attribute willreturn 61 Flag on=function
attribute writable 89 Flag on=parameter
attribute writeonly 52 Flag on=parameter
attribute zeroext 34 Flag on=parameter,result
attribute byref 69 Type on=parameter
attribute byval 3 Type on=parameter
attribute elementtype 77 Type on=parameter
attribute inalloca 38 Type on=parameter
attribute preallocated 65 Type on=function,parameter
attribute sret 29 Type on=parameter
attribute align 1 Integer on=parameter,result
attribute allockind 82 Integer on=function
attribute allocsize 51 Integer on=function
attribute captures 102 Integer on=parameter
attribute dereferenceable 41 Integer on=parameter,result
attribute dereferenceable_or_null 42 Integer on=parameter,result
attribute memory 86 Integer on=function
attribute nofpclass 87 Integer on=parameter,result
attribute alignstack 25 Integer on=function,parameter,result
attribute uwtable 33 Integer on=function
attribute vscale_range 74 Integer on=function
attribute range 92 Range on=parameter,result
attribute initializes 94 Ranges on=parameter
boolean marked_for_windows_hot_patching
boolean allow_direct_access_in_hot_patch_function
boolean less-precise-fpmad
boolean no-infs-fp-math
boolean no-nans-fp-math
boolean no-signed-zeros-fp-math
boolean no-jump-tables
boolean no-inline-line-tables
boolean profile-sample-accurate
boolean use-sample-profile
boolean loader-replaceable
