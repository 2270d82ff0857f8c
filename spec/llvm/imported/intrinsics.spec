# Imported from LLVM's headers by `cargo xtask import`. Do not edit.
set 0 immarg
set 1 noundef
set 2 writeonly
set 3 captures=0 readonly
set 4 readnone
set 5 captures=0
set 6 captures=0 readnone
set 7 captures=0 writeonly
set 8 captures=0 noalias writeonly
set 9 captures=0 noalias readonly
set 10 returned
set 11 range=-1:2
set 12 nonnull
set 13 readonly
set 14 immarg range=0:16
set 15 immarg range=0:4
set 16 noundef nonnull align=4
set 17 captures=0 align=4
set 18 noundef align=4
set 19 noundef range=32:65
set 20 noundef range=0:1024
set 21 immarg range=0:3
set 22 noalias writeonly
set 23 noalias readonly
set 24 immarg range=128:129
set 25 immarg range=0:1
set 26 immarg range=0:2
set 27 noundef range=0:1
set 28 noundef range=0:2147483647
set 29 noundef range=0:65535
set 30 noundef range=1:2147483648
set 31 noundef range=1:65536
set 32 noundef range=0:32
set 33 noundef range=1:1025
set 34 noundef range=1:65
set 35 noundef range=0:64
set 36 noundef range=32:33
set 37 immarg range=24:257
set 38 immarg range=1:3
set 39 immarg range=0:5
set 40 nounwind nocallback nosync nofree willreturn speculatable memory=0x100000000000000
set 41 nounwind nocallback nosync nofree willreturn memory=0x100000000000000
set 42 nounwind nocallback nosync nofree willreturn memory=0x100000000000001
set 43 nounwind nocallback nosync nofree willreturn memory=0x10000000000000c
set 44 nounwind nocallback nosync nofree willreturn speculatable nocreateundeforpoison memory=0x100000000000000
set 45 nounwind
set 46 nounwind nocallback nosync nofree willreturn memory=0x100000000000008
set 47 nounwind nocallback nosync nofree willreturn
set 48 nounwind nomerge
set 49 nounwind nocallback nosync nofree willreturn noduplicate memory=0x10000000000000c
set 50 nounwind memory=0x100000000000000
set 51 nounwind memory=0x100000000000003
set 52 nounwind memory=0x100000000000001
set 53 nounwind noreturn
set 54 nounwind nocallback nosync nofree willreturn strictfp memory=0x10000000000000c
set 55 nounwind nocallback nosync nofree willreturn convergent memory=0x100000000000000
set 56 nounwind nocallback nofree willreturn memory=0x100000000000002
set 57 nocallback nosync nofree willreturn
set 58 nounwind nocallback nosync nofree willreturn memory=0x100000000000003
set 59 nounwind nocallback nosync nofree willreturn memory=0x100000000000002
set 60 nounwind nocallback nosync nofree willreturn speculatable memory=0x10000000000000c
set 61 nounwind nocallback nosync nofree willreturn memory=0x10000000000000c
set 62 nounwind nocallback nosync nofree willreturn noduplicate
set 63 nounwind nocallback nosync nofree willreturn memory=0x100000000000555
set 64 nounwind nocallback nosync nofree willreturn memory=0x100000000000aaa
set 65 nounwind nocallback nofree willreturn memory=0x100000000000003
set 66 nounwind nosync willreturn memory=0x100000000000003
set 67 nounwind nosync willreturn memory=0x100000000000002
set 68 nounwind nocallback nosync nofree willreturn memory=0x10000000000000f
set 69 nounwind
set 70 nounwind nocallback nosync nofree willreturn
set 71 nounwind willreturn memory=0x100000000000aaa
set 72 nounwind noreturn cold memory=0x100000000000008
set 73 nounwind nocallback
set 74 nounwind memory=0x100000000000aaa
set 75 nounwind noreturn cold
set 76 nounwind nofree willreturn
set 77 nounwind nocallback nosync nofree willreturn memory=0x100000000000004
set 78 nounwind willreturn memory=0x10000000000000f
set 79 nounwind nocallback nofree willreturn convergent nocreateundeforpoison memory=0x100000000000000
set 80 nounwind convergent
set 81 nounwind nocallback nofree willreturn memory=0x10000000000000f
set 82 nounwind nocallback nofree willreturn convergent memory=0x100000000000001
set 83 nounwind speculatable memory=0x100000000000000
set 84 nounwind nocallback nofree convergent memory=0x100000000000555
set 85 nounwind nocallback nofree convergent memory=0x100000000000aaa
set 86 nounwind noreturn convergent
set 87 nounwind nocallback nosync nofree willreturn convergent nocreateundeforpoison memory=0x100000000000000
set 88 nounwind nocallback nofree willreturn
set 89 nounwind nocallback nofree willreturn convergent memory=0x100000000000003
set 90 nounwind willreturn convergent memory=0x10000000000000f
set 91 nounwind willreturn convergent memory=0x100000000000003
set 92 nounwind nocallback nofree willreturn convergent memory=0x100000000000000
set 93 nounwind nocallback nofree willreturn
set 94 nounwind nocallback nofree willreturn convergent memory=0x10000000000000c
set 95 nounwind nocallback nofree willreturn convergent memory=0x100000000000008
set 96 nounwind noreturn nocallback nofree cold convergent
set 97 nounwind nocallback nofree willreturn memory=0x100000000000000
set 98 nounwind nocallback nofree willreturn convergent
set 99 nounwind nocallback nofree willreturn memory=0x100000000000555
set 100 nounwind nocallback nosync nofree willreturn convergent memory=0x100000000000555
set 101 nounwind nocallback nosync nofree willreturn convergent
set 102 nounwind convergent
set 103 nounwind nocallback nofree
set 104 nounwind nocallback nosync nofree willreturn speculatable memory=0x100000000000555
set 105 nounwind nocallback nosync nofree willreturn nocreateundeforpoison memory=0x100000000000000
set 106 nounwind nocallback nofree willreturn speculatable memory=0x100000000000000
set 107 nounwind nocallback willreturn
set 108 nounwind nocallback
set 109 nounwind willreturn
set 110 nounwind nocallback nofree willreturn memory=0x10000000000000c
set 111 nounwind nocallback nofree willreturn convergent speculatable memory=0x100000000000000
set 112 nounwind willreturn convergent nocreateundeforpoison memory=0x100000000000000
set 113 nounwind nocallback nofree willreturn convergent memory=0x10000000000000f
set 114 nounwind nocallback nofree convergent
set 115 nounwind nocallback nofree memory=0x100000000000008
set 116 nounwind willreturn memory=0x100000000000000
set 117 nocallback nosync nofree willreturn memory=0x100000000000000
set 118 nounwind nocallback nosync nofree willreturn memory=0x100000000000003
set 119 nounwind memory=0x100000000000002
set 120 nounwind memory=0x100000000000555
set 121 nounwind nocallback convergent memory=0x10000000000000c
set 122 nounwind nocallback memory=0x100000000000003
set 123 nounwind nocallback convergent
set 124 nounwind nocallback nosync nofree willreturn convergent memory=0x100000000000003
set 125 nounwind nocallback nosync nofree willreturn convergent memory=0x10000000000000c
set 126 nounwind noreturn convergent memory=0x10000000000000c
set 127 nounwind nocallback convergent memory=0x100000000000001
set 128 nounwind nocallback willreturn memory=0x100000000000001
set 129 nounwind nocallback convergent memory=0x10000000000000c
set 130 nounwind nocallback convergent memory=0x100000000000003
set 131 nounwind nocallback convergent memory=0x100000000000002
set 132 nounwind nocallback convergent memory=0x100000000000000
set 133 nounwind nocallback memory=0x100000000000000
set 134 nounwind nocallback nosync nofree willreturn convergent
set 135 nounwind nocallback nofree memory=0x100000000000555
set 136 nounwind nocallback nofree willreturn memory=0x100000000000aaa
set 137 nounwind nocallback nofree memory=0x100000000000aaa
set 138 nounwind convergent memory=0x10000000000000f
set 139 nounwind convergent memory=0x100000000000003
set 140 nounwind convergent memory=0x10000000000000c
set 141 nounwind nocallback memory=0x100000000000002
set 142 nounwind nocallback nosync nofree willreturn nomerge
set 143 nounwind noduplicate memory=0x100000000000002
set 144 nounwind willreturn convergent
set 145 nounwind memory=0x100000000000001
set 146 nounwind willreturn speculatable memory=0x100000000000000
set 147 nounwind nocallback nosync nofree willreturn memory=0x100000000000aaa
set 148 noreturn memory=0x100000000000aaa
set 149 nounwind noduplicate memory=0x100000000000aaa
set 150 nounwind willreturn memory=0x100000000000003
set 151 nounwind memory=0x10000000000000f
set 152 nounwind memory=0x10000000000000c
set 153 nounwind memory=0x10000000000000f
set 154 noreturn
set 155 nounwind memory=0x100000000000002
set 156 nounwind memory=0x10000000000000c
llvm.abs overloaded function=40 1=0
llvm.acos overloaded function=40
llvm.addressofreturnaddress overloaded function=41
llvm.adjust.trampoline function=42
llvm.alloc.token.id overloaded function=41 result=1
llvm.allow.runtime.check function=43 result=1
llvm.allow.sanitize.address function=43 result=1
llvm.allow.sanitize.hwaddress function=43 result=1
llvm.allow.sanitize.memory function=43 result=1
llvm.allow.sanitize.thread function=43 result=1
llvm.allow.ubsan.check function=43 result=1 0=0
llvm.annotation overloaded function=43
llvm.arithmetic.fence overloaded function=44
llvm.asan.check.memaccess function=45 1=0
llvm.asin overloaded function=40
llvm.assume function=46 0=1
llvm.atan overloaded function=40
llvm.atan2 overloaded function=40
llvm.bitreverse overloaded function=44
llvm.bswap overloaded function=44
llvm.call.preallocated.arg function=47 1=0
llvm.call.preallocated.setup function=47 0=0
llvm.call.preallocated.teardown function=47
llvm.callbr.landingpad overloaded function=48
llvm.canonicalize overloaded function=44
llvm.ceil overloaded function=44
llvm.clear_cache function=45
llvm.clmul overloaded function=44
llvm.codeview.annotation function=49
llvm.convert.from.fp16 overloaded function=41
llvm.convert.to.fp16 overloaded function=41
llvm.copysign overloaded function=44
llvm.coro.align overloaded function=50
llvm.coro.alloc function=45
llvm.coro.alloca.alloc overloaded function=45
llvm.coro.alloca.free function=45
llvm.coro.alloca.get function=45
llvm.coro.async.context.alloc function=45
llvm.coro.async.context.dealloc function=45
llvm.coro.async.resume function=48
llvm.coro.async.size.replace function=45
llvm.coro.await.suspend.bool
llvm.coro.await.suspend.handle
llvm.coro.await.suspend.void
llvm.coro.begin function=45 1=2
llvm.coro.begin.custom.abi function=45 1=2
llvm.coro.destroy
llvm.coro.done function=51 0=3
llvm.coro.end function=45
llvm.coro.end.async function=45
llvm.coro.end.results function=45
llvm.coro.frame function=50
llvm.coro.free function=52 1=3
llvm.coro.id function=42 1=4 2=3
llvm.coro.id.async function=45
llvm.coro.id.retcon function=45
llvm.coro.id.retcon.once function=45
llvm.coro.is_in_ramp function=50
llvm.coro.noop function=50
llvm.coro.prepare.async function=50
llvm.coro.prepare.retcon function=50
llvm.coro.promise function=50 0=5
llvm.coro.resume
llvm.coro.save function=48
llvm.coro.size overloaded function=50
llvm.coro.subfn.addr function=42 0=3
llvm.coro.suspend function=45
llvm.coro.suspend.async overloaded function=48
llvm.coro.suspend.retcon overloaded function=45
llvm.cos overloaded function=44
llvm.cosh overloaded function=40
llvm.ctlz overloaded function=40 1=0
llvm.ctpop overloaded function=44
llvm.cttz overloaded function=40 1=0
llvm.dbg.assign function=40
llvm.dbg.declare function=40
llvm.dbg.label function=40
llvm.dbg.value function=40
llvm.debugtrap function=45
llvm.donothing function=41
llvm.eh.dwarf.cfa function=45
llvm.eh.exceptioncode function=50
llvm.eh.exceptionpointer overloaded function=50
llvm.eh.recoverfp function=41
llvm.eh.return.i32 function=45
llvm.eh.return.i64 function=45
llvm.eh.sjlj.callsite function=50 0=0
llvm.eh.sjlj.functioncontext function=45
llvm.eh.sjlj.longjmp function=53
llvm.eh.sjlj.lsda function=50
llvm.eh.sjlj.setjmp function=45
llvm.eh.sjlj.setup.dispatch function=45
llvm.eh.typeid.for overloaded function=50
llvm.eh.unwind.init function=45
llvm.exp overloaded function=44
llvm.exp10 overloaded function=44
llvm.exp2 overloaded function=44
llvm.expect overloaded function=41
llvm.expect.with.probability overloaded function=41 2=0
llvm.experimental.constrained.acos overloaded function=54
llvm.experimental.constrained.asin overloaded function=54
llvm.experimental.constrained.atan overloaded function=54
llvm.experimental.constrained.atan2 overloaded function=54
llvm.experimental.constrained.ceil overloaded function=54
llvm.experimental.constrained.cos overloaded function=54
llvm.experimental.constrained.cosh overloaded function=54
llvm.experimental.constrained.exp overloaded function=54
llvm.experimental.constrained.exp2 overloaded function=54
llvm.experimental.constrained.fadd overloaded function=54
llvm.experimental.constrained.fcmp overloaded function=54
llvm.experimental.constrained.fcmps overloaded function=54
llvm.experimental.constrained.fdiv overloaded function=54
llvm.experimental.constrained.floor overloaded function=54
llvm.experimental.constrained.fma overloaded function=54
llvm.experimental.constrained.fmul overloaded function=54
llvm.experimental.constrained.fmuladd overloaded function=54
llvm.experimental.constrained.fpext overloaded function=54
llvm.experimental.constrained.fptosi overloaded function=54
llvm.experimental.constrained.fptoui overloaded function=54
llvm.experimental.constrained.fptrunc overloaded function=54
llvm.experimental.constrained.frem overloaded function=54
llvm.experimental.constrained.fsub overloaded function=54
llvm.experimental.constrained.ldexp overloaded function=54
llvm.experimental.constrained.llrint overloaded function=54
llvm.experimental.constrained.llround overloaded function=54
llvm.experimental.constrained.log overloaded function=54
llvm.experimental.constrained.log10 overloaded function=54
llvm.experimental.constrained.log2 overloaded function=54
llvm.experimental.constrained.lrint overloaded function=54
llvm.experimental.constrained.lround overloaded function=54
llvm.experimental.constrained.maximum overloaded function=54
llvm.experimental.constrained.maxnum overloaded function=54
llvm.experimental.constrained.minimum overloaded function=54
llvm.experimental.constrained.minnum overloaded function=54
llvm.experimental.constrained.nearbyint overloaded function=54
llvm.experimental.constrained.pow overloaded function=54
llvm.experimental.constrained.powi overloaded function=54
llvm.experimental.constrained.rint overloaded function=54
llvm.experimental.constrained.round overloaded function=54
llvm.experimental.constrained.roundeven overloaded function=54
llvm.experimental.constrained.sin overloaded function=54
llvm.experimental.constrained.sinh overloaded function=54
llvm.experimental.constrained.sitofp overloaded function=54
llvm.experimental.constrained.sqrt overloaded function=54
llvm.experimental.constrained.tan overloaded function=54
llvm.experimental.constrained.tanh overloaded function=54
llvm.experimental.constrained.trunc overloaded function=54
llvm.experimental.constrained.uitofp overloaded function=54
llvm.experimental.convergence.anchor function=55
llvm.experimental.convergence.entry function=55
llvm.experimental.convergence.loop function=55
llvm.experimental.cttz.elts overloaded function=40 1=0
llvm.experimental.deoptimize overloaded
llvm.experimental.gc.get.pointer.base overloaded function=41 0=6
llvm.experimental.gc.get.pointer.offset overloaded function=41 0=6
llvm.experimental.gc.relocate overloaded function=41 1=0 2=0
llvm.experimental.gc.result overloaded function=41
llvm.experimental.gc.statepoint overloaded 0=0 1=0 3=0 4=0
llvm.experimental.get.vector.length overloaded function=40 1=0 2=0
llvm.experimental.guard
llvm.experimental.memset.pattern overloaded function=56 0=7 3=0
llvm.experimental.noalias.scope.decl function=43
llvm.experimental.patchpoint overloaded 0=0 1=0 3=0
llvm.experimental.patchpoint.void 0=0 1=0 3=0
llvm.experimental.stackmap function=57 0=0 1=0
llvm.experimental.vector.compress overloaded function=41
llvm.experimental.vector.extract.last.active overloaded function=40
llvm.experimental.vector.histogram.add overloaded function=58
llvm.experimental.vector.histogram.uadd.sat overloaded function=58
llvm.experimental.vector.histogram.umax overloaded function=58
llvm.experimental.vector.histogram.umin overloaded function=58
llvm.experimental.vector.match overloaded function=40
llvm.experimental.vp.reverse overloaded function=40
llvm.experimental.vp.splice overloaded function=40 2=0
llvm.experimental.vp.strided.load overloaded function=42 0=5
llvm.experimental.vp.strided.store overloaded function=59 1=5
llvm.experimental.widenable.condition function=60 result=1
llvm.fabs overloaded function=44
llvm.fake.use function=61
llvm.floor overloaded function=44
llvm.fma overloaded function=44
llvm.fmuladd overloaded function=44
llvm.fptosi.sat overloaded function=44
llvm.fptoui.sat overloaded function=44
llvm.fptrunc.round overloaded function=44
llvm.frameaddress overloaded function=41 0=0
llvm.frexp overloaded function=44
llvm.fshl overloaded function=44
llvm.fshr overloaded function=44
llvm.gcread function=52
llvm.gcroot function=45
llvm.gcwrite function=51 1=5 2=5
llvm.get.active.lane.mask overloaded function=40
llvm.get.dynamic.area.offset overloaded function=47
llvm.get.fpenv overloaded function=43
llvm.get.fpmode overloaded function=43
llvm.get.rounding function=43
llvm.hwasan.check.memaccess function=45 2=0
llvm.hwasan.check.memaccess.fixedshadow function=45 1=0 2=0
llvm.hwasan.check.memaccess.shortgranules function=45 2=0
llvm.hwasan.check.memaccess.shortgranules.fixedshadow function=45 1=0 2=0
llvm.icall.branch.funnel function=47
llvm.init.trampoline function=58 0=7 1=4 2=4
llvm.instrprof.callsite function=45
llvm.instrprof.cover function=45
llvm.instrprof.increment function=45
llvm.instrprof.increment.step function=45
llvm.instrprof.mcdc.parameters function=45
llvm.instrprof.mcdc.tvbitmap.update function=45
llvm.instrprof.timestamp function=45
llvm.instrprof.value.profile function=45
llvm.invariant.end overloaded function=58 1=0 2=5
llvm.invariant.start overloaded function=58 0=0 1=5
llvm.is.constant overloaded function=55
llvm.is.fpclass overloaded function=44 1=0
llvm.launder.invariant.group overloaded function=60
llvm.ldexp overloaded function=44
llvm.lifetime.end overloaded function=58 0=5
llvm.lifetime.start overloaded function=58 0=5
llvm.llrint overloaded function=44
llvm.llround overloaded function=44
llvm.load.relative overloaded function=42
llvm.localaddress function=41
llvm.localescape function=47
llvm.localrecover function=41 2=0
llvm.log overloaded function=44
llvm.log10 overloaded function=44
llvm.log2 overloaded function=44
llvm.loop.decrement overloaded function=62
llvm.loop.decrement.reg overloaded function=62
llvm.loop.dependence.raw.mask overloaded function=41 2=0
llvm.loop.dependence.war.mask overloaded function=41 2=0
llvm.lrint overloaded function=44
llvm.lround overloaded function=44
llvm.masked.compressstore overloaded function=59 1=5
llvm.masked.expandload overloaded function=63 0=5
llvm.masked.gather overloaded function=63
llvm.masked.load overloaded function=42 0=5
llvm.masked.scatter overloaded function=64
llvm.masked.store overloaded function=59 1=5
llvm.matrix.column.major.load overloaded function=42 0=5 2=0 3=0 4=0
llvm.matrix.column.major.store overloaded function=59 1=7 3=0 4=0 5=0
llvm.matrix.multiply overloaded function=40 2=0 3=0 4=0
llvm.matrix.transpose overloaded function=40 1=0 2=0
llvm.maximum overloaded function=44
llvm.maximumnum overloaded function=44
llvm.maxnum overloaded function=44
llvm.memcpy overloaded function=65 0=8 1=9 3=0
llvm.memcpy.element.unordered.atomic overloaded function=66 0=7 1=3 3=0
llvm.memcpy.inline overloaded function=65 0=8 1=9 3=0
llvm.memmove overloaded function=65 0=7 1=3 3=0
llvm.memmove.element.unordered.atomic overloaded function=66 0=7 1=3 3=0
llvm.memset overloaded function=56 0=7 3=0
llvm.memset.element.unordered.atomic overloaded function=67 0=7 3=0
llvm.memset.inline overloaded function=56 0=7 3=0
llvm.minimum overloaded function=44
llvm.minimumnum overloaded function=44
llvm.minnum overloaded function=44
llvm.modf overloaded function=40
llvm.nearbyint overloaded function=44
llvm.objc.arc.annotation.bottomup.bbend function=45
llvm.objc.arc.annotation.bottomup.bbstart function=45
llvm.objc.arc.annotation.topdown.bbend function=45
llvm.objc.arc.annotation.topdown.bbstart function=45
llvm.objc.autorelease function=45 0=10
llvm.objc.autoreleasePoolPop function=45
llvm.objc.autoreleasePoolPush function=45
llvm.objc.autoreleaseReturnValue function=45 0=10
llvm.objc.claimAutoreleasedReturnValue function=45
llvm.objc.clang.arc.noop.use function=43
llvm.objc.clang.arc.use function=45
llvm.objc.copyWeak function=45
llvm.objc.destroyWeak function=45
llvm.objc.initWeak function=45
llvm.objc.loadWeak function=45
llvm.objc.loadWeakRetained function=45
llvm.objc.moveWeak function=45
llvm.objc.release function=45
llvm.objc.retain function=45 0=10
llvm.objc.retain.autorelease function=45 0=10
llvm.objc.retainAutorelease function=45 0=10
llvm.objc.retainAutoreleaseReturnValue function=45 0=10
llvm.objc.retainAutoreleasedReturnValue function=45
llvm.objc.retainBlock function=45
llvm.objc.retainedObject function=45
llvm.objc.storeStrong function=45
llvm.objc.storeWeak function=45
llvm.objc.sync.enter function=45
llvm.objc.sync.exit function=45
llvm.objc.unretainedObject function=45
llvm.objc.unretainedPointer function=45
llvm.objc.unsafeClaimAutoreleasedReturnValue function=45
llvm.objectsize overloaded function=40 1=0 2=0 3=0
llvm.pcmarker function=47
llvm.pow overloaded function=44
llvm.powi overloaded function=44
llvm.prefetch overloaded function=68 0=3 1=0 2=0 3=0
llvm.preserve.array.access.index overloaded function=41 1=0 2=0
llvm.preserve.static.offset function=40 0=4
llvm.preserve.struct.access.index overloaded function=41 1=0 2=0
llvm.preserve.union.access.index overloaded function=41 1=0
llvm.protected.field.ptr overloaded function=41 2=0
llvm.pseudoprobe function=43
llvm.ptr.annotation overloaded function=43
llvm.ptrauth.auth function=50 1=0
llvm.ptrauth.blend function=41
llvm.ptrauth.resign function=50 1=0 3=0
llvm.ptrauth.sign function=41 1=0
llvm.ptrauth.sign.generic function=41
llvm.ptrauth.strip function=41 1=0
llvm.ptrmask overloaded function=44
llvm.public.type.test function=40
llvm.read_register overloaded function=63
llvm.read_volatile_register overloaded function=69
llvm.readcyclecounter function=47
llvm.readsteadycounter function=47
llvm.reloc.none function=70
llvm.reset.fpenv function=43
llvm.reset.fpmode function=43
llvm.returnaddress function=41 0=0
llvm.rint overloaded function=44
llvm.round overloaded function=44
llvm.roundeven overloaded function=44
llvm.sadd.sat overloaded function=44
llvm.sadd.with.overflow overloaded function=44
llvm.scmp overloaded function=44 result=11
llvm.sdiv.fix overloaded function=41 2=0
llvm.sdiv.fix.sat overloaded function=41 2=0
llvm.seh.scope.begin function=50
llvm.seh.scope.end function=50
llvm.seh.try.begin function=71
llvm.seh.try.end function=71
llvm.set.fpenv overloaded function=43
llvm.set.fpmode overloaded function=43
llvm.set.loop.iterations overloaded function=62
llvm.set.rounding function=43
llvm.sideeffect function=43
llvm.sin overloaded function=44
llvm.sincos overloaded function=40
llvm.sincospi overloaded function=40
llvm.sinh overloaded function=40
llvm.smax overloaded function=44
llvm.smin overloaded function=44
llvm.smul.fix overloaded function=40 2=0
llvm.smul.fix.sat overloaded function=40 2=0
llvm.smul.with.overflow overloaded function=44
llvm.sponentry overloaded function=41
llvm.sqrt overloaded function=44
llvm.ssa.copy overloaded function=41 0=10
llvm.sshl.sat overloaded function=40
llvm.ssub.sat overloaded function=44
llvm.ssub.with.overflow overloaded function=44
llvm.stackaddress overloaded function=47
llvm.stackguard function=47
llvm.stackprotector function=47
llvm.stackrestore overloaded function=47
llvm.stacksave overloaded function=47
llvm.start.loop.iterations overloaded function=62
llvm.stepvector overloaded function=41
llvm.strip.invariant.group overloaded function=40
llvm.swift.async.context.addr function=45
llvm.tan overloaded function=40
llvm.tanh overloaded function=40
llvm.test.set.loop.iterations overloaded function=62
llvm.test.start.loop.iterations overloaded function=62
llvm.thread.pointer overloaded function=41
llvm.threadlocal.address overloaded function=40 result=12 0=12
llvm.trap function=72
llvm.trunc overloaded function=44
llvm.type.checked.load function=41
llvm.type.checked.load.relative function=41
llvm.type.test function=40
llvm.uadd.sat overloaded function=44
llvm.uadd.with.overflow overloaded function=44
llvm.ubsantrap function=72 0=0
llvm.ucmp overloaded function=44 result=11
llvm.udiv.fix overloaded function=41 2=0
llvm.udiv.fix.sat overloaded function=41 2=0
llvm.umax overloaded function=44
llvm.umin overloaded function=44
llvm.umul.fix overloaded function=40 2=0
llvm.umul.fix.sat overloaded function=40 2=0
llvm.umul.with.overflow overloaded function=44
llvm.ushl.sat overloaded function=40
llvm.usub.sat overloaded function=44
llvm.usub.with.overflow overloaded function=44
llvm.va_copy overloaded function=47
llvm.va_end overloaded function=47
llvm.va_start overloaded function=47
llvm.var.annotation overloaded function=43
llvm.vector.deinterleave2 overloaded function=40
llvm.vector.deinterleave3 overloaded function=40
llvm.vector.deinterleave4 overloaded function=40
llvm.vector.deinterleave5 overloaded function=40
llvm.vector.deinterleave6 overloaded function=40
llvm.vector.deinterleave7 overloaded function=40
llvm.vector.deinterleave8 overloaded function=40
llvm.vector.extract overloaded function=40 1=0
llvm.vector.insert overloaded function=40 2=0
llvm.vector.interleave2 overloaded function=40
llvm.vector.interleave3 overloaded function=40
llvm.vector.interleave4 overloaded function=40
llvm.vector.interleave5 overloaded function=40
llvm.vector.interleave6 overloaded function=40
llvm.vector.interleave7 overloaded function=40
llvm.vector.interleave8 overloaded function=40
llvm.vector.partial.reduce.add overloaded function=40
llvm.vector.partial.reduce.fadd overloaded function=41
llvm.vector.reduce.add overloaded function=40
llvm.vector.reduce.and overloaded function=40
llvm.vector.reduce.fadd overloaded function=40
llvm.vector.reduce.fmax overloaded function=40
llvm.vector.reduce.fmaximum overloaded function=40
llvm.vector.reduce.fmin overloaded function=40
llvm.vector.reduce.fminimum overloaded function=40
llvm.vector.reduce.fmul overloaded function=40
llvm.vector.reduce.mul overloaded function=40
llvm.vector.reduce.or overloaded function=40
llvm.vector.reduce.smax overloaded function=40
llvm.vector.reduce.smin overloaded function=40
llvm.vector.reduce.umax overloaded function=40
llvm.vector.reduce.umin overloaded function=40
llvm.vector.reduce.xor overloaded function=40
llvm.vector.reverse overloaded function=40
llvm.vector.splice.left overloaded function=40 2=0
llvm.vector.splice.right overloaded function=40 2=0
llvm.vp.abs overloaded function=40
llvm.vp.add overloaded function=40
llvm.vp.and overloaded function=40
llvm.vp.ashr overloaded function=40
llvm.vp.bitreverse overloaded function=40
llvm.vp.bswap overloaded function=40
llvm.vp.ceil overloaded function=40
llvm.vp.copysign overloaded function=40
llvm.vp.ctlz overloaded function=40 1=0
llvm.vp.ctpop overloaded function=40
llvm.vp.cttz overloaded function=40 1=0
llvm.vp.cttz.elts overloaded function=40 1=0
llvm.vp.fabs overloaded function=40
llvm.vp.fadd overloaded function=40
llvm.vp.fcmp overloaded function=40
llvm.vp.fdiv overloaded function=40
llvm.vp.floor overloaded function=40
llvm.vp.fma overloaded function=40
llvm.vp.fmul overloaded function=40
llvm.vp.fmuladd overloaded function=40
llvm.vp.fneg overloaded function=40
llvm.vp.fpext overloaded function=40
llvm.vp.fptosi overloaded function=40
llvm.vp.fptoui overloaded function=40
llvm.vp.fptrunc overloaded function=40
llvm.vp.frem overloaded function=40
llvm.vp.fshl overloaded function=40
llvm.vp.fshr overloaded function=40
llvm.vp.fsub overloaded function=40
llvm.vp.gather overloaded function=63
llvm.vp.icmp overloaded function=40
llvm.vp.inttoptr overloaded function=40
llvm.vp.is.fpclass overloaded function=40 1=0
llvm.vp.llrint overloaded function=40
llvm.vp.load overloaded function=42 0=5
llvm.vp.load.ff overloaded function=42 0=5
llvm.vp.lrint overloaded function=40
llvm.vp.lshr overloaded function=40
llvm.vp.maximum overloaded function=40
llvm.vp.maxnum overloaded function=40
llvm.vp.merge overloaded function=40
llvm.vp.minimum overloaded function=40
llvm.vp.minnum overloaded function=40
llvm.vp.mul overloaded function=40
llvm.vp.nearbyint overloaded function=40
llvm.vp.or overloaded function=40
llvm.vp.ptrtoint overloaded function=40
llvm.vp.reduce.add overloaded function=40
llvm.vp.reduce.and overloaded function=40
llvm.vp.reduce.fadd overloaded function=40
llvm.vp.reduce.fmax overloaded function=40
llvm.vp.reduce.fmaximum overloaded function=40
llvm.vp.reduce.fmin overloaded function=40
llvm.vp.reduce.fminimum overloaded function=40
llvm.vp.reduce.fmul overloaded function=40
llvm.vp.reduce.mul overloaded function=40
llvm.vp.reduce.or overloaded function=40
llvm.vp.reduce.smax overloaded function=40
llvm.vp.reduce.smin overloaded function=40
llvm.vp.reduce.umax overloaded function=40
llvm.vp.reduce.umin overloaded function=40
llvm.vp.reduce.xor overloaded function=40
llvm.vp.rint overloaded function=40
llvm.vp.round overloaded function=40
llvm.vp.roundeven overloaded function=40
llvm.vp.roundtozero overloaded function=40
llvm.vp.sadd.sat overloaded function=40
llvm.vp.scatter overloaded function=47
llvm.vp.sdiv overloaded function=41
llvm.vp.select overloaded function=40
llvm.vp.sext overloaded function=40
llvm.vp.shl overloaded function=40
llvm.vp.sitofp overloaded function=40
llvm.vp.smax overloaded function=40
llvm.vp.smin overloaded function=40
llvm.vp.sqrt overloaded function=40
llvm.vp.srem overloaded function=41
llvm.vp.ssub.sat overloaded function=40
llvm.vp.store overloaded function=59 1=5
llvm.vp.sub overloaded function=40
llvm.vp.trunc overloaded function=40
llvm.vp.uadd.sat overloaded function=40
llvm.vp.udiv overloaded function=41
llvm.vp.uitofp overloaded function=40
llvm.vp.umax overloaded function=40
llvm.vp.umin overloaded function=40
llvm.vp.urem overloaded function=41
llvm.vp.usub.sat overloaded function=40
llvm.vp.xor overloaded function=40
llvm.vp.zext overloaded function=40
llvm.vscale overloaded function=40
llvm.write_register overloaded function=73
llvm.xray.customevent function=74 0=3
llvm.xray.typedevent function=74 1=3
llvm.aarch64.addg function=41
llvm.aarch64.break function=75 0=0
llvm.aarch64.chkfeat function=41
llvm.aarch64.clrex function=45
llvm.aarch64.cls function=41
llvm.aarch64.cls64 function=41
llvm.aarch64.crc32b function=41
llvm.aarch64.crc32cb function=41
llvm.aarch64.crc32ch function=41
llvm.aarch64.crc32cw function=41
llvm.aarch64.crc32cx function=41
llvm.aarch64.crc32h function=41
llvm.aarch64.crc32w function=41
llvm.aarch64.crc32x function=41
llvm.aarch64.crypto.aesd function=41
llvm.aarch64.crypto.aese function=41
llvm.aarch64.crypto.aesimc function=41
llvm.aarch64.crypto.aesmc function=41
llvm.aarch64.crypto.bcaxs overloaded function=41
llvm.aarch64.crypto.bcaxu overloaded function=41
llvm.aarch64.crypto.eor3s overloaded function=41
llvm.aarch64.crypto.eor3u overloaded function=41
llvm.aarch64.crypto.rax1 function=41
llvm.aarch64.crypto.sha1c function=41
llvm.aarch64.crypto.sha1h function=41
llvm.aarch64.crypto.sha1m function=41
llvm.aarch64.crypto.sha1p function=41
llvm.aarch64.crypto.sha1su0 function=41
llvm.aarch64.crypto.sha1su1 function=41
llvm.aarch64.crypto.sha256h function=41
llvm.aarch64.crypto.sha256h2 function=41
llvm.aarch64.crypto.sha256su0 function=41
llvm.aarch64.crypto.sha256su1 function=41
llvm.aarch64.crypto.sha512h function=41
llvm.aarch64.crypto.sha512h2 function=41
llvm.aarch64.crypto.sha512su0 function=41
llvm.aarch64.crypto.sha512su1 function=41
llvm.aarch64.crypto.sm3partw1 function=50
llvm.aarch64.crypto.sm3partw2 function=50
llvm.aarch64.crypto.sm3ss1 function=50
llvm.aarch64.crypto.sm3tt1a function=50 3=0
llvm.aarch64.crypto.sm3tt1b function=50 3=0
llvm.aarch64.crypto.sm3tt2a function=50 3=0
llvm.aarch64.crypto.sm3tt2b function=50 3=0
llvm.aarch64.crypto.sm4e function=50
llvm.aarch64.crypto.sm4ekey function=50
llvm.aarch64.crypto.xar function=41 2=0
llvm.aarch64.dmb function=76
llvm.aarch64.dsb function=76
llvm.aarch64.fjcvtzs function=41
llvm.aarch64.frint32x overloaded function=41
llvm.aarch64.frint32z overloaded function=41
llvm.aarch64.frint64x overloaded function=41
llvm.aarch64.frint64z overloaded function=41
llvm.aarch64.gcspopm function=47
llvm.aarch64.gcsss function=47
llvm.aarch64.get.fpcr function=70
llvm.aarch64.get.fpsr function=70
llvm.aarch64.gmi function=41
llvm.aarch64.hint function=47
llvm.aarch64.hlt function=75 0=0
llvm.aarch64.irg function=70
llvm.aarch64.irg.sp function=70
llvm.aarch64.isb function=76
llvm.aarch64.ld64b function=45
llvm.aarch64.ldaxp function=76
llvm.aarch64.ldaxr overloaded function=76
llvm.aarch64.ldg function=63
llvm.aarch64.ldxp function=76
llvm.aarch64.ldxr overloaded function=76
llvm.aarch64.mops.memset.tag function=59 0=7
llvm.aarch64.neon.abs overloaded function=41
llvm.aarch64.neon.addhn overloaded function=41
llvm.aarch64.neon.addp overloaded function=41
llvm.aarch64.neon.bfdot overloaded function=41
llvm.aarch64.neon.bfmlalb function=41
llvm.aarch64.neon.bfmlalt function=41
llvm.aarch64.neon.bfmmla function=41
llvm.aarch64.neon.cls overloaded function=41
llvm.aarch64.neon.fabd overloaded function=41
llvm.aarch64.neon.facge overloaded function=41
llvm.aarch64.neon.facgt overloaded function=41
llvm.aarch64.neon.faddp overloaded function=41
llvm.aarch64.neon.faddv overloaded function=41
llvm.aarch64.neon.famax overloaded function=41
llvm.aarch64.neon.famin overloaded function=41
llvm.aarch64.neon.fcvtas overloaded function=41
llvm.aarch64.neon.fcvtau overloaded function=41
llvm.aarch64.neon.fcvtms overloaded function=41
llvm.aarch64.neon.fcvtmu overloaded function=41
llvm.aarch64.neon.fcvtns overloaded function=41
llvm.aarch64.neon.fcvtnu overloaded function=41
llvm.aarch64.neon.fcvtps overloaded function=41
llvm.aarch64.neon.fcvtpu overloaded function=41
llvm.aarch64.neon.fcvtxn overloaded function=41
llvm.aarch64.neon.fcvtzs overloaded function=41
llvm.aarch64.neon.fcvtzu overloaded function=41
llvm.aarch64.neon.fmax overloaded function=41
llvm.aarch64.neon.fmaxnm overloaded function=41
llvm.aarch64.neon.fmaxnmp overloaded function=41
llvm.aarch64.neon.fmaxnmv overloaded function=41
llvm.aarch64.neon.fmaxp overloaded function=41
llvm.aarch64.neon.fmaxv overloaded function=41
llvm.aarch64.neon.fmin overloaded function=41
llvm.aarch64.neon.fminnm overloaded function=41
llvm.aarch64.neon.fminnmp overloaded function=41
llvm.aarch64.neon.fminnmv overloaded function=41
llvm.aarch64.neon.fminp overloaded function=41
llvm.aarch64.neon.fminv overloaded function=41
llvm.aarch64.neon.fmlal overloaded function=41
llvm.aarch64.neon.fmlal2 overloaded function=41
llvm.aarch64.neon.fmlsl overloaded function=41
llvm.aarch64.neon.fmlsl2 overloaded function=41
llvm.aarch64.neon.fmmla overloaded function=41
llvm.aarch64.neon.fmulx overloaded function=41
llvm.aarch64.neon.fp8.cvtl1 overloaded function=77
llvm.aarch64.neon.fp8.cvtl2 overloaded function=77
llvm.aarch64.neon.fp8.fcvtn overloaded function=77
llvm.aarch64.neon.fp8.fcvtn2 overloaded function=77
llvm.aarch64.neon.fp8.fdot2 overloaded function=77
llvm.aarch64.neon.fp8.fdot2.lane overloaded function=77 3=0
llvm.aarch64.neon.fp8.fdot4 overloaded function=77
llvm.aarch64.neon.fp8.fdot4.lane overloaded function=77 3=0
llvm.aarch64.neon.fp8.fmlalb overloaded function=77
llvm.aarch64.neon.fp8.fmlalb.lane overloaded function=77 3=0
llvm.aarch64.neon.fp8.fmlallbb overloaded function=77
llvm.aarch64.neon.fp8.fmlallbb.lane overloaded function=77 3=0
llvm.aarch64.neon.fp8.fmlallbt overloaded function=77
llvm.aarch64.neon.fp8.fmlallbt.lane overloaded function=77 3=0
llvm.aarch64.neon.fp8.fmlalltb overloaded function=77
llvm.aarch64.neon.fp8.fmlalltb.lane overloaded function=77 3=0
llvm.aarch64.neon.fp8.fmlalltt overloaded function=77
llvm.aarch64.neon.fp8.fmlalltt.lane overloaded function=77 3=0
llvm.aarch64.neon.fp8.fmlalt overloaded function=77
llvm.aarch64.neon.fp8.fmlalt.lane overloaded function=77 3=0
llvm.aarch64.neon.fp8.fscale overloaded function=41
llvm.aarch64.neon.frecpe overloaded function=41
llvm.aarch64.neon.frecps overloaded function=41
llvm.aarch64.neon.frecpx overloaded function=41
llvm.aarch64.neon.frint32x overloaded function=41
llvm.aarch64.neon.frint32z overloaded function=41
llvm.aarch64.neon.frint64x overloaded function=41
llvm.aarch64.neon.frint64z overloaded function=41
llvm.aarch64.neon.frsqrte overloaded function=41
llvm.aarch64.neon.frsqrts overloaded function=41
llvm.aarch64.neon.ld1x2 overloaded function=42
llvm.aarch64.neon.ld1x3 overloaded function=42
llvm.aarch64.neon.ld1x4 overloaded function=42
llvm.aarch64.neon.ld2 overloaded function=42
llvm.aarch64.neon.ld2lane overloaded function=42
llvm.aarch64.neon.ld2r overloaded function=42
llvm.aarch64.neon.ld3 overloaded function=42
llvm.aarch64.neon.ld3lane overloaded function=42
llvm.aarch64.neon.ld3r overloaded function=42
llvm.aarch64.neon.ld4 overloaded function=42
llvm.aarch64.neon.ld4lane overloaded function=42
llvm.aarch64.neon.ld4r overloaded function=42
llvm.aarch64.neon.pmul overloaded function=41
llvm.aarch64.neon.pmull overloaded function=41
llvm.aarch64.neon.pmull64 function=41
llvm.aarch64.neon.raddhn overloaded function=41
llvm.aarch64.neon.rshrn overloaded function=41 1=0
llvm.aarch64.neon.rsubhn overloaded function=41
llvm.aarch64.neon.sabd overloaded function=41
llvm.aarch64.neon.saddlp overloaded function=41
llvm.aarch64.neon.saddlv overloaded function=41
llvm.aarch64.neon.saddv overloaded function=41
llvm.aarch64.neon.scalar.sqxtn overloaded function=41
llvm.aarch64.neon.scalar.sqxtun overloaded function=41
llvm.aarch64.neon.scalar.uqxtn overloaded function=41
llvm.aarch64.neon.sdot overloaded function=41
llvm.aarch64.neon.shadd overloaded function=41
llvm.aarch64.neon.shll overloaded function=41
llvm.aarch64.neon.shsub overloaded function=41
llvm.aarch64.neon.smax overloaded function=41
llvm.aarch64.neon.smaxp overloaded function=41
llvm.aarch64.neon.smaxv overloaded function=41
llvm.aarch64.neon.smin overloaded function=41
llvm.aarch64.neon.sminp overloaded function=41
llvm.aarch64.neon.sminv overloaded function=41
llvm.aarch64.neon.smmla overloaded function=41
llvm.aarch64.neon.smull overloaded function=41
llvm.aarch64.neon.sqabs overloaded function=41
llvm.aarch64.neon.sqadd overloaded function=41
llvm.aarch64.neon.sqdmulh overloaded function=41
llvm.aarch64.neon.sqdmulh.lane overloaded function=41
llvm.aarch64.neon.sqdmulh.laneq overloaded function=41
llvm.aarch64.neon.sqdmull overloaded function=41
llvm.aarch64.neon.sqdmulls.scalar function=41
llvm.aarch64.neon.sqneg overloaded function=41
llvm.aarch64.neon.sqrdmlah overloaded function=41
llvm.aarch64.neon.sqrdmlsh overloaded function=41
llvm.aarch64.neon.sqrdmulh overloaded function=41
llvm.aarch64.neon.sqrdmulh.lane overloaded function=41
llvm.aarch64.neon.sqrdmulh.laneq overloaded function=41
llvm.aarch64.neon.sqrshl overloaded function=41
llvm.aarch64.neon.sqrshrn overloaded function=41 1=0
llvm.aarch64.neon.sqrshrun overloaded function=41 1=0
llvm.aarch64.neon.sqshl overloaded function=41
llvm.aarch64.neon.sqshlu overloaded function=41
llvm.aarch64.neon.sqshrn overloaded function=41 1=0
llvm.aarch64.neon.sqshrun overloaded function=41 1=0
llvm.aarch64.neon.sqsub overloaded function=41
llvm.aarch64.neon.sqxtn overloaded function=41
llvm.aarch64.neon.sqxtun overloaded function=41
llvm.aarch64.neon.srhadd overloaded function=41
llvm.aarch64.neon.srshl overloaded function=41
llvm.aarch64.neon.sshl overloaded function=41
llvm.aarch64.neon.sshll overloaded function=41
llvm.aarch64.neon.st1x2 overloaded function=59 2=5
llvm.aarch64.neon.st1x3 overloaded function=59 3=5
llvm.aarch64.neon.st1x4 overloaded function=59 4=5
llvm.aarch64.neon.st2 overloaded function=59 2=5
llvm.aarch64.neon.st2lane overloaded function=59 3=5
llvm.aarch64.neon.st3 overloaded function=59 3=5
llvm.aarch64.neon.st3lane overloaded function=59 4=5
llvm.aarch64.neon.st4 overloaded function=59 4=5
llvm.aarch64.neon.st4lane overloaded function=59 5=5
llvm.aarch64.neon.subhn overloaded function=41
llvm.aarch64.neon.suqadd overloaded function=41
llvm.aarch64.neon.tbl1 overloaded function=41
llvm.aarch64.neon.tbl2 overloaded function=41
llvm.aarch64.neon.tbl3 overloaded function=41
llvm.aarch64.neon.tbl4 overloaded function=41
llvm.aarch64.neon.tbx1 overloaded function=41
llvm.aarch64.neon.tbx2 overloaded function=41
llvm.aarch64.neon.tbx3 overloaded function=41
llvm.aarch64.neon.tbx4 overloaded function=41
llvm.aarch64.neon.uabd overloaded function=41
llvm.aarch64.neon.uaddlp overloaded function=41
llvm.aarch64.neon.uaddlv overloaded function=41
llvm.aarch64.neon.uaddv overloaded function=41
llvm.aarch64.neon.udot overloaded function=41
llvm.aarch64.neon.uhadd overloaded function=41
llvm.aarch64.neon.uhsub overloaded function=41
llvm.aarch64.neon.umax overloaded function=41
llvm.aarch64.neon.umaxp overloaded function=41
llvm.aarch64.neon.umaxv overloaded function=41
llvm.aarch64.neon.umin overloaded function=41
llvm.aarch64.neon.uminp overloaded function=41
llvm.aarch64.neon.uminv overloaded function=41
llvm.aarch64.neon.ummla overloaded function=41
llvm.aarch64.neon.umull overloaded function=41
llvm.aarch64.neon.uqadd overloaded function=41
llvm.aarch64.neon.uqrshl overloaded function=41
llvm.aarch64.neon.uqrshrn overloaded function=41 1=0
llvm.aarch64.neon.uqshl overloaded function=41
llvm.aarch64.neon.uqshrn overloaded function=41 1=0
llvm.aarch64.neon.uqsub overloaded function=41
llvm.aarch64.neon.uqxtn overloaded function=41
llvm.aarch64.neon.urecpe overloaded function=41
llvm.aarch64.neon.urhadd overloaded function=41
llvm.aarch64.neon.urshl overloaded function=41
llvm.aarch64.neon.ursqrte overloaded function=41
llvm.aarch64.neon.usdot overloaded function=41
llvm.aarch64.neon.ushl overloaded function=41
llvm.aarch64.neon.ushll overloaded function=41
llvm.aarch64.neon.usmmla overloaded function=41
llvm.aarch64.neon.usqadd overloaded function=41
llvm.aarch64.neon.vcadd.rot270 overloaded function=41
llvm.aarch64.neon.vcadd.rot90 overloaded function=41
llvm.aarch64.neon.vcmla.rot0 overloaded function=41
llvm.aarch64.neon.vcmla.rot180 overloaded function=41
llvm.aarch64.neon.vcmla.rot270 overloaded function=41
llvm.aarch64.neon.vcmla.rot90 overloaded function=41
llvm.aarch64.neon.vcopy.lane overloaded function=41
llvm.aarch64.neon.vcvtfp2fxs overloaded function=41 1=0
llvm.aarch64.neon.vcvtfp2fxu overloaded function=41 1=0
llvm.aarch64.neon.vcvtfp2hf function=41
llvm.aarch64.neon.vcvtfxs2fp overloaded function=41 1=0
llvm.aarch64.neon.vcvtfxu2fp overloaded function=41 1=0
llvm.aarch64.neon.vcvthf2fp function=41
llvm.aarch64.neon.vluti2.lane overloaded function=41 2=0
llvm.aarch64.neon.vluti2.laneq overloaded function=41 2=0
llvm.aarch64.neon.vluti4q.lane overloaded function=41 2=0
llvm.aarch64.neon.vluti4q.lane.x2 overloaded function=41 3=0
llvm.aarch64.neon.vluti4q.laneq overloaded function=41 2=0
llvm.aarch64.neon.vluti4q.laneq.x2 overloaded function=41 3=0
llvm.aarch64.neon.vsli overloaded function=41 2=0
llvm.aarch64.neon.vsri overloaded function=41 2=0
llvm.aarch64.prefetch function=78 0=13 1=0 2=0 3=0 4=0
llvm.aarch64.range.prefetch function=78 0=13 1=0 2=0
llvm.aarch64.rndr function=70
llvm.aarch64.rndrrs function=70
llvm.aarch64.sdiv overloaded function=41
llvm.aarch64.set.fpcr function=70
llvm.aarch64.set.fpmr function=46
llvm.aarch64.set.fpsr function=70
llvm.aarch64.settag function=59 0=7
llvm.aarch64.settag.zero function=59 0=7
llvm.aarch64.sisd.fabd overloaded function=41
llvm.aarch64.sisd.fcvtxn function=41
llvm.aarch64.sme.add.write.single.za.vg1x2 overloaded function=46
llvm.aarch64.sme.add.write.single.za.vg1x4 overloaded function=46
llvm.aarch64.sme.add.write.za.vg1x2 overloaded function=46
llvm.aarch64.sme.add.write.za.vg1x4 overloaded function=46
llvm.aarch64.sme.add.za16.vg1x2 overloaded function=43
llvm.aarch64.sme.add.za16.vg1x4 overloaded function=43
llvm.aarch64.sme.add.za32.vg1x2 overloaded function=43
llvm.aarch64.sme.add.za32.vg1x4 overloaded function=43
llvm.aarch64.sme.add.za64.vg1x2 overloaded function=43
llvm.aarch64.sme.add.za64.vg1x4 overloaded function=43
llvm.aarch64.sme.addha overloaded function=43 0=0
llvm.aarch64.sme.addva overloaded function=43 0=0
llvm.aarch64.sme.bmopa.za32 overloaded function=43 0=0
llvm.aarch64.sme.bmops.za32 overloaded function=43 0=0
llvm.aarch64.sme.cntsd function=41
llvm.aarch64.sme.famax.x2 overloaded function=41
llvm.aarch64.sme.famax.x4 overloaded function=41
llvm.aarch64.sme.famin.x2 overloaded function=41
llvm.aarch64.sme.famin.x4 overloaded function=41
llvm.aarch64.sme.fdot.lane.za32.vg1x2 overloaded function=43 4=0
llvm.aarch64.sme.fdot.lane.za32.vg1x4 overloaded function=43 6=0
llvm.aarch64.sme.fdot.single.za32.vg1x2 overloaded function=43
llvm.aarch64.sme.fdot.single.za32.vg1x4 overloaded function=43
llvm.aarch64.sme.fdot.za32.vg1x2 overloaded function=43
llvm.aarch64.sme.fdot.za32.vg1x4 overloaded function=43
llvm.aarch64.sme.fmla.lane.vg1x2 overloaded function=43 4=0
llvm.aarch64.sme.fmla.lane.vg1x4 overloaded function=43 6=0
llvm.aarch64.sme.fmla.single.vg1x2 overloaded function=43
llvm.aarch64.sme.fmla.single.vg1x4 overloaded function=43
llvm.aarch64.sme.fmla.vg1x2 overloaded function=43
llvm.aarch64.sme.fmla.vg1x4 overloaded function=43
llvm.aarch64.sme.fmlal.lane.vg2x1 overloaded function=43 3=0
llvm.aarch64.sme.fmlal.lane.vg2x2 overloaded function=43 4=0
llvm.aarch64.sme.fmlal.lane.vg2x4 overloaded function=43 6=0
llvm.aarch64.sme.fmlal.single.vg2x1 overloaded function=43
llvm.aarch64.sme.fmlal.single.vg2x2 overloaded function=43
llvm.aarch64.sme.fmlal.single.vg2x4 overloaded function=43
llvm.aarch64.sme.fmlal.vg2x2 overloaded function=43
llvm.aarch64.sme.fmlal.vg2x4 overloaded function=43
llvm.aarch64.sme.fmls.lane.vg1x2 overloaded function=43 4=0
llvm.aarch64.sme.fmls.lane.vg1x4 overloaded function=43 6=0
llvm.aarch64.sme.fmls.single.vg1x2 overloaded function=43
llvm.aarch64.sme.fmls.single.vg1x4 overloaded function=43
llvm.aarch64.sme.fmls.vg1x2 overloaded function=43
llvm.aarch64.sme.fmls.vg1x4 overloaded function=43
llvm.aarch64.sme.fmlsl.lane.vg2x1 overloaded function=43 3=0
llvm.aarch64.sme.fmlsl.lane.vg2x2 overloaded function=43 4=0
llvm.aarch64.sme.fmlsl.lane.vg2x4 overloaded function=43 6=0
llvm.aarch64.sme.fmlsl.single.vg2x1 overloaded function=43
llvm.aarch64.sme.fmlsl.single.vg2x2 overloaded function=43
llvm.aarch64.sme.fmlsl.single.vg2x4 overloaded function=43
llvm.aarch64.sme.fmlsl.vg2x2 overloaded function=43
llvm.aarch64.sme.fmlsl.vg2x4 overloaded function=43
llvm.aarch64.sme.fp8.fdot.lane.za16.vg1x2 function=43 4=0
llvm.aarch64.sme.fp8.fdot.lane.za16.vg1x4 function=43 6=0
llvm.aarch64.sme.fp8.fdot.lane.za32.vg1x2 function=43 4=0
llvm.aarch64.sme.fp8.fdot.lane.za32.vg1x4 function=43 6=0
llvm.aarch64.sme.fp8.fdot.multi.za16.vg1x2 function=43
llvm.aarch64.sme.fp8.fdot.multi.za16.vg1x4 function=43
llvm.aarch64.sme.fp8.fdot.multi.za32.vg1x2 function=43
llvm.aarch64.sme.fp8.fdot.multi.za32.vg1x4 function=43
llvm.aarch64.sme.fp8.fdot.single.za16.vg1x2 function=43
llvm.aarch64.sme.fp8.fdot.single.za16.vg1x4 function=43
llvm.aarch64.sme.fp8.fdot.single.za32.vg1x2 function=43
llvm.aarch64.sme.fp8.fdot.single.za32.vg1x4 function=43
llvm.aarch64.sme.fp8.fmlal.lane.za16.vg2x1 function=43 3=0
llvm.aarch64.sme.fp8.fmlal.lane.za16.vg2x2 function=43 4=0
llvm.aarch64.sme.fp8.fmlal.lane.za16.vg2x4 function=43 6=0
llvm.aarch64.sme.fp8.fmlal.multi.za16.vg2x2 function=43
llvm.aarch64.sme.fp8.fmlal.multi.za16.vg2x4 function=43
llvm.aarch64.sme.fp8.fmlal.single.za16.vg2x2 function=43
llvm.aarch64.sme.fp8.fmlal.single.za16.vg2x4 function=43
llvm.aarch64.sme.fp8.fmlal.za16.vg2x1 function=43
llvm.aarch64.sme.fp8.fmlall.lane.za32.vg4x1 function=43 3=0
llvm.aarch64.sme.fp8.fmlall.lane.za32.vg4x2 function=43 4=0
llvm.aarch64.sme.fp8.fmlall.lane.za32.vg4x4 function=43 6=0
llvm.aarch64.sme.fp8.fmlall.multi.za32.vg4x2 function=43
llvm.aarch64.sme.fp8.fmlall.multi.za32.vg4x4 function=43
llvm.aarch64.sme.fp8.fmlall.single.za32.vg4x2 function=43
llvm.aarch64.sme.fp8.fmlall.single.za32.vg4x4 function=43
llvm.aarch64.sme.fp8.fmlall.za32.vg4x1 function=43
llvm.aarch64.sme.fp8.fmop4a.za16.1x1 overloaded function=61 0=0
llvm.aarch64.sme.fp8.fmop4a.za16.1x2 overloaded function=61 0=0
llvm.aarch64.sme.fp8.fmop4a.za16.2x1 overloaded function=61 0=0
llvm.aarch64.sme.fp8.fmop4a.za16.2x2 overloaded function=61 0=0
llvm.aarch64.sme.fp8.fmop4a.za32.1x1 overloaded function=61 0=0
llvm.aarch64.sme.fp8.fmop4a.za32.1x2 overloaded function=61 0=0
llvm.aarch64.sme.fp8.fmop4a.za32.2x1 overloaded function=61 0=0
llvm.aarch64.sme.fp8.fmop4a.za32.2x2 overloaded function=61 0=0
llvm.aarch64.sme.fp8.fmopa.za16 function=43 0=0
llvm.aarch64.sme.fp8.fmopa.za32 function=43 0=0
llvm.aarch64.sme.fp8.fvdot.lane.za16.vg1x2 function=43 4=0
llvm.aarch64.sme.fp8.fvdotb.lane.za32.vg1x4 function=43 4=0
llvm.aarch64.sme.fp8.fvdott.lane.za32.vg1x4 function=43 4=0
llvm.aarch64.sme.fp8.scale.single.x2 overloaded function=41
llvm.aarch64.sme.fp8.scale.single.x4 overloaded function=41
llvm.aarch64.sme.fp8.scale.x2 overloaded function=41
llvm.aarch64.sme.fp8.scale.x4 overloaded function=41
llvm.aarch64.sme.ftmopa.za16 overloaded function=43 0=0 5=0
llvm.aarch64.sme.ftmopa.za32 overloaded function=43 0=0 5=0
llvm.aarch64.sme.fvdot.lane.za32.vg1x2 overloaded function=43 4=0
llvm.aarch64.sme.get.tpidr2 function=70
llvm.aarch64.sme.in.streaming.mode function=41
llvm.aarch64.sme.ld1b.horiz function=68 2=0
llvm.aarch64.sme.ld1b.vert function=68 2=0
llvm.aarch64.sme.ld1d.horiz function=68 2=0
llvm.aarch64.sme.ld1d.vert function=68 2=0
llvm.aarch64.sme.ld1h.horiz function=68 2=0
llvm.aarch64.sme.ld1h.vert function=68 2=0
llvm.aarch64.sme.ld1q.horiz function=68 2=0
llvm.aarch64.sme.ld1q.vert function=68 2=0
llvm.aarch64.sme.ld1w.horiz function=68 2=0
llvm.aarch64.sme.ld1w.vert function=68 2=0
llvm.aarch64.sme.ldr function=68
llvm.aarch64.sme.ldr.zt function=68
llvm.aarch64.sme.luti2.lane.zt overloaded function=77 0=0 2=0
llvm.aarch64.sme.luti2.lane.zt.x2 overloaded function=77 0=0 2=0
llvm.aarch64.sme.luti2.lane.zt.x4 overloaded function=77 0=0 2=0
llvm.aarch64.sme.luti4.lane.zt overloaded function=77 0=0 2=0
llvm.aarch64.sme.luti4.lane.zt.x2 overloaded function=77 0=0 2=0
llvm.aarch64.sme.luti4.lane.zt.x4 overloaded function=77 0=0 2=0
llvm.aarch64.sme.luti4.zt.x4 overloaded function=77 0=0
llvm.aarch64.sme.mop4a.1x1 overloaded function=61 0=0
llvm.aarch64.sme.mop4a.1x2 overloaded function=61 0=0
llvm.aarch64.sme.mop4a.2x1 overloaded function=61 0=0
llvm.aarch64.sme.mop4a.2x2 overloaded function=61 0=0
llvm.aarch64.sme.mop4a.wide.1x1 overloaded function=61 0=0
llvm.aarch64.sme.mop4a.wide.1x2 overloaded function=61 0=0
llvm.aarch64.sme.mop4a.wide.2x1 overloaded function=61 0=0
llvm.aarch64.sme.mop4a.wide.2x2 overloaded function=61 0=0
llvm.aarch64.sme.mop4s.1x1 overloaded function=61 0=0
llvm.aarch64.sme.mop4s.1x2 overloaded function=61 0=0
llvm.aarch64.sme.mop4s.2x1 overloaded function=61 0=0
llvm.aarch64.sme.mop4s.2x2 overloaded function=61 0=0
llvm.aarch64.sme.mop4s.wide.1x1 overloaded function=61 0=0
llvm.aarch64.sme.mop4s.wide.1x2 overloaded function=61 0=0
llvm.aarch64.sme.mop4s.wide.2x1 overloaded function=61 0=0
llvm.aarch64.sme.mop4s.wide.2x2 overloaded function=61 0=0
llvm.aarch64.sme.mopa overloaded function=43 0=0
llvm.aarch64.sme.mopa.nonwide overloaded function=43 0=0
llvm.aarch64.sme.mopa.wide overloaded function=43 0=0
llvm.aarch64.sme.mops overloaded function=43 0=0
llvm.aarch64.sme.mops.nonwide overloaded function=43 0=0
llvm.aarch64.sme.mops.wide overloaded function=43 0=0
llvm.aarch64.sme.read.hor.vg2 overloaded function=77
llvm.aarch64.sme.read.hor.vg4 overloaded function=77
llvm.aarch64.sme.read.horiz overloaded function=77 2=0
llvm.aarch64.sme.read.ver.vg2 overloaded function=77
llvm.aarch64.sme.read.ver.vg4 overloaded function=77
llvm.aarch64.sme.read.vert overloaded function=77 2=0
llvm.aarch64.sme.read.vg1x2 overloaded function=77
llvm.aarch64.sme.read.vg1x4 overloaded function=77
llvm.aarch64.sme.readq.horiz overloaded function=77 2=0
llvm.aarch64.sme.readq.vert overloaded function=77 2=0
llvm.aarch64.sme.readz.horiz overloaded function=43 0=0
llvm.aarch64.sme.readz.horiz.x2 overloaded function=43 0=0
llvm.aarch64.sme.readz.horiz.x4 overloaded function=43 0=0
llvm.aarch64.sme.readz.q.horiz overloaded function=43 0=0
llvm.aarch64.sme.readz.q.vert overloaded function=43 0=0
llvm.aarch64.sme.readz.vert overloaded function=43 0=0
llvm.aarch64.sme.readz.vert.x2 overloaded function=43 0=0
llvm.aarch64.sme.readz.vert.x4 overloaded function=43 0=0
llvm.aarch64.sme.readz.x2 overloaded function=43
llvm.aarch64.sme.readz.x4 overloaded function=43
llvm.aarch64.sme.sdot.lane.za32.vg1x2 overloaded function=43 4=0
llvm.aarch64.sme.sdot.lane.za32.vg1x4 overloaded function=43 6=0
llvm.aarch64.sme.sdot.lane.za64.vg1x2 overloaded function=43 4=0
llvm.aarch64.sme.sdot.lane.za64.vg1x4 overloaded function=43 6=0
llvm.aarch64.sme.sdot.single.za32.vg1x2 overloaded function=43
llvm.aarch64.sme.sdot.single.za32.vg1x4 overloaded function=43
llvm.aarch64.sme.sdot.single.za64.vg1x2 overloaded function=43
llvm.aarch64.sme.sdot.single.za64.vg1x4 overloaded function=43
llvm.aarch64.sme.sdot.za32.vg1x2 overloaded function=43
llvm.aarch64.sme.sdot.za32.vg1x4 overloaded function=43
llvm.aarch64.sme.sdot.za64.vg1x2 overloaded function=43
llvm.aarch64.sme.sdot.za64.vg1x4 overloaded function=43
llvm.aarch64.sme.set.tpidr2 function=70
llvm.aarch64.sme.smla.za32.lane.vg4x1 overloaded function=43 3=0
llvm.aarch64.sme.smla.za32.lane.vg4x2 overloaded function=43 4=0
llvm.aarch64.sme.smla.za32.lane.vg4x4 overloaded function=43 6=0
llvm.aarch64.sme.smla.za32.single.vg4x1 overloaded function=43
llvm.aarch64.sme.smla.za32.single.vg4x2 overloaded function=43
llvm.aarch64.sme.smla.za32.single.vg4x4 overloaded function=43
llvm.aarch64.sme.smla.za32.vg4x2 overloaded function=43
llvm.aarch64.sme.smla.za32.vg4x4 overloaded function=43
llvm.aarch64.sme.smla.za64.lane.vg4x1 overloaded function=43 3=0
llvm.aarch64.sme.smla.za64.lane.vg4x2 overloaded function=43 4=0
llvm.aarch64.sme.smla.za64.lane.vg4x4 overloaded function=43 6=0
llvm.aarch64.sme.smla.za64.single.vg4x1 overloaded function=43
llvm.aarch64.sme.smla.za64.single.vg4x2 overloaded function=43
llvm.aarch64.sme.smla.za64.single.vg4x4 overloaded function=43
llvm.aarch64.sme.smla.za64.vg4x2 overloaded function=43
llvm.aarch64.sme.smla.za64.vg4x4 overloaded function=43
llvm.aarch64.sme.smlal.lane.vg2x1 overloaded function=43 3=0
llvm.aarch64.sme.smlal.lane.vg2x2 overloaded function=43 4=0
llvm.aarch64.sme.smlal.lane.vg2x4 overloaded function=43 6=0
llvm.aarch64.sme.smlal.single.vg2x1 overloaded function=43
llvm.aarch64.sme.smlal.single.vg2x2 overloaded function=43
llvm.aarch64.sme.smlal.single.vg2x4 overloaded function=43
llvm.aarch64.sme.smlal.vg2x2 overloaded function=43
llvm.aarch64.sme.smlal.vg2x4 overloaded function=43
llvm.aarch64.sme.smls.za32.lane.vg4x1 overloaded function=43 3=0
llvm.aarch64.sme.smls.za32.lane.vg4x2 overloaded function=43 4=0
llvm.aarch64.sme.smls.za32.lane.vg4x4 overloaded function=43 6=0
llvm.aarch64.sme.smls.za32.single.vg4x1 overloaded function=43
llvm.aarch64.sme.smls.za32.single.vg4x2 overloaded function=43
llvm.aarch64.sme.smls.za32.single.vg4x4 overloaded function=43
llvm.aarch64.sme.smls.za32.vg4x2 overloaded function=43
llvm.aarch64.sme.smls.za32.vg4x4 overloaded function=43
llvm.aarch64.sme.smls.za64.lane.vg4x1 overloaded function=43 3=0
llvm.aarch64.sme.smls.za64.lane.vg4x2 overloaded function=43 4=0
llvm.aarch64.sme.smls.za64.lane.vg4x4 overloaded function=43 6=0
llvm.aarch64.sme.smls.za64.single.vg4x1 overloaded function=43
llvm.aarch64.sme.smls.za64.single.vg4x2 overloaded function=43
llvm.aarch64.sme.smls.za64.single.vg4x4 overloaded function=43
llvm.aarch64.sme.smls.za64.vg4x2 overloaded function=43
llvm.aarch64.sme.smls.za64.vg4x4 overloaded function=43
llvm.aarch64.sme.smlsl.lane.vg2x1 overloaded function=43 3=0
llvm.aarch64.sme.smlsl.lane.vg2x2 overloaded function=43 4=0
llvm.aarch64.sme.smlsl.lane.vg2x4 overloaded function=43 6=0
llvm.aarch64.sme.smlsl.single.vg2x1 overloaded function=43
llvm.aarch64.sme.smlsl.single.vg2x2 overloaded function=43
llvm.aarch64.sme.smlsl.single.vg2x4 overloaded function=43
llvm.aarch64.sme.smlsl.vg2x2 overloaded function=43
llvm.aarch64.sme.smlsl.vg2x4 overloaded function=43
llvm.aarch64.sme.smop4a.wide.1x1 overloaded function=61 0=0
llvm.aarch64.sme.smop4a.wide.1x2 overloaded function=61 0=0
llvm.aarch64.sme.smop4a.wide.2x1 overloaded function=61 0=0
llvm.aarch64.sme.smop4a.wide.2x2 overloaded function=61 0=0
llvm.aarch64.sme.smop4a.za64.wide.1x1 overloaded function=61 0=0
llvm.aarch64.sme.smop4a.za64.wide.1x2 overloaded function=61 0=0
llvm.aarch64.sme.smop4a.za64.wide.2x1 overloaded function=61 0=0
llvm.aarch64.sme.smop4a.za64.wide.2x2 overloaded function=61 0=0
llvm.aarch64.sme.smop4s.wide.1x1 overloaded function=61 0=0
llvm.aarch64.sme.smop4s.wide.1x2 overloaded function=61 0=0
llvm.aarch64.sme.smop4s.wide.2x1 overloaded function=61 0=0
llvm.aarch64.sme.smop4s.wide.2x2 overloaded function=61 0=0
llvm.aarch64.sme.smop4s.za64.wide.1x1 overloaded function=61 0=0
llvm.aarch64.sme.smop4s.za64.wide.1x2 overloaded function=61 0=0
llvm.aarch64.sme.smop4s.za64.wide.2x1 overloaded function=61 0=0
llvm.aarch64.sme.smop4s.za64.wide.2x2 overloaded function=61 0=0
llvm.aarch64.sme.smopa.wide overloaded function=43 0=0
llvm.aarch64.sme.smopa.za32 overloaded function=43 0=0
llvm.aarch64.sme.smops.wide overloaded function=43 0=0
llvm.aarch64.sme.smops.za32 overloaded function=43 0=0
llvm.aarch64.sme.st1b.horiz function=68 2=0
llvm.aarch64.sme.st1b.vert function=68 2=0
llvm.aarch64.sme.st1d.horiz function=68 2=0
llvm.aarch64.sme.st1d.vert function=68 2=0
llvm.aarch64.sme.st1h.horiz function=68 2=0
llvm.aarch64.sme.st1h.vert function=68 2=0
llvm.aarch64.sme.st1q.horiz function=68 2=0
llvm.aarch64.sme.st1q.vert function=68 2=0
llvm.aarch64.sme.st1w.horiz function=68 2=0
llvm.aarch64.sme.st1w.vert function=68 2=0
llvm.aarch64.sme.stmopa.za32 overloaded function=43 0=0 5=0
llvm.aarch64.sme.str function=68
llvm.aarch64.sme.str.zt function=68
llvm.aarch64.sme.sub.write.single.za.vg1x2 overloaded function=46
llvm.aarch64.sme.sub.write.single.za.vg1x4 overloaded function=46
llvm.aarch64.sme.sub.write.za.vg1x2 overloaded function=46
llvm.aarch64.sme.sub.write.za.vg1x4 overloaded function=46
llvm.aarch64.sme.sub.za16.vg1x2 overloaded function=43
llvm.aarch64.sme.sub.za16.vg1x4 overloaded function=43
llvm.aarch64.sme.sub.za32.vg1x2 overloaded function=43
llvm.aarch64.sme.sub.za32.vg1x4 overloaded function=43
llvm.aarch64.sme.sub.za64.vg1x2 overloaded function=43
llvm.aarch64.sme.sub.za64.vg1x4 overloaded function=43
llvm.aarch64.sme.sudot.lane.za32.vg1x2 overloaded function=43 4=0
llvm.aarch64.sme.sudot.lane.za32.vg1x4 overloaded function=43 6=0
llvm.aarch64.sme.sudot.single.za32.vg1x2 overloaded function=43
llvm.aarch64.sme.sudot.single.za32.vg1x4 overloaded function=43
llvm.aarch64.sme.sumla.za32.lane.vg4x1 overloaded function=43 3=0
llvm.aarch64.sme.sumla.za32.lane.vg4x2 overloaded function=43 4=0
llvm.aarch64.sme.sumla.za32.lane.vg4x4 overloaded function=43 6=0
llvm.aarch64.sme.sumla.za32.single.vg4x2 overloaded function=43
llvm.aarch64.sme.sumla.za32.single.vg4x4 overloaded function=43
llvm.aarch64.sme.sumop4a.wide.1x1 overloaded function=61 0=0
llvm.aarch64.sme.sumop4a.wide.1x2 overloaded function=61 0=0
llvm.aarch64.sme.sumop4a.wide.2x1 overloaded function=61 0=0
llvm.aarch64.sme.sumop4a.wide.2x2 overloaded function=61 0=0
llvm.aarch64.sme.sumop4a.za64.wide.1x1 overloaded function=61 0=0
llvm.aarch64.sme.sumop4a.za64.wide.1x2 overloaded function=61 0=0
llvm.aarch64.sme.sumop4a.za64.wide.2x1 overloaded function=61 0=0
llvm.aarch64.sme.sumop4a.za64.wide.2x2 overloaded function=61 0=0
llvm.aarch64.sme.sumop4s.wide.1x1 overloaded function=61 0=0
llvm.aarch64.sme.sumop4s.wide.1x2 overloaded function=61 0=0
llvm.aarch64.sme.sumop4s.wide.2x1 overloaded function=61 0=0
llvm.aarch64.sme.sumop4s.wide.2x2 overloaded function=61 0=0
llvm.aarch64.sme.sumop4s.za64.wide.1x1 overloaded function=61 0=0
llvm.aarch64.sme.sumop4s.za64.wide.1x2 overloaded function=61 0=0
llvm.aarch64.sme.sumop4s.za64.wide.2x1 overloaded function=61 0=0
llvm.aarch64.sme.sumop4s.za64.wide.2x2 overloaded function=61 0=0
llvm.aarch64.sme.sumopa.wide overloaded function=43 0=0
llvm.aarch64.sme.sumops.wide overloaded function=43 0=0
llvm.aarch64.sme.sutmopa.za32 overloaded function=43 0=0 5=0
llvm.aarch64.sme.suvdot.lane.za32.vg1x4 overloaded function=43 6=0
llvm.aarch64.sme.svdot.lane.za32.vg1x2 overloaded function=43 4=0
llvm.aarch64.sme.svdot.lane.za32.vg1x4 overloaded function=43 6=0
llvm.aarch64.sme.svdot.lane.za64.vg1x4 overloaded function=43 6=0
llvm.aarch64.sme.udot.lane.za32.vg1x2 overloaded function=43 4=0
llvm.aarch64.sme.udot.lane.za32.vg1x4 overloaded function=43 6=0
llvm.aarch64.sme.udot.lane.za64.vg1x2 overloaded function=43 4=0
llvm.aarch64.sme.udot.lane.za64.vg1x4 overloaded function=43 6=0
llvm.aarch64.sme.udot.single.za32.vg1x2 overloaded function=43
llvm.aarch64.sme.udot.single.za32.vg1x4 overloaded function=43
llvm.aarch64.sme.udot.single.za64.vg1x2 overloaded function=43
llvm.aarch64.sme.udot.single.za64.vg1x4 overloaded function=43
llvm.aarch64.sme.udot.za32.vg1x2 overloaded function=43
llvm.aarch64.sme.udot.za32.vg1x4 overloaded function=43
llvm.aarch64.sme.udot.za64.vg1x2 overloaded function=43
llvm.aarch64.sme.udot.za64.vg1x4 overloaded function=43
llvm.aarch64.sme.umla.za32.lane.vg4x1 overloaded function=43 3=0
llvm.aarch64.sme.umla.za32.lane.vg4x2 overloaded function=43 4=0
llvm.aarch64.sme.umla.za32.lane.vg4x4 overloaded function=43 6=0
llvm.aarch64.sme.umla.za32.single.vg4x1 overloaded function=43
llvm.aarch64.sme.umla.za32.single.vg4x2 overloaded function=43
llvm.aarch64.sme.umla.za32.single.vg4x4 overloaded function=43
llvm.aarch64.sme.umla.za32.vg4x2 overloaded function=43
llvm.aarch64.sme.umla.za32.vg4x4 overloaded function=43
llvm.aarch64.sme.umla.za64.lane.vg4x1 overloaded function=43 3=0
llvm.aarch64.sme.umla.za64.lane.vg4x2 overloaded function=43 4=0
llvm.aarch64.sme.umla.za64.lane.vg4x4 overloaded function=43 6=0
llvm.aarch64.sme.umla.za64.single.vg4x1 overloaded function=43
llvm.aarch64.sme.umla.za64.single.vg4x2 overloaded function=43
llvm.aarch64.sme.umla.za64.single.vg4x4 overloaded function=43
llvm.aarch64.sme.umla.za64.vg4x2 overloaded function=43
llvm.aarch64.sme.umla.za64.vg4x4 overloaded function=43
llvm.aarch64.sme.umlal.lane.vg2x1 overloaded function=43 3=0
llvm.aarch64.sme.umlal.lane.vg2x2 overloaded function=43 4=0
llvm.aarch64.sme.umlal.lane.vg2x4 overloaded function=43 6=0
llvm.aarch64.sme.umlal.single.vg2x1 overloaded function=43
llvm.aarch64.sme.umlal.single.vg2x2 overloaded function=43
llvm.aarch64.sme.umlal.single.vg2x4 overloaded function=43
llvm.aarch64.sme.umlal.vg2x2 overloaded function=43
llvm.aarch64.sme.umlal.vg2x4 overloaded function=43
llvm.aarch64.sme.umls.za32.lane.vg4x1 overloaded function=43 3=0
llvm.aarch64.sme.umls.za32.lane.vg4x2 overloaded function=43 4=0
llvm.aarch64.sme.umls.za32.lane.vg4x4 overloaded function=43 6=0
llvm.aarch64.sme.umls.za32.single.vg4x1 overloaded function=43
llvm.aarch64.sme.umls.za32.single.vg4x2 overloaded function=43
llvm.aarch64.sme.umls.za32.single.vg4x4 overloaded function=43
llvm.aarch64.sme.umls.za32.vg4x2 overloaded function=43
llvm.aarch64.sme.umls.za32.vg4x4 overloaded function=43
llvm.aarch64.sme.umls.za64.lane.vg4x1 overloaded function=43 3=0
llvm.aarch64.sme.umls.za64.lane.vg4x2 overloaded function=43 4=0
llvm.aarch64.sme.umls.za64.lane.vg4x4 overloaded function=43 6=0
llvm.aarch64.sme.umls.za64.single.vg4x1 overloaded function=43
llvm.aarch64.sme.umls.za64.single.vg4x2 overloaded function=43
llvm.aarch64.sme.umls.za64.single.vg4x4 overloaded function=43
llvm.aarch64.sme.umls.za64.vg4x2 overloaded function=43
llvm.aarch64.sme.umls.za64.vg4x4 overloaded function=43
llvm.aarch64.sme.umlsl.lane.vg2x1 overloaded function=43 3=0
llvm.aarch64.sme.umlsl.lane.vg2x2 overloaded function=43 4=0
llvm.aarch64.sme.umlsl.lane.vg2x4 overloaded function=43 6=0
llvm.aarch64.sme.umlsl.single.vg2x1 overloaded function=43
llvm.aarch64.sme.umlsl.single.vg2x2 overloaded function=43
llvm.aarch64.sme.umlsl.single.vg2x4 overloaded function=43
llvm.aarch64.sme.umlsl.vg2x2 overloaded function=43
llvm.aarch64.sme.umlsl.vg2x4 overloaded function=43
llvm.aarch64.sme.umop4a.wide.1x1 overloaded function=61 0=0
llvm.aarch64.sme.umop4a.wide.1x2 overloaded function=61 0=0
llvm.aarch64.sme.umop4a.wide.2x1 overloaded function=61 0=0
llvm.aarch64.sme.umop4a.wide.2x2 overloaded function=61 0=0
llvm.aarch64.sme.umop4a.za64.wide.1x1 overloaded function=61 0=0
llvm.aarch64.sme.umop4a.za64.wide.1x2 overloaded function=61 0=0
llvm.aarch64.sme.umop4a.za64.wide.2x1 overloaded function=61 0=0
llvm.aarch64.sme.umop4a.za64.wide.2x2 overloaded function=61 0=0
llvm.aarch64.sme.umop4s.wide.1x1 overloaded function=61 0=0
llvm.aarch64.sme.umop4s.wide.1x2 overloaded function=61 0=0
llvm.aarch64.sme.umop4s.wide.2x1 overloaded function=61 0=0
llvm.aarch64.sme.umop4s.wide.2x2 overloaded function=61 0=0
llvm.aarch64.sme.umop4s.za64.wide.1x1 overloaded function=61 0=0
llvm.aarch64.sme.umop4s.za64.wide.1x2 overloaded function=61 0=0
llvm.aarch64.sme.umop4s.za64.wide.2x1 overloaded function=61 0=0
llvm.aarch64.sme.umop4s.za64.wide.2x2 overloaded function=61 0=0
llvm.aarch64.sme.umopa.wide overloaded function=43 0=0
llvm.aarch64.sme.umopa.za32 overloaded function=43 0=0
llvm.aarch64.sme.umops.wide overloaded function=43 0=0
llvm.aarch64.sme.umops.za32 overloaded function=43 0=0
llvm.aarch64.sme.usdot.lane.za32.vg1x2 overloaded function=43 4=0
llvm.aarch64.sme.usdot.lane.za32.vg1x4 overloaded function=43 6=0
llvm.aarch64.sme.usdot.single.za32.vg1x2 overloaded function=43
llvm.aarch64.sme.usdot.single.za32.vg1x4 overloaded function=43
llvm.aarch64.sme.usdot.za32.vg1x2 overloaded function=43
llvm.aarch64.sme.usdot.za32.vg1x4 overloaded function=43
llvm.aarch64.sme.usmla.za32.lane.vg4x1 overloaded function=43 3=0
llvm.aarch64.sme.usmla.za32.lane.vg4x2 overloaded function=43 4=0
llvm.aarch64.sme.usmla.za32.lane.vg4x4 overloaded function=43 6=0
llvm.aarch64.sme.usmla.za32.single.vg4x1 overloaded function=43
llvm.aarch64.sme.usmla.za32.single.vg4x2 overloaded function=43
llvm.aarch64.sme.usmla.za32.single.vg4x4 overloaded function=43
llvm.aarch64.sme.usmla.za32.vg4x2 overloaded function=43
llvm.aarch64.sme.usmla.za32.vg4x4 overloaded function=43
llvm.aarch64.sme.usmop4a.wide.1x1 overloaded function=61 0=0
llvm.aarch64.sme.usmop4a.wide.1x2 overloaded function=61 0=0
llvm.aarch64.sme.usmop4a.wide.2x1 overloaded function=61 0=0
llvm.aarch64.sme.usmop4a.wide.2x2 overloaded function=61 0=0
llvm.aarch64.sme.usmop4a.za64.wide.1x1 overloaded function=61 0=0
llvm.aarch64.sme.usmop4a.za64.wide.1x2 overloaded function=61 0=0
llvm.aarch64.sme.usmop4a.za64.wide.2x1 overloaded function=61 0=0
llvm.aarch64.sme.usmop4a.za64.wide.2x2 overloaded function=61 0=0
llvm.aarch64.sme.usmop4s.wide.1x1 overloaded function=61 0=0
llvm.aarch64.sme.usmop4s.wide.1x2 overloaded function=61 0=0
llvm.aarch64.sme.usmop4s.wide.2x1 overloaded function=61 0=0
llvm.aarch64.sme.usmop4s.wide.2x2 overloaded function=61 0=0
llvm.aarch64.sme.usmop4s.za64.wide.1x1 overloaded function=61 0=0
llvm.aarch64.sme.usmop4s.za64.wide.1x2 overloaded function=61 0=0
llvm.aarch64.sme.usmop4s.za64.wide.2x1 overloaded function=61 0=0
llvm.aarch64.sme.usmop4s.za64.wide.2x2 overloaded function=61 0=0
llvm.aarch64.sme.usmopa.wide overloaded function=43 0=0
llvm.aarch64.sme.usmops.wide overloaded function=43 0=0
llvm.aarch64.sme.ustmopa.za32 overloaded function=43 0=0 5=0
llvm.aarch64.sme.usvdot.lane.za32.vg1x4 overloaded function=43 6=0
llvm.aarch64.sme.utmopa.za32 overloaded function=43 0=0 5=0
llvm.aarch64.sme.uvdot.lane.za32.vg1x2 overloaded function=43 4=0
llvm.aarch64.sme.uvdot.lane.za32.vg1x4 overloaded function=43 6=0
llvm.aarch64.sme.uvdot.lane.za64.vg1x4 overloaded function=43 6=0
llvm.aarch64.sme.write.hor.vg2 overloaded function=46 0=0
llvm.aarch64.sme.write.hor.vg4 overloaded function=46 0=0
llvm.aarch64.sme.write.horiz overloaded function=43 0=0
llvm.aarch64.sme.write.lane.zt overloaded function=43 0=0 2=0
llvm.aarch64.sme.write.ver.vg2 overloaded function=46 0=0
llvm.aarch64.sme.write.ver.vg4 overloaded function=46 0=0
llvm.aarch64.sme.write.vert overloaded function=43 0=0
llvm.aarch64.sme.write.vg1x2 overloaded function=46
llvm.aarch64.sme.write.vg1x4 overloaded function=46
llvm.aarch64.sme.write.zt overloaded function=46 0=0
llvm.aarch64.sme.writeq.horiz overloaded function=43 0=0
llvm.aarch64.sme.writeq.vert overloaded function=43 0=0
llvm.aarch64.sme.za.disable function=46
llvm.aarch64.sme.za.enable function=46
llvm.aarch64.sme.zero function=46 0=0
llvm.aarch64.sme.zero.za64.vg1x2 function=46
llvm.aarch64.sme.zero.za64.vg1x4 function=46
llvm.aarch64.sme.zero.za64.vg2x1 function=46
llvm.aarch64.sme.zero.za64.vg2x2 function=46
llvm.aarch64.sme.zero.za64.vg2x4 function=46
llvm.aarch64.sme.zero.za64.vg4x1 function=46
llvm.aarch64.sme.zero.za64.vg4x2 function=46
llvm.aarch64.sme.zero.za64.vg4x4 function=46
llvm.aarch64.sme.zero.zt function=46 0=0
llvm.aarch64.space function=47
llvm.aarch64.st64b function=45
llvm.aarch64.st64bv function=45
llvm.aarch64.st64bv0 function=45
llvm.aarch64.stg function=64
llvm.aarch64.stgp function=59 0=7
llvm.aarch64.stlxp function=76
llvm.aarch64.stlxr overloaded function=76
llvm.aarch64.stxp function=76
llvm.aarch64.stxr overloaded function=76
llvm.aarch64.subp function=41
llvm.aarch64.sve.abs overloaded function=40
llvm.aarch64.sve.adclb overloaded function=40
llvm.aarch64.sve.adclt overloaded function=40
llvm.aarch64.sve.add overloaded function=40
llvm.aarch64.sve.add.single.x2 overloaded function=41
llvm.aarch64.sve.add.single.x4 overloaded function=41
llvm.aarch64.sve.add.u overloaded function=40
llvm.aarch64.sve.addhnb overloaded function=40
llvm.aarch64.sve.addhnt overloaded function=40
llvm.aarch64.sve.addp overloaded function=40
llvm.aarch64.sve.addqv overloaded function=40
llvm.aarch64.sve.adrb overloaded function=40
llvm.aarch64.sve.adrd overloaded function=40
llvm.aarch64.sve.adrh overloaded function=40
llvm.aarch64.sve.adrw overloaded function=40
llvm.aarch64.sve.aesd function=40
llvm.aarch64.sve.aesd.lane.x2 function=41 3=0
llvm.aarch64.sve.aesd.lane.x4 function=41 5=0
llvm.aarch64.sve.aesdimc.lane.x2 function=41 3=0
llvm.aarch64.sve.aesdimc.lane.x4 function=41 5=0
llvm.aarch64.sve.aese function=40
llvm.aarch64.sve.aese.lane.x2 function=41 3=0
llvm.aarch64.sve.aese.lane.x4 function=41 5=0
llvm.aarch64.sve.aesemc.lane.x2 function=41 3=0
llvm.aarch64.sve.aesemc.lane.x4 function=41 5=0
llvm.aarch64.sve.aesimc function=40
llvm.aarch64.sve.aesmc function=40
llvm.aarch64.sve.and overloaded function=40
llvm.aarch64.sve.and.u overloaded function=40
llvm.aarch64.sve.and.z overloaded function=40
llvm.aarch64.sve.andqv overloaded function=40
llvm.aarch64.sve.andv overloaded function=40
llvm.aarch64.sve.asr overloaded function=40
llvm.aarch64.sve.asr.u overloaded function=40
llvm.aarch64.sve.asr.wide overloaded function=40
llvm.aarch64.sve.asrd overloaded function=40 2=0
llvm.aarch64.sve.bcax overloaded function=40
llvm.aarch64.sve.bdep.x overloaded function=40
llvm.aarch64.sve.bext.x overloaded function=40
llvm.aarch64.sve.bfclamp.single.x2 overloaded function=41
llvm.aarch64.sve.bfclamp.single.x4 overloaded function=41
llvm.aarch64.sve.bfcvt.x2 function=41
llvm.aarch64.sve.bfcvtn.x2 function=41
llvm.aarch64.sve.bfdot function=41
llvm.aarch64.sve.bfdot.lane.v2 function=41 3=0
llvm.aarch64.sve.bfmlalb function=41
llvm.aarch64.sve.bfmlalb.lane.v2 function=41 3=0
llvm.aarch64.sve.bfmlalt function=41
llvm.aarch64.sve.bfmlalt.lane.v2 function=41 3=0
llvm.aarch64.sve.bfmlslb function=41
llvm.aarch64.sve.bfmlslb.lane function=41 3=0
llvm.aarch64.sve.bfmlslt function=41
llvm.aarch64.sve.bfmlslt.lane function=41 3=0
llvm.aarch64.sve.bfmmla function=41
llvm.aarch64.sve.bgrp.x overloaded function=40
llvm.aarch64.sve.bic overloaded function=40
llvm.aarch64.sve.bic.u overloaded function=40
llvm.aarch64.sve.bic.z overloaded function=40
llvm.aarch64.sve.brka overloaded function=40
llvm.aarch64.sve.brka.z overloaded function=40
llvm.aarch64.sve.brkb overloaded function=40
llvm.aarch64.sve.brkb.z overloaded function=40
llvm.aarch64.sve.brkn.z overloaded function=40
llvm.aarch64.sve.brkpa.z overloaded function=40
llvm.aarch64.sve.brkpb.z overloaded function=40
llvm.aarch64.sve.bsl overloaded function=40
llvm.aarch64.sve.bsl1n overloaded function=40
llvm.aarch64.sve.bsl2n overloaded function=40
llvm.aarch64.sve.cadd.x overloaded function=40 2=0
llvm.aarch64.sve.cdot overloaded function=40 3=0
llvm.aarch64.sve.cdot.lane overloaded function=40 3=0 4=0
llvm.aarch64.sve.clasta overloaded function=40
llvm.aarch64.sve.clasta.n overloaded function=40
llvm.aarch64.sve.clastb overloaded function=40
llvm.aarch64.sve.clastb.n overloaded function=40
llvm.aarch64.sve.cls overloaded function=40
llvm.aarch64.sve.clz overloaded function=40
llvm.aarch64.sve.cmla.lane.x overloaded function=40 3=0 4=0
llvm.aarch64.sve.cmla.x overloaded function=40 3=0
llvm.aarch64.sve.cmpeq overloaded function=40
llvm.aarch64.sve.cmpeq.wide overloaded function=40
llvm.aarch64.sve.cmpge overloaded function=40
llvm.aarch64.sve.cmpge.wide overloaded function=40
llvm.aarch64.sve.cmpgt overloaded function=40
llvm.aarch64.sve.cmpgt.wide overloaded function=40
llvm.aarch64.sve.cmphi overloaded function=40
llvm.aarch64.sve.cmphi.wide overloaded function=40
llvm.aarch64.sve.cmphs overloaded function=40
llvm.aarch64.sve.cmphs.wide overloaded function=40
llvm.aarch64.sve.cmple.wide overloaded function=40
llvm.aarch64.sve.cmplo.wide overloaded function=40
llvm.aarch64.sve.cmpls.wide overloaded function=40
llvm.aarch64.sve.cmplt.wide overloaded function=40
llvm.aarch64.sve.cmpne overloaded function=40
llvm.aarch64.sve.cmpne.wide overloaded function=40
llvm.aarch64.sve.cnot overloaded function=40
llvm.aarch64.sve.cnt overloaded function=40
llvm.aarch64.sve.cntb function=40 0=0
llvm.aarch64.sve.cntd function=40 0=0
llvm.aarch64.sve.cnth function=40 0=0
llvm.aarch64.sve.cntp overloaded function=40
llvm.aarch64.sve.cntp.c16 function=41 1=0
llvm.aarch64.sve.cntp.c32 function=41 1=0
llvm.aarch64.sve.cntp.c64 function=41 1=0
llvm.aarch64.sve.cntp.c8 function=41 1=0
llvm.aarch64.sve.cntw function=40 0=0
llvm.aarch64.sve.compact overloaded function=40
llvm.aarch64.sve.convert.from.svbool overloaded function=40
llvm.aarch64.sve.convert.to.svbool overloaded function=40
llvm.aarch64.sve.dup overloaded function=40
llvm.aarch64.sve.dup.laneq overloaded function=40 1=0
llvm.aarch64.sve.dup.x overloaded function=40
llvm.aarch64.sve.dupq.lane overloaded function=40
llvm.aarch64.sve.eor overloaded function=40
llvm.aarch64.sve.eor.u overloaded function=40
llvm.aarch64.sve.eor.z overloaded function=40
llvm.aarch64.sve.eor3 overloaded function=40
llvm.aarch64.sve.eorbt overloaded function=40
llvm.aarch64.sve.eorqv overloaded function=40
llvm.aarch64.sve.eortb overloaded function=40
llvm.aarch64.sve.eorv overloaded function=40
llvm.aarch64.sve.expand overloaded function=40
llvm.aarch64.sve.ext overloaded function=40 2=0
llvm.aarch64.sve.extq overloaded function=40 2=0
llvm.aarch64.sve.fabd overloaded function=41
llvm.aarch64.sve.fabd.u overloaded function=41
llvm.aarch64.sve.fabs overloaded function=41
llvm.aarch64.sve.facge overloaded function=41
llvm.aarch64.sve.facgt overloaded function=41
llvm.aarch64.sve.fadd overloaded function=41
llvm.aarch64.sve.fadd.u overloaded function=41
llvm.aarch64.sve.fadda overloaded function=41
llvm.aarch64.sve.faddp overloaded function=41
llvm.aarch64.sve.faddqv overloaded function=41
llvm.aarch64.sve.faddv overloaded function=41
llvm.aarch64.sve.famax overloaded function=41
llvm.aarch64.sve.famax.u overloaded function=41
llvm.aarch64.sve.famin overloaded function=41
llvm.aarch64.sve.famin.u overloaded function=41
llvm.aarch64.sve.fcadd overloaded function=41 3=0
llvm.aarch64.sve.fclamp overloaded function=41
llvm.aarch64.sve.fclamp.single.x2 overloaded function=41
llvm.aarch64.sve.fclamp.single.x4 overloaded function=41
llvm.aarch64.sve.fcmla overloaded function=41 4=0
llvm.aarch64.sve.fcmla.lane overloaded function=41 3=0 4=0
llvm.aarch64.sve.fcmpeq overloaded function=41
llvm.aarch64.sve.fcmpge overloaded function=41
llvm.aarch64.sve.fcmpgt overloaded function=41
llvm.aarch64.sve.fcmpne overloaded function=41
llvm.aarch64.sve.fcmpuo overloaded function=41
llvm.aarch64.sve.fcvt overloaded function=41
llvm.aarch64.sve.fcvt.bf16f32.v2 function=41
llvm.aarch64.sve.fcvt.f16f32 function=41
llvm.aarch64.sve.fcvt.f16f64 function=41
llvm.aarch64.sve.fcvt.f32f16 function=41
llvm.aarch64.sve.fcvt.f32f64 function=41
llvm.aarch64.sve.fcvt.f64f16 function=41
llvm.aarch64.sve.fcvt.f64f32 function=41
llvm.aarch64.sve.fcvt.widen.x2 overloaded function=41
llvm.aarch64.sve.fcvt.x2 overloaded function=41
llvm.aarch64.sve.fcvtl.widen.x2 overloaded function=41
llvm.aarch64.sve.fcvtlt.f32f16 function=41
llvm.aarch64.sve.fcvtlt.f64f32 function=41
llvm.aarch64.sve.fcvtn.x2 overloaded function=41
llvm.aarch64.sve.fcvtnt.bf16f32.v2 function=41
llvm.aarch64.sve.fcvtnt.f16f32 function=41
llvm.aarch64.sve.fcvtnt.f32f64 function=41
llvm.aarch64.sve.fcvtnt.z.bf16f32 function=41
llvm.aarch64.sve.fcvtnt.z.f16f32 function=41
llvm.aarch64.sve.fcvtnt.z.f32f64 function=41
llvm.aarch64.sve.fcvtx.f32f64 function=41
llvm.aarch64.sve.fcvtxnt.f32f64 function=41
llvm.aarch64.sve.fcvtxnt.z.f32f64 function=41
llvm.aarch64.sve.fcvtzs overloaded function=41
llvm.aarch64.sve.fcvtzs.i32f16 function=41
llvm.aarch64.sve.fcvtzs.i32f64 function=41
llvm.aarch64.sve.fcvtzs.i64f16 function=41
llvm.aarch64.sve.fcvtzs.i64f32 function=41
llvm.aarch64.sve.fcvtzs.x2 overloaded function=41
llvm.aarch64.sve.fcvtzs.x4 overloaded function=41
llvm.aarch64.sve.fcvtzu overloaded function=41
llvm.aarch64.sve.fcvtzu.i32f16 function=41
llvm.aarch64.sve.fcvtzu.i32f64 function=41
llvm.aarch64.sve.fcvtzu.i64f16 function=41
llvm.aarch64.sve.fcvtzu.i64f32 function=41
llvm.aarch64.sve.fcvtzu.x2 overloaded function=41
llvm.aarch64.sve.fcvtzu.x4 overloaded function=41
llvm.aarch64.sve.fdiv overloaded function=41
llvm.aarch64.sve.fdiv.u overloaded function=41
llvm.aarch64.sve.fdivr overloaded function=41
llvm.aarch64.sve.fdot.lane.x2 overloaded function=41 3=0
llvm.aarch64.sve.fdot.x2 overloaded function=41
llvm.aarch64.sve.fexpa.x overloaded function=41
llvm.aarch64.sve.firstp overloaded function=40
llvm.aarch64.sve.flogb overloaded function=41
llvm.aarch64.sve.fmad overloaded function=41
llvm.aarch64.sve.fmax overloaded function=41
llvm.aarch64.sve.fmax.single.x2 overloaded function=41
llvm.aarch64.sve.fmax.single.x4 overloaded function=41
llvm.aarch64.sve.fmax.u overloaded function=41
llvm.aarch64.sve.fmax.x2 overloaded function=41
llvm.aarch64.sve.fmax.x4 overloaded function=41
llvm.aarch64.sve.fmaxnm overloaded function=41
llvm.aarch64.sve.fmaxnm.single.x2 overloaded function=41
llvm.aarch64.sve.fmaxnm.single.x4 overloaded function=41
llvm.aarch64.sve.fmaxnm.u overloaded function=41
llvm.aarch64.sve.fmaxnm.x2 overloaded function=41
llvm.aarch64.sve.fmaxnm.x4 overloaded function=41
llvm.aarch64.sve.fmaxnmp overloaded function=41
llvm.aarch64.sve.fmaxnmqv overloaded function=41
llvm.aarch64.sve.fmaxnmv overloaded function=41
llvm.aarch64.sve.fmaxp overloaded function=41
llvm.aarch64.sve.fmaxqv overloaded function=41
llvm.aarch64.sve.fmaxv overloaded function=41
llvm.aarch64.sve.fmin overloaded function=41
llvm.aarch64.sve.fmin.single.x2 overloaded function=41
llvm.aarch64.sve.fmin.single.x4 overloaded function=41
llvm.aarch64.sve.fmin.u overloaded function=41
llvm.aarch64.sve.fmin.x2 overloaded function=41
llvm.aarch64.sve.fmin.x4 overloaded function=41
llvm.aarch64.sve.fminnm overloaded function=41
llvm.aarch64.sve.fminnm.single.x2 overloaded function=41
llvm.aarch64.sve.fminnm.single.x4 overloaded function=41
llvm.aarch64.sve.fminnm.u overloaded function=41
llvm.aarch64.sve.fminnm.x2 overloaded function=41
llvm.aarch64.sve.fminnm.x4 overloaded function=41
llvm.aarch64.sve.fminnmp overloaded function=41
llvm.aarch64.sve.fminnmqv overloaded function=41
llvm.aarch64.sve.fminnmv overloaded function=41
llvm.aarch64.sve.fminp overloaded function=41
llvm.aarch64.sve.fminqv overloaded function=41
llvm.aarch64.sve.fminv overloaded function=41
llvm.aarch64.sve.fmla overloaded function=41
llvm.aarch64.sve.fmla.lane overloaded function=41 3=0
llvm.aarch64.sve.fmla.u overloaded function=41
llvm.aarch64.sve.fmlalb overloaded function=41
llvm.aarch64.sve.fmlalb.lane overloaded function=41 3=0
llvm.aarch64.sve.fmlalt overloaded function=41
llvm.aarch64.sve.fmlalt.lane overloaded function=41 3=0
llvm.aarch64.sve.fmls overloaded function=41
llvm.aarch64.sve.fmls.lane overloaded function=41 3=0
llvm.aarch64.sve.fmls.u overloaded function=41
llvm.aarch64.sve.fmlslb overloaded function=41
llvm.aarch64.sve.fmlslb.lane overloaded function=41 3=0
llvm.aarch64.sve.fmlslt overloaded function=41
llvm.aarch64.sve.fmlslt.lane overloaded function=41 3=0
llvm.aarch64.sve.fmmla overloaded function=41
llvm.aarch64.sve.fmsb overloaded function=41
llvm.aarch64.sve.fmul overloaded function=41
llvm.aarch64.sve.fmul.lane overloaded function=41 2=0
llvm.aarch64.sve.fmul.single.x2 overloaded function=41
llvm.aarch64.sve.fmul.single.x4 overloaded function=41
llvm.aarch64.sve.fmul.u overloaded function=41
llvm.aarch64.sve.fmul.x2 overloaded function=41
llvm.aarch64.sve.fmul.x4 overloaded function=41
llvm.aarch64.sve.fmulx overloaded function=41
llvm.aarch64.sve.fmulx.u overloaded function=41
llvm.aarch64.sve.fneg overloaded function=41
llvm.aarch64.sve.fnmad overloaded function=41
llvm.aarch64.sve.fnmla overloaded function=41
llvm.aarch64.sve.fnmla.u overloaded function=41
llvm.aarch64.sve.fnmls overloaded function=41
llvm.aarch64.sve.fnmls.u overloaded function=41
llvm.aarch64.sve.fnmsb overloaded function=41
llvm.aarch64.sve.fp8.cvt.x2 overloaded function=77
llvm.aarch64.sve.fp8.cvt.x4 function=77
llvm.aarch64.sve.fp8.cvt1 overloaded function=77
llvm.aarch64.sve.fp8.cvt1.x2 overloaded function=77
llvm.aarch64.sve.fp8.cvt2 overloaded function=77
llvm.aarch64.sve.fp8.cvt2.x2 overloaded function=77
llvm.aarch64.sve.fp8.cvtl1.x2 overloaded function=77
llvm.aarch64.sve.fp8.cvtl2.x2 overloaded function=77
llvm.aarch64.sve.fp8.cvtlt1 overloaded function=77
llvm.aarch64.sve.fp8.cvtlt2 overloaded function=77
llvm.aarch64.sve.fp8.cvtn overloaded function=77
llvm.aarch64.sve.fp8.cvtn.x4 function=77
llvm.aarch64.sve.fp8.cvtnb overloaded function=77
llvm.aarch64.sve.fp8.cvtnt overloaded function=77
llvm.aarch64.sve.fp8.fdot overloaded function=77
llvm.aarch64.sve.fp8.fdot.lane overloaded function=77 3=0
llvm.aarch64.sve.fp8.fmlalb overloaded function=77
llvm.aarch64.sve.fp8.fmlalb.lane overloaded function=77 3=0
llvm.aarch64.sve.fp8.fmlallbb overloaded function=77
llvm.aarch64.sve.fp8.fmlallbb.lane overloaded function=77 3=0
llvm.aarch64.sve.fp8.fmlallbt overloaded function=77
llvm.aarch64.sve.fp8.fmlallbt.lane overloaded function=77 3=0
llvm.aarch64.sve.fp8.fmlalltb overloaded function=77
llvm.aarch64.sve.fp8.fmlalltb.lane overloaded function=77 3=0
llvm.aarch64.sve.fp8.fmlalltt overloaded function=77
llvm.aarch64.sve.fp8.fmlalltt.lane overloaded function=77 3=0
llvm.aarch64.sve.fp8.fmlalt overloaded function=77
llvm.aarch64.sve.fp8.fmlalt.lane overloaded function=77 3=0
llvm.aarch64.sve.fp8.fmmla overloaded function=77
llvm.aarch64.sve.frecpe.x overloaded function=41
llvm.aarch64.sve.frecps.x overloaded function=41
llvm.aarch64.sve.frecpx overloaded function=41
llvm.aarch64.sve.frint32x overloaded function=41
llvm.aarch64.sve.frint32z overloaded function=41
llvm.aarch64.sve.frint64x overloaded function=41
llvm.aarch64.sve.frint64z overloaded function=41
llvm.aarch64.sve.frinta overloaded function=41
llvm.aarch64.sve.frinta.x2 overloaded function=41
llvm.aarch64.sve.frinta.x4 overloaded function=41
llvm.aarch64.sve.frinti overloaded function=41
llvm.aarch64.sve.frintm overloaded function=41
llvm.aarch64.sve.frintm.x2 overloaded function=41
llvm.aarch64.sve.frintm.x4 overloaded function=41
llvm.aarch64.sve.frintn overloaded function=41
llvm.aarch64.sve.frintn.x2 overloaded function=41
llvm.aarch64.sve.frintn.x4 overloaded function=41
llvm.aarch64.sve.frintp overloaded function=41
llvm.aarch64.sve.frintp.x2 overloaded function=41
llvm.aarch64.sve.frintp.x4 overloaded function=41
llvm.aarch64.sve.frintx overloaded function=41
llvm.aarch64.sve.frintz overloaded function=41
llvm.aarch64.sve.frsqrte.x overloaded function=41
llvm.aarch64.sve.frsqrts.x overloaded function=41
llvm.aarch64.sve.fscale overloaded function=41
llvm.aarch64.sve.fscale.single.x2 overloaded function=41
llvm.aarch64.sve.fscale.single.x4 overloaded function=41
llvm.aarch64.sve.fscale.x2 overloaded function=41
llvm.aarch64.sve.fscale.x4 overloaded function=41
llvm.aarch64.sve.fsqrt overloaded function=41
llvm.aarch64.sve.fsub overloaded function=41
llvm.aarch64.sve.fsub.u overloaded function=41
llvm.aarch64.sve.fsubr overloaded function=41
llvm.aarch64.sve.ftmad.x overloaded function=41 2=0
llvm.aarch64.sve.ftsmul.x overloaded function=41
llvm.aarch64.sve.ftssel.x overloaded function=41
llvm.aarch64.sve.histcnt overloaded function=40
llvm.aarch64.sve.histseg overloaded function=40
llvm.aarch64.sve.index overloaded function=40
llvm.aarch64.sve.insr overloaded function=40
llvm.aarch64.sve.lasta overloaded function=40
llvm.aarch64.sve.lastb overloaded function=40
llvm.aarch64.sve.lastp overloaded function=40
llvm.aarch64.sve.ld1 overloaded function=42
llvm.aarch64.sve.ld1.gather overloaded function=42
llvm.aarch64.sve.ld1.gather.index overloaded function=42
llvm.aarch64.sve.ld1.gather.scalar.offset overloaded function=63
llvm.aarch64.sve.ld1.gather.sxtw overloaded function=42
llvm.aarch64.sve.ld1.gather.sxtw.index overloaded function=42
llvm.aarch64.sve.ld1.gather.uxtw overloaded function=42
llvm.aarch64.sve.ld1.gather.uxtw.index overloaded function=42
llvm.aarch64.sve.ld1.pn.x2 overloaded function=42
llvm.aarch64.sve.ld1.pn.x4 overloaded function=42
llvm.aarch64.sve.ld1q.gather.index overloaded function=42
llvm.aarch64.sve.ld1q.gather.scalar.offset overloaded function=63
llvm.aarch64.sve.ld1q.gather.vector.offset overloaded function=42
llvm.aarch64.sve.ld1ro overloaded function=42
llvm.aarch64.sve.ld1rq overloaded function=42
llvm.aarch64.sve.ld1udq overloaded function=42
llvm.aarch64.sve.ld1uwq overloaded function=42
llvm.aarch64.sve.ld2.sret overloaded function=42
llvm.aarch64.sve.ld2q.sret overloaded function=42
llvm.aarch64.sve.ld3.sret overloaded function=42
llvm.aarch64.sve.ld3q.sret overloaded function=42
llvm.aarch64.sve.ld4.sret overloaded function=42
llvm.aarch64.sve.ld4q.sret overloaded function=42
llvm.aarch64.sve.ldff1 overloaded function=68
llvm.aarch64.sve.ldff1.gather overloaded function=68
llvm.aarch64.sve.ldff1.gather.index overloaded function=68
llvm.aarch64.sve.ldff1.gather.scalar.offset overloaded function=68
llvm.aarch64.sve.ldff1.gather.sxtw overloaded function=68
llvm.aarch64.sve.ldff1.gather.sxtw.index overloaded function=68
llvm.aarch64.sve.ldff1.gather.uxtw overloaded function=68
llvm.aarch64.sve.ldff1.gather.uxtw.index overloaded function=68
llvm.aarch64.sve.ldnf1 overloaded function=68
llvm.aarch64.sve.ldnt1 overloaded function=42
llvm.aarch64.sve.ldnt1.gather overloaded function=42
llvm.aarch64.sve.ldnt1.gather.index overloaded function=42
llvm.aarch64.sve.ldnt1.gather.scalar.offset overloaded function=63
llvm.aarch64.sve.ldnt1.gather.uxtw overloaded function=42
llvm.aarch64.sve.ldnt1.pn.x2 overloaded function=42
llvm.aarch64.sve.ldnt1.pn.x4 overloaded function=42
llvm.aarch64.sve.lsl overloaded function=40
llvm.aarch64.sve.lsl.u overloaded function=40
llvm.aarch64.sve.lsl.wide overloaded function=40
llvm.aarch64.sve.lsr overloaded function=40
llvm.aarch64.sve.lsr.u overloaded function=40
llvm.aarch64.sve.lsr.wide overloaded function=40
llvm.aarch64.sve.luti2.lane overloaded function=40 2=0
llvm.aarch64.sve.luti4.lane overloaded function=40 2=0
llvm.aarch64.sve.luti4.lane.x2 overloaded function=40 3=0
llvm.aarch64.sve.mad overloaded function=40
llvm.aarch64.sve.match overloaded function=40
llvm.aarch64.sve.mla overloaded function=40
llvm.aarch64.sve.mla.lane overloaded function=40 3=0
llvm.aarch64.sve.mla.u overloaded function=40
llvm.aarch64.sve.mls overloaded function=40
llvm.aarch64.sve.mls.lane overloaded function=40 3=0
llvm.aarch64.sve.mls.u overloaded function=40
llvm.aarch64.sve.msb overloaded function=40
llvm.aarch64.sve.mul overloaded function=40
llvm.aarch64.sve.mul.lane overloaded function=40 2=0
llvm.aarch64.sve.mul.u overloaded function=40
llvm.aarch64.sve.nand.z overloaded function=40
llvm.aarch64.sve.nbsl overloaded function=40
llvm.aarch64.sve.neg overloaded function=40
llvm.aarch64.sve.nmatch overloaded function=40
llvm.aarch64.sve.nor.z overloaded function=40
llvm.aarch64.sve.not overloaded function=40
llvm.aarch64.sve.orn.z overloaded function=40
llvm.aarch64.sve.orqv overloaded function=40
llvm.aarch64.sve.orr overloaded function=40
llvm.aarch64.sve.orr.u overloaded function=40
llvm.aarch64.sve.orr.z overloaded function=40
llvm.aarch64.sve.orv overloaded function=40
llvm.aarch64.sve.pext overloaded function=41 1=0
llvm.aarch64.sve.pext.x2 overloaded function=41 1=0
llvm.aarch64.sve.pfirst overloaded function=40
llvm.aarch64.sve.pmlal.pair.x2 function=41
llvm.aarch64.sve.pmov.to.pred.lane overloaded function=40 1=0
llvm.aarch64.sve.pmov.to.pred.lane.zero overloaded function=40
llvm.aarch64.sve.pmov.to.vector.lane.merging overloaded function=40 2=0
llvm.aarch64.sve.pmov.to.vector.lane.zeroing overloaded function=40
llvm.aarch64.sve.pmul overloaded function=40
llvm.aarch64.sve.pmull.pair.x2 function=41
llvm.aarch64.sve.pmullb.pair overloaded function=40
llvm.aarch64.sve.pmullt.pair overloaded function=40
llvm.aarch64.sve.pnext overloaded function=40
llvm.aarch64.sve.prf overloaded function=58 2=0
llvm.aarch64.sve.prfb.gather.index overloaded function=68 1=5 3=0
llvm.aarch64.sve.prfb.gather.scalar.offset overloaded function=68 3=0
llvm.aarch64.sve.prfb.gather.sxtw.index overloaded function=68 1=5 3=0
llvm.aarch64.sve.prfb.gather.uxtw.index overloaded function=68 1=5 3=0
llvm.aarch64.sve.prfd.gather.index overloaded function=68 1=5 3=0
llvm.aarch64.sve.prfd.gather.scalar.offset overloaded function=68 3=0
llvm.aarch64.sve.prfd.gather.sxtw.index overloaded function=68 1=5 3=0
llvm.aarch64.sve.prfd.gather.uxtw.index overloaded function=68 1=5 3=0
llvm.aarch64.sve.prfh.gather.index overloaded function=68 1=5 3=0
llvm.aarch64.sve.prfh.gather.scalar.offset overloaded function=68 3=0
llvm.aarch64.sve.prfh.gather.sxtw.index overloaded function=68 1=5 3=0
llvm.aarch64.sve.prfh.gather.uxtw.index overloaded function=68 1=5 3=0
llvm.aarch64.sve.prfw.gather.index overloaded function=68 1=5 3=0
llvm.aarch64.sve.prfw.gather.scalar.offset overloaded function=68 3=0
llvm.aarch64.sve.prfw.gather.sxtw.index overloaded function=68 1=5 3=0
llvm.aarch64.sve.prfw.gather.uxtw.index overloaded function=68 1=5 3=0
llvm.aarch64.sve.psel overloaded function=41
llvm.aarch64.sve.ptest.any overloaded function=40
llvm.aarch64.sve.ptest.first overloaded function=40
llvm.aarch64.sve.ptest.last overloaded function=40
llvm.aarch64.sve.ptrue overloaded function=41 0=0
llvm.aarch64.sve.ptrue.c16 function=41
llvm.aarch64.sve.ptrue.c32 function=41
llvm.aarch64.sve.ptrue.c64 function=41
llvm.aarch64.sve.ptrue.c8 function=41
llvm.aarch64.sve.punpkhi overloaded function=40
llvm.aarch64.sve.punpklo overloaded function=40
llvm.aarch64.sve.raddhnb overloaded function=40
llvm.aarch64.sve.raddhnt overloaded function=40
llvm.aarch64.sve.rax1 function=40
llvm.aarch64.sve.rbit overloaded function=40
llvm.aarch64.sve.rdffr function=77
llvm.aarch64.sve.rdffr.z function=77
llvm.aarch64.sve.rev.b16 function=40
llvm.aarch64.sve.rev.b32 function=40
llvm.aarch64.sve.rev.b64 function=40
llvm.aarch64.sve.revb overloaded function=40
llvm.aarch64.sve.revd overloaded function=40
llvm.aarch64.sve.revh overloaded function=40
llvm.aarch64.sve.revw overloaded function=40
llvm.aarch64.sve.rshrnb overloaded function=40 1=0
llvm.aarch64.sve.rshrnt overloaded function=40 2=0
llvm.aarch64.sve.rsubhnb overloaded function=40
llvm.aarch64.sve.rsubhnt overloaded function=40
llvm.aarch64.sve.saba overloaded function=40
llvm.aarch64.sve.sabalb overloaded function=40
llvm.aarch64.sve.sabalt overloaded function=40
llvm.aarch64.sve.sabd overloaded function=40
llvm.aarch64.sve.sabd.u overloaded function=40
llvm.aarch64.sve.sabdlb overloaded function=40
llvm.aarch64.sve.sabdlt overloaded function=40
llvm.aarch64.sve.sadalp overloaded function=40
llvm.aarch64.sve.saddlb overloaded function=40
llvm.aarch64.sve.saddlbt overloaded function=40
llvm.aarch64.sve.saddlt overloaded function=40
llvm.aarch64.sve.saddv overloaded function=40
llvm.aarch64.sve.saddwb overloaded function=40
llvm.aarch64.sve.saddwt overloaded function=40
llvm.aarch64.sve.sbclb overloaded function=40
llvm.aarch64.sve.sbclt overloaded function=40
llvm.aarch64.sve.sclamp overloaded function=40
llvm.aarch64.sve.sclamp.single.x2 overloaded function=41
llvm.aarch64.sve.sclamp.single.x4 overloaded function=41
llvm.aarch64.sve.scvtf overloaded function=41
llvm.aarch64.sve.scvtf.f16i32 function=41
llvm.aarch64.sve.scvtf.f16i64 function=41
llvm.aarch64.sve.scvtf.f32i64 function=41
llvm.aarch64.sve.scvtf.f64i32 function=41
llvm.aarch64.sve.scvtf.x2 overloaded function=41
llvm.aarch64.sve.scvtf.x4 overloaded function=41
llvm.aarch64.sve.sdiv overloaded function=40
llvm.aarch64.sve.sdiv.u overloaded function=40
llvm.aarch64.sve.sdivr overloaded function=40
llvm.aarch64.sve.sdot overloaded function=40
llvm.aarch64.sve.sdot.lane overloaded function=40 3=0
llvm.aarch64.sve.sdot.lane.x2 overloaded function=40 3=0
llvm.aarch64.sve.sdot.x2 overloaded function=40
llvm.aarch64.sve.sel overloaded function=40
llvm.aarch64.sve.sel.x2 overloaded function=41
llvm.aarch64.sve.sel.x4 overloaded function=41
llvm.aarch64.sve.setffr function=46
llvm.aarch64.sve.shadd overloaded function=40
llvm.aarch64.sve.shrnb overloaded function=40 1=0
llvm.aarch64.sve.shrnt overloaded function=40 2=0
llvm.aarch64.sve.shsub overloaded function=40
llvm.aarch64.sve.shsub.u overloaded function=40
llvm.aarch64.sve.shsubr overloaded function=40
llvm.aarch64.sve.sli overloaded function=40 2=0
llvm.aarch64.sve.sm4e function=40
llvm.aarch64.sve.sm4ekey function=40
llvm.aarch64.sve.smax overloaded function=40
llvm.aarch64.sve.smax.single.x2 overloaded function=41
llvm.aarch64.sve.smax.single.x4 overloaded function=41
llvm.aarch64.sve.smax.u overloaded function=40
llvm.aarch64.sve.smax.x2 overloaded function=41
llvm.aarch64.sve.smax.x4 overloaded function=41
llvm.aarch64.sve.smaxp overloaded function=40
llvm.aarch64.sve.smaxqv overloaded function=40
llvm.aarch64.sve.smaxv overloaded function=40
llvm.aarch64.sve.smin overloaded function=40
llvm.aarch64.sve.smin.single.x2 overloaded function=41
llvm.aarch64.sve.smin.single.x4 overloaded function=41
llvm.aarch64.sve.smin.u overloaded function=40
llvm.aarch64.sve.smin.x2 overloaded function=41
llvm.aarch64.sve.smin.x4 overloaded function=41
llvm.aarch64.sve.sminp overloaded function=40
llvm.aarch64.sve.sminqv overloaded function=40
llvm.aarch64.sve.sminv overloaded function=40
llvm.aarch64.sve.smlalb overloaded function=40
llvm.aarch64.sve.smlalb.lane overloaded function=40 3=0
llvm.aarch64.sve.smlalt overloaded function=40
llvm.aarch64.sve.smlalt.lane overloaded function=40 3=0
llvm.aarch64.sve.smlslb overloaded function=40
llvm.aarch64.sve.smlslb.lane overloaded function=40 3=0
llvm.aarch64.sve.smlslt overloaded function=40
llvm.aarch64.sve.smlslt.lane overloaded function=40 3=0
llvm.aarch64.sve.smmla overloaded function=40
llvm.aarch64.sve.smulh overloaded function=40
llvm.aarch64.sve.smulh.u overloaded function=40
llvm.aarch64.sve.smullb overloaded function=40
llvm.aarch64.sve.smullb.lane overloaded function=40 2=0
llvm.aarch64.sve.smullt overloaded function=40
llvm.aarch64.sve.smullt.lane overloaded function=40 2=0
llvm.aarch64.sve.splice overloaded function=40
llvm.aarch64.sve.sqabs overloaded function=40
llvm.aarch64.sve.sqadd overloaded function=40
llvm.aarch64.sve.sqadd.x overloaded function=40
llvm.aarch64.sve.sqcadd.x overloaded function=40 2=0
llvm.aarch64.sve.sqcvt.x2 overloaded function=41
llvm.aarch64.sve.sqcvt.x4 overloaded function=41
llvm.aarch64.sve.sqcvtn.x2 overloaded function=41
llvm.aarch64.sve.sqcvtn.x4 overloaded function=41
llvm.aarch64.sve.sqcvtu.x2 overloaded function=41
llvm.aarch64.sve.sqcvtu.x4 overloaded function=41
llvm.aarch64.sve.sqcvtun.x2 overloaded function=41
llvm.aarch64.sve.sqcvtun.x4 overloaded function=41
llvm.aarch64.sve.sqdecb.n32 function=40 1=0 2=0
llvm.aarch64.sve.sqdecb.n64 function=40 1=0 2=0
llvm.aarch64.sve.sqdecd overloaded function=40 1=0 2=0
llvm.aarch64.sve.sqdecd.n32 function=40 1=0 2=0
llvm.aarch64.sve.sqdecd.n64 function=40 1=0 2=0
llvm.aarch64.sve.sqdech overloaded function=40 1=0 2=0
llvm.aarch64.sve.sqdech.n32 function=40 1=0 2=0
llvm.aarch64.sve.sqdech.n64 function=40 1=0 2=0
llvm.aarch64.sve.sqdecp overloaded function=40
llvm.aarch64.sve.sqdecp.n32 overloaded function=40
llvm.aarch64.sve.sqdecp.n64 overloaded function=40
llvm.aarch64.sve.sqdecw overloaded function=40 1=0 2=0
llvm.aarch64.sve.sqdecw.n32 function=40 1=0 2=0
llvm.aarch64.sve.sqdecw.n64 function=40 1=0 2=0
llvm.aarch64.sve.sqdmlalb overloaded function=40
llvm.aarch64.sve.sqdmlalb.lane overloaded function=40 3=0
llvm.aarch64.sve.sqdmlalbt overloaded function=40
llvm.aarch64.sve.sqdmlalt overloaded function=40
llvm.aarch64.sve.sqdmlalt.lane overloaded function=40 3=0
llvm.aarch64.sve.sqdmlslb overloaded function=40
llvm.aarch64.sve.sqdmlslb.lane overloaded function=40 3=0
llvm.aarch64.sve.sqdmlslbt overloaded function=40
llvm.aarch64.sve.sqdmlslt overloaded function=40
llvm.aarch64.sve.sqdmlslt.lane overloaded function=40 3=0
llvm.aarch64.sve.sqdmulh overloaded function=40
llvm.aarch64.sve.sqdmulh.lane overloaded function=40 2=0
llvm.aarch64.sve.sqdmulh.single.vgx2 overloaded function=41
llvm.aarch64.sve.sqdmulh.single.vgx4 overloaded function=41
llvm.aarch64.sve.sqdmulh.vgx2 overloaded function=41
llvm.aarch64.sve.sqdmulh.vgx4 overloaded function=41
llvm.aarch64.sve.sqdmullb overloaded function=40
llvm.aarch64.sve.sqdmullb.lane overloaded function=40 2=0
llvm.aarch64.sve.sqdmullt overloaded function=40
llvm.aarch64.sve.sqdmullt.lane overloaded function=40 2=0
llvm.aarch64.sve.sqincb.n32 function=40 1=0 2=0
llvm.aarch64.sve.sqincb.n64 function=40 1=0 2=0
llvm.aarch64.sve.sqincd overloaded function=40 1=0 2=0
llvm.aarch64.sve.sqincd.n32 function=40 1=0 2=0
llvm.aarch64.sve.sqincd.n64 function=40 1=0 2=0
llvm.aarch64.sve.sqinch overloaded function=40 1=0 2=0
llvm.aarch64.sve.sqinch.n32 function=40 1=0 2=0
llvm.aarch64.sve.sqinch.n64 function=40 1=0 2=0
llvm.aarch64.sve.sqincp overloaded function=40
llvm.aarch64.sve.sqincp.n32 overloaded function=40
llvm.aarch64.sve.sqincp.n64 overloaded function=40
llvm.aarch64.sve.sqincw overloaded function=40 1=0 2=0
llvm.aarch64.sve.sqincw.n32 function=40 1=0 2=0
llvm.aarch64.sve.sqincw.n64 function=40 1=0 2=0
llvm.aarch64.sve.sqneg overloaded function=40
llvm.aarch64.sve.sqrdcmlah.lane.x overloaded function=40 3=0 4=0
llvm.aarch64.sve.sqrdcmlah.x overloaded function=40 3=0
llvm.aarch64.sve.sqrdmlah overloaded function=40
llvm.aarch64.sve.sqrdmlah.lane overloaded function=40 3=0
llvm.aarch64.sve.sqrdmlsh overloaded function=40
llvm.aarch64.sve.sqrdmlsh.lane overloaded function=40 3=0
llvm.aarch64.sve.sqrdmulh overloaded function=40
llvm.aarch64.sve.sqrdmulh.lane overloaded function=40 2=0
llvm.aarch64.sve.sqrshl overloaded function=40
llvm.aarch64.sve.sqrshl.u overloaded function=40
llvm.aarch64.sve.sqrshr.x2 overloaded function=41 2=0
llvm.aarch64.sve.sqrshr.x4 overloaded function=41 4=0
llvm.aarch64.sve.sqrshrn.x2 overloaded function=41 2=0
llvm.aarch64.sve.sqrshrn.x4 overloaded function=41 4=0
llvm.aarch64.sve.sqrshrnb overloaded function=40 1=0
llvm.aarch64.sve.sqrshrnt overloaded function=40 2=0
llvm.aarch64.sve.sqrshru.x2 overloaded function=41 2=0
llvm.aarch64.sve.sqrshru.x4 overloaded function=41 4=0
llvm.aarch64.sve.sqrshrun.x2 overloaded function=41 2=0
llvm.aarch64.sve.sqrshrun.x4 overloaded function=41 4=0
llvm.aarch64.sve.sqrshrunb overloaded function=40 1=0
llvm.aarch64.sve.sqrshrunt overloaded function=40 2=0
llvm.aarch64.sve.sqshl overloaded function=40
llvm.aarch64.sve.sqshl.u overloaded function=40
llvm.aarch64.sve.sqshlu overloaded function=40 2=0
llvm.aarch64.sve.sqshrnb overloaded function=40 1=0
llvm.aarch64.sve.sqshrnt overloaded function=40 2=0
llvm.aarch64.sve.sqshrunb overloaded function=40 1=0
llvm.aarch64.sve.sqshrunt overloaded function=40 2=0
llvm.aarch64.sve.sqsub overloaded function=40
llvm.aarch64.sve.sqsub.u overloaded function=40
llvm.aarch64.sve.sqsub.x overloaded function=40
llvm.aarch64.sve.sqsubr overloaded function=40
llvm.aarch64.sve.sqxtnb overloaded function=40
llvm.aarch64.sve.sqxtnt overloaded function=40
llvm.aarch64.sve.sqxtunb overloaded function=40
llvm.aarch64.sve.sqxtunt overloaded function=40
llvm.aarch64.sve.srhadd overloaded function=40
llvm.aarch64.sve.sri overloaded function=40 2=0
llvm.aarch64.sve.srshl overloaded function=40
llvm.aarch64.sve.srshl.single.x2 overloaded function=41
llvm.aarch64.sve.srshl.single.x4 overloaded function=41
llvm.aarch64.sve.srshl.u overloaded function=40
llvm.aarch64.sve.srshl.x2 overloaded function=41
llvm.aarch64.sve.srshl.x4 overloaded function=41
llvm.aarch64.sve.srshr overloaded function=40 2=0
llvm.aarch64.sve.srsra overloaded function=40 2=0
llvm.aarch64.sve.sshllb overloaded function=40 1=0
llvm.aarch64.sve.sshllt overloaded function=40 1=0
llvm.aarch64.sve.ssra overloaded function=40 2=0
llvm.aarch64.sve.ssublb overloaded function=40
llvm.aarch64.sve.ssublbt overloaded function=40
llvm.aarch64.sve.ssublt overloaded function=40
llvm.aarch64.sve.ssubltb overloaded function=40
llvm.aarch64.sve.ssubwb overloaded function=40
llvm.aarch64.sve.ssubwt overloaded function=40
llvm.aarch64.sve.st1 overloaded function=58 2=5
llvm.aarch64.sve.st1.pn.x2 overloaded function=59
llvm.aarch64.sve.st1.pn.x4 overloaded function=59
llvm.aarch64.sve.st1.scatter overloaded function=59
llvm.aarch64.sve.st1.scatter.index overloaded function=59
llvm.aarch64.sve.st1.scatter.scalar.offset overloaded function=64
llvm.aarch64.sve.st1.scatter.sxtw overloaded function=59
llvm.aarch64.sve.st1.scatter.sxtw.index overloaded function=59
llvm.aarch64.sve.st1.scatter.uxtw overloaded function=59
llvm.aarch64.sve.st1.scatter.uxtw.index overloaded function=59
llvm.aarch64.sve.st1dq overloaded function=59
llvm.aarch64.sve.st1q.scatter.index overloaded function=59
llvm.aarch64.sve.st1q.scatter.scalar.offset overloaded function=64
llvm.aarch64.sve.st1q.scatter.vector.offset overloaded function=59
llvm.aarch64.sve.st1wq overloaded function=59
llvm.aarch64.sve.st2 overloaded function=58 3=5
llvm.aarch64.sve.st2q overloaded function=58 3=5
llvm.aarch64.sve.st3 overloaded function=58 4=5
llvm.aarch64.sve.st3q overloaded function=58 4=5
llvm.aarch64.sve.st4 overloaded function=58 5=5
llvm.aarch64.sve.st4q overloaded function=58 5=5
llvm.aarch64.sve.stnt1 overloaded function=58 2=5
llvm.aarch64.sve.stnt1.pn.x2 overloaded function=59
llvm.aarch64.sve.stnt1.pn.x4 overloaded function=59
llvm.aarch64.sve.stnt1.scatter overloaded function=59
llvm.aarch64.sve.stnt1.scatter.index overloaded function=59
llvm.aarch64.sve.stnt1.scatter.scalar.offset overloaded function=64
llvm.aarch64.sve.stnt1.scatter.uxtw overloaded function=59
llvm.aarch64.sve.sub overloaded function=40
llvm.aarch64.sve.sub.u overloaded function=40
llvm.aarch64.sve.subhnb overloaded function=40
llvm.aarch64.sve.subhnt overloaded function=40
llvm.aarch64.sve.subr overloaded function=40
llvm.aarch64.sve.sudot.lane overloaded function=40 3=0
llvm.aarch64.sve.sunpk.x2 overloaded function=41
llvm.aarch64.sve.sunpk.x4 overloaded function=41
llvm.aarch64.sve.sunpkhi overloaded function=40
llvm.aarch64.sve.sunpklo overloaded function=40
llvm.aarch64.sve.suqadd overloaded function=40
llvm.aarch64.sve.sxtb overloaded function=40
llvm.aarch64.sve.sxth overloaded function=40
llvm.aarch64.sve.sxtw overloaded function=40
llvm.aarch64.sve.tbl overloaded function=40
llvm.aarch64.sve.tbl2 overloaded function=40
llvm.aarch64.sve.tblq overloaded function=40
llvm.aarch64.sve.tbx overloaded function=40
llvm.aarch64.sve.tbxq overloaded function=40
llvm.aarch64.sve.trn1 overloaded function=40
llvm.aarch64.sve.trn1.b16 function=40
llvm.aarch64.sve.trn1.b32 function=40
llvm.aarch64.sve.trn1.b64 function=40
llvm.aarch64.sve.trn1q overloaded function=40
llvm.aarch64.sve.trn2 overloaded function=40
llvm.aarch64.sve.trn2.b16 function=40
llvm.aarch64.sve.trn2.b32 function=40
llvm.aarch64.sve.trn2.b64 function=40
llvm.aarch64.sve.trn2q overloaded function=40
llvm.aarch64.sve.uaba overloaded function=40
llvm.aarch64.sve.uabalb overloaded function=40
llvm.aarch64.sve.uabalt overloaded function=40
llvm.aarch64.sve.uabd overloaded function=40
llvm.aarch64.sve.uabd.u overloaded function=40
llvm.aarch64.sve.uabdlb overloaded function=40
llvm.aarch64.sve.uabdlt overloaded function=40
llvm.aarch64.sve.uadalp overloaded function=40
llvm.aarch64.sve.uaddlb overloaded function=40
llvm.aarch64.sve.uaddlt overloaded function=40
llvm.aarch64.sve.uaddv overloaded function=40
llvm.aarch64.sve.uaddwb overloaded function=40
llvm.aarch64.sve.uaddwt overloaded function=40
llvm.aarch64.sve.uclamp overloaded function=40
llvm.aarch64.sve.uclamp.single.x2 overloaded function=41
llvm.aarch64.sve.uclamp.single.x4 overloaded function=41
llvm.aarch64.sve.ucvtf overloaded function=41
llvm.aarch64.sve.ucvtf.f16i32 function=41
llvm.aarch64.sve.ucvtf.f16i64 function=41
llvm.aarch64.sve.ucvtf.f32i64 function=41
llvm.aarch64.sve.ucvtf.f64i32 function=41
llvm.aarch64.sve.ucvtf.x2 overloaded function=41
llvm.aarch64.sve.ucvtf.x4 overloaded function=41
llvm.aarch64.sve.udiv overloaded function=40
llvm.aarch64.sve.udiv.u overloaded function=40
llvm.aarch64.sve.udivr overloaded function=40
llvm.aarch64.sve.udot overloaded function=40
llvm.aarch64.sve.udot.lane overloaded function=40 3=0
llvm.aarch64.sve.udot.lane.x2 overloaded function=40 3=0
llvm.aarch64.sve.udot.x2 overloaded function=40
llvm.aarch64.sve.uhadd overloaded function=40
llvm.aarch64.sve.uhsub overloaded function=40
llvm.aarch64.sve.uhsub.u overloaded function=40
llvm.aarch64.sve.uhsubr overloaded function=40
llvm.aarch64.sve.umax overloaded function=40
llvm.aarch64.sve.umax.single.x2 overloaded function=41
llvm.aarch64.sve.umax.single.x4 overloaded function=41
llvm.aarch64.sve.umax.u overloaded function=40
llvm.aarch64.sve.umax.x2 overloaded function=41
llvm.aarch64.sve.umax.x4 overloaded function=41
llvm.aarch64.sve.umaxp overloaded function=40
llvm.aarch64.sve.umaxqv overloaded function=40
llvm.aarch64.sve.umaxv overloaded function=40
llvm.aarch64.sve.umin overloaded function=40
llvm.aarch64.sve.umin.single.x2 overloaded function=41
llvm.aarch64.sve.umin.single.x4 overloaded function=41
llvm.aarch64.sve.umin.u overloaded function=40
llvm.aarch64.sve.umin.x2 overloaded function=41
llvm.aarch64.sve.umin.x4 overloaded function=41
llvm.aarch64.sve.uminp overloaded function=40
llvm.aarch64.sve.uminqv overloaded function=40
llvm.aarch64.sve.uminv overloaded function=40
llvm.aarch64.sve.umlalb overloaded function=40
llvm.aarch64.sve.umlalb.lane overloaded function=40 3=0
llvm.aarch64.sve.umlalt overloaded function=40
llvm.aarch64.sve.umlalt.lane overloaded function=40 3=0
llvm.aarch64.sve.umlslb overloaded function=40
llvm.aarch64.sve.umlslb.lane overloaded function=40 3=0
llvm.aarch64.sve.umlslt overloaded function=40
llvm.aarch64.sve.umlslt.lane overloaded function=40 3=0
llvm.aarch64.sve.ummla overloaded function=40
llvm.aarch64.sve.umulh overloaded function=40
llvm.aarch64.sve.umulh.u overloaded function=40
llvm.aarch64.sve.umullb overloaded function=40
llvm.aarch64.sve.umullb.lane overloaded function=40 2=0
llvm.aarch64.sve.umullt overloaded function=40
llvm.aarch64.sve.umullt.lane overloaded function=40 2=0
llvm.aarch64.sve.uqadd overloaded function=40
llvm.aarch64.sve.uqadd.x overloaded function=40
llvm.aarch64.sve.uqcvt.x2 overloaded function=41
llvm.aarch64.sve.uqcvt.x4 overloaded function=41
llvm.aarch64.sve.uqcvtn.x2 overloaded function=41
llvm.aarch64.sve.uqcvtn.x4 overloaded function=41
llvm.aarch64.sve.uqdecb.n32 function=40 1=0 2=0
llvm.aarch64.sve.uqdecb.n64 function=40 1=0 2=0
llvm.aarch64.sve.uqdecd overloaded function=40 1=0 2=0
llvm.aarch64.sve.uqdecd.n32 function=40 1=0 2=0
llvm.aarch64.sve.uqdecd.n64 function=40 1=0 2=0
llvm.aarch64.sve.uqdech overloaded function=40 1=0 2=0
llvm.aarch64.sve.uqdech.n32 function=40 1=0 2=0
llvm.aarch64.sve.uqdech.n64 function=40 1=0 2=0
llvm.aarch64.sve.uqdecp overloaded function=40
llvm.aarch64.sve.uqdecp.n32 overloaded function=40
llvm.aarch64.sve.uqdecp.n64 overloaded function=40
llvm.aarch64.sve.uqdecw overloaded function=40 1=0 2=0
llvm.aarch64.sve.uqdecw.n32 function=40 1=0 2=0
llvm.aarch64.sve.uqdecw.n64 function=40 1=0 2=0
llvm.aarch64.sve.uqincb.n32 function=40 1=0 2=0
llvm.aarch64.sve.uqincb.n64 function=40 1=0 2=0
llvm.aarch64.sve.uqincd overloaded function=40 1=0 2=0
llvm.aarch64.sve.uqincd.n32 function=40 1=0 2=0
llvm.aarch64.sve.uqincd.n64 function=40 1=0 2=0
llvm.aarch64.sve.uqinch overloaded function=40 1=0 2=0
llvm.aarch64.sve.uqinch.n32 function=40 1=0 2=0
llvm.aarch64.sve.uqinch.n64 function=40 1=0 2=0
llvm.aarch64.sve.uqincp overloaded function=40
llvm.aarch64.sve.uqincp.n32 overloaded function=40
llvm.aarch64.sve.uqincp.n64 overloaded function=40
llvm.aarch64.sve.uqincw overloaded function=40 1=0 2=0
llvm.aarch64.sve.uqincw.n32 function=40 1=0 2=0
llvm.aarch64.sve.uqincw.n64 function=40 1=0 2=0
llvm.aarch64.sve.uqrshl overloaded function=40
llvm.aarch64.sve.uqrshl.u overloaded function=40
llvm.aarch64.sve.uqrshr.x2 overloaded function=41 2=0
llvm.aarch64.sve.uqrshr.x4 overloaded function=41 4=0
llvm.aarch64.sve.uqrshrn.x2 overloaded function=41 2=0
llvm.aarch64.sve.uqrshrn.x4 overloaded function=41 4=0
llvm.aarch64.sve.uqrshrnb overloaded function=40 1=0
llvm.aarch64.sve.uqrshrnt overloaded function=40 2=0
llvm.aarch64.sve.uqshl overloaded function=40
llvm.aarch64.sve.uqshl.u overloaded function=40
llvm.aarch64.sve.uqshrnb overloaded function=40 1=0
llvm.aarch64.sve.uqshrnt overloaded function=40 2=0
llvm.aarch64.sve.uqsub overloaded function=40
llvm.aarch64.sve.uqsub.u overloaded function=40
llvm.aarch64.sve.uqsub.x overloaded function=40
llvm.aarch64.sve.uqsubr overloaded function=40
llvm.aarch64.sve.uqxtnb overloaded function=40
llvm.aarch64.sve.uqxtnt overloaded function=40
llvm.aarch64.sve.urecpe overloaded function=40
llvm.aarch64.sve.urhadd overloaded function=40
llvm.aarch64.sve.urshl overloaded function=40
llvm.aarch64.sve.urshl.single.x2 overloaded function=41
llvm.aarch64.sve.urshl.single.x4 overloaded function=41
llvm.aarch64.sve.urshl.u overloaded function=40
llvm.aarch64.sve.urshl.x2 overloaded function=41
llvm.aarch64.sve.urshl.x4 overloaded function=41
llvm.aarch64.sve.urshr overloaded function=40 2=0
llvm.aarch64.sve.ursqrte overloaded function=40
llvm.aarch64.sve.ursra overloaded function=40 2=0
llvm.aarch64.sve.usdot overloaded function=40
llvm.aarch64.sve.usdot.lane overloaded function=40 3=0
llvm.aarch64.sve.ushllb overloaded function=40 1=0
llvm.aarch64.sve.ushllt overloaded function=40 1=0
llvm.aarch64.sve.usmmla overloaded function=40
llvm.aarch64.sve.usqadd overloaded function=40
llvm.aarch64.sve.usra overloaded function=40 2=0
llvm.aarch64.sve.usublb overloaded function=40
llvm.aarch64.sve.usublt overloaded function=40
llvm.aarch64.sve.usubwb overloaded function=40
llvm.aarch64.sve.usubwt overloaded function=40
llvm.aarch64.sve.uunpk.x2 overloaded function=41
llvm.aarch64.sve.uunpk.x4 overloaded function=41
llvm.aarch64.sve.uunpkhi overloaded function=40
llvm.aarch64.sve.uunpklo overloaded function=40
llvm.aarch64.sve.uxtb overloaded function=40
llvm.aarch64.sve.uxth overloaded function=40
llvm.aarch64.sve.uxtw overloaded function=40
llvm.aarch64.sve.uzp.x2 overloaded function=41
llvm.aarch64.sve.uzp.x4 overloaded function=41
llvm.aarch64.sve.uzp1 overloaded function=40
llvm.aarch64.sve.uzp1.b16 function=40
llvm.aarch64.sve.uzp1.b32 function=40
llvm.aarch64.sve.uzp1.b64 function=40
llvm.aarch64.sve.uzp1q overloaded function=40
llvm.aarch64.sve.uzp2 overloaded function=40
llvm.aarch64.sve.uzp2.b16 function=40
llvm.aarch64.sve.uzp2.b32 function=40
llvm.aarch64.sve.uzp2.b64 function=40
llvm.aarch64.sve.uzp2q overloaded function=40
llvm.aarch64.sve.uzpq.x2 overloaded function=41
llvm.aarch64.sve.uzpq.x4 overloaded function=41
llvm.aarch64.sve.uzpq1 overloaded function=40
llvm.aarch64.sve.uzpq2 overloaded function=40
llvm.aarch64.sve.whilege overloaded function=40
llvm.aarch64.sve.whilege.c16 function=41 2=0
llvm.aarch64.sve.whilege.c32 function=41 2=0
llvm.aarch64.sve.whilege.c64 function=41 2=0
llvm.aarch64.sve.whilege.c8 function=41 2=0
llvm.aarch64.sve.whilege.x2 overloaded function=41
llvm.aarch64.sve.whilegt overloaded function=40
llvm.aarch64.sve.whilegt.c16 function=41 2=0
llvm.aarch64.sve.whilegt.c32 function=41 2=0
llvm.aarch64.sve.whilegt.c64 function=41 2=0
llvm.aarch64.sve.whilegt.c8 function=41 2=0
llvm.aarch64.sve.whilegt.x2 overloaded function=41
llvm.aarch64.sve.whilehi overloaded function=40
llvm.aarch64.sve.whilehi.c16 function=41 2=0
llvm.aarch64.sve.whilehi.c32 function=41 2=0
llvm.aarch64.sve.whilehi.c64 function=41 2=0
llvm.aarch64.sve.whilehi.c8 function=41 2=0
llvm.aarch64.sve.whilehi.x2 overloaded function=41
llvm.aarch64.sve.whilehs overloaded function=40
llvm.aarch64.sve.whilehs.c16 function=41 2=0
llvm.aarch64.sve.whilehs.c32 function=41 2=0
llvm.aarch64.sve.whilehs.c64 function=41 2=0
llvm.aarch64.sve.whilehs.c8 function=41 2=0
llvm.aarch64.sve.whilehs.x2 overloaded function=41
llvm.aarch64.sve.whilele overloaded function=40
llvm.aarch64.sve.whilele.c16 function=41 2=0
llvm.aarch64.sve.whilele.c32 function=41 2=0
llvm.aarch64.sve.whilele.c64 function=41 2=0
llvm.aarch64.sve.whilele.c8 function=41 2=0
llvm.aarch64.sve.whilele.x2 overloaded function=41
llvm.aarch64.sve.whilelo overloaded function=40
llvm.aarch64.sve.whilelo.c16 function=41 2=0
llvm.aarch64.sve.whilelo.c32 function=41 2=0
llvm.aarch64.sve.whilelo.c64 function=41 2=0
llvm.aarch64.sve.whilelo.c8 function=41 2=0
llvm.aarch64.sve.whilelo.x2 overloaded function=41
llvm.aarch64.sve.whilels overloaded function=40
llvm.aarch64.sve.whilels.c16 function=41 2=0
llvm.aarch64.sve.whilels.c32 function=41 2=0
llvm.aarch64.sve.whilels.c64 function=41 2=0
llvm.aarch64.sve.whilels.c8 function=41 2=0
llvm.aarch64.sve.whilels.x2 overloaded function=41
llvm.aarch64.sve.whilelt overloaded function=40
llvm.aarch64.sve.whilelt.c16 function=41 2=0
llvm.aarch64.sve.whilelt.c32 function=41 2=0
llvm.aarch64.sve.whilelt.c64 function=41 2=0
llvm.aarch64.sve.whilelt.c8 function=41 2=0
llvm.aarch64.sve.whilelt.x2 overloaded function=41
llvm.aarch64.sve.whilerw.b overloaded function=40
llvm.aarch64.sve.whilerw.d overloaded function=40
llvm.aarch64.sve.whilerw.h overloaded function=40
llvm.aarch64.sve.whilerw.s overloaded function=40
llvm.aarch64.sve.whilewr.b overloaded function=40
llvm.aarch64.sve.whilewr.d overloaded function=40
llvm.aarch64.sve.whilewr.h overloaded function=40
llvm.aarch64.sve.whilewr.s overloaded function=40
llvm.aarch64.sve.wrffr function=46
llvm.aarch64.sve.xar overloaded function=40 2=0
llvm.aarch64.sve.zip.x2 overloaded function=41
llvm.aarch64.sve.zip.x4 overloaded function=41
llvm.aarch64.sve.zip1 overloaded function=40
llvm.aarch64.sve.zip1.b16 function=40
llvm.aarch64.sve.zip1.b32 function=40
llvm.aarch64.sve.zip1.b64 function=40
llvm.aarch64.sve.zip1q overloaded function=40
llvm.aarch64.sve.zip2 overloaded function=40
llvm.aarch64.sve.zip2.b16 function=40
llvm.aarch64.sve.zip2.b32 function=40
llvm.aarch64.sve.zip2.b64 function=40
llvm.aarch64.sve.zip2q overloaded function=40
llvm.aarch64.sve.zipq.x2 overloaded function=41
llvm.aarch64.sve.zipq.x4 overloaded function=41
llvm.aarch64.sve.zipq1 overloaded function=40
llvm.aarch64.sve.zipq2 overloaded function=40
llvm.aarch64.tagp overloaded function=41 2=0
llvm.aarch64.udiv overloaded function=41
llvm.amdgcn.add.max.i32 function=44 3=0
llvm.amdgcn.add.max.u32 function=44 3=0
llvm.amdgcn.add.min.i32 function=44 3=0
llvm.amdgcn.add.min.u32 function=44 3=0
llvm.amdgcn.addrspacecast.nonnull overloaded function=40
llvm.amdgcn.alignbyte function=40
llvm.amdgcn.ashr.pk.i8.i32 function=44
llvm.amdgcn.ashr.pk.u8.i32 function=44
llvm.amdgcn.ballot overloaded function=79
llvm.amdgcn.bitop3 overloaded function=44 3=0
llvm.amdgcn.buffer.wbinvl1 function=70
llvm.amdgcn.buffer.wbinvl1.sc function=70
llvm.amdgcn.buffer.wbinvl1.vol function=70
llvm.amdgcn.call.whole.wave overloaded function=80
llvm.amdgcn.class overloaded function=44
llvm.amdgcn.cluster.id.x function=40 result=1
llvm.amdgcn.cluster.id.y function=40 result=1
llvm.amdgcn.cluster.id.z function=40 result=1
llvm.amdgcn.cluster.load.async.to.lds.b128 function=81 0=3 1=7 2=0 3=0
llvm.amdgcn.cluster.load.async.to.lds.b32 function=81 0=3 1=7 2=0 3=0
llvm.amdgcn.cluster.load.async.to.lds.b64 function=81 0=3 1=7 2=0 3=0
llvm.amdgcn.cluster.load.async.to.lds.b8 function=81 0=3 1=7 2=0 3=0
llvm.amdgcn.cluster.load.b128 overloaded function=82 0=3 1=0
llvm.amdgcn.cluster.load.b32 overloaded function=82 0=3 1=0
llvm.amdgcn.cluster.load.b64 overloaded function=82 0=3 1=0
llvm.amdgcn.cluster.workgroup.flat.id function=83
llvm.amdgcn.cluster.workgroup.id.x function=40 result=1
llvm.amdgcn.cluster.workgroup.id.y function=40 result=1
llvm.amdgcn.cluster.workgroup.id.z function=40 result=1
llvm.amdgcn.cluster.workgroup.max.flat.id function=83
llvm.amdgcn.cluster.workgroup.max.id.x function=40 result=1
llvm.amdgcn.cluster.workgroup.max.id.y function=40 result=1
llvm.amdgcn.cluster.workgroup.max.id.z function=40 result=1
llvm.amdgcn.cooperative.atomic.load.16x8B overloaded function=84 0=3 1=0
llvm.amdgcn.cooperative.atomic.load.32x4B overloaded function=84 0=3 1=0
llvm.amdgcn.cooperative.atomic.load.8x16B overloaded function=84 0=3 1=0
llvm.amdgcn.cooperative.atomic.store.16x8B overloaded function=85 0=7 2=0
llvm.amdgcn.cooperative.atomic.store.32x4B overloaded function=85 0=7 2=0
llvm.amdgcn.cooperative.atomic.store.8x16B overloaded function=85 0=7 2=0
llvm.amdgcn.cos overloaded function=44
llvm.amdgcn.cs.chain overloaded function=86 4=0
llvm.amdgcn.cubeid function=44
llvm.amdgcn.cubema function=44
llvm.amdgcn.cubesc function=44
llvm.amdgcn.cubetc function=44
llvm.amdgcn.cvt.f16.bf8 function=44 1=0
llvm.amdgcn.cvt.f16.fp8 function=41 1=0
llvm.amdgcn.cvt.f32.bf8 function=41 1=0
llvm.amdgcn.cvt.f32.fp8 function=41 1=0
llvm.amdgcn.cvt.f32.fp8.e5m3 function=41 1=0
llvm.amdgcn.cvt.off.f32.i4 function=44
llvm.amdgcn.cvt.pk.bf8.f16 function=44
llvm.amdgcn.cvt.pk.bf8.f32 function=44 3=0
llvm.amdgcn.cvt.pk.f16.bf8 function=44
llvm.amdgcn.cvt.pk.f16.fp8 function=44
llvm.amdgcn.cvt.pk.f32.bf8 function=44 1=0
llvm.amdgcn.cvt.pk.f32.fp8 function=44 1=0
llvm.amdgcn.cvt.pk.fp8.f16 function=44
llvm.amdgcn.cvt.pk.fp8.f32 function=44 3=0
llvm.amdgcn.cvt.pk.fp8.f32.e5m3 function=44 3=0
llvm.amdgcn.cvt.pk.i16 function=44
llvm.amdgcn.cvt.pk.u16 function=44
llvm.amdgcn.cvt.pk.u8.f32 function=44
llvm.amdgcn.cvt.pknorm.i16 function=44
llvm.amdgcn.cvt.pknorm.u16 function=44
llvm.amdgcn.cvt.pkrtz function=44
llvm.amdgcn.cvt.scale.pk16.bf16.bf6 function=87 2=14
llvm.amdgcn.cvt.scale.pk16.bf16.fp6 function=87 2=14
llvm.amdgcn.cvt.scale.pk16.f16.bf6 function=87 2=14
llvm.amdgcn.cvt.scale.pk16.f16.fp6 function=87 2=14
llvm.amdgcn.cvt.scale.pk16.f32.bf6 function=87 2=14
llvm.amdgcn.cvt.scale.pk16.f32.fp6 function=87 2=14
llvm.amdgcn.cvt.scale.pk8.bf16.bf8 function=87 2=14
llvm.amdgcn.cvt.scale.pk8.bf16.fp4 function=87 2=14
llvm.amdgcn.cvt.scale.pk8.bf16.fp8 function=87 2=14
llvm.amdgcn.cvt.scale.pk8.f16.bf8 function=87 2=14
llvm.amdgcn.cvt.scale.pk8.f16.fp4 function=87 2=14
llvm.amdgcn.cvt.scale.pk8.f16.fp8 function=87 2=14
llvm.amdgcn.cvt.scale.pk8.f32.bf8 function=87 2=14
llvm.amdgcn.cvt.scale.pk8.f32.fp4 function=87 2=14
llvm.amdgcn.cvt.scale.pk8.f32.fp8 function=87 2=14
llvm.amdgcn.cvt.scalef32.2xpk16.bf6.f32 function=44
llvm.amdgcn.cvt.scalef32.2xpk16.fp6.f32 function=44
llvm.amdgcn.cvt.scalef32.f16.bf8 function=44 3=15 4=0
llvm.amdgcn.cvt.scalef32.f16.fp8 function=44 3=15 4=0
llvm.amdgcn.cvt.scalef32.f32.bf8 function=44 2=15
llvm.amdgcn.cvt.scalef32.f32.fp8 function=44 2=15
llvm.amdgcn.cvt.scalef32.pk.bf16.bf8 function=44 2=0
llvm.amdgcn.cvt.scalef32.pk.bf16.fp4 function=44 2=15
llvm.amdgcn.cvt.scalef32.pk.bf16.fp8 function=44 2=0
llvm.amdgcn.cvt.scalef32.pk.bf8.bf16 function=44 3=0
llvm.amdgcn.cvt.scalef32.pk.bf8.f16 function=44 3=0
llvm.amdgcn.cvt.scalef32.pk.bf8.f32 function=44 4=0
llvm.amdgcn.cvt.scalef32.pk.f16.bf8 function=44 2=0
llvm.amdgcn.cvt.scalef32.pk.f16.fp4 function=44 2=15
llvm.amdgcn.cvt.scalef32.pk.f16.fp8 function=44 2=0
llvm.amdgcn.cvt.scalef32.pk.f32.bf8 function=44 2=0
llvm.amdgcn.cvt.scalef32.pk.f32.fp4 function=44 2=15
llvm.amdgcn.cvt.scalef32.pk.f32.fp8 function=44 2=0
llvm.amdgcn.cvt.scalef32.pk.fp4.bf16 function=44 3=15
llvm.amdgcn.cvt.scalef32.pk.fp4.f16 function=44 3=15
llvm.amdgcn.cvt.scalef32.pk.fp4.f32 function=44 4=15
llvm.amdgcn.cvt.scalef32.pk.fp8.bf16 function=44 3=0
llvm.amdgcn.cvt.scalef32.pk.fp8.f16 function=44 3=0
llvm.amdgcn.cvt.scalef32.pk.fp8.f32 function=44 4=0
llvm.amdgcn.cvt.scalef32.pk16.bf6.bf16 function=44
llvm.amdgcn.cvt.scalef32.pk16.bf6.f16 function=44
llvm.amdgcn.cvt.scalef32.pk16.bf6.f32 function=44
llvm.amdgcn.cvt.scalef32.pk16.fp6.bf16 function=44
llvm.amdgcn.cvt.scalef32.pk16.fp6.f16 function=44
llvm.amdgcn.cvt.scalef32.pk16.fp6.f32 function=44
llvm.amdgcn.cvt.scalef32.pk32.bf16.bf6 function=44
llvm.amdgcn.cvt.scalef32.pk32.bf16.fp6 function=44
llvm.amdgcn.cvt.scalef32.pk32.bf6.bf16 function=44
llvm.amdgcn.cvt.scalef32.pk32.bf6.f16 function=44
llvm.amdgcn.cvt.scalef32.pk32.f16.bf6 function=44
llvm.amdgcn.cvt.scalef32.pk32.f16.fp6 function=44
llvm.amdgcn.cvt.scalef32.pk32.f32.bf6 function=44
llvm.amdgcn.cvt.scalef32.pk32.f32.fp6 function=44
llvm.amdgcn.cvt.scalef32.pk32.fp6.bf16 function=44
llvm.amdgcn.cvt.scalef32.pk32.fp6.f16 function=44
llvm.amdgcn.cvt.scalef32.pk8.bf8.bf16 function=44
llvm.amdgcn.cvt.scalef32.pk8.bf8.f16 function=44
llvm.amdgcn.cvt.scalef32.pk8.bf8.f32 function=44
llvm.amdgcn.cvt.scalef32.pk8.fp4.bf16 function=44
llvm.amdgcn.cvt.scalef32.pk8.fp4.f16 function=44
llvm.amdgcn.cvt.scalef32.pk8.fp4.f32 function=44
llvm.amdgcn.cvt.scalef32.pk8.fp8.bf16 function=44
llvm.amdgcn.cvt.scalef32.pk8.fp8.f16 function=44
llvm.amdgcn.cvt.scalef32.pk8.fp8.f32 function=44
llvm.amdgcn.cvt.scalef32.sr.bf8.bf16 function=44 4=15
llvm.amdgcn.cvt.scalef32.sr.bf8.f16 function=44 4=15
llvm.amdgcn.cvt.scalef32.sr.bf8.f32 function=44 4=15
llvm.amdgcn.cvt.scalef32.sr.fp8.bf16 function=44 4=15
llvm.amdgcn.cvt.scalef32.sr.fp8.f16 function=44 4=15
llvm.amdgcn.cvt.scalef32.sr.fp8.f32 function=44 4=15
llvm.amdgcn.cvt.scalef32.sr.pk.fp4.bf16 function=44 4=15
llvm.amdgcn.cvt.scalef32.sr.pk.fp4.f16 function=44 4=15
llvm.amdgcn.cvt.scalef32.sr.pk.fp4.f32 function=44 4=15
llvm.amdgcn.cvt.scalef32.sr.pk16.bf6.bf16 function=44
llvm.amdgcn.cvt.scalef32.sr.pk16.bf6.f16 function=44
llvm.amdgcn.cvt.scalef32.sr.pk16.bf6.f32 function=44
llvm.amdgcn.cvt.scalef32.sr.pk16.fp6.bf16 function=44
llvm.amdgcn.cvt.scalef32.sr.pk16.fp6.f16 function=44
llvm.amdgcn.cvt.scalef32.sr.pk16.fp6.f32 function=44
llvm.amdgcn.cvt.scalef32.sr.pk32.bf6.bf16 function=44
llvm.amdgcn.cvt.scalef32.sr.pk32.bf6.f16 function=44
llvm.amdgcn.cvt.scalef32.sr.pk32.bf6.f32 function=44
llvm.amdgcn.cvt.scalef32.sr.pk32.fp6.bf16 function=44
llvm.amdgcn.cvt.scalef32.sr.pk32.fp6.f16 function=44
llvm.amdgcn.cvt.scalef32.sr.pk32.fp6.f32 function=44
llvm.amdgcn.cvt.scalef32.sr.pk8.bf8.bf16 function=44
llvm.amdgcn.cvt.scalef32.sr.pk8.bf8.f16 function=44
llvm.amdgcn.cvt.scalef32.sr.pk8.bf8.f32 function=44
llvm.amdgcn.cvt.scalef32.sr.pk8.fp4.bf16 function=44
llvm.amdgcn.cvt.scalef32.sr.pk8.fp4.f16 function=44
llvm.amdgcn.cvt.scalef32.sr.pk8.fp4.f32 function=44
llvm.amdgcn.cvt.scalef32.sr.pk8.fp8.bf16 function=44
llvm.amdgcn.cvt.scalef32.sr.pk8.fp8.f16 function=44
llvm.amdgcn.cvt.scalef32.sr.pk8.fp8.f32 function=44
llvm.amdgcn.cvt.sr.bf16.f32 function=44 3=0
llvm.amdgcn.cvt.sr.bf8.f16 function=44 3=15
llvm.amdgcn.cvt.sr.bf8.f32 function=44 3=0
llvm.amdgcn.cvt.sr.f16.f32 function=44 3=0
llvm.amdgcn.cvt.sr.fp8.f16 function=44 3=15
llvm.amdgcn.cvt.sr.fp8.f32 function=44 3=0
llvm.amdgcn.cvt.sr.fp8.f32.e5m3 function=44 3=0
llvm.amdgcn.cvt.sr.pk.bf16.f32 function=44
llvm.amdgcn.cvt.sr.pk.f16.f32 function=44
llvm.amdgcn.dead overloaded function=41
llvm.amdgcn.dispatch.id function=40 result=1
llvm.amdgcn.dispatch.ptr function=40 result=16
llvm.amdgcn.div.fixup overloaded function=44
llvm.amdgcn.div.fmas overloaded function=44
llvm.amdgcn.div.scale overloaded function=44 2=0
llvm.amdgcn.dot4.f32.bf8.bf8 function=44
llvm.amdgcn.dot4.f32.bf8.fp8 function=44
llvm.amdgcn.dot4.f32.fp8.bf8 function=44
llvm.amdgcn.dot4.f32.fp8.fp8 function=44
llvm.amdgcn.ds.add.gs.reg.rtn overloaded function=88 1=0
llvm.amdgcn.ds.append overloaded function=89 0=17 1=0
llvm.amdgcn.ds.atomic.async.barrier.arrive.b64 function=90
llvm.amdgcn.ds.atomic.barrier.arrive.rtn.b64 function=91 0=5
llvm.amdgcn.ds.bpermute function=92
llvm.amdgcn.ds.bpermute.fi.b32 function=92
llvm.amdgcn.ds.bvh.stack.push4.pop1.rtn function=93 3=0
llvm.amdgcn.ds.bvh.stack.push8.pop1.rtn function=93 3=0
llvm.amdgcn.ds.bvh.stack.push8.pop2.rtn function=93 3=0
llvm.amdgcn.ds.bvh.stack.rtn function=93 3=0
llvm.amdgcn.ds.consume overloaded function=89 0=17 1=0
llvm.amdgcn.ds.gws.barrier function=94
llvm.amdgcn.ds.gws.init function=95
llvm.amdgcn.ds.gws.sema.br function=94
llvm.amdgcn.ds.gws.sema.p function=94
llvm.amdgcn.ds.gws.sema.release.all function=94
llvm.amdgcn.ds.gws.sema.v function=94
llvm.amdgcn.ds.load.tr16.b128 overloaded function=82 0=5
llvm.amdgcn.ds.load.tr4.b64 overloaded function=82 0=5
llvm.amdgcn.ds.load.tr6.b96 overloaded function=82 0=5
llvm.amdgcn.ds.load.tr8.b64 overloaded function=82 0=5
llvm.amdgcn.ds.ordered.add function=93 0=5 2=0 3=0 4=0 5=0 6=0 7=0
llvm.amdgcn.ds.ordered.swap function=93 0=5 2=0 3=0 4=0 5=0 6=0 7=0
llvm.amdgcn.ds.permute function=92
llvm.amdgcn.ds.read.tr16.b64 overloaded function=82 0=5
llvm.amdgcn.ds.read.tr4.b64 overloaded function=82 0=5
llvm.amdgcn.ds.read.tr6.b96 overloaded function=82 0=5
llvm.amdgcn.ds.read.tr8.b64 overloaded function=82 0=5
llvm.amdgcn.ds.sub.gs.reg.rtn overloaded function=88 1=0
llvm.amdgcn.ds.swizzle function=92 1=0
llvm.amdgcn.else overloaded function=93
llvm.amdgcn.end.cf overloaded function=93
llvm.amdgcn.endpgm function=96
llvm.amdgcn.exp overloaded function=46 0=0 1=0 6=0 7=0
llvm.amdgcn.exp.compr overloaded function=46 0=0 1=0 4=0 5=0
llvm.amdgcn.exp.row overloaded function=46 0=0 1=0 6=0
llvm.amdgcn.exp2 overloaded function=44
llvm.amdgcn.fcmp overloaded function=92 2=0
llvm.amdgcn.fdiv.fast function=44
llvm.amdgcn.fdot2 function=44 3=0
llvm.amdgcn.fdot2.bf16.bf16 function=44
llvm.amdgcn.fdot2.f16.f16 function=44
llvm.amdgcn.fdot2.f32.bf16 function=44 3=0
llvm.amdgcn.fdot2c.f32.bf16 function=44 3=0
llvm.amdgcn.flat.atomic.fmax.num overloaded function=65 0=5
llvm.amdgcn.flat.atomic.fmin.num overloaded function=65 0=5
llvm.amdgcn.flat.load.monitor.b128 overloaded function=82 0=3 1=0
llvm.amdgcn.flat.load.monitor.b32 overloaded function=82 0=3 1=0
llvm.amdgcn.flat.load.monitor.b64 overloaded function=82 0=3 1=0
llvm.amdgcn.flat.prefetch function=81 0=5 1=0
llvm.amdgcn.fma.legacy function=44
llvm.amdgcn.fmad.ftz overloaded function=44
llvm.amdgcn.fmed3 overloaded function=44
llvm.amdgcn.fmul.legacy function=44
llvm.amdgcn.fract overloaded function=44
llvm.amdgcn.frexp.exp overloaded function=44
llvm.amdgcn.frexp.mant overloaded function=44
llvm.amdgcn.global.atomic.fmax.num overloaded function=65 0=5
llvm.amdgcn.global.atomic.fmin.num overloaded function=65 0=5
llvm.amdgcn.global.atomic.ordered.add.b64 function=65 0=5
llvm.amdgcn.global.load.async.to.lds.b128 function=81 0=3 1=7 2=0 3=0
llvm.amdgcn.global.load.async.to.lds.b32 function=81 0=3 1=7 2=0 3=0
llvm.amdgcn.global.load.async.to.lds.b64 function=81 0=3 1=7 2=0 3=0
llvm.amdgcn.global.load.async.to.lds.b8 function=81 0=3 1=7 2=0 3=0
llvm.amdgcn.global.load.lds function=93 0=5 1=5 2=0 3=0 4=0
llvm.amdgcn.global.load.monitor.b128 overloaded function=82 0=3 1=0
llvm.amdgcn.global.load.monitor.b32 overloaded function=82 0=3 1=0
llvm.amdgcn.global.load.monitor.b64 overloaded function=82 0=3 1=0
llvm.amdgcn.global.load.tr.b128 overloaded function=82 0=5
llvm.amdgcn.global.load.tr.b64 overloaded function=82 0=5
llvm.amdgcn.global.load.tr4.b64 overloaded function=82 0=5
llvm.amdgcn.global.load.tr6.b96 overloaded function=82 0=5
llvm.amdgcn.global.prefetch function=81 0=5 1=0
llvm.amdgcn.global.store.async.from.lds.b128 function=81 0=7 1=3 2=0 3=0
llvm.amdgcn.global.store.async.from.lds.b32 function=81 0=7 1=3 2=0 3=0
llvm.amdgcn.global.store.async.from.lds.b64 function=81 0=7 1=3 2=0 3=0
llvm.amdgcn.global.store.async.from.lds.b8 function=81 0=7 1=3 2=0 3=0
llvm.amdgcn.groupstaticsize function=40 result=1
llvm.amdgcn.icmp overloaded function=92 2=0
llvm.amdgcn.if overloaded function=93
llvm.amdgcn.if.break overloaded function=97
llvm.amdgcn.iglp.opt function=98 0=0
llvm.amdgcn.image.atomic.add.1d overloaded function=93 3=0 4=0
llvm.amdgcn.image.atomic.add.1darray overloaded function=93 4=0 5=0
llvm.amdgcn.image.atomic.add.2d overloaded function=93 4=0 5=0
llvm.amdgcn.image.atomic.add.2darray overloaded function=93 5=0 6=0
llvm.amdgcn.image.atomic.add.2darraymsaa overloaded function=93 6=0 7=0
llvm.amdgcn.image.atomic.add.2dmsaa overloaded function=93 5=0 6=0
llvm.amdgcn.image.atomic.add.3d overloaded function=93 5=0 6=0
llvm.amdgcn.image.atomic.add.cube overloaded function=93 5=0 6=0
llvm.amdgcn.image.atomic.add.flt.1d overloaded function=93 3=0 4=0
llvm.amdgcn.image.atomic.add.flt.1darray overloaded function=93 4=0 5=0
llvm.amdgcn.image.atomic.add.flt.2d overloaded function=93 4=0 5=0
llvm.amdgcn.image.atomic.add.flt.2darray overloaded function=93 5=0 6=0
llvm.amdgcn.image.atomic.add.flt.2darraymsaa overloaded function=93 6=0 7=0
llvm.amdgcn.image.atomic.add.flt.2dmsaa overloaded function=93 5=0 6=0
llvm.amdgcn.image.atomic.add.flt.3d overloaded function=93 5=0 6=0
llvm.amdgcn.image.atomic.add.flt.cube overloaded function=93 5=0 6=0
llvm.amdgcn.image.atomic.and.1d overloaded function=93 3=0 4=0
llvm.amdgcn.image.atomic.and.1darray overloaded function=93 4=0 5=0
llvm.amdgcn.image.atomic.and.2d overloaded function=93 4=0 5=0
llvm.amdgcn.image.atomic.and.2darray overloaded function=93 5=0 6=0
llvm.amdgcn.image.atomic.and.2darraymsaa overloaded function=93 6=0 7=0
llvm.amdgcn.image.atomic.and.2dmsaa overloaded function=93 5=0 6=0
llvm.amdgcn.image.atomic.and.3d overloaded function=93 5=0 6=0
llvm.amdgcn.image.atomic.and.cube overloaded function=93 5=0 6=0
llvm.amdgcn.image.atomic.cmpswap.1d overloaded function=93 4=0 5=0
llvm.amdgcn.image.atomic.cmpswap.1darray overloaded function=93 5=0 6=0
llvm.amdgcn.image.atomic.cmpswap.2d overloaded function=93 5=0 6=0
llvm.amdgcn.image.atomic.cmpswap.2darray overloaded function=93 6=0 7=0
llvm.amdgcn.image.atomic.cmpswap.2darraymsaa overloaded function=93 7=0 8=0
llvm.amdgcn.image.atomic.cmpswap.2dmsaa overloaded function=93 6=0 7=0
llvm.amdgcn.image.atomic.cmpswap.3d overloaded function=93 6=0 7=0
llvm.amdgcn.image.atomic.cmpswap.cube overloaded function=93 6=0 7=0
llvm.amdgcn.image.atomic.dec.1d overloaded function=93 3=0 4=0
llvm.amdgcn.image.atomic.dec.1darray overloaded function=93 4=0 5=0
llvm.amdgcn.image.atomic.dec.2d overloaded function=93 4=0 5=0
llvm.amdgcn.image.atomic.dec.2darray overloaded function=93 5=0 6=0
llvm.amdgcn.image.atomic.dec.2darraymsaa overloaded function=93 6=0 7=0
llvm.amdgcn.image.atomic.dec.2dmsaa overloaded function=93 5=0 6=0
llvm.amdgcn.image.atomic.dec.3d overloaded function=93 5=0 6=0
llvm.amdgcn.image.atomic.dec.cube overloaded function=93 5=0 6=0
llvm.amdgcn.image.atomic.fmax.1d overloaded function=93 3=0 4=0
llvm.amdgcn.image.atomic.fmax.1darray overloaded function=93 4=0 5=0
llvm.amdgcn.image.atomic.fmax.2d overloaded function=93 4=0 5=0
llvm.amdgcn.image.atomic.fmax.2darray overloaded function=93 5=0 6=0
llvm.amdgcn.image.atomic.fmax.2darraymsaa overloaded function=93 6=0 7=0
llvm.amdgcn.image.atomic.fmax.2dmsaa overloaded function=93 5=0 6=0
llvm.amdgcn.image.atomic.fmax.3d overloaded function=93 5=0 6=0
llvm.amdgcn.image.atomic.fmax.cube overloaded function=93 5=0 6=0
llvm.amdgcn.image.atomic.fmin.1d overloaded function=93 3=0 4=0
llvm.amdgcn.image.atomic.fmin.1darray overloaded function=93 4=0 5=0
llvm.amdgcn.image.atomic.fmin.2d overloaded function=93 4=0 5=0
llvm.amdgcn.image.atomic.fmin.2darray overloaded function=93 5=0 6=0
llvm.amdgcn.image.atomic.fmin.2darraymsaa overloaded function=93 6=0 7=0
llvm.amdgcn.image.atomic.fmin.2dmsaa overloaded function=93 5=0 6=0
llvm.amdgcn.image.atomic.fmin.3d overloaded function=93 5=0 6=0
llvm.amdgcn.image.atomic.fmin.cube overloaded function=93 5=0 6=0
llvm.amdgcn.image.atomic.inc.1d overloaded function=93 3=0 4=0
llvm.amdgcn.image.atomic.inc.1darray overloaded function=93 4=0 5=0
llvm.amdgcn.image.atomic.inc.2d overloaded function=93 4=0 5=0
llvm.amdgcn.image.atomic.inc.2darray overloaded function=93 5=0 6=0
llvm.amdgcn.image.atomic.inc.2darraymsaa overloaded function=93 6=0 7=0
llvm.amdgcn.image.atomic.inc.2dmsaa overloaded function=93 5=0 6=0
llvm.amdgcn.image.atomic.inc.3d overloaded function=93 5=0 6=0
llvm.amdgcn.image.atomic.inc.cube overloaded function=93 5=0 6=0
llvm.amdgcn.image.atomic.max.flt.1d overloaded function=93 3=0 4=0
llvm.amdgcn.image.atomic.max.flt.1darray overloaded function=93 4=0 5=0
llvm.amdgcn.image.atomic.max.flt.2d overloaded function=93 4=0 5=0
llvm.amdgcn.image.atomic.max.flt.2darray overloaded function=93 5=0 6=0
llvm.amdgcn.image.atomic.max.flt.2darraymsaa overloaded function=93 6=0 7=0
llvm.amdgcn.image.atomic.max.flt.2dmsaa overloaded function=93 5=0 6=0
llvm.amdgcn.image.atomic.max.flt.3d overloaded function=93 5=0 6=0
llvm.amdgcn.image.atomic.max.flt.cube overloaded function=93 5=0 6=0
llvm.amdgcn.image.atomic.min.flt.1d overloaded function=93 3=0 4=0
llvm.amdgcn.image.atomic.min.flt.1darray overloaded function=93 4=0 5=0
llvm.amdgcn.image.atomic.min.flt.2d overloaded function=93 4=0 5=0
llvm.amdgcn.image.atomic.min.flt.2darray overloaded function=93 5=0 6=0
llvm.amdgcn.image.atomic.min.flt.2darraymsaa overloaded function=93 6=0 7=0
llvm.amdgcn.image.atomic.min.flt.2dmsaa overloaded function=93 5=0 6=0
llvm.amdgcn.image.atomic.min.flt.3d overloaded function=93 5=0 6=0
llvm.amdgcn.image.atomic.min.flt.cube overloaded function=93 5=0 6=0
llvm.amdgcn.image.atomic.or.1d overloaded function=93 3=0 4=0
llvm.amdgcn.image.atomic.or.1darray overloaded function=93 4=0 5=0
llvm.amdgcn.image.atomic.or.2d overloaded function=93 4=0 5=0
llvm.amdgcn.image.atomic.or.2darray overloaded function=93 5=0 6=0
llvm.amdgcn.image.atomic.or.2darraymsaa overloaded function=93 6=0 7=0
llvm.amdgcn.image.atomic.or.2dmsaa overloaded function=93 5=0 6=0
llvm.amdgcn.image.atomic.or.3d overloaded function=93 5=0 6=0
llvm.amdgcn.image.atomic.or.cube overloaded function=93 5=0 6=0
llvm.amdgcn.image.atomic.pk.add.bf16.1d overloaded function=93 3=0 4=0
llvm.amdgcn.image.atomic.pk.add.bf16.1darray overloaded function=93 4=0 5=0
llvm.amdgcn.image.atomic.pk.add.bf16.2d overloaded function=93 4=0 5=0
llvm.amdgcn.image.atomic.pk.add.bf16.2darray overloaded function=93 5=0 6=0
llvm.amdgcn.image.atomic.pk.add.bf16.2darraymsaa overloaded function=93 6=0 7=0
llvm.amdgcn.image.atomic.pk.add.bf16.2dmsaa overloaded function=93 5=0 6=0
llvm.amdgcn.image.atomic.pk.add.bf16.3d overloaded function=93 5=0 6=0
llvm.amdgcn.image.atomic.pk.add.bf16.cube overloaded function=93 5=0 6=0
llvm.amdgcn.image.atomic.pk.add.f16.1d overloaded function=93 3=0 4=0
llvm.amdgcn.image.atomic.pk.add.f16.1darray overloaded function=93 4=0 5=0
llvm.amdgcn.image.atomic.pk.add.f16.2d overloaded function=93 4=0 5=0
llvm.amdgcn.image.atomic.pk.add.f16.2darray overloaded function=93 5=0 6=0
llvm.amdgcn.image.atomic.pk.add.f16.2darraymsaa overloaded function=93 6=0 7=0
llvm.amdgcn.image.atomic.pk.add.f16.2dmsaa overloaded function=93 5=0 6=0
llvm.amdgcn.image.atomic.pk.add.f16.3d overloaded function=93 5=0 6=0
llvm.amdgcn.image.atomic.pk.add.f16.cube overloaded function=93 5=0 6=0
llvm.amdgcn.image.atomic.smax.1d overloaded function=93 3=0 4=0
llvm.amdgcn.image.atomic.smax.1darray overloaded function=93 4=0 5=0
llvm.amdgcn.image.atomic.smax.2d overloaded function=93 4=0 5=0
llvm.amdgcn.image.atomic.smax.2darray overloaded function=93 5=0 6=0
llvm.amdgcn.image.atomic.smax.2darraymsaa overloaded function=93 6=0 7=0
llvm.amdgcn.image.atomic.smax.2dmsaa overloaded function=93 5=0 6=0
llvm.amdgcn.image.atomic.smax.3d overloaded function=93 5=0 6=0
llvm.amdgcn.image.atomic.smax.cube overloaded function=93 5=0 6=0
llvm.amdgcn.image.atomic.smin.1d overloaded function=93 3=0 4=0
llvm.amdgcn.image.atomic.smin.1darray overloaded function=93 4=0 5=0
llvm.amdgcn.image.atomic.smin.2d overloaded function=93 4=0 5=0
llvm.amdgcn.image.atomic.smin.2darray overloaded function=93 5=0 6=0
llvm.amdgcn.image.atomic.smin.2darraymsaa overloaded function=93 6=0 7=0
llvm.amdgcn.image.atomic.smin.2dmsaa overloaded function=93 5=0 6=0
llvm.amdgcn.image.atomic.smin.3d overloaded function=93 5=0 6=0
llvm.amdgcn.image.atomic.smin.cube overloaded function=93 5=0 6=0
llvm.amdgcn.image.atomic.sub.1d overloaded function=93 3=0 4=0
llvm.amdgcn.image.atomic.sub.1darray overloaded function=93 4=0 5=0
llvm.amdgcn.image.atomic.sub.2d overloaded function=93 4=0 5=0
llvm.amdgcn.image.atomic.sub.2darray overloaded function=93 5=0 6=0
llvm.amdgcn.image.atomic.sub.2darraymsaa overloaded function=93 6=0 7=0
llvm.amdgcn.image.atomic.sub.2dmsaa overloaded function=93 5=0 6=0
llvm.amdgcn.image.atomic.sub.3d overloaded function=93 5=0 6=0
llvm.amdgcn.image.atomic.sub.cube overloaded function=93 5=0 6=0
llvm.amdgcn.image.atomic.swap.1d overloaded function=93 3=0 4=0
llvm.amdgcn.image.atomic.swap.1darray overloaded function=93 4=0 5=0
llvm.amdgcn.image.atomic.swap.2d overloaded function=93 4=0 5=0
llvm.amdgcn.image.atomic.swap.2darray overloaded function=93 5=0 6=0
llvm.amdgcn.image.atomic.swap.2darraymsaa overloaded function=93 6=0 7=0
llvm.amdgcn.image.atomic.swap.2dmsaa overloaded function=93 5=0 6=0
llvm.amdgcn.image.atomic.swap.3d overloaded function=93 5=0 6=0
llvm.amdgcn.image.atomic.swap.cube overloaded function=93 5=0 6=0
llvm.amdgcn.image.atomic.umax.1d overloaded function=93 3=0 4=0
llvm.amdgcn.image.atomic.umax.1darray overloaded function=93 4=0 5=0
llvm.amdgcn.image.atomic.umax.2d overloaded function=93 4=0 5=0
llvm.amdgcn.image.atomic.umax.2darray overloaded function=93 5=0 6=0
llvm.amdgcn.image.atomic.umax.2darraymsaa overloaded function=93 6=0 7=0
llvm.amdgcn.image.atomic.umax.2dmsaa overloaded function=93 5=0 6=0
llvm.amdgcn.image.atomic.umax.3d overloaded function=93 5=0 6=0
llvm.amdgcn.image.atomic.umax.cube overloaded function=93 5=0 6=0
llvm.amdgcn.image.atomic.umin.1d overloaded function=93 3=0 4=0
llvm.amdgcn.image.atomic.umin.1darray overloaded function=93 4=0 5=0
llvm.amdgcn.image.atomic.umin.2d overloaded function=93 4=0 5=0
llvm.amdgcn.image.atomic.umin.2darray overloaded function=93 5=0 6=0
llvm.amdgcn.image.atomic.umin.2darraymsaa overloaded function=93 6=0 7=0
llvm.amdgcn.image.atomic.umin.2dmsaa overloaded function=93 5=0 6=0
llvm.amdgcn.image.atomic.umin.3d overloaded function=93 5=0 6=0
llvm.amdgcn.image.atomic.umin.cube overloaded function=93 5=0 6=0
llvm.amdgcn.image.atomic.xor.1d overloaded function=93 3=0 4=0
llvm.amdgcn.image.atomic.xor.1darray overloaded function=93 4=0 5=0
llvm.amdgcn.image.atomic.xor.2d overloaded function=93 4=0 5=0
llvm.amdgcn.image.atomic.xor.2darray overloaded function=93 5=0 6=0
llvm.amdgcn.image.atomic.xor.2darraymsaa overloaded function=93 6=0 7=0
llvm.amdgcn.image.atomic.xor.2dmsaa overloaded function=93 5=0 6=0
llvm.amdgcn.image.atomic.xor.3d overloaded function=93 5=0 6=0
llvm.amdgcn.image.atomic.xor.cube overloaded function=93 5=0 6=0
llvm.amdgcn.image.bvh.dual.intersect.ray function=99
llvm.amdgcn.image.bvh.intersect.ray overloaded function=63
llvm.amdgcn.image.bvh8.intersect.ray function=99
llvm.amdgcn.image.gather4.2d overloaded function=63 0=0 5=0 6=0 7=0
llvm.amdgcn.image.gather4.2darray overloaded function=63 0=0 6=0 7=0 8=0
llvm.amdgcn.image.gather4.b.2d overloaded function=63 0=0 6=0 7=0 8=0
llvm.amdgcn.image.gather4.b.2darray overloaded function=63 0=0 7=0 8=0 9=0
llvm.amdgcn.image.gather4.b.cl.2d overloaded function=63 0=0 7=0 8=0 9=0
llvm.amdgcn.image.gather4.b.cl.2darray overloaded function=63 0=0 8=0 9=0 10=0
llvm.amdgcn.image.gather4.b.cl.cube overloaded function=63 0=0 8=0 9=0 10=0
llvm.amdgcn.image.gather4.b.cl.o.2d overloaded function=63 0=0 8=0 9=0 10=0
llvm.amdgcn.image.gather4.b.cl.o.2darray overloaded function=63 0=0 9=0 10=0 11=0
llvm.amdgcn.image.gather4.b.cl.o.cube overloaded function=63 0=0 9=0 10=0 11=0
llvm.amdgcn.image.gather4.b.cube overloaded function=63 0=0 7=0 8=0 9=0
llvm.amdgcn.image.gather4.b.o.2d overloaded function=63 0=0 7=0 8=0 9=0
llvm.amdgcn.image.gather4.b.o.2darray overloaded function=63 0=0 8=0 9=0 10=0
llvm.amdgcn.image.gather4.b.o.cube overloaded function=63 0=0 8=0 9=0 10=0
llvm.amdgcn.image.gather4.c.2d overloaded function=63 0=0 6=0 7=0 8=0
llvm.amdgcn.image.gather4.c.2darray overloaded function=63 0=0 7=0 8=0 9=0
llvm.amdgcn.image.gather4.c.b.2d overloaded function=63 0=0 7=0 8=0 9=0
llvm.amdgcn.image.gather4.c.b.2darray overloaded function=63 0=0 8=0 9=0 10=0
llvm.amdgcn.image.gather4.c.b.cl.2d overloaded function=63 0=0 8=0 9=0 10=0
llvm.amdgcn.image.gather4.c.b.cl.2darray overloaded function=63 0=0 9=0 10=0 11=0
llvm.amdgcn.image.gather4.c.b.cl.cube overloaded function=63 0=0 9=0 10=0 11=0
llvm.amdgcn.image.gather4.c.b.cl.o.2d overloaded function=63 0=0 9=0 10=0 11=0
llvm.amdgcn.image.gather4.c.b.cl.o.2darray overloaded function=63 0=0 10=0 11=0 12=0
llvm.amdgcn.image.gather4.c.b.cl.o.cube overloaded function=63 0=0 10=0 11=0 12=0
llvm.amdgcn.image.gather4.c.b.cube overloaded function=63 0=0 8=0 9=0 10=0
llvm.amdgcn.image.gather4.c.b.o.2d overloaded function=63 0=0 8=0 9=0 10=0
llvm.amdgcn.image.gather4.c.b.o.2darray overloaded function=63 0=0 9=0 10=0 11=0
llvm.amdgcn.image.gather4.c.b.o.cube overloaded function=63 0=0 9=0 10=0 11=0
llvm.amdgcn.image.gather4.c.cl.2d overloaded function=63 0=0 7=0 8=0 9=0
llvm.amdgcn.image.gather4.c.cl.2darray overloaded function=63 0=0 8=0 9=0 10=0
llvm.amdgcn.image.gather4.c.cl.cube overloaded function=63 0=0 8=0 9=0 10=0
llvm.amdgcn.image.gather4.c.cl.o.2d overloaded function=63 0=0 8=0 9=0 10=0
llvm.amdgcn.image.gather4.c.cl.o.2darray overloaded function=63 0=0 9=0 10=0 11=0
llvm.amdgcn.image.gather4.c.cl.o.cube overloaded function=63 0=0 9=0 10=0 11=0
llvm.amdgcn.image.gather4.c.cube overloaded function=63 0=0 7=0 8=0 9=0
llvm.amdgcn.image.gather4.c.l.2d overloaded function=63 0=0 7=0 8=0 9=0
llvm.amdgcn.image.gather4.c.l.2darray overloaded function=63 0=0 8=0 9=0 10=0
llvm.amdgcn.image.gather4.c.l.cube overloaded function=63 0=0 8=0 9=0 10=0
llvm.amdgcn.image.gather4.c.l.o.2d overloaded function=63 0=0 8=0 9=0 10=0
llvm.amdgcn.image.gather4.c.l.o.2darray overloaded function=63 0=0 9=0 10=0 11=0
llvm.amdgcn.image.gather4.c.l.o.cube overloaded function=63 0=0 9=0 10=0 11=0
llvm.amdgcn.image.gather4.c.lz.2d overloaded function=63 0=0 6=0 7=0 8=0
llvm.amdgcn.image.gather4.c.lz.2darray overloaded function=63 0=0 7=0 8=0 9=0
llvm.amdgcn.image.gather4.c.lz.cube overloaded function=63 0=0 7=0 8=0 9=0
llvm.amdgcn.image.gather4.c.lz.o.2d overloaded function=63 0=0 7=0 8=0 9=0
llvm.amdgcn.image.gather4.c.lz.o.2darray overloaded function=63 0=0 8=0 9=0 10=0
llvm.amdgcn.image.gather4.c.lz.o.cube overloaded function=63 0=0 8=0 9=0 10=0
llvm.amdgcn.image.gather4.c.o.2d overloaded function=63 0=0 7=0 8=0 9=0
llvm.amdgcn.image.gather4.c.o.2darray overloaded function=63 0=0 8=0 9=0 10=0
llvm.amdgcn.image.gather4.c.o.cube overloaded function=63 0=0 8=0 9=0 10=0
llvm.amdgcn.image.gather4.cl.2d overloaded function=63 0=0 6=0 7=0 8=0
llvm.amdgcn.image.gather4.cl.2darray overloaded function=63 0=0 7=0 8=0 9=0
llvm.amdgcn.image.gather4.cl.cube overloaded function=63 0=0 7=0 8=0 9=0
llvm.amdgcn.image.gather4.cl.o.2d overloaded function=63 0=0 7=0 8=0 9=0
llvm.amdgcn.image.gather4.cl.o.2darray overloaded function=63 0=0 8=0 9=0 10=0
llvm.amdgcn.image.gather4.cl.o.cube overloaded function=63 0=0 8=0 9=0 10=0
llvm.amdgcn.image.gather4.cube overloaded function=63 0=0 6=0 7=0 8=0
llvm.amdgcn.image.gather4.l.2d overloaded function=63 0=0 6=0 7=0 8=0
llvm.amdgcn.image.gather4.l.2darray overloaded function=63 0=0 7=0 8=0 9=0
llvm.amdgcn.image.gather4.l.cube overloaded function=63 0=0 7=0 8=0 9=0
llvm.amdgcn.image.gather4.l.o.2d overloaded function=63 0=0 7=0 8=0 9=0
llvm.amdgcn.image.gather4.l.o.2darray overloaded function=63 0=0 8=0 9=0 10=0
llvm.amdgcn.image.gather4.l.o.cube overloaded function=63 0=0 8=0 9=0 10=0
llvm.amdgcn.image.gather4.lz.2d overloaded function=63 0=0 5=0 6=0 7=0
llvm.amdgcn.image.gather4.lz.2darray overloaded function=63 0=0 6=0 7=0 8=0
llvm.amdgcn.image.gather4.lz.cube overloaded function=63 0=0 6=0 7=0 8=0
llvm.amdgcn.image.gather4.lz.o.2d overloaded function=63 0=0 6=0 7=0 8=0
llvm.amdgcn.image.gather4.lz.o.2darray overloaded function=63 0=0 7=0 8=0 9=0
llvm.amdgcn.image.gather4.lz.o.cube overloaded function=63 0=0 7=0 8=0 9=0
llvm.amdgcn.image.gather4.o.2d overloaded function=63 0=0 6=0 7=0 8=0
llvm.amdgcn.image.gather4.o.2darray overloaded function=63 0=0 7=0 8=0 9=0
llvm.amdgcn.image.gather4.o.cube overloaded function=63 0=0 7=0 8=0 9=0
llvm.amdgcn.image.getlod.1d overloaded function=55 0=0 4=0 5=0 6=0
llvm.amdgcn.image.getlod.1darray overloaded function=55 0=0 5=0 6=0 7=0
llvm.amdgcn.image.getlod.2d overloaded function=55 0=0 5=0 6=0 7=0
llvm.amdgcn.image.getlod.2darray overloaded function=55 0=0 6=0 7=0 8=0
llvm.amdgcn.image.getlod.3d overloaded function=55 0=0 6=0 7=0 8=0
llvm.amdgcn.image.getlod.cube overloaded function=55 0=0 6=0 7=0 8=0
llvm.amdgcn.image.getresinfo.1d overloaded function=41 0=0 3=0 4=0
llvm.amdgcn.image.getresinfo.1darray overloaded function=41 0=0 3=0 4=0
llvm.amdgcn.image.getresinfo.2d overloaded function=41 0=0 3=0 4=0
llvm.amdgcn.image.getresinfo.2darray overloaded function=41 0=0 3=0 4=0
llvm.amdgcn.image.getresinfo.2darraymsaa overloaded function=41 0=0 3=0 4=0
llvm.amdgcn.image.getresinfo.2dmsaa overloaded function=41 0=0 3=0 4=0
llvm.amdgcn.image.getresinfo.3d overloaded function=41 0=0 3=0 4=0
llvm.amdgcn.image.getresinfo.cube overloaded function=41 0=0 3=0 4=0
llvm.amdgcn.image.load.1d overloaded function=63 0=0 3=0 4=0
llvm.amdgcn.image.load.1darray overloaded function=63 0=0 4=0 5=0
llvm.amdgcn.image.load.2d overloaded function=63 0=0 4=0 5=0
llvm.amdgcn.image.load.2darray overloaded function=63 0=0 5=0 6=0
llvm.amdgcn.image.load.2darraymsaa overloaded function=63 0=0 6=0 7=0
llvm.amdgcn.image.load.2dmsaa overloaded function=63 0=0 5=0 6=0
llvm.amdgcn.image.load.3d overloaded function=63 0=0 5=0 6=0
llvm.amdgcn.image.load.cube overloaded function=63 0=0 5=0 6=0
llvm.amdgcn.image.load.mip.1d overloaded function=63 0=0 4=0 5=0
llvm.amdgcn.image.load.mip.1darray overloaded function=63 0=0 5=0 6=0
llvm.amdgcn.image.load.mip.2d overloaded function=63 0=0 5=0 6=0
llvm.amdgcn.image.load.mip.2darray overloaded function=63 0=0 6=0 7=0
llvm.amdgcn.image.load.mip.3d overloaded function=63 0=0 6=0 7=0
llvm.amdgcn.image.load.mip.cube overloaded function=63 0=0 6=0 7=0
llvm.amdgcn.image.msaa.load.2darraymsaa overloaded function=63 0=0 6=0 7=0
llvm.amdgcn.image.msaa.load.2dmsaa overloaded function=63 0=0 5=0 6=0
llvm.amdgcn.image.msaa.load.x.2darraymsaa overloaded function=63 0=0 6=0 7=0
llvm.amdgcn.image.msaa.load.x.2dmsaa overloaded function=63 0=0 5=0 6=0
llvm.amdgcn.image.sample.1d overloaded function=100 0=0 4=0 5=0 6=0
llvm.amdgcn.image.sample.1d.nortn overloaded function=101 0=0 4=0 5=0 6=0
llvm.amdgcn.image.sample.1darray overloaded function=100 0=0 5=0 6=0 7=0
llvm.amdgcn.image.sample.1darray.nortn overloaded function=101 0=0 5=0 6=0 7=0
llvm.amdgcn.image.sample.2d overloaded function=100 0=0 5=0 6=0 7=0
llvm.amdgcn.image.sample.2d.nortn overloaded function=101 0=0 5=0 6=0 7=0
llvm.amdgcn.image.sample.2darray overloaded function=100 0=0 6=0 7=0 8=0
llvm.amdgcn.image.sample.2darray.nortn overloaded function=101 0=0 6=0 7=0 8=0
llvm.amdgcn.image.sample.3d overloaded function=100 0=0 6=0 7=0 8=0
llvm.amdgcn.image.sample.3d.nortn overloaded function=101 0=0 6=0 7=0 8=0
llvm.amdgcn.image.sample.b.1d overloaded function=100 0=0 5=0 6=0 7=0
llvm.amdgcn.image.sample.b.1d.nortn overloaded function=101 0=0 5=0 6=0 7=0
llvm.amdgcn.image.sample.b.1darray overloaded function=100 0=0 6=0 7=0 8=0
llvm.amdgcn.image.sample.b.1darray.nortn overloaded function=101 0=0 6=0 7=0 8=0
llvm.amdgcn.image.sample.b.2d overloaded function=100 0=0 6=0 7=0 8=0
llvm.amdgcn.image.sample.b.2d.nortn overloaded function=101 0=0 6=0 7=0 8=0
llvm.amdgcn.image.sample.b.2darray overloaded function=100 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.b.2darray.nortn overloaded function=101 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.b.3d overloaded function=100 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.b.3d.nortn overloaded function=101 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.b.cl.1d overloaded function=100 0=0 6=0 7=0 8=0
llvm.amdgcn.image.sample.b.cl.1d.nortn overloaded function=101 0=0 6=0 7=0 8=0
llvm.amdgcn.image.sample.b.cl.1darray overloaded function=100 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.b.cl.1darray.nortn overloaded function=101 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.b.cl.2d overloaded function=100 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.b.cl.2d.nortn overloaded function=101 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.b.cl.2darray overloaded function=100 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.b.cl.2darray.nortn overloaded function=101 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.b.cl.3d overloaded function=100 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.b.cl.3d.nortn overloaded function=101 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.b.cl.cube overloaded function=100 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.b.cl.cube.nortn overloaded function=101 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.b.cl.o.1d overloaded function=100 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.b.cl.o.1d.nortn overloaded function=101 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.b.cl.o.1darray overloaded function=100 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.b.cl.o.1darray.nortn overloaded function=101 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.b.cl.o.2d overloaded function=100 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.b.cl.o.2d.nortn overloaded function=101 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.b.cl.o.2darray overloaded function=100 0=0 9=0 10=0 11=0
llvm.amdgcn.image.sample.b.cl.o.2darray.nortn overloaded function=101 0=0 9=0 10=0 11=0
llvm.amdgcn.image.sample.b.cl.o.3d overloaded function=100 0=0 9=0 10=0 11=0
llvm.amdgcn.image.sample.b.cl.o.3d.nortn overloaded function=101 0=0 9=0 10=0 11=0
llvm.amdgcn.image.sample.b.cl.o.cube overloaded function=100 0=0 9=0 10=0 11=0
llvm.amdgcn.image.sample.b.cl.o.cube.nortn overloaded function=101 0=0 9=0 10=0 11=0
llvm.amdgcn.image.sample.b.cube overloaded function=100 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.b.cube.nortn overloaded function=101 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.b.o.1d overloaded function=100 0=0 6=0 7=0 8=0
llvm.amdgcn.image.sample.b.o.1d.nortn overloaded function=101 0=0 6=0 7=0 8=0
llvm.amdgcn.image.sample.b.o.1darray overloaded function=100 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.b.o.1darray.nortn overloaded function=101 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.b.o.2d overloaded function=100 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.b.o.2d.nortn overloaded function=101 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.b.o.2darray overloaded function=100 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.b.o.2darray.nortn overloaded function=101 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.b.o.3d overloaded function=100 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.b.o.3d.nortn overloaded function=101 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.b.o.cube overloaded function=100 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.b.o.cube.nortn overloaded function=101 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.c.1d overloaded function=100 0=0 5=0 6=0 7=0
llvm.amdgcn.image.sample.c.1d.nortn overloaded function=101 0=0 5=0 6=0 7=0
llvm.amdgcn.image.sample.c.1darray overloaded function=100 0=0 6=0 7=0 8=0
llvm.amdgcn.image.sample.c.1darray.nortn overloaded function=101 0=0 6=0 7=0 8=0
llvm.amdgcn.image.sample.c.2d overloaded function=100 0=0 6=0 7=0 8=0
llvm.amdgcn.image.sample.c.2d.nortn overloaded function=101 0=0 6=0 7=0 8=0
llvm.amdgcn.image.sample.c.2darray overloaded function=100 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.c.2darray.nortn overloaded function=101 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.c.3d overloaded function=100 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.c.3d.nortn overloaded function=101 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.c.b.1d overloaded function=100 0=0 6=0 7=0 8=0
llvm.amdgcn.image.sample.c.b.1d.nortn overloaded function=101 0=0 6=0 7=0 8=0
llvm.amdgcn.image.sample.c.b.1darray overloaded function=100 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.c.b.1darray.nortn overloaded function=101 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.c.b.2d overloaded function=100 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.c.b.2d.nortn overloaded function=101 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.c.b.2darray overloaded function=100 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.c.b.2darray.nortn overloaded function=101 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.c.b.3d overloaded function=100 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.c.b.3d.nortn overloaded function=101 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.c.b.cl.1d overloaded function=100 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.c.b.cl.1d.nortn overloaded function=101 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.c.b.cl.1darray overloaded function=100 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.c.b.cl.1darray.nortn overloaded function=101 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.c.b.cl.2d overloaded function=100 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.c.b.cl.2d.nortn overloaded function=101 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.c.b.cl.2darray overloaded function=100 0=0 9=0 10=0 11=0
llvm.amdgcn.image.sample.c.b.cl.2darray.nortn overloaded function=101 0=0 9=0 10=0 11=0
llvm.amdgcn.image.sample.c.b.cl.3d overloaded function=100 0=0 9=0 10=0 11=0
llvm.amdgcn.image.sample.c.b.cl.3d.nortn overloaded function=101 0=0 9=0 10=0 11=0
llvm.amdgcn.image.sample.c.b.cl.cube overloaded function=100 0=0 9=0 10=0 11=0
llvm.amdgcn.image.sample.c.b.cl.cube.nortn overloaded function=101 0=0 9=0 10=0 11=0
llvm.amdgcn.image.sample.c.b.cl.o.1d overloaded function=100 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.c.b.cl.o.1d.nortn overloaded function=101 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.c.b.cl.o.1darray overloaded function=100 0=0 9=0 10=0 11=0
llvm.amdgcn.image.sample.c.b.cl.o.1darray.nortn overloaded function=101 0=0 9=0 10=0 11=0
llvm.amdgcn.image.sample.c.b.cl.o.2d overloaded function=100 0=0 9=0 10=0 11=0
llvm.amdgcn.image.sample.c.b.cl.o.2d.nortn overloaded function=101 0=0 9=0 10=0 11=0
llvm.amdgcn.image.sample.c.b.cl.o.2darray overloaded function=100 0=0 10=0 11=0 12=0
llvm.amdgcn.image.sample.c.b.cl.o.2darray.nortn overloaded function=101 0=0 10=0 11=0 12=0
llvm.amdgcn.image.sample.c.b.cl.o.3d overloaded function=100 0=0 10=0 11=0 12=0
llvm.amdgcn.image.sample.c.b.cl.o.3d.nortn overloaded function=101 0=0 10=0 11=0 12=0
llvm.amdgcn.image.sample.c.b.cl.o.cube overloaded function=100 0=0 10=0 11=0 12=0
llvm.amdgcn.image.sample.c.b.cl.o.cube.nortn overloaded function=101 0=0 10=0 11=0 12=0
llvm.amdgcn.image.sample.c.b.cube overloaded function=100 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.c.b.cube.nortn overloaded function=101 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.c.b.o.1d overloaded function=100 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.c.b.o.1d.nortn overloaded function=101 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.c.b.o.1darray overloaded function=100 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.c.b.o.1darray.nortn overloaded function=101 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.c.b.o.2d overloaded function=100 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.c.b.o.2d.nortn overloaded function=101 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.c.b.o.2darray overloaded function=100 0=0 9=0 10=0 11=0
llvm.amdgcn.image.sample.c.b.o.2darray.nortn overloaded function=101 0=0 9=0 10=0 11=0
llvm.amdgcn.image.sample.c.b.o.3d overloaded function=100 0=0 9=0 10=0 11=0
llvm.amdgcn.image.sample.c.b.o.3d.nortn overloaded function=101 0=0 9=0 10=0 11=0
llvm.amdgcn.image.sample.c.b.o.cube overloaded function=100 0=0 9=0 10=0 11=0
llvm.amdgcn.image.sample.c.b.o.cube.nortn overloaded function=101 0=0 9=0 10=0 11=0
llvm.amdgcn.image.sample.c.cd.1d overloaded function=63 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.c.cd.1d.nortn overloaded function=47 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.c.cd.1darray overloaded function=63 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.c.cd.1darray.nortn overloaded function=47 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.c.cd.2d overloaded function=63 0=0 10=0 11=0 12=0
llvm.amdgcn.image.sample.c.cd.2d.nortn overloaded function=47 0=0 10=0 11=0 12=0
llvm.amdgcn.image.sample.c.cd.2darray overloaded function=63 0=0 11=0 12=0 13=0
llvm.amdgcn.image.sample.c.cd.2darray.nortn overloaded function=47 0=0 11=0 12=0 13=0
llvm.amdgcn.image.sample.c.cd.3d overloaded function=63 0=0 13=0 14=0 15=0
llvm.amdgcn.image.sample.c.cd.3d.nortn overloaded function=47 0=0 13=0 14=0 15=0
llvm.amdgcn.image.sample.c.cd.cl.1d overloaded function=63 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.c.cd.cl.1d.nortn overloaded function=47 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.c.cd.cl.1darray overloaded function=63 0=0 9=0 10=0 11=0
llvm.amdgcn.image.sample.c.cd.cl.1darray.nortn overloaded function=47 0=0 9=0 10=0 11=0
llvm.amdgcn.image.sample.c.cd.cl.2d overloaded function=63 0=0 11=0 12=0 13=0
llvm.amdgcn.image.sample.c.cd.cl.2d.nortn overloaded function=47 0=0 11=0 12=0 13=0
llvm.amdgcn.image.sample.c.cd.cl.2darray overloaded function=63 0=0 12=0 13=0 14=0
llvm.amdgcn.image.sample.c.cd.cl.2darray.nortn overloaded function=47 0=0 12=0 13=0 14=0
llvm.amdgcn.image.sample.c.cd.cl.3d overloaded function=63 0=0 14=0 15=0 16=0
llvm.amdgcn.image.sample.c.cd.cl.3d.nortn overloaded function=47 0=0 14=0 15=0 16=0
llvm.amdgcn.image.sample.c.cd.cl.cube overloaded function=63 0=0 12=0 13=0 14=0
llvm.amdgcn.image.sample.c.cd.cl.cube.nortn overloaded function=47 0=0 12=0 13=0 14=0
llvm.amdgcn.image.sample.c.cd.cl.o.1d overloaded function=63 0=0 9=0 10=0 11=0
llvm.amdgcn.image.sample.c.cd.cl.o.1d.nortn overloaded function=47 0=0 9=0 10=0 11=0
llvm.amdgcn.image.sample.c.cd.cl.o.1darray overloaded function=63 0=0 10=0 11=0 12=0
llvm.amdgcn.image.sample.c.cd.cl.o.1darray.nortn overloaded function=47 0=0 10=0 11=0 12=0
llvm.amdgcn.image.sample.c.cd.cl.o.2d overloaded function=63 0=0 12=0 13=0 14=0
llvm.amdgcn.image.sample.c.cd.cl.o.2d.nortn overloaded function=47 0=0 12=0 13=0 14=0
llvm.amdgcn.image.sample.c.cd.cl.o.2darray overloaded function=63 0=0 13=0 14=0 15=0
llvm.amdgcn.image.sample.c.cd.cl.o.2darray.nortn overloaded function=47 0=0 13=0 14=0 15=0
llvm.amdgcn.image.sample.c.cd.cl.o.3d overloaded function=63 0=0 15=0 16=0 17=0
llvm.amdgcn.image.sample.c.cd.cl.o.3d.nortn overloaded function=47 0=0 15=0 16=0 17=0
llvm.amdgcn.image.sample.c.cd.cl.o.cube overloaded function=63 0=0 13=0 14=0 15=0
llvm.amdgcn.image.sample.c.cd.cl.o.cube.nortn overloaded function=47 0=0 13=0 14=0 15=0
llvm.amdgcn.image.sample.c.cd.cube overloaded function=63 0=0 11=0 12=0 13=0
llvm.amdgcn.image.sample.c.cd.cube.nortn overloaded function=47 0=0 11=0 12=0 13=0
llvm.amdgcn.image.sample.c.cd.o.1d overloaded function=63 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.c.cd.o.1d.nortn overloaded function=47 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.c.cd.o.1darray overloaded function=63 0=0 9=0 10=0 11=0
llvm.amdgcn.image.sample.c.cd.o.1darray.nortn overloaded function=47 0=0 9=0 10=0 11=0
llvm.amdgcn.image.sample.c.cd.o.2d overloaded function=63 0=0 11=0 12=0 13=0
llvm.amdgcn.image.sample.c.cd.o.2d.nortn overloaded function=47 0=0 11=0 12=0 13=0
llvm.amdgcn.image.sample.c.cd.o.2darray overloaded function=63 0=0 12=0 13=0 14=0
llvm.amdgcn.image.sample.c.cd.o.2darray.nortn overloaded function=47 0=0 12=0 13=0 14=0
llvm.amdgcn.image.sample.c.cd.o.3d overloaded function=63 0=0 14=0 15=0 16=0
llvm.amdgcn.image.sample.c.cd.o.3d.nortn overloaded function=47 0=0 14=0 15=0 16=0
llvm.amdgcn.image.sample.c.cd.o.cube overloaded function=63 0=0 12=0 13=0 14=0
llvm.amdgcn.image.sample.c.cd.o.cube.nortn overloaded function=47 0=0 12=0 13=0 14=0
llvm.amdgcn.image.sample.c.cl.1d overloaded function=100 0=0 6=0 7=0 8=0
llvm.amdgcn.image.sample.c.cl.1d.nortn overloaded function=101 0=0 6=0 7=0 8=0
llvm.amdgcn.image.sample.c.cl.1darray overloaded function=100 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.c.cl.1darray.nortn overloaded function=101 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.c.cl.2d overloaded function=100 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.c.cl.2d.nortn overloaded function=101 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.c.cl.2darray overloaded function=100 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.c.cl.2darray.nortn overloaded function=101 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.c.cl.3d overloaded function=100 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.c.cl.3d.nortn overloaded function=101 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.c.cl.cube overloaded function=100 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.c.cl.cube.nortn overloaded function=101 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.c.cl.o.1d overloaded function=100 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.c.cl.o.1d.nortn overloaded function=101 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.c.cl.o.1darray overloaded function=100 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.c.cl.o.1darray.nortn overloaded function=101 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.c.cl.o.2d overloaded function=100 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.c.cl.o.2d.nortn overloaded function=101 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.c.cl.o.2darray overloaded function=100 0=0 9=0 10=0 11=0
llvm.amdgcn.image.sample.c.cl.o.2darray.nortn overloaded function=101 0=0 9=0 10=0 11=0
llvm.amdgcn.image.sample.c.cl.o.3d overloaded function=100 0=0 9=0 10=0 11=0
llvm.amdgcn.image.sample.c.cl.o.3d.nortn overloaded function=101 0=0 9=0 10=0 11=0
llvm.amdgcn.image.sample.c.cl.o.cube overloaded function=100 0=0 9=0 10=0 11=0
llvm.amdgcn.image.sample.c.cl.o.cube.nortn overloaded function=101 0=0 9=0 10=0 11=0
llvm.amdgcn.image.sample.c.cube overloaded function=100 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.c.cube.nortn overloaded function=101 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.c.d.1d overloaded function=63 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.c.d.1d.nortn overloaded function=47 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.c.d.1darray overloaded function=63 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.c.d.1darray.nortn overloaded function=47 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.c.d.2d overloaded function=63 0=0 10=0 11=0 12=0
llvm.amdgcn.image.sample.c.d.2d.nortn overloaded function=47 0=0 10=0 11=0 12=0
llvm.amdgcn.image.sample.c.d.2darray overloaded function=63 0=0 11=0 12=0 13=0
llvm.amdgcn.image.sample.c.d.2darray.nortn overloaded function=47 0=0 11=0 12=0 13=0
llvm.amdgcn.image.sample.c.d.3d overloaded function=63 0=0 13=0 14=0 15=0
llvm.amdgcn.image.sample.c.d.3d.nortn overloaded function=47 0=0 13=0 14=0 15=0
llvm.amdgcn.image.sample.c.d.cl.1d overloaded function=63 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.c.d.cl.1d.nortn overloaded function=47 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.c.d.cl.1darray overloaded function=63 0=0 9=0 10=0 11=0
llvm.amdgcn.image.sample.c.d.cl.1darray.nortn overloaded function=47 0=0 9=0 10=0 11=0
llvm.amdgcn.image.sample.c.d.cl.2d overloaded function=63 0=0 11=0 12=0 13=0
llvm.amdgcn.image.sample.c.d.cl.2d.nortn overloaded function=47 0=0 11=0 12=0 13=0
llvm.amdgcn.image.sample.c.d.cl.2darray overloaded function=63 0=0 12=0 13=0 14=0
llvm.amdgcn.image.sample.c.d.cl.2darray.nortn overloaded function=47 0=0 12=0 13=0 14=0
llvm.amdgcn.image.sample.c.d.cl.3d overloaded function=63 0=0 14=0 15=0 16=0
llvm.amdgcn.image.sample.c.d.cl.3d.nortn overloaded function=47 0=0 14=0 15=0 16=0
llvm.amdgcn.image.sample.c.d.cl.cube overloaded function=63 0=0 12=0 13=0 14=0
llvm.amdgcn.image.sample.c.d.cl.cube.nortn overloaded function=47 0=0 12=0 13=0 14=0
llvm.amdgcn.image.sample.c.d.cl.o.1d overloaded function=63 0=0 9=0 10=0 11=0
llvm.amdgcn.image.sample.c.d.cl.o.1d.nortn overloaded function=47 0=0 9=0 10=0 11=0
llvm.amdgcn.image.sample.c.d.cl.o.1darray overloaded function=63 0=0 10=0 11=0 12=0
llvm.amdgcn.image.sample.c.d.cl.o.1darray.nortn overloaded function=47 0=0 10=0 11=0 12=0
llvm.amdgcn.image.sample.c.d.cl.o.2d overloaded function=63 0=0 12=0 13=0 14=0
llvm.amdgcn.image.sample.c.d.cl.o.2d.nortn overloaded function=47 0=0 12=0 13=0 14=0
llvm.amdgcn.image.sample.c.d.cl.o.2darray overloaded function=63 0=0 13=0 14=0 15=0
llvm.amdgcn.image.sample.c.d.cl.o.2darray.nortn overloaded function=47 0=0 13=0 14=0 15=0
llvm.amdgcn.image.sample.c.d.cl.o.3d overloaded function=63 0=0 15=0 16=0 17=0
llvm.amdgcn.image.sample.c.d.cl.o.3d.nortn overloaded function=47 0=0 15=0 16=0 17=0
llvm.amdgcn.image.sample.c.d.cl.o.cube overloaded function=63 0=0 13=0 14=0 15=0
llvm.amdgcn.image.sample.c.d.cl.o.cube.nortn overloaded function=47 0=0 13=0 14=0 15=0
llvm.amdgcn.image.sample.c.d.cube overloaded function=63 0=0 11=0 12=0 13=0
llvm.amdgcn.image.sample.c.d.cube.nortn overloaded function=47 0=0 11=0 12=0 13=0
llvm.amdgcn.image.sample.c.d.o.1d overloaded function=63 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.c.d.o.1d.nortn overloaded function=47 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.c.d.o.1darray overloaded function=63 0=0 9=0 10=0 11=0
llvm.amdgcn.image.sample.c.d.o.1darray.nortn overloaded function=47 0=0 9=0 10=0 11=0
llvm.amdgcn.image.sample.c.d.o.2d overloaded function=63 0=0 11=0 12=0 13=0
llvm.amdgcn.image.sample.c.d.o.2d.nortn overloaded function=47 0=0 11=0 12=0 13=0
llvm.amdgcn.image.sample.c.d.o.2darray overloaded function=63 0=0 12=0 13=0 14=0
llvm.amdgcn.image.sample.c.d.o.2darray.nortn overloaded function=47 0=0 12=0 13=0 14=0
llvm.amdgcn.image.sample.c.d.o.3d overloaded function=63 0=0 14=0 15=0 16=0
llvm.amdgcn.image.sample.c.d.o.3d.nortn overloaded function=47 0=0 14=0 15=0 16=0
llvm.amdgcn.image.sample.c.d.o.cube overloaded function=63 0=0 12=0 13=0 14=0
llvm.amdgcn.image.sample.c.d.o.cube.nortn overloaded function=47 0=0 12=0 13=0 14=0
llvm.amdgcn.image.sample.c.l.1d overloaded function=63 0=0 6=0 7=0 8=0
llvm.amdgcn.image.sample.c.l.1d.nortn overloaded function=47 0=0 6=0 7=0 8=0
llvm.amdgcn.image.sample.c.l.1darray overloaded function=63 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.c.l.1darray.nortn overloaded function=47 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.c.l.2d overloaded function=63 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.c.l.2d.nortn overloaded function=47 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.c.l.2darray overloaded function=63 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.c.l.2darray.nortn overloaded function=47 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.c.l.3d overloaded function=63 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.c.l.3d.nortn overloaded function=47 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.c.l.cube overloaded function=63 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.c.l.cube.nortn overloaded function=47 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.c.l.o.1d overloaded function=63 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.c.l.o.1d.nortn overloaded function=47 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.c.l.o.1darray overloaded function=63 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.c.l.o.1darray.nortn overloaded function=47 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.c.l.o.2d overloaded function=63 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.c.l.o.2d.nortn overloaded function=47 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.c.l.o.2darray overloaded function=63 0=0 9=0 10=0 11=0
llvm.amdgcn.image.sample.c.l.o.2darray.nortn overloaded function=47 0=0 9=0 10=0 11=0
llvm.amdgcn.image.sample.c.l.o.3d overloaded function=63 0=0 9=0 10=0 11=0
llvm.amdgcn.image.sample.c.l.o.3d.nortn overloaded function=47 0=0 9=0 10=0 11=0
llvm.amdgcn.image.sample.c.l.o.cube overloaded function=63 0=0 9=0 10=0 11=0
llvm.amdgcn.image.sample.c.l.o.cube.nortn overloaded function=47 0=0 9=0 10=0 11=0
llvm.amdgcn.image.sample.c.lz.1d overloaded function=63 0=0 5=0 6=0 7=0
llvm.amdgcn.image.sample.c.lz.1d.nortn overloaded function=47 0=0 5=0 6=0 7=0
llvm.amdgcn.image.sample.c.lz.1darray overloaded function=63 0=0 6=0 7=0 8=0
llvm.amdgcn.image.sample.c.lz.1darray.nortn overloaded function=47 0=0 6=0 7=0 8=0
llvm.amdgcn.image.sample.c.lz.2d overloaded function=63 0=0 6=0 7=0 8=0
llvm.amdgcn.image.sample.c.lz.2d.nortn overloaded function=47 0=0 6=0 7=0 8=0
llvm.amdgcn.image.sample.c.lz.2darray overloaded function=63 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.c.lz.2darray.nortn overloaded function=47 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.c.lz.3d overloaded function=63 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.c.lz.3d.nortn overloaded function=47 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.c.lz.cube overloaded function=63 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.c.lz.cube.nortn overloaded function=47 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.c.lz.o.1d overloaded function=63 0=0 6=0 7=0 8=0
llvm.amdgcn.image.sample.c.lz.o.1d.nortn overloaded function=47 0=0 6=0 7=0 8=0
llvm.amdgcn.image.sample.c.lz.o.1darray overloaded function=63 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.c.lz.o.1darray.nortn overloaded function=47 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.c.lz.o.2d overloaded function=63 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.c.lz.o.2d.nortn overloaded function=47 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.c.lz.o.2darray overloaded function=63 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.c.lz.o.2darray.nortn overloaded function=47 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.c.lz.o.3d overloaded function=63 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.c.lz.o.3d.nortn overloaded function=47 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.c.lz.o.cube overloaded function=63 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.c.lz.o.cube.nortn overloaded function=47 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.c.o.1d overloaded function=100 0=0 6=0 7=0 8=0
llvm.amdgcn.image.sample.c.o.1d.nortn overloaded function=101 0=0 6=0 7=0 8=0
llvm.amdgcn.image.sample.c.o.1darray overloaded function=100 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.c.o.1darray.nortn overloaded function=101 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.c.o.2d overloaded function=100 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.c.o.2d.nortn overloaded function=101 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.c.o.2darray overloaded function=100 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.c.o.2darray.nortn overloaded function=101 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.c.o.3d overloaded function=100 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.c.o.3d.nortn overloaded function=101 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.c.o.cube overloaded function=100 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.c.o.cube.nortn overloaded function=101 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.cd.1d overloaded function=63 0=0 6=0 7=0 8=0
llvm.amdgcn.image.sample.cd.1d.nortn overloaded function=47 0=0 6=0 7=0 8=0
llvm.amdgcn.image.sample.cd.1darray overloaded function=63 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.cd.1darray.nortn overloaded function=47 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.cd.2d overloaded function=63 0=0 9=0 10=0 11=0
llvm.amdgcn.image.sample.cd.2d.nortn overloaded function=47 0=0 9=0 10=0 11=0
llvm.amdgcn.image.sample.cd.2darray overloaded function=63 0=0 10=0 11=0 12=0
llvm.amdgcn.image.sample.cd.2darray.nortn overloaded function=47 0=0 10=0 11=0 12=0
llvm.amdgcn.image.sample.cd.3d overloaded function=63 0=0 12=0 13=0 14=0
llvm.amdgcn.image.sample.cd.3d.nortn overloaded function=47 0=0 12=0 13=0 14=0
llvm.amdgcn.image.sample.cd.cl.1d overloaded function=63 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.cd.cl.1d.nortn overloaded function=47 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.cd.cl.1darray overloaded function=63 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.cd.cl.1darray.nortn overloaded function=47 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.cd.cl.2d overloaded function=63 0=0 10=0 11=0 12=0
llvm.amdgcn.image.sample.cd.cl.2d.nortn overloaded function=47 0=0 10=0 11=0 12=0
llvm.amdgcn.image.sample.cd.cl.2darray overloaded function=63 0=0 11=0 12=0 13=0
llvm.amdgcn.image.sample.cd.cl.2darray.nortn overloaded function=47 0=0 11=0 12=0 13=0
llvm.amdgcn.image.sample.cd.cl.3d overloaded function=63 0=0 13=0 14=0 15=0
llvm.amdgcn.image.sample.cd.cl.3d.nortn overloaded function=47 0=0 13=0 14=0 15=0
llvm.amdgcn.image.sample.cd.cl.cube overloaded function=63 0=0 11=0 12=0 13=0
llvm.amdgcn.image.sample.cd.cl.cube.nortn overloaded function=47 0=0 11=0 12=0 13=0
llvm.amdgcn.image.sample.cd.cl.o.1d overloaded function=63 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.cd.cl.o.1d.nortn overloaded function=47 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.cd.cl.o.1darray overloaded function=63 0=0 9=0 10=0 11=0
llvm.amdgcn.image.sample.cd.cl.o.1darray.nortn overloaded function=47 0=0 9=0 10=0 11=0
llvm.amdgcn.image.sample.cd.cl.o.2d overloaded function=63 0=0 11=0 12=0 13=0
llvm.amdgcn.image.sample.cd.cl.o.2d.nortn overloaded function=47 0=0 11=0 12=0 13=0
llvm.amdgcn.image.sample.cd.cl.o.2darray overloaded function=63 0=0 12=0 13=0 14=0
llvm.amdgcn.image.sample.cd.cl.o.2darray.nortn overloaded function=47 0=0 12=0 13=0 14=0
llvm.amdgcn.image.sample.cd.cl.o.3d overloaded function=63 0=0 14=0 15=0 16=0
llvm.amdgcn.image.sample.cd.cl.o.3d.nortn overloaded function=47 0=0 14=0 15=0 16=0
llvm.amdgcn.image.sample.cd.cl.o.cube overloaded function=63 0=0 12=0 13=0 14=0
llvm.amdgcn.image.sample.cd.cl.o.cube.nortn overloaded function=47 0=0 12=0 13=0 14=0
llvm.amdgcn.image.sample.cd.cube overloaded function=63 0=0 10=0 11=0 12=0
llvm.amdgcn.image.sample.cd.cube.nortn overloaded function=47 0=0 10=0 11=0 12=0
llvm.amdgcn.image.sample.cd.o.1d overloaded function=63 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.cd.o.1d.nortn overloaded function=47 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.cd.o.1darray overloaded function=63 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.cd.o.1darray.nortn overloaded function=47 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.cd.o.2d overloaded function=63 0=0 10=0 11=0 12=0
llvm.amdgcn.image.sample.cd.o.2d.nortn overloaded function=47 0=0 10=0 11=0 12=0
llvm.amdgcn.image.sample.cd.o.2darray overloaded function=63 0=0 11=0 12=0 13=0
llvm.amdgcn.image.sample.cd.o.2darray.nortn overloaded function=47 0=0 11=0 12=0 13=0
llvm.amdgcn.image.sample.cd.o.3d overloaded function=63 0=0 13=0 14=0 15=0
llvm.amdgcn.image.sample.cd.o.3d.nortn overloaded function=47 0=0 13=0 14=0 15=0
llvm.amdgcn.image.sample.cd.o.cube overloaded function=63 0=0 11=0 12=0 13=0
llvm.amdgcn.image.sample.cd.o.cube.nortn overloaded function=47 0=0 11=0 12=0 13=0
llvm.amdgcn.image.sample.cl.1d overloaded function=100 0=0 5=0 6=0 7=0
llvm.amdgcn.image.sample.cl.1d.nortn overloaded function=101 0=0 5=0 6=0 7=0
llvm.amdgcn.image.sample.cl.1darray overloaded function=100 0=0 6=0 7=0 8=0
llvm.amdgcn.image.sample.cl.1darray.nortn overloaded function=101 0=0 6=0 7=0 8=0
llvm.amdgcn.image.sample.cl.2d overloaded function=100 0=0 6=0 7=0 8=0
llvm.amdgcn.image.sample.cl.2d.nortn overloaded function=101 0=0 6=0 7=0 8=0
llvm.amdgcn.image.sample.cl.2darray overloaded function=100 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.cl.2darray.nortn overloaded function=101 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.cl.3d overloaded function=100 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.cl.3d.nortn overloaded function=101 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.cl.cube overloaded function=100 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.cl.cube.nortn overloaded function=101 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.cl.o.1d overloaded function=100 0=0 6=0 7=0 8=0
llvm.amdgcn.image.sample.cl.o.1d.nortn overloaded function=101 0=0 6=0 7=0 8=0
llvm.amdgcn.image.sample.cl.o.1darray overloaded function=100 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.cl.o.1darray.nortn overloaded function=101 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.cl.o.2d overloaded function=100 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.cl.o.2d.nortn overloaded function=101 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.cl.o.2darray overloaded function=100 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.cl.o.2darray.nortn overloaded function=101 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.cl.o.3d overloaded function=100 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.cl.o.3d.nortn overloaded function=101 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.cl.o.cube overloaded function=100 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.cl.o.cube.nortn overloaded function=101 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.cube overloaded function=100 0=0 6=0 7=0 8=0
llvm.amdgcn.image.sample.cube.nortn overloaded function=101 0=0 6=0 7=0 8=0
llvm.amdgcn.image.sample.d.1d overloaded function=63 0=0 6=0 7=0 8=0
llvm.amdgcn.image.sample.d.1d.nortn overloaded function=47 0=0 6=0 7=0 8=0
llvm.amdgcn.image.sample.d.1darray overloaded function=63 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.d.1darray.nortn overloaded function=47 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.d.2d overloaded function=63 0=0 9=0 10=0 11=0
llvm.amdgcn.image.sample.d.2d.nortn overloaded function=47 0=0 9=0 10=0 11=0
llvm.amdgcn.image.sample.d.2darray overloaded function=63 0=0 10=0 11=0 12=0
llvm.amdgcn.image.sample.d.2darray.nortn overloaded function=47 0=0 10=0 11=0 12=0
llvm.amdgcn.image.sample.d.3d overloaded function=63 0=0 12=0 13=0 14=0
llvm.amdgcn.image.sample.d.3d.nortn overloaded function=47 0=0 12=0 13=0 14=0
llvm.amdgcn.image.sample.d.cl.1d overloaded function=63 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.d.cl.1d.nortn overloaded function=47 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.d.cl.1darray overloaded function=63 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.d.cl.1darray.nortn overloaded function=47 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.d.cl.2d overloaded function=63 0=0 10=0 11=0 12=0
llvm.amdgcn.image.sample.d.cl.2d.nortn overloaded function=47 0=0 10=0 11=0 12=0
llvm.amdgcn.image.sample.d.cl.2darray overloaded function=63 0=0 11=0 12=0 13=0
llvm.amdgcn.image.sample.d.cl.2darray.nortn overloaded function=47 0=0 11=0 12=0 13=0
llvm.amdgcn.image.sample.d.cl.3d overloaded function=63 0=0 13=0 14=0 15=0
llvm.amdgcn.image.sample.d.cl.3d.nortn overloaded function=47 0=0 13=0 14=0 15=0
llvm.amdgcn.image.sample.d.cl.cube overloaded function=63 0=0 11=0 12=0 13=0
llvm.amdgcn.image.sample.d.cl.cube.nortn overloaded function=47 0=0 11=0 12=0 13=0
llvm.amdgcn.image.sample.d.cl.o.1d overloaded function=63 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.d.cl.o.1d.nortn overloaded function=47 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.d.cl.o.1darray overloaded function=63 0=0 9=0 10=0 11=0
llvm.amdgcn.image.sample.d.cl.o.1darray.nortn overloaded function=47 0=0 9=0 10=0 11=0
llvm.amdgcn.image.sample.d.cl.o.2d overloaded function=63 0=0 11=0 12=0 13=0
llvm.amdgcn.image.sample.d.cl.o.2d.nortn overloaded function=47 0=0 11=0 12=0 13=0
llvm.amdgcn.image.sample.d.cl.o.2darray overloaded function=63 0=0 12=0 13=0 14=0
llvm.amdgcn.image.sample.d.cl.o.2darray.nortn overloaded function=47 0=0 12=0 13=0 14=0
llvm.amdgcn.image.sample.d.cl.o.3d overloaded function=63 0=0 14=0 15=0 16=0
llvm.amdgcn.image.sample.d.cl.o.3d.nortn overloaded function=47 0=0 14=0 15=0 16=0
llvm.amdgcn.image.sample.d.cl.o.cube overloaded function=63 0=0 12=0 13=0 14=0
llvm.amdgcn.image.sample.d.cl.o.cube.nortn overloaded function=47 0=0 12=0 13=0 14=0
llvm.amdgcn.image.sample.d.cube overloaded function=63 0=0 10=0 11=0 12=0
llvm.amdgcn.image.sample.d.cube.nortn overloaded function=47 0=0 10=0 11=0 12=0
llvm.amdgcn.image.sample.d.o.1d overloaded function=63 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.d.o.1d.nortn overloaded function=47 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.d.o.1darray overloaded function=63 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.d.o.1darray.nortn overloaded function=47 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.d.o.2d overloaded function=63 0=0 10=0 11=0 12=0
llvm.amdgcn.image.sample.d.o.2d.nortn overloaded function=47 0=0 10=0 11=0 12=0
llvm.amdgcn.image.sample.d.o.2darray overloaded function=63 0=0 11=0 12=0 13=0
llvm.amdgcn.image.sample.d.o.2darray.nortn overloaded function=47 0=0 11=0 12=0 13=0
llvm.amdgcn.image.sample.d.o.3d overloaded function=63 0=0 13=0 14=0 15=0
llvm.amdgcn.image.sample.d.o.3d.nortn overloaded function=47 0=0 13=0 14=0 15=0
llvm.amdgcn.image.sample.d.o.cube overloaded function=63 0=0 11=0 12=0 13=0
llvm.amdgcn.image.sample.d.o.cube.nortn overloaded function=47 0=0 11=0 12=0 13=0
llvm.amdgcn.image.sample.l.1d overloaded function=63 0=0 5=0 6=0 7=0
llvm.amdgcn.image.sample.l.1d.nortn overloaded function=47 0=0 5=0 6=0 7=0
llvm.amdgcn.image.sample.l.1darray overloaded function=63 0=0 6=0 7=0 8=0
llvm.amdgcn.image.sample.l.1darray.nortn overloaded function=47 0=0 6=0 7=0 8=0
llvm.amdgcn.image.sample.l.2d overloaded function=63 0=0 6=0 7=0 8=0
llvm.amdgcn.image.sample.l.2d.nortn overloaded function=47 0=0 6=0 7=0 8=0
llvm.amdgcn.image.sample.l.2darray overloaded function=63 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.l.2darray.nortn overloaded function=47 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.l.3d overloaded function=63 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.l.3d.nortn overloaded function=47 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.l.cube overloaded function=63 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.l.cube.nortn overloaded function=47 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.l.o.1d overloaded function=63 0=0 6=0 7=0 8=0
llvm.amdgcn.image.sample.l.o.1d.nortn overloaded function=47 0=0 6=0 7=0 8=0
llvm.amdgcn.image.sample.l.o.1darray overloaded function=63 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.l.o.1darray.nortn overloaded function=47 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.l.o.2d overloaded function=63 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.l.o.2d.nortn overloaded function=47 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.l.o.2darray overloaded function=63 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.l.o.2darray.nortn overloaded function=47 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.l.o.3d overloaded function=63 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.l.o.3d.nortn overloaded function=47 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.l.o.cube overloaded function=63 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.l.o.cube.nortn overloaded function=47 0=0 8=0 9=0 10=0
llvm.amdgcn.image.sample.lz.1d overloaded function=63 0=0 4=0 5=0 6=0
llvm.amdgcn.image.sample.lz.1d.nortn overloaded function=47 0=0 4=0 5=0 6=0
llvm.amdgcn.image.sample.lz.1darray overloaded function=63 0=0 5=0 6=0 7=0
llvm.amdgcn.image.sample.lz.1darray.nortn overloaded function=47 0=0 5=0 6=0 7=0
llvm.amdgcn.image.sample.lz.2d overloaded function=63 0=0 5=0 6=0 7=0
llvm.amdgcn.image.sample.lz.2d.nortn overloaded function=47 0=0 5=0 6=0 7=0
llvm.amdgcn.image.sample.lz.2darray overloaded function=63 0=0 6=0 7=0 8=0
llvm.amdgcn.image.sample.lz.2darray.nortn overloaded function=47 0=0 6=0 7=0 8=0
llvm.amdgcn.image.sample.lz.3d overloaded function=63 0=0 6=0 7=0 8=0
llvm.amdgcn.image.sample.lz.3d.nortn overloaded function=47 0=0 6=0 7=0 8=0
llvm.amdgcn.image.sample.lz.cube overloaded function=63 0=0 6=0 7=0 8=0
llvm.amdgcn.image.sample.lz.cube.nortn overloaded function=47 0=0 6=0 7=0 8=0
llvm.amdgcn.image.sample.lz.o.1d overloaded function=63 0=0 5=0 6=0 7=0
llvm.amdgcn.image.sample.lz.o.1d.nortn overloaded function=47 0=0 5=0 6=0 7=0
llvm.amdgcn.image.sample.lz.o.1darray overloaded function=63 0=0 6=0 7=0 8=0
llvm.amdgcn.image.sample.lz.o.1darray.nortn overloaded function=47 0=0 6=0 7=0 8=0
llvm.amdgcn.image.sample.lz.o.2d overloaded function=63 0=0 6=0 7=0 8=0
llvm.amdgcn.image.sample.lz.o.2d.nortn overloaded function=47 0=0 6=0 7=0 8=0
llvm.amdgcn.image.sample.lz.o.2darray overloaded function=63 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.lz.o.2darray.nortn overloaded function=47 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.lz.o.3d overloaded function=63 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.lz.o.3d.nortn overloaded function=47 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.lz.o.cube overloaded function=63 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.lz.o.cube.nortn overloaded function=47 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.o.1d overloaded function=100 0=0 5=0 6=0 7=0
llvm.amdgcn.image.sample.o.1d.nortn overloaded function=101 0=0 5=0 6=0 7=0
llvm.amdgcn.image.sample.o.1darray overloaded function=100 0=0 6=0 7=0 8=0
llvm.amdgcn.image.sample.o.1darray.nortn overloaded function=101 0=0 6=0 7=0 8=0
llvm.amdgcn.image.sample.o.2d overloaded function=100 0=0 6=0 7=0 8=0
llvm.amdgcn.image.sample.o.2d.nortn overloaded function=101 0=0 6=0 7=0 8=0
llvm.amdgcn.image.sample.o.2darray overloaded function=100 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.o.2darray.nortn overloaded function=101 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.o.3d overloaded function=100 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.o.3d.nortn overloaded function=101 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.o.cube overloaded function=100 0=0 7=0 8=0 9=0
llvm.amdgcn.image.sample.o.cube.nortn overloaded function=101 0=0 7=0 8=0 9=0
llvm.amdgcn.image.store.1d overloaded function=64 1=0 4=0 5=0
llvm.amdgcn.image.store.1darray overloaded function=64 1=0 5=0 6=0
llvm.amdgcn.image.store.2d overloaded function=64 1=0 5=0 6=0
llvm.amdgcn.image.store.2darray overloaded function=64 1=0 6=0 7=0
llvm.amdgcn.image.store.2darraymsaa overloaded function=64 1=0 7=0 8=0
llvm.amdgcn.image.store.2dmsaa overloaded function=64 1=0 6=0 7=0
llvm.amdgcn.image.store.3d overloaded function=64 1=0 6=0 7=0
llvm.amdgcn.image.store.cube overloaded function=64 1=0 6=0 7=0
llvm.amdgcn.image.store.mip.1d overloaded function=64 1=0 5=0 6=0
llvm.amdgcn.image.store.mip.1darray overloaded function=64 1=0 6=0 7=0
llvm.amdgcn.image.store.mip.2d overloaded function=64 1=0 6=0 7=0
llvm.amdgcn.image.store.mip.2darray overloaded function=64 1=0 7=0 8=0
llvm.amdgcn.image.store.mip.3d overloaded function=64 1=0 7=0 8=0
llvm.amdgcn.image.store.mip.cube overloaded function=64 1=0 7=0 8=0
llvm.amdgcn.implicit.buffer.ptr function=40 result=18
llvm.amdgcn.implicitarg.ptr function=40 result=18
llvm.amdgcn.init.exec function=98 0=0
llvm.amdgcn.init.exec.from.input function=98 1=0
llvm.amdgcn.init.whole.wave function=102
llvm.amdgcn.interp.inreg.p10 function=40
llvm.amdgcn.interp.inreg.p10.f16 function=40 3=0
llvm.amdgcn.interp.inreg.p2 function=40
llvm.amdgcn.interp.inreg.p2.f16 function=40 3=0
llvm.amdgcn.interp.mov function=40 0=0 1=0 2=0
llvm.amdgcn.interp.p1 function=40 1=0 2=0
llvm.amdgcn.interp.p1.f16 function=40 1=0 2=0 3=0
llvm.amdgcn.interp.p10.rtz.f16 function=40 3=0
llvm.amdgcn.interp.p2 function=40 2=0 3=0
llvm.amdgcn.interp.p2.f16 function=40 2=0 3=0 4=0
llvm.amdgcn.interp.p2.rtz.f16 function=40 3=0
llvm.amdgcn.inverse.ballot overloaded function=79
llvm.amdgcn.is.private function=44
llvm.amdgcn.is.shared function=44
llvm.amdgcn.kernarg.segment.ptr function=40 result=18
llvm.amdgcn.kill function=103
llvm.amdgcn.lds.direct.load overloaded function=104
llvm.amdgcn.lds.kernel.id function=40 result=1
llvm.amdgcn.lds.param.load function=40 0=0 1=0
llvm.amdgcn.lerp function=44
llvm.amdgcn.live.mask function=77 result=1
llvm.amdgcn.load.to.lds overloaded function=65 0=3 1=7 2=0 3=0 4=0
llvm.amdgcn.log overloaded function=44
llvm.amdgcn.log.clamp overloaded function=44
llvm.amdgcn.loop overloaded function=93
llvm.amdgcn.make.buffer.rsrc overloaded function=44 0=4
llvm.amdgcn.mbcnt.hi function=105
llvm.amdgcn.mbcnt.lo function=105
llvm.amdgcn.mfma.f32.16x16x16bf16.1k function=87 3=0 4=0 5=0
llvm.amdgcn.mfma.f32.16x16x16f16 function=87 3=0 4=0 5=0
llvm.amdgcn.mfma.f32.16x16x1f32 function=87 3=0 4=0 5=0
llvm.amdgcn.mfma.f32.16x16x2bf16 function=87 3=0 4=0 5=0
llvm.amdgcn.mfma.f32.16x16x32.bf16 function=87 3=0 4=0 5=0
llvm.amdgcn.mfma.f32.16x16x32.bf8.bf8 function=87 3=0 4=0 5=0
llvm.amdgcn.mfma.f32.16x16x32.bf8.fp8 function=87 3=0 4=0 5=0
llvm.amdgcn.mfma.f32.16x16x32.f16 function=87 3=0 4=0 5=0
llvm.amdgcn.mfma.f32.16x16x32.fp8.bf8 function=87 3=0 4=0 5=0
llvm.amdgcn.mfma.f32.16x16x32.fp8.fp8 function=87 3=0 4=0 5=0
llvm.amdgcn.mfma.f32.16x16x4bf16.1k function=87 3=0 4=0 5=0
llvm.amdgcn.mfma.f32.16x16x4f16 function=87 3=0 4=0 5=0
llvm.amdgcn.mfma.f32.16x16x4f32 function=87 3=0 4=0 5=0
llvm.amdgcn.mfma.f32.16x16x8.xf32 function=87 3=0 4=0 5=0
llvm.amdgcn.mfma.f32.16x16x8bf16 function=87 3=0 4=0 5=0
llvm.amdgcn.mfma.f32.32x32x16.bf16 function=87 3=0 4=0 5=0
llvm.amdgcn.mfma.f32.32x32x16.bf8.bf8 function=87 3=0 4=0 5=0
llvm.amdgcn.mfma.f32.32x32x16.bf8.fp8 function=87 3=0 4=0 5=0
llvm.amdgcn.mfma.f32.32x32x16.f16 function=87 3=0 4=0 5=0
llvm.amdgcn.mfma.f32.32x32x16.fp8.bf8 function=87 3=0 4=0 5=0
llvm.amdgcn.mfma.f32.32x32x16.fp8.fp8 function=87 3=0 4=0 5=0
llvm.amdgcn.mfma.f32.32x32x1f32 function=87 3=0 4=0 5=0
llvm.amdgcn.mfma.f32.32x32x2bf16 function=87 3=0 4=0 5=0
llvm.amdgcn.mfma.f32.32x32x2f32 function=87 3=0 4=0 5=0
llvm.amdgcn.mfma.f32.32x32x4.xf32 function=87 3=0 4=0 5=0
llvm.amdgcn.mfma.f32.32x32x4bf16 function=87 3=0 4=0 5=0
llvm.amdgcn.mfma.f32.32x32x4bf16.1k function=87 3=0 4=0 5=0
llvm.amdgcn.mfma.f32.32x32x4f16 function=87 3=0 4=0 5=0
llvm.amdgcn.mfma.f32.32x32x8bf16.1k function=87 3=0 4=0 5=0
llvm.amdgcn.mfma.f32.32x32x8f16 function=87 3=0 4=0 5=0
llvm.amdgcn.mfma.f32.4x4x1f32 function=87 3=0 4=0 5=0
llvm.amdgcn.mfma.f32.4x4x2bf16 function=87 3=0 4=0 5=0
llvm.amdgcn.mfma.f32.4x4x4bf16.1k function=87 3=0 4=0 5=0
llvm.amdgcn.mfma.f32.4x4x4f16 function=87 3=0 4=0 5=0
llvm.amdgcn.mfma.f64.16x16x4f64 function=87 3=0 4=0 5=0
llvm.amdgcn.mfma.f64.4x4x4f64 function=87 3=0 4=0 5=0
llvm.amdgcn.mfma.i32.16x16x16i8 function=87 3=0 4=0 5=0
llvm.amdgcn.mfma.i32.16x16x32.i8 function=87 3=0 4=0 5=0
llvm.amdgcn.mfma.i32.16x16x4i8 function=87 3=0 4=0 5=0
llvm.amdgcn.mfma.i32.16x16x64.i8 function=87 3=0 4=0 5=0
llvm.amdgcn.mfma.i32.32x32x16.i8 function=87 3=0 4=0 5=0
llvm.amdgcn.mfma.i32.32x32x32.i8 function=87 3=0 4=0 5=0
llvm.amdgcn.mfma.i32.32x32x4i8 function=87 3=0 4=0 5=0
llvm.amdgcn.mfma.i32.32x32x8i8 function=87 3=0 4=0 5=0
llvm.amdgcn.mfma.i32.4x4x4i8 function=87 3=0 4=0 5=0
llvm.amdgcn.mfma.scale.f32.16x16x128.f8f6f4 overloaded function=87 3=0 4=0 5=0 7=0
llvm.amdgcn.mfma.scale.f32.32x32x64.f8f6f4 overloaded function=87 3=0 4=0 5=0 7=0
llvm.amdgcn.mov.dpp overloaded function=92 1=0 2=0 3=0 4=0
llvm.amdgcn.mov.dpp8 overloaded function=92 1=0
llvm.amdgcn.mqsad.pk.u16.u8 function=44
llvm.amdgcn.mqsad.u32.u8 function=44
llvm.amdgcn.msad.u8 function=44
llvm.amdgcn.mul.i24 overloaded function=44
llvm.amdgcn.mul.u24 overloaded function=44
llvm.amdgcn.mulhi.i24 function=44
llvm.amdgcn.mulhi.u24 function=44
llvm.amdgcn.perm function=106
llvm.amdgcn.perm.pk16.b4.u4 function=44
llvm.amdgcn.perm.pk16.b6.u4 function=44
llvm.amdgcn.perm.pk16.b8.u4 function=44
llvm.amdgcn.permlane.bcast function=92
llvm.amdgcn.permlane.down function=92
llvm.amdgcn.permlane.idx.gen function=92
llvm.amdgcn.permlane.up function=92
llvm.amdgcn.permlane.xor function=92
llvm.amdgcn.permlane16 overloaded function=92 4=0 5=0
llvm.amdgcn.permlane16.swap function=92 2=0 3=0
llvm.amdgcn.permlane16.var function=92 3=0 4=0
llvm.amdgcn.permlane32.swap function=92 2=0 3=0
llvm.amdgcn.permlane64 overloaded function=92
llvm.amdgcn.permlanex16 overloaded function=92 4=0 5=0
llvm.amdgcn.permlanex16.var function=92 3=0 4=0
llvm.amdgcn.pk.add.max.i16 function=44 3=0
llvm.amdgcn.pk.add.max.u16 function=44 3=0
llvm.amdgcn.pk.add.min.i16 function=44 3=0
llvm.amdgcn.pk.add.min.u16 function=44 3=0
llvm.amdgcn.pops.exiting.wave.id function=70
llvm.amdgcn.prng.b32 function=105
llvm.amdgcn.ps.live function=41
llvm.amdgcn.qsad.pk.u16.u8 function=44
llvm.amdgcn.queue.ptr function=40 result=16
llvm.amdgcn.raw.atomic.buffer.load overloaded function=93 3=0
llvm.amdgcn.raw.buffer.atomic.add overloaded function=93 4=0
llvm.amdgcn.raw.buffer.atomic.and overloaded function=93 4=0
llvm.amdgcn.raw.buffer.atomic.cmpswap overloaded function=93 5=0
llvm.amdgcn.raw.buffer.atomic.cond.sub.u32 overloaded function=93 4=0
llvm.amdgcn.raw.buffer.atomic.dec overloaded function=93 4=0
llvm.amdgcn.raw.buffer.atomic.fadd overloaded function=93 4=0
llvm.amdgcn.raw.buffer.atomic.fmax overloaded function=93 4=0
llvm.amdgcn.raw.buffer.atomic.fmin overloaded function=93 4=0
llvm.amdgcn.raw.buffer.atomic.inc overloaded function=93 4=0
llvm.amdgcn.raw.buffer.atomic.or overloaded function=93 4=0
llvm.amdgcn.raw.buffer.atomic.smax overloaded function=93 4=0
llvm.amdgcn.raw.buffer.atomic.smin overloaded function=93 4=0
llvm.amdgcn.raw.buffer.atomic.sub overloaded function=93 4=0
llvm.amdgcn.raw.buffer.atomic.sub.clamp.u32 overloaded function=93 4=0
llvm.amdgcn.raw.buffer.atomic.swap overloaded function=93 4=0
llvm.amdgcn.raw.buffer.atomic.umax overloaded function=93 4=0
llvm.amdgcn.raw.buffer.atomic.umin overloaded function=93 4=0
llvm.amdgcn.raw.buffer.atomic.xor overloaded function=93 4=0
llvm.amdgcn.raw.buffer.load overloaded function=63 3=0
llvm.amdgcn.raw.buffer.load.format overloaded function=63 3=0
llvm.amdgcn.raw.buffer.load.lds function=93 1=5 2=0 5=0 6=0
llvm.amdgcn.raw.buffer.store overloaded function=64 4=0
llvm.amdgcn.raw.buffer.store.format overloaded function=64 4=0
llvm.amdgcn.raw.ptr.atomic.buffer.load overloaded function=65 0=5 3=0
llvm.amdgcn.raw.ptr.buffer.atomic.add overloaded function=65 1=5 4=0
llvm.amdgcn.raw.ptr.buffer.atomic.and overloaded function=65 1=5 4=0
llvm.amdgcn.raw.ptr.buffer.atomic.cmpswap overloaded function=65 2=5 5=0
llvm.amdgcn.raw.ptr.buffer.atomic.cond.sub.u32 overloaded function=65 1=5 4=0
llvm.amdgcn.raw.ptr.buffer.atomic.dec overloaded function=65 1=5 4=0
llvm.amdgcn.raw.ptr.buffer.atomic.fadd overloaded function=65 1=5 4=0
llvm.amdgcn.raw.ptr.buffer.atomic.fmax overloaded function=65 1=5 4=0
llvm.amdgcn.raw.ptr.buffer.atomic.fmin overloaded function=65 1=5 4=0
llvm.amdgcn.raw.ptr.buffer.atomic.inc overloaded function=65 1=5 4=0
llvm.amdgcn.raw.ptr.buffer.atomic.or overloaded function=65 1=5 4=0
llvm.amdgcn.raw.ptr.buffer.atomic.smax overloaded function=65 1=5 4=0
llvm.amdgcn.raw.ptr.buffer.atomic.smin overloaded function=65 1=5 4=0
llvm.amdgcn.raw.ptr.buffer.atomic.sub overloaded function=65 1=5 4=0
llvm.amdgcn.raw.ptr.buffer.atomic.sub.clamp.u32 overloaded function=65 1=5 4=0
llvm.amdgcn.raw.ptr.buffer.atomic.swap overloaded function=65 1=5 4=0
llvm.amdgcn.raw.ptr.buffer.atomic.umax overloaded function=65 1=5 4=0
llvm.amdgcn.raw.ptr.buffer.atomic.umin overloaded function=65 1=5 4=0
llvm.amdgcn.raw.ptr.buffer.atomic.xor overloaded function=65 1=5 4=0
llvm.amdgcn.raw.ptr.buffer.load overloaded function=42 0=3 3=0
llvm.amdgcn.raw.ptr.buffer.load.format overloaded function=42 0=3 3=0
llvm.amdgcn.raw.ptr.buffer.load.lds function=65 0=3 1=7 2=0 5=0 6=0
llvm.amdgcn.raw.ptr.buffer.store overloaded function=59 1=7 4=0
llvm.amdgcn.raw.ptr.buffer.store.format overloaded function=59 1=7 4=0
llvm.amdgcn.raw.ptr.tbuffer.load overloaded function=42 0=3 3=0 4=0
llvm.amdgcn.raw.ptr.tbuffer.store overloaded function=59 1=7 4=0 5=0
llvm.amdgcn.raw.tbuffer.load overloaded function=63 3=0 4=0
llvm.amdgcn.raw.tbuffer.store overloaded function=64 4=0 5=0
llvm.amdgcn.rcp overloaded function=44
llvm.amdgcn.rcp.legacy function=44
llvm.amdgcn.readfirstlane overloaded function=79
llvm.amdgcn.readlane overloaded function=92
llvm.amdgcn.reloc.constant function=40
llvm.amdgcn.rsq overloaded function=44
llvm.amdgcn.rsq.clamp overloaded function=44
llvm.amdgcn.rsq.legacy function=44
llvm.amdgcn.s.barrier function=98
llvm.amdgcn.s.barrier.init function=98
llvm.amdgcn.s.barrier.join function=98
llvm.amdgcn.s.barrier.leave function=98 0=0
llvm.amdgcn.s.barrier.signal function=98 0=0
llvm.amdgcn.s.barrier.signal.isfirst function=98 0=0
llvm.amdgcn.s.barrier.signal.var function=98
llvm.amdgcn.s.barrier.wait function=98 0=0
llvm.amdgcn.s.bitreplicate function=55
llvm.amdgcn.s.buffer.load overloaded function=41 2=0
llvm.amdgcn.s.buffer.prefetch.data function=68 1=0
llvm.amdgcn.s.cluster.barrier function=98
llvm.amdgcn.s.dcache.inv function=70
llvm.amdgcn.s.dcache.inv.vol function=70
llvm.amdgcn.s.dcache.wb function=88
llvm.amdgcn.s.dcache.wb.vol function=88
llvm.amdgcn.s.decperflevel function=70 0=0
llvm.amdgcn.s.get.barrier.state function=98
llvm.amdgcn.s.get.named.barrier.state function=98
llvm.amdgcn.s.get.waveid.in.workgroup function=88 result=1
llvm.amdgcn.s.getpc function=40 result=1
llvm.amdgcn.s.getreg function=70 0=0
llvm.amdgcn.s.incperflevel function=70 0=0
llvm.amdgcn.s.memrealtime function=88
llvm.amdgcn.s.memtime function=70
llvm.amdgcn.s.monitor.sleep function=70 0=0
llvm.amdgcn.s.nop function=70 0=0
llvm.amdgcn.s.prefetch.data overloaded function=81 0=5
llvm.amdgcn.s.quadmask overloaded function=55
llvm.amdgcn.s.sendmsg function=107 0=0
llvm.amdgcn.s.sendmsg.rtn overloaded function=107 0=0
llvm.amdgcn.s.sendmsghalt function=108 0=0
llvm.amdgcn.s.sethalt function=70 0=0
llvm.amdgcn.s.setprio function=70 0=0
llvm.amdgcn.s.setprio.inc.wg function=70 0=0
llvm.amdgcn.s.setreg function=70 0=0
llvm.amdgcn.s.sleep function=70 0=0
llvm.amdgcn.s.sleep.var function=109
llvm.amdgcn.s.ttracedata function=70
llvm.amdgcn.s.ttracedata.imm function=70 0=0
llvm.amdgcn.s.wait.asynccnt function=110 0=0
llvm.amdgcn.s.wait.bvhcnt function=88 0=0
llvm.amdgcn.s.wait.dscnt function=88 0=0
llvm.amdgcn.s.wait.event.export.ready function=109
llvm.amdgcn.s.wait.expcnt function=88 0=0
llvm.amdgcn.s.wait.kmcnt function=88 0=0
llvm.amdgcn.s.wait.loadcnt function=88 0=0
llvm.amdgcn.s.wait.samplecnt function=88 0=0
llvm.amdgcn.s.wait.storecnt function=88 0=0
llvm.amdgcn.s.wait.tensorcnt function=110 0=0
llvm.amdgcn.s.waitcnt function=88 0=0
llvm.amdgcn.s.wakeup.barrier function=98
llvm.amdgcn.s.wqm overloaded function=55
llvm.amdgcn.sad.hi.u8 function=44
llvm.amdgcn.sad.u16 function=44
llvm.amdgcn.sad.u8 function=44
llvm.amdgcn.sat.pk4.i4.i8 function=44
llvm.amdgcn.sat.pk4.u4.u8 function=44
llvm.amdgcn.sbfe overloaded function=44
llvm.amdgcn.sched.barrier function=98 0=0
llvm.amdgcn.sched.group.barrier function=98 0=0 1=0 2=0
llvm.amdgcn.sdot2 function=44 3=0
llvm.amdgcn.sdot4 function=44 3=0
llvm.amdgcn.sdot8 function=44 3=0
llvm.amdgcn.set.inactive overloaded function=92
llvm.amdgcn.set.inactive.chain.arg overloaded function=92
llvm.amdgcn.sffbh overloaded function=44
llvm.amdgcn.sin overloaded function=44
llvm.amdgcn.smfmac.f32.16x16x128.bf8.bf8 function=87 4=0 5=0
llvm.amdgcn.smfmac.f32.16x16x128.bf8.fp8 function=87 4=0 5=0
llvm.amdgcn.smfmac.f32.16x16x128.fp8.bf8 function=87 4=0 5=0
llvm.amdgcn.smfmac.f32.16x16x128.fp8.fp8 function=87 4=0 5=0
llvm.amdgcn.smfmac.f32.16x16x32.bf16 function=87 4=0 5=0
llvm.amdgcn.smfmac.f32.16x16x32.f16 function=87 4=0 5=0
llvm.amdgcn.smfmac.f32.16x16x64.bf16 function=87 4=0 5=0
llvm.amdgcn.smfmac.f32.16x16x64.bf8.bf8 function=87 4=0 5=0
llvm.amdgcn.smfmac.f32.16x16x64.bf8.fp8 function=87 4=0 5=0
llvm.amdgcn.smfmac.f32.16x16x64.f16 function=87 4=0 5=0
llvm.amdgcn.smfmac.f32.16x16x64.fp8.bf8 function=87 4=0 5=0
llvm.amdgcn.smfmac.f32.16x16x64.fp8.fp8 function=87 4=0 5=0
llvm.amdgcn.smfmac.f32.32x32x16.bf16 function=87 4=0 5=0
llvm.amdgcn.smfmac.f32.32x32x16.f16 function=87 4=0 5=0
llvm.amdgcn.smfmac.f32.32x32x32.bf16 function=87 4=0 5=0
llvm.amdgcn.smfmac.f32.32x32x32.bf8.bf8 function=87 4=0 5=0
llvm.amdgcn.smfmac.f32.32x32x32.bf8.fp8 function=87 4=0 5=0
llvm.amdgcn.smfmac.f32.32x32x32.f16 function=87 4=0 5=0
llvm.amdgcn.smfmac.f32.32x32x32.fp8.bf8 function=87 4=0 5=0
llvm.amdgcn.smfmac.f32.32x32x32.fp8.fp8 function=87 4=0 5=0
llvm.amdgcn.smfmac.f32.32x32x64.bf8.bf8 function=87 4=0 5=0
llvm.amdgcn.smfmac.f32.32x32x64.bf8.fp8 function=87 4=0 5=0
llvm.amdgcn.smfmac.f32.32x32x64.fp8.bf8 function=87 4=0 5=0
llvm.amdgcn.smfmac.f32.32x32x64.fp8.fp8 function=87 4=0 5=0
llvm.amdgcn.smfmac.i32.16x16x128.i8 function=87 4=0 5=0
llvm.amdgcn.smfmac.i32.16x16x64.i8 function=87 4=0 5=0
llvm.amdgcn.smfmac.i32.32x32x32.i8 function=87 4=0 5=0
llvm.amdgcn.smfmac.i32.32x32x64.i8 function=87 4=0 5=0
llvm.amdgcn.softwqm overloaded function=106
llvm.amdgcn.sqrt overloaded function=44
llvm.amdgcn.strict.wqm overloaded function=111
llvm.amdgcn.strict.wwm overloaded function=111
llvm.amdgcn.struct.atomic.buffer.load overloaded function=93 4=0
llvm.amdgcn.struct.buffer.atomic.add overloaded function=93 5=0
llvm.amdgcn.struct.buffer.atomic.and overloaded function=93 5=0
llvm.amdgcn.struct.buffer.atomic.cmpswap overloaded function=93 6=0
llvm.amdgcn.struct.buffer.atomic.cond.sub.u32 overloaded function=93 5=0
llvm.amdgcn.struct.buffer.atomic.dec overloaded function=93 5=0
llvm.amdgcn.struct.buffer.atomic.fadd overloaded function=93 5=0
llvm.amdgcn.struct.buffer.atomic.fmax overloaded function=93 5=0
llvm.amdgcn.struct.buffer.atomic.fmin overloaded function=93 5=0
llvm.amdgcn.struct.buffer.atomic.inc overloaded function=93 5=0
llvm.amdgcn.struct.buffer.atomic.or overloaded function=93 5=0
llvm.amdgcn.struct.buffer.atomic.smax overloaded function=93 5=0
llvm.amdgcn.struct.buffer.atomic.smin overloaded function=93 5=0
llvm.amdgcn.struct.buffer.atomic.sub overloaded function=93 5=0
llvm.amdgcn.struct.buffer.atomic.sub.clamp.u32 overloaded function=93 5=0
llvm.amdgcn.struct.buffer.atomic.swap overloaded function=93 5=0
llvm.amdgcn.struct.buffer.atomic.umax overloaded function=93 5=0
llvm.amdgcn.struct.buffer.atomic.umin overloaded function=93 5=0
llvm.amdgcn.struct.buffer.atomic.xor overloaded function=93 5=0
llvm.amdgcn.struct.buffer.load overloaded function=63 4=0
llvm.amdgcn.struct.buffer.load.format overloaded function=63 4=0
llvm.amdgcn.struct.buffer.load.lds function=93 1=5 2=0 6=0 7=0
llvm.amdgcn.struct.buffer.store overloaded function=64 5=0
llvm.amdgcn.struct.buffer.store.format overloaded function=64 5=0
llvm.amdgcn.struct.ptr.atomic.buffer.load overloaded function=65 0=5 4=0
llvm.amdgcn.struct.ptr.buffer.atomic.add overloaded function=65 1=5 5=0
llvm.amdgcn.struct.ptr.buffer.atomic.and overloaded function=65 1=5 5=0
llvm.amdgcn.struct.ptr.buffer.atomic.cmpswap overloaded function=65 2=5 6=0
llvm.amdgcn.struct.ptr.buffer.atomic.cond.sub.u32 overloaded function=65 1=5 5=0
llvm.amdgcn.struct.ptr.buffer.atomic.dec overloaded function=65 1=5 5=0
llvm.amdgcn.struct.ptr.buffer.atomic.fadd overloaded function=65 1=5 5=0
llvm.amdgcn.struct.ptr.buffer.atomic.fmax overloaded function=65 1=5 5=0
llvm.amdgcn.struct.ptr.buffer.atomic.fmin overloaded function=65 1=5 5=0
llvm.amdgcn.struct.ptr.buffer.atomic.inc overloaded function=65 1=5 5=0
llvm.amdgcn.struct.ptr.buffer.atomic.or overloaded function=65 1=5 5=0
llvm.amdgcn.struct.ptr.buffer.atomic.smax overloaded function=65 1=5 5=0
llvm.amdgcn.struct.ptr.buffer.atomic.smin overloaded function=65 1=5 5=0
llvm.amdgcn.struct.ptr.buffer.atomic.sub overloaded function=65 1=5 5=0
llvm.amdgcn.struct.ptr.buffer.atomic.sub.clamp.u32 overloaded function=65 1=5 5=0
llvm.amdgcn.struct.ptr.buffer.atomic.swap overloaded function=65 1=5 5=0
llvm.amdgcn.struct.ptr.buffer.atomic.umax overloaded function=65 1=5 5=0
llvm.amdgcn.struct.ptr.buffer.atomic.umin overloaded function=65 1=5 5=0
llvm.amdgcn.struct.ptr.buffer.atomic.xor overloaded function=65 1=5 5=0
llvm.amdgcn.struct.ptr.buffer.load overloaded function=42 0=3 4=0
llvm.amdgcn.struct.ptr.buffer.load.format overloaded function=42 0=3 4=0
llvm.amdgcn.struct.ptr.buffer.load.lds function=65 0=3 1=7 2=0 6=0 7=0
llvm.amdgcn.struct.ptr.buffer.store overloaded function=59 1=7 5=0
llvm.amdgcn.struct.ptr.buffer.store.format overloaded function=59 1=7 5=0
llvm.amdgcn.struct.ptr.tbuffer.load overloaded function=42 0=3 4=0 5=0
llvm.amdgcn.struct.ptr.tbuffer.store overloaded function=59 1=7 5=0 6=0
llvm.amdgcn.struct.tbuffer.load overloaded function=63 4=0 5=0
llvm.amdgcn.struct.tbuffer.store overloaded function=64 5=0 6=0
llvm.amdgcn.sudot4 function=44 0=0 2=0 5=0
llvm.amdgcn.sudot8 function=44 0=0 2=0 5=0
llvm.amdgcn.swmmac.bf16.16x16x32.bf16 overloaded function=112
llvm.amdgcn.swmmac.bf16.16x16x64.bf16 overloaded function=112 0=0 2=0 6=0 7=0
llvm.amdgcn.swmmac.bf16f32.16x16x64.bf16 overloaded function=112 0=0 2=0 6=0 7=0
llvm.amdgcn.swmmac.f16.16x16x128.bf8.bf8 overloaded function=112 4=0 5=0
llvm.amdgcn.swmmac.f16.16x16x128.bf8.fp8 overloaded function=112 4=0 5=0
llvm.amdgcn.swmmac.f16.16x16x128.fp8.bf8 overloaded function=112 4=0 5=0
llvm.amdgcn.swmmac.f16.16x16x128.fp8.fp8 overloaded function=112 4=0 5=0
llvm.amdgcn.swmmac.f16.16x16x32.f16 overloaded function=112
llvm.amdgcn.swmmac.f16.16x16x64.f16 overloaded function=112 0=0 2=0 6=0 7=0
llvm.amdgcn.swmmac.f32.16x16x128.bf8.bf8 overloaded function=112 4=0 5=0
llvm.amdgcn.swmmac.f32.16x16x128.bf8.fp8 overloaded function=112 4=0 5=0
llvm.amdgcn.swmmac.f32.16x16x128.fp8.bf8 overloaded function=112 4=0 5=0
llvm.amdgcn.swmmac.f32.16x16x128.fp8.fp8 overloaded function=112 4=0 5=0
llvm.amdgcn.swmmac.f32.16x16x32.bf16 overloaded function=112
llvm.amdgcn.swmmac.f32.16x16x32.bf8.bf8 overloaded function=112
llvm.amdgcn.swmmac.f32.16x16x32.bf8.fp8 overloaded function=112
llvm.amdgcn.swmmac.f32.16x16x32.f16 overloaded function=112
llvm.amdgcn.swmmac.f32.16x16x32.fp8.bf8 overloaded function=112
llvm.amdgcn.swmmac.f32.16x16x32.fp8.fp8 overloaded function=112
llvm.amdgcn.swmmac.f32.16x16x64.bf16 overloaded function=112 0=0 2=0 6=0 7=0
llvm.amdgcn.swmmac.f32.16x16x64.f16 overloaded function=112 0=0 2=0 6=0 7=0
llvm.amdgcn.swmmac.i32.16x16x128.iu8 overloaded function=112 0=0 2=0 6=0 7=0 8=0
llvm.amdgcn.swmmac.i32.16x16x32.iu4 overloaded function=112 0=0 2=0 6=0
llvm.amdgcn.swmmac.i32.16x16x32.iu8 overloaded function=112 0=0 2=0 6=0
llvm.amdgcn.swmmac.i32.16x16x64.iu4 overloaded function=112 0=0 2=0 6=0
llvm.amdgcn.tanh overloaded function=44
llvm.amdgcn.tensor.load.to.lds function=113 4=0
llvm.amdgcn.tensor.load.to.lds.d2 function=113 2=0
llvm.amdgcn.tensor.store.from.lds function=113 4=0
llvm.amdgcn.tensor.store.from.lds.d2 function=113 2=0
llvm.amdgcn.trig.preop overloaded function=44
llvm.amdgcn.ubfe overloaded function=44
llvm.amdgcn.udot2 function=44 3=0
llvm.amdgcn.udot4 function=44 3=0
llvm.amdgcn.udot8 function=44 3=0
llvm.amdgcn.unreachable function=114
llvm.amdgcn.update.dpp overloaded function=92 2=0 3=0 4=0 5=0
llvm.amdgcn.wave.barrier function=98
llvm.amdgcn.wave.id function=40 result=1
llvm.amdgcn.wave.reduce.add overloaded function=92 1=0
llvm.amdgcn.wave.reduce.and overloaded function=92 1=0
llvm.amdgcn.wave.reduce.fadd overloaded function=92 1=0
llvm.amdgcn.wave.reduce.fmax overloaded function=92 1=0
llvm.amdgcn.wave.reduce.fmin overloaded function=92 1=0
llvm.amdgcn.wave.reduce.fsub overloaded function=92 1=0
llvm.amdgcn.wave.reduce.max overloaded function=92 1=0
llvm.amdgcn.wave.reduce.min overloaded function=92 1=0
llvm.amdgcn.wave.reduce.or overloaded function=92 1=0
llvm.amdgcn.wave.reduce.sub overloaded function=92 1=0
llvm.amdgcn.wave.reduce.umax overloaded function=92 1=0
llvm.amdgcn.wave.reduce.umin overloaded function=92 1=0
llvm.amdgcn.wave.reduce.xor overloaded function=92 1=0
llvm.amdgcn.wave.shuffle overloaded function=55
llvm.amdgcn.wavefrontsize function=40 result=19
llvm.amdgcn.wmma.bf16.16x16x16.bf16 overloaded function=79 3=0
llvm.amdgcn.wmma.bf16.16x16x16.bf16.tied overloaded function=79 3=0
llvm.amdgcn.wmma.bf16.16x16x32.bf16 overloaded function=92 0=0 2=0 4=0 6=0 7=0
llvm.amdgcn.wmma.bf16f32.16x16x32.bf16 overloaded function=92 0=0 2=0 4=0 6=0 7=0
llvm.amdgcn.wmma.f16.16x16x128.bf8.bf8 overloaded function=79 2=0 4=0 5=0
llvm.amdgcn.wmma.f16.16x16x128.bf8.fp8 overloaded function=79 2=0 4=0 5=0
llvm.amdgcn.wmma.f16.16x16x128.fp8.bf8 overloaded function=79 2=0 4=0 5=0
llvm.amdgcn.wmma.f16.16x16x128.fp8.fp8 overloaded function=79 2=0 4=0 5=0
llvm.amdgcn.wmma.f16.16x16x16.f16 overloaded function=79 3=0
llvm.amdgcn.wmma.f16.16x16x16.f16.tied overloaded function=79 3=0
llvm.amdgcn.wmma.f16.16x16x32.f16 overloaded function=92 0=0 2=0 4=0 6=0 7=0
llvm.amdgcn.wmma.f16.16x16x64.bf8.bf8 overloaded function=79 2=0 4=0 5=0
llvm.amdgcn.wmma.f16.16x16x64.bf8.fp8 overloaded function=79 2=0 4=0 5=0
llvm.amdgcn.wmma.f16.16x16x64.fp8.bf8 overloaded function=79 2=0 4=0 5=0
llvm.amdgcn.wmma.f16.16x16x64.fp8.fp8 overloaded function=79 2=0 4=0 5=0
llvm.amdgcn.wmma.f32.16x16x128.bf8.bf8 overloaded function=79 2=0 4=0 5=0
llvm.amdgcn.wmma.f32.16x16x128.bf8.fp8 overloaded function=79 2=0 4=0 5=0
llvm.amdgcn.wmma.f32.16x16x128.f8f6f4 overloaded function=92 0=0 2=0 4=0
llvm.amdgcn.wmma.f32.16x16x128.fp8.bf8 overloaded function=79 2=0 4=0 5=0
llvm.amdgcn.wmma.f32.16x16x128.fp8.fp8 overloaded function=79 2=0 4=0 5=0
llvm.amdgcn.wmma.f32.16x16x16.bf16 overloaded function=79
llvm.amdgcn.wmma.f32.16x16x16.bf8.bf8 overloaded function=79
llvm.amdgcn.wmma.f32.16x16x16.bf8.fp8 overloaded function=79
llvm.amdgcn.wmma.f32.16x16x16.f16 overloaded function=79
llvm.amdgcn.wmma.f32.16x16x16.fp8.bf8 overloaded function=79
llvm.amdgcn.wmma.f32.16x16x16.fp8.fp8 overloaded function=79
llvm.amdgcn.wmma.f32.16x16x32.bf16 overloaded function=92 0=0 2=0 4=0 6=0 7=0
llvm.amdgcn.wmma.f32.16x16x32.f16 overloaded function=92 0=0 2=0 4=0 6=0 7=0
llvm.amdgcn.wmma.f32.16x16x4.f32 overloaded function=92 0=0 2=0 4=0 6=0 7=0
llvm.amdgcn.wmma.f32.16x16x64.bf8.bf8 overloaded function=79 2=0 4=0 5=0
llvm.amdgcn.wmma.f32.16x16x64.bf8.fp8 overloaded function=79 2=0 4=0 5=0
llvm.amdgcn.wmma.f32.16x16x64.fp8.bf8 overloaded function=79 2=0 4=0 5=0
llvm.amdgcn.wmma.f32.16x16x64.fp8.fp8 overloaded function=79 2=0 4=0 5=0
llvm.amdgcn.wmma.f32.32x16x128.f4 overloaded function=79 2=0
llvm.amdgcn.wmma.i32.16x16x16.iu4 overloaded function=79 0=0 2=0 5=0
llvm.amdgcn.wmma.i32.16x16x16.iu8 overloaded function=79 0=0 2=0 5=0
llvm.amdgcn.wmma.i32.16x16x32.iu4 overloaded function=79 0=0 2=0 5=0
llvm.amdgcn.wmma.i32.16x16x64.iu8 overloaded function=79 0=0 2=0 5=0 6=0 7=0
llvm.amdgcn.wmma.scale.f32.16x16x128.f8f6f4 overloaded function=79 0=0 2=0 4=0 6=0 7=0 9=0 10=0 12=0 13=0
llvm.amdgcn.wmma.scale.f32.32x16x128.f4 overloaded function=79 2=0 4=0 5=0 7=0 8=0 10=0 11=0
llvm.amdgcn.wmma.scale16.f32.16x16x128.f8f6f4 overloaded function=79 0=0 2=0 4=0 6=0 7=0 9=0 10=0 12=0 13=0
llvm.amdgcn.wmma.scale16.f32.32x16x128.f4 overloaded function=79 2=0 4=0 5=0 7=0 8=0 10=0 11=0
llvm.amdgcn.workgroup.id.x function=40 result=1
llvm.amdgcn.workgroup.id.y function=40 result=1
llvm.amdgcn.workgroup.id.z function=40 result=1
llvm.amdgcn.workitem.id.x function=40 result=20
llvm.amdgcn.workitem.id.y function=40 result=20
llvm.amdgcn.workitem.id.z function=40 result=20
llvm.amdgcn.wqm overloaded function=106
llvm.amdgcn.wqm.demote function=115
llvm.amdgcn.wqm.vote function=92
llvm.amdgcn.writelane overloaded function=92
llvm.amdgcn.wwm overloaded function=111
llvm.arm.cde.cx1 function=41 0=0 1=0
llvm.arm.cde.cx1a function=41 0=0 2=0
llvm.arm.cde.cx1d function=41 0=0 1=0
llvm.arm.cde.cx1da function=41 0=0 3=0
llvm.arm.cde.cx2 function=41 0=0 2=0
llvm.arm.cde.cx2a function=41 0=0 3=0
llvm.arm.cde.cx2d function=41 0=0 2=0
llvm.arm.cde.cx2da function=41 0=0 4=0
llvm.arm.cde.cx3 function=41 0=0 3=0
llvm.arm.cde.cx3a function=41 0=0 4=0
llvm.arm.cde.cx3d function=41 0=0 3=0
llvm.arm.cde.cx3da function=41 0=0 5=0
llvm.arm.cde.vcx1 overloaded function=41 0=0 1=0
llvm.arm.cde.vcx1a overloaded function=41 0=0 2=0
llvm.arm.cde.vcx1q function=41 0=0 1=0
llvm.arm.cde.vcx1q.predicated overloaded function=41 0=0 2=0
llvm.arm.cde.vcx1qa function=41 0=0 2=0
llvm.arm.cde.vcx1qa.predicated overloaded function=41 0=0 2=0
llvm.arm.cde.vcx2 overloaded function=41 0=0 2=0
llvm.arm.cde.vcx2a overloaded function=41 0=0 3=0
llvm.arm.cde.vcx2q function=41 0=0 2=0
llvm.arm.cde.vcx2q.predicated overloaded function=41 0=0 3=0
llvm.arm.cde.vcx2qa function=41 0=0 3=0
llvm.arm.cde.vcx2qa.predicated overloaded function=41 0=0 3=0
llvm.arm.cde.vcx3 overloaded function=41 0=0 3=0
llvm.arm.cde.vcx3a overloaded function=41 0=0 4=0
llvm.arm.cde.vcx3q function=41 0=0 3=0
llvm.arm.cde.vcx3q.predicated overloaded function=41 0=0 4=0
llvm.arm.cde.vcx3qa function=41 0=0 4=0
llvm.arm.cde.vcx3qa.predicated overloaded function=41 0=0 4=0
llvm.arm.cdp function=45 0=0 1=0 2=0 3=0 4=0 5=0
llvm.arm.cdp2 function=45 0=0 1=0 2=0 3=0 4=0 5=0
llvm.arm.clrex function=45
llvm.arm.cls function=41
llvm.arm.cls64 function=41
llvm.arm.cmse.tt function=50
llvm.arm.cmse.tta function=50
llvm.arm.cmse.ttat function=50
llvm.arm.cmse.ttt function=50
llvm.arm.crc32b function=41
llvm.arm.crc32cb function=41
llvm.arm.crc32ch function=41
llvm.arm.crc32cw function=41
llvm.arm.crc32h function=41
llvm.arm.crc32w function=41
llvm.arm.dbg function=45
llvm.arm.dmb function=45
llvm.arm.dsb function=45
llvm.arm.get.fpscr function=63
llvm.arm.gnu.eabi.mcount function=45
llvm.arm.hint function=45
llvm.arm.isb function=45
llvm.arm.ldaex overloaded function=45
llvm.arm.ldaexd function=45
llvm.arm.ldc function=45 0=0 1=0
llvm.arm.ldc2 function=45 0=0 1=0
llvm.arm.ldc2l function=45 0=0 1=0
llvm.arm.ldcl function=45 0=0 1=0
llvm.arm.ldrex overloaded function=45
llvm.arm.ldrexd function=45
llvm.arm.mcr function=45 0=0 1=0 3=0 4=0 5=0
llvm.arm.mcr2 function=45 0=0 1=0 3=0 4=0 5=0
llvm.arm.mcrr function=45 0=0 1=0 4=0
llvm.arm.mcrr2 function=45 0=0 1=0 4=0
llvm.arm.mrc function=45 0=0 1=0 2=0 3=0 4=0
llvm.arm.mrc2 function=45 0=0 1=0 2=0 3=0 4=0
llvm.arm.mrrc function=45 0=0 1=0 2=0
llvm.arm.mrrc2 function=45 0=0 1=0 2=0
llvm.arm.mve.abd.predicated overloaded function=41
llvm.arm.mve.abs.predicated overloaded function=41
llvm.arm.mve.add.predicated overloaded function=41
llvm.arm.mve.addlv overloaded function=41
llvm.arm.mve.addlv.predicated overloaded function=41
llvm.arm.mve.addv overloaded function=41
llvm.arm.mve.addv.predicated overloaded function=41
llvm.arm.mve.and.predicated overloaded function=41
llvm.arm.mve.asrl function=41
llvm.arm.mve.bic.predicated overloaded function=41
llvm.arm.mve.cls.predicated overloaded function=41
llvm.arm.mve.clz.predicated overloaded function=41
llvm.arm.mve.cmp.eq overloaded function=41
llvm.arm.mve.cmp.ge overloaded function=41
llvm.arm.mve.cmp.gt overloaded function=41
llvm.arm.mve.cmp.le overloaded function=41
llvm.arm.mve.cmp.lt overloaded function=41
llvm.arm.mve.cmp.ne overloaded function=41
llvm.arm.mve.eor.predicated overloaded function=41
llvm.arm.mve.fma overloaded function=41
llvm.arm.mve.fma.predicated overloaded function=41
llvm.arm.mve.hadd.predicated overloaded function=41
llvm.arm.mve.hsub.predicated overloaded function=41
llvm.arm.mve.lsll function=41
llvm.arm.mve.max.predicated overloaded function=41
llvm.arm.mve.maxav overloaded function=41
llvm.arm.mve.maxav.predicated overloaded function=41
llvm.arm.mve.maxnmav overloaded function=41
llvm.arm.mve.maxnmav.predicated overloaded function=41
llvm.arm.mve.maxnmv overloaded function=41
llvm.arm.mve.maxnmv.predicated overloaded function=41
llvm.arm.mve.maxv overloaded function=41
llvm.arm.mve.maxv.predicated overloaded function=41
llvm.arm.mve.min.predicated overloaded function=41
llvm.arm.mve.minav overloaded function=41
llvm.arm.mve.minav.predicated overloaded function=41
llvm.arm.mve.minnmav overloaded function=41
llvm.arm.mve.minnmav.predicated overloaded function=41
llvm.arm.mve.minnmv overloaded function=41
llvm.arm.mve.minnmv.predicated overloaded function=41
llvm.arm.mve.minv overloaded function=41
llvm.arm.mve.minv.predicated overloaded function=41
llvm.arm.mve.mul.predicated overloaded function=41
llvm.arm.mve.mulh.predicated overloaded function=41
llvm.arm.mve.mull.int.predicated overloaded function=41
llvm.arm.mve.mull.poly.predicated overloaded function=41
llvm.arm.mve.mvn.predicated overloaded function=41
llvm.arm.mve.neg.predicated overloaded function=41
llvm.arm.mve.orn.predicated overloaded function=41
llvm.arm.mve.orr.predicated overloaded function=41
llvm.arm.mve.pred.i2v overloaded function=41
llvm.arm.mve.pred.v2i overloaded function=41
llvm.arm.mve.qabs.predicated overloaded function=41
llvm.arm.mve.qadd.predicated overloaded function=41
llvm.arm.mve.qdmulh.predicated overloaded function=41
llvm.arm.mve.qneg.predicated overloaded function=41
llvm.arm.mve.qrdmulh.predicated overloaded function=41
llvm.arm.mve.qsub.predicated overloaded function=41
llvm.arm.mve.rhadd.predicated overloaded function=41
llvm.arm.mve.rmulh.predicated overloaded function=41
llvm.arm.mve.shl.imm.predicated overloaded function=41
llvm.arm.mve.shr.imm.predicated overloaded function=41
llvm.arm.mve.sqrshr function=41
llvm.arm.mve.sqrshrl function=41
llvm.arm.mve.sqshl function=41
llvm.arm.mve.sqshll function=41
llvm.arm.mve.srshr function=41
llvm.arm.mve.srshrl function=41
llvm.arm.mve.sub.predicated overloaded function=41
llvm.arm.mve.uqrshl function=41
llvm.arm.mve.uqrshll function=41
llvm.arm.mve.uqshl function=41
llvm.arm.mve.uqshll function=41
llvm.arm.mve.urshr function=41
llvm.arm.mve.urshrl function=41
llvm.arm.mve.vabav overloaded function=41
llvm.arm.mve.vabav.predicated overloaded function=41
llvm.arm.mve.vabd overloaded function=41
llvm.arm.mve.vadc overloaded function=41
llvm.arm.mve.vadc.predicated overloaded function=41
llvm.arm.mve.vadd overloaded function=41
llvm.arm.mve.vbrsr overloaded function=41
llvm.arm.mve.vbrsr.predicated overloaded function=41
llvm.arm.mve.vcaddq overloaded function=41
llvm.arm.mve.vcaddq.predicated overloaded function=41
llvm.arm.mve.vcls overloaded function=41
llvm.arm.mve.vcmlaq overloaded function=41
llvm.arm.mve.vcmlaq.predicated overloaded function=41
llvm.arm.mve.vcmulq overloaded function=41
llvm.arm.mve.vcmulq.predicated overloaded function=41
llvm.arm.mve.vctp16 function=41
llvm.arm.mve.vctp32 function=41
llvm.arm.mve.vctp64 function=41
llvm.arm.mve.vctp8 function=41
llvm.arm.mve.vcvt.fix overloaded function=41
llvm.arm.mve.vcvt.fix.predicated overloaded function=41
llvm.arm.mve.vcvt.fp.int overloaded function=41
llvm.arm.mve.vcvt.fp.int.predicated overloaded function=41
llvm.arm.mve.vcvt.int.fp overloaded function=41
llvm.arm.mve.vcvt.narrow function=41
llvm.arm.mve.vcvt.narrow.predicated function=41
llvm.arm.mve.vcvt.widen function=41
llvm.arm.mve.vcvt.widen.predicated function=41
llvm.arm.mve.vcvta overloaded function=41
llvm.arm.mve.vcvta.predicated overloaded function=41
llvm.arm.mve.vcvtm overloaded function=41
llvm.arm.mve.vcvtm.predicated overloaded function=41
llvm.arm.mve.vcvtn overloaded function=41
llvm.arm.mve.vcvtn.predicated overloaded function=41
llvm.arm.mve.vcvtp overloaded function=41
llvm.arm.mve.vcvtp.predicated overloaded function=41
llvm.arm.mve.vddup overloaded function=41
llvm.arm.mve.vddup.predicated overloaded function=41
llvm.arm.mve.vdwdup overloaded function=41
llvm.arm.mve.vdwdup.predicated overloaded function=41
llvm.arm.mve.vhadd overloaded function=41
llvm.arm.mve.vhsub overloaded function=41
llvm.arm.mve.vidup overloaded function=41
llvm.arm.mve.vidup.predicated overloaded function=41
llvm.arm.mve.viwdup overloaded function=41
llvm.arm.mve.viwdup.predicated overloaded function=41
llvm.arm.mve.vld2q overloaded function=42
llvm.arm.mve.vld4q overloaded function=42
llvm.arm.mve.vldr.gather.base overloaded function=63
llvm.arm.mve.vldr.gather.base.predicated overloaded function=63
llvm.arm.mve.vldr.gather.base.wb overloaded function=63
llvm.arm.mve.vldr.gather.base.wb.predicated overloaded function=63
llvm.arm.mve.vldr.gather.offset overloaded function=63
llvm.arm.mve.vldr.gather.offset.predicated overloaded function=63
llvm.arm.mve.vmaxa.predicated overloaded function=41
llvm.arm.mve.vmaxnm overloaded function=41
llvm.arm.mve.vmaxnma.predicated overloaded function=41
llvm.arm.mve.vmina.predicated overloaded function=41
llvm.arm.mve.vminnm overloaded function=41
llvm.arm.mve.vminnma.predicated overloaded function=41
llvm.arm.mve.vmla.n.predicated overloaded function=41
llvm.arm.mve.vmlas.n.predicated overloaded function=41
llvm.arm.mve.vmldava overloaded function=41
llvm.arm.mve.vmldava.predicated overloaded function=41
llvm.arm.mve.vmlldava overloaded function=41
llvm.arm.mve.vmlldava.predicated overloaded function=41
llvm.arm.mve.vmovl.predicated overloaded function=41
llvm.arm.mve.vmovn.predicated overloaded function=41
llvm.arm.mve.vmul overloaded function=41
llvm.arm.mve.vmulh overloaded function=41
llvm.arm.mve.vmull overloaded function=41
llvm.arm.mve.vmull.poly overloaded function=41
llvm.arm.mve.vqdmlad overloaded function=41
llvm.arm.mve.vqdmlad.predicated overloaded function=41
llvm.arm.mve.vqdmlah overloaded function=41
llvm.arm.mve.vqdmlah.predicated overloaded function=41
llvm.arm.mve.vqdmlash overloaded function=41
llvm.arm.mve.vqdmlash.predicated overloaded function=41
llvm.arm.mve.vqdmulh overloaded function=41
llvm.arm.mve.vqdmull overloaded function=41
llvm.arm.mve.vqdmull.predicated overloaded function=41
llvm.arm.mve.vqmovn overloaded function=41
llvm.arm.mve.vqmovn.predicated overloaded function=41
llvm.arm.mve.vqrdmlah overloaded function=41
llvm.arm.mve.vqrdmlah.predicated overloaded function=41
llvm.arm.mve.vqrdmlash overloaded function=41
llvm.arm.mve.vqrdmlash.predicated overloaded function=41
llvm.arm.mve.vqrdmulh overloaded function=41
llvm.arm.mve.vqshl.imm overloaded function=41
llvm.arm.mve.vqshl.imm.predicated overloaded function=41
llvm.arm.mve.vqshlu.imm overloaded function=41
llvm.arm.mve.vqshlu.imm.predicated overloaded function=41
llvm.arm.mve.vreinterpretq overloaded function=41
llvm.arm.mve.vrev.predicated overloaded function=41
llvm.arm.mve.vrhadd overloaded function=41
llvm.arm.mve.vrinta overloaded function=41
llvm.arm.mve.vrinta.predicated overloaded function=41
llvm.arm.mve.vrintm overloaded function=41
llvm.arm.mve.vrintm.predicated overloaded function=41
llvm.arm.mve.vrintn overloaded function=41
llvm.arm.mve.vrintn.predicated overloaded function=41
llvm.arm.mve.vrintp overloaded function=41
llvm.arm.mve.vrintp.predicated overloaded function=41
llvm.arm.mve.vrintx overloaded function=41
llvm.arm.mve.vrintx.predicated overloaded function=41
llvm.arm.mve.vrintz overloaded function=41
llvm.arm.mve.vrintz.predicated overloaded function=41
llvm.arm.mve.vrmlldavha overloaded function=41
llvm.arm.mve.vrmlldavha.predicated overloaded function=41
llvm.arm.mve.vrmulh overloaded function=41
llvm.arm.mve.vrshr.imm overloaded function=41
llvm.arm.mve.vrshr.imm.predicated overloaded function=41
llvm.arm.mve.vsbc overloaded function=41
llvm.arm.mve.vsbc.predicated overloaded function=41
llvm.arm.mve.vshl.scalar overloaded function=41
llvm.arm.mve.vshl.scalar.predicated overloaded function=41
llvm.arm.mve.vshl.vector overloaded function=41
llvm.arm.mve.vshl.vector.predicated overloaded function=41
llvm.arm.mve.vshlc overloaded function=41
llvm.arm.mve.vshlc.predicated overloaded function=41
llvm.arm.mve.vshll.imm overloaded function=41
llvm.arm.mve.vshll.imm.predicated overloaded function=41
llvm.arm.mve.vshrn overloaded function=41
llvm.arm.mve.vshrn.predicated overloaded function=41
llvm.arm.mve.vsli overloaded function=41
llvm.arm.mve.vsli.predicated overloaded function=41
llvm.arm.mve.vsri overloaded function=41
llvm.arm.mve.vsri.predicated overloaded function=41
llvm.arm.mve.vst2q overloaded function=59
llvm.arm.mve.vst4q overloaded function=59
llvm.arm.mve.vstr.scatter.base overloaded function=64
llvm.arm.mve.vstr.scatter.base.predicated overloaded function=64
llvm.arm.mve.vstr.scatter.base.wb overloaded function=64
llvm.arm.mve.vstr.scatter.base.wb.predicated overloaded function=64
llvm.arm.mve.vstr.scatter.offset overloaded function=64
llvm.arm.mve.vstr.scatter.offset.predicated overloaded function=64
llvm.arm.mve.vsub overloaded function=41
llvm.arm.neon.aesd function=41
llvm.arm.neon.aese function=41
llvm.arm.neon.aesimc function=41
llvm.arm.neon.aesmc function=41
llvm.arm.neon.bfdot overloaded function=41
llvm.arm.neon.bfmlalb function=41
llvm.arm.neon.bfmlalt function=41
llvm.arm.neon.bfmmla function=41
llvm.arm.neon.sdot overloaded function=41
llvm.arm.neon.sha1c function=41
llvm.arm.neon.sha1h function=41
llvm.arm.neon.sha1m function=41
llvm.arm.neon.sha1p function=41
llvm.arm.neon.sha1su0 function=41
llvm.arm.neon.sha1su1 function=41
llvm.arm.neon.sha256h function=41
llvm.arm.neon.sha256h2 function=41
llvm.arm.neon.sha256su0 function=41
llvm.arm.neon.sha256su1 function=41
llvm.arm.neon.smmla overloaded function=41
llvm.arm.neon.udot overloaded function=41
llvm.arm.neon.ummla overloaded function=41
llvm.arm.neon.usdot overloaded function=41
llvm.arm.neon.usmmla overloaded function=41
llvm.arm.neon.vabds overloaded function=41
llvm.arm.neon.vabdu overloaded function=41
llvm.arm.neon.vabs overloaded function=41
llvm.arm.neon.vacge overloaded function=41
llvm.arm.neon.vacgt overloaded function=41
llvm.arm.neon.vbsl overloaded function=41
llvm.arm.neon.vcadd.rot270 overloaded function=41
llvm.arm.neon.vcadd.rot90 overloaded function=41
llvm.arm.neon.vcls overloaded function=41
llvm.arm.neon.vcvtas overloaded function=41
llvm.arm.neon.vcvtau overloaded function=41
llvm.arm.neon.vcvtbfp2bf function=41
llvm.arm.neon.vcvtfp2bf overloaded function=41
llvm.arm.neon.vcvtfp2fxs overloaded function=41
llvm.arm.neon.vcvtfp2fxu overloaded function=41
llvm.arm.neon.vcvtfp2hf function=41
llvm.arm.neon.vcvtfxs2fp overloaded function=41
llvm.arm.neon.vcvtfxu2fp overloaded function=41
llvm.arm.neon.vcvthf2fp function=41
llvm.arm.neon.vcvtms overloaded function=41
llvm.arm.neon.vcvtmu overloaded function=41
llvm.arm.neon.vcvtns overloaded function=41
llvm.arm.neon.vcvtnu overloaded function=41
llvm.arm.neon.vcvtps overloaded function=41
llvm.arm.neon.vcvtpu overloaded function=41
llvm.arm.neon.vhadds overloaded function=41
llvm.arm.neon.vhaddu overloaded function=41
llvm.arm.neon.vhsubs overloaded function=41
llvm.arm.neon.vhsubu overloaded function=41
llvm.arm.neon.vld1 overloaded function=42
llvm.arm.neon.vld1x2 overloaded function=42
llvm.arm.neon.vld1x3 overloaded function=42
llvm.arm.neon.vld1x4 overloaded function=42
llvm.arm.neon.vld2 overloaded function=42
llvm.arm.neon.vld2dup overloaded function=42
llvm.arm.neon.vld2lane overloaded function=42
llvm.arm.neon.vld3 overloaded function=42
llvm.arm.neon.vld3dup overloaded function=42
llvm.arm.neon.vld3lane overloaded function=42
llvm.arm.neon.vld4 overloaded function=42
llvm.arm.neon.vld4dup overloaded function=42
llvm.arm.neon.vld4lane overloaded function=42
llvm.arm.neon.vmaxnm overloaded function=41
llvm.arm.neon.vmaxs overloaded function=41
llvm.arm.neon.vmaxu overloaded function=41
llvm.arm.neon.vminnm overloaded function=41
llvm.arm.neon.vmins overloaded function=41
llvm.arm.neon.vminu overloaded function=41
llvm.arm.neon.vmullp overloaded function=41
llvm.arm.neon.vmulls overloaded function=41
llvm.arm.neon.vmullu overloaded function=41
llvm.arm.neon.vmulp overloaded function=41
llvm.arm.neon.vpadals overloaded function=41
llvm.arm.neon.vpadalu overloaded function=41
llvm.arm.neon.vpadd overloaded function=41
llvm.arm.neon.vpaddls overloaded function=41
llvm.arm.neon.vpaddlu overloaded function=41
llvm.arm.neon.vpmaxs overloaded function=41
llvm.arm.neon.vpmaxu overloaded function=41
llvm.arm.neon.vpmins overloaded function=41
llvm.arm.neon.vpminu overloaded function=41
llvm.arm.neon.vqabs overloaded function=41
llvm.arm.neon.vqdmulh overloaded function=41
llvm.arm.neon.vqdmull overloaded function=41
llvm.arm.neon.vqmovns overloaded function=41
llvm.arm.neon.vqmovnsu overloaded function=41
llvm.arm.neon.vqmovnu overloaded function=41
llvm.arm.neon.vqneg overloaded function=41
llvm.arm.neon.vqrdmlah overloaded function=41
llvm.arm.neon.vqrdmlsh overloaded function=41
llvm.arm.neon.vqrdmulh overloaded function=41
llvm.arm.neon.vqrshiftns overloaded function=41
llvm.arm.neon.vqrshiftnsu overloaded function=41
llvm.arm.neon.vqrshiftnu overloaded function=41
llvm.arm.neon.vqrshifts overloaded function=41
llvm.arm.neon.vqrshiftu overloaded function=41
llvm.arm.neon.vqshiftns overloaded function=41
llvm.arm.neon.vqshiftnsu overloaded function=41
llvm.arm.neon.vqshiftnu overloaded function=41
llvm.arm.neon.vqshifts overloaded function=41
llvm.arm.neon.vqshiftsu overloaded function=41
llvm.arm.neon.vqshiftu overloaded function=41
llvm.arm.neon.vraddhn overloaded function=41
llvm.arm.neon.vrecpe overloaded function=41
llvm.arm.neon.vrecps overloaded function=41
llvm.arm.neon.vrhadds overloaded function=41
llvm.arm.neon.vrhaddu overloaded function=41
llvm.arm.neon.vrshiftn overloaded function=41
llvm.arm.neon.vrshifts overloaded function=41
llvm.arm.neon.vrshiftu overloaded function=41
llvm.arm.neon.vrsqrte overloaded function=41
llvm.arm.neon.vrsqrts overloaded function=41
llvm.arm.neon.vrsubhn overloaded function=41
llvm.arm.neon.vshiftins overloaded function=41
llvm.arm.neon.vshifts overloaded function=41
llvm.arm.neon.vshiftu overloaded function=41
llvm.arm.neon.vst1 overloaded function=59
llvm.arm.neon.vst1x2 overloaded function=59 0=5
llvm.arm.neon.vst1x3 overloaded function=59 0=5
llvm.arm.neon.vst1x4 overloaded function=59 0=5
llvm.arm.neon.vst2 overloaded function=59
llvm.arm.neon.vst2lane overloaded function=59
llvm.arm.neon.vst3 overloaded function=59
llvm.arm.neon.vst3lane overloaded function=59
llvm.arm.neon.vst4 overloaded function=59
llvm.arm.neon.vst4lane overloaded function=59
llvm.arm.neon.vtbl1 function=41
llvm.arm.neon.vtbl2 function=41
llvm.arm.neon.vtbl3 function=41
llvm.arm.neon.vtbl4 function=41
llvm.arm.neon.vtbx1 function=41
llvm.arm.neon.vtbx2 function=41
llvm.arm.neon.vtbx3 function=41
llvm.arm.neon.vtbx4 function=41
llvm.arm.qadd function=41
llvm.arm.qadd16 function=41
llvm.arm.qadd8 function=41
llvm.arm.qasx function=41
llvm.arm.qsax function=41
llvm.arm.qsub function=41
llvm.arm.qsub16 function=41
llvm.arm.qsub8 function=41
llvm.arm.sadd16 function=47
llvm.arm.sadd8 function=47
llvm.arm.sasx function=47
llvm.arm.sel function=63
llvm.arm.set.fpscr function=47
llvm.arm.shadd16 function=41
llvm.arm.shadd8 function=41
llvm.arm.shasx function=41
llvm.arm.shsax function=41
llvm.arm.shsub16 function=41
llvm.arm.shsub8 function=41
llvm.arm.smlabb function=41
llvm.arm.smlabt function=41
llvm.arm.smlad function=41
llvm.arm.smladx function=41
llvm.arm.smlald function=41
llvm.arm.smlaldx function=41
llvm.arm.smlatb function=41
llvm.arm.smlatt function=41
llvm.arm.smlawb function=41
llvm.arm.smlawt function=41
llvm.arm.smlsd function=41
llvm.arm.smlsdx function=41
llvm.arm.smlsld function=41
llvm.arm.smlsldx function=41
llvm.arm.smuad function=41
llvm.arm.smuadx function=41
llvm.arm.smulbb function=41
llvm.arm.smulbt function=41
llvm.arm.smultb function=41
llvm.arm.smultt function=41
llvm.arm.smulwb function=41
llvm.arm.smulwt function=41
llvm.arm.smusd function=41
llvm.arm.smusdx function=41
llvm.arm.space function=45 0=0
llvm.arm.ssat function=41
llvm.arm.ssat16 function=41
llvm.arm.ssax function=47
llvm.arm.ssub16 function=47
llvm.arm.ssub8 function=47
llvm.arm.stc function=45 0=0 1=0
llvm.arm.stc2 function=45 0=0 1=0
llvm.arm.stc2l function=45 0=0 1=0
llvm.arm.stcl function=45 0=0 1=0
llvm.arm.stlex overloaded function=45
llvm.arm.stlexd function=45
llvm.arm.strex overloaded function=45
llvm.arm.strexd function=45
llvm.arm.sxtab16 function=41
llvm.arm.sxtb16 function=41
llvm.arm.uadd16 function=47
llvm.arm.uadd8 function=47
llvm.arm.uasx function=47
llvm.arm.uhadd16 function=41
llvm.arm.uhadd8 function=41
llvm.arm.uhasx function=41
llvm.arm.uhsax function=41
llvm.arm.uhsub16 function=41
llvm.arm.uhsub8 function=41
llvm.arm.undefined function=45
llvm.arm.uqadd16 function=41
llvm.arm.uqadd8 function=41
llvm.arm.uqasx function=41
llvm.arm.uqsax function=41
llvm.arm.uqsub16 function=41
llvm.arm.uqsub8 function=41
llvm.arm.usad8 function=41
llvm.arm.usada8 function=41
llvm.arm.usat function=41
llvm.arm.usat16 function=41
llvm.arm.usax function=47
llvm.arm.usub16 function=47
llvm.arm.usub8 function=47
llvm.arm.uxtab16 function=41
llvm.arm.uxtb16 function=41
llvm.arm.vcvtr overloaded function=41
llvm.arm.vcvtru overloaded function=41
llvm.bpf.btf.type.id function=50
llvm.bpf.compare overloaded function=50
llvm.bpf.getelementptr.and.load overloaded function=93 0=5 1=0 2=0 3=0 4=0 5=0
llvm.bpf.getelementptr.and.store overloaded function=93 1=5 2=0 3=0 4=0 5=0 6=0
llvm.bpf.load.byte function=63
llvm.bpf.load.half function=63
llvm.bpf.load.word function=63
llvm.bpf.passthrough overloaded function=50
llvm.bpf.preserve.enum.value function=50
llvm.bpf.preserve.field.info overloaded function=50 1=0
llvm.bpf.preserve.type.info function=50
llvm.bpf.pseudo function=45
llvm.dx.all overloaded function=41
llvm.dx.any overloaded function=41
llvm.dx.asdouble overloaded function=41
llvm.dx.cross overloaded function=41
llvm.dx.ddx.coarse overloaded function=41
llvm.dx.ddx.fine overloaded function=41
llvm.dx.ddy.coarse overloaded function=41
llvm.dx.ddy.fine overloaded function=41
llvm.dx.degrees overloaded function=41
llvm.dx.discard function=47
llvm.dx.dot2 overloaded function=41
llvm.dx.dot2add function=41
llvm.dx.dot3 overloaded function=41
llvm.dx.dot4 overloaded function=41
llvm.dx.dot4add.i8packed function=41
llvm.dx.dot4add.u8packed function=41
llvm.dx.fdot overloaded function=41
llvm.dx.firstbitlow overloaded function=41
llvm.dx.firstbitshigh overloaded function=41
llvm.dx.firstbituhigh overloaded function=41
llvm.dx.flattened.thread.id.in.group function=116
llvm.dx.frac overloaded function=41
llvm.dx.group.id function=116
llvm.dx.group.memory.barrier.with.group.sync function=101
llvm.dx.imad overloaded function=41
llvm.dx.isinf overloaded function=41
llvm.dx.isnan overloaded function=41
llvm.dx.legacyf16tof32 overloaded function=41
llvm.dx.lerp overloaded function=41
llvm.dx.load.input overloaded function=101
llvm.dx.nclamp overloaded function=41
llvm.dx.normalize overloaded function=41
llvm.dx.radians overloaded function=41
llvm.dx.resource.casthandle overloaded function=45
llvm.dx.resource.getdimensions.x overloaded function=63
llvm.dx.resource.getpointer overloaded function=41
llvm.dx.resource.handlefrombinding overloaded function=41
llvm.dx.resource.handlefromimplicitbinding overloaded function=41
llvm.dx.resource.load.cbufferrow.2 overloaded function=63
llvm.dx.resource.load.cbufferrow.4 overloaded function=63
llvm.dx.resource.load.cbufferrow.8 overloaded function=63
llvm.dx.resource.load.rawbuffer overloaded function=63
llvm.dx.resource.load.typedbuffer overloaded function=63
llvm.dx.resource.nonuniformindex function=41
llvm.dx.resource.store.rawbuffer overloaded function=64
llvm.dx.resource.store.typedbuffer overloaded function=64
llvm.dx.resource.updatecounter overloaded function=68
llvm.dx.rsqrt overloaded function=41
llvm.dx.saturate overloaded function=41
llvm.dx.sclamp overloaded function=41
llvm.dx.sdot overloaded function=41
llvm.dx.sign overloaded function=41
llvm.dx.splitdouble overloaded function=41
llvm.dx.step overloaded function=41
llvm.dx.store.output overloaded function=101
llvm.dx.thread.id function=116
llvm.dx.thread.id.in.group function=116
llvm.dx.uclamp overloaded function=41
llvm.dx.udot overloaded function=41
llvm.dx.umad overloaded function=41
llvm.dx.wave.active.countbits function=55
llvm.dx.wave.all function=55
llvm.dx.wave.any function=55
llvm.dx.wave.ballot function=55
llvm.dx.wave.get.lane.count function=101
llvm.dx.wave.getlaneindex function=55
llvm.dx.wave.is.first.lane function=101
llvm.dx.wave.readlane overloaded function=55
llvm.dx.wave.reduce.max overloaded function=55
llvm.dx.wave.reduce.min overloaded function=55
llvm.dx.wave.reduce.sum overloaded function=55
llvm.dx.wave.reduce.umax overloaded function=55
llvm.dx.wave.reduce.umin overloaded function=55
llvm.dx.wave.reduce.usum overloaded function=55
llvm.hexagon.A2.abs function=41
llvm.hexagon.A2.absp function=41
llvm.hexagon.A2.abssat function=41
llvm.hexagon.A2.add function=41
llvm.hexagon.A2.addh.h16.hh function=41
llvm.hexagon.A2.addh.h16.hl function=41
llvm.hexagon.A2.addh.h16.lh function=41
llvm.hexagon.A2.addh.h16.ll function=41
llvm.hexagon.A2.addh.h16.sat.hh function=41
llvm.hexagon.A2.addh.h16.sat.hl function=41
llvm.hexagon.A2.addh.h16.sat.lh function=41
llvm.hexagon.A2.addh.h16.sat.ll function=41
llvm.hexagon.A2.addh.l16.hl function=41
llvm.hexagon.A2.addh.l16.ll function=41
llvm.hexagon.A2.addh.l16.sat.hl function=41
llvm.hexagon.A2.addh.l16.sat.ll function=41
llvm.hexagon.A2.addi function=41 1=0
llvm.hexagon.A2.addp function=41
llvm.hexagon.A2.addpsat function=41
llvm.hexagon.A2.addsat function=41
llvm.hexagon.A2.addsp function=41
llvm.hexagon.A2.and function=41
llvm.hexagon.A2.andir function=41 1=0
llvm.hexagon.A2.andp function=41
llvm.hexagon.A2.aslh function=41
llvm.hexagon.A2.asrh function=41
llvm.hexagon.A2.combine.hh function=41
llvm.hexagon.A2.combine.hl function=41
llvm.hexagon.A2.combine.lh function=41
llvm.hexagon.A2.combine.ll function=41
llvm.hexagon.A2.combineii function=41 0=0 1=0
llvm.hexagon.A2.combinew function=41
llvm.hexagon.A2.max function=41
llvm.hexagon.A2.maxp function=41
llvm.hexagon.A2.maxu function=41
llvm.hexagon.A2.maxup function=41
llvm.hexagon.A2.min function=41
llvm.hexagon.A2.minp function=41
llvm.hexagon.A2.minu function=41
llvm.hexagon.A2.minup function=41
llvm.hexagon.A2.neg function=41
llvm.hexagon.A2.negp function=41
llvm.hexagon.A2.negsat function=41
llvm.hexagon.A2.not function=41
llvm.hexagon.A2.notp function=41
llvm.hexagon.A2.or function=41
llvm.hexagon.A2.orir function=41 1=0
llvm.hexagon.A2.orp function=41
llvm.hexagon.A2.roundsat function=41
llvm.hexagon.A2.sat function=41
llvm.hexagon.A2.satb function=41
llvm.hexagon.A2.sath function=41
llvm.hexagon.A2.satub function=41
llvm.hexagon.A2.satuh function=41
llvm.hexagon.A2.sub function=41
llvm.hexagon.A2.subh.h16.hh function=41
llvm.hexagon.A2.subh.h16.hl function=41
llvm.hexagon.A2.subh.h16.lh function=41
llvm.hexagon.A2.subh.h16.ll function=41
llvm.hexagon.A2.subh.h16.sat.hh function=41
llvm.hexagon.A2.subh.h16.sat.hl function=41
llvm.hexagon.A2.subh.h16.sat.lh function=41
llvm.hexagon.A2.subh.h16.sat.ll function=41
llvm.hexagon.A2.subh.l16.hl function=41
llvm.hexagon.A2.subh.l16.ll function=41
llvm.hexagon.A2.subh.l16.sat.hl function=41
llvm.hexagon.A2.subh.l16.sat.ll function=41
llvm.hexagon.A2.subp function=41
llvm.hexagon.A2.subri function=41 0=0
llvm.hexagon.A2.subsat function=41
llvm.hexagon.A2.svaddh function=41
llvm.hexagon.A2.svaddhs function=41
llvm.hexagon.A2.svadduhs function=41
llvm.hexagon.A2.svavgh function=41
llvm.hexagon.A2.svavghs function=41
llvm.hexagon.A2.svnavgh function=41
llvm.hexagon.A2.svsubh function=41
llvm.hexagon.A2.svsubhs function=41
llvm.hexagon.A2.svsubuhs function=41
llvm.hexagon.A2.swiz function=41
llvm.hexagon.A2.sxtb function=41
llvm.hexagon.A2.sxth function=41
llvm.hexagon.A2.sxtw function=41
llvm.hexagon.A2.tfr function=41
llvm.hexagon.A2.tfrih function=41 1=0
llvm.hexagon.A2.tfril function=41 1=0
llvm.hexagon.A2.tfrp function=41
llvm.hexagon.A2.tfrpi function=41 0=0
llvm.hexagon.A2.tfrsi function=41 0=0
llvm.hexagon.A2.vabsh function=41
llvm.hexagon.A2.vabshsat function=41
llvm.hexagon.A2.vabsw function=41
llvm.hexagon.A2.vabswsat function=41
llvm.hexagon.A2.vaddb.map function=41
llvm.hexagon.A2.vaddh function=41
llvm.hexagon.A2.vaddhs function=41
llvm.hexagon.A2.vaddub function=41
llvm.hexagon.A2.vaddubs function=41
llvm.hexagon.A2.vadduhs function=41
llvm.hexagon.A2.vaddw function=41
llvm.hexagon.A2.vaddws function=41
llvm.hexagon.A2.vavgh function=41
llvm.hexagon.A2.vavghcr function=41
llvm.hexagon.A2.vavghr function=41
llvm.hexagon.A2.vavgub function=41
llvm.hexagon.A2.vavgubr function=41
llvm.hexagon.A2.vavguh function=41
llvm.hexagon.A2.vavguhr function=41
llvm.hexagon.A2.vavguw function=41
llvm.hexagon.A2.vavguwr function=41
llvm.hexagon.A2.vavgw function=41
llvm.hexagon.A2.vavgwcr function=41
llvm.hexagon.A2.vavgwr function=41
llvm.hexagon.A2.vcmpbeq function=41
llvm.hexagon.A2.vcmpbgtu function=41
llvm.hexagon.A2.vcmpheq function=41
llvm.hexagon.A2.vcmphgt function=41
llvm.hexagon.A2.vcmphgtu function=41
llvm.hexagon.A2.vcmpweq function=41
llvm.hexagon.A2.vcmpwgt function=41
llvm.hexagon.A2.vcmpwgtu function=41
llvm.hexagon.A2.vconj function=41
llvm.hexagon.A2.vmaxb function=41
llvm.hexagon.A2.vmaxh function=41
llvm.hexagon.A2.vmaxub function=41
llvm.hexagon.A2.vmaxuh function=41
llvm.hexagon.A2.vmaxuw function=41
llvm.hexagon.A2.vmaxw function=41
llvm.hexagon.A2.vminb function=41
llvm.hexagon.A2.vminh function=41
llvm.hexagon.A2.vminub function=41
llvm.hexagon.A2.vminuh function=41
llvm.hexagon.A2.vminuw function=41
llvm.hexagon.A2.vminw function=41
llvm.hexagon.A2.vnavgh function=41
llvm.hexagon.A2.vnavghcr function=41
llvm.hexagon.A2.vnavghr function=41
llvm.hexagon.A2.vnavgw function=41
llvm.hexagon.A2.vnavgwcr function=41
llvm.hexagon.A2.vnavgwr function=41
llvm.hexagon.A2.vraddub function=41
llvm.hexagon.A2.vraddub.acc function=41
llvm.hexagon.A2.vrsadub function=41
llvm.hexagon.A2.vrsadub.acc function=41
llvm.hexagon.A2.vsubb.map function=41
llvm.hexagon.A2.vsubh function=41
llvm.hexagon.A2.vsubhs function=41
llvm.hexagon.A2.vsubub function=41
llvm.hexagon.A2.vsububs function=41
llvm.hexagon.A2.vsubuhs function=41
llvm.hexagon.A2.vsubw function=41
llvm.hexagon.A2.vsubws function=41
llvm.hexagon.A2.xor function=41
llvm.hexagon.A2.xorp function=41
llvm.hexagon.A2.zxtb function=41
llvm.hexagon.A2.zxth function=41
llvm.hexagon.A4.andn function=41
llvm.hexagon.A4.andnp function=41
llvm.hexagon.A4.bitsplit function=41
llvm.hexagon.A4.bitspliti function=41 1=0
llvm.hexagon.A4.boundscheck function=41
llvm.hexagon.A4.cmpbeq function=41
llvm.hexagon.A4.cmpbeqi function=41 1=0
llvm.hexagon.A4.cmpbgt function=41
llvm.hexagon.A4.cmpbgti function=41 1=0
llvm.hexagon.A4.cmpbgtu function=41
llvm.hexagon.A4.cmpbgtui function=41 1=0
llvm.hexagon.A4.cmpheq function=41
llvm.hexagon.A4.cmpheqi function=41 1=0
llvm.hexagon.A4.cmphgt function=41
llvm.hexagon.A4.cmphgti function=41 1=0
llvm.hexagon.A4.cmphgtu function=41
llvm.hexagon.A4.cmphgtui function=41 1=0
llvm.hexagon.A4.combineir function=41 0=0
llvm.hexagon.A4.combineri function=41 1=0
llvm.hexagon.A4.cround.ri function=41 1=0
llvm.hexagon.A4.cround.rr function=41
llvm.hexagon.A4.modwrapu function=41
llvm.hexagon.A4.orn function=41
llvm.hexagon.A4.ornp function=41
llvm.hexagon.A4.rcmpeq function=41
llvm.hexagon.A4.rcmpeqi function=41 1=0
llvm.hexagon.A4.rcmpneq function=41
llvm.hexagon.A4.rcmpneqi function=41 1=0
llvm.hexagon.A4.round.ri function=41 1=0
llvm.hexagon.A4.round.ri.sat function=41 1=0
llvm.hexagon.A4.round.rr function=41
llvm.hexagon.A4.round.rr.sat function=41
llvm.hexagon.A4.tlbmatch function=41
llvm.hexagon.A4.vcmpbeq.any function=41
llvm.hexagon.A4.vcmpbeqi function=41 1=0
llvm.hexagon.A4.vcmpbgt function=41
llvm.hexagon.A4.vcmpbgti function=41 1=0
llvm.hexagon.A4.vcmpbgtui function=41 1=0
llvm.hexagon.A4.vcmpheqi function=41 1=0
llvm.hexagon.A4.vcmphgti function=41 1=0
llvm.hexagon.A4.vcmphgtui function=41 1=0
llvm.hexagon.A4.vcmpweqi function=41 1=0
llvm.hexagon.A4.vcmpwgti function=41 1=0
llvm.hexagon.A4.vcmpwgtui function=41 1=0
llvm.hexagon.A4.vrmaxh function=41
llvm.hexagon.A4.vrmaxuh function=41
llvm.hexagon.A4.vrmaxuw function=41
llvm.hexagon.A4.vrmaxw function=41
llvm.hexagon.A4.vrminh function=41
llvm.hexagon.A4.vrminuh function=41
llvm.hexagon.A4.vrminuw function=41
llvm.hexagon.A4.vrminw function=41
llvm.hexagon.A5.vaddhubs function=41
llvm.hexagon.A6.vcmpbeq.notany function=41
llvm.hexagon.A7.clip function=41 1=0
llvm.hexagon.A7.croundd.ri function=41 1=0
llvm.hexagon.A7.croundd.rr function=41
llvm.hexagon.A7.vclip function=41 1=0
llvm.hexagon.C2.all8 function=41
llvm.hexagon.C2.and function=41
llvm.hexagon.C2.andn function=41
llvm.hexagon.C2.any8 function=41
llvm.hexagon.C2.bitsclr function=41
llvm.hexagon.C2.bitsclri function=41 1=0
llvm.hexagon.C2.bitsset function=41
llvm.hexagon.C2.cmpeq function=41
llvm.hexagon.C2.cmpeqi function=41 1=0
llvm.hexagon.C2.cmpeqp function=41
llvm.hexagon.C2.cmpgei function=41 1=0
llvm.hexagon.C2.cmpgeui function=41 1=0
llvm.hexagon.C2.cmpgt function=41
llvm.hexagon.C2.cmpgti function=41 1=0
llvm.hexagon.C2.cmpgtp function=41
llvm.hexagon.C2.cmpgtu function=41
llvm.hexagon.C2.cmpgtui function=41 1=0
llvm.hexagon.C2.cmpgtup function=41
llvm.hexagon.C2.cmplt function=41
llvm.hexagon.C2.cmpltu function=41
llvm.hexagon.C2.mask function=41
llvm.hexagon.C2.mux function=41
llvm.hexagon.C2.muxii function=41 1=0 2=0
llvm.hexagon.C2.muxir function=41 2=0
llvm.hexagon.C2.muxri function=41 1=0
llvm.hexagon.C2.not function=41
llvm.hexagon.C2.or function=41
llvm.hexagon.C2.orn function=41
llvm.hexagon.C2.pxfer.map function=41
llvm.hexagon.C2.tfrpr function=41
llvm.hexagon.C2.tfrrp function=41
llvm.hexagon.C2.vitpack function=41
llvm.hexagon.C2.vmux function=41
llvm.hexagon.C2.xor function=41
llvm.hexagon.C4.and.and function=41
llvm.hexagon.C4.and.andn function=41
llvm.hexagon.C4.and.or function=41
llvm.hexagon.C4.and.orn function=41
llvm.hexagon.C4.cmplte function=41
llvm.hexagon.C4.cmpltei function=41 1=0
llvm.hexagon.C4.cmplteu function=41
llvm.hexagon.C4.cmplteui function=41 1=0
llvm.hexagon.C4.cmpneq function=41
llvm.hexagon.C4.cmpneqi function=41 1=0
llvm.hexagon.C4.fastcorner9 function=41
llvm.hexagon.C4.fastcorner9.not function=41
llvm.hexagon.C4.nbitsclr function=41
llvm.hexagon.C4.nbitsclri function=41 1=0
llvm.hexagon.C4.nbitsset function=41
llvm.hexagon.C4.or.and function=41
llvm.hexagon.C4.or.andn function=41
llvm.hexagon.C4.or.or function=41
llvm.hexagon.C4.or.orn function=41
llvm.hexagon.F2.conv.d2df function=41
llvm.hexagon.F2.conv.d2sf function=41
llvm.hexagon.F2.conv.df2d function=41
llvm.hexagon.F2.conv.df2d.chop function=41
llvm.hexagon.F2.conv.df2sf function=41
llvm.hexagon.F2.conv.df2ud function=41
llvm.hexagon.F2.conv.df2ud.chop function=41
llvm.hexagon.F2.conv.df2uw function=41
llvm.hexagon.F2.conv.df2uw.chop function=41
llvm.hexagon.F2.conv.df2w function=41
llvm.hexagon.F2.conv.df2w.chop function=41
llvm.hexagon.F2.conv.sf2d function=41
llvm.hexagon.F2.conv.sf2d.chop function=41
llvm.hexagon.F2.conv.sf2df function=41
llvm.hexagon.F2.conv.sf2ud function=41
llvm.hexagon.F2.conv.sf2ud.chop function=41
llvm.hexagon.F2.conv.sf2uw function=41
llvm.hexagon.F2.conv.sf2uw.chop function=41
llvm.hexagon.F2.conv.sf2w function=41
llvm.hexagon.F2.conv.sf2w.chop function=41
llvm.hexagon.F2.conv.ud2df function=41
llvm.hexagon.F2.conv.ud2sf function=41
llvm.hexagon.F2.conv.uw2df function=41
llvm.hexagon.F2.conv.uw2sf function=41
llvm.hexagon.F2.conv.w2df function=41
llvm.hexagon.F2.conv.w2sf function=41
llvm.hexagon.F2.dfadd function=117
llvm.hexagon.F2.dfclass function=117 1=0
llvm.hexagon.F2.dfcmpeq function=117
llvm.hexagon.F2.dfcmpge function=117
llvm.hexagon.F2.dfcmpgt function=117
llvm.hexagon.F2.dfcmpuo function=117
llvm.hexagon.F2.dfimm.n function=117 0=0
llvm.hexagon.F2.dfimm.p function=117 0=0
llvm.hexagon.F2.dfmax function=117
llvm.hexagon.F2.dfmin function=117
llvm.hexagon.F2.dfmpyfix function=117
llvm.hexagon.F2.dfmpyhh function=117
llvm.hexagon.F2.dfmpylh function=117
llvm.hexagon.F2.dfmpyll function=117
llvm.hexagon.F2.dfsub function=117
llvm.hexagon.F2.sfadd function=117
llvm.hexagon.F2.sfclass function=117 1=0
llvm.hexagon.F2.sfcmpeq function=117
llvm.hexagon.F2.sfcmpge function=117
llvm.hexagon.F2.sfcmpgt function=117
llvm.hexagon.F2.sfcmpuo function=117
llvm.hexagon.F2.sffixupd function=117
llvm.hexagon.F2.sffixupn function=117
llvm.hexagon.F2.sffixupr function=117
llvm.hexagon.F2.sffma function=117
llvm.hexagon.F2.sffma.lib function=117
llvm.hexagon.F2.sffma.sc function=117
llvm.hexagon.F2.sffms function=117
llvm.hexagon.F2.sffms.lib function=117
llvm.hexagon.F2.sfimm.n function=117 0=0
llvm.hexagon.F2.sfimm.p function=117 0=0
llvm.hexagon.F2.sfmax function=117
llvm.hexagon.F2.sfmin function=117
llvm.hexagon.F2.sfmpy function=117
llvm.hexagon.F2.sfsub function=117
llvm.hexagon.L2.loadrb.pbr function=63
llvm.hexagon.L2.loadrb.pci function=58 3=5
llvm.hexagon.L2.loadrb.pcr function=58 2=5
llvm.hexagon.L2.loadrd.pbr function=63
llvm.hexagon.L2.loadrd.pci function=58 3=5
llvm.hexagon.L2.loadrd.pcr function=58 2=5
llvm.hexagon.L2.loadrh.pbr function=63
llvm.hexagon.L2.loadrh.pci function=58 3=5
llvm.hexagon.L2.loadrh.pcr function=58 2=5
llvm.hexagon.L2.loadri.pbr function=63
llvm.hexagon.L2.loadri.pci function=58 3=5
llvm.hexagon.L2.loadri.pcr function=58 2=5
llvm.hexagon.L2.loadrub.pbr function=63
llvm.hexagon.L2.loadrub.pci function=58 3=5
llvm.hexagon.L2.loadrub.pcr function=58 2=5
llvm.hexagon.L2.loadruh.pbr function=63
llvm.hexagon.L2.loadruh.pci function=58 3=5
llvm.hexagon.L2.loadruh.pcr function=58 2=5
llvm.hexagon.L2.loadw.locked function=51 0=5
llvm.hexagon.L4.loadd.locked function=51 0=5
llvm.hexagon.M2.acci function=41
llvm.hexagon.M2.accii function=41 2=0
llvm.hexagon.M2.cmaci.s0 function=41
llvm.hexagon.M2.cmacr.s0 function=41
llvm.hexagon.M2.cmacs.s0 function=41
llvm.hexagon.M2.cmacs.s1 function=41
llvm.hexagon.M2.cmacsc.s0 function=41
llvm.hexagon.M2.cmacsc.s1 function=41
llvm.hexagon.M2.cmpyi.s0 function=41
llvm.hexagon.M2.cmpyr.s0 function=41
llvm.hexagon.M2.cmpyrs.s0 function=41
llvm.hexagon.M2.cmpyrs.s1 function=41
llvm.hexagon.M2.cmpyrsc.s0 function=41
llvm.hexagon.M2.cmpyrsc.s1 function=41
llvm.hexagon.M2.cmpys.s0 function=41
llvm.hexagon.M2.cmpys.s1 function=41
llvm.hexagon.M2.cmpysc.s0 function=41
llvm.hexagon.M2.cmpysc.s1 function=41
llvm.hexagon.M2.cnacs.s0 function=41
llvm.hexagon.M2.cnacs.s1 function=41
llvm.hexagon.M2.cnacsc.s0 function=41
llvm.hexagon.M2.cnacsc.s1 function=41
llvm.hexagon.M2.dpmpyss.acc.s0 function=41
llvm.hexagon.M2.dpmpyss.nac.s0 function=41
llvm.hexagon.M2.dpmpyss.rnd.s0 function=41
llvm.hexagon.M2.dpmpyss.s0 function=41
llvm.hexagon.M2.dpmpyuu.acc.s0 function=41
llvm.hexagon.M2.dpmpyuu.nac.s0 function=41
llvm.hexagon.M2.dpmpyuu.s0 function=41
llvm.hexagon.M2.hmmpyh.rs1 function=41
llvm.hexagon.M2.hmmpyh.s1 function=41
llvm.hexagon.M2.hmmpyl.rs1 function=41
llvm.hexagon.M2.hmmpyl.s1 function=41
llvm.hexagon.M2.maci function=41
llvm.hexagon.M2.macsin function=41 2=0
llvm.hexagon.M2.macsip function=41 2=0
llvm.hexagon.M2.mmachs.rs0 function=41
llvm.hexagon.M2.mmachs.rs1 function=41
llvm.hexagon.M2.mmachs.s0 function=41
llvm.hexagon.M2.mmachs.s1 function=41
llvm.hexagon.M2.mmacls.rs0 function=41
llvm.hexagon.M2.mmacls.rs1 function=41
llvm.hexagon.M2.mmacls.s0 function=41
llvm.hexagon.M2.mmacls.s1 function=41
llvm.hexagon.M2.mmacuhs.rs0 function=41
llvm.hexagon.M2.mmacuhs.rs1 function=41
llvm.hexagon.M2.mmacuhs.s0 function=41
llvm.hexagon.M2.mmacuhs.s1 function=41
llvm.hexagon.M2.mmaculs.rs0 function=41
llvm.hexagon.M2.mmaculs.rs1 function=41
llvm.hexagon.M2.mmaculs.s0 function=41
llvm.hexagon.M2.mmaculs.s1 function=41
llvm.hexagon.M2.mmpyh.rs0 function=41
llvm.hexagon.M2.mmpyh.rs1 function=41
llvm.hexagon.M2.mmpyh.s0 function=41
llvm.hexagon.M2.mmpyh.s1 function=41
llvm.hexagon.M2.mmpyl.rs0 function=41
llvm.hexagon.M2.mmpyl.rs1 function=41
llvm.hexagon.M2.mmpyl.s0 function=41
llvm.hexagon.M2.mmpyl.s1 function=41
llvm.hexagon.M2.mmpyuh.rs0 function=41
llvm.hexagon.M2.mmpyuh.rs1 function=41
llvm.hexagon.M2.mmpyuh.s0 function=41
llvm.hexagon.M2.mmpyuh.s1 function=41
llvm.hexagon.M2.mmpyul.rs0 function=41
llvm.hexagon.M2.mmpyul.rs1 function=41
llvm.hexagon.M2.mmpyul.s0 function=41
llvm.hexagon.M2.mmpyul.s1 function=41
llvm.hexagon.M2.mnaci function=41
llvm.hexagon.M2.mpy.acc.hh.s0 function=41
llvm.hexagon.M2.mpy.acc.hh.s1 function=41
llvm.hexagon.M2.mpy.acc.hl.s0 function=41
llvm.hexagon.M2.mpy.acc.hl.s1 function=41
llvm.hexagon.M2.mpy.acc.lh.s0 function=41
llvm.hexagon.M2.mpy.acc.lh.s1 function=41
llvm.hexagon.M2.mpy.acc.ll.s0 function=41
llvm.hexagon.M2.mpy.acc.ll.s1 function=41
llvm.hexagon.M2.mpy.acc.sat.hh.s0 function=41
llvm.hexagon.M2.mpy.acc.sat.hh.s1 function=41
llvm.hexagon.M2.mpy.acc.sat.hl.s0 function=41
llvm.hexagon.M2.mpy.acc.sat.hl.s1 function=41
llvm.hexagon.M2.mpy.acc.sat.lh.s0 function=41
llvm.hexagon.M2.mpy.acc.sat.lh.s1 function=41
llvm.hexagon.M2.mpy.acc.sat.ll.s0 function=41
llvm.hexagon.M2.mpy.acc.sat.ll.s1 function=41
llvm.hexagon.M2.mpy.hh.s0 function=41
llvm.hexagon.M2.mpy.hh.s1 function=41
llvm.hexagon.M2.mpy.hl.s0 function=41
llvm.hexagon.M2.mpy.hl.s1 function=41
llvm.hexagon.M2.mpy.lh.s0 function=41
llvm.hexagon.M2.mpy.lh.s1 function=41
llvm.hexagon.M2.mpy.ll.s0 function=41
llvm.hexagon.M2.mpy.ll.s1 function=41
llvm.hexagon.M2.mpy.nac.hh.s0 function=41
llvm.hexagon.M2.mpy.nac.hh.s1 function=41
llvm.hexagon.M2.mpy.nac.hl.s0 function=41
llvm.hexagon.M2.mpy.nac.hl.s1 function=41
llvm.hexagon.M2.mpy.nac.lh.s0 function=41
llvm.hexagon.M2.mpy.nac.lh.s1 function=41
llvm.hexagon.M2.mpy.nac.ll.s0 function=41
llvm.hexagon.M2.mpy.nac.ll.s1 function=41
llvm.hexagon.M2.mpy.nac.sat.hh.s0 function=41
llvm.hexagon.M2.mpy.nac.sat.hh.s1 function=41
llvm.hexagon.M2.mpy.nac.sat.hl.s0 function=41
llvm.hexagon.M2.mpy.nac.sat.hl.s1 function=41
llvm.hexagon.M2.mpy.nac.sat.lh.s0 function=41
llvm.hexagon.M2.mpy.nac.sat.lh.s1 function=41
llvm.hexagon.M2.mpy.nac.sat.ll.s0 function=41
llvm.hexagon.M2.mpy.nac.sat.ll.s1 function=41
llvm.hexagon.M2.mpy.rnd.hh.s0 function=41
llvm.hexagon.M2.mpy.rnd.hh.s1 function=41
llvm.hexagon.M2.mpy.rnd.hl.s0 function=41
llvm.hexagon.M2.mpy.rnd.hl.s1 function=41
llvm.hexagon.M2.mpy.rnd.lh.s0 function=41
llvm.hexagon.M2.mpy.rnd.lh.s1 function=41
llvm.hexagon.M2.mpy.rnd.ll.s0 function=41
llvm.hexagon.M2.mpy.rnd.ll.s1 function=41
llvm.hexagon.M2.mpy.sat.hh.s0 function=41
llvm.hexagon.M2.mpy.sat.hh.s1 function=41
llvm.hexagon.M2.mpy.sat.hl.s0 function=41
llvm.hexagon.M2.mpy.sat.hl.s1 function=41
llvm.hexagon.M2.mpy.sat.lh.s0 function=41
llvm.hexagon.M2.mpy.sat.lh.s1 function=41
llvm.hexagon.M2.mpy.sat.ll.s0 function=41
llvm.hexagon.M2.mpy.sat.ll.s1 function=41
llvm.hexagon.M2.mpy.sat.rnd.hh.s0 function=41
llvm.hexagon.M2.mpy.sat.rnd.hh.s1 function=41
llvm.hexagon.M2.mpy.sat.rnd.hl.s0 function=41
llvm.hexagon.M2.mpy.sat.rnd.hl.s1 function=41
llvm.hexagon.M2.mpy.sat.rnd.lh.s0 function=41
llvm.hexagon.M2.mpy.sat.rnd.lh.s1 function=41
llvm.hexagon.M2.mpy.sat.rnd.ll.s0 function=41
llvm.hexagon.M2.mpy.sat.rnd.ll.s1 function=41
llvm.hexagon.M2.mpy.up function=41
llvm.hexagon.M2.mpy.up.s1 function=41
llvm.hexagon.M2.mpy.up.s1.sat function=41
llvm.hexagon.M2.mpyd.acc.hh.s0 function=41
llvm.hexagon.M2.mpyd.acc.hh.s1 function=41
llvm.hexagon.M2.mpyd.acc.hl.s0 function=41
llvm.hexagon.M2.mpyd.acc.hl.s1 function=41
llvm.hexagon.M2.mpyd.acc.lh.s0 function=41
llvm.hexagon.M2.mpyd.acc.lh.s1 function=41
llvm.hexagon.M2.mpyd.acc.ll.s0 function=41
llvm.hexagon.M2.mpyd.acc.ll.s1 function=41
llvm.hexagon.M2.mpyd.hh.s0 function=41
llvm.hexagon.M2.mpyd.hh.s1 function=41
llvm.hexagon.M2.mpyd.hl.s0 function=41
llvm.hexagon.M2.mpyd.hl.s1 function=41
llvm.hexagon.M2.mpyd.lh.s0 function=41
llvm.hexagon.M2.mpyd.lh.s1 function=41
llvm.hexagon.M2.mpyd.ll.s0 function=41
llvm.hexagon.M2.mpyd.ll.s1 function=41
llvm.hexagon.M2.mpyd.nac.hh.s0 function=41
llvm.hexagon.M2.mpyd.nac.hh.s1 function=41
llvm.hexagon.M2.mpyd.nac.hl.s0 function=41
llvm.hexagon.M2.mpyd.nac.hl.s1 function=41
llvm.hexagon.M2.mpyd.nac.lh.s0 function=41
llvm.hexagon.M2.mpyd.nac.lh.s1 function=41
llvm.hexagon.M2.mpyd.nac.ll.s0 function=41
llvm.hexagon.M2.mpyd.nac.ll.s1 function=41
llvm.hexagon.M2.mpyd.rnd.hh.s0 function=41
llvm.hexagon.M2.mpyd.rnd.hh.s1 function=41
llvm.hexagon.M2.mpyd.rnd.hl.s0 function=41
llvm.hexagon.M2.mpyd.rnd.hl.s1 function=41
llvm.hexagon.M2.mpyd.rnd.lh.s0 function=41
llvm.hexagon.M2.mpyd.rnd.lh.s1 function=41
llvm.hexagon.M2.mpyd.rnd.ll.s0 function=41
llvm.hexagon.M2.mpyd.rnd.ll.s1 function=41
llvm.hexagon.M2.mpyi function=41
llvm.hexagon.M2.mpysmi function=41 1=0
llvm.hexagon.M2.mpysu.up function=41
llvm.hexagon.M2.mpyu.acc.hh.s0 function=41
llvm.hexagon.M2.mpyu.acc.hh.s1 function=41
llvm.hexagon.M2.mpyu.acc.hl.s0 function=41
llvm.hexagon.M2.mpyu.acc.hl.s1 function=41
llvm.hexagon.M2.mpyu.acc.lh.s0 function=41
llvm.hexagon.M2.mpyu.acc.lh.s1 function=41
llvm.hexagon.M2.mpyu.acc.ll.s0 function=41
llvm.hexagon.M2.mpyu.acc.ll.s1 function=41
llvm.hexagon.M2.mpyu.hh.s0 function=41
llvm.hexagon.M2.mpyu.hh.s1 function=41
llvm.hexagon.M2.mpyu.hl.s0 function=41
llvm.hexagon.M2.mpyu.hl.s1 function=41
llvm.hexagon.M2.mpyu.lh.s0 function=41
llvm.hexagon.M2.mpyu.lh.s1 function=41
llvm.hexagon.M2.mpyu.ll.s0 function=41
llvm.hexagon.M2.mpyu.ll.s1 function=41
llvm.hexagon.M2.mpyu.nac.hh.s0 function=41
llvm.hexagon.M2.mpyu.nac.hh.s1 function=41
llvm.hexagon.M2.mpyu.nac.hl.s0 function=41
llvm.hexagon.M2.mpyu.nac.hl.s1 function=41
llvm.hexagon.M2.mpyu.nac.lh.s0 function=41
llvm.hexagon.M2.mpyu.nac.lh.s1 function=41
llvm.hexagon.M2.mpyu.nac.ll.s0 function=41
llvm.hexagon.M2.mpyu.nac.ll.s1 function=41
llvm.hexagon.M2.mpyu.up function=41
llvm.hexagon.M2.mpyud.acc.hh.s0 function=41
llvm.hexagon.M2.mpyud.acc.hh.s1 function=41
llvm.hexagon.M2.mpyud.acc.hl.s0 function=41
llvm.hexagon.M2.mpyud.acc.hl.s1 function=41
llvm.hexagon.M2.mpyud.acc.lh.s0 function=41
llvm.hexagon.M2.mpyud.acc.lh.s1 function=41
llvm.hexagon.M2.mpyud.acc.ll.s0 function=41
llvm.hexagon.M2.mpyud.acc.ll.s1 function=41
llvm.hexagon.M2.mpyud.hh.s0 function=41
llvm.hexagon.M2.mpyud.hh.s1 function=41
llvm.hexagon.M2.mpyud.hl.s0 function=41
llvm.hexagon.M2.mpyud.hl.s1 function=41
llvm.hexagon.M2.mpyud.lh.s0 function=41
llvm.hexagon.M2.mpyud.lh.s1 function=41
llvm.hexagon.M2.mpyud.ll.s0 function=41
llvm.hexagon.M2.mpyud.ll.s1 function=41
llvm.hexagon.M2.mpyud.nac.hh.s0 function=41
llvm.hexagon.M2.mpyud.nac.hh.s1 function=41
llvm.hexagon.M2.mpyud.nac.hl.s0 function=41
llvm.hexagon.M2.mpyud.nac.hl.s1 function=41
llvm.hexagon.M2.mpyud.nac.lh.s0 function=41
llvm.hexagon.M2.mpyud.nac.lh.s1 function=41
llvm.hexagon.M2.mpyud.nac.ll.s0 function=41
llvm.hexagon.M2.mpyud.nac.ll.s1 function=41
llvm.hexagon.M2.mpyui function=41
llvm.hexagon.M2.nacci function=41
llvm.hexagon.M2.naccii function=41 2=0
llvm.hexagon.M2.subacc function=41
llvm.hexagon.M2.vabsdiffh function=41
llvm.hexagon.M2.vabsdiffw function=41
llvm.hexagon.M2.vcmac.s0.sat.i function=41
llvm.hexagon.M2.vcmac.s0.sat.r function=41
llvm.hexagon.M2.vcmpy.s0.sat.i function=41
llvm.hexagon.M2.vcmpy.s0.sat.r function=41
llvm.hexagon.M2.vcmpy.s1.sat.i function=41
llvm.hexagon.M2.vcmpy.s1.sat.r function=41
llvm.hexagon.M2.vdmacs.s0 function=41
llvm.hexagon.M2.vdmacs.s1 function=41
llvm.hexagon.M2.vdmpyrs.s0 function=41
llvm.hexagon.M2.vdmpyrs.s1 function=41
llvm.hexagon.M2.vdmpys.s0 function=41
llvm.hexagon.M2.vdmpys.s1 function=41
llvm.hexagon.M2.vmac2 function=41
llvm.hexagon.M2.vmac2es function=41
llvm.hexagon.M2.vmac2es.s0 function=41
llvm.hexagon.M2.vmac2es.s1 function=41
llvm.hexagon.M2.vmac2s.s0 function=41
llvm.hexagon.M2.vmac2s.s1 function=41
llvm.hexagon.M2.vmac2su.s0 function=41
llvm.hexagon.M2.vmac2su.s1 function=41
llvm.hexagon.M2.vmpy2es.s0 function=41
llvm.hexagon.M2.vmpy2es.s1 function=41
llvm.hexagon.M2.vmpy2s.s0 function=41
llvm.hexagon.M2.vmpy2s.s0pack function=41
llvm.hexagon.M2.vmpy2s.s1 function=41
llvm.hexagon.M2.vmpy2s.s1pack function=41
llvm.hexagon.M2.vmpy2su.s0 function=41
llvm.hexagon.M2.vmpy2su.s1 function=41
llvm.hexagon.M2.vraddh function=41
llvm.hexagon.M2.vradduh function=41
llvm.hexagon.M2.vrcmaci.s0 function=41
llvm.hexagon.M2.vrcmaci.s0c function=41
llvm.hexagon.M2.vrcmacr.s0 function=41
llvm.hexagon.M2.vrcmacr.s0c function=41
llvm.hexagon.M2.vrcmpyi.s0 function=41
llvm.hexagon.M2.vrcmpyi.s0c function=41
llvm.hexagon.M2.vrcmpyr.s0 function=41
llvm.hexagon.M2.vrcmpyr.s0c function=41
llvm.hexagon.M2.vrcmpys.acc.s1 function=41
llvm.hexagon.M2.vrcmpys.s1 function=41
llvm.hexagon.M2.vrcmpys.s1rp function=41
llvm.hexagon.M2.vrmac.s0 function=41
llvm.hexagon.M2.vrmpy.s0 function=41
llvm.hexagon.M2.xor.xacc function=41
llvm.hexagon.M4.and.and function=41
llvm.hexagon.M4.and.andn function=41
llvm.hexagon.M4.and.or function=41
llvm.hexagon.M4.and.xor function=41
llvm.hexagon.M4.cmpyi.wh function=41
llvm.hexagon.M4.cmpyi.whc function=41
llvm.hexagon.M4.cmpyr.wh function=41
llvm.hexagon.M4.cmpyr.whc function=41
llvm.hexagon.M4.mac.up.s1.sat function=41
llvm.hexagon.M4.mpyri.addi function=41 0=0 2=0
llvm.hexagon.M4.mpyri.addr function=41 2=0
llvm.hexagon.M4.mpyri.addr.u2 function=41 1=0
llvm.hexagon.M4.mpyrr.addi function=41 0=0
llvm.hexagon.M4.mpyrr.addr function=41
llvm.hexagon.M4.nac.up.s1.sat function=41
llvm.hexagon.M4.or.and function=41
llvm.hexagon.M4.or.andn function=41
llvm.hexagon.M4.or.or function=41
llvm.hexagon.M4.or.xor function=41
llvm.hexagon.M4.pmpyw function=41
llvm.hexagon.M4.pmpyw.acc function=41
llvm.hexagon.M4.vpmpyh function=41
llvm.hexagon.M4.vpmpyh.acc function=41
llvm.hexagon.M4.vrmpyeh.acc.s0 function=41
llvm.hexagon.M4.vrmpyeh.acc.s1 function=41
llvm.hexagon.M4.vrmpyeh.s0 function=41
llvm.hexagon.M4.vrmpyeh.s1 function=41
llvm.hexagon.M4.vrmpyoh.acc.s0 function=41
llvm.hexagon.M4.vrmpyoh.acc.s1 function=41
llvm.hexagon.M4.vrmpyoh.s0 function=41
llvm.hexagon.M4.vrmpyoh.s1 function=41
llvm.hexagon.M4.xor.and function=41
llvm.hexagon.M4.xor.andn function=41
llvm.hexagon.M4.xor.or function=41
llvm.hexagon.M4.xor.xacc function=41
llvm.hexagon.M5.vdmacbsu function=41
llvm.hexagon.M5.vdmpybsu function=41
llvm.hexagon.M5.vmacbsu function=41
llvm.hexagon.M5.vmacbuu function=41
llvm.hexagon.M5.vmpybsu function=41
llvm.hexagon.M5.vmpybuu function=41
llvm.hexagon.M5.vrmacbsu function=41
llvm.hexagon.M5.vrmacbuu function=41
llvm.hexagon.M5.vrmpybsu function=41
llvm.hexagon.M5.vrmpybuu function=41
llvm.hexagon.M6.vabsdiffb function=41
llvm.hexagon.M6.vabsdiffub function=41
llvm.hexagon.M7.dcmpyiw function=41
llvm.hexagon.M7.dcmpyiw.acc function=41
llvm.hexagon.M7.dcmpyiwc function=41
llvm.hexagon.M7.dcmpyiwc.acc function=41
llvm.hexagon.M7.dcmpyrw function=41
llvm.hexagon.M7.dcmpyrw.acc function=41
llvm.hexagon.M7.dcmpyrwc function=41
llvm.hexagon.M7.dcmpyrwc.acc function=41
llvm.hexagon.M7.vdmpy function=41
llvm.hexagon.M7.vdmpy.acc function=41
llvm.hexagon.M7.wcmpyiw function=41
llvm.hexagon.M7.wcmpyiw.rnd function=41
llvm.hexagon.M7.wcmpyiwc function=41
llvm.hexagon.M7.wcmpyiwc.rnd function=41
llvm.hexagon.M7.wcmpyrw function=41
llvm.hexagon.M7.wcmpyrw.rnd function=41
llvm.hexagon.M7.wcmpyrwc function=41
llvm.hexagon.M7.wcmpyrwc.rnd function=41
llvm.hexagon.S2.addasl.rrri function=41 2=0
llvm.hexagon.S2.asl.i.p function=41 1=0
llvm.hexagon.S2.asl.i.p.acc function=41 2=0
llvm.hexagon.S2.asl.i.p.and function=41 2=0
llvm.hexagon.S2.asl.i.p.nac function=41 2=0
llvm.hexagon.S2.asl.i.p.or function=41 2=0
llvm.hexagon.S2.asl.i.p.xacc function=41 2=0
llvm.hexagon.S2.asl.i.r function=41 1=0
llvm.hexagon.S2.asl.i.r.acc function=41 2=0
llvm.hexagon.S2.asl.i.r.and function=41 2=0
llvm.hexagon.S2.asl.i.r.nac function=41 2=0
llvm.hexagon.S2.asl.i.r.or function=41 2=0
llvm.hexagon.S2.asl.i.r.sat function=41 1=0
llvm.hexagon.S2.asl.i.r.xacc function=41 2=0
llvm.hexagon.S2.asl.i.vh function=41 1=0
llvm.hexagon.S2.asl.i.vw function=41 1=0
llvm.hexagon.S2.asl.r.p function=41
llvm.hexagon.S2.asl.r.p.acc function=41
llvm.hexagon.S2.asl.r.p.and function=41
llvm.hexagon.S2.asl.r.p.nac function=41
llvm.hexagon.S2.asl.r.p.or function=41
llvm.hexagon.S2.asl.r.p.xor function=41
llvm.hexagon.S2.asl.r.r function=41
llvm.hexagon.S2.asl.r.r.acc function=41
llvm.hexagon.S2.asl.r.r.and function=41
llvm.hexagon.S2.asl.r.r.nac function=41
llvm.hexagon.S2.asl.r.r.or function=41
llvm.hexagon.S2.asl.r.r.sat function=41
llvm.hexagon.S2.asl.r.vh function=41
llvm.hexagon.S2.asl.r.vw function=41
llvm.hexagon.S2.asr.i.p function=41 1=0
llvm.hexagon.S2.asr.i.p.acc function=41 2=0
llvm.hexagon.S2.asr.i.p.and function=41 2=0
llvm.hexagon.S2.asr.i.p.nac function=41 2=0
llvm.hexagon.S2.asr.i.p.or function=41 2=0
llvm.hexagon.S2.asr.i.p.rnd function=41 1=0
llvm.hexagon.S2.asr.i.p.rnd.goodsyntax function=41 1=0
llvm.hexagon.S2.asr.i.r function=41 1=0
llvm.hexagon.S2.asr.i.r.acc function=41 2=0
llvm.hexagon.S2.asr.i.r.and function=41 2=0
llvm.hexagon.S2.asr.i.r.nac function=41 2=0
llvm.hexagon.S2.asr.i.r.or function=41 2=0
llvm.hexagon.S2.asr.i.r.rnd function=41 1=0
llvm.hexagon.S2.asr.i.r.rnd.goodsyntax function=41 1=0
llvm.hexagon.S2.asr.i.svw.trun function=41 1=0
llvm.hexagon.S2.asr.i.vh function=41 1=0
llvm.hexagon.S2.asr.i.vw function=41 1=0
llvm.hexagon.S2.asr.r.p function=41
llvm.hexagon.S2.asr.r.p.acc function=41
llvm.hexagon.S2.asr.r.p.and function=41
llvm.hexagon.S2.asr.r.p.nac function=41
llvm.hexagon.S2.asr.r.p.or function=41
llvm.hexagon.S2.asr.r.p.xor function=41
llvm.hexagon.S2.asr.r.r function=41
llvm.hexagon.S2.asr.r.r.acc function=41
llvm.hexagon.S2.asr.r.r.and function=41
llvm.hexagon.S2.asr.r.r.nac function=41
llvm.hexagon.S2.asr.r.r.or function=41
llvm.hexagon.S2.asr.r.r.sat function=41
llvm.hexagon.S2.asr.r.svw.trun function=41
llvm.hexagon.S2.asr.r.vh function=41
llvm.hexagon.S2.asr.r.vw function=41
llvm.hexagon.S2.brev function=41
llvm.hexagon.S2.brevp function=41
llvm.hexagon.S2.cl0 function=41
llvm.hexagon.S2.cl0p function=41
llvm.hexagon.S2.cl1 function=41
llvm.hexagon.S2.cl1p function=41
llvm.hexagon.S2.clb function=41
llvm.hexagon.S2.clbnorm function=41
llvm.hexagon.S2.clbp function=41
llvm.hexagon.S2.clrbit.i function=41 1=0
llvm.hexagon.S2.clrbit.r function=41
llvm.hexagon.S2.ct0 function=41
llvm.hexagon.S2.ct0p function=41
llvm.hexagon.S2.ct1 function=41
llvm.hexagon.S2.ct1p function=41
llvm.hexagon.S2.deinterleave function=41
llvm.hexagon.S2.extractu function=41 1=0 2=0
llvm.hexagon.S2.extractu.rp function=41
llvm.hexagon.S2.extractup function=41 1=0 2=0
llvm.hexagon.S2.extractup.rp function=41
llvm.hexagon.S2.insert function=41 2=0 3=0
llvm.hexagon.S2.insert.rp function=41
llvm.hexagon.S2.insertp function=41 2=0 3=0
llvm.hexagon.S2.insertp.rp function=41
llvm.hexagon.S2.interleave function=41
llvm.hexagon.S2.lfsp function=41
llvm.hexagon.S2.lsl.r.p function=41
llvm.hexagon.S2.lsl.r.p.acc function=41
llvm.hexagon.S2.lsl.r.p.and function=41
llvm.hexagon.S2.lsl.r.p.nac function=41
llvm.hexagon.S2.lsl.r.p.or function=41
llvm.hexagon.S2.lsl.r.p.xor function=41
llvm.hexagon.S2.lsl.r.r function=41
llvm.hexagon.S2.lsl.r.r.acc function=41
llvm.hexagon.S2.lsl.r.r.and function=41
llvm.hexagon.S2.lsl.r.r.nac function=41
llvm.hexagon.S2.lsl.r.r.or function=41
llvm.hexagon.S2.lsl.r.vh function=41
llvm.hexagon.S2.lsl.r.vw function=41
llvm.hexagon.S2.lsr.i.p function=41 1=0
llvm.hexagon.S2.lsr.i.p.acc function=41 2=0
llvm.hexagon.S2.lsr.i.p.and function=41 2=0
llvm.hexagon.S2.lsr.i.p.nac function=41 2=0
llvm.hexagon.S2.lsr.i.p.or function=41 2=0
llvm.hexagon.S2.lsr.i.p.xacc function=41 2=0
llvm.hexagon.S2.lsr.i.r function=41 1=0
llvm.hexagon.S2.lsr.i.r.acc function=41 2=0
llvm.hexagon.S2.lsr.i.r.and function=41 2=0
llvm.hexagon.S2.lsr.i.r.nac function=41 2=0
llvm.hexagon.S2.lsr.i.r.or function=41 2=0
llvm.hexagon.S2.lsr.i.r.xacc function=41 2=0
llvm.hexagon.S2.lsr.i.vh function=41 1=0
llvm.hexagon.S2.lsr.i.vw function=41 1=0
llvm.hexagon.S2.lsr.r.p function=41
llvm.hexagon.S2.lsr.r.p.acc function=41
llvm.hexagon.S2.lsr.r.p.and function=41
llvm.hexagon.S2.lsr.r.p.nac function=41
llvm.hexagon.S2.lsr.r.p.or function=41
llvm.hexagon.S2.lsr.r.p.xor function=41
llvm.hexagon.S2.lsr.r.r function=41
llvm.hexagon.S2.lsr.r.r.acc function=41
llvm.hexagon.S2.lsr.r.r.and function=41
llvm.hexagon.S2.lsr.r.r.nac function=41
llvm.hexagon.S2.lsr.r.r.or function=41
llvm.hexagon.S2.lsr.r.vh function=41
llvm.hexagon.S2.lsr.r.vw function=41
llvm.hexagon.S2.mask function=41 0=0 1=0
llvm.hexagon.S2.packhl function=41
llvm.hexagon.S2.parityp function=41
llvm.hexagon.S2.setbit.i function=41 1=0
llvm.hexagon.S2.setbit.r function=41
llvm.hexagon.S2.shuffeb function=41
llvm.hexagon.S2.shuffeh function=41
llvm.hexagon.S2.shuffob function=41
llvm.hexagon.S2.shuffoh function=41
llvm.hexagon.S2.storerb.pbr function=64
llvm.hexagon.S2.storerb.pci function=58 4=5
llvm.hexagon.S2.storerb.pcr function=58 3=5
llvm.hexagon.S2.storerd.pbr function=64
llvm.hexagon.S2.storerd.pci function=58 4=5
llvm.hexagon.S2.storerd.pcr function=58 3=5
llvm.hexagon.S2.storerf.pbr function=64
llvm.hexagon.S2.storerf.pci function=58 4=5
llvm.hexagon.S2.storerf.pcr function=58 3=5
llvm.hexagon.S2.storerh.pbr function=64
llvm.hexagon.S2.storerh.pci function=58 4=5
llvm.hexagon.S2.storerh.pcr function=58 3=5
llvm.hexagon.S2.storeri.pbr function=64
llvm.hexagon.S2.storeri.pci function=58 4=5
llvm.hexagon.S2.storeri.pcr function=58 3=5
llvm.hexagon.S2.storew.locked function=51 0=5
llvm.hexagon.S2.svsathb function=41
llvm.hexagon.S2.svsathub function=41
llvm.hexagon.S2.tableidxb.goodsyntax function=41 2=0 3=0
llvm.hexagon.S2.tableidxd.goodsyntax function=41 2=0 3=0
llvm.hexagon.S2.tableidxh.goodsyntax function=41 2=0 3=0
llvm.hexagon.S2.tableidxw.goodsyntax function=41 2=0 3=0
llvm.hexagon.S2.togglebit.i function=41 1=0
llvm.hexagon.S2.togglebit.r function=41
llvm.hexagon.S2.tstbit.i function=41 1=0
llvm.hexagon.S2.tstbit.r function=41
llvm.hexagon.S2.valignib function=41 2=0
llvm.hexagon.S2.valignrb function=41
llvm.hexagon.S2.vcnegh function=41
llvm.hexagon.S2.vcrotate function=41
llvm.hexagon.S2.vrcnegh function=41
llvm.hexagon.S2.vrndpackwh function=41
llvm.hexagon.S2.vrndpackwhs function=41
llvm.hexagon.S2.vsathb function=41
llvm.hexagon.S2.vsathb.nopack function=41
llvm.hexagon.S2.vsathub function=41
llvm.hexagon.S2.vsathub.nopack function=41
llvm.hexagon.S2.vsatwh function=41
llvm.hexagon.S2.vsatwh.nopack function=41
llvm.hexagon.S2.vsatwuh function=41
llvm.hexagon.S2.vsatwuh.nopack function=41
llvm.hexagon.S2.vsplatrb function=41
llvm.hexagon.S2.vsplatrh function=41
llvm.hexagon.S2.vspliceib function=41 2=0
llvm.hexagon.S2.vsplicerb function=41
llvm.hexagon.S2.vsxtbh function=41
llvm.hexagon.S2.vsxthw function=41
llvm.hexagon.S2.vtrunehb function=41
llvm.hexagon.S2.vtrunewh function=41
llvm.hexagon.S2.vtrunohb function=41
llvm.hexagon.S2.vtrunowh function=41
llvm.hexagon.S2.vzxtbh function=41
llvm.hexagon.S2.vzxthw function=41
llvm.hexagon.S4.addaddi function=41 2=0
llvm.hexagon.S4.addi.asl.ri function=41 0=0 2=0
llvm.hexagon.S4.addi.lsr.ri function=41 0=0 2=0
llvm.hexagon.S4.andi.asl.ri function=41 0=0 2=0
llvm.hexagon.S4.andi.lsr.ri function=41 0=0 2=0
llvm.hexagon.S4.clbaddi function=41 1=0
llvm.hexagon.S4.clbpaddi function=41 1=0
llvm.hexagon.S4.clbpnorm function=41
llvm.hexagon.S4.extract function=41 1=0 2=0
llvm.hexagon.S4.extract.rp function=41
llvm.hexagon.S4.extractp function=41 1=0 2=0
llvm.hexagon.S4.extractp.rp function=41
llvm.hexagon.S4.lsli function=41 0=0
llvm.hexagon.S4.ntstbit.i function=41 1=0
llvm.hexagon.S4.ntstbit.r function=41
llvm.hexagon.S4.or.andi function=41 2=0
llvm.hexagon.S4.or.andix function=41 2=0
llvm.hexagon.S4.or.ori function=41 2=0
llvm.hexagon.S4.ori.asl.ri function=41 0=0 2=0
llvm.hexagon.S4.ori.lsr.ri function=41 0=0 2=0
llvm.hexagon.S4.parity function=41
llvm.hexagon.S4.stored.locked function=51 0=5
llvm.hexagon.S4.subaddi function=41 1=0
llvm.hexagon.S4.subi.asl.ri function=41 0=0 2=0
llvm.hexagon.S4.subi.lsr.ri function=41 0=0 2=0
llvm.hexagon.S4.vrcrotate function=41 2=0
llvm.hexagon.S4.vrcrotate.acc function=41 3=0
llvm.hexagon.S4.vxaddsubh function=41
llvm.hexagon.S4.vxaddsubhr function=41
llvm.hexagon.S4.vxaddsubw function=41
llvm.hexagon.S4.vxsubaddh function=41
llvm.hexagon.S4.vxsubaddhr function=41
llvm.hexagon.S4.vxsubaddw function=41
llvm.hexagon.S5.asrhub.rnd.sat.goodsyntax function=41 1=0
llvm.hexagon.S5.asrhub.sat function=41 1=0
llvm.hexagon.S5.popcountp function=41
llvm.hexagon.S5.vasrhrnd.goodsyntax function=41 1=0
llvm.hexagon.S6.rol.i.p function=41 1=0
llvm.hexagon.S6.rol.i.p.acc function=41 2=0
llvm.hexagon.S6.rol.i.p.and function=41 2=0
llvm.hexagon.S6.rol.i.p.nac function=41 2=0
llvm.hexagon.S6.rol.i.p.or function=41 2=0
llvm.hexagon.S6.rol.i.p.xacc function=41 2=0
llvm.hexagon.S6.rol.i.r function=41 1=0
llvm.hexagon.S6.rol.i.r.acc function=41 2=0
llvm.hexagon.S6.rol.i.r.and function=41 2=0
llvm.hexagon.S6.rol.i.r.nac function=41 2=0
llvm.hexagon.S6.rol.i.r.or function=41 2=0
llvm.hexagon.S6.rol.i.r.xacc function=41 2=0
llvm.hexagon.S6.vsplatrbp function=41
llvm.hexagon.S6.vtrunehb.ppp function=41
llvm.hexagon.S6.vtrunohb.ppp function=41
llvm.hexagon.V6.extractw function=41
llvm.hexagon.V6.extractw.128B function=41
llvm.hexagon.V6.get.qfext function=41
llvm.hexagon.V6.get.qfext.128B function=41
llvm.hexagon.V6.get.qfext.oracc function=41
llvm.hexagon.V6.get.qfext.oracc.128B function=41
llvm.hexagon.V6.hi function=41
llvm.hexagon.V6.hi.128B function=41
llvm.hexagon.V6.lo function=41
llvm.hexagon.V6.lo.128B function=41
llvm.hexagon.V6.lvsplatb function=41
llvm.hexagon.V6.lvsplatb.128B function=41
llvm.hexagon.V6.lvsplath function=41
llvm.hexagon.V6.lvsplath.128B function=41
llvm.hexagon.V6.lvsplatw function=41
llvm.hexagon.V6.lvsplatw.128B function=41
llvm.hexagon.V6.pred.and function=41
llvm.hexagon.V6.pred.and.128B function=41
llvm.hexagon.V6.pred.and.n function=41
llvm.hexagon.V6.pred.and.n.128B function=41
llvm.hexagon.V6.pred.not function=41
llvm.hexagon.V6.pred.not.128B function=41
llvm.hexagon.V6.pred.or function=41
llvm.hexagon.V6.pred.or.128B function=41
llvm.hexagon.V6.pred.or.n function=41
llvm.hexagon.V6.pred.or.n.128B function=41
llvm.hexagon.V6.pred.scalar2 function=41
llvm.hexagon.V6.pred.scalar2.128B function=41
llvm.hexagon.V6.pred.scalar2v2 function=41
llvm.hexagon.V6.pred.scalar2v2.128B function=41
llvm.hexagon.V6.pred.typecast overloaded function=41
llvm.hexagon.V6.pred.typecast.128B overloaded function=41
llvm.hexagon.V6.pred.xor function=41
llvm.hexagon.V6.pred.xor.128B function=41
llvm.hexagon.V6.set.qfext function=41
llvm.hexagon.V6.set.qfext.128B function=41
llvm.hexagon.V6.shuffeqh function=41
llvm.hexagon.V6.shuffeqh.128B function=41
llvm.hexagon.V6.shuffeqw function=41
llvm.hexagon.V6.shuffeqw.128B function=41
llvm.hexagon.V6.v6mpyhubs10 function=41 2=0
llvm.hexagon.V6.v6mpyhubs10.128B function=41 2=0
llvm.hexagon.V6.v6mpyhubs10.vxx function=41 3=0
llvm.hexagon.V6.v6mpyhubs10.vxx.128B function=41 3=0
llvm.hexagon.V6.v6mpyvubs10 function=41 2=0
llvm.hexagon.V6.v6mpyvubs10.128B function=41 2=0
llvm.hexagon.V6.v6mpyvubs10.vxx function=41 3=0
llvm.hexagon.V6.v6mpyvubs10.vxx.128B function=41 3=0
llvm.hexagon.V6.vL32b.npred.ai function=42 1=5 2=0
llvm.hexagon.V6.vL32b.npred.ai.128B function=42 1=5 2=0
llvm.hexagon.V6.vL32b.npred.pi function=42 1=5 2=0
llvm.hexagon.V6.vL32b.npred.pi.128B function=42 1=5 2=0
llvm.hexagon.V6.vL32b.npred.ppu function=42 1=5
llvm.hexagon.V6.vL32b.npred.ppu.128B function=42 1=5
llvm.hexagon.V6.vL32b.nt.npred.ai function=42 1=5 2=0
llvm.hexagon.V6.vL32b.nt.npred.ai.128B function=42 1=5 2=0
llvm.hexagon.V6.vL32b.nt.npred.pi function=42 1=5 2=0
llvm.hexagon.V6.vL32b.nt.npred.pi.128B function=42 1=5 2=0
llvm.hexagon.V6.vL32b.nt.npred.ppu function=42 1=5
llvm.hexagon.V6.vL32b.nt.npred.ppu.128B function=42 1=5
llvm.hexagon.V6.vL32b.nt.pred.ai function=42 1=5 2=0
llvm.hexagon.V6.vL32b.nt.pred.ai.128B function=42 1=5 2=0
llvm.hexagon.V6.vL32b.nt.pred.pi function=42 1=5 2=0
llvm.hexagon.V6.vL32b.nt.pred.pi.128B function=42 1=5 2=0
llvm.hexagon.V6.vL32b.nt.pred.ppu function=42 1=5
llvm.hexagon.V6.vL32b.nt.pred.ppu.128B function=42 1=5
llvm.hexagon.V6.vL32b.pred.ai function=42 1=5 2=0
llvm.hexagon.V6.vL32b.pred.ai.128B function=42 1=5 2=0
llvm.hexagon.V6.vL32b.pred.pi function=42 1=5 2=0
llvm.hexagon.V6.vL32b.pred.pi.128B function=42 1=5 2=0
llvm.hexagon.V6.vL32b.pred.ppu function=42 1=5
llvm.hexagon.V6.vL32b.pred.ppu.128B function=42 1=5
llvm.hexagon.V6.vS32Ub.npred.ai function=59 1=5 2=0
llvm.hexagon.V6.vS32Ub.npred.ai.128B function=59 1=5 2=0
llvm.hexagon.V6.vS32Ub.npred.pi function=59 1=5 2=0
llvm.hexagon.V6.vS32Ub.npred.pi.128B function=59 1=5 2=0
llvm.hexagon.V6.vS32Ub.npred.ppu function=59 1=5
llvm.hexagon.V6.vS32Ub.npred.ppu.128B function=59 1=5
llvm.hexagon.V6.vS32Ub.pred.ai function=59 1=5 2=0
llvm.hexagon.V6.vS32Ub.pred.ai.128B function=59 1=5 2=0
llvm.hexagon.V6.vS32Ub.pred.pi function=59 1=5 2=0
llvm.hexagon.V6.vS32Ub.pred.pi.128B function=59 1=5 2=0
llvm.hexagon.V6.vS32Ub.pred.ppu function=59 1=5
llvm.hexagon.V6.vS32Ub.pred.ppu.128B function=59 1=5
llvm.hexagon.V6.vS32b.npred.ai function=59 1=5 2=0
llvm.hexagon.V6.vS32b.npred.ai.128B function=59 1=5 2=0
llvm.hexagon.V6.vS32b.npred.pi function=59 1=5 2=0
llvm.hexagon.V6.vS32b.npred.pi.128B function=59 1=5 2=0
llvm.hexagon.V6.vS32b.npred.ppu function=59 1=5
llvm.hexagon.V6.vS32b.npred.ppu.128B function=59 1=5
llvm.hexagon.V6.vS32b.nqpred.ai function=64
llvm.hexagon.V6.vS32b.nqpred.ai.128B function=64
llvm.hexagon.V6.vS32b.nt.npred.ai function=59 1=5 2=0
llvm.hexagon.V6.vS32b.nt.npred.ai.128B function=59 1=5 2=0
llvm.hexagon.V6.vS32b.nt.npred.pi function=59 1=5 2=0
llvm.hexagon.V6.vS32b.nt.npred.pi.128B function=59 1=5 2=0
llvm.hexagon.V6.vS32b.nt.npred.ppu function=59 1=5
llvm.hexagon.V6.vS32b.nt.npred.ppu.128B function=59 1=5
llvm.hexagon.V6.vS32b.nt.nqpred.ai function=64
llvm.hexagon.V6.vS32b.nt.nqpred.ai.128B function=64
llvm.hexagon.V6.vS32b.nt.pred.ai function=59 1=5 2=0
llvm.hexagon.V6.vS32b.nt.pred.ai.128B function=59 1=5 2=0
llvm.hexagon.V6.vS32b.nt.pred.pi function=59 1=5 2=0
llvm.hexagon.V6.vS32b.nt.pred.pi.128B function=59 1=5 2=0
llvm.hexagon.V6.vS32b.nt.pred.ppu function=59 1=5
llvm.hexagon.V6.vS32b.nt.pred.ppu.128B function=59 1=5
llvm.hexagon.V6.vS32b.nt.qpred.ai function=64
llvm.hexagon.V6.vS32b.nt.qpred.ai.128B function=64
llvm.hexagon.V6.vS32b.pred.ai function=59 1=5 2=0
llvm.hexagon.V6.vS32b.pred.ai.128B function=59 1=5 2=0
llvm.hexagon.V6.vS32b.pred.pi function=59 1=5 2=0
llvm.hexagon.V6.vS32b.pred.pi.128B function=59 1=5 2=0
llvm.hexagon.V6.vS32b.pred.ppu function=59 1=5
llvm.hexagon.V6.vS32b.pred.ppu.128B function=59 1=5
llvm.hexagon.V6.vS32b.qpred.ai function=64
llvm.hexagon.V6.vS32b.qpred.ai.128B function=64
llvm.hexagon.V6.vabs.f8 function=41
llvm.hexagon.V6.vabs.f8.128B function=41
llvm.hexagon.V6.vabs.hf function=41
llvm.hexagon.V6.vabs.hf.128B function=41
llvm.hexagon.V6.vabs.qf16.hf function=41
llvm.hexagon.V6.vabs.qf16.hf.128B function=41
llvm.hexagon.V6.vabs.qf16.qf16 function=41
llvm.hexagon.V6.vabs.qf16.qf16.128B function=41
llvm.hexagon.V6.vabs.qf32.qf32 function=41
llvm.hexagon.V6.vabs.qf32.qf32.128B function=41
llvm.hexagon.V6.vabs.qf32.sf function=41
llvm.hexagon.V6.vabs.qf32.sf.128B function=41
llvm.hexagon.V6.vabs.sf function=41
llvm.hexagon.V6.vabs.sf.128B function=41
llvm.hexagon.V6.vabsb function=41
llvm.hexagon.V6.vabsb.128B function=41
llvm.hexagon.V6.vabsb.sat function=41
llvm.hexagon.V6.vabsb.sat.128B function=41
llvm.hexagon.V6.vabsdiffh function=41
llvm.hexagon.V6.vabsdiffh.128B function=41
llvm.hexagon.V6.vabsdiffub function=41
llvm.hexagon.V6.vabsdiffub.128B function=41
llvm.hexagon.V6.vabsdiffuh function=41
llvm.hexagon.V6.vabsdiffuh.128B function=41
llvm.hexagon.V6.vabsdiffw function=41
llvm.hexagon.V6.vabsdiffw.128B function=41
llvm.hexagon.V6.vabsh function=41
llvm.hexagon.V6.vabsh.128B function=41
llvm.hexagon.V6.vabsh.sat function=41
llvm.hexagon.V6.vabsh.sat.128B function=41
llvm.hexagon.V6.vabsw function=41
llvm.hexagon.V6.vabsw.128B function=41
llvm.hexagon.V6.vabsw.sat function=41
llvm.hexagon.V6.vabsw.sat.128B function=41
llvm.hexagon.V6.vadd.hf function=41
llvm.hexagon.V6.vadd.hf.128B function=41
llvm.hexagon.V6.vadd.hf.f8 function=41
llvm.hexagon.V6.vadd.hf.f8.128B function=41
llvm.hexagon.V6.vadd.hf.hf function=41
llvm.hexagon.V6.vadd.hf.hf.128B function=41
llvm.hexagon.V6.vadd.qf16 function=41
llvm.hexagon.V6.vadd.qf16.128B function=41
llvm.hexagon.V6.vadd.qf16.mix function=41
llvm.hexagon.V6.vadd.qf16.mix.128B function=41
llvm.hexagon.V6.vadd.qf32 function=41
llvm.hexagon.V6.vadd.qf32.128B function=41
llvm.hexagon.V6.vadd.qf32.mix function=41
llvm.hexagon.V6.vadd.qf32.mix.128B function=41
llvm.hexagon.V6.vadd.sf function=41
llvm.hexagon.V6.vadd.sf.128B function=41
llvm.hexagon.V6.vadd.sf.bf function=41
llvm.hexagon.V6.vadd.sf.bf.128B function=41
llvm.hexagon.V6.vadd.sf.hf function=41
llvm.hexagon.V6.vadd.sf.hf.128B function=41
llvm.hexagon.V6.vadd.sf.sf function=41
llvm.hexagon.V6.vadd.sf.sf.128B function=41
llvm.hexagon.V6.vaddb function=41
llvm.hexagon.V6.vaddb.128B function=41
llvm.hexagon.V6.vaddb.dv function=41
llvm.hexagon.V6.vaddb.dv.128B function=41
llvm.hexagon.V6.vaddbnq function=41
llvm.hexagon.V6.vaddbnq.128B function=41
llvm.hexagon.V6.vaddbq function=41
llvm.hexagon.V6.vaddbq.128B function=41
llvm.hexagon.V6.vaddbsat function=41
llvm.hexagon.V6.vaddbsat.128B function=41
llvm.hexagon.V6.vaddbsat.dv function=41
llvm.hexagon.V6.vaddbsat.dv.128B function=41
llvm.hexagon.V6.vaddcarry function=41
llvm.hexagon.V6.vaddcarry.128B function=41
llvm.hexagon.V6.vaddcarryo function=41
llvm.hexagon.V6.vaddcarryo.128B function=41
llvm.hexagon.V6.vaddcarrysat function=41
llvm.hexagon.V6.vaddcarrysat.128B function=41
llvm.hexagon.V6.vaddclbh function=41
llvm.hexagon.V6.vaddclbh.128B function=41
llvm.hexagon.V6.vaddclbw function=41
llvm.hexagon.V6.vaddclbw.128B function=41
llvm.hexagon.V6.vaddh function=41
llvm.hexagon.V6.vaddh.128B function=41
llvm.hexagon.V6.vaddh.dv function=41
llvm.hexagon.V6.vaddh.dv.128B function=41
llvm.hexagon.V6.vaddhnq function=41
llvm.hexagon.V6.vaddhnq.128B function=41
llvm.hexagon.V6.vaddhq function=41
llvm.hexagon.V6.vaddhq.128B function=41
llvm.hexagon.V6.vaddhsat function=41
llvm.hexagon.V6.vaddhsat.128B function=41
llvm.hexagon.V6.vaddhsat.dv function=41
llvm.hexagon.V6.vaddhsat.dv.128B function=41
llvm.hexagon.V6.vaddhw function=41
llvm.hexagon.V6.vaddhw.128B function=41
llvm.hexagon.V6.vaddhw.acc function=41
llvm.hexagon.V6.vaddhw.acc.128B function=41
llvm.hexagon.V6.vaddubh function=41
llvm.hexagon.V6.vaddubh.128B function=41
llvm.hexagon.V6.vaddubh.acc function=41
llvm.hexagon.V6.vaddubh.acc.128B function=41
llvm.hexagon.V6.vaddubsat function=41
llvm.hexagon.V6.vaddubsat.128B function=41
llvm.hexagon.V6.vaddubsat.dv function=41
llvm.hexagon.V6.vaddubsat.dv.128B function=41
llvm.hexagon.V6.vaddububb.sat function=41
llvm.hexagon.V6.vaddububb.sat.128B function=41
llvm.hexagon.V6.vadduhsat function=41
llvm.hexagon.V6.vadduhsat.128B function=41
llvm.hexagon.V6.vadduhsat.dv function=41
llvm.hexagon.V6.vadduhsat.dv.128B function=41
llvm.hexagon.V6.vadduhw function=41
llvm.hexagon.V6.vadduhw.128B function=41
llvm.hexagon.V6.vadduhw.acc function=41
llvm.hexagon.V6.vadduhw.acc.128B function=41
llvm.hexagon.V6.vadduwsat function=41
llvm.hexagon.V6.vadduwsat.128B function=41
llvm.hexagon.V6.vadduwsat.dv function=41
llvm.hexagon.V6.vadduwsat.dv.128B function=41
llvm.hexagon.V6.vaddw function=41
llvm.hexagon.V6.vaddw.128B function=41
llvm.hexagon.V6.vaddw.dv function=41
llvm.hexagon.V6.vaddw.dv.128B function=41
llvm.hexagon.V6.vaddwnq function=41
llvm.hexagon.V6.vaddwnq.128B function=41
llvm.hexagon.V6.vaddwq function=41
llvm.hexagon.V6.vaddwq.128B function=41
llvm.hexagon.V6.vaddwsat function=41
llvm.hexagon.V6.vaddwsat.128B function=41
llvm.hexagon.V6.vaddwsat.dv function=41
llvm.hexagon.V6.vaddwsat.dv.128B function=41
llvm.hexagon.V6.valign4 function=41
llvm.hexagon.V6.valign4.128B function=41
llvm.hexagon.V6.valignb function=41
llvm.hexagon.V6.valignb.128B function=41
llvm.hexagon.V6.valignbi function=41 2=0
llvm.hexagon.V6.valignbi.128B function=41 2=0
llvm.hexagon.V6.vand function=41
llvm.hexagon.V6.vand.128B function=41
llvm.hexagon.V6.vandnqrt function=41
llvm.hexagon.V6.vandnqrt.128B function=41
llvm.hexagon.V6.vandnqrt.acc function=41
llvm.hexagon.V6.vandnqrt.acc.128B function=41
llvm.hexagon.V6.vandqrt function=41
llvm.hexagon.V6.vandqrt.128B function=41
llvm.hexagon.V6.vandqrt.acc function=41
llvm.hexagon.V6.vandqrt.acc.128B function=41
llvm.hexagon.V6.vandvnqv function=41
llvm.hexagon.V6.vandvnqv.128B function=41
llvm.hexagon.V6.vandvqv function=41
llvm.hexagon.V6.vandvqv.128B function=41
llvm.hexagon.V6.vandvrt function=41
llvm.hexagon.V6.vandvrt.128B function=41
llvm.hexagon.V6.vandvrt.acc function=41
llvm.hexagon.V6.vandvrt.acc.128B function=41
llvm.hexagon.V6.vaslh function=41
llvm.hexagon.V6.vaslh.128B function=41
llvm.hexagon.V6.vaslh.acc function=41
llvm.hexagon.V6.vaslh.acc.128B function=41
llvm.hexagon.V6.vaslhv function=41
llvm.hexagon.V6.vaslhv.128B function=41
llvm.hexagon.V6.vaslw function=41
llvm.hexagon.V6.vaslw.128B function=41
llvm.hexagon.V6.vaslw.acc function=41
llvm.hexagon.V6.vaslw.acc.128B function=41
llvm.hexagon.V6.vaslwv function=41
llvm.hexagon.V6.vaslwv.128B function=41
llvm.hexagon.V6.vasr.into function=41
llvm.hexagon.V6.vasr.into.128B function=41
llvm.hexagon.V6.vasrh function=41
llvm.hexagon.V6.vasrh.128B function=41
llvm.hexagon.V6.vasrh.acc function=41
llvm.hexagon.V6.vasrh.acc.128B function=41
llvm.hexagon.V6.vasrhbrndsat function=41
llvm.hexagon.V6.vasrhbrndsat.128B function=41
llvm.hexagon.V6.vasrhbsat function=41
llvm.hexagon.V6.vasrhbsat.128B function=41
llvm.hexagon.V6.vasrhubrndsat function=41
llvm.hexagon.V6.vasrhubrndsat.128B function=41
llvm.hexagon.V6.vasrhubsat function=41
llvm.hexagon.V6.vasrhubsat.128B function=41
llvm.hexagon.V6.vasrhv function=41
llvm.hexagon.V6.vasrhv.128B function=41
llvm.hexagon.V6.vasruhubrndsat function=41
llvm.hexagon.V6.vasruhubrndsat.128B function=41
llvm.hexagon.V6.vasruhubsat function=41
llvm.hexagon.V6.vasruhubsat.128B function=41
llvm.hexagon.V6.vasruwuhrndsat function=41
llvm.hexagon.V6.vasruwuhrndsat.128B function=41
llvm.hexagon.V6.vasruwuhsat function=41
llvm.hexagon.V6.vasruwuhsat.128B function=41
llvm.hexagon.V6.vasrvuhubrndsat function=41
llvm.hexagon.V6.vasrvuhubrndsat.128B function=41
llvm.hexagon.V6.vasrvuhubsat function=41
llvm.hexagon.V6.vasrvuhubsat.128B function=41
llvm.hexagon.V6.vasrvwuhrndsat function=41
llvm.hexagon.V6.vasrvwuhrndsat.128B function=41
llvm.hexagon.V6.vasrvwuhsat function=41
llvm.hexagon.V6.vasrvwuhsat.128B function=41
llvm.hexagon.V6.vasrw function=41
llvm.hexagon.V6.vasrw.128B function=41
llvm.hexagon.V6.vasrw.acc function=41
llvm.hexagon.V6.vasrw.acc.128B function=41
llvm.hexagon.V6.vasrwh function=41
llvm.hexagon.V6.vasrwh.128B function=41
llvm.hexagon.V6.vasrwhrndsat function=41
llvm.hexagon.V6.vasrwhrndsat.128B function=41
llvm.hexagon.V6.vasrwhsat function=41
llvm.hexagon.V6.vasrwhsat.128B function=41
llvm.hexagon.V6.vasrwuhrndsat function=41
llvm.hexagon.V6.vasrwuhrndsat.128B function=41
llvm.hexagon.V6.vasrwuhsat function=41
llvm.hexagon.V6.vasrwuhsat.128B function=41
llvm.hexagon.V6.vasrwv function=41
llvm.hexagon.V6.vasrwv.128B function=41
llvm.hexagon.V6.vassign function=41
llvm.hexagon.V6.vassign.128B function=41
llvm.hexagon.V6.vassign.fp function=41
llvm.hexagon.V6.vassign.fp.128B function=41
llvm.hexagon.V6.vassignp function=41
llvm.hexagon.V6.vassignp.128B function=41
llvm.hexagon.V6.vavgb function=41
llvm.hexagon.V6.vavgb.128B function=41
llvm.hexagon.V6.vavgbrnd function=41
llvm.hexagon.V6.vavgbrnd.128B function=41
llvm.hexagon.V6.vavgh function=41
llvm.hexagon.V6.vavgh.128B function=41
llvm.hexagon.V6.vavghrnd function=41
llvm.hexagon.V6.vavghrnd.128B function=41
llvm.hexagon.V6.vavgub function=41
llvm.hexagon.V6.vavgub.128B function=41
llvm.hexagon.V6.vavgubrnd function=41
llvm.hexagon.V6.vavgubrnd.128B function=41
llvm.hexagon.V6.vavguh function=41
llvm.hexagon.V6.vavguh.128B function=41
llvm.hexagon.V6.vavguhrnd function=41
llvm.hexagon.V6.vavguhrnd.128B function=41
llvm.hexagon.V6.vavguw function=41
llvm.hexagon.V6.vavguw.128B function=41
llvm.hexagon.V6.vavguwrnd function=41
llvm.hexagon.V6.vavguwrnd.128B function=41
llvm.hexagon.V6.vavgw function=41
llvm.hexagon.V6.vavgw.128B function=41
llvm.hexagon.V6.vavgwrnd function=41
llvm.hexagon.V6.vavgwrnd.128B function=41
llvm.hexagon.V6.vcl0h function=41
llvm.hexagon.V6.vcl0h.128B function=41
llvm.hexagon.V6.vcl0w function=41
llvm.hexagon.V6.vcl0w.128B function=41
llvm.hexagon.V6.vcombine function=41
llvm.hexagon.V6.vcombine.128B function=41
llvm.hexagon.V6.vconv.bf.qf32 function=41
llvm.hexagon.V6.vconv.bf.qf32.128B function=41
llvm.hexagon.V6.vconv.f8.qf16 function=41
llvm.hexagon.V6.vconv.f8.qf16.128B function=41
llvm.hexagon.V6.vconv.h.hf function=41
llvm.hexagon.V6.vconv.h.hf.128B function=41
llvm.hexagon.V6.vconv.h.hf.rnd function=41
llvm.hexagon.V6.vconv.h.hf.rnd.128B function=41
llvm.hexagon.V6.vconv.hf.h function=41
llvm.hexagon.V6.vconv.hf.h.128B function=41
llvm.hexagon.V6.vconv.hf.qf16 function=41
llvm.hexagon.V6.vconv.hf.qf16.128B function=41
llvm.hexagon.V6.vconv.hf.qf32 function=41
llvm.hexagon.V6.vconv.hf.qf32.128B function=41
llvm.hexagon.V6.vconv.qf16.f8 function=41
llvm.hexagon.V6.vconv.qf16.f8.128B function=41
llvm.hexagon.V6.vconv.qf16.hf function=41
llvm.hexagon.V6.vconv.qf16.hf.128B function=41
llvm.hexagon.V6.vconv.qf16.qf16 function=41
llvm.hexagon.V6.vconv.qf16.qf16.128B function=41
llvm.hexagon.V6.vconv.qf32.qf32 function=41
llvm.hexagon.V6.vconv.qf32.qf32.128B function=41
llvm.hexagon.V6.vconv.qf32.sf function=41
llvm.hexagon.V6.vconv.qf32.sf.128B function=41
llvm.hexagon.V6.vconv.sf.qf32 function=41
llvm.hexagon.V6.vconv.sf.qf32.128B function=41
llvm.hexagon.V6.vconv.sf.w function=41
llvm.hexagon.V6.vconv.sf.w.128B function=41
llvm.hexagon.V6.vconv.w.sf function=41
llvm.hexagon.V6.vconv.w.sf.128B function=41
llvm.hexagon.V6.vcvt.b.hf function=41
llvm.hexagon.V6.vcvt.b.hf.128B function=41
llvm.hexagon.V6.vcvt.bf.sf function=41
llvm.hexagon.V6.vcvt.bf.sf.128B function=41
llvm.hexagon.V6.vcvt.f8.hf function=41
llvm.hexagon.V6.vcvt.f8.hf.128B function=41
llvm.hexagon.V6.vcvt.h.hf function=41
llvm.hexagon.V6.vcvt.h.hf.128B function=41
llvm.hexagon.V6.vcvt.hf.b function=41
llvm.hexagon.V6.vcvt.hf.b.128B function=41
llvm.hexagon.V6.vcvt.hf.f8 function=41
llvm.hexagon.V6.vcvt.hf.f8.128B function=41
llvm.hexagon.V6.vcvt.hf.h function=41
llvm.hexagon.V6.vcvt.hf.h.128B function=41
llvm.hexagon.V6.vcvt.hf.sf function=41
llvm.hexagon.V6.vcvt.hf.sf.128B function=41
llvm.hexagon.V6.vcvt.hf.ub function=41
llvm.hexagon.V6.vcvt.hf.ub.128B function=41
llvm.hexagon.V6.vcvt.hf.uh function=41
llvm.hexagon.V6.vcvt.hf.uh.128B function=41
llvm.hexagon.V6.vcvt.sf.hf function=41
llvm.hexagon.V6.vcvt.sf.hf.128B function=41
llvm.hexagon.V6.vcvt.ub.hf function=41
llvm.hexagon.V6.vcvt.ub.hf.128B function=41
llvm.hexagon.V6.vcvt.uh.hf function=41
llvm.hexagon.V6.vcvt.uh.hf.128B function=41
llvm.hexagon.V6.vcvt2.b.hf function=41
llvm.hexagon.V6.vcvt2.b.hf.128B function=41
llvm.hexagon.V6.vcvt2.hf.b function=41
llvm.hexagon.V6.vcvt2.hf.b.128B function=41
llvm.hexagon.V6.vcvt2.hf.ub function=41
llvm.hexagon.V6.vcvt2.hf.ub.128B function=41
llvm.hexagon.V6.vcvt2.ub.hf function=41
llvm.hexagon.V6.vcvt2.ub.hf.128B function=41
llvm.hexagon.V6.vd0 function=41
llvm.hexagon.V6.vd0.128B function=41
llvm.hexagon.V6.vdd0 function=41
llvm.hexagon.V6.vdd0.128B function=41
llvm.hexagon.V6.vdealb function=41
llvm.hexagon.V6.vdealb.128B function=41
llvm.hexagon.V6.vdealb4w function=41
llvm.hexagon.V6.vdealb4w.128B function=41
llvm.hexagon.V6.vdealh function=41
llvm.hexagon.V6.vdealh.128B function=41
llvm.hexagon.V6.vdealvdd function=41
llvm.hexagon.V6.vdealvdd.128B function=41
llvm.hexagon.V6.vdelta function=41
llvm.hexagon.V6.vdelta.128B function=41
llvm.hexagon.V6.vdmpy.sf.hf function=41
llvm.hexagon.V6.vdmpy.sf.hf.128B function=41
llvm.hexagon.V6.vdmpy.sf.hf.acc function=41
llvm.hexagon.V6.vdmpy.sf.hf.acc.128B function=41
llvm.hexagon.V6.vdmpybus function=41
llvm.hexagon.V6.vdmpybus.128B function=41
llvm.hexagon.V6.vdmpybus.acc function=41
llvm.hexagon.V6.vdmpybus.acc.128B function=41
llvm.hexagon.V6.vdmpybus.dv function=41
llvm.hexagon.V6.vdmpybus.dv.128B function=41
llvm.hexagon.V6.vdmpybus.dv.acc function=41
llvm.hexagon.V6.vdmpybus.dv.acc.128B function=41
llvm.hexagon.V6.vdmpyhb function=41
llvm.hexagon.V6.vdmpyhb.128B function=41
llvm.hexagon.V6.vdmpyhb.acc function=41
llvm.hexagon.V6.vdmpyhb.acc.128B function=41
llvm.hexagon.V6.vdmpyhb.dv function=41
llvm.hexagon.V6.vdmpyhb.dv.128B function=41
llvm.hexagon.V6.vdmpyhb.dv.acc function=41
llvm.hexagon.V6.vdmpyhb.dv.acc.128B function=41
llvm.hexagon.V6.vdmpyhisat function=41
llvm.hexagon.V6.vdmpyhisat.128B function=41
llvm.hexagon.V6.vdmpyhisat.acc function=41
llvm.hexagon.V6.vdmpyhisat.acc.128B function=41
llvm.hexagon.V6.vdmpyhsat function=41
llvm.hexagon.V6.vdmpyhsat.128B function=41
llvm.hexagon.V6.vdmpyhsat.acc function=41
llvm.hexagon.V6.vdmpyhsat.acc.128B function=41
llvm.hexagon.V6.vdmpyhsuisat function=41
llvm.hexagon.V6.vdmpyhsuisat.128B function=41
llvm.hexagon.V6.vdmpyhsuisat.acc function=41
llvm.hexagon.V6.vdmpyhsuisat.acc.128B function=41
llvm.hexagon.V6.vdmpyhsusat function=41
llvm.hexagon.V6.vdmpyhsusat.128B function=41
llvm.hexagon.V6.vdmpyhsusat.acc function=41
llvm.hexagon.V6.vdmpyhsusat.acc.128B function=41
llvm.hexagon.V6.vdmpyhvsat function=41
llvm.hexagon.V6.vdmpyhvsat.128B function=41
llvm.hexagon.V6.vdmpyhvsat.acc function=41
llvm.hexagon.V6.vdmpyhvsat.acc.128B function=41
llvm.hexagon.V6.vdsaduh function=41
llvm.hexagon.V6.vdsaduh.128B function=41
llvm.hexagon.V6.vdsaduh.acc function=41
llvm.hexagon.V6.vdsaduh.acc.128B function=41
llvm.hexagon.V6.veqb function=41
llvm.hexagon.V6.veqb.128B function=41
llvm.hexagon.V6.veqb.and function=41
llvm.hexagon.V6.veqb.and.128B function=41
llvm.hexagon.V6.veqb.or function=41
llvm.hexagon.V6.veqb.or.128B function=41
llvm.hexagon.V6.veqb.xor function=41
llvm.hexagon.V6.veqb.xor.128B function=41
llvm.hexagon.V6.veqh function=41
llvm.hexagon.V6.veqh.128B function=41
llvm.hexagon.V6.veqh.and function=41
llvm.hexagon.V6.veqh.and.128B function=41
llvm.hexagon.V6.veqh.or function=41
llvm.hexagon.V6.veqh.or.128B function=41
llvm.hexagon.V6.veqh.xor function=41
llvm.hexagon.V6.veqh.xor.128B function=41
llvm.hexagon.V6.veqhf function=41
llvm.hexagon.V6.veqhf.128B function=41
llvm.hexagon.V6.veqhf.and function=41
llvm.hexagon.V6.veqhf.and.128B function=41
llvm.hexagon.V6.veqhf.or function=41
llvm.hexagon.V6.veqhf.or.128B function=41
llvm.hexagon.V6.veqhf.xor function=41
llvm.hexagon.V6.veqhf.xor.128B function=41
llvm.hexagon.V6.veqsf function=41
llvm.hexagon.V6.veqsf.128B function=41
llvm.hexagon.V6.veqsf.and function=41
llvm.hexagon.V6.veqsf.and.128B function=41
llvm.hexagon.V6.veqsf.or function=41
llvm.hexagon.V6.veqsf.or.128B function=41
llvm.hexagon.V6.veqsf.xor function=41
llvm.hexagon.V6.veqsf.xor.128B function=41
llvm.hexagon.V6.veqw function=41
llvm.hexagon.V6.veqw.128B function=41
llvm.hexagon.V6.veqw.and function=41
llvm.hexagon.V6.veqw.and.128B function=41
llvm.hexagon.V6.veqw.or function=41
llvm.hexagon.V6.veqw.or.128B function=41
llvm.hexagon.V6.veqw.xor function=41
llvm.hexagon.V6.veqw.xor.128B function=41
llvm.hexagon.V6.vfmax.f8 function=41
llvm.hexagon.V6.vfmax.f8.128B function=41
llvm.hexagon.V6.vfmax.hf function=41
llvm.hexagon.V6.vfmax.hf.128B function=41
llvm.hexagon.V6.vfmax.sf function=41
llvm.hexagon.V6.vfmax.sf.128B function=41
llvm.hexagon.V6.vfmin.f8 function=41
llvm.hexagon.V6.vfmin.f8.128B function=41
llvm.hexagon.V6.vfmin.hf function=41
llvm.hexagon.V6.vfmin.hf.128B function=41
llvm.hexagon.V6.vfmin.sf function=41
llvm.hexagon.V6.vfmin.sf.128B function=41
llvm.hexagon.V6.vfneg.f8 function=41
llvm.hexagon.V6.vfneg.f8.128B function=41
llvm.hexagon.V6.vfneg.hf function=41
llvm.hexagon.V6.vfneg.hf.128B function=41
llvm.hexagon.V6.vfneg.sf function=41
llvm.hexagon.V6.vfneg.sf.128B function=41
llvm.hexagon.V6.vgather.vscattermh function=58
llvm.hexagon.V6.vgather.vscattermh.128B function=58
llvm.hexagon.V6.vgathermh function=58
llvm.hexagon.V6.vgathermh.128B function=58
llvm.hexagon.V6.vgathermhq function=58
llvm.hexagon.V6.vgathermhq.128B function=58
llvm.hexagon.V6.vgathermhw function=58
llvm.hexagon.V6.vgathermhw.128B function=58
llvm.hexagon.V6.vgathermhwq function=58
llvm.hexagon.V6.vgathermhwq.128B function=58
llvm.hexagon.V6.vgathermw function=58
llvm.hexagon.V6.vgathermw.128B function=58
llvm.hexagon.V6.vgathermwq function=58
llvm.hexagon.V6.vgathermwq.128B function=58
llvm.hexagon.V6.vgtb function=41
llvm.hexagon.V6.vgtb.128B function=41
llvm.hexagon.V6.vgtb.and function=41
llvm.hexagon.V6.vgtb.and.128B function=41
llvm.hexagon.V6.vgtb.or function=41
llvm.hexagon.V6.vgtb.or.128B function=41
llvm.hexagon.V6.vgtb.xor function=41
llvm.hexagon.V6.vgtb.xor.128B function=41
llvm.hexagon.V6.vgtbf function=41
llvm.hexagon.V6.vgtbf.128B function=41
llvm.hexagon.V6.vgtbf.and function=41
llvm.hexagon.V6.vgtbf.and.128B function=41
llvm.hexagon.V6.vgtbf.or function=41
llvm.hexagon.V6.vgtbf.or.128B function=41
llvm.hexagon.V6.vgtbf.xor function=41
llvm.hexagon.V6.vgtbf.xor.128B function=41
llvm.hexagon.V6.vgth function=41
llvm.hexagon.V6.vgth.128B function=41
llvm.hexagon.V6.vgth.and function=41
llvm.hexagon.V6.vgth.and.128B function=41
llvm.hexagon.V6.vgth.or function=41
llvm.hexagon.V6.vgth.or.128B function=41
llvm.hexagon.V6.vgth.xor function=41
llvm.hexagon.V6.vgth.xor.128B function=41
llvm.hexagon.V6.vgthf function=41
llvm.hexagon.V6.vgthf.128B function=41
llvm.hexagon.V6.vgthf.and function=41
llvm.hexagon.V6.vgthf.and.128B function=41
llvm.hexagon.V6.vgthf.or function=41
llvm.hexagon.V6.vgthf.or.128B function=41
llvm.hexagon.V6.vgthf.xor function=41
llvm.hexagon.V6.vgthf.xor.128B function=41
llvm.hexagon.V6.vgtsf function=41
llvm.hexagon.V6.vgtsf.128B function=41
llvm.hexagon.V6.vgtsf.and function=41
llvm.hexagon.V6.vgtsf.and.128B function=41
llvm.hexagon.V6.vgtsf.or function=41
llvm.hexagon.V6.vgtsf.or.128B function=41
llvm.hexagon.V6.vgtsf.xor function=41
llvm.hexagon.V6.vgtsf.xor.128B function=41
llvm.hexagon.V6.vgtub function=41
llvm.hexagon.V6.vgtub.128B function=41
llvm.hexagon.V6.vgtub.and function=41
llvm.hexagon.V6.vgtub.and.128B function=41
llvm.hexagon.V6.vgtub.or function=41
llvm.hexagon.V6.vgtub.or.128B function=41
llvm.hexagon.V6.vgtub.xor function=41
llvm.hexagon.V6.vgtub.xor.128B function=41
llvm.hexagon.V6.vgtuh function=41
llvm.hexagon.V6.vgtuh.128B function=41
llvm.hexagon.V6.vgtuh.and function=41
llvm.hexagon.V6.vgtuh.and.128B function=41
llvm.hexagon.V6.vgtuh.or function=41
llvm.hexagon.V6.vgtuh.or.128B function=41
llvm.hexagon.V6.vgtuh.xor function=41
llvm.hexagon.V6.vgtuh.xor.128B function=41
llvm.hexagon.V6.vgtuw function=41
llvm.hexagon.V6.vgtuw.128B function=41
llvm.hexagon.V6.vgtuw.and function=41
llvm.hexagon.V6.vgtuw.and.128B function=41
llvm.hexagon.V6.vgtuw.or function=41
llvm.hexagon.V6.vgtuw.or.128B function=41
llvm.hexagon.V6.vgtuw.xor function=41
llvm.hexagon.V6.vgtuw.xor.128B function=41
llvm.hexagon.V6.vgtw function=41
llvm.hexagon.V6.vgtw.128B function=41
llvm.hexagon.V6.vgtw.and function=41
llvm.hexagon.V6.vgtw.and.128B function=41
llvm.hexagon.V6.vgtw.or function=41
llvm.hexagon.V6.vgtw.or.128B function=41
llvm.hexagon.V6.vgtw.xor function=41
llvm.hexagon.V6.vgtw.xor.128B function=41
llvm.hexagon.V6.vilog2.hf function=41
llvm.hexagon.V6.vilog2.hf.128B function=41
llvm.hexagon.V6.vilog2.qf16 function=41
llvm.hexagon.V6.vilog2.qf16.128B function=41
llvm.hexagon.V6.vilog2.qf32 function=41
llvm.hexagon.V6.vilog2.qf32.128B function=41
llvm.hexagon.V6.vilog2.sf function=41
llvm.hexagon.V6.vilog2.sf.128B function=41
llvm.hexagon.V6.vinsertwr function=41
llvm.hexagon.V6.vinsertwr.128B function=41
llvm.hexagon.V6.vlalignb function=41
llvm.hexagon.V6.vlalignb.128B function=41
llvm.hexagon.V6.vlalignbi function=41 2=0
llvm.hexagon.V6.vlalignbi.128B function=41 2=0
llvm.hexagon.V6.vlsrb function=41
llvm.hexagon.V6.vlsrb.128B function=41
llvm.hexagon.V6.vlsrh function=41
llvm.hexagon.V6.vlsrh.128B function=41
llvm.hexagon.V6.vlsrhv function=41
llvm.hexagon.V6.vlsrhv.128B function=41
llvm.hexagon.V6.vlsrw function=41
llvm.hexagon.V6.vlsrw.128B function=41
llvm.hexagon.V6.vlsrwv function=41
llvm.hexagon.V6.vlsrwv.128B function=41
llvm.hexagon.V6.vlut4 function=41
llvm.hexagon.V6.vlut4.128B function=41
llvm.hexagon.V6.vlutvvb function=41
llvm.hexagon.V6.vlutvvb.128B function=41
llvm.hexagon.V6.vlutvvb.nm function=41
llvm.hexagon.V6.vlutvvb.nm.128B function=41
llvm.hexagon.V6.vlutvvb.oracc function=41
llvm.hexagon.V6.vlutvvb.oracc.128B function=41
llvm.hexagon.V6.vlutvvb.oracci function=41 3=0
llvm.hexagon.V6.vlutvvb.oracci.128B function=41 3=0
llvm.hexagon.V6.vlutvvbi function=41 2=0
llvm.hexagon.V6.vlutvvbi.128B function=41 2=0
llvm.hexagon.V6.vlutvwh function=41
llvm.hexagon.V6.vlutvwh.128B function=41
llvm.hexagon.V6.vlutvwh.nm function=41
llvm.hexagon.V6.vlutvwh.nm.128B function=41
llvm.hexagon.V6.vlutvwh.oracc function=41
llvm.hexagon.V6.vlutvwh.oracc.128B function=41
llvm.hexagon.V6.vlutvwh.oracci function=41 3=0
llvm.hexagon.V6.vlutvwh.oracci.128B function=41 3=0
llvm.hexagon.V6.vlutvwhi function=41 2=0
llvm.hexagon.V6.vlutvwhi.128B function=41 2=0
llvm.hexagon.V6.vmaskedstorenq function=64
llvm.hexagon.V6.vmaskedstorenq.128B function=64
llvm.hexagon.V6.vmaskedstorentnq function=64
llvm.hexagon.V6.vmaskedstorentnq.128B function=64
llvm.hexagon.V6.vmaskedstorentq function=64
llvm.hexagon.V6.vmaskedstorentq.128B function=64
llvm.hexagon.V6.vmaskedstoreq function=64
llvm.hexagon.V6.vmaskedstoreq.128B function=64
llvm.hexagon.V6.vmax.bf function=41
llvm.hexagon.V6.vmax.bf.128B function=41
llvm.hexagon.V6.vmax.hf function=41
llvm.hexagon.V6.vmax.hf.128B function=41
llvm.hexagon.V6.vmax.sf function=41
llvm.hexagon.V6.vmax.sf.128B function=41
llvm.hexagon.V6.vmaxb function=41
llvm.hexagon.V6.vmaxb.128B function=41
llvm.hexagon.V6.vmaxh function=41
llvm.hexagon.V6.vmaxh.128B function=41
llvm.hexagon.V6.vmaxub function=41
llvm.hexagon.V6.vmaxub.128B function=41
llvm.hexagon.V6.vmaxuh function=41
llvm.hexagon.V6.vmaxuh.128B function=41
llvm.hexagon.V6.vmaxw function=41
llvm.hexagon.V6.vmaxw.128B function=41
llvm.hexagon.V6.vmerge.qf function=41
llvm.hexagon.V6.vmerge.qf.128B function=41
llvm.hexagon.V6.vmin.bf function=41
llvm.hexagon.V6.vmin.bf.128B function=41
llvm.hexagon.V6.vmin.hf function=41
llvm.hexagon.V6.vmin.hf.128B function=41
llvm.hexagon.V6.vmin.sf function=41
llvm.hexagon.V6.vmin.sf.128B function=41
llvm.hexagon.V6.vminb function=41
llvm.hexagon.V6.vminb.128B function=41
llvm.hexagon.V6.vminh function=41
llvm.hexagon.V6.vminh.128B function=41
llvm.hexagon.V6.vminub function=41
llvm.hexagon.V6.vminub.128B function=41
llvm.hexagon.V6.vminuh function=41
llvm.hexagon.V6.vminuh.128B function=41
llvm.hexagon.V6.vminw function=41
llvm.hexagon.V6.vminw.128B function=41
llvm.hexagon.V6.vmpabus function=41
llvm.hexagon.V6.vmpabus.128B function=41
llvm.hexagon.V6.vmpabus.acc function=41
llvm.hexagon.V6.vmpabus.acc.128B function=41
llvm.hexagon.V6.vmpabusv function=41
llvm.hexagon.V6.vmpabusv.128B function=41
llvm.hexagon.V6.vmpabuu function=41
llvm.hexagon.V6.vmpabuu.128B function=41
llvm.hexagon.V6.vmpabuu.acc function=41
llvm.hexagon.V6.vmpabuu.acc.128B function=41
llvm.hexagon.V6.vmpabuuv function=41
llvm.hexagon.V6.vmpabuuv.128B function=41
llvm.hexagon.V6.vmpahb function=41
llvm.hexagon.V6.vmpahb.128B function=41
llvm.hexagon.V6.vmpahb.acc function=41
llvm.hexagon.V6.vmpahb.acc.128B function=41
llvm.hexagon.V6.vmpahhsat function=41
llvm.hexagon.V6.vmpahhsat.128B function=41
llvm.hexagon.V6.vmpauhb function=41
llvm.hexagon.V6.vmpauhb.128B function=41
llvm.hexagon.V6.vmpauhb.acc function=41
llvm.hexagon.V6.vmpauhb.acc.128B function=41
llvm.hexagon.V6.vmpauhuhsat function=41
llvm.hexagon.V6.vmpauhuhsat.128B function=41
llvm.hexagon.V6.vmpsuhuhsat function=41
llvm.hexagon.V6.vmpsuhuhsat.128B function=41
llvm.hexagon.V6.vmpy.hf.f8 function=41
llvm.hexagon.V6.vmpy.hf.f8.128B function=41
llvm.hexagon.V6.vmpy.hf.f8.acc function=41
llvm.hexagon.V6.vmpy.hf.f8.acc.128B function=41
llvm.hexagon.V6.vmpy.hf.hf function=41
llvm.hexagon.V6.vmpy.hf.hf.128B function=41
llvm.hexagon.V6.vmpy.hf.hf.acc function=41
llvm.hexagon.V6.vmpy.hf.hf.acc.128B function=41
llvm.hexagon.V6.vmpy.qf16 function=41
llvm.hexagon.V6.vmpy.qf16.128B function=41
llvm.hexagon.V6.vmpy.qf16.hf function=41
llvm.hexagon.V6.vmpy.qf16.hf.128B function=41
llvm.hexagon.V6.vmpy.qf16.mix.hf function=41
llvm.hexagon.V6.vmpy.qf16.mix.hf.128B function=41
llvm.hexagon.V6.vmpy.qf32 function=41
llvm.hexagon.V6.vmpy.qf32.128B function=41
llvm.hexagon.V6.vmpy.qf32.hf function=41
llvm.hexagon.V6.vmpy.qf32.hf.128B function=41
llvm.hexagon.V6.vmpy.qf32.mix.hf function=41
llvm.hexagon.V6.vmpy.qf32.mix.hf.128B function=41
llvm.hexagon.V6.vmpy.qf32.qf16 function=41
llvm.hexagon.V6.vmpy.qf32.qf16.128B function=41
llvm.hexagon.V6.vmpy.qf32.sf function=41
llvm.hexagon.V6.vmpy.qf32.sf.128B function=41
llvm.hexagon.V6.vmpy.rt.hf function=41
llvm.hexagon.V6.vmpy.rt.hf.128B function=41
llvm.hexagon.V6.vmpy.rt.qf16 function=41
llvm.hexagon.V6.vmpy.rt.qf16.128B function=41
llvm.hexagon.V6.vmpy.rt.sf function=41
llvm.hexagon.V6.vmpy.rt.sf.128B function=41
llvm.hexagon.V6.vmpy.sf.bf function=41
llvm.hexagon.V6.vmpy.sf.bf.128B function=41
llvm.hexagon.V6.vmpy.sf.bf.acc function=41
llvm.hexagon.V6.vmpy.sf.bf.acc.128B function=41
llvm.hexagon.V6.vmpy.sf.hf function=41
llvm.hexagon.V6.vmpy.sf.hf.128B function=41
llvm.hexagon.V6.vmpy.sf.hf.acc function=41
llvm.hexagon.V6.vmpy.sf.hf.acc.128B function=41
llvm.hexagon.V6.vmpy.sf.sf function=41
llvm.hexagon.V6.vmpy.sf.sf.128B function=41
llvm.hexagon.V6.vmpybus function=41
llvm.hexagon.V6.vmpybus.128B function=41
llvm.hexagon.V6.vmpybus.acc function=41
llvm.hexagon.V6.vmpybus.acc.128B function=41
llvm.hexagon.V6.vmpybusv function=41
llvm.hexagon.V6.vmpybusv.128B function=41
llvm.hexagon.V6.vmpybusv.acc function=41
llvm.hexagon.V6.vmpybusv.acc.128B function=41
llvm.hexagon.V6.vmpybv function=41
llvm.hexagon.V6.vmpybv.128B function=41
llvm.hexagon.V6.vmpybv.acc function=41
llvm.hexagon.V6.vmpybv.acc.128B function=41
llvm.hexagon.V6.vmpyewuh function=41
llvm.hexagon.V6.vmpyewuh.128B function=41
llvm.hexagon.V6.vmpyewuh.64 function=41
llvm.hexagon.V6.vmpyewuh.64.128B function=41
llvm.hexagon.V6.vmpyh function=41
llvm.hexagon.V6.vmpyh.128B function=41
llvm.hexagon.V6.vmpyh.acc function=41
llvm.hexagon.V6.vmpyh.acc.128B function=41
llvm.hexagon.V6.vmpyhsat.acc function=41
llvm.hexagon.V6.vmpyhsat.acc.128B function=41
llvm.hexagon.V6.vmpyhsrs function=41
llvm.hexagon.V6.vmpyhsrs.128B function=41
llvm.hexagon.V6.vmpyhss function=41
llvm.hexagon.V6.vmpyhss.128B function=41
llvm.hexagon.V6.vmpyhus function=41
llvm.hexagon.V6.vmpyhus.128B function=41
llvm.hexagon.V6.vmpyhus.acc function=41
llvm.hexagon.V6.vmpyhus.acc.128B function=41
llvm.hexagon.V6.vmpyhv function=41
llvm.hexagon.V6.vmpyhv.128B function=41
llvm.hexagon.V6.vmpyhv.acc function=41
llvm.hexagon.V6.vmpyhv.acc.128B function=41
llvm.hexagon.V6.vmpyhvsrs function=41
llvm.hexagon.V6.vmpyhvsrs.128B function=41
llvm.hexagon.V6.vmpyieoh function=41
llvm.hexagon.V6.vmpyieoh.128B function=41
llvm.hexagon.V6.vmpyiewh.acc function=41
llvm.hexagon.V6.vmpyiewh.acc.128B function=41
llvm.hexagon.V6.vmpyiewuh function=41
llvm.hexagon.V6.vmpyiewuh.128B function=41
llvm.hexagon.V6.vmpyiewuh.acc function=41
llvm.hexagon.V6.vmpyiewuh.acc.128B function=41
llvm.hexagon.V6.vmpyih function=41
llvm.hexagon.V6.vmpyih.128B function=41
llvm.hexagon.V6.vmpyih.acc function=41
llvm.hexagon.V6.vmpyih.acc.128B function=41
llvm.hexagon.V6.vmpyihb function=41
llvm.hexagon.V6.vmpyihb.128B function=41
llvm.hexagon.V6.vmpyihb.acc function=41
llvm.hexagon.V6.vmpyihb.acc.128B function=41
llvm.hexagon.V6.vmpyiowh function=41
llvm.hexagon.V6.vmpyiowh.128B function=41
llvm.hexagon.V6.vmpyiwb function=41
llvm.hexagon.V6.vmpyiwb.128B function=41
llvm.hexagon.V6.vmpyiwb.acc function=41
llvm.hexagon.V6.vmpyiwb.acc.128B function=41
llvm.hexagon.V6.vmpyiwh function=41
llvm.hexagon.V6.vmpyiwh.128B function=41
llvm.hexagon.V6.vmpyiwh.acc function=41
llvm.hexagon.V6.vmpyiwh.acc.128B function=41
llvm.hexagon.V6.vmpyiwub function=41
llvm.hexagon.V6.vmpyiwub.128B function=41
llvm.hexagon.V6.vmpyiwub.acc function=41
llvm.hexagon.V6.vmpyiwub.acc.128B function=41
llvm.hexagon.V6.vmpyowh function=41
llvm.hexagon.V6.vmpyowh.128B function=41
llvm.hexagon.V6.vmpyowh.64.acc function=41
llvm.hexagon.V6.vmpyowh.64.acc.128B function=41
llvm.hexagon.V6.vmpyowh.rnd function=41
llvm.hexagon.V6.vmpyowh.rnd.128B function=41
llvm.hexagon.V6.vmpyowh.rnd.sacc function=41
llvm.hexagon.V6.vmpyowh.rnd.sacc.128B function=41
llvm.hexagon.V6.vmpyowh.sacc function=41
llvm.hexagon.V6.vmpyowh.sacc.128B function=41
llvm.hexagon.V6.vmpyss.parts overloaded function=41
llvm.hexagon.V6.vmpyss.parts.128B overloaded function=41
llvm.hexagon.V6.vmpyub function=41
llvm.hexagon.V6.vmpyub.128B function=41
llvm.hexagon.V6.vmpyub.acc function=41
llvm.hexagon.V6.vmpyub.acc.128B function=41
llvm.hexagon.V6.vmpyubv function=41
llvm.hexagon.V6.vmpyubv.128B function=41
llvm.hexagon.V6.vmpyubv.acc function=41
llvm.hexagon.V6.vmpyubv.acc.128B function=41
llvm.hexagon.V6.vmpyuh function=41
llvm.hexagon.V6.vmpyuh.128B function=41
llvm.hexagon.V6.vmpyuh.acc function=41
llvm.hexagon.V6.vmpyuh.acc.128B function=41
llvm.hexagon.V6.vmpyuhe function=41
llvm.hexagon.V6.vmpyuhe.128B function=41
llvm.hexagon.V6.vmpyuhe.acc function=41
llvm.hexagon.V6.vmpyuhe.acc.128B function=41
llvm.hexagon.V6.vmpyuhv function=41
llvm.hexagon.V6.vmpyuhv.128B function=41
llvm.hexagon.V6.vmpyuhv.acc function=41
llvm.hexagon.V6.vmpyuhv.acc.128B function=41
llvm.hexagon.V6.vmpyuhvs function=41
llvm.hexagon.V6.vmpyuhvs.128B function=41
llvm.hexagon.V6.vmpyus.parts overloaded function=41
llvm.hexagon.V6.vmpyus.parts.128B overloaded function=41
llvm.hexagon.V6.vmpyuu.parts overloaded function=41
llvm.hexagon.V6.vmpyuu.parts.128B overloaded function=41
llvm.hexagon.V6.vmux function=41
llvm.hexagon.V6.vmux.128B function=41
llvm.hexagon.V6.vnavgb function=41
llvm.hexagon.V6.vnavgb.128B function=41
llvm.hexagon.V6.vnavgh function=41
llvm.hexagon.V6.vnavgh.128B function=41
llvm.hexagon.V6.vnavgub function=41
llvm.hexagon.V6.vnavgub.128B function=41
llvm.hexagon.V6.vnavgw function=41
llvm.hexagon.V6.vnavgw.128B function=41
llvm.hexagon.V6.vneg.qf16.hf function=41
llvm.hexagon.V6.vneg.qf16.hf.128B function=41
llvm.hexagon.V6.vneg.qf16.qf16 function=41
llvm.hexagon.V6.vneg.qf16.qf16.128B function=41
llvm.hexagon.V6.vneg.qf32.qf32 function=41
llvm.hexagon.V6.vneg.qf32.qf32.128B function=41
llvm.hexagon.V6.vneg.qf32.sf function=41
llvm.hexagon.V6.vneg.qf32.sf.128B function=41
llvm.hexagon.V6.vnormamth function=41
llvm.hexagon.V6.vnormamth.128B function=41
llvm.hexagon.V6.vnormamtw function=41
llvm.hexagon.V6.vnormamtw.128B function=41
llvm.hexagon.V6.vnot function=41
llvm.hexagon.V6.vnot.128B function=41
llvm.hexagon.V6.vor function=41
llvm.hexagon.V6.vor.128B function=41
llvm.hexagon.V6.vpackeb function=41
llvm.hexagon.V6.vpackeb.128B function=41
llvm.hexagon.V6.vpackeh function=41
llvm.hexagon.V6.vpackeh.128B function=41
llvm.hexagon.V6.vpackhb.sat function=41
llvm.hexagon.V6.vpackhb.sat.128B function=41
llvm.hexagon.V6.vpackhub.sat function=41
llvm.hexagon.V6.vpackhub.sat.128B function=41
llvm.hexagon.V6.vpackob function=41
llvm.hexagon.V6.vpackob.128B function=41
llvm.hexagon.V6.vpackoh function=41
llvm.hexagon.V6.vpackoh.128B function=41
llvm.hexagon.V6.vpackwh.sat function=41
llvm.hexagon.V6.vpackwh.sat.128B function=41
llvm.hexagon.V6.vpackwuh.sat function=41
llvm.hexagon.V6.vpackwuh.sat.128B function=41
llvm.hexagon.V6.vpopcounth function=41
llvm.hexagon.V6.vpopcounth.128B function=41
llvm.hexagon.V6.vprefixqb function=41
llvm.hexagon.V6.vprefixqb.128B function=41
llvm.hexagon.V6.vprefixqh function=41
llvm.hexagon.V6.vprefixqh.128B function=41
llvm.hexagon.V6.vprefixqw function=41
llvm.hexagon.V6.vprefixqw.128B function=41
llvm.hexagon.V6.vrdelta function=41
llvm.hexagon.V6.vrdelta.128B function=41
llvm.hexagon.V6.vrmpybub.rtt function=41
llvm.hexagon.V6.vrmpybub.rtt.128B function=41
llvm.hexagon.V6.vrmpybub.rtt.acc function=41
llvm.hexagon.V6.vrmpybub.rtt.acc.128B function=41
llvm.hexagon.V6.vrmpybus function=41
llvm.hexagon.V6.vrmpybus.128B function=41
llvm.hexagon.V6.vrmpybus.acc function=41
llvm.hexagon.V6.vrmpybus.acc.128B function=41
llvm.hexagon.V6.vrmpybusi function=41 2=0
llvm.hexagon.V6.vrmpybusi.128B function=41 2=0
llvm.hexagon.V6.vrmpybusi.acc function=41 3=0
llvm.hexagon.V6.vrmpybusi.acc.128B function=41 3=0
llvm.hexagon.V6.vrmpybusv function=41
llvm.hexagon.V6.vrmpybusv.128B function=41
llvm.hexagon.V6.vrmpybusv.acc function=41
llvm.hexagon.V6.vrmpybusv.acc.128B function=41
llvm.hexagon.V6.vrmpybv function=41
llvm.hexagon.V6.vrmpybv.128B function=41
llvm.hexagon.V6.vrmpybv.acc function=41
llvm.hexagon.V6.vrmpybv.acc.128B function=41
llvm.hexagon.V6.vrmpyub function=41
llvm.hexagon.V6.vrmpyub.128B function=41
llvm.hexagon.V6.vrmpyub.acc function=41
llvm.hexagon.V6.vrmpyub.acc.128B function=41
llvm.hexagon.V6.vrmpyub.rtt function=41
llvm.hexagon.V6.vrmpyub.rtt.128B function=41
llvm.hexagon.V6.vrmpyub.rtt.acc function=41
llvm.hexagon.V6.vrmpyub.rtt.acc.128B function=41
llvm.hexagon.V6.vrmpyubi function=41 2=0
llvm.hexagon.V6.vrmpyubi.128B function=41 2=0
llvm.hexagon.V6.vrmpyubi.acc function=41 3=0
llvm.hexagon.V6.vrmpyubi.acc.128B function=41 3=0
llvm.hexagon.V6.vrmpyubv function=41
llvm.hexagon.V6.vrmpyubv.128B function=41
llvm.hexagon.V6.vrmpyubv.acc function=41
llvm.hexagon.V6.vrmpyubv.acc.128B function=41
llvm.hexagon.V6.vror function=41
llvm.hexagon.V6.vror.128B function=41
llvm.hexagon.V6.vrotr function=41
llvm.hexagon.V6.vrotr.128B function=41
llvm.hexagon.V6.vroundhb function=41
llvm.hexagon.V6.vroundhb.128B function=41
llvm.hexagon.V6.vroundhub function=41
llvm.hexagon.V6.vroundhub.128B function=41
llvm.hexagon.V6.vrounduhub function=41
llvm.hexagon.V6.vrounduhub.128B function=41
llvm.hexagon.V6.vrounduwuh function=41
llvm.hexagon.V6.vrounduwuh.128B function=41
llvm.hexagon.V6.vroundwh function=41
llvm.hexagon.V6.vroundwh.128B function=41
llvm.hexagon.V6.vroundwuh function=41
llvm.hexagon.V6.vroundwuh.128B function=41
llvm.hexagon.V6.vrsadubi function=41 2=0
llvm.hexagon.V6.vrsadubi.128B function=41 2=0
llvm.hexagon.V6.vrsadubi.acc function=41 3=0
llvm.hexagon.V6.vrsadubi.acc.128B function=41 3=0
llvm.hexagon.V6.vsatdw function=41
llvm.hexagon.V6.vsatdw.128B function=41
llvm.hexagon.V6.vsathub function=41
llvm.hexagon.V6.vsathub.128B function=41
llvm.hexagon.V6.vsatuwuh function=41
llvm.hexagon.V6.vsatuwuh.128B function=41
llvm.hexagon.V6.vsatwh function=41
llvm.hexagon.V6.vsatwh.128B function=41
llvm.hexagon.V6.vsb function=41
llvm.hexagon.V6.vsb.128B function=41
llvm.hexagon.V6.vscattermh function=64
llvm.hexagon.V6.vscattermh.128B function=64
llvm.hexagon.V6.vscattermh.add function=64
llvm.hexagon.V6.vscattermh.add.128B function=64
llvm.hexagon.V6.vscattermhq function=64
llvm.hexagon.V6.vscattermhq.128B function=64
llvm.hexagon.V6.vscattermhw function=64
llvm.hexagon.V6.vscattermhw.128B function=64
llvm.hexagon.V6.vscattermhw.add function=64
llvm.hexagon.V6.vscattermhw.add.128B function=64
llvm.hexagon.V6.vscattermhwq function=64
llvm.hexagon.V6.vscattermhwq.128B function=64
llvm.hexagon.V6.vscattermw function=64
llvm.hexagon.V6.vscattermw.128B function=64
llvm.hexagon.V6.vscattermw.add function=64
llvm.hexagon.V6.vscattermw.add.128B function=64
llvm.hexagon.V6.vscattermwq function=64
llvm.hexagon.V6.vscattermwq.128B function=64
llvm.hexagon.V6.vsh function=41
llvm.hexagon.V6.vsh.128B function=41
llvm.hexagon.V6.vshufeh function=41
llvm.hexagon.V6.vshufeh.128B function=41
llvm.hexagon.V6.vshuffb function=41
llvm.hexagon.V6.vshuffb.128B function=41
llvm.hexagon.V6.vshuffeb function=41
llvm.hexagon.V6.vshuffeb.128B function=41
llvm.hexagon.V6.vshuffh function=41
llvm.hexagon.V6.vshuffh.128B function=41
llvm.hexagon.V6.vshuffob function=41
llvm.hexagon.V6.vshuffob.128B function=41
llvm.hexagon.V6.vshuffvdd function=41
llvm.hexagon.V6.vshuffvdd.128B function=41
llvm.hexagon.V6.vshufoeb function=41
llvm.hexagon.V6.vshufoeb.128B function=41
llvm.hexagon.V6.vshufoeh function=41
llvm.hexagon.V6.vshufoeh.128B function=41
llvm.hexagon.V6.vshufoh function=41
llvm.hexagon.V6.vshufoh.128B function=41
llvm.hexagon.V6.vsub.hf function=41
llvm.hexagon.V6.vsub.hf.128B function=41
llvm.hexagon.V6.vsub.hf.f8 function=41
llvm.hexagon.V6.vsub.hf.f8.128B function=41
llvm.hexagon.V6.vsub.hf.hf function=41
llvm.hexagon.V6.vsub.hf.hf.128B function=41
llvm.hexagon.V6.vsub.hf.mix function=41
llvm.hexagon.V6.vsub.hf.mix.128B function=41
llvm.hexagon.V6.vsub.qf16 function=41
llvm.hexagon.V6.vsub.qf16.128B function=41
llvm.hexagon.V6.vsub.qf16.mix function=41
llvm.hexagon.V6.vsub.qf16.mix.128B function=41
llvm.hexagon.V6.vsub.qf32 function=41
llvm.hexagon.V6.vsub.qf32.128B function=41
llvm.hexagon.V6.vsub.qf32.mix function=41
llvm.hexagon.V6.vsub.qf32.mix.128B function=41
llvm.hexagon.V6.vsub.sf function=41
llvm.hexagon.V6.vsub.sf.128B function=41
llvm.hexagon.V6.vsub.sf.bf function=41
llvm.hexagon.V6.vsub.sf.bf.128B function=41
llvm.hexagon.V6.vsub.sf.hf function=41
llvm.hexagon.V6.vsub.sf.hf.128B function=41
llvm.hexagon.V6.vsub.sf.mix function=41
llvm.hexagon.V6.vsub.sf.mix.128B function=41
llvm.hexagon.V6.vsub.sf.sf function=41
llvm.hexagon.V6.vsub.sf.sf.128B function=41
llvm.hexagon.V6.vsubb function=41
llvm.hexagon.V6.vsubb.128B function=41
llvm.hexagon.V6.vsubb.dv function=41
llvm.hexagon.V6.vsubb.dv.128B function=41
llvm.hexagon.V6.vsubbnq function=41
llvm.hexagon.V6.vsubbnq.128B function=41
llvm.hexagon.V6.vsubbq function=41
llvm.hexagon.V6.vsubbq.128B function=41
llvm.hexagon.V6.vsubbsat function=41
llvm.hexagon.V6.vsubbsat.128B function=41
llvm.hexagon.V6.vsubbsat.dv function=41
llvm.hexagon.V6.vsubbsat.dv.128B function=41
llvm.hexagon.V6.vsubcarry function=41
llvm.hexagon.V6.vsubcarry.128B function=41
llvm.hexagon.V6.vsubcarryo function=41
llvm.hexagon.V6.vsubcarryo.128B function=41
llvm.hexagon.V6.vsubh function=41
llvm.hexagon.V6.vsubh.128B function=41
llvm.hexagon.V6.vsubh.dv function=41
llvm.hexagon.V6.vsubh.dv.128B function=41
llvm.hexagon.V6.vsubhnq function=41
llvm.hexagon.V6.vsubhnq.128B function=41
llvm.hexagon.V6.vsubhq function=41
llvm.hexagon.V6.vsubhq.128B function=41
llvm.hexagon.V6.vsubhsat function=41
llvm.hexagon.V6.vsubhsat.128B function=41
llvm.hexagon.V6.vsubhsat.dv function=41
llvm.hexagon.V6.vsubhsat.dv.128B function=41
llvm.hexagon.V6.vsubhw function=41
llvm.hexagon.V6.vsubhw.128B function=41
llvm.hexagon.V6.vsububh function=41
llvm.hexagon.V6.vsububh.128B function=41
llvm.hexagon.V6.vsububsat function=41
llvm.hexagon.V6.vsububsat.128B function=41
llvm.hexagon.V6.vsububsat.dv function=41
llvm.hexagon.V6.vsububsat.dv.128B function=41
llvm.hexagon.V6.vsubububb.sat function=41
llvm.hexagon.V6.vsubububb.sat.128B function=41
llvm.hexagon.V6.vsubuhsat function=41
llvm.hexagon.V6.vsubuhsat.128B function=41
llvm.hexagon.V6.vsubuhsat.dv function=41
llvm.hexagon.V6.vsubuhsat.dv.128B function=41
llvm.hexagon.V6.vsubuhw function=41
llvm.hexagon.V6.vsubuhw.128B function=41
llvm.hexagon.V6.vsubuwsat function=41
llvm.hexagon.V6.vsubuwsat.128B function=41
llvm.hexagon.V6.vsubuwsat.dv function=41
llvm.hexagon.V6.vsubuwsat.dv.128B function=41
llvm.hexagon.V6.vsubw function=41
llvm.hexagon.V6.vsubw.128B function=41
llvm.hexagon.V6.vsubw.dv function=41
llvm.hexagon.V6.vsubw.dv.128B function=41
llvm.hexagon.V6.vsubwnq function=41
llvm.hexagon.V6.vsubwnq.128B function=41
llvm.hexagon.V6.vsubwq function=41
llvm.hexagon.V6.vsubwq.128B function=41
llvm.hexagon.V6.vsubwsat function=41
llvm.hexagon.V6.vsubwsat.128B function=41
llvm.hexagon.V6.vsubwsat.dv function=41
llvm.hexagon.V6.vsubwsat.dv.128B function=41
llvm.hexagon.V6.vswap function=41
llvm.hexagon.V6.vswap.128B function=41
llvm.hexagon.V6.vtmpyb function=41
llvm.hexagon.V6.vtmpyb.128B function=41
llvm.hexagon.V6.vtmpyb.acc function=41
llvm.hexagon.V6.vtmpyb.acc.128B function=41
llvm.hexagon.V6.vtmpybus function=41
llvm.hexagon.V6.vtmpybus.128B function=41
llvm.hexagon.V6.vtmpybus.acc function=41
llvm.hexagon.V6.vtmpybus.acc.128B function=41
llvm.hexagon.V6.vtmpyhb function=41
llvm.hexagon.V6.vtmpyhb.128B function=41
llvm.hexagon.V6.vtmpyhb.acc function=41
llvm.hexagon.V6.vtmpyhb.acc.128B function=41
llvm.hexagon.V6.vunpackb function=41
llvm.hexagon.V6.vunpackb.128B function=41
llvm.hexagon.V6.vunpackh function=41
llvm.hexagon.V6.vunpackh.128B function=41
llvm.hexagon.V6.vunpackob function=41
llvm.hexagon.V6.vunpackob.128B function=41
llvm.hexagon.V6.vunpackoh function=41
llvm.hexagon.V6.vunpackoh.128B function=41
llvm.hexagon.V6.vunpackub function=41
llvm.hexagon.V6.vunpackub.128B function=41
llvm.hexagon.V6.vunpackuh function=41
llvm.hexagon.V6.vunpackuh.128B function=41
llvm.hexagon.V6.vxor function=41
llvm.hexagon.V6.vxor.128B function=41
llvm.hexagon.V6.vzb function=41
llvm.hexagon.V6.vzb.128B function=41
llvm.hexagon.V6.vzh function=41
llvm.hexagon.V6.vzh.128B function=41
llvm.hexagon.Y2.dccleana function=47
llvm.hexagon.Y2.dccleaninva function=47
llvm.hexagon.Y2.dcfetch function=47
llvm.hexagon.Y2.dcinva function=47
llvm.hexagon.Y2.dczeroa function=47
llvm.hexagon.Y4.l2fetch function=47
llvm.hexagon.Y5.l2fetch function=47
llvm.hexagon.Y6.dmlink function=118
llvm.hexagon.Y6.dmpause function=118
llvm.hexagon.Y6.dmpoll function=118
llvm.hexagon.Y6.dmresume function=118
llvm.hexagon.Y6.dmstart function=118
llvm.hexagon.Y6.dmwait function=118
llvm.hexagon.circ.ldb function=58 3=0
llvm.hexagon.circ.ldd function=58 3=0
llvm.hexagon.circ.ldh function=58 3=0
llvm.hexagon.circ.ldub function=58 3=0
llvm.hexagon.circ.lduh function=58 3=0
llvm.hexagon.circ.ldw function=58 3=0
llvm.hexagon.circ.stb function=64 3=0
llvm.hexagon.circ.std function=64 3=0
llvm.hexagon.circ.sth function=64 3=0
llvm.hexagon.circ.sthhi function=64 3=0
llvm.hexagon.circ.stw function=64 3=0
llvm.hexagon.instrprof.custom function=43
llvm.hexagon.prefetch function=47
llvm.hexagon.vmemcpy function=58 0=7 1=3
llvm.hexagon.vmemset function=58 0=7
llvm.loongarch.asrtgt.d function=45
llvm.loongarch.asrtle.d function=45
llvm.loongarch.break function=45 0=0
llvm.loongarch.cacop.d function=45 0=0 2=0
llvm.loongarch.cacop.w function=45 0=0 2=0
llvm.loongarch.cpucfg function=45
llvm.loongarch.crc.w.b.w function=45
llvm.loongarch.crc.w.d.w function=45
llvm.loongarch.crc.w.h.w function=45
llvm.loongarch.crc.w.w.w function=45
llvm.loongarch.crcc.w.b.w function=45
llvm.loongarch.crcc.w.d.w function=45
llvm.loongarch.crcc.w.h.w function=45
llvm.loongarch.crcc.w.w.w function=45
llvm.loongarch.csrrd.d function=45 0=0
llvm.loongarch.csrrd.w function=45 0=0
llvm.loongarch.csrwr.d function=45 1=0
llvm.loongarch.csrwr.w function=45 1=0
llvm.loongarch.csrxchg.d function=45 2=0
llvm.loongarch.csrxchg.w function=45 2=0
llvm.loongarch.dbar function=45 0=0
llvm.loongarch.frecipe.d function=50
llvm.loongarch.frecipe.s function=50
llvm.loongarch.frsqrte.d function=50
llvm.loongarch.frsqrte.s function=50
llvm.loongarch.ibar function=45 0=0
llvm.loongarch.iocsrrd.b function=45
llvm.loongarch.iocsrrd.d function=45
llvm.loongarch.iocsrrd.h function=45
llvm.loongarch.iocsrrd.w function=45
llvm.loongarch.iocsrwr.b function=45
llvm.loongarch.iocsrwr.d function=45
llvm.loongarch.iocsrwr.h function=45
llvm.loongarch.iocsrwr.w function=45
llvm.loongarch.lasx.cast.128 function=50
llvm.loongarch.lasx.cast.128.d function=50
llvm.loongarch.lasx.cast.128.s function=50
llvm.loongarch.lasx.concat.128 function=50
llvm.loongarch.lasx.concat.128.d function=50
llvm.loongarch.lasx.concat.128.s function=50
llvm.loongarch.lasx.extract.128.hi function=50
llvm.loongarch.lasx.extract.128.hi.d function=50
llvm.loongarch.lasx.extract.128.hi.s function=50
llvm.loongarch.lasx.extract.128.lo function=50
llvm.loongarch.lasx.extract.128.lo.d function=50
llvm.loongarch.lasx.extract.128.lo.s function=50
llvm.loongarch.lasx.insert.128.hi function=50
llvm.loongarch.lasx.insert.128.hi.d function=50
llvm.loongarch.lasx.insert.128.hi.s function=50
llvm.loongarch.lasx.insert.128.lo function=50
llvm.loongarch.lasx.insert.128.lo.d function=50
llvm.loongarch.lasx.insert.128.lo.s function=50
llvm.loongarch.lasx.vext2xv.d.b function=50
llvm.loongarch.lasx.vext2xv.d.h function=50
llvm.loongarch.lasx.vext2xv.d.w function=50
llvm.loongarch.lasx.vext2xv.du.bu function=50
llvm.loongarch.lasx.vext2xv.du.hu function=50
llvm.loongarch.lasx.vext2xv.du.wu function=50
llvm.loongarch.lasx.vext2xv.h.b function=50
llvm.loongarch.lasx.vext2xv.hu.bu function=50
llvm.loongarch.lasx.vext2xv.w.b function=50
llvm.loongarch.lasx.vext2xv.w.h function=50
llvm.loongarch.lasx.vext2xv.wu.bu function=50
llvm.loongarch.lasx.vext2xv.wu.hu function=50
llvm.loongarch.lasx.xbnz.b function=50
llvm.loongarch.lasx.xbnz.d function=50
llvm.loongarch.lasx.xbnz.h function=50
llvm.loongarch.lasx.xbnz.v function=50
llvm.loongarch.lasx.xbnz.w function=50
llvm.loongarch.lasx.xbz.b function=50
llvm.loongarch.lasx.xbz.d function=50
llvm.loongarch.lasx.xbz.h function=50
llvm.loongarch.lasx.xbz.v function=50
llvm.loongarch.lasx.xbz.w function=50
llvm.loongarch.lasx.xvabsd.b function=50
llvm.loongarch.lasx.xvabsd.bu function=50
llvm.loongarch.lasx.xvabsd.d function=50
llvm.loongarch.lasx.xvabsd.du function=50
llvm.loongarch.lasx.xvabsd.h function=50
llvm.loongarch.lasx.xvabsd.hu function=50
llvm.loongarch.lasx.xvabsd.w function=50
llvm.loongarch.lasx.xvabsd.wu function=50
llvm.loongarch.lasx.xvadd.b function=50
llvm.loongarch.lasx.xvadd.d function=50
llvm.loongarch.lasx.xvadd.h function=50
llvm.loongarch.lasx.xvadd.q function=50
llvm.loongarch.lasx.xvadd.w function=50
llvm.loongarch.lasx.xvadda.b function=50
llvm.loongarch.lasx.xvadda.d function=50
llvm.loongarch.lasx.xvadda.h function=50
llvm.loongarch.lasx.xvadda.w function=50
llvm.loongarch.lasx.xvaddi.bu function=50 1=0
llvm.loongarch.lasx.xvaddi.du function=50 1=0
llvm.loongarch.lasx.xvaddi.hu function=50 1=0
llvm.loongarch.lasx.xvaddi.wu function=50 1=0
llvm.loongarch.lasx.xvaddwev.d.w function=50
llvm.loongarch.lasx.xvaddwev.d.wu function=50
llvm.loongarch.lasx.xvaddwev.d.wu.w function=50
llvm.loongarch.lasx.xvaddwev.h.b function=50
llvm.loongarch.lasx.xvaddwev.h.bu function=50
llvm.loongarch.lasx.xvaddwev.h.bu.b function=50
llvm.loongarch.lasx.xvaddwev.q.d function=50
llvm.loongarch.lasx.xvaddwev.q.du function=50
llvm.loongarch.lasx.xvaddwev.q.du.d function=50
llvm.loongarch.lasx.xvaddwev.w.h function=50
llvm.loongarch.lasx.xvaddwev.w.hu function=50
llvm.loongarch.lasx.xvaddwev.w.hu.h function=50
llvm.loongarch.lasx.xvaddwod.d.w function=50
llvm.loongarch.lasx.xvaddwod.d.wu function=50
llvm.loongarch.lasx.xvaddwod.d.wu.w function=50
llvm.loongarch.lasx.xvaddwod.h.b function=50
llvm.loongarch.lasx.xvaddwod.h.bu function=50
llvm.loongarch.lasx.xvaddwod.h.bu.b function=50
llvm.loongarch.lasx.xvaddwod.q.d function=50
llvm.loongarch.lasx.xvaddwod.q.du function=50
llvm.loongarch.lasx.xvaddwod.q.du.d function=50
llvm.loongarch.lasx.xvaddwod.w.h function=50
llvm.loongarch.lasx.xvaddwod.w.hu function=50
llvm.loongarch.lasx.xvaddwod.w.hu.h function=50
llvm.loongarch.lasx.xvand.v function=50
llvm.loongarch.lasx.xvandi.b function=50 1=0
llvm.loongarch.lasx.xvandn.v function=50
llvm.loongarch.lasx.xvavg.b function=50
llvm.loongarch.lasx.xvavg.bu function=50
llvm.loongarch.lasx.xvavg.d function=50
llvm.loongarch.lasx.xvavg.du function=50
llvm.loongarch.lasx.xvavg.h function=50
llvm.loongarch.lasx.xvavg.hu function=50
llvm.loongarch.lasx.xvavg.w function=50
llvm.loongarch.lasx.xvavg.wu function=50
llvm.loongarch.lasx.xvavgr.b function=50
llvm.loongarch.lasx.xvavgr.bu function=50
llvm.loongarch.lasx.xvavgr.d function=50
llvm.loongarch.lasx.xvavgr.du function=50
llvm.loongarch.lasx.xvavgr.h function=50
llvm.loongarch.lasx.xvavgr.hu function=50
llvm.loongarch.lasx.xvavgr.w function=50
llvm.loongarch.lasx.xvavgr.wu function=50
llvm.loongarch.lasx.xvbitclr.b function=50
llvm.loongarch.lasx.xvbitclr.d function=50
llvm.loongarch.lasx.xvbitclr.h function=50
llvm.loongarch.lasx.xvbitclr.w function=50
llvm.loongarch.lasx.xvbitclri.b function=50 1=0
llvm.loongarch.lasx.xvbitclri.d function=50 1=0
llvm.loongarch.lasx.xvbitclri.h function=50 1=0
llvm.loongarch.lasx.xvbitclri.w function=50 1=0
llvm.loongarch.lasx.xvbitrev.b function=50
llvm.loongarch.lasx.xvbitrev.d function=50
llvm.loongarch.lasx.xvbitrev.h function=50
llvm.loongarch.lasx.xvbitrev.w function=50
llvm.loongarch.lasx.xvbitrevi.b function=50 1=0
llvm.loongarch.lasx.xvbitrevi.d function=50 1=0
llvm.loongarch.lasx.xvbitrevi.h function=50 1=0
llvm.loongarch.lasx.xvbitrevi.w function=50 1=0
llvm.loongarch.lasx.xvbitsel.v function=50
llvm.loongarch.lasx.xvbitseli.b function=50 2=0
llvm.loongarch.lasx.xvbitset.b function=50
llvm.loongarch.lasx.xvbitset.d function=50
llvm.loongarch.lasx.xvbitset.h function=50
llvm.loongarch.lasx.xvbitset.w function=50
llvm.loongarch.lasx.xvbitseti.b function=50 1=0
llvm.loongarch.lasx.xvbitseti.d function=50 1=0
llvm.loongarch.lasx.xvbitseti.h function=50 1=0
llvm.loongarch.lasx.xvbitseti.w function=50 1=0
llvm.loongarch.lasx.xvbsll.v function=50 1=0
llvm.loongarch.lasx.xvbsrl.v function=50 1=0
llvm.loongarch.lasx.xvclo.b function=50
llvm.loongarch.lasx.xvclo.d function=50
llvm.loongarch.lasx.xvclo.h function=50
llvm.loongarch.lasx.xvclo.w function=50
llvm.loongarch.lasx.xvclz.b function=50
llvm.loongarch.lasx.xvclz.d function=50
llvm.loongarch.lasx.xvclz.h function=50
llvm.loongarch.lasx.xvclz.w function=50
llvm.loongarch.lasx.xvdiv.b function=50
llvm.loongarch.lasx.xvdiv.bu function=50
llvm.loongarch.lasx.xvdiv.d function=50
llvm.loongarch.lasx.xvdiv.du function=50
llvm.loongarch.lasx.xvdiv.h function=50
llvm.loongarch.lasx.xvdiv.hu function=50
llvm.loongarch.lasx.xvdiv.w function=50
llvm.loongarch.lasx.xvdiv.wu function=50
llvm.loongarch.lasx.xvexth.d.w function=50
llvm.loongarch.lasx.xvexth.du.wu function=50
llvm.loongarch.lasx.xvexth.h.b function=50
llvm.loongarch.lasx.xvexth.hu.bu function=50
llvm.loongarch.lasx.xvexth.q.d function=50
llvm.loongarch.lasx.xvexth.qu.du function=50
llvm.loongarch.lasx.xvexth.w.h function=50
llvm.loongarch.lasx.xvexth.wu.hu function=50
llvm.loongarch.lasx.xvextl.q.d function=50
llvm.loongarch.lasx.xvextl.qu.du function=50
llvm.loongarch.lasx.xvextrins.b function=50 2=0
llvm.loongarch.lasx.xvextrins.d function=50 2=0
llvm.loongarch.lasx.xvextrins.h function=50 2=0
llvm.loongarch.lasx.xvextrins.w function=50 2=0
llvm.loongarch.lasx.xvfadd.d function=50
llvm.loongarch.lasx.xvfadd.s function=50
llvm.loongarch.lasx.xvfclass.d function=50
llvm.loongarch.lasx.xvfclass.s function=50
llvm.loongarch.lasx.xvfcmp.caf.d function=50
llvm.loongarch.lasx.xvfcmp.caf.s function=50
llvm.loongarch.lasx.xvfcmp.ceq.d function=50
llvm.loongarch.lasx.xvfcmp.ceq.s function=50
llvm.loongarch.lasx.xvfcmp.cle.d function=50
llvm.loongarch.lasx.xvfcmp.cle.s function=50
llvm.loongarch.lasx.xvfcmp.clt.d function=50
llvm.loongarch.lasx.xvfcmp.clt.s function=50
llvm.loongarch.lasx.xvfcmp.cne.d function=50
llvm.loongarch.lasx.xvfcmp.cne.s function=50
llvm.loongarch.lasx.xvfcmp.cor.d function=50
llvm.loongarch.lasx.xvfcmp.cor.s function=50
llvm.loongarch.lasx.xvfcmp.cueq.d function=50
llvm.loongarch.lasx.xvfcmp.cueq.s function=50
llvm.loongarch.lasx.xvfcmp.cule.d function=50
llvm.loongarch.lasx.xvfcmp.cule.s function=50
llvm.loongarch.lasx.xvfcmp.cult.d function=50
llvm.loongarch.lasx.xvfcmp.cult.s function=50
llvm.loongarch.lasx.xvfcmp.cun.d function=50
llvm.loongarch.lasx.xvfcmp.cun.s function=50
llvm.loongarch.lasx.xvfcmp.cune.d function=50
llvm.loongarch.lasx.xvfcmp.cune.s function=50
llvm.loongarch.lasx.xvfcmp.saf.d function=50
llvm.loongarch.lasx.xvfcmp.saf.s function=50
llvm.loongarch.lasx.xvfcmp.seq.d function=50
llvm.loongarch.lasx.xvfcmp.seq.s function=50
llvm.loongarch.lasx.xvfcmp.sle.d function=50
llvm.loongarch.lasx.xvfcmp.sle.s function=50
llvm.loongarch.lasx.xvfcmp.slt.d function=50
llvm.loongarch.lasx.xvfcmp.slt.s function=50
llvm.loongarch.lasx.xvfcmp.sne.d function=50
llvm.loongarch.lasx.xvfcmp.sne.s function=50
llvm.loongarch.lasx.xvfcmp.sor.d function=50
llvm.loongarch.lasx.xvfcmp.sor.s function=50
llvm.loongarch.lasx.xvfcmp.sueq.d function=50
llvm.loongarch.lasx.xvfcmp.sueq.s function=50
llvm.loongarch.lasx.xvfcmp.sule.d function=50
llvm.loongarch.lasx.xvfcmp.sule.s function=50
llvm.loongarch.lasx.xvfcmp.sult.d function=50
llvm.loongarch.lasx.xvfcmp.sult.s function=50
llvm.loongarch.lasx.xvfcmp.sun.d function=50
llvm.loongarch.lasx.xvfcmp.sun.s function=50
llvm.loongarch.lasx.xvfcmp.sune.d function=50
llvm.loongarch.lasx.xvfcmp.sune.s function=50
llvm.loongarch.lasx.xvfcvt.h.s function=50
llvm.loongarch.lasx.xvfcvt.s.d function=50
llvm.loongarch.lasx.xvfcvth.d.s function=50
llvm.loongarch.lasx.xvfcvth.s.h function=50
llvm.loongarch.lasx.xvfcvtl.d.s function=50
llvm.loongarch.lasx.xvfcvtl.s.h function=50
llvm.loongarch.lasx.xvfdiv.d function=50
llvm.loongarch.lasx.xvfdiv.s function=50
llvm.loongarch.lasx.xvffint.d.l function=50
llvm.loongarch.lasx.xvffint.d.lu function=50
llvm.loongarch.lasx.xvffint.s.l function=50
llvm.loongarch.lasx.xvffint.s.w function=50
llvm.loongarch.lasx.xvffint.s.wu function=50
llvm.loongarch.lasx.xvffinth.d.w function=50
llvm.loongarch.lasx.xvffintl.d.w function=50
llvm.loongarch.lasx.xvflogb.d function=50
llvm.loongarch.lasx.xvflogb.s function=50
llvm.loongarch.lasx.xvfmadd.d function=50
llvm.loongarch.lasx.xvfmadd.s function=50
llvm.loongarch.lasx.xvfmax.d function=50
llvm.loongarch.lasx.xvfmax.s function=50
llvm.loongarch.lasx.xvfmaxa.d function=50
llvm.loongarch.lasx.xvfmaxa.s function=50
llvm.loongarch.lasx.xvfmin.d function=50
llvm.loongarch.lasx.xvfmin.s function=50
llvm.loongarch.lasx.xvfmina.d function=50
llvm.loongarch.lasx.xvfmina.s function=50
llvm.loongarch.lasx.xvfmsub.d function=50
llvm.loongarch.lasx.xvfmsub.s function=50
llvm.loongarch.lasx.xvfmul.d function=50
llvm.loongarch.lasx.xvfmul.s function=50
llvm.loongarch.lasx.xvfnmadd.d function=50
llvm.loongarch.lasx.xvfnmadd.s function=50
llvm.loongarch.lasx.xvfnmsub.d function=50
llvm.loongarch.lasx.xvfnmsub.s function=50
llvm.loongarch.lasx.xvfrecip.d function=50
llvm.loongarch.lasx.xvfrecip.s function=50
llvm.loongarch.lasx.xvfrecipe.d function=50
llvm.loongarch.lasx.xvfrecipe.s function=50
llvm.loongarch.lasx.xvfrint.d function=50
llvm.loongarch.lasx.xvfrint.s function=50
llvm.loongarch.lasx.xvfrintrm.d function=50
llvm.loongarch.lasx.xvfrintrm.s function=50
llvm.loongarch.lasx.xvfrintrne.d function=50
llvm.loongarch.lasx.xvfrintrne.s function=50
llvm.loongarch.lasx.xvfrintrp.d function=50
llvm.loongarch.lasx.xvfrintrp.s function=50
llvm.loongarch.lasx.xvfrintrz.d function=50
llvm.loongarch.lasx.xvfrintrz.s function=50
llvm.loongarch.lasx.xvfrsqrt.d function=50
llvm.loongarch.lasx.xvfrsqrt.s function=50
llvm.loongarch.lasx.xvfrsqrte.d function=50
llvm.loongarch.lasx.xvfrsqrte.s function=50
llvm.loongarch.lasx.xvfrstp.b function=50
llvm.loongarch.lasx.xvfrstp.h function=50
llvm.loongarch.lasx.xvfrstpi.b function=50 2=0
llvm.loongarch.lasx.xvfrstpi.h function=50 2=0
llvm.loongarch.lasx.xvfsqrt.d function=50
llvm.loongarch.lasx.xvfsqrt.s function=50
llvm.loongarch.lasx.xvfsub.d function=50
llvm.loongarch.lasx.xvfsub.s function=50
llvm.loongarch.lasx.xvftint.l.d function=50
llvm.loongarch.lasx.xvftint.lu.d function=50
llvm.loongarch.lasx.xvftint.w.d function=50
llvm.loongarch.lasx.xvftint.w.s function=50
llvm.loongarch.lasx.xvftint.wu.s function=50
llvm.loongarch.lasx.xvftinth.l.s function=50
llvm.loongarch.lasx.xvftintl.l.s function=50
llvm.loongarch.lasx.xvftintrm.l.d function=50
llvm.loongarch.lasx.xvftintrm.w.d function=50
llvm.loongarch.lasx.xvftintrm.w.s function=50
llvm.loongarch.lasx.xvftintrmh.l.s function=50
llvm.loongarch.lasx.xvftintrml.l.s function=50
llvm.loongarch.lasx.xvftintrne.l.d function=50
llvm.loongarch.lasx.xvftintrne.w.d function=50
llvm.loongarch.lasx.xvftintrne.w.s function=50
llvm.loongarch.lasx.xvftintrneh.l.s function=50
llvm.loongarch.lasx.xvftintrnel.l.s function=50
llvm.loongarch.lasx.xvftintrp.l.d function=50
llvm.loongarch.lasx.xvftintrp.w.d function=50
llvm.loongarch.lasx.xvftintrp.w.s function=50
llvm.loongarch.lasx.xvftintrph.l.s function=50
llvm.loongarch.lasx.xvftintrpl.l.s function=50
llvm.loongarch.lasx.xvftintrz.l.d function=50
llvm.loongarch.lasx.xvftintrz.lu.d function=50
llvm.loongarch.lasx.xvftintrz.w.d function=50
llvm.loongarch.lasx.xvftintrz.w.s function=50
llvm.loongarch.lasx.xvftintrz.wu.s function=50
llvm.loongarch.lasx.xvftintrzh.l.s function=50
llvm.loongarch.lasx.xvftintrzl.l.s function=50
llvm.loongarch.lasx.xvhaddw.d.w function=50
llvm.loongarch.lasx.xvhaddw.du.wu function=50
llvm.loongarch.lasx.xvhaddw.h.b function=50
llvm.loongarch.lasx.xvhaddw.hu.bu function=50
llvm.loongarch.lasx.xvhaddw.q.d function=50
llvm.loongarch.lasx.xvhaddw.qu.du function=50
llvm.loongarch.lasx.xvhaddw.w.h function=50
llvm.loongarch.lasx.xvhaddw.wu.hu function=50
llvm.loongarch.lasx.xvhsubw.d.w function=50
llvm.loongarch.lasx.xvhsubw.du.wu function=50
llvm.loongarch.lasx.xvhsubw.h.b function=50
llvm.loongarch.lasx.xvhsubw.hu.bu function=50
llvm.loongarch.lasx.xvhsubw.q.d function=50
llvm.loongarch.lasx.xvhsubw.qu.du function=50
llvm.loongarch.lasx.xvhsubw.w.h function=50
llvm.loongarch.lasx.xvhsubw.wu.hu function=50
llvm.loongarch.lasx.xvilvh.b function=50
llvm.loongarch.lasx.xvilvh.d function=50
llvm.loongarch.lasx.xvilvh.h function=50
llvm.loongarch.lasx.xvilvh.w function=50
llvm.loongarch.lasx.xvilvl.b function=50
llvm.loongarch.lasx.xvilvl.d function=50
llvm.loongarch.lasx.xvilvl.h function=50
llvm.loongarch.lasx.xvilvl.w function=50
llvm.loongarch.lasx.xvinsgr2vr.d function=50 2=0
llvm.loongarch.lasx.xvinsgr2vr.w function=50 2=0
llvm.loongarch.lasx.xvinsve0.d function=50 2=0
llvm.loongarch.lasx.xvinsve0.w function=50 2=0
llvm.loongarch.lasx.xvld function=42 1=0
llvm.loongarch.lasx.xvldi function=50 0=0
llvm.loongarch.lasx.xvldrepl.b function=42 1=0
llvm.loongarch.lasx.xvldrepl.d function=42 1=0
llvm.loongarch.lasx.xvldrepl.h function=42 1=0
llvm.loongarch.lasx.xvldrepl.w function=42 1=0
llvm.loongarch.lasx.xvldx function=42
llvm.loongarch.lasx.xvmadd.b function=50
llvm.loongarch.lasx.xvmadd.d function=50
llvm.loongarch.lasx.xvmadd.h function=50
llvm.loongarch.lasx.xvmadd.w function=50
llvm.loongarch.lasx.xvmaddwev.d.w function=50
llvm.loongarch.lasx.xvmaddwev.d.wu function=50
llvm.loongarch.lasx.xvmaddwev.d.wu.w function=50
llvm.loongarch.lasx.xvmaddwev.h.b function=50
llvm.loongarch.lasx.xvmaddwev.h.bu function=50
llvm.loongarch.lasx.xvmaddwev.h.bu.b function=50
llvm.loongarch.lasx.xvmaddwev.q.d function=50
llvm.loongarch.lasx.xvmaddwev.q.du function=50
llvm.loongarch.lasx.xvmaddwev.q.du.d function=50
llvm.loongarch.lasx.xvmaddwev.w.h function=50
llvm.loongarch.lasx.xvmaddwev.w.hu function=50
llvm.loongarch.lasx.xvmaddwev.w.hu.h function=50
llvm.loongarch.lasx.xvmaddwod.d.w function=50
llvm.loongarch.lasx.xvmaddwod.d.wu function=50
llvm.loongarch.lasx.xvmaddwod.d.wu.w function=50
llvm.loongarch.lasx.xvmaddwod.h.b function=50
llvm.loongarch.lasx.xvmaddwod.h.bu function=50
llvm.loongarch.lasx.xvmaddwod.h.bu.b function=50
llvm.loongarch.lasx.xvmaddwod.q.d function=50
llvm.loongarch.lasx.xvmaddwod.q.du function=50
llvm.loongarch.lasx.xvmaddwod.q.du.d function=50
llvm.loongarch.lasx.xvmaddwod.w.h function=50
llvm.loongarch.lasx.xvmaddwod.w.hu function=50
llvm.loongarch.lasx.xvmaddwod.w.hu.h function=50
llvm.loongarch.lasx.xvmax.b function=50
llvm.loongarch.lasx.xvmax.bu function=50
llvm.loongarch.lasx.xvmax.d function=50
llvm.loongarch.lasx.xvmax.du function=50
llvm.loongarch.lasx.xvmax.h function=50
llvm.loongarch.lasx.xvmax.hu function=50
llvm.loongarch.lasx.xvmax.w function=50
llvm.loongarch.lasx.xvmax.wu function=50
llvm.loongarch.lasx.xvmaxi.b function=50 1=0
llvm.loongarch.lasx.xvmaxi.bu function=50 1=0
llvm.loongarch.lasx.xvmaxi.d function=50 1=0
llvm.loongarch.lasx.xvmaxi.du function=50 1=0
llvm.loongarch.lasx.xvmaxi.h function=50 1=0
llvm.loongarch.lasx.xvmaxi.hu function=50 1=0
llvm.loongarch.lasx.xvmaxi.w function=50 1=0
llvm.loongarch.lasx.xvmaxi.wu function=50 1=0
llvm.loongarch.lasx.xvmin.b function=50
llvm.loongarch.lasx.xvmin.bu function=50
llvm.loongarch.lasx.xvmin.d function=50
llvm.loongarch.lasx.xvmin.du function=50
llvm.loongarch.lasx.xvmin.h function=50
llvm.loongarch.lasx.xvmin.hu function=50
llvm.loongarch.lasx.xvmin.w function=50
llvm.loongarch.lasx.xvmin.wu function=50
llvm.loongarch.lasx.xvmini.b function=50 1=0
llvm.loongarch.lasx.xvmini.bu function=50 1=0
llvm.loongarch.lasx.xvmini.d function=50 1=0
llvm.loongarch.lasx.xvmini.du function=50 1=0
llvm.loongarch.lasx.xvmini.h function=50 1=0
llvm.loongarch.lasx.xvmini.hu function=50 1=0
llvm.loongarch.lasx.xvmini.w function=50 1=0
llvm.loongarch.lasx.xvmini.wu function=50 1=0
llvm.loongarch.lasx.xvmod.b function=50
llvm.loongarch.lasx.xvmod.bu function=50
llvm.loongarch.lasx.xvmod.d function=50
llvm.loongarch.lasx.xvmod.du function=50
llvm.loongarch.lasx.xvmod.h function=50
llvm.loongarch.lasx.xvmod.hu function=50
llvm.loongarch.lasx.xvmod.w function=50
llvm.loongarch.lasx.xvmod.wu function=50
llvm.loongarch.lasx.xvmskgez.b function=50
llvm.loongarch.lasx.xvmskltz.b function=50
llvm.loongarch.lasx.xvmskltz.d function=50
llvm.loongarch.lasx.xvmskltz.h function=50
llvm.loongarch.lasx.xvmskltz.w function=50
llvm.loongarch.lasx.xvmsknz.b function=50
llvm.loongarch.lasx.xvmsub.b function=50
llvm.loongarch.lasx.xvmsub.d function=50
llvm.loongarch.lasx.xvmsub.h function=50
llvm.loongarch.lasx.xvmsub.w function=50
llvm.loongarch.lasx.xvmuh.b function=50
llvm.loongarch.lasx.xvmuh.bu function=50
llvm.loongarch.lasx.xvmuh.d function=50
llvm.loongarch.lasx.xvmuh.du function=50
llvm.loongarch.lasx.xvmuh.h function=50
llvm.loongarch.lasx.xvmuh.hu function=50
llvm.loongarch.lasx.xvmuh.w function=50
llvm.loongarch.lasx.xvmuh.wu function=50
llvm.loongarch.lasx.xvmul.b function=50
llvm.loongarch.lasx.xvmul.d function=50
llvm.loongarch.lasx.xvmul.h function=50
llvm.loongarch.lasx.xvmul.w function=50
llvm.loongarch.lasx.xvmulwev.d.w function=50
llvm.loongarch.lasx.xvmulwev.d.wu function=50
llvm.loongarch.lasx.xvmulwev.d.wu.w function=50
llvm.loongarch.lasx.xvmulwev.h.b function=50
llvm.loongarch.lasx.xvmulwev.h.bu function=50
llvm.loongarch.lasx.xvmulwev.h.bu.b function=50
llvm.loongarch.lasx.xvmulwev.q.d function=50
llvm.loongarch.lasx.xvmulwev.q.du function=50
llvm.loongarch.lasx.xvmulwev.q.du.d function=50
llvm.loongarch.lasx.xvmulwev.w.h function=50
llvm.loongarch.lasx.xvmulwev.w.hu function=50
llvm.loongarch.lasx.xvmulwev.w.hu.h function=50
llvm.loongarch.lasx.xvmulwod.d.w function=50
llvm.loongarch.lasx.xvmulwod.d.wu function=50
llvm.loongarch.lasx.xvmulwod.d.wu.w function=50
llvm.loongarch.lasx.xvmulwod.h.b function=50
llvm.loongarch.lasx.xvmulwod.h.bu function=50
llvm.loongarch.lasx.xvmulwod.h.bu.b function=50
llvm.loongarch.lasx.xvmulwod.q.d function=50
llvm.loongarch.lasx.xvmulwod.q.du function=50
llvm.loongarch.lasx.xvmulwod.q.du.d function=50
llvm.loongarch.lasx.xvmulwod.w.h function=50
llvm.loongarch.lasx.xvmulwod.w.hu function=50
llvm.loongarch.lasx.xvmulwod.w.hu.h function=50
llvm.loongarch.lasx.xvneg.b function=50
llvm.loongarch.lasx.xvneg.d function=50
llvm.loongarch.lasx.xvneg.h function=50
llvm.loongarch.lasx.xvneg.w function=50
llvm.loongarch.lasx.xvnor.v function=50
llvm.loongarch.lasx.xvnori.b function=50 1=0
llvm.loongarch.lasx.xvor.v function=50
llvm.loongarch.lasx.xvori.b function=50 1=0
llvm.loongarch.lasx.xvorn.v function=50
llvm.loongarch.lasx.xvpackev.b function=50
llvm.loongarch.lasx.xvpackev.d function=50
llvm.loongarch.lasx.xvpackev.h function=50
llvm.loongarch.lasx.xvpackev.w function=50
llvm.loongarch.lasx.xvpackod.b function=50
llvm.loongarch.lasx.xvpackod.d function=50
llvm.loongarch.lasx.xvpackod.h function=50
llvm.loongarch.lasx.xvpackod.w function=50
llvm.loongarch.lasx.xvpcnt.b function=50
llvm.loongarch.lasx.xvpcnt.d function=50
llvm.loongarch.lasx.xvpcnt.h function=50
llvm.loongarch.lasx.xvpcnt.w function=50
llvm.loongarch.lasx.xvperm.w function=50
llvm.loongarch.lasx.xvpermi.d function=50 1=0
llvm.loongarch.lasx.xvpermi.q function=50 2=0
llvm.loongarch.lasx.xvpermi.w function=50 2=0
llvm.loongarch.lasx.xvpickev.b function=50
llvm.loongarch.lasx.xvpickev.d function=50
llvm.loongarch.lasx.xvpickev.h function=50
llvm.loongarch.lasx.xvpickev.w function=50
llvm.loongarch.lasx.xvpickod.b function=50
llvm.loongarch.lasx.xvpickod.d function=50
llvm.loongarch.lasx.xvpickod.h function=50
llvm.loongarch.lasx.xvpickod.w function=50
llvm.loongarch.lasx.xvpickve.d function=50 1=0
llvm.loongarch.lasx.xvpickve.d.f function=50 1=0
llvm.loongarch.lasx.xvpickve.w function=50 1=0
llvm.loongarch.lasx.xvpickve.w.f function=50 1=0
llvm.loongarch.lasx.xvpickve2gr.d function=50 1=0
llvm.loongarch.lasx.xvpickve2gr.du function=50 1=0
llvm.loongarch.lasx.xvpickve2gr.w function=50 1=0
llvm.loongarch.lasx.xvpickve2gr.wu function=50 1=0
llvm.loongarch.lasx.xvrepl128vei.b function=50 1=0
llvm.loongarch.lasx.xvrepl128vei.d function=50 1=0
llvm.loongarch.lasx.xvrepl128vei.h function=50 1=0
llvm.loongarch.lasx.xvrepl128vei.w function=50 1=0
llvm.loongarch.lasx.xvreplgr2vr.b function=50
llvm.loongarch.lasx.xvreplgr2vr.d function=50
llvm.loongarch.lasx.xvreplgr2vr.h function=50
llvm.loongarch.lasx.xvreplgr2vr.w function=50
llvm.loongarch.lasx.xvrepli.b function=50 0=0
llvm.loongarch.lasx.xvrepli.d function=50 0=0
llvm.loongarch.lasx.xvrepli.h function=50 0=0
llvm.loongarch.lasx.xvrepli.w function=50 0=0
llvm.loongarch.lasx.xvreplve.b function=50
llvm.loongarch.lasx.xvreplve.d function=50
llvm.loongarch.lasx.xvreplve.h function=50
llvm.loongarch.lasx.xvreplve.w function=50
llvm.loongarch.lasx.xvreplve0.b function=50
llvm.loongarch.lasx.xvreplve0.d function=50
llvm.loongarch.lasx.xvreplve0.h function=50
llvm.loongarch.lasx.xvreplve0.q function=50
llvm.loongarch.lasx.xvreplve0.w function=50
llvm.loongarch.lasx.xvrotr.b function=50
llvm.loongarch.lasx.xvrotr.d function=50
llvm.loongarch.lasx.xvrotr.h function=50
llvm.loongarch.lasx.xvrotr.w function=50
llvm.loongarch.lasx.xvrotri.b function=50 1=0
llvm.loongarch.lasx.xvrotri.d function=50 1=0
llvm.loongarch.lasx.xvrotri.h function=50 1=0
llvm.loongarch.lasx.xvrotri.w function=50 1=0
llvm.loongarch.lasx.xvsadd.b function=50
llvm.loongarch.lasx.xvsadd.bu function=50
llvm.loongarch.lasx.xvsadd.d function=50
llvm.loongarch.lasx.xvsadd.du function=50
llvm.loongarch.lasx.xvsadd.h function=50
llvm.loongarch.lasx.xvsadd.hu function=50
llvm.loongarch.lasx.xvsadd.w function=50
llvm.loongarch.lasx.xvsadd.wu function=50
llvm.loongarch.lasx.xvsat.b function=50 1=0
llvm.loongarch.lasx.xvsat.bu function=50 1=0
llvm.loongarch.lasx.xvsat.d function=50 1=0
llvm.loongarch.lasx.xvsat.du function=50 1=0
llvm.loongarch.lasx.xvsat.h function=50 1=0
llvm.loongarch.lasx.xvsat.hu function=50 1=0
llvm.loongarch.lasx.xvsat.w function=50 1=0
llvm.loongarch.lasx.xvsat.wu function=50 1=0
llvm.loongarch.lasx.xvseq.b function=50
llvm.loongarch.lasx.xvseq.d function=50
llvm.loongarch.lasx.xvseq.h function=50
llvm.loongarch.lasx.xvseq.w function=50
llvm.loongarch.lasx.xvseqi.b function=50 1=0
llvm.loongarch.lasx.xvseqi.d function=50 1=0
llvm.loongarch.lasx.xvseqi.h function=50 1=0
llvm.loongarch.lasx.xvseqi.w function=50 1=0
llvm.loongarch.lasx.xvshuf.b function=50
llvm.loongarch.lasx.xvshuf.d function=50
llvm.loongarch.lasx.xvshuf.h function=50
llvm.loongarch.lasx.xvshuf.w function=50
llvm.loongarch.lasx.xvshuf4i.b function=50 1=0
llvm.loongarch.lasx.xvshuf4i.d function=50 2=0
llvm.loongarch.lasx.xvshuf4i.h function=50 1=0
llvm.loongarch.lasx.xvshuf4i.w function=50 1=0
llvm.loongarch.lasx.xvsigncov.b function=50
llvm.loongarch.lasx.xvsigncov.d function=50
llvm.loongarch.lasx.xvsigncov.h function=50
llvm.loongarch.lasx.xvsigncov.w function=50
llvm.loongarch.lasx.xvsle.b function=50
llvm.loongarch.lasx.xvsle.bu function=50
llvm.loongarch.lasx.xvsle.d function=50
llvm.loongarch.lasx.xvsle.du function=50
llvm.loongarch.lasx.xvsle.h function=50
llvm.loongarch.lasx.xvsle.hu function=50
llvm.loongarch.lasx.xvsle.w function=50
llvm.loongarch.lasx.xvsle.wu function=50
llvm.loongarch.lasx.xvslei.b function=50 1=0
llvm.loongarch.lasx.xvslei.bu function=50 1=0
llvm.loongarch.lasx.xvslei.d function=50 1=0
llvm.loongarch.lasx.xvslei.du function=50 1=0
llvm.loongarch.lasx.xvslei.h function=50 1=0
llvm.loongarch.lasx.xvslei.hu function=50 1=0
llvm.loongarch.lasx.xvslei.w function=50 1=0
llvm.loongarch.lasx.xvslei.wu function=50 1=0
llvm.loongarch.lasx.xvsll.b function=50
llvm.loongarch.lasx.xvsll.d function=50
llvm.loongarch.lasx.xvsll.h function=50
llvm.loongarch.lasx.xvsll.w function=50
llvm.loongarch.lasx.xvslli.b function=50 1=0
llvm.loongarch.lasx.xvslli.d function=50 1=0
llvm.loongarch.lasx.xvslli.h function=50 1=0
llvm.loongarch.lasx.xvslli.w function=50 1=0
llvm.loongarch.lasx.xvsllwil.d.w function=50 1=0
llvm.loongarch.lasx.xvsllwil.du.wu function=50 1=0
llvm.loongarch.lasx.xvsllwil.h.b function=50 1=0
llvm.loongarch.lasx.xvsllwil.hu.bu function=50 1=0
llvm.loongarch.lasx.xvsllwil.w.h function=50 1=0
llvm.loongarch.lasx.xvsllwil.wu.hu function=50 1=0
llvm.loongarch.lasx.xvslt.b function=50
llvm.loongarch.lasx.xvslt.bu function=50
llvm.loongarch.lasx.xvslt.d function=50
llvm.loongarch.lasx.xvslt.du function=50
llvm.loongarch.lasx.xvslt.h function=50
llvm.loongarch.lasx.xvslt.hu function=50
llvm.loongarch.lasx.xvslt.w function=50
llvm.loongarch.lasx.xvslt.wu function=50
llvm.loongarch.lasx.xvslti.b function=50 1=0
llvm.loongarch.lasx.xvslti.bu function=50 1=0
llvm.loongarch.lasx.xvslti.d function=50 1=0
llvm.loongarch.lasx.xvslti.du function=50 1=0
llvm.loongarch.lasx.xvslti.h function=50 1=0
llvm.loongarch.lasx.xvslti.hu function=50 1=0
llvm.loongarch.lasx.xvslti.w function=50 1=0
llvm.loongarch.lasx.xvslti.wu function=50 1=0
llvm.loongarch.lasx.xvsra.b function=50
llvm.loongarch.lasx.xvsra.d function=50
llvm.loongarch.lasx.xvsra.h function=50
llvm.loongarch.lasx.xvsra.w function=50
llvm.loongarch.lasx.xvsrai.b function=50 1=0
llvm.loongarch.lasx.xvsrai.d function=50 1=0
llvm.loongarch.lasx.xvsrai.h function=50 1=0
llvm.loongarch.lasx.xvsrai.w function=50 1=0
llvm.loongarch.lasx.xvsran.b.h function=50
llvm.loongarch.lasx.xvsran.h.w function=50
llvm.loongarch.lasx.xvsran.w.d function=50
llvm.loongarch.lasx.xvsrani.b.h function=50 2=0
llvm.loongarch.lasx.xvsrani.d.q function=50 2=0
llvm.loongarch.lasx.xvsrani.h.w function=50 2=0
llvm.loongarch.lasx.xvsrani.w.d function=50 2=0
llvm.loongarch.lasx.xvsrar.b function=50
llvm.loongarch.lasx.xvsrar.d function=50
llvm.loongarch.lasx.xvsrar.h function=50
llvm.loongarch.lasx.xvsrar.w function=50
llvm.loongarch.lasx.xvsrari.b function=50 1=0
llvm.loongarch.lasx.xvsrari.d function=50 1=0
llvm.loongarch.lasx.xvsrari.h function=50 1=0
llvm.loongarch.lasx.xvsrari.w function=50 1=0
llvm.loongarch.lasx.xvsrarn.b.h function=50
llvm.loongarch.lasx.xvsrarn.h.w function=50
llvm.loongarch.lasx.xvsrarn.w.d function=50
llvm.loongarch.lasx.xvsrarni.b.h function=50 2=0
llvm.loongarch.lasx.xvsrarni.d.q function=50 2=0
llvm.loongarch.lasx.xvsrarni.h.w function=50 2=0
llvm.loongarch.lasx.xvsrarni.w.d function=50 2=0
llvm.loongarch.lasx.xvsrl.b function=50
llvm.loongarch.lasx.xvsrl.d function=50
llvm.loongarch.lasx.xvsrl.h function=50
llvm.loongarch.lasx.xvsrl.w function=50
llvm.loongarch.lasx.xvsrli.b function=50 1=0
llvm.loongarch.lasx.xvsrli.d function=50 1=0
llvm.loongarch.lasx.xvsrli.h function=50 1=0
llvm.loongarch.lasx.xvsrli.w function=50 1=0
llvm.loongarch.lasx.xvsrln.b.h function=50
llvm.loongarch.lasx.xvsrln.h.w function=50
llvm.loongarch.lasx.xvsrln.w.d function=50
llvm.loongarch.lasx.xvsrlni.b.h function=50 2=0
llvm.loongarch.lasx.xvsrlni.d.q function=50 2=0
llvm.loongarch.lasx.xvsrlni.h.w function=50 2=0
llvm.loongarch.lasx.xvsrlni.w.d function=50 2=0
llvm.loongarch.lasx.xvsrlr.b function=50
llvm.loongarch.lasx.xvsrlr.d function=50
llvm.loongarch.lasx.xvsrlr.h function=50
llvm.loongarch.lasx.xvsrlr.w function=50
llvm.loongarch.lasx.xvsrlri.b function=50 1=0
llvm.loongarch.lasx.xvsrlri.d function=50 1=0
llvm.loongarch.lasx.xvsrlri.h function=50 1=0
llvm.loongarch.lasx.xvsrlri.w function=50 1=0
llvm.loongarch.lasx.xvsrlrn.b.h function=50
llvm.loongarch.lasx.xvsrlrn.h.w function=50
llvm.loongarch.lasx.xvsrlrn.w.d function=50
llvm.loongarch.lasx.xvsrlrni.b.h function=50 2=0
llvm.loongarch.lasx.xvsrlrni.d.q function=50 2=0
llvm.loongarch.lasx.xvsrlrni.h.w function=50 2=0
llvm.loongarch.lasx.xvsrlrni.w.d function=50 2=0
llvm.loongarch.lasx.xvssran.b.h function=50
llvm.loongarch.lasx.xvssran.bu.h function=50
llvm.loongarch.lasx.xvssran.h.w function=50
llvm.loongarch.lasx.xvssran.hu.w function=50
llvm.loongarch.lasx.xvssran.w.d function=50
llvm.loongarch.lasx.xvssran.wu.d function=50
llvm.loongarch.lasx.xvssrani.b.h function=50 2=0
llvm.loongarch.lasx.xvssrani.bu.h function=50 2=0
llvm.loongarch.lasx.xvssrani.d.q function=50 2=0
llvm.loongarch.lasx.xvssrani.du.q function=50 2=0
llvm.loongarch.lasx.xvssrani.h.w function=50 2=0
llvm.loongarch.lasx.xvssrani.hu.w function=50 2=0
llvm.loongarch.lasx.xvssrani.w.d function=50 2=0
llvm.loongarch.lasx.xvssrani.wu.d function=50 2=0
llvm.loongarch.lasx.xvssrarn.b.h function=50
llvm.loongarch.lasx.xvssrarn.bu.h function=50
llvm.loongarch.lasx.xvssrarn.h.w function=50
llvm.loongarch.lasx.xvssrarn.hu.w function=50
llvm.loongarch.lasx.xvssrarn.w.d function=50
llvm.loongarch.lasx.xvssrarn.wu.d function=50
llvm.loongarch.lasx.xvssrarni.b.h function=50 2=0
llvm.loongarch.lasx.xvssrarni.bu.h function=50 2=0
llvm.loongarch.lasx.xvssrarni.d.q function=50 2=0
llvm.loongarch.lasx.xvssrarni.du.q function=50 2=0
llvm.loongarch.lasx.xvssrarni.h.w function=50 2=0
llvm.loongarch.lasx.xvssrarni.hu.w function=50 2=0
llvm.loongarch.lasx.xvssrarni.w.d function=50 2=0
llvm.loongarch.lasx.xvssrarni.wu.d function=50 2=0
llvm.loongarch.lasx.xvssrln.b.h function=50
llvm.loongarch.lasx.xvssrln.bu.h function=50
llvm.loongarch.lasx.xvssrln.h.w function=50
llvm.loongarch.lasx.xvssrln.hu.w function=50
llvm.loongarch.lasx.xvssrln.w.d function=50
llvm.loongarch.lasx.xvssrln.wu.d function=50
llvm.loongarch.lasx.xvssrlni.b.h function=50 2=0
llvm.loongarch.lasx.xvssrlni.bu.h function=50 2=0
llvm.loongarch.lasx.xvssrlni.d.q function=50 2=0
llvm.loongarch.lasx.xvssrlni.du.q function=50 2=0
llvm.loongarch.lasx.xvssrlni.h.w function=50 2=0
llvm.loongarch.lasx.xvssrlni.hu.w function=50 2=0
llvm.loongarch.lasx.xvssrlni.w.d function=50 2=0
llvm.loongarch.lasx.xvssrlni.wu.d function=50 2=0
llvm.loongarch.lasx.xvssrlrn.b.h function=50
llvm.loongarch.lasx.xvssrlrn.bu.h function=50
llvm.loongarch.lasx.xvssrlrn.h.w function=50
llvm.loongarch.lasx.xvssrlrn.hu.w function=50
llvm.loongarch.lasx.xvssrlrn.w.d function=50
llvm.loongarch.lasx.xvssrlrn.wu.d function=50
llvm.loongarch.lasx.xvssrlrni.b.h function=50 2=0
llvm.loongarch.lasx.xvssrlrni.bu.h function=50 2=0
llvm.loongarch.lasx.xvssrlrni.d.q function=50 2=0
llvm.loongarch.lasx.xvssrlrni.du.q function=50 2=0
llvm.loongarch.lasx.xvssrlrni.h.w function=50 2=0
llvm.loongarch.lasx.xvssrlrni.hu.w function=50 2=0
llvm.loongarch.lasx.xvssrlrni.w.d function=50 2=0
llvm.loongarch.lasx.xvssrlrni.wu.d function=50 2=0
llvm.loongarch.lasx.xvssub.b function=50
llvm.loongarch.lasx.xvssub.bu function=50
llvm.loongarch.lasx.xvssub.d function=50
llvm.loongarch.lasx.xvssub.du function=50
llvm.loongarch.lasx.xvssub.h function=50
llvm.loongarch.lasx.xvssub.hu function=50
llvm.loongarch.lasx.xvssub.w function=50
llvm.loongarch.lasx.xvssub.wu function=50
llvm.loongarch.lasx.xvst function=119 2=0
llvm.loongarch.lasx.xvstelm.b function=119 2=0 3=0
llvm.loongarch.lasx.xvstelm.d function=119 2=0 3=0
llvm.loongarch.lasx.xvstelm.h function=119 2=0 3=0
llvm.loongarch.lasx.xvstelm.w function=119 2=0 3=0
llvm.loongarch.lasx.xvstx function=119
llvm.loongarch.lasx.xvsub.b function=50
llvm.loongarch.lasx.xvsub.d function=50
llvm.loongarch.lasx.xvsub.h function=50
llvm.loongarch.lasx.xvsub.q function=50
llvm.loongarch.lasx.xvsub.w function=50
llvm.loongarch.lasx.xvsubi.bu function=50 1=0
llvm.loongarch.lasx.xvsubi.du function=50 1=0
llvm.loongarch.lasx.xvsubi.hu function=50 1=0
llvm.loongarch.lasx.xvsubi.wu function=50 1=0
llvm.loongarch.lasx.xvsubwev.d.w function=50
llvm.loongarch.lasx.xvsubwev.d.wu function=50
llvm.loongarch.lasx.xvsubwev.h.b function=50
llvm.loongarch.lasx.xvsubwev.h.bu function=50
llvm.loongarch.lasx.xvsubwev.q.d function=50
llvm.loongarch.lasx.xvsubwev.q.du function=50
llvm.loongarch.lasx.xvsubwev.w.h function=50
llvm.loongarch.lasx.xvsubwev.w.hu function=50
llvm.loongarch.lasx.xvsubwod.d.w function=50
llvm.loongarch.lasx.xvsubwod.d.wu function=50
llvm.loongarch.lasx.xvsubwod.h.b function=50
llvm.loongarch.lasx.xvsubwod.h.bu function=50
llvm.loongarch.lasx.xvsubwod.q.d function=50
llvm.loongarch.lasx.xvsubwod.q.du function=50
llvm.loongarch.lasx.xvsubwod.w.h function=50
llvm.loongarch.lasx.xvsubwod.w.hu function=50
llvm.loongarch.lasx.xvxor.v function=50
llvm.loongarch.lasx.xvxori.b function=50 1=0
llvm.loongarch.lddir.d function=45 1=0
llvm.loongarch.ldpte.d function=45 1=0
llvm.loongarch.lsx.bnz.b function=50
llvm.loongarch.lsx.bnz.d function=50
llvm.loongarch.lsx.bnz.h function=50
llvm.loongarch.lsx.bnz.v function=50
llvm.loongarch.lsx.bnz.w function=50
llvm.loongarch.lsx.bz.b function=50
llvm.loongarch.lsx.bz.d function=50
llvm.loongarch.lsx.bz.h function=50
llvm.loongarch.lsx.bz.v function=50
llvm.loongarch.lsx.bz.w function=50
llvm.loongarch.lsx.vabsd.b function=50
llvm.loongarch.lsx.vabsd.bu function=50
llvm.loongarch.lsx.vabsd.d function=50
llvm.loongarch.lsx.vabsd.du function=50
llvm.loongarch.lsx.vabsd.h function=50
llvm.loongarch.lsx.vabsd.hu function=50
llvm.loongarch.lsx.vabsd.w function=50
llvm.loongarch.lsx.vabsd.wu function=50
llvm.loongarch.lsx.vadd.b function=50
llvm.loongarch.lsx.vadd.d function=50
llvm.loongarch.lsx.vadd.h function=50
llvm.loongarch.lsx.vadd.q function=50
llvm.loongarch.lsx.vadd.w function=50
llvm.loongarch.lsx.vadda.b function=50
llvm.loongarch.lsx.vadda.d function=50
llvm.loongarch.lsx.vadda.h function=50
llvm.loongarch.lsx.vadda.w function=50
llvm.loongarch.lsx.vaddi.bu function=50 1=0
llvm.loongarch.lsx.vaddi.du function=50 1=0
llvm.loongarch.lsx.vaddi.hu function=50 1=0
llvm.loongarch.lsx.vaddi.wu function=50 1=0
llvm.loongarch.lsx.vaddwev.d.w function=50
llvm.loongarch.lsx.vaddwev.d.wu function=50
llvm.loongarch.lsx.vaddwev.d.wu.w function=50
llvm.loongarch.lsx.vaddwev.h.b function=50
llvm.loongarch.lsx.vaddwev.h.bu function=50
llvm.loongarch.lsx.vaddwev.h.bu.b function=50
llvm.loongarch.lsx.vaddwev.q.d function=50
llvm.loongarch.lsx.vaddwev.q.du function=50
llvm.loongarch.lsx.vaddwev.q.du.d function=50
llvm.loongarch.lsx.vaddwev.w.h function=50
llvm.loongarch.lsx.vaddwev.w.hu function=50
llvm.loongarch.lsx.vaddwev.w.hu.h function=50
llvm.loongarch.lsx.vaddwod.d.w function=50
llvm.loongarch.lsx.vaddwod.d.wu function=50
llvm.loongarch.lsx.vaddwod.d.wu.w function=50
llvm.loongarch.lsx.vaddwod.h.b function=50
llvm.loongarch.lsx.vaddwod.h.bu function=50
llvm.loongarch.lsx.vaddwod.h.bu.b function=50
llvm.loongarch.lsx.vaddwod.q.d function=50
llvm.loongarch.lsx.vaddwod.q.du function=50
llvm.loongarch.lsx.vaddwod.q.du.d function=50
llvm.loongarch.lsx.vaddwod.w.h function=50
llvm.loongarch.lsx.vaddwod.w.hu function=50
llvm.loongarch.lsx.vaddwod.w.hu.h function=50
llvm.loongarch.lsx.vand.v function=50
llvm.loongarch.lsx.vandi.b function=50 1=0
llvm.loongarch.lsx.vandn.v function=50
llvm.loongarch.lsx.vavg.b function=50
llvm.loongarch.lsx.vavg.bu function=50
llvm.loongarch.lsx.vavg.d function=50
llvm.loongarch.lsx.vavg.du function=50
llvm.loongarch.lsx.vavg.h function=50
llvm.loongarch.lsx.vavg.hu function=50
llvm.loongarch.lsx.vavg.w function=50
llvm.loongarch.lsx.vavg.wu function=50
llvm.loongarch.lsx.vavgr.b function=50
llvm.loongarch.lsx.vavgr.bu function=50
llvm.loongarch.lsx.vavgr.d function=50
llvm.loongarch.lsx.vavgr.du function=50
llvm.loongarch.lsx.vavgr.h function=50
llvm.loongarch.lsx.vavgr.hu function=50
llvm.loongarch.lsx.vavgr.w function=50
llvm.loongarch.lsx.vavgr.wu function=50
llvm.loongarch.lsx.vbitclr.b function=50
llvm.loongarch.lsx.vbitclr.d function=50
llvm.loongarch.lsx.vbitclr.h function=50
llvm.loongarch.lsx.vbitclr.w function=50
llvm.loongarch.lsx.vbitclri.b function=50 1=0
llvm.loongarch.lsx.vbitclri.d function=50 1=0
llvm.loongarch.lsx.vbitclri.h function=50 1=0
llvm.loongarch.lsx.vbitclri.w function=50 1=0
llvm.loongarch.lsx.vbitrev.b function=50
llvm.loongarch.lsx.vbitrev.d function=50
llvm.loongarch.lsx.vbitrev.h function=50
llvm.loongarch.lsx.vbitrev.w function=50
llvm.loongarch.lsx.vbitrevi.b function=50 1=0
llvm.loongarch.lsx.vbitrevi.d function=50 1=0
llvm.loongarch.lsx.vbitrevi.h function=50 1=0
llvm.loongarch.lsx.vbitrevi.w function=50 1=0
llvm.loongarch.lsx.vbitsel.v function=50
llvm.loongarch.lsx.vbitseli.b function=50 2=0
llvm.loongarch.lsx.vbitset.b function=50
llvm.loongarch.lsx.vbitset.d function=50
llvm.loongarch.lsx.vbitset.h function=50
llvm.loongarch.lsx.vbitset.w function=50
llvm.loongarch.lsx.vbitseti.b function=50 1=0
llvm.loongarch.lsx.vbitseti.d function=50 1=0
llvm.loongarch.lsx.vbitseti.h function=50 1=0
llvm.loongarch.lsx.vbitseti.w function=50 1=0
llvm.loongarch.lsx.vbsll.v function=50 1=0
llvm.loongarch.lsx.vbsrl.v function=50 1=0
llvm.loongarch.lsx.vclo.b function=50
llvm.loongarch.lsx.vclo.d function=50
llvm.loongarch.lsx.vclo.h function=50
llvm.loongarch.lsx.vclo.w function=50
llvm.loongarch.lsx.vclz.b function=50
llvm.loongarch.lsx.vclz.d function=50
llvm.loongarch.lsx.vclz.h function=50
llvm.loongarch.lsx.vclz.w function=50
llvm.loongarch.lsx.vdiv.b function=50
llvm.loongarch.lsx.vdiv.bu function=50
llvm.loongarch.lsx.vdiv.d function=50
llvm.loongarch.lsx.vdiv.du function=50
llvm.loongarch.lsx.vdiv.h function=50
llvm.loongarch.lsx.vdiv.hu function=50
llvm.loongarch.lsx.vdiv.w function=50
llvm.loongarch.lsx.vdiv.wu function=50
llvm.loongarch.lsx.vexth.d.w function=50
llvm.loongarch.lsx.vexth.du.wu function=50
llvm.loongarch.lsx.vexth.h.b function=50
llvm.loongarch.lsx.vexth.hu.bu function=50
llvm.loongarch.lsx.vexth.q.d function=50
llvm.loongarch.lsx.vexth.qu.du function=50
llvm.loongarch.lsx.vexth.w.h function=50
llvm.loongarch.lsx.vexth.wu.hu function=50
llvm.loongarch.lsx.vextl.q.d function=50
llvm.loongarch.lsx.vextl.qu.du function=50
llvm.loongarch.lsx.vextrins.b function=50 2=0
llvm.loongarch.lsx.vextrins.d function=50 2=0
llvm.loongarch.lsx.vextrins.h function=50 2=0
llvm.loongarch.lsx.vextrins.w function=50 2=0
llvm.loongarch.lsx.vfadd.d function=50
llvm.loongarch.lsx.vfadd.s function=50
llvm.loongarch.lsx.vfclass.d function=50
llvm.loongarch.lsx.vfclass.s function=50
llvm.loongarch.lsx.vfcmp.caf.d function=50
llvm.loongarch.lsx.vfcmp.caf.s function=50
llvm.loongarch.lsx.vfcmp.ceq.d function=50
llvm.loongarch.lsx.vfcmp.ceq.s function=50
llvm.loongarch.lsx.vfcmp.cle.d function=50
llvm.loongarch.lsx.vfcmp.cle.s function=50
llvm.loongarch.lsx.vfcmp.clt.d function=50
llvm.loongarch.lsx.vfcmp.clt.s function=50
llvm.loongarch.lsx.vfcmp.cne.d function=50
llvm.loongarch.lsx.vfcmp.cne.s function=50
llvm.loongarch.lsx.vfcmp.cor.d function=50
llvm.loongarch.lsx.vfcmp.cor.s function=50
llvm.loongarch.lsx.vfcmp.cueq.d function=50
llvm.loongarch.lsx.vfcmp.cueq.s function=50
llvm.loongarch.lsx.vfcmp.cule.d function=50
llvm.loongarch.lsx.vfcmp.cule.s function=50
llvm.loongarch.lsx.vfcmp.cult.d function=50
llvm.loongarch.lsx.vfcmp.cult.s function=50
llvm.loongarch.lsx.vfcmp.cun.d function=50
llvm.loongarch.lsx.vfcmp.cun.s function=50
llvm.loongarch.lsx.vfcmp.cune.d function=50
llvm.loongarch.lsx.vfcmp.cune.s function=50
llvm.loongarch.lsx.vfcmp.saf.d function=50
llvm.loongarch.lsx.vfcmp.saf.s function=50
llvm.loongarch.lsx.vfcmp.seq.d function=50
llvm.loongarch.lsx.vfcmp.seq.s function=50
llvm.loongarch.lsx.vfcmp.sle.d function=50
llvm.loongarch.lsx.vfcmp.sle.s function=50
llvm.loongarch.lsx.vfcmp.slt.d function=50
llvm.loongarch.lsx.vfcmp.slt.s function=50
llvm.loongarch.lsx.vfcmp.sne.d function=50
llvm.loongarch.lsx.vfcmp.sne.s function=50
llvm.loongarch.lsx.vfcmp.sor.d function=50
llvm.loongarch.lsx.vfcmp.sor.s function=50
llvm.loongarch.lsx.vfcmp.sueq.d function=50
llvm.loongarch.lsx.vfcmp.sueq.s function=50
llvm.loongarch.lsx.vfcmp.sule.d function=50
llvm.loongarch.lsx.vfcmp.sule.s function=50
llvm.loongarch.lsx.vfcmp.sult.d function=50
llvm.loongarch.lsx.vfcmp.sult.s function=50
llvm.loongarch.lsx.vfcmp.sun.d function=50
llvm.loongarch.lsx.vfcmp.sun.s function=50
llvm.loongarch.lsx.vfcmp.sune.d function=50
llvm.loongarch.lsx.vfcmp.sune.s function=50
llvm.loongarch.lsx.vfcvt.h.s function=50
llvm.loongarch.lsx.vfcvt.s.d function=50
llvm.loongarch.lsx.vfcvth.d.s function=50
llvm.loongarch.lsx.vfcvth.s.h function=50
llvm.loongarch.lsx.vfcvtl.d.s function=50
llvm.loongarch.lsx.vfcvtl.s.h function=50
llvm.loongarch.lsx.vfdiv.d function=50
llvm.loongarch.lsx.vfdiv.s function=50
llvm.loongarch.lsx.vffint.d.l function=50
llvm.loongarch.lsx.vffint.d.lu function=50
llvm.loongarch.lsx.vffint.s.l function=50
llvm.loongarch.lsx.vffint.s.w function=50
llvm.loongarch.lsx.vffint.s.wu function=50
llvm.loongarch.lsx.vffinth.d.w function=50
llvm.loongarch.lsx.vffintl.d.w function=50
llvm.loongarch.lsx.vflogb.d function=50
llvm.loongarch.lsx.vflogb.s function=50
llvm.loongarch.lsx.vfmadd.d function=50
llvm.loongarch.lsx.vfmadd.s function=50
llvm.loongarch.lsx.vfmax.d function=50
llvm.loongarch.lsx.vfmax.s function=50
llvm.loongarch.lsx.vfmaxa.d function=50
llvm.loongarch.lsx.vfmaxa.s function=50
llvm.loongarch.lsx.vfmin.d function=50
llvm.loongarch.lsx.vfmin.s function=50
llvm.loongarch.lsx.vfmina.d function=50
llvm.loongarch.lsx.vfmina.s function=50
llvm.loongarch.lsx.vfmsub.d function=50
llvm.loongarch.lsx.vfmsub.s function=50
llvm.loongarch.lsx.vfmul.d function=50
llvm.loongarch.lsx.vfmul.s function=50
llvm.loongarch.lsx.vfnmadd.d function=50
llvm.loongarch.lsx.vfnmadd.s function=50
llvm.loongarch.lsx.vfnmsub.d function=50
llvm.loongarch.lsx.vfnmsub.s function=50
llvm.loongarch.lsx.vfrecip.d function=50
llvm.loongarch.lsx.vfrecip.s function=50
llvm.loongarch.lsx.vfrecipe.d function=50
llvm.loongarch.lsx.vfrecipe.s function=50
llvm.loongarch.lsx.vfrint.d function=50
llvm.loongarch.lsx.vfrint.s function=50
llvm.loongarch.lsx.vfrintrm.d function=50
llvm.loongarch.lsx.vfrintrm.s function=50
llvm.loongarch.lsx.vfrintrne.d function=50
llvm.loongarch.lsx.vfrintrne.s function=50
llvm.loongarch.lsx.vfrintrp.d function=50
llvm.loongarch.lsx.vfrintrp.s function=50
llvm.loongarch.lsx.vfrintrz.d function=50
llvm.loongarch.lsx.vfrintrz.s function=50
llvm.loongarch.lsx.vfrsqrt.d function=50
llvm.loongarch.lsx.vfrsqrt.s function=50
llvm.loongarch.lsx.vfrsqrte.d function=50
llvm.loongarch.lsx.vfrsqrte.s function=50
llvm.loongarch.lsx.vfrstp.b function=50
llvm.loongarch.lsx.vfrstp.h function=50
llvm.loongarch.lsx.vfrstpi.b function=50 2=0
llvm.loongarch.lsx.vfrstpi.h function=50 2=0
llvm.loongarch.lsx.vfsqrt.d function=50
llvm.loongarch.lsx.vfsqrt.s function=50
llvm.loongarch.lsx.vfsub.d function=50
llvm.loongarch.lsx.vfsub.s function=50
llvm.loongarch.lsx.vftint.l.d function=50
llvm.loongarch.lsx.vftint.lu.d function=50
llvm.loongarch.lsx.vftint.w.d function=50
llvm.loongarch.lsx.vftint.w.s function=50
llvm.loongarch.lsx.vftint.wu.s function=50
llvm.loongarch.lsx.vftinth.l.s function=50
llvm.loongarch.lsx.vftintl.l.s function=50
llvm.loongarch.lsx.vftintrm.l.d function=50
llvm.loongarch.lsx.vftintrm.w.d function=50
llvm.loongarch.lsx.vftintrm.w.s function=50
llvm.loongarch.lsx.vftintrmh.l.s function=50
llvm.loongarch.lsx.vftintrml.l.s function=50
llvm.loongarch.lsx.vftintrne.l.d function=50
llvm.loongarch.lsx.vftintrne.w.d function=50
llvm.loongarch.lsx.vftintrne.w.s function=50
llvm.loongarch.lsx.vftintrneh.l.s function=50
llvm.loongarch.lsx.vftintrnel.l.s function=50
llvm.loongarch.lsx.vftintrp.l.d function=50
llvm.loongarch.lsx.vftintrp.w.d function=50
llvm.loongarch.lsx.vftintrp.w.s function=50
llvm.loongarch.lsx.vftintrph.l.s function=50
llvm.loongarch.lsx.vftintrpl.l.s function=50
llvm.loongarch.lsx.vftintrz.l.d function=50
llvm.loongarch.lsx.vftintrz.lu.d function=50
llvm.loongarch.lsx.vftintrz.w.d function=50
llvm.loongarch.lsx.vftintrz.w.s function=50
llvm.loongarch.lsx.vftintrz.wu.s function=50
llvm.loongarch.lsx.vftintrzh.l.s function=50
llvm.loongarch.lsx.vftintrzl.l.s function=50
llvm.loongarch.lsx.vhaddw.d.w function=50
llvm.loongarch.lsx.vhaddw.du.wu function=50
llvm.loongarch.lsx.vhaddw.h.b function=50
llvm.loongarch.lsx.vhaddw.hu.bu function=50
llvm.loongarch.lsx.vhaddw.q.d function=50
llvm.loongarch.lsx.vhaddw.qu.du function=50
llvm.loongarch.lsx.vhaddw.w.h function=50
llvm.loongarch.lsx.vhaddw.wu.hu function=50
llvm.loongarch.lsx.vhsubw.d.w function=50
llvm.loongarch.lsx.vhsubw.du.wu function=50
llvm.loongarch.lsx.vhsubw.h.b function=50
llvm.loongarch.lsx.vhsubw.hu.bu function=50
llvm.loongarch.lsx.vhsubw.q.d function=50
llvm.loongarch.lsx.vhsubw.qu.du function=50
llvm.loongarch.lsx.vhsubw.w.h function=50
llvm.loongarch.lsx.vhsubw.wu.hu function=50
llvm.loongarch.lsx.vilvh.b function=50
llvm.loongarch.lsx.vilvh.d function=50
llvm.loongarch.lsx.vilvh.h function=50
llvm.loongarch.lsx.vilvh.w function=50
llvm.loongarch.lsx.vilvl.b function=50
llvm.loongarch.lsx.vilvl.d function=50
llvm.loongarch.lsx.vilvl.h function=50
llvm.loongarch.lsx.vilvl.w function=50
llvm.loongarch.lsx.vinsgr2vr.b function=50 2=0
llvm.loongarch.lsx.vinsgr2vr.d function=50 2=0
llvm.loongarch.lsx.vinsgr2vr.h function=50 2=0
llvm.loongarch.lsx.vinsgr2vr.w function=50 2=0
llvm.loongarch.lsx.vld function=42 1=0
llvm.loongarch.lsx.vldi function=50 0=0
llvm.loongarch.lsx.vldrepl.b function=42 1=0
llvm.loongarch.lsx.vldrepl.d function=42 1=0
llvm.loongarch.lsx.vldrepl.h function=42 1=0
llvm.loongarch.lsx.vldrepl.w function=42 1=0
llvm.loongarch.lsx.vldx function=42
llvm.loongarch.lsx.vmadd.b function=50
llvm.loongarch.lsx.vmadd.d function=50
llvm.loongarch.lsx.vmadd.h function=50
llvm.loongarch.lsx.vmadd.w function=50
llvm.loongarch.lsx.vmaddwev.d.w function=50
llvm.loongarch.lsx.vmaddwev.d.wu function=50
llvm.loongarch.lsx.vmaddwev.d.wu.w function=50
llvm.loongarch.lsx.vmaddwev.h.b function=50
llvm.loongarch.lsx.vmaddwev.h.bu function=50
llvm.loongarch.lsx.vmaddwev.h.bu.b function=50
llvm.loongarch.lsx.vmaddwev.q.d function=50
llvm.loongarch.lsx.vmaddwev.q.du function=50
llvm.loongarch.lsx.vmaddwev.q.du.d function=50
llvm.loongarch.lsx.vmaddwev.w.h function=50
llvm.loongarch.lsx.vmaddwev.w.hu function=50
llvm.loongarch.lsx.vmaddwev.w.hu.h function=50
llvm.loongarch.lsx.vmaddwod.d.w function=50
llvm.loongarch.lsx.vmaddwod.d.wu function=50
llvm.loongarch.lsx.vmaddwod.d.wu.w function=50
llvm.loongarch.lsx.vmaddwod.h.b function=50
llvm.loongarch.lsx.vmaddwod.h.bu function=50
llvm.loongarch.lsx.vmaddwod.h.bu.b function=50
llvm.loongarch.lsx.vmaddwod.q.d function=50
llvm.loongarch.lsx.vmaddwod.q.du function=50
llvm.loongarch.lsx.vmaddwod.q.du.d function=50
llvm.loongarch.lsx.vmaddwod.w.h function=50
llvm.loongarch.lsx.vmaddwod.w.hu function=50
llvm.loongarch.lsx.vmaddwod.w.hu.h function=50
llvm.loongarch.lsx.vmax.b function=50
llvm.loongarch.lsx.vmax.bu function=50
llvm.loongarch.lsx.vmax.d function=50
llvm.loongarch.lsx.vmax.du function=50
llvm.loongarch.lsx.vmax.h function=50
llvm.loongarch.lsx.vmax.hu function=50
llvm.loongarch.lsx.vmax.w function=50
llvm.loongarch.lsx.vmax.wu function=50
llvm.loongarch.lsx.vmaxi.b function=50 1=0
llvm.loongarch.lsx.vmaxi.bu function=50 1=0
llvm.loongarch.lsx.vmaxi.d function=50 1=0
llvm.loongarch.lsx.vmaxi.du function=50 1=0
llvm.loongarch.lsx.vmaxi.h function=50 1=0
llvm.loongarch.lsx.vmaxi.hu function=50 1=0
llvm.loongarch.lsx.vmaxi.w function=50 1=0
llvm.loongarch.lsx.vmaxi.wu function=50 1=0
llvm.loongarch.lsx.vmin.b function=50
llvm.loongarch.lsx.vmin.bu function=50
llvm.loongarch.lsx.vmin.d function=50
llvm.loongarch.lsx.vmin.du function=50
llvm.loongarch.lsx.vmin.h function=50
llvm.loongarch.lsx.vmin.hu function=50
llvm.loongarch.lsx.vmin.w function=50
llvm.loongarch.lsx.vmin.wu function=50
llvm.loongarch.lsx.vmini.b function=50 1=0
llvm.loongarch.lsx.vmini.bu function=50 1=0
llvm.loongarch.lsx.vmini.d function=50 1=0
llvm.loongarch.lsx.vmini.du function=50 1=0
llvm.loongarch.lsx.vmini.h function=50 1=0
llvm.loongarch.lsx.vmini.hu function=50 1=0
llvm.loongarch.lsx.vmini.w function=50 1=0
llvm.loongarch.lsx.vmini.wu function=50 1=0
llvm.loongarch.lsx.vmod.b function=50
llvm.loongarch.lsx.vmod.bu function=50
llvm.loongarch.lsx.vmod.d function=50
llvm.loongarch.lsx.vmod.du function=50
llvm.loongarch.lsx.vmod.h function=50
llvm.loongarch.lsx.vmod.hu function=50
llvm.loongarch.lsx.vmod.w function=50
llvm.loongarch.lsx.vmod.wu function=50
llvm.loongarch.lsx.vmskgez.b function=50
llvm.loongarch.lsx.vmskltz.b function=50
llvm.loongarch.lsx.vmskltz.d function=50
llvm.loongarch.lsx.vmskltz.h function=50
llvm.loongarch.lsx.vmskltz.w function=50
llvm.loongarch.lsx.vmsknz.b function=50
llvm.loongarch.lsx.vmsub.b function=50
llvm.loongarch.lsx.vmsub.d function=50
llvm.loongarch.lsx.vmsub.h function=50
llvm.loongarch.lsx.vmsub.w function=50
llvm.loongarch.lsx.vmuh.b function=50
llvm.loongarch.lsx.vmuh.bu function=50
llvm.loongarch.lsx.vmuh.d function=50
llvm.loongarch.lsx.vmuh.du function=50
llvm.loongarch.lsx.vmuh.h function=50
llvm.loongarch.lsx.vmuh.hu function=50
llvm.loongarch.lsx.vmuh.w function=50
llvm.loongarch.lsx.vmuh.wu function=50
llvm.loongarch.lsx.vmul.b function=50
llvm.loongarch.lsx.vmul.d function=50
llvm.loongarch.lsx.vmul.h function=50
llvm.loongarch.lsx.vmul.w function=50
llvm.loongarch.lsx.vmulwev.d.w function=50
llvm.loongarch.lsx.vmulwev.d.wu function=50
llvm.loongarch.lsx.vmulwev.d.wu.w function=50
llvm.loongarch.lsx.vmulwev.h.b function=50
llvm.loongarch.lsx.vmulwev.h.bu function=50
llvm.loongarch.lsx.vmulwev.h.bu.b function=50
llvm.loongarch.lsx.vmulwev.q.d function=50
llvm.loongarch.lsx.vmulwev.q.du function=50
llvm.loongarch.lsx.vmulwev.q.du.d function=50
llvm.loongarch.lsx.vmulwev.w.h function=50
llvm.loongarch.lsx.vmulwev.w.hu function=50
llvm.loongarch.lsx.vmulwev.w.hu.h function=50
llvm.loongarch.lsx.vmulwod.d.w function=50
llvm.loongarch.lsx.vmulwod.d.wu function=50
llvm.loongarch.lsx.vmulwod.d.wu.w function=50
llvm.loongarch.lsx.vmulwod.h.b function=50
llvm.loongarch.lsx.vmulwod.h.bu function=50
llvm.loongarch.lsx.vmulwod.h.bu.b function=50
llvm.loongarch.lsx.vmulwod.q.d function=50
llvm.loongarch.lsx.vmulwod.q.du function=50
llvm.loongarch.lsx.vmulwod.q.du.d function=50
llvm.loongarch.lsx.vmulwod.w.h function=50
llvm.loongarch.lsx.vmulwod.w.hu function=50
llvm.loongarch.lsx.vmulwod.w.hu.h function=50
llvm.loongarch.lsx.vneg.b function=50
llvm.loongarch.lsx.vneg.d function=50
llvm.loongarch.lsx.vneg.h function=50
llvm.loongarch.lsx.vneg.w function=50
llvm.loongarch.lsx.vnor.v function=50
llvm.loongarch.lsx.vnori.b function=50 1=0
llvm.loongarch.lsx.vor.v function=50
llvm.loongarch.lsx.vori.b function=50 1=0
llvm.loongarch.lsx.vorn.v function=50
llvm.loongarch.lsx.vpackev.b function=50
llvm.loongarch.lsx.vpackev.d function=50
llvm.loongarch.lsx.vpackev.h function=50
llvm.loongarch.lsx.vpackev.w function=50
llvm.loongarch.lsx.vpackod.b function=50
llvm.loongarch.lsx.vpackod.d function=50
llvm.loongarch.lsx.vpackod.h function=50
llvm.loongarch.lsx.vpackod.w function=50
llvm.loongarch.lsx.vpcnt.b function=50
llvm.loongarch.lsx.vpcnt.d function=50
llvm.loongarch.lsx.vpcnt.h function=50
llvm.loongarch.lsx.vpcnt.w function=50
llvm.loongarch.lsx.vpermi.w function=50 2=0
llvm.loongarch.lsx.vpickev.b function=50
llvm.loongarch.lsx.vpickev.d function=50
llvm.loongarch.lsx.vpickev.h function=50
llvm.loongarch.lsx.vpickev.w function=50
llvm.loongarch.lsx.vpickod.b function=50
llvm.loongarch.lsx.vpickod.d function=50
llvm.loongarch.lsx.vpickod.h function=50
llvm.loongarch.lsx.vpickod.w function=50
llvm.loongarch.lsx.vpickve2gr.b function=50 1=0
llvm.loongarch.lsx.vpickve2gr.bu function=50 1=0
llvm.loongarch.lsx.vpickve2gr.d function=50 1=0
llvm.loongarch.lsx.vpickve2gr.du function=50 1=0
llvm.loongarch.lsx.vpickve2gr.h function=50 1=0
llvm.loongarch.lsx.vpickve2gr.hu function=50 1=0
llvm.loongarch.lsx.vpickve2gr.w function=50 1=0
llvm.loongarch.lsx.vpickve2gr.wu function=50 1=0
llvm.loongarch.lsx.vreplgr2vr.b function=50
llvm.loongarch.lsx.vreplgr2vr.d function=50
llvm.loongarch.lsx.vreplgr2vr.h function=50
llvm.loongarch.lsx.vreplgr2vr.w function=50
llvm.loongarch.lsx.vrepli.b function=50 0=0
llvm.loongarch.lsx.vrepli.d function=50 0=0
llvm.loongarch.lsx.vrepli.h function=50 0=0
llvm.loongarch.lsx.vrepli.w function=50 0=0
llvm.loongarch.lsx.vreplve.b function=50
llvm.loongarch.lsx.vreplve.d function=50
llvm.loongarch.lsx.vreplve.h function=50
llvm.loongarch.lsx.vreplve.w function=50
llvm.loongarch.lsx.vreplvei.b function=50 1=0
llvm.loongarch.lsx.vreplvei.d function=50 1=0
llvm.loongarch.lsx.vreplvei.h function=50 1=0
llvm.loongarch.lsx.vreplvei.w function=50 1=0
llvm.loongarch.lsx.vrotr.b function=50
llvm.loongarch.lsx.vrotr.d function=50
llvm.loongarch.lsx.vrotr.h function=50
llvm.loongarch.lsx.vrotr.w function=50
llvm.loongarch.lsx.vrotri.b function=50 1=0
llvm.loongarch.lsx.vrotri.d function=50 1=0
llvm.loongarch.lsx.vrotri.h function=50 1=0
llvm.loongarch.lsx.vrotri.w function=50 1=0
llvm.loongarch.lsx.vsadd.b function=50
llvm.loongarch.lsx.vsadd.bu function=50
llvm.loongarch.lsx.vsadd.d function=50
llvm.loongarch.lsx.vsadd.du function=50
llvm.loongarch.lsx.vsadd.h function=50
llvm.loongarch.lsx.vsadd.hu function=50
llvm.loongarch.lsx.vsadd.w function=50
llvm.loongarch.lsx.vsadd.wu function=50
llvm.loongarch.lsx.vsat.b function=50 1=0
llvm.loongarch.lsx.vsat.bu function=50 1=0
llvm.loongarch.lsx.vsat.d function=50 1=0
llvm.loongarch.lsx.vsat.du function=50 1=0
llvm.loongarch.lsx.vsat.h function=50 1=0
llvm.loongarch.lsx.vsat.hu function=50 1=0
llvm.loongarch.lsx.vsat.w function=50 1=0
llvm.loongarch.lsx.vsat.wu function=50 1=0
llvm.loongarch.lsx.vseq.b function=50
llvm.loongarch.lsx.vseq.d function=50
llvm.loongarch.lsx.vseq.h function=50
llvm.loongarch.lsx.vseq.w function=50
llvm.loongarch.lsx.vseqi.b function=50 1=0
llvm.loongarch.lsx.vseqi.d function=50 1=0
llvm.loongarch.lsx.vseqi.h function=50 1=0
llvm.loongarch.lsx.vseqi.w function=50 1=0
llvm.loongarch.lsx.vshuf.b function=50
llvm.loongarch.lsx.vshuf.d function=50
llvm.loongarch.lsx.vshuf.h function=50
llvm.loongarch.lsx.vshuf.w function=50
llvm.loongarch.lsx.vshuf4i.b function=50 1=0
llvm.loongarch.lsx.vshuf4i.d function=50 2=0
llvm.loongarch.lsx.vshuf4i.h function=50 1=0
llvm.loongarch.lsx.vshuf4i.w function=50 1=0
llvm.loongarch.lsx.vsigncov.b function=50
llvm.loongarch.lsx.vsigncov.d function=50
llvm.loongarch.lsx.vsigncov.h function=50
llvm.loongarch.lsx.vsigncov.w function=50
llvm.loongarch.lsx.vsle.b function=50
llvm.loongarch.lsx.vsle.bu function=50
llvm.loongarch.lsx.vsle.d function=50
llvm.loongarch.lsx.vsle.du function=50
llvm.loongarch.lsx.vsle.h function=50
llvm.loongarch.lsx.vsle.hu function=50
llvm.loongarch.lsx.vsle.w function=50
llvm.loongarch.lsx.vsle.wu function=50
llvm.loongarch.lsx.vslei.b function=50 1=0
llvm.loongarch.lsx.vslei.bu function=50 1=0
llvm.loongarch.lsx.vslei.d function=50 1=0
llvm.loongarch.lsx.vslei.du function=50 1=0
llvm.loongarch.lsx.vslei.h function=50 1=0
llvm.loongarch.lsx.vslei.hu function=50 1=0
llvm.loongarch.lsx.vslei.w function=50 1=0
llvm.loongarch.lsx.vslei.wu function=50 1=0
llvm.loongarch.lsx.vsll.b function=50
llvm.loongarch.lsx.vsll.d function=50
llvm.loongarch.lsx.vsll.h function=50
llvm.loongarch.lsx.vsll.w function=50
llvm.loongarch.lsx.vslli.b function=50 1=0
llvm.loongarch.lsx.vslli.d function=50 1=0
llvm.loongarch.lsx.vslli.h function=50 1=0
llvm.loongarch.lsx.vslli.w function=50 1=0
llvm.loongarch.lsx.vsllwil.d.w function=50 1=0
llvm.loongarch.lsx.vsllwil.du.wu function=50 1=0
llvm.loongarch.lsx.vsllwil.h.b function=50 1=0
llvm.loongarch.lsx.vsllwil.hu.bu function=50 1=0
llvm.loongarch.lsx.vsllwil.w.h function=50 1=0
llvm.loongarch.lsx.vsllwil.wu.hu function=50 1=0
llvm.loongarch.lsx.vslt.b function=50
llvm.loongarch.lsx.vslt.bu function=50
llvm.loongarch.lsx.vslt.d function=50
llvm.loongarch.lsx.vslt.du function=50
llvm.loongarch.lsx.vslt.h function=50
llvm.loongarch.lsx.vslt.hu function=50
llvm.loongarch.lsx.vslt.w function=50
llvm.loongarch.lsx.vslt.wu function=50
llvm.loongarch.lsx.vslti.b function=50 1=0
llvm.loongarch.lsx.vslti.bu function=50 1=0
llvm.loongarch.lsx.vslti.d function=50 1=0
llvm.loongarch.lsx.vslti.du function=50 1=0
llvm.loongarch.lsx.vslti.h function=50 1=0
llvm.loongarch.lsx.vslti.hu function=50 1=0
llvm.loongarch.lsx.vslti.w function=50 1=0
llvm.loongarch.lsx.vslti.wu function=50 1=0
llvm.loongarch.lsx.vsra.b function=50
llvm.loongarch.lsx.vsra.d function=50
llvm.loongarch.lsx.vsra.h function=50
llvm.loongarch.lsx.vsra.w function=50
llvm.loongarch.lsx.vsrai.b function=50 1=0
llvm.loongarch.lsx.vsrai.d function=50 1=0
llvm.loongarch.lsx.vsrai.h function=50 1=0
llvm.loongarch.lsx.vsrai.w function=50 1=0
llvm.loongarch.lsx.vsran.b.h function=50
llvm.loongarch.lsx.vsran.h.w function=50
llvm.loongarch.lsx.vsran.w.d function=50
llvm.loongarch.lsx.vsrani.b.h function=50 2=0
llvm.loongarch.lsx.vsrani.d.q function=50 2=0
llvm.loongarch.lsx.vsrani.h.w function=50 2=0
llvm.loongarch.lsx.vsrani.w.d function=50 2=0
llvm.loongarch.lsx.vsrar.b function=50
llvm.loongarch.lsx.vsrar.d function=50
llvm.loongarch.lsx.vsrar.h function=50
llvm.loongarch.lsx.vsrar.w function=50
llvm.loongarch.lsx.vsrari.b function=50 1=0
llvm.loongarch.lsx.vsrari.d function=50 1=0
llvm.loongarch.lsx.vsrari.h function=50 1=0
llvm.loongarch.lsx.vsrari.w function=50 1=0
llvm.loongarch.lsx.vsrarn.b.h function=50
llvm.loongarch.lsx.vsrarn.h.w function=50
llvm.loongarch.lsx.vsrarn.w.d function=50
llvm.loongarch.lsx.vsrarni.b.h function=50 2=0
llvm.loongarch.lsx.vsrarni.d.q function=50 2=0
llvm.loongarch.lsx.vsrarni.h.w function=50 2=0
llvm.loongarch.lsx.vsrarni.w.d function=50 2=0
llvm.loongarch.lsx.vsrl.b function=50
llvm.loongarch.lsx.vsrl.d function=50
llvm.loongarch.lsx.vsrl.h function=50
llvm.loongarch.lsx.vsrl.w function=50
llvm.loongarch.lsx.vsrli.b function=50 1=0
llvm.loongarch.lsx.vsrli.d function=50 1=0
llvm.loongarch.lsx.vsrli.h function=50 1=0
llvm.loongarch.lsx.vsrli.w function=50 1=0
llvm.loongarch.lsx.vsrln.b.h function=50
llvm.loongarch.lsx.vsrln.h.w function=50
llvm.loongarch.lsx.vsrln.w.d function=50
llvm.loongarch.lsx.vsrlni.b.h function=50 2=0
llvm.loongarch.lsx.vsrlni.d.q function=50 2=0
llvm.loongarch.lsx.vsrlni.h.w function=50 2=0
llvm.loongarch.lsx.vsrlni.w.d function=50 2=0
llvm.loongarch.lsx.vsrlr.b function=50
llvm.loongarch.lsx.vsrlr.d function=50
llvm.loongarch.lsx.vsrlr.h function=50
llvm.loongarch.lsx.vsrlr.w function=50
llvm.loongarch.lsx.vsrlri.b function=50 1=0
llvm.loongarch.lsx.vsrlri.d function=50 1=0
llvm.loongarch.lsx.vsrlri.h function=50 1=0
llvm.loongarch.lsx.vsrlri.w function=50 1=0
llvm.loongarch.lsx.vsrlrn.b.h function=50
llvm.loongarch.lsx.vsrlrn.h.w function=50
llvm.loongarch.lsx.vsrlrn.w.d function=50
llvm.loongarch.lsx.vsrlrni.b.h function=50 2=0
llvm.loongarch.lsx.vsrlrni.d.q function=50 2=0
llvm.loongarch.lsx.vsrlrni.h.w function=50 2=0
llvm.loongarch.lsx.vsrlrni.w.d function=50 2=0
llvm.loongarch.lsx.vssran.b.h function=50
llvm.loongarch.lsx.vssran.bu.h function=50
llvm.loongarch.lsx.vssran.h.w function=50
llvm.loongarch.lsx.vssran.hu.w function=50
llvm.loongarch.lsx.vssran.w.d function=50
llvm.loongarch.lsx.vssran.wu.d function=50
llvm.loongarch.lsx.vssrani.b.h function=50 2=0
llvm.loongarch.lsx.vssrani.bu.h function=50 2=0
llvm.loongarch.lsx.vssrani.d.q function=50 2=0
llvm.loongarch.lsx.vssrani.du.q function=50 2=0
llvm.loongarch.lsx.vssrani.h.w function=50 2=0
llvm.loongarch.lsx.vssrani.hu.w function=50 2=0
llvm.loongarch.lsx.vssrani.w.d function=50 2=0
llvm.loongarch.lsx.vssrani.wu.d function=50 2=0
llvm.loongarch.lsx.vssrarn.b.h function=50
llvm.loongarch.lsx.vssrarn.bu.h function=50
llvm.loongarch.lsx.vssrarn.h.w function=50
llvm.loongarch.lsx.vssrarn.hu.w function=50
llvm.loongarch.lsx.vssrarn.w.d function=50
llvm.loongarch.lsx.vssrarn.wu.d function=50
llvm.loongarch.lsx.vssrarni.b.h function=50 2=0
llvm.loongarch.lsx.vssrarni.bu.h function=50 2=0
llvm.loongarch.lsx.vssrarni.d.q function=50 2=0
llvm.loongarch.lsx.vssrarni.du.q function=50 2=0
llvm.loongarch.lsx.vssrarni.h.w function=50 2=0
llvm.loongarch.lsx.vssrarni.hu.w function=50 2=0
llvm.loongarch.lsx.vssrarni.w.d function=50 2=0
llvm.loongarch.lsx.vssrarni.wu.d function=50 2=0
llvm.loongarch.lsx.vssrln.b.h function=50
llvm.loongarch.lsx.vssrln.bu.h function=50
llvm.loongarch.lsx.vssrln.h.w function=50
llvm.loongarch.lsx.vssrln.hu.w function=50
llvm.loongarch.lsx.vssrln.w.d function=50
llvm.loongarch.lsx.vssrln.wu.d function=50
llvm.loongarch.lsx.vssrlni.b.h function=50 2=0
llvm.loongarch.lsx.vssrlni.bu.h function=50 2=0
llvm.loongarch.lsx.vssrlni.d.q function=50 2=0
llvm.loongarch.lsx.vssrlni.du.q function=50 2=0
llvm.loongarch.lsx.vssrlni.h.w function=50 2=0
llvm.loongarch.lsx.vssrlni.hu.w function=50 2=0
llvm.loongarch.lsx.vssrlni.w.d function=50 2=0
llvm.loongarch.lsx.vssrlni.wu.d function=50 2=0
llvm.loongarch.lsx.vssrlrn.b.h function=50
llvm.loongarch.lsx.vssrlrn.bu.h function=50
llvm.loongarch.lsx.vssrlrn.h.w function=50
llvm.loongarch.lsx.vssrlrn.hu.w function=50
llvm.loongarch.lsx.vssrlrn.w.d function=50
llvm.loongarch.lsx.vssrlrn.wu.d function=50
llvm.loongarch.lsx.vssrlrni.b.h function=50 2=0
llvm.loongarch.lsx.vssrlrni.bu.h function=50 2=0
llvm.loongarch.lsx.vssrlrni.d.q function=50 2=0
llvm.loongarch.lsx.vssrlrni.du.q function=50 2=0
llvm.loongarch.lsx.vssrlrni.h.w function=50 2=0
llvm.loongarch.lsx.vssrlrni.hu.w function=50 2=0
llvm.loongarch.lsx.vssrlrni.w.d function=50 2=0
llvm.loongarch.lsx.vssrlrni.wu.d function=50 2=0
llvm.loongarch.lsx.vssub.b function=50
llvm.loongarch.lsx.vssub.bu function=50
llvm.loongarch.lsx.vssub.d function=50
llvm.loongarch.lsx.vssub.du function=50
llvm.loongarch.lsx.vssub.h function=50
llvm.loongarch.lsx.vssub.hu function=50
llvm.loongarch.lsx.vssub.w function=50
llvm.loongarch.lsx.vssub.wu function=50
llvm.loongarch.lsx.vst function=119 2=0
llvm.loongarch.lsx.vstelm.b function=119 2=0 3=0
llvm.loongarch.lsx.vstelm.d function=119 2=0 3=0
llvm.loongarch.lsx.vstelm.h function=119 2=0 3=0
llvm.loongarch.lsx.vstelm.w function=119 2=0 3=0
llvm.loongarch.lsx.vstx function=119
llvm.loongarch.lsx.vsub.b function=50
llvm.loongarch.lsx.vsub.d function=50
llvm.loongarch.lsx.vsub.h function=50
llvm.loongarch.lsx.vsub.q function=50
llvm.loongarch.lsx.vsub.w function=50
llvm.loongarch.lsx.vsubi.bu function=50 1=0
llvm.loongarch.lsx.vsubi.du function=50 1=0
llvm.loongarch.lsx.vsubi.hu function=50 1=0
llvm.loongarch.lsx.vsubi.wu function=50 1=0
llvm.loongarch.lsx.vsubwev.d.w function=50
llvm.loongarch.lsx.vsubwev.d.wu function=50
llvm.loongarch.lsx.vsubwev.h.b function=50
llvm.loongarch.lsx.vsubwev.h.bu function=50
llvm.loongarch.lsx.vsubwev.q.d function=50
llvm.loongarch.lsx.vsubwev.q.du function=50
llvm.loongarch.lsx.vsubwev.w.h function=50
llvm.loongarch.lsx.vsubwev.w.hu function=50
llvm.loongarch.lsx.vsubwod.d.w function=50
llvm.loongarch.lsx.vsubwod.d.wu function=50
llvm.loongarch.lsx.vsubwod.h.b function=50
llvm.loongarch.lsx.vsubwod.h.bu function=50
llvm.loongarch.lsx.vsubwod.q.d function=50
llvm.loongarch.lsx.vsubwod.q.du function=50
llvm.loongarch.lsx.vsubwod.w.h function=50
llvm.loongarch.lsx.vsubwod.w.hu function=50
llvm.loongarch.lsx.vxor.v function=50
llvm.loongarch.lsx.vxori.b function=50 1=0
llvm.loongarch.masked.atomicrmw.add.i32 overloaded function=51 0=5 3=0
llvm.loongarch.masked.atomicrmw.add.i64 overloaded function=51 0=5 3=0
llvm.loongarch.masked.atomicrmw.max.i32 overloaded function=51 0=5 4=0
llvm.loongarch.masked.atomicrmw.max.i64 overloaded function=51 0=5 4=0
llvm.loongarch.masked.atomicrmw.min.i32 overloaded function=51 0=5 4=0
llvm.loongarch.masked.atomicrmw.min.i64 overloaded function=51 0=5 4=0
llvm.loongarch.masked.atomicrmw.nand.i32 overloaded function=51 0=5 3=0
llvm.loongarch.masked.atomicrmw.nand.i64 overloaded function=51 0=5 3=0
llvm.loongarch.masked.atomicrmw.sub.i32 overloaded function=51 0=5 3=0
llvm.loongarch.masked.atomicrmw.sub.i64 overloaded function=51 0=5 3=0
llvm.loongarch.masked.atomicrmw.umax.i32 overloaded function=51 0=5 3=0
llvm.loongarch.masked.atomicrmw.umax.i64 overloaded function=51 0=5 3=0
llvm.loongarch.masked.atomicrmw.umin.i32 overloaded function=51 0=5 3=0
llvm.loongarch.masked.atomicrmw.umin.i64 overloaded function=51 0=5 3=0
llvm.loongarch.masked.atomicrmw.xchg.i32 overloaded function=51 0=5 3=0
llvm.loongarch.masked.atomicrmw.xchg.i64 overloaded function=51 0=5 3=0
llvm.loongarch.masked.cmpxchg.i32 overloaded function=51 0=5 4=0
llvm.loongarch.masked.cmpxchg.i64 overloaded function=51 0=5 4=0
llvm.loongarch.movfcsr2gr function=45 0=0
llvm.loongarch.movgr2fcsr function=45 0=0
llvm.loongarch.syscall function=45 0=0
llvm.mips.absq.s.ph function=45
llvm.mips.absq.s.qb function=45
llvm.mips.absq.s.w function=45
llvm.mips.add.a.b function=50
llvm.mips.add.a.d function=50
llvm.mips.add.a.h function=50
llvm.mips.add.a.w function=50
llvm.mips.addq.ph function=50
llvm.mips.addq.s.ph function=50
llvm.mips.addq.s.w function=45
llvm.mips.addqh.ph function=50
llvm.mips.addqh.r.ph function=50
llvm.mips.addqh.r.w function=50
llvm.mips.addqh.w function=50
llvm.mips.adds.a.b function=50
llvm.mips.adds.a.d function=50
llvm.mips.adds.a.h function=50
llvm.mips.adds.a.w function=50
llvm.mips.adds.s.b function=50
llvm.mips.adds.s.d function=50
llvm.mips.adds.s.h function=50
llvm.mips.adds.s.w function=50
llvm.mips.adds.u.b function=50
llvm.mips.adds.u.d function=50
llvm.mips.adds.u.h function=50
llvm.mips.adds.u.w function=50
llvm.mips.addsc function=45
llvm.mips.addu.ph function=45
llvm.mips.addu.qb function=50
llvm.mips.addu.s.ph function=45
llvm.mips.addu.s.qb function=50
llvm.mips.adduh.qb function=50
llvm.mips.adduh.r.qb function=50
llvm.mips.addv.b function=50
llvm.mips.addv.d function=50
llvm.mips.addv.h function=50
llvm.mips.addv.w function=50
llvm.mips.addvi.b function=50 1=0
llvm.mips.addvi.d function=50 1=0
llvm.mips.addvi.h function=50 1=0
llvm.mips.addvi.w function=50 1=0
llvm.mips.addwc function=45
llvm.mips.and.v function=50
llvm.mips.andi.b function=50 1=0
llvm.mips.append function=50 2=0
llvm.mips.asub.s.b function=50
llvm.mips.asub.s.d function=50
llvm.mips.asub.s.h function=50
llvm.mips.asub.s.w function=50
llvm.mips.asub.u.b function=50
llvm.mips.asub.u.d function=50
llvm.mips.asub.u.h function=50
llvm.mips.asub.u.w function=50
llvm.mips.ave.s.b function=50
llvm.mips.ave.s.d function=50
llvm.mips.ave.s.h function=50
llvm.mips.ave.s.w function=50
llvm.mips.ave.u.b function=50
llvm.mips.ave.u.d function=50
llvm.mips.ave.u.h function=50
llvm.mips.ave.u.w function=50
llvm.mips.aver.s.b function=50
llvm.mips.aver.s.d function=50
llvm.mips.aver.s.h function=50
llvm.mips.aver.s.w function=50
llvm.mips.aver.u.b function=50
llvm.mips.aver.u.d function=50
llvm.mips.aver.u.h function=50
llvm.mips.aver.u.w function=50
llvm.mips.balign function=50 2=0
llvm.mips.bclr.b function=50
llvm.mips.bclr.d function=50
llvm.mips.bclr.h function=50
llvm.mips.bclr.w function=50
llvm.mips.bclri.b function=50 1=0
llvm.mips.bclri.d function=50 1=0
llvm.mips.bclri.h function=50 1=0
llvm.mips.bclri.w function=50 1=0
llvm.mips.binsl.b function=50
llvm.mips.binsl.d function=50
llvm.mips.binsl.h function=50
llvm.mips.binsl.w function=50
llvm.mips.binsli.b function=50 2=0
llvm.mips.binsli.d function=50 2=0
llvm.mips.binsli.h function=50 2=0
llvm.mips.binsli.w function=50 2=0
llvm.mips.binsr.b function=50
llvm.mips.binsr.d function=50
llvm.mips.binsr.h function=50
llvm.mips.binsr.w function=50
llvm.mips.binsri.b function=50 2=0
llvm.mips.binsri.d function=50 2=0
llvm.mips.binsri.h function=50 2=0
llvm.mips.binsri.w function=50 2=0
llvm.mips.bitrev function=50
llvm.mips.bmnz.v function=50
llvm.mips.bmnzi.b function=50 2=0
llvm.mips.bmz.v function=50
llvm.mips.bmzi.b function=50 2=0
llvm.mips.bneg.b function=50
llvm.mips.bneg.d function=50
llvm.mips.bneg.h function=50
llvm.mips.bneg.w function=50
llvm.mips.bnegi.b function=50 1=0
llvm.mips.bnegi.d function=50 1=0
llvm.mips.bnegi.h function=50 1=0
llvm.mips.bnegi.w function=50 1=0
llvm.mips.bnz.b function=50
llvm.mips.bnz.d function=50
llvm.mips.bnz.h function=50
llvm.mips.bnz.v function=50
llvm.mips.bnz.w function=50
llvm.mips.bposge32 function=63
llvm.mips.bsel.v function=50
llvm.mips.bseli.b function=50 2=0
llvm.mips.bset.b function=50
llvm.mips.bset.d function=50
llvm.mips.bset.h function=50
llvm.mips.bset.w function=50
llvm.mips.bseti.b function=50 1=0
llvm.mips.bseti.d function=50 1=0
llvm.mips.bseti.h function=50 1=0
llvm.mips.bseti.w function=50 1=0
llvm.mips.bz.b function=50
llvm.mips.bz.d function=50
llvm.mips.bz.h function=50
llvm.mips.bz.v function=50
llvm.mips.bz.w function=50
llvm.mips.ceq.b function=50
llvm.mips.ceq.d function=50
llvm.mips.ceq.h function=50
llvm.mips.ceq.w function=50
llvm.mips.ceqi.b function=50 1=0
llvm.mips.ceqi.d function=50 1=0
llvm.mips.ceqi.h function=50 1=0
llvm.mips.ceqi.w function=50 1=0
llvm.mips.cfcmsa function=45 0=0
llvm.mips.cle.s.b function=50
llvm.mips.cle.s.d function=50
llvm.mips.cle.s.h function=50
llvm.mips.cle.s.w function=50
llvm.mips.cle.u.b function=50
llvm.mips.cle.u.d function=50
llvm.mips.cle.u.h function=50
llvm.mips.cle.u.w function=50
llvm.mips.clei.s.b function=50 1=0
llvm.mips.clei.s.d function=50 1=0
llvm.mips.clei.s.h function=50 1=0
llvm.mips.clei.s.w function=50 1=0
llvm.mips.clei.u.b function=50 1=0
llvm.mips.clei.u.d function=50 1=0
llvm.mips.clei.u.h function=50 1=0
llvm.mips.clei.u.w function=50 1=0
llvm.mips.clt.s.b function=50
llvm.mips.clt.s.d function=50
llvm.mips.clt.s.h function=50
llvm.mips.clt.s.w function=50
llvm.mips.clt.u.b function=50
llvm.mips.clt.u.d function=50
llvm.mips.clt.u.h function=50
llvm.mips.clt.u.w function=50
llvm.mips.clti.s.b function=50 1=0
llvm.mips.clti.s.d function=50 1=0
llvm.mips.clti.s.h function=50 1=0
llvm.mips.clti.s.w function=50 1=0
llvm.mips.clti.u.b function=50 1=0
llvm.mips.clti.u.d function=50 1=0
llvm.mips.clti.u.h function=50 1=0
llvm.mips.clti.u.w function=50 1=0
llvm.mips.cmp.eq.ph function=45
llvm.mips.cmp.le.ph function=45
llvm.mips.cmp.lt.ph function=45
llvm.mips.cmpgdu.eq.qb function=45
llvm.mips.cmpgdu.le.qb function=45
llvm.mips.cmpgdu.lt.qb function=45
llvm.mips.cmpgu.eq.qb function=45
llvm.mips.cmpgu.le.qb function=45
llvm.mips.cmpgu.lt.qb function=45
llvm.mips.cmpu.eq.qb function=45
llvm.mips.cmpu.le.qb function=45
llvm.mips.cmpu.lt.qb function=45
llvm.mips.copy.s.b function=50
llvm.mips.copy.s.d function=50
llvm.mips.copy.s.h function=50
llvm.mips.copy.s.w function=50
llvm.mips.copy.u.b function=50
llvm.mips.copy.u.d function=50
llvm.mips.copy.u.h function=50
llvm.mips.copy.u.w function=50
llvm.mips.ctcmsa function=45 0=0
llvm.mips.div.s.b function=50
llvm.mips.div.s.d function=50
llvm.mips.div.s.h function=50
llvm.mips.div.s.w function=50
llvm.mips.div.u.b function=50
llvm.mips.div.u.d function=50
llvm.mips.div.u.h function=50
llvm.mips.div.u.w function=50
llvm.mips.dlsa function=50
llvm.mips.dotp.s.d function=50
llvm.mips.dotp.s.h function=50
llvm.mips.dotp.s.w function=50
llvm.mips.dotp.u.d function=50
llvm.mips.dotp.u.h function=50
llvm.mips.dotp.u.w function=50
llvm.mips.dpa.w.ph function=50
llvm.mips.dpadd.s.d function=50
llvm.mips.dpadd.s.h function=50
llvm.mips.dpadd.s.w function=50
llvm.mips.dpadd.u.d function=50
llvm.mips.dpadd.u.h function=50
llvm.mips.dpadd.u.w function=50
llvm.mips.dpaq.s.w.ph function=45
llvm.mips.dpaq.sa.l.w function=45
llvm.mips.dpaqx.s.w.ph function=45
llvm.mips.dpaqx.sa.w.ph function=45
llvm.mips.dpau.h.qbl function=50
llvm.mips.dpau.h.qbr function=50
llvm.mips.dpax.w.ph function=50
llvm.mips.dps.w.ph function=50
llvm.mips.dpsq.s.w.ph function=45
llvm.mips.dpsq.sa.l.w function=45
llvm.mips.dpsqx.s.w.ph function=45
llvm.mips.dpsqx.sa.w.ph function=45
llvm.mips.dpsu.h.qbl function=50
llvm.mips.dpsu.h.qbr function=50
llvm.mips.dpsub.s.d function=50
llvm.mips.dpsub.s.h function=50
llvm.mips.dpsub.s.w function=50
llvm.mips.dpsub.u.d function=50
llvm.mips.dpsub.u.h function=50
llvm.mips.dpsub.u.w function=50
llvm.mips.dpsx.w.ph function=50
llvm.mips.extp function=45
llvm.mips.extpdp function=45
llvm.mips.extr.r.w function=45
llvm.mips.extr.rs.w function=45
llvm.mips.extr.s.h function=45
llvm.mips.extr.w function=45
llvm.mips.fadd.d function=50
llvm.mips.fadd.w function=50
llvm.mips.fcaf.d function=50
llvm.mips.fcaf.w function=50
llvm.mips.fceq.d function=50
llvm.mips.fceq.w function=50
llvm.mips.fclass.d function=50
llvm.mips.fclass.w function=50
llvm.mips.fcle.d function=50
llvm.mips.fcle.w function=50
llvm.mips.fclt.d function=50
llvm.mips.fclt.w function=50
llvm.mips.fcne.d function=50
llvm.mips.fcne.w function=50
llvm.mips.fcor.d function=50
llvm.mips.fcor.w function=50
llvm.mips.fcueq.d function=50
llvm.mips.fcueq.w function=50
llvm.mips.fcule.d function=50
llvm.mips.fcule.w function=50
llvm.mips.fcult.d function=50
llvm.mips.fcult.w function=50
llvm.mips.fcun.d function=50
llvm.mips.fcun.w function=50
llvm.mips.fcune.d function=50
llvm.mips.fcune.w function=50
llvm.mips.fdiv.d function=50
llvm.mips.fdiv.w function=50
llvm.mips.fexdo.h function=50
llvm.mips.fexdo.w function=50
llvm.mips.fexp2.d function=50
llvm.mips.fexp2.w function=50
llvm.mips.fexupl.d function=50
llvm.mips.fexupl.w function=50
llvm.mips.fexupr.d function=50
llvm.mips.fexupr.w function=50
llvm.mips.ffint.s.d function=50
llvm.mips.ffint.s.w function=50
llvm.mips.ffint.u.d function=50
llvm.mips.ffint.u.w function=50
llvm.mips.ffql.d function=50
llvm.mips.ffql.w function=50
llvm.mips.ffqr.d function=50
llvm.mips.ffqr.w function=50
llvm.mips.fill.b function=50
llvm.mips.fill.d function=50
llvm.mips.fill.h function=50
llvm.mips.fill.w function=50
llvm.mips.flog2.d function=50
llvm.mips.flog2.w function=50
llvm.mips.fmadd.d function=50
llvm.mips.fmadd.w function=50
llvm.mips.fmax.a.d function=50
llvm.mips.fmax.a.w function=50
llvm.mips.fmax.d function=50
llvm.mips.fmax.w function=50
llvm.mips.fmin.a.d function=50
llvm.mips.fmin.a.w function=50
llvm.mips.fmin.d function=50
llvm.mips.fmin.w function=50
llvm.mips.fmsub.d function=50
llvm.mips.fmsub.w function=50
llvm.mips.fmul.d function=50
llvm.mips.fmul.w function=50
llvm.mips.frcp.d function=50
llvm.mips.frcp.w function=50
llvm.mips.frint.d function=50
llvm.mips.frint.w function=50
llvm.mips.frsqrt.d function=50
llvm.mips.frsqrt.w function=50
llvm.mips.fsaf.d function=50
llvm.mips.fsaf.w function=50
llvm.mips.fseq.d function=50
llvm.mips.fseq.w function=50
llvm.mips.fsle.d function=50
llvm.mips.fsle.w function=50
llvm.mips.fslt.d function=50
llvm.mips.fslt.w function=50
llvm.mips.fsne.d function=50
llvm.mips.fsne.w function=50
llvm.mips.fsor.d function=50
llvm.mips.fsor.w function=50
llvm.mips.fsqrt.d function=50
llvm.mips.fsqrt.w function=50
llvm.mips.fsub.d function=50
llvm.mips.fsub.w function=50
llvm.mips.fsueq.d function=50
llvm.mips.fsueq.w function=50
llvm.mips.fsule.d function=50
llvm.mips.fsule.w function=50
llvm.mips.fsult.d function=50
llvm.mips.fsult.w function=50
llvm.mips.fsun.d function=50
llvm.mips.fsun.w function=50
llvm.mips.fsune.d function=50
llvm.mips.fsune.w function=50
llvm.mips.ftint.s.d function=50
llvm.mips.ftint.s.w function=50
llvm.mips.ftint.u.d function=50
llvm.mips.ftint.u.w function=50
llvm.mips.ftq.h function=50
llvm.mips.ftq.w function=50
llvm.mips.ftrunc.s.d function=50
llvm.mips.ftrunc.s.w function=50
llvm.mips.ftrunc.u.d function=50
llvm.mips.ftrunc.u.w function=50
llvm.mips.hadd.s.d function=50
llvm.mips.hadd.s.h function=50
llvm.mips.hadd.s.w function=50
llvm.mips.hadd.u.d function=50
llvm.mips.hadd.u.h function=50
llvm.mips.hadd.u.w function=50
llvm.mips.hsub.s.d function=50
llvm.mips.hsub.s.h function=50
llvm.mips.hsub.s.w function=50
llvm.mips.hsub.u.d function=50
llvm.mips.hsub.u.h function=50
llvm.mips.hsub.u.w function=50
llvm.mips.ilvev.b function=50
llvm.mips.ilvev.d function=50
llvm.mips.ilvev.h function=50
llvm.mips.ilvev.w function=50
llvm.mips.ilvl.b function=50
llvm.mips.ilvl.d function=50
llvm.mips.ilvl.h function=50
llvm.mips.ilvl.w function=50
llvm.mips.ilvod.b function=50
llvm.mips.ilvod.d function=50
llvm.mips.ilvod.h function=50
llvm.mips.ilvod.w function=50
llvm.mips.ilvr.b function=50
llvm.mips.ilvr.d function=50
llvm.mips.ilvr.h function=50
llvm.mips.ilvr.w function=50
llvm.mips.insert.b function=50
llvm.mips.insert.d function=50
llvm.mips.insert.h function=50
llvm.mips.insert.w function=50
llvm.mips.insv function=120
llvm.mips.insve.b function=50 1=0
llvm.mips.insve.d function=50 1=0
llvm.mips.insve.h function=50 1=0
llvm.mips.insve.w function=50 1=0
llvm.mips.lbux function=42
llvm.mips.ld.b function=42
llvm.mips.ld.d function=42
llvm.mips.ld.h function=42
llvm.mips.ld.w function=42
llvm.mips.ldi.b function=50 0=0
llvm.mips.ldi.d function=50 0=0
llvm.mips.ldi.h function=50 0=0
llvm.mips.ldi.w function=50 0=0
llvm.mips.ldr.d function=42
llvm.mips.ldr.w function=42
llvm.mips.lhx function=42
llvm.mips.lsa function=50
llvm.mips.lwx function=42
llvm.mips.madd function=50
llvm.mips.madd.q.h function=50
llvm.mips.madd.q.w function=50
llvm.mips.maddr.q.h function=50
llvm.mips.maddr.q.w function=50
llvm.mips.maddu function=50
llvm.mips.maddv.b function=50
llvm.mips.maddv.d function=50
llvm.mips.maddv.h function=50
llvm.mips.maddv.w function=50
llvm.mips.maq.s.w.phl function=45
llvm.mips.maq.s.w.phr function=45
llvm.mips.maq.sa.w.phl function=45
llvm.mips.maq.sa.w.phr function=45
llvm.mips.max.a.b function=50
llvm.mips.max.a.d function=50
llvm.mips.max.a.h function=50
llvm.mips.max.a.w function=50
llvm.mips.max.s.b function=50
llvm.mips.max.s.d function=50
llvm.mips.max.s.h function=50
llvm.mips.max.s.w function=50
llvm.mips.max.u.b function=50
llvm.mips.max.u.d function=50
llvm.mips.max.u.h function=50
llvm.mips.max.u.w function=50
llvm.mips.maxi.s.b function=50 1=0
llvm.mips.maxi.s.d function=50 1=0
llvm.mips.maxi.s.h function=50 1=0
llvm.mips.maxi.s.w function=50 1=0
llvm.mips.maxi.u.b function=50 1=0
llvm.mips.maxi.u.d function=50 1=0
llvm.mips.maxi.u.h function=50 1=0
llvm.mips.maxi.u.w function=50 1=0
llvm.mips.min.a.b function=50
llvm.mips.min.a.d function=50
llvm.mips.min.a.h function=50
llvm.mips.min.a.w function=50
llvm.mips.min.s.b function=50
llvm.mips.min.s.d function=50
llvm.mips.min.s.h function=50
llvm.mips.min.s.w function=50
llvm.mips.min.u.b function=50
llvm.mips.min.u.d function=50
llvm.mips.min.u.h function=50
llvm.mips.min.u.w function=50
llvm.mips.mini.s.b function=50 1=0
llvm.mips.mini.s.d function=50 1=0
llvm.mips.mini.s.h function=50 1=0
llvm.mips.mini.s.w function=50 1=0
llvm.mips.mini.u.b function=50 1=0
llvm.mips.mini.u.d function=50 1=0
llvm.mips.mini.u.h function=50 1=0
llvm.mips.mini.u.w function=50 1=0
llvm.mips.mod.s.b function=50
llvm.mips.mod.s.d function=50
llvm.mips.mod.s.h function=50
llvm.mips.mod.s.w function=50
llvm.mips.mod.u.b function=50
llvm.mips.mod.u.d function=50
llvm.mips.mod.u.h function=50
llvm.mips.mod.u.w function=50
llvm.mips.modsub function=50
llvm.mips.move.v function=50
llvm.mips.msub function=50
llvm.mips.msub.q.h function=50
llvm.mips.msub.q.w function=50
llvm.mips.msubr.q.h function=50
llvm.mips.msubr.q.w function=50
llvm.mips.msubu function=50
llvm.mips.msubv.b function=50
llvm.mips.msubv.d function=50
llvm.mips.msubv.h function=50
llvm.mips.msubv.w function=50
llvm.mips.mthlip function=45
llvm.mips.mul.ph function=45
llvm.mips.mul.q.h function=50
llvm.mips.mul.q.w function=50
llvm.mips.mul.s.ph function=45
llvm.mips.muleq.s.w.phl function=45
llvm.mips.muleq.s.w.phr function=45
llvm.mips.muleu.s.ph.qbl function=45
llvm.mips.muleu.s.ph.qbr function=45
llvm.mips.mulq.rs.ph function=45
llvm.mips.mulq.rs.w function=45
llvm.mips.mulq.s.ph function=45
llvm.mips.mulq.s.w function=45
llvm.mips.mulr.q.h function=50
llvm.mips.mulr.q.w function=50
llvm.mips.mulsa.w.ph function=50
llvm.mips.mulsaq.s.w.ph function=45
llvm.mips.mult function=50
llvm.mips.multu function=50
llvm.mips.mulv.b function=50
llvm.mips.mulv.d function=50
llvm.mips.mulv.h function=50
llvm.mips.mulv.w function=50
llvm.mips.nloc.b function=50
llvm.mips.nloc.d function=50
llvm.mips.nloc.h function=50
llvm.mips.nloc.w function=50
llvm.mips.nlzc.b function=50
llvm.mips.nlzc.d function=50
llvm.mips.nlzc.h function=50
llvm.mips.nlzc.w function=50
llvm.mips.nor.v function=50
llvm.mips.nori.b function=50 1=0
llvm.mips.or.v function=50
llvm.mips.ori.b function=50 1=0
llvm.mips.packrl.ph function=50
llvm.mips.pckev.b function=50
llvm.mips.pckev.d function=50
llvm.mips.pckev.h function=50
llvm.mips.pckev.w function=50
llvm.mips.pckod.b function=50
llvm.mips.pckod.d function=50
llvm.mips.pckod.h function=50
llvm.mips.pckod.w function=50
llvm.mips.pcnt.b function=50
llvm.mips.pcnt.d function=50
llvm.mips.pcnt.h function=50
llvm.mips.pcnt.w function=50
llvm.mips.pick.ph function=63
llvm.mips.pick.qb function=63
llvm.mips.preceq.w.phl function=50
llvm.mips.preceq.w.phr function=50
llvm.mips.precequ.ph.qbl function=50
llvm.mips.precequ.ph.qbla function=50
llvm.mips.precequ.ph.qbr function=50
llvm.mips.precequ.ph.qbra function=50
llvm.mips.preceu.ph.qbl function=50
llvm.mips.preceu.ph.qbla function=50
llvm.mips.preceu.ph.qbr function=50
llvm.mips.preceu.ph.qbra function=50
llvm.mips.precr.qb.ph function=45
llvm.mips.precr.sra.ph.w function=50 2=0
llvm.mips.precr.sra.r.ph.w function=50 2=0
llvm.mips.precrq.ph.w function=50
llvm.mips.precrq.qb.ph function=50
llvm.mips.precrq.rs.ph.w function=45
llvm.mips.precrqu.s.qb.ph function=45
llvm.mips.prepend function=50 2=0
llvm.mips.raddu.w.qb function=50
llvm.mips.rddsp function=63 0=0
llvm.mips.repl.ph function=50
llvm.mips.repl.qb function=50
llvm.mips.sat.s.b function=50 1=0
llvm.mips.sat.s.d function=50 1=0
llvm.mips.sat.s.h function=50 1=0
llvm.mips.sat.s.w function=50 1=0
llvm.mips.sat.u.b function=50 1=0
llvm.mips.sat.u.d function=50 1=0
llvm.mips.sat.u.h function=50 1=0
llvm.mips.sat.u.w function=50 1=0
llvm.mips.shf.b function=50 1=0
llvm.mips.shf.h function=50 1=0
llvm.mips.shf.w function=50 1=0
llvm.mips.shilo function=50
llvm.mips.shll.ph function=45
llvm.mips.shll.qb function=45
llvm.mips.shll.s.ph function=45
llvm.mips.shll.s.w function=45
llvm.mips.shra.ph function=50
llvm.mips.shra.qb function=50
llvm.mips.shra.r.ph function=50
llvm.mips.shra.r.qb function=50
llvm.mips.shra.r.w function=50
llvm.mips.shrl.ph function=50
llvm.mips.shrl.qb function=50
llvm.mips.sld.b function=50
llvm.mips.sld.d function=50
llvm.mips.sld.h function=50
llvm.mips.sld.w function=50
llvm.mips.sldi.b function=50 2=0
llvm.mips.sldi.d function=50 2=0
llvm.mips.sldi.h function=50 2=0
llvm.mips.sldi.w function=50 2=0
llvm.mips.sll.b function=50
llvm.mips.sll.d function=50
llvm.mips.sll.h function=50
llvm.mips.sll.w function=50
llvm.mips.slli.b function=50 1=0
llvm.mips.slli.d function=50 1=0
llvm.mips.slli.h function=50 1=0
llvm.mips.slli.w function=50 1=0
llvm.mips.splat.b function=50
llvm.mips.splat.d function=50
llvm.mips.splat.h function=50
llvm.mips.splat.w function=50
llvm.mips.splati.b function=50 1=0
llvm.mips.splati.d function=50 1=0
llvm.mips.splati.h function=50 1=0
llvm.mips.splati.w function=50 1=0
llvm.mips.sra.b function=50
llvm.mips.sra.d function=50
llvm.mips.sra.h function=50
llvm.mips.sra.w function=50
llvm.mips.srai.b function=50 1=0
llvm.mips.srai.d function=50 1=0
llvm.mips.srai.h function=50 1=0
llvm.mips.srai.w function=50 1=0
llvm.mips.srar.b function=50
llvm.mips.srar.d function=50
llvm.mips.srar.h function=50
llvm.mips.srar.w function=50
llvm.mips.srari.b function=50 1=0
llvm.mips.srari.d function=50 1=0
llvm.mips.srari.h function=50 1=0
llvm.mips.srari.w function=50 1=0
llvm.mips.srl.b function=50
llvm.mips.srl.d function=50
llvm.mips.srl.h function=50
llvm.mips.srl.w function=50
llvm.mips.srli.b function=50 1=0
llvm.mips.srli.d function=50 1=0
llvm.mips.srli.h function=50 1=0
llvm.mips.srli.w function=50 1=0
llvm.mips.srlr.b function=50
llvm.mips.srlr.d function=50
llvm.mips.srlr.h function=50
llvm.mips.srlr.w function=50
llvm.mips.srlri.b function=50 1=0
llvm.mips.srlri.d function=50 1=0
llvm.mips.srlri.h function=50 1=0
llvm.mips.srlri.w function=50 1=0
llvm.mips.st.b function=51
llvm.mips.st.d function=51
llvm.mips.st.h function=51
llvm.mips.st.w function=51
llvm.mips.str.d function=51
llvm.mips.str.w function=51
llvm.mips.subq.ph function=50
llvm.mips.subq.s.ph function=50
llvm.mips.subq.s.w function=45
llvm.mips.subqh.ph function=50
llvm.mips.subqh.r.ph function=50
llvm.mips.subqh.r.w function=50
llvm.mips.subqh.w function=50
llvm.mips.subs.s.b function=50
llvm.mips.subs.s.d function=50
llvm.mips.subs.s.h function=50
llvm.mips.subs.s.w function=50
llvm.mips.subs.u.b function=50
llvm.mips.subs.u.d function=50
llvm.mips.subs.u.h function=50
llvm.mips.subs.u.w function=50
llvm.mips.subsus.u.b function=50
llvm.mips.subsus.u.d function=50
llvm.mips.subsus.u.h function=50
llvm.mips.subsus.u.w function=50
llvm.mips.subsuu.s.b function=50
llvm.mips.subsuu.s.d function=50
llvm.mips.subsuu.s.h function=50
llvm.mips.subsuu.s.w function=50
llvm.mips.subu.ph function=45
llvm.mips.subu.qb function=50
llvm.mips.subu.s.ph function=45
llvm.mips.subu.s.qb function=50
llvm.mips.subuh.qb function=50
llvm.mips.subuh.r.qb function=50
llvm.mips.subv.b function=50
llvm.mips.subv.d function=50
llvm.mips.subv.h function=50
llvm.mips.subv.w function=50
llvm.mips.subvi.b function=50 1=0
llvm.mips.subvi.d function=50 1=0
llvm.mips.subvi.h function=50 1=0
llvm.mips.subvi.w function=50 1=0
llvm.mips.vshf.b function=50
llvm.mips.vshf.d function=50
llvm.mips.vshf.h function=50
llvm.mips.vshf.w function=50
llvm.mips.wrdsp function=45 1=0
llvm.mips.xor.v function=50
llvm.mips.xori.b function=50 1=0
llvm.nvvm.activemask function=121
llvm.nvvm.add.rm.d function=40
llvm.nvvm.add.rm.f function=40
llvm.nvvm.add.rm.ftz.f function=40
llvm.nvvm.add.rm.ftz.sat.f function=40
llvm.nvvm.add.rm.sat.f function=40
llvm.nvvm.add.rn.d function=40
llvm.nvvm.add.rn.f function=40
llvm.nvvm.add.rn.ftz.f function=40
llvm.nvvm.add.rn.ftz.sat.f function=40
llvm.nvvm.add.rn.sat.f function=40
llvm.nvvm.add.rp.d function=40
llvm.nvvm.add.rp.f function=40
llvm.nvvm.add.rp.ftz.f function=40
llvm.nvvm.add.rp.ftz.sat.f function=40
llvm.nvvm.add.rp.sat.f function=40
llvm.nvvm.add.rz.d function=40
llvm.nvvm.add.rz.f function=40
llvm.nvvm.add.rz.ftz.f function=40
llvm.nvvm.add.rz.ftz.sat.f function=40
llvm.nvvm.add.rz.sat.f function=40
llvm.nvvm.applypriority.L2.evict.normal function=58 0=3 1=0
llvm.nvvm.applypriority.global.L2.evict.normal function=58 0=3 1=0
llvm.nvvm.atomic.add.gen.f.cta overloaded function=122 0=5
llvm.nvvm.atomic.add.gen.f.sys overloaded function=122 0=5
llvm.nvvm.atomic.add.gen.i.cta overloaded function=122 0=5
llvm.nvvm.atomic.add.gen.i.sys overloaded function=122 0=5
llvm.nvvm.atomic.and.gen.i.cta overloaded function=122 0=5
llvm.nvvm.atomic.and.gen.i.sys overloaded function=122 0=5
llvm.nvvm.atomic.cas.gen.i.cta overloaded function=122 0=5
llvm.nvvm.atomic.cas.gen.i.sys overloaded function=122 0=5
llvm.nvvm.atomic.dec.gen.i.cta overloaded function=122 0=5
llvm.nvvm.atomic.dec.gen.i.sys overloaded function=122 0=5
llvm.nvvm.atomic.exch.gen.i.cta overloaded function=122 0=5
llvm.nvvm.atomic.exch.gen.i.sys overloaded function=122 0=5
llvm.nvvm.atomic.inc.gen.i.cta overloaded function=122 0=5
llvm.nvvm.atomic.inc.gen.i.sys overloaded function=122 0=5
llvm.nvvm.atomic.max.gen.i.cta overloaded function=122 0=5
llvm.nvvm.atomic.max.gen.i.sys overloaded function=122 0=5
llvm.nvvm.atomic.min.gen.i.cta overloaded function=122 0=5
llvm.nvvm.atomic.min.gen.i.sys overloaded function=122 0=5
llvm.nvvm.atomic.or.gen.i.cta overloaded function=122 0=5
llvm.nvvm.atomic.or.gen.i.sys overloaded function=122 0=5
llvm.nvvm.atomic.xor.gen.i.cta overloaded function=122 0=5
llvm.nvvm.atomic.xor.gen.i.sys overloaded function=122 0=5
llvm.nvvm.bar.warp.sync function=123
llvm.nvvm.barrier.cluster.arrive function=123
llvm.nvvm.barrier.cluster.arrive.aligned function=123
llvm.nvvm.barrier.cluster.arrive.relaxed function=123
llvm.nvvm.barrier.cluster.arrive.relaxed.aligned function=123
llvm.nvvm.barrier.cluster.wait function=123
llvm.nvvm.barrier.cluster.wait.aligned function=123
llvm.nvvm.barrier.cta.arrive.aligned.count function=123
llvm.nvvm.barrier.cta.arrive.count function=123
llvm.nvvm.barrier.cta.red.and.aligned.all function=123
llvm.nvvm.barrier.cta.red.and.aligned.count function=123
llvm.nvvm.barrier.cta.red.and.all function=123
llvm.nvvm.barrier.cta.red.and.count function=123
llvm.nvvm.barrier.cta.red.or.aligned.all function=123
llvm.nvvm.barrier.cta.red.or.aligned.count function=123
llvm.nvvm.barrier.cta.red.or.all function=123
llvm.nvvm.barrier.cta.red.or.count function=123
llvm.nvvm.barrier.cta.red.popc.aligned.all function=123
llvm.nvvm.barrier.cta.red.popc.aligned.count function=123
llvm.nvvm.barrier.cta.red.popc.all function=123
llvm.nvvm.barrier.cta.red.popc.count function=123
llvm.nvvm.barrier.cta.sync.aligned.all function=123
llvm.nvvm.barrier.cta.sync.aligned.count function=123
llvm.nvvm.barrier.cta.sync.all function=123
llvm.nvvm.barrier.cta.sync.count function=123
llvm.nvvm.bf16x2.to.ue8m0x2.rp function=40
llvm.nvvm.bf16x2.to.ue8m0x2.rp.satfinite function=40
llvm.nvvm.bf16x2.to.ue8m0x2.rz function=40
llvm.nvvm.bf16x2.to.ue8m0x2.rz.satfinite function=40
llvm.nvvm.bf2h.rn function=40
llvm.nvvm.bf2h.rn.ftz function=40
llvm.nvvm.bmsk.clamp function=40
llvm.nvvm.bmsk.wrap function=40
llvm.nvvm.ceil.d function=40
llvm.nvvm.ceil.f function=40
llvm.nvvm.ceil.ftz.f function=40
llvm.nvvm.clusterlaunchcontrol.query_cancel.get_first_ctaid.x function=40
llvm.nvvm.clusterlaunchcontrol.query_cancel.get_first_ctaid.y function=40
llvm.nvvm.clusterlaunchcontrol.query_cancel.get_first_ctaid.z function=40
llvm.nvvm.clusterlaunchcontrol.query_cancel.is_canceled function=40
llvm.nvvm.clusterlaunchcontrol.try_cancel.async.multicast.shared function=118
llvm.nvvm.clusterlaunchcontrol.try_cancel.async.shared function=118
llvm.nvvm.compiler.error overloaded function=45
llvm.nvvm.compiler.warn overloaded function=45
llvm.nvvm.cos.approx.f function=41
llvm.nvvm.cos.approx.ftz.f function=41
llvm.nvvm.cp.async.bulk.commit.group function=45
llvm.nvvm.cp.async.bulk.global.to.shared.cluster function=124 0=2 2=13 6=0 7=0
llvm.nvvm.cp.async.bulk.global.to.shared.cta function=124 0=2 2=13 5=0
llvm.nvvm.cp.async.bulk.prefetch.L2 function=124 0=3 3=0
llvm.nvvm.cp.async.bulk.shared.cta.to.cluster function=124 0=2 2=13
llvm.nvvm.cp.async.bulk.shared.cta.to.global function=124 0=2 1=13 4=0
llvm.nvvm.cp.async.bulk.shared.cta.to.global.bytemask function=124 0=2 1=13 4=0
llvm.nvvm.cp.async.bulk.tensor.g2s.cta.im2col.3d function=101 0=2 2=13 8=0
llvm.nvvm.cp.async.bulk.tensor.g2s.cta.im2col.4d function=101 0=2 2=13 10=0
llvm.nvvm.cp.async.bulk.tensor.g2s.cta.im2col.5d function=101 0=2 2=13 12=0
llvm.nvvm.cp.async.bulk.tensor.g2s.cta.im2col.w.128.3d function=101 0=2 2=13 9=0
llvm.nvvm.cp.async.bulk.tensor.g2s.cta.im2col.w.128.4d function=101 0=2 2=13 10=0
llvm.nvvm.cp.async.bulk.tensor.g2s.cta.im2col.w.128.5d function=101 0=2 2=13 11=0
llvm.nvvm.cp.async.bulk.tensor.g2s.cta.im2col.w.3d function=101 0=2 2=13 9=0
llvm.nvvm.cp.async.bulk.tensor.g2s.cta.im2col.w.4d function=101 0=2 2=13 10=0
llvm.nvvm.cp.async.bulk.tensor.g2s.cta.im2col.w.5d function=101 0=2 2=13 11=0
llvm.nvvm.cp.async.bulk.tensor.g2s.cta.tile.1d function=101 0=2 2=13 5=0
llvm.nvvm.cp.async.bulk.tensor.g2s.cta.tile.2d function=101 0=2 2=13 6=0
llvm.nvvm.cp.async.bulk.tensor.g2s.cta.tile.3d function=101 0=2 2=13 7=0
llvm.nvvm.cp.async.bulk.tensor.g2s.cta.tile.4d function=101 0=2 2=13 8=0
llvm.nvvm.cp.async.bulk.tensor.g2s.cta.tile.5d function=101 0=2 2=13 9=0
llvm.nvvm.cp.async.bulk.tensor.g2s.cta.tile.gather4.2d function=101 0=2 2=13 9=0
llvm.nvvm.cp.async.bulk.tensor.g2s.im2col.3d function=101 0=2 2=13 9=0 10=0 11=21
llvm.nvvm.cp.async.bulk.tensor.g2s.im2col.4d function=101 0=2 2=13 11=0 12=0 13=21
llvm.nvvm.cp.async.bulk.tensor.g2s.im2col.5d function=101 0=2 2=13 13=0 14=0 15=21
llvm.nvvm.cp.async.bulk.tensor.g2s.im2col.w.128.3d function=101 0=2 2=13 10=0 11=0 12=21
llvm.nvvm.cp.async.bulk.tensor.g2s.im2col.w.128.4d function=101 0=2 2=13 11=0 12=0 13=21
llvm.nvvm.cp.async.bulk.tensor.g2s.im2col.w.128.5d function=101 0=2 2=13 12=0 13=0 14=21
llvm.nvvm.cp.async.bulk.tensor.g2s.im2col.w.3d function=101 0=2 2=13 10=0 11=0 12=21
llvm.nvvm.cp.async.bulk.tensor.g2s.im2col.w.4d function=101 0=2 2=13 11=0 12=0 13=21
llvm.nvvm.cp.async.bulk.tensor.g2s.im2col.w.5d function=101 0=2 2=13 12=0 13=0 14=21
llvm.nvvm.cp.async.bulk.tensor.g2s.tile.1d function=101 0=2 2=13 6=0 7=0 8=21
llvm.nvvm.cp.async.bulk.tensor.g2s.tile.2d function=101 0=2 2=13 7=0 8=0 9=21
llvm.nvvm.cp.async.bulk.tensor.g2s.tile.3d function=101 0=2 2=13 8=0 9=0 10=21
llvm.nvvm.cp.async.bulk.tensor.g2s.tile.4d function=101 0=2 2=13 9=0 10=0 11=21
llvm.nvvm.cp.async.bulk.tensor.g2s.tile.5d function=101 0=2 2=13 10=0 11=0 12=21
llvm.nvvm.cp.async.bulk.tensor.g2s.tile.gather4.2d function=101 0=2 2=13 10=0 11=0 12=21
llvm.nvvm.cp.async.bulk.tensor.prefetch.im2col.3d function=101 0=13 6=0
llvm.nvvm.cp.async.bulk.tensor.prefetch.im2col.4d function=101 0=13 8=0
llvm.nvvm.cp.async.bulk.tensor.prefetch.im2col.5d function=101 0=13 10=0
llvm.nvvm.cp.async.bulk.tensor.prefetch.im2col.w.128.3d function=101 0=13 7=0
llvm.nvvm.cp.async.bulk.tensor.prefetch.im2col.w.128.4d function=101 0=13 8=0
llvm.nvvm.cp.async.bulk.tensor.prefetch.im2col.w.128.5d function=101 0=13 9=0
llvm.nvvm.cp.async.bulk.tensor.prefetch.im2col.w.3d function=101 0=13 7=0
llvm.nvvm.cp.async.bulk.tensor.prefetch.im2col.w.4d function=101 0=13 8=0
llvm.nvvm.cp.async.bulk.tensor.prefetch.im2col.w.5d function=101 0=13 9=0
llvm.nvvm.cp.async.bulk.tensor.prefetch.tile.1d function=101 0=13 3=0
llvm.nvvm.cp.async.bulk.tensor.prefetch.tile.2d function=101 0=13 4=0
llvm.nvvm.cp.async.bulk.tensor.prefetch.tile.3d function=101 0=13 5=0
llvm.nvvm.cp.async.bulk.tensor.prefetch.tile.4d function=101 0=13 6=0
llvm.nvvm.cp.async.bulk.tensor.prefetch.tile.5d function=101 0=13 7=0
llvm.nvvm.cp.async.bulk.tensor.prefetch.tile.gather4.2d function=101 0=13 7=0
llvm.nvvm.cp.async.bulk.tensor.reduce.add.im2col.3d function=101 0=13 1=13 6=0
llvm.nvvm.cp.async.bulk.tensor.reduce.add.im2col.4d function=101 0=13 1=13 7=0
llvm.nvvm.cp.async.bulk.tensor.reduce.add.im2col.5d function=101 0=13 1=13 8=0
llvm.nvvm.cp.async.bulk.tensor.reduce.add.tile.1d function=101 0=13 1=13 4=0
llvm.nvvm.cp.async.bulk.tensor.reduce.add.tile.2d function=101 0=13 1=13 5=0
llvm.nvvm.cp.async.bulk.tensor.reduce.add.tile.3d function=101 0=13 1=13 6=0
llvm.nvvm.cp.async.bulk.tensor.reduce.add.tile.4d function=101 0=13 1=13 7=0
llvm.nvvm.cp.async.bulk.tensor.reduce.add.tile.5d function=101 0=13 1=13 8=0
llvm.nvvm.cp.async.bulk.tensor.reduce.and.im2col.3d function=101 0=13 1=13 6=0
llvm.nvvm.cp.async.bulk.tensor.reduce.and.im2col.4d function=101 0=13 1=13 7=0
llvm.nvvm.cp.async.bulk.tensor.reduce.and.im2col.5d function=101 0=13 1=13 8=0
llvm.nvvm.cp.async.bulk.tensor.reduce.and.tile.1d function=101 0=13 1=13 4=0
llvm.nvvm.cp.async.bulk.tensor.reduce.and.tile.2d function=101 0=13 1=13 5=0
llvm.nvvm.cp.async.bulk.tensor.reduce.and.tile.3d function=101 0=13 1=13 6=0
llvm.nvvm.cp.async.bulk.tensor.reduce.and.tile.4d function=101 0=13 1=13 7=0
llvm.nvvm.cp.async.bulk.tensor.reduce.and.tile.5d function=101 0=13 1=13 8=0
llvm.nvvm.cp.async.bulk.tensor.reduce.dec.im2col.3d function=101 0=13 1=13 6=0
llvm.nvvm.cp.async.bulk.tensor.reduce.dec.im2col.4d function=101 0=13 1=13 7=0
llvm.nvvm.cp.async.bulk.tensor.reduce.dec.im2col.5d function=101 0=13 1=13 8=0
llvm.nvvm.cp.async.bulk.tensor.reduce.dec.tile.1d function=101 0=13 1=13 4=0
llvm.nvvm.cp.async.bulk.tensor.reduce.dec.tile.2d function=101 0=13 1=13 5=0
llvm.nvvm.cp.async.bulk.tensor.reduce.dec.tile.3d function=101 0=13 1=13 6=0
llvm.nvvm.cp.async.bulk.tensor.reduce.dec.tile.4d function=101 0=13 1=13 7=0
llvm.nvvm.cp.async.bulk.tensor.reduce.dec.tile.5d function=101 0=13 1=13 8=0
llvm.nvvm.cp.async.bulk.tensor.reduce.inc.im2col.3d function=101 0=13 1=13 6=0
llvm.nvvm.cp.async.bulk.tensor.reduce.inc.im2col.4d function=101 0=13 1=13 7=0
llvm.nvvm.cp.async.bulk.tensor.reduce.inc.im2col.5d function=101 0=13 1=13 8=0
llvm.nvvm.cp.async.bulk.tensor.reduce.inc.tile.1d function=101 0=13 1=13 4=0
llvm.nvvm.cp.async.bulk.tensor.reduce.inc.tile.2d function=101 0=13 1=13 5=0
llvm.nvvm.cp.async.bulk.tensor.reduce.inc.tile.3d function=101 0=13 1=13 6=0
llvm.nvvm.cp.async.bulk.tensor.reduce.inc.tile.4d function=101 0=13 1=13 7=0
llvm.nvvm.cp.async.bulk.tensor.reduce.inc.tile.5d function=101 0=13 1=13 8=0
llvm.nvvm.cp.async.bulk.tensor.reduce.max.im2col.3d function=101 0=13 1=13 6=0
llvm.nvvm.cp.async.bulk.tensor.reduce.max.im2col.4d function=101 0=13 1=13 7=0
llvm.nvvm.cp.async.bulk.tensor.reduce.max.im2col.5d function=101 0=13 1=13 8=0
llvm.nvvm.cp.async.bulk.tensor.reduce.max.tile.1d function=101 0=13 1=13 4=0
llvm.nvvm.cp.async.bulk.tensor.reduce.max.tile.2d function=101 0=13 1=13 5=0
llvm.nvvm.cp.async.bulk.tensor.reduce.max.tile.3d function=101 0=13 1=13 6=0
llvm.nvvm.cp.async.bulk.tensor.reduce.max.tile.4d function=101 0=13 1=13 7=0
llvm.nvvm.cp.async.bulk.tensor.reduce.max.tile.5d function=101 0=13 1=13 8=0
llvm.nvvm.cp.async.bulk.tensor.reduce.min.im2col.3d function=101 0=13 1=13 6=0
llvm.nvvm.cp.async.bulk.tensor.reduce.min.im2col.4d function=101 0=13 1=13 7=0
llvm.nvvm.cp.async.bulk.tensor.reduce.min.im2col.5d function=101 0=13 1=13 8=0
llvm.nvvm.cp.async.bulk.tensor.reduce.min.tile.1d function=101 0=13 1=13 4=0
llvm.nvvm.cp.async.bulk.tensor.reduce.min.tile.2d function=101 0=13 1=13 5=0
llvm.nvvm.cp.async.bulk.tensor.reduce.min.tile.3d function=101 0=13 1=13 6=0
llvm.nvvm.cp.async.bulk.tensor.reduce.min.tile.4d function=101 0=13 1=13 7=0
llvm.nvvm.cp.async.bulk.tensor.reduce.min.tile.5d function=101 0=13 1=13 8=0
llvm.nvvm.cp.async.bulk.tensor.reduce.or.im2col.3d function=101 0=13 1=13 6=0
llvm.nvvm.cp.async.bulk.tensor.reduce.or.im2col.4d function=101 0=13 1=13 7=0
llvm.nvvm.cp.async.bulk.tensor.reduce.or.im2col.5d function=101 0=13 1=13 8=0
llvm.nvvm.cp.async.bulk.tensor.reduce.or.tile.1d function=101 0=13 1=13 4=0
llvm.nvvm.cp.async.bulk.tensor.reduce.or.tile.2d function=101 0=13 1=13 5=0
llvm.nvvm.cp.async.bulk.tensor.reduce.or.tile.3d function=101 0=13 1=13 6=0
llvm.nvvm.cp.async.bulk.tensor.reduce.or.tile.4d function=101 0=13 1=13 7=0
llvm.nvvm.cp.async.bulk.tensor.reduce.or.tile.5d function=101 0=13 1=13 8=0
llvm.nvvm.cp.async.bulk.tensor.reduce.xor.im2col.3d function=101 0=13 1=13 6=0
llvm.nvvm.cp.async.bulk.tensor.reduce.xor.im2col.4d function=101 0=13 1=13 7=0
llvm.nvvm.cp.async.bulk.tensor.reduce.xor.im2col.5d function=101 0=13 1=13 8=0
llvm.nvvm.cp.async.bulk.tensor.reduce.xor.tile.1d function=101 0=13 1=13 4=0
llvm.nvvm.cp.async.bulk.tensor.reduce.xor.tile.2d function=101 0=13 1=13 5=0
llvm.nvvm.cp.async.bulk.tensor.reduce.xor.tile.3d function=101 0=13 1=13 6=0
llvm.nvvm.cp.async.bulk.tensor.reduce.xor.tile.4d function=101 0=13 1=13 7=0
llvm.nvvm.cp.async.bulk.tensor.reduce.xor.tile.5d function=101 0=13 1=13 8=0
llvm.nvvm.cp.async.bulk.tensor.s2g.im2col.3d function=101 0=13 1=13 6=0
llvm.nvvm.cp.async.bulk.tensor.s2g.im2col.4d function=101 0=13 1=13 7=0
llvm.nvvm.cp.async.bulk.tensor.s2g.im2col.5d function=101 0=13 1=13 8=0
llvm.nvvm.cp.async.bulk.tensor.s2g.tile.1d function=101 0=13 1=13 4=0
llvm.nvvm.cp.async.bulk.tensor.s2g.tile.2d function=101 0=13 1=13 5=0
llvm.nvvm.cp.async.bulk.tensor.s2g.tile.3d function=101 0=13 1=13 6=0
llvm.nvvm.cp.async.bulk.tensor.s2g.tile.4d function=101 0=13 1=13 7=0
llvm.nvvm.cp.async.bulk.tensor.s2g.tile.5d function=101 0=13 1=13 8=0
llvm.nvvm.cp.async.bulk.tensor.s2g.tile.scatter4.2d function=101 0=13 1=13 8=0
llvm.nvvm.cp.async.bulk.wait.group function=45 0=0
llvm.nvvm.cp.async.bulk.wait.group.read function=45 0=0
llvm.nvvm.cp.async.ca.shared.global.16 function=122 0=22 1=23
llvm.nvvm.cp.async.ca.shared.global.16.s function=122 0=22 1=23
llvm.nvvm.cp.async.ca.shared.global.4 function=122 0=22 1=23
llvm.nvvm.cp.async.ca.shared.global.4.s function=122 0=22 1=23
llvm.nvvm.cp.async.ca.shared.global.8 function=122 0=22 1=23
llvm.nvvm.cp.async.ca.shared.global.8.s function=122 0=22 1=23
llvm.nvvm.cp.async.cg.shared.global.16 function=122 0=22 1=23
llvm.nvvm.cp.async.cg.shared.global.16.s function=122 0=22 1=23
llvm.nvvm.cp.async.commit.group function=45
llvm.nvvm.cp.async.mbarrier.arrive function=123
llvm.nvvm.cp.async.mbarrier.arrive.noinc function=123
llvm.nvvm.cp.async.mbarrier.arrive.noinc.shared function=123
llvm.nvvm.cp.async.mbarrier.arrive.shared function=123
llvm.nvvm.cp.async.wait.all function=45
llvm.nvvm.cp.async.wait.group function=45 0=0
llvm.nvvm.d2f.rm function=40
llvm.nvvm.d2f.rm.ftz function=40
llvm.nvvm.d2f.rn function=40
llvm.nvvm.d2f.rn.ftz function=40
llvm.nvvm.d2f.rp function=40
llvm.nvvm.d2f.rp.ftz function=40
llvm.nvvm.d2f.rz function=40
llvm.nvvm.d2f.rz.ftz function=40
llvm.nvvm.d2i.hi function=40
llvm.nvvm.d2i.lo function=40
llvm.nvvm.d2i.rm function=40
llvm.nvvm.d2i.rn function=40
llvm.nvvm.d2i.rp function=40
llvm.nvvm.d2i.rz function=40
llvm.nvvm.d2ll.rm function=40
llvm.nvvm.d2ll.rn function=40
llvm.nvvm.d2ll.rp function=40
llvm.nvvm.d2ll.rz function=40
llvm.nvvm.d2ui.rm function=40
llvm.nvvm.d2ui.rn function=40
llvm.nvvm.d2ui.rp function=40
llvm.nvvm.d2ui.rz function=40
llvm.nvvm.d2ull.rm function=40
llvm.nvvm.d2ull.rn function=40
llvm.nvvm.d2ull.rp function=40
llvm.nvvm.d2ull.rz function=40
llvm.nvvm.discard.L2 function=70 0=5 1=0
llvm.nvvm.discard.global.L2 function=70 0=5 1=0
llvm.nvvm.div.approx.f function=41
llvm.nvvm.div.approx.ftz.f function=41
llvm.nvvm.div.full function=41
llvm.nvvm.div.full.ftz function=41
llvm.nvvm.div.rm.d function=41
llvm.nvvm.div.rm.f function=41
llvm.nvvm.div.rm.ftz.f function=41
llvm.nvvm.div.rn.d function=41
llvm.nvvm.div.rn.f function=41
llvm.nvvm.div.rn.ftz.f function=41
llvm.nvvm.div.rp.d function=41
llvm.nvvm.div.rp.f function=41
llvm.nvvm.div.rp.ftz.f function=41
llvm.nvvm.div.rz.d function=41
llvm.nvvm.div.rz.f function=41
llvm.nvvm.div.rz.ftz.f function=41
llvm.nvvm.e2m1x2.to.f16x2.rn function=40
llvm.nvvm.e2m1x2.to.f16x2.rn.relu function=40
llvm.nvvm.e2m3x2.to.f16x2.rn function=40
llvm.nvvm.e2m3x2.to.f16x2.rn.relu function=40
llvm.nvvm.e3m2x2.to.f16x2.rn function=40
llvm.nvvm.e3m2x2.to.f16x2.rn.relu function=40
llvm.nvvm.e4m3x2.to.f16x2.rn function=40
llvm.nvvm.e4m3x2.to.f16x2.rn.relu function=40
llvm.nvvm.e5m2x2.to.f16x2.rn function=40
llvm.nvvm.e5m2x2.to.f16x2.rn.relu function=40
llvm.nvvm.elect.sync function=125
llvm.nvvm.ex2.approx overloaded function=41
llvm.nvvm.ex2.approx.ftz overloaded function=41
llvm.nvvm.exit function=126
llvm.nvvm.f16x2.to.e4m3x2.rn function=40
llvm.nvvm.f16x2.to.e4m3x2.rn.relu function=40
llvm.nvvm.f16x2.to.e5m2x2.rn function=40
llvm.nvvm.f16x2.to.e5m2x2.rn.relu function=40
llvm.nvvm.f2bf16.rn function=40
llvm.nvvm.f2bf16.rn.relu function=40
llvm.nvvm.f2bf16.rn.relu.satfinite function=40
llvm.nvvm.f2bf16.rn.satfinite function=40
llvm.nvvm.f2bf16.rz function=40
llvm.nvvm.f2bf16.rz.relu function=40
llvm.nvvm.f2bf16.rz.relu.satfinite function=40
llvm.nvvm.f2bf16.rz.satfinite function=40
llvm.nvvm.f2f16.rn function=40
llvm.nvvm.f2f16.rn.relu function=40
llvm.nvvm.f2f16.rn.relu.satfinite function=40
llvm.nvvm.f2f16.rn.satfinite function=40
llvm.nvvm.f2f16.rz function=40
llvm.nvvm.f2f16.rz.relu function=40
llvm.nvvm.f2f16.rz.relu.satfinite function=40
llvm.nvvm.f2f16.rz.satfinite function=40
llvm.nvvm.f2h.rn function=40
llvm.nvvm.f2h.rn.ftz function=40
llvm.nvvm.f2i.rm function=40
llvm.nvvm.f2i.rm.ftz function=40
llvm.nvvm.f2i.rn function=40
llvm.nvvm.f2i.rn.ftz function=40
llvm.nvvm.f2i.rp function=40
llvm.nvvm.f2i.rp.ftz function=40
llvm.nvvm.f2i.rz function=40
llvm.nvvm.f2i.rz.ftz function=40
llvm.nvvm.f2ll.rm function=40
llvm.nvvm.f2ll.rm.ftz function=40
llvm.nvvm.f2ll.rn function=40
llvm.nvvm.f2ll.rn.ftz function=40
llvm.nvvm.f2ll.rp function=40
llvm.nvvm.f2ll.rp.ftz function=40
llvm.nvvm.f2ll.rz function=40
llvm.nvvm.f2ll.rz.ftz function=40
llvm.nvvm.f2tf32.rn function=40
llvm.nvvm.f2tf32.rn.relu function=40
llvm.nvvm.f2tf32.rn.relu.satfinite function=40
llvm.nvvm.f2tf32.rn.satfinite function=40
llvm.nvvm.f2tf32.rna function=40
llvm.nvvm.f2tf32.rna.satfinite function=40
llvm.nvvm.f2tf32.rz function=40
llvm.nvvm.f2tf32.rz.relu function=40
llvm.nvvm.f2tf32.rz.relu.satfinite function=40
llvm.nvvm.f2tf32.rz.satfinite function=40
llvm.nvvm.f2ui.rm function=40
llvm.nvvm.f2ui.rm.ftz function=40
llvm.nvvm.f2ui.rn function=40
llvm.nvvm.f2ui.rn.ftz function=40
llvm.nvvm.f2ui.rp function=40
llvm.nvvm.f2ui.rp.ftz function=40
llvm.nvvm.f2ui.rz function=40
llvm.nvvm.f2ui.rz.ftz function=40
llvm.nvvm.f2ull.rm function=40
llvm.nvvm.f2ull.rm.ftz function=40
llvm.nvvm.f2ull.rn function=40
llvm.nvvm.f2ull.rn.ftz function=40
llvm.nvvm.f2ull.rp function=40
llvm.nvvm.f2ull.rp.ftz function=40
llvm.nvvm.f2ull.rz function=40
llvm.nvvm.f2ull.rz.ftz function=40
llvm.nvvm.f32x4.to.e2m1x4.rs.relu.satfinite function=40
llvm.nvvm.f32x4.to.e2m1x4.rs.satfinite function=40
llvm.nvvm.f32x4.to.e2m3x4.rs.relu.satfinite function=40
llvm.nvvm.f32x4.to.e2m3x4.rs.satfinite function=40
llvm.nvvm.f32x4.to.e3m2x4.rs.relu.satfinite function=40
llvm.nvvm.f32x4.to.e3m2x4.rs.satfinite function=40
llvm.nvvm.f32x4.to.e4m3x4.rs.relu.satfinite function=40
llvm.nvvm.f32x4.to.e4m3x4.rs.satfinite function=40
llvm.nvvm.f32x4.to.e5m2x4.rs.relu.satfinite function=40
llvm.nvvm.f32x4.to.e5m2x4.rs.satfinite function=40
llvm.nvvm.fabs overloaded function=40
llvm.nvvm.fabs.ftz overloaded function=40
llvm.nvvm.fence.acquire.sync_restrict.space.cluster.scope.cluster function=73
llvm.nvvm.fence.mbarrier_init.release.cluster function=73
llvm.nvvm.fence.proxy.alias function=73
llvm.nvvm.fence.proxy.async function=73
llvm.nvvm.fence.proxy.async.global function=73
llvm.nvvm.fence.proxy.async.shared_cluster function=73
llvm.nvvm.fence.proxy.async.shared_cta function=73
llvm.nvvm.fence.proxy.async_generic.acquire.sync_restrict.space.cluster.scope.cluster function=73
llvm.nvvm.fence.proxy.async_generic.release.sync_restrict.space.cta.scope.cluster function=73
llvm.nvvm.fence.proxy.tensormap_generic.acquire.cluster function=122 1=24
llvm.nvvm.fence.proxy.tensormap_generic.acquire.cta function=122 1=24
llvm.nvvm.fence.proxy.tensormap_generic.acquire.gpu function=122 1=24
llvm.nvvm.fence.proxy.tensormap_generic.acquire.sys function=122 1=24
llvm.nvvm.fence.proxy.tensormap_generic.release.cluster function=73
llvm.nvvm.fence.proxy.tensormap_generic.release.cta function=73
llvm.nvvm.fence.proxy.tensormap_generic.release.gpu function=73
llvm.nvvm.fence.proxy.tensormap_generic.release.sys function=73
llvm.nvvm.fence.release.sync_restrict.space.cta.scope.cluster function=73
llvm.nvvm.fence.sc.cluster function=73
llvm.nvvm.ff.to.e2m1x2.rn.relu.satfinite function=40
llvm.nvvm.ff.to.e2m1x2.rn.satfinite function=40
llvm.nvvm.ff.to.e2m3x2.rn.relu.satfinite function=40
llvm.nvvm.ff.to.e2m3x2.rn.satfinite function=40
llvm.nvvm.ff.to.e3m2x2.rn.relu.satfinite function=40
llvm.nvvm.ff.to.e3m2x2.rn.satfinite function=40
llvm.nvvm.ff.to.e4m3x2.rn function=40
llvm.nvvm.ff.to.e4m3x2.rn.relu function=40
llvm.nvvm.ff.to.e5m2x2.rn function=40
llvm.nvvm.ff.to.e5m2x2.rn.relu function=40
llvm.nvvm.ff.to.ue8m0x2.rp function=40
llvm.nvvm.ff.to.ue8m0x2.rp.satfinite function=40
llvm.nvvm.ff.to.ue8m0x2.rz function=40
llvm.nvvm.ff.to.ue8m0x2.rz.satfinite function=40
llvm.nvvm.ff2bf16x2.rn function=40
llvm.nvvm.ff2bf16x2.rn.relu function=40
llvm.nvvm.ff2bf16x2.rn.relu.satfinite function=40
llvm.nvvm.ff2bf16x2.rn.satfinite function=40
llvm.nvvm.ff2bf16x2.rs function=40
llvm.nvvm.ff2bf16x2.rs.relu function=40
llvm.nvvm.ff2bf16x2.rs.relu.satfinite function=40
llvm.nvvm.ff2bf16x2.rs.satfinite function=40
llvm.nvvm.ff2bf16x2.rz function=40
llvm.nvvm.ff2bf16x2.rz.relu function=40
llvm.nvvm.ff2bf16x2.rz.relu.satfinite function=40
llvm.nvvm.ff2bf16x2.rz.satfinite function=40
llvm.nvvm.ff2f16x2.rn function=40
llvm.nvvm.ff2f16x2.rn.relu function=40
llvm.nvvm.ff2f16x2.rn.relu.satfinite function=40
llvm.nvvm.ff2f16x2.rn.satfinite function=40
llvm.nvvm.ff2f16x2.rs function=40
llvm.nvvm.ff2f16x2.rs.relu function=40
llvm.nvvm.ff2f16x2.rs.relu.satfinite function=40
llvm.nvvm.ff2f16x2.rs.satfinite function=40
llvm.nvvm.ff2f16x2.rz function=40
llvm.nvvm.ff2f16x2.rz.relu function=40
llvm.nvvm.ff2f16x2.rz.relu.satfinite function=40
llvm.nvvm.ff2f16x2.rz.satfinite function=40
llvm.nvvm.flo.s overloaded function=40 1=0
llvm.nvvm.flo.u overloaded function=40 1=0
llvm.nvvm.floor.d function=40
llvm.nvvm.floor.f function=40
llvm.nvvm.floor.ftz.f function=40
llvm.nvvm.fma.rm.d function=44
llvm.nvvm.fma.rm.f function=40
llvm.nvvm.fma.rm.ftz.f function=40
llvm.nvvm.fma.rm.ftz.sat.f function=40
llvm.nvvm.fma.rm.sat.f function=40
llvm.nvvm.fma.rn.bf16 function=40
llvm.nvvm.fma.rn.bf16x2 function=40
llvm.nvvm.fma.rn.d function=44
llvm.nvvm.fma.rn.f function=40
llvm.nvvm.fma.rn.f16 function=40
llvm.nvvm.fma.rn.f16x2 function=40
llvm.nvvm.fma.rn.ftz.bf16 function=40
llvm.nvvm.fma.rn.ftz.bf16x2 function=40
llvm.nvvm.fma.rn.ftz.f function=40
llvm.nvvm.fma.rn.ftz.f16 function=40
llvm.nvvm.fma.rn.ftz.f16x2 function=40
llvm.nvvm.fma.rn.ftz.relu.bf16 function=40
llvm.nvvm.fma.rn.ftz.relu.bf16x2 function=40
llvm.nvvm.fma.rn.ftz.relu.f16 function=40
llvm.nvvm.fma.rn.ftz.relu.f16x2 function=40
llvm.nvvm.fma.rn.ftz.sat.bf16 function=40
llvm.nvvm.fma.rn.ftz.sat.bf16x2 function=40
llvm.nvvm.fma.rn.ftz.sat.f function=40
llvm.nvvm.fma.rn.ftz.sat.f16 function=40
llvm.nvvm.fma.rn.ftz.sat.f16x2 function=40
llvm.nvvm.fma.rn.relu.bf16 function=40
llvm.nvvm.fma.rn.relu.bf16x2 function=40
llvm.nvvm.fma.rn.relu.f16 function=40
llvm.nvvm.fma.rn.relu.f16x2 function=40
llvm.nvvm.fma.rn.sat.bf16 function=40
llvm.nvvm.fma.rn.sat.bf16x2 function=40
llvm.nvvm.fma.rn.sat.f function=40
llvm.nvvm.fma.rn.sat.f16 function=40
llvm.nvvm.fma.rn.sat.f16x2 function=40
llvm.nvvm.fma.rp.d function=44
llvm.nvvm.fma.rp.f function=40
llvm.nvvm.fma.rp.ftz.f function=40
llvm.nvvm.fma.rp.ftz.sat.f function=40
llvm.nvvm.fma.rp.sat.f function=40
llvm.nvvm.fma.rz.d function=44
llvm.nvvm.fma.rz.f function=40
llvm.nvvm.fma.rz.ftz.f function=40
llvm.nvvm.fma.rz.ftz.sat.f function=40
llvm.nvvm.fma.rz.sat.f function=40
llvm.nvvm.fmax.bf16 function=40
llvm.nvvm.fmax.bf16x2 function=40
llvm.nvvm.fmax.d function=40
llvm.nvvm.fmax.f function=40
llvm.nvvm.fmax.f16 function=40
llvm.nvvm.fmax.f16x2 function=40
llvm.nvvm.fmax.ftz.bf16 function=40
llvm.nvvm.fmax.ftz.bf16x2 function=40
llvm.nvvm.fmax.ftz.f function=40
llvm.nvvm.fmax.ftz.f16 function=40
llvm.nvvm.fmax.ftz.f16x2 function=40
llvm.nvvm.fmax.ftz.nan.bf16 function=40
llvm.nvvm.fmax.ftz.nan.bf16x2 function=40
llvm.nvvm.fmax.ftz.nan.f function=40
llvm.nvvm.fmax.ftz.nan.f16 function=40
llvm.nvvm.fmax.ftz.nan.f16x2 function=40
llvm.nvvm.fmax.ftz.nan.xorsign.abs.bf16 function=40
llvm.nvvm.fmax.ftz.nan.xorsign.abs.bf16x2 function=40
llvm.nvvm.fmax.ftz.nan.xorsign.abs.f function=40
llvm.nvvm.fmax.ftz.nan.xorsign.abs.f16 function=40
llvm.nvvm.fmax.ftz.nan.xorsign.abs.f16x2 function=40
llvm.nvvm.fmax.ftz.xorsign.abs.bf16 function=40
llvm.nvvm.fmax.ftz.xorsign.abs.bf16x2 function=40
llvm.nvvm.fmax.ftz.xorsign.abs.f function=40
llvm.nvvm.fmax.ftz.xorsign.abs.f16 function=40
llvm.nvvm.fmax.ftz.xorsign.abs.f16x2 function=40
llvm.nvvm.fmax.nan.bf16 function=40
llvm.nvvm.fmax.nan.bf16x2 function=40
llvm.nvvm.fmax.nan.f function=40
llvm.nvvm.fmax.nan.f16 function=40
llvm.nvvm.fmax.nan.f16x2 function=40
llvm.nvvm.fmax.nan.xorsign.abs.bf16 function=40
llvm.nvvm.fmax.nan.xorsign.abs.bf16x2 function=40
llvm.nvvm.fmax.nan.xorsign.abs.f function=40
llvm.nvvm.fmax.nan.xorsign.abs.f16 function=40
llvm.nvvm.fmax.nan.xorsign.abs.f16x2 function=40
llvm.nvvm.fmax.xorsign.abs.bf16 function=40
llvm.nvvm.fmax.xorsign.abs.bf16x2 function=40
llvm.nvvm.fmax.xorsign.abs.f function=40
llvm.nvvm.fmax.xorsign.abs.f16 function=40
llvm.nvvm.fmax.xorsign.abs.f16x2 function=40
llvm.nvvm.fmin.bf16 function=40
llvm.nvvm.fmin.bf16x2 function=40
llvm.nvvm.fmin.d function=40
llvm.nvvm.fmin.f function=40
llvm.nvvm.fmin.f16 function=40
llvm.nvvm.fmin.f16x2 function=40
llvm.nvvm.fmin.ftz.bf16 function=40
llvm.nvvm.fmin.ftz.bf16x2 function=40
llvm.nvvm.fmin.ftz.f function=40
llvm.nvvm.fmin.ftz.f16 function=40
llvm.nvvm.fmin.ftz.f16x2 function=40
llvm.nvvm.fmin.ftz.nan.bf16 function=40
llvm.nvvm.fmin.ftz.nan.bf16x2 function=40
llvm.nvvm.fmin.ftz.nan.f function=40
llvm.nvvm.fmin.ftz.nan.f16 function=40
llvm.nvvm.fmin.ftz.nan.f16x2 function=40
llvm.nvvm.fmin.ftz.nan.xorsign.abs.bf16 function=40
llvm.nvvm.fmin.ftz.nan.xorsign.abs.bf16x2 function=40
llvm.nvvm.fmin.ftz.nan.xorsign.abs.f function=40
llvm.nvvm.fmin.ftz.nan.xorsign.abs.f16 function=40
llvm.nvvm.fmin.ftz.nan.xorsign.abs.f16x2 function=40
llvm.nvvm.fmin.ftz.xorsign.abs.bf16 function=40
llvm.nvvm.fmin.ftz.xorsign.abs.bf16x2 function=40
llvm.nvvm.fmin.ftz.xorsign.abs.f function=40
llvm.nvvm.fmin.ftz.xorsign.abs.f16 function=40
llvm.nvvm.fmin.ftz.xorsign.abs.f16x2 function=40
llvm.nvvm.fmin.nan.bf16 function=40
llvm.nvvm.fmin.nan.bf16x2 function=40
llvm.nvvm.fmin.nan.f function=40
llvm.nvvm.fmin.nan.f16 function=40
llvm.nvvm.fmin.nan.f16x2 function=40
llvm.nvvm.fmin.nan.xorsign.abs.bf16 function=40
llvm.nvvm.fmin.nan.xorsign.abs.bf16x2 function=40
llvm.nvvm.fmin.nan.xorsign.abs.f function=40
llvm.nvvm.fmin.nan.xorsign.abs.f16 function=40
llvm.nvvm.fmin.nan.xorsign.abs.f16x2 function=40
llvm.nvvm.fmin.xorsign.abs.bf16 function=40
llvm.nvvm.fmin.xorsign.abs.bf16x2 function=40
llvm.nvvm.fmin.xorsign.abs.f function=40
llvm.nvvm.fmin.xorsign.abs.f16 function=40
llvm.nvvm.fmin.xorsign.abs.f16x2 function=40
llvm.nvvm.fns function=40
llvm.nvvm.fshl.clamp overloaded function=40
llvm.nvvm.fshr.clamp overloaded function=40
llvm.nvvm.getctarank function=40 0=5
llvm.nvvm.getctarank.shared.cluster function=40 0=5
llvm.nvvm.griddepcontrol.launch.dependents function=69
llvm.nvvm.griddepcontrol.wait function=69
llvm.nvvm.i2d.rm function=40
llvm.nvvm.i2d.rn function=40
llvm.nvvm.i2d.rp function=40
llvm.nvvm.i2d.rz function=40
llvm.nvvm.i2f.rm function=40
llvm.nvvm.i2f.rn function=40
llvm.nvvm.i2f.rp function=40
llvm.nvvm.i2f.rz function=40
llvm.nvvm.idp2a.s.s function=40 2=0
llvm.nvvm.idp2a.s.u function=40 2=0
llvm.nvvm.idp2a.u.s function=40 2=0
llvm.nvvm.idp2a.u.u function=40 2=0
llvm.nvvm.idp4a.s.s function=40
llvm.nvvm.idp4a.s.u function=40
llvm.nvvm.idp4a.u.s function=40
llvm.nvvm.idp4a.u.u function=40
llvm.nvvm.internal.addrspace.wrap overloaded function=40 result=1 0=1
llvm.nvvm.is_explicit_cluster function=40 result=1
llvm.nvvm.isspacep.const function=40 0=5
llvm.nvvm.isspacep.global function=40 0=5
llvm.nvvm.isspacep.local function=40 0=5
llvm.nvvm.isspacep.shared function=40 0=5
llvm.nvvm.isspacep.shared.cluster function=40 0=5
llvm.nvvm.istypep.sampler function=41
llvm.nvvm.istypep.surface function=41
llvm.nvvm.istypep.texture function=41
llvm.nvvm.ldmatrix.sync.aligned.m16n16.x1.trans.b8 overloaded function=127 0=3
llvm.nvvm.ldmatrix.sync.aligned.m16n16.x1.trans.b8x16.b4x16_p64 overloaded function=127 0=3
llvm.nvvm.ldmatrix.sync.aligned.m16n16.x1.trans.b8x16.b6x16_p32 overloaded function=127 0=3
llvm.nvvm.ldmatrix.sync.aligned.m16n16.x2.trans.b8 overloaded function=127 0=3
llvm.nvvm.ldmatrix.sync.aligned.m16n16.x2.trans.b8x16.b4x16_p64 overloaded function=127 0=3
llvm.nvvm.ldmatrix.sync.aligned.m16n16.x2.trans.b8x16.b6x16_p32 overloaded function=127 0=3
llvm.nvvm.ldmatrix.sync.aligned.m8n16.x1.b8x16.b4x16_p64 overloaded function=127 0=3
llvm.nvvm.ldmatrix.sync.aligned.m8n16.x1.b8x16.b6x16_p32 overloaded function=127 0=3
llvm.nvvm.ldmatrix.sync.aligned.m8n16.x2.b8x16.b4x16_p64 overloaded function=127 0=3
llvm.nvvm.ldmatrix.sync.aligned.m8n16.x2.b8x16.b6x16_p32 overloaded function=127 0=3
llvm.nvvm.ldmatrix.sync.aligned.m8n16.x4.b8x16.b4x16_p64 overloaded function=127 0=3
llvm.nvvm.ldmatrix.sync.aligned.m8n16.x4.b8x16.b6x16_p32 overloaded function=127 0=3
llvm.nvvm.ldmatrix.sync.aligned.m8n8.x1.b16 overloaded function=127 0=3
llvm.nvvm.ldmatrix.sync.aligned.m8n8.x1.trans.b16 overloaded function=127 0=3
llvm.nvvm.ldmatrix.sync.aligned.m8n8.x2.b16 overloaded function=127 0=3
llvm.nvvm.ldmatrix.sync.aligned.m8n8.x2.trans.b16 overloaded function=127 0=3
llvm.nvvm.ldmatrix.sync.aligned.m8n8.x4.b16 overloaded function=127 0=3
llvm.nvvm.ldmatrix.sync.aligned.m8n8.x4.trans.b16 overloaded function=127 0=3
llvm.nvvm.ldu.global.f overloaded function=128 0=5
llvm.nvvm.ldu.global.i overloaded function=128 0=5
llvm.nvvm.ldu.global.p overloaded function=128 0=5
llvm.nvvm.lg2.approx.d function=41
llvm.nvvm.lg2.approx.f function=41
llvm.nvvm.lg2.approx.ftz.f function=41
llvm.nvvm.ll2d.rm function=40
llvm.nvvm.ll2d.rn function=40
llvm.nvvm.ll2d.rp function=40
llvm.nvvm.ll2d.rz function=40
llvm.nvvm.ll2f.rm function=40
llvm.nvvm.ll2f.rn function=40
llvm.nvvm.ll2f.rp function=40
llvm.nvvm.ll2f.rz function=40
llvm.nvvm.lohi.i2d function=40
llvm.nvvm.mapa function=40 0=5
llvm.nvvm.mapa.shared.cluster function=40 0=5
llvm.nvvm.match.all.sync.i32p function=129
llvm.nvvm.match.all.sync.i64p function=129
llvm.nvvm.match.any.sync.i32 function=129
llvm.nvvm.match.any.sync.i64 function=129
llvm.nvvm.mbarrier.arrive function=123
llvm.nvvm.mbarrier.arrive.drop function=123
llvm.nvvm.mbarrier.arrive.drop.expect.tx.relaxed.scope.cluster.space.cluster function=130
llvm.nvvm.mbarrier.arrive.drop.expect.tx.relaxed.scope.cluster.space.cta function=130
llvm.nvvm.mbarrier.arrive.drop.expect.tx.relaxed.scope.cta.space.cluster function=130
llvm.nvvm.mbarrier.arrive.drop.expect.tx.relaxed.scope.cta.space.cta function=130
llvm.nvvm.mbarrier.arrive.drop.expect.tx.scope.cluster.space.cluster function=123
llvm.nvvm.mbarrier.arrive.drop.expect.tx.scope.cluster.space.cta function=123
llvm.nvvm.mbarrier.arrive.drop.expect.tx.scope.cta.space.cluster function=123
llvm.nvvm.mbarrier.arrive.drop.expect.tx.scope.cta.space.cta function=123
llvm.nvvm.mbarrier.arrive.drop.noComplete function=123
llvm.nvvm.mbarrier.arrive.drop.noComplete.shared function=123
llvm.nvvm.mbarrier.arrive.drop.relaxed.scope.cluster.space.cluster function=130
llvm.nvvm.mbarrier.arrive.drop.relaxed.scope.cluster.space.cta function=130
llvm.nvvm.mbarrier.arrive.drop.relaxed.scope.cta.space.cluster function=130
llvm.nvvm.mbarrier.arrive.drop.relaxed.scope.cta.space.cta function=130
llvm.nvvm.mbarrier.arrive.drop.scope.cluster.space.cluster function=123
llvm.nvvm.mbarrier.arrive.drop.scope.cluster.space.cta function=123
llvm.nvvm.mbarrier.arrive.drop.scope.cta.space.cluster function=123
llvm.nvvm.mbarrier.arrive.drop.scope.cta.space.cta function=123
llvm.nvvm.mbarrier.arrive.drop.shared function=123
llvm.nvvm.mbarrier.arrive.expect.tx.relaxed.scope.cluster.space.cluster function=130
llvm.nvvm.mbarrier.arrive.expect.tx.relaxed.scope.cluster.space.cta function=130
llvm.nvvm.mbarrier.arrive.expect.tx.relaxed.scope.cta.space.cluster function=130
llvm.nvvm.mbarrier.arrive.expect.tx.relaxed.scope.cta.space.cta function=130
llvm.nvvm.mbarrier.arrive.expect.tx.scope.cluster.space.cluster function=123
llvm.nvvm.mbarrier.arrive.expect.tx.scope.cluster.space.cta function=123
llvm.nvvm.mbarrier.arrive.expect.tx.scope.cta.space.cluster function=123
llvm.nvvm.mbarrier.arrive.expect.tx.scope.cta.space.cta function=123
llvm.nvvm.mbarrier.arrive.noComplete function=123
llvm.nvvm.mbarrier.arrive.noComplete.shared function=123
llvm.nvvm.mbarrier.arrive.relaxed.scope.cluster.space.cluster function=130
llvm.nvvm.mbarrier.arrive.relaxed.scope.cluster.space.cta function=130
llvm.nvvm.mbarrier.arrive.relaxed.scope.cta.space.cluster function=130
llvm.nvvm.mbarrier.arrive.relaxed.scope.cta.space.cta function=130
llvm.nvvm.mbarrier.arrive.scope.cluster.space.cluster function=123
llvm.nvvm.mbarrier.arrive.scope.cluster.space.cta function=123
llvm.nvvm.mbarrier.arrive.scope.cta.space.cluster function=123
llvm.nvvm.mbarrier.arrive.scope.cta.space.cta function=123
llvm.nvvm.mbarrier.arrive.shared function=123
llvm.nvvm.mbarrier.complete.tx.scope.cluster.space.cluster function=130
llvm.nvvm.mbarrier.complete.tx.scope.cluster.space.cta function=130
llvm.nvvm.mbarrier.complete.tx.scope.cta.space.cluster function=130
llvm.nvvm.mbarrier.complete.tx.scope.cta.space.cta function=130
llvm.nvvm.mbarrier.expect.tx.scope.cluster.space.cluster function=130
llvm.nvvm.mbarrier.expect.tx.scope.cluster.space.cta function=130
llvm.nvvm.mbarrier.expect.tx.scope.cta.space.cluster function=130
llvm.nvvm.mbarrier.expect.tx.scope.cta.space.cta function=130
llvm.nvvm.mbarrier.init function=123
llvm.nvvm.mbarrier.init.shared function=123
llvm.nvvm.mbarrier.inval function=131 0=7
llvm.nvvm.mbarrier.inval.shared function=131 0=7
llvm.nvvm.mbarrier.pending.count function=132
llvm.nvvm.mbarrier.test.wait function=123
llvm.nvvm.mbarrier.test.wait.parity.relaxed.scope.cluster.space.cta function=127 0=5
llvm.nvvm.mbarrier.test.wait.parity.relaxed.scope.cta.space.cta function=127 0=5
llvm.nvvm.mbarrier.test.wait.parity.scope.cluster.space.cta function=123 0=5
llvm.nvvm.mbarrier.test.wait.parity.scope.cta.space.cta function=123 0=5
llvm.nvvm.mbarrier.test.wait.relaxed.scope.cluster.space.cta function=127 0=5
llvm.nvvm.mbarrier.test.wait.relaxed.scope.cta.space.cta function=127 0=5
llvm.nvvm.mbarrier.test.wait.scope.cluster.space.cta function=123 0=5
llvm.nvvm.mbarrier.test.wait.scope.cta.space.cta function=123 0=5
llvm.nvvm.mbarrier.test.wait.shared function=123
llvm.nvvm.mbarrier.try.wait.parity.relaxed.scope.cluster.space.cta function=127 0=5
llvm.nvvm.mbarrier.try.wait.parity.relaxed.scope.cta.space.cta function=127 0=5
llvm.nvvm.mbarrier.try.wait.parity.scope.cluster.space.cta function=123 0=5
llvm.nvvm.mbarrier.try.wait.parity.scope.cta.space.cta function=123 0=5
llvm.nvvm.mbarrier.try.wait.parity.tl.relaxed.scope.cluster.space.cta function=127 0=5
llvm.nvvm.mbarrier.try.wait.parity.tl.relaxed.scope.cta.space.cta function=127 0=5
llvm.nvvm.mbarrier.try.wait.parity.tl.scope.cluster.space.cta function=123 0=5
llvm.nvvm.mbarrier.try.wait.parity.tl.scope.cta.space.cta function=123 0=5
llvm.nvvm.mbarrier.try.wait.relaxed.scope.cluster.space.cta function=127 0=5
llvm.nvvm.mbarrier.try.wait.relaxed.scope.cta.space.cta function=127 0=5
llvm.nvvm.mbarrier.try.wait.scope.cluster.space.cta function=123 0=5
llvm.nvvm.mbarrier.try.wait.scope.cta.space.cta function=123 0=5
llvm.nvvm.mbarrier.try.wait.tl.relaxed.scope.cluster.space.cta function=127 0=5
llvm.nvvm.mbarrier.try.wait.tl.relaxed.scope.cta.space.cta function=127 0=5
llvm.nvvm.mbarrier.try.wait.tl.scope.cluster.space.cta function=123 0=5
llvm.nvvm.mbarrier.try.wait.tl.scope.cta.space.cta function=123 0=5
llvm.nvvm.membar.cta function=73
llvm.nvvm.membar.gl function=73
llvm.nvvm.membar.sys function=73
llvm.nvvm.mma.and.popc.m16n8k128.row.col.b1 function=133
llvm.nvvm.mma.and.popc.m16n8k256.row.col.b1 function=133
llvm.nvvm.mma.and.popc.m8n8k128.row.col.b1 function=133
llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m1.e2m1.f32.ue8m0 function=133
llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m1.e2m3.f32.ue8m0 function=133
llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m1.e3m2.f32.ue8m0 function=133
llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m1.e4m3.f32.ue8m0 function=133
llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m1.e5m2.f32.ue8m0 function=133
llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m3.e2m1.f32.ue8m0 function=133
llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m3.e2m3.f32.ue8m0 function=133
llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m3.e3m2.f32.ue8m0 function=133
llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m3.e4m3.f32.ue8m0 function=133
llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m3.e5m2.f32.ue8m0 function=133
llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e3m2.e2m1.f32.ue8m0 function=133
llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e3m2.e2m3.f32.ue8m0 function=133
llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e3m2.e3m2.f32.ue8m0 function=133
llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e3m2.e4m3.f32.ue8m0 function=133
llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e3m2.e5m2.f32.ue8m0 function=133
llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e4m3.e2m1.f32.ue8m0 function=133
llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e4m3.e2m3.f32.ue8m0 function=133
llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e4m3.e3m2.f32.ue8m0 function=133
llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e4m3.e4m3.f32.ue8m0 function=133
llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e4m3.e5m2.f32.ue8m0 function=133
llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e5m2.e2m1.f32.ue8m0 function=133
llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e5m2.e2m3.f32.ue8m0 function=133
llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e5m2.e3m2.f32.ue8m0 function=133
llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e5m2.e4m3.f32.ue8m0 function=133
llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e5m2.e5m2.f32.ue8m0 function=133
llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m1.e2m1.f32.ue8m0 function=133
llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m1.e2m3.f32.ue8m0 function=133
llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m1.e3m2.f32.ue8m0 function=133
llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m1.e4m3.f32.ue8m0 function=133
llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m1.e5m2.f32.ue8m0 function=133
llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m3.e2m1.f32.ue8m0 function=133
llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m3.e2m3.f32.ue8m0 function=133
llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m3.e3m2.f32.ue8m0 function=133
llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m3.e4m3.f32.ue8m0 function=133
llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m3.e5m2.f32.ue8m0 function=133
llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e3m2.e2m1.f32.ue8m0 function=133
llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e3m2.e2m3.f32.ue8m0 function=133
llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e3m2.e3m2.f32.ue8m0 function=133
llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e3m2.e4m3.f32.ue8m0 function=133
llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e3m2.e5m2.f32.ue8m0 function=133
llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e4m3.e2m1.f32.ue8m0 function=133
llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e4m3.e2m3.f32.ue8m0 function=133
llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e4m3.e3m2.f32.ue8m0 function=133
llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e4m3.e4m3.f32.ue8m0 function=133
llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e4m3.e5m2.f32.ue8m0 function=133
llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e5m2.e2m1.f32.ue8m0 function=133
llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e5m2.e2m3.f32.ue8m0 function=133
llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e5m2.e3m2.f32.ue8m0 function=133
llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e5m2.e4m3.f32.ue8m0 function=133
llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e5m2.e5m2.f32.ue8m0 function=133
llvm.nvvm.mma.block.scale.m16n8k64.row.col.mxf4.f32.e2m1.e2m1.f32.ue8m0 function=133
llvm.nvvm.mma.block.scale.m16n8k64.row.col.mxf4.scale.2x.f32.e2m1.e2m1.f32.ue8m0 function=133
llvm.nvvm.mma.block.scale.m16n8k64.row.col.mxf4nvf4.scale.2x.f32.e2m1.e2m1.f32.ue8m0 function=133
llvm.nvvm.mma.block.scale.m16n8k64.row.col.mxf4nvf4.scale.4x.f32.e2m1.e2m1.f32.ue4m3 function=133
llvm.nvvm.mma.m16n8k16.row.col.bf16 function=133
llvm.nvvm.mma.m16n8k16.row.col.f16.e4m3.e4m3.f16 function=133
llvm.nvvm.mma.m16n8k16.row.col.f16.e4m3.e5m2.f16 function=133
llvm.nvvm.mma.m16n8k16.row.col.f16.e5m2.e4m3.f16 function=133
llvm.nvvm.mma.m16n8k16.row.col.f16.e5m2.e5m2.f16 function=133
llvm.nvvm.mma.m16n8k16.row.col.f16.f16 function=133
llvm.nvvm.mma.m16n8k16.row.col.f32.e4m3.e4m3.f32 function=133
llvm.nvvm.mma.m16n8k16.row.col.f32.e4m3.e5m2.f32 function=133
llvm.nvvm.mma.m16n8k16.row.col.f32.e5m2.e4m3.f32 function=133
llvm.nvvm.mma.m16n8k16.row.col.f32.e5m2.e5m2.f32 function=133
llvm.nvvm.mma.m16n8k16.row.col.f32.f32 function=133
llvm.nvvm.mma.m16n8k16.row.col.f64 function=133
llvm.nvvm.mma.m16n8k16.row.col.s8 function=133
llvm.nvvm.mma.m16n8k16.row.col.s8.u8 function=133
llvm.nvvm.mma.m16n8k16.row.col.satfinite.s8 function=133
llvm.nvvm.mma.m16n8k16.row.col.satfinite.s8.u8 function=133
llvm.nvvm.mma.m16n8k16.row.col.satfinite.u8 function=133
llvm.nvvm.mma.m16n8k16.row.col.satfinite.u8.s8 function=133
llvm.nvvm.mma.m16n8k16.row.col.u8 function=133
llvm.nvvm.mma.m16n8k16.row.col.u8.s8 function=133
llvm.nvvm.mma.m16n8k32.row.col.f16.e4m3.e4m3.f16 function=133
llvm.nvvm.mma.m16n8k32.row.col.f16.e4m3.e5m2.f16 function=133
llvm.nvvm.mma.m16n8k32.row.col.f16.e5m2.e4m3.f16 function=133
llvm.nvvm.mma.m16n8k32.row.col.f16.e5m2.e5m2.f16 function=133
llvm.nvvm.mma.m16n8k32.row.col.f32.e4m3.e4m3.f32 function=133
llvm.nvvm.mma.m16n8k32.row.col.f32.e4m3.e5m2.f32 function=133
llvm.nvvm.mma.m16n8k32.row.col.f32.e5m2.e4m3.f32 function=133
llvm.nvvm.mma.m16n8k32.row.col.f32.e5m2.e5m2.f32 function=133
llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m1.e2m1.f16 function=133
llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m1.e2m3.f16 function=133
llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m1.e3m2.f16 function=133
llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m1.e4m3.f16 function=133
llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m1.e5m2.f16 function=133
llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m3.e2m1.f16 function=133
llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m3.e2m3.f16 function=133
llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m3.e3m2.f16 function=133
llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m3.e4m3.f16 function=133
llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m3.e5m2.f16 function=133
llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e3m2.e2m1.f16 function=133
llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e3m2.e2m3.f16 function=133
llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e3m2.e3m2.f16 function=133
llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e3m2.e4m3.f16 function=133
llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e3m2.e5m2.f16 function=133
llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e4m3.e2m1.f16 function=133
llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e4m3.e2m3.f16 function=133
llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e4m3.e3m2.f16 function=133
llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e4m3.e4m3.f16 function=133
llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e4m3.e5m2.f16 function=133
llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e5m2.e2m1.f16 function=133
llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e5m2.e2m3.f16 function=133
llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e5m2.e3m2.f16 function=133
llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e5m2.e4m3.f16 function=133
llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e5m2.e5m2.f16 function=133
llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m1.e2m1.f32 function=133
llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m1.e2m3.f32 function=133
llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m1.e3m2.f32 function=133
llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m1.e4m3.f32 function=133
llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m1.e5m2.f32 function=133
llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m3.e2m1.f32 function=133
llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m3.e2m3.f32 function=133
llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m3.e3m2.f32 function=133
llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m3.e4m3.f32 function=133
llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m3.e5m2.f32 function=133
llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e3m2.e2m1.f32 function=133
llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e3m2.e2m3.f32 function=133
llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e3m2.e3m2.f32 function=133
llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e3m2.e4m3.f32 function=133
llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e3m2.e5m2.f32 function=133
llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e4m3.e2m1.f32 function=133
llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e4m3.e2m3.f32 function=133
llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e4m3.e3m2.f32 function=133
llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e4m3.e4m3.f32 function=133
llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e4m3.e5m2.f32 function=133
llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e5m2.e2m1.f32 function=133
llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e5m2.e2m3.f32 function=133
llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e5m2.e3m2.f32 function=133
llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e5m2.e4m3.f32 function=133
llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e5m2.e5m2.f32 function=133
llvm.nvvm.mma.m16n8k32.row.col.s4 function=133
llvm.nvvm.mma.m16n8k32.row.col.s4.u4 function=133
llvm.nvvm.mma.m16n8k32.row.col.s8 function=133
llvm.nvvm.mma.m16n8k32.row.col.s8.u8 function=133
llvm.nvvm.mma.m16n8k32.row.col.satfinite.s4 function=133
llvm.nvvm.mma.m16n8k32.row.col.satfinite.s4.u4 function=133
llvm.nvvm.mma.m16n8k32.row.col.satfinite.s8 function=133
llvm.nvvm.mma.m16n8k32.row.col.satfinite.s8.u8 function=133
llvm.nvvm.mma.m16n8k32.row.col.satfinite.u4 function=133
llvm.nvvm.mma.m16n8k32.row.col.satfinite.u4.s4 function=133
llvm.nvvm.mma.m16n8k32.row.col.satfinite.u8 function=133
llvm.nvvm.mma.m16n8k32.row.col.satfinite.u8.s8 function=133
llvm.nvvm.mma.m16n8k32.row.col.u4 function=133
llvm.nvvm.mma.m16n8k32.row.col.u4.s4 function=133
llvm.nvvm.mma.m16n8k32.row.col.u8 function=133
llvm.nvvm.mma.m16n8k32.row.col.u8.s8 function=133
llvm.nvvm.mma.m16n8k4.row.col.f64 function=133
llvm.nvvm.mma.m16n8k4.row.col.tf32 function=133
llvm.nvvm.mma.m16n8k64.row.col.s4 function=133
llvm.nvvm.mma.m16n8k64.row.col.s4.u4 function=133
llvm.nvvm.mma.m16n8k64.row.col.satfinite.s4 function=133
llvm.nvvm.mma.m16n8k64.row.col.satfinite.s4.u4 function=133
llvm.nvvm.mma.m16n8k64.row.col.satfinite.u4 function=133
llvm.nvvm.mma.m16n8k64.row.col.satfinite.u4.s4 function=133
llvm.nvvm.mma.m16n8k64.row.col.u4 function=133
llvm.nvvm.mma.m16n8k64.row.col.u4.s4 function=133
llvm.nvvm.mma.m16n8k8.row.col.bf16 function=133
llvm.nvvm.mma.m16n8k8.row.col.f16.f16 function=133
llvm.nvvm.mma.m16n8k8.row.col.f32.f32 function=133
llvm.nvvm.mma.m16n8k8.row.col.f64 function=133
llvm.nvvm.mma.m16n8k8.row.col.tf32 function=133
llvm.nvvm.mma.m8n8k16.row.col.s8 function=133
llvm.nvvm.mma.m8n8k16.row.col.s8.u8 function=133
llvm.nvvm.mma.m8n8k16.row.col.satfinite.s8 function=133
llvm.nvvm.mma.m8n8k16.row.col.satfinite.s8.u8 function=133
llvm.nvvm.mma.m8n8k16.row.col.satfinite.u8 function=133
llvm.nvvm.mma.m8n8k16.row.col.satfinite.u8.s8 function=133
llvm.nvvm.mma.m8n8k16.row.col.u8 function=133
llvm.nvvm.mma.m8n8k16.row.col.u8.s8 function=133
llvm.nvvm.mma.m8n8k32.row.col.s4 function=133
llvm.nvvm.mma.m8n8k32.row.col.s4.u4 function=133
llvm.nvvm.mma.m8n8k32.row.col.satfinite.s4 function=133
llvm.nvvm.mma.m8n8k32.row.col.satfinite.s4.u4 function=133
llvm.nvvm.mma.m8n8k32.row.col.satfinite.u4 function=133
llvm.nvvm.mma.m8n8k32.row.col.satfinite.u4.s4 function=133
llvm.nvvm.mma.m8n8k32.row.col.u4 function=133
llvm.nvvm.mma.m8n8k32.row.col.u4.s4 function=133
llvm.nvvm.mma.m8n8k4.col.col.f16.f16 function=133
llvm.nvvm.mma.m8n8k4.col.col.f32.f16 function=133
llvm.nvvm.mma.m8n8k4.col.col.f32.f32 function=133
llvm.nvvm.mma.m8n8k4.col.row.f16.f16 function=133
llvm.nvvm.mma.m8n8k4.col.row.f32.f16 function=133
llvm.nvvm.mma.m8n8k4.col.row.f32.f32 function=133
llvm.nvvm.mma.m8n8k4.row.col.f16.f16 function=133
llvm.nvvm.mma.m8n8k4.row.col.f32.f16 function=133
llvm.nvvm.mma.m8n8k4.row.col.f32.f32 function=133
llvm.nvvm.mma.m8n8k4.row.col.f64 function=133
llvm.nvvm.mma.m8n8k4.row.row.f16.f16 function=133
llvm.nvvm.mma.m8n8k4.row.row.f32.f16 function=133
llvm.nvvm.mma.m8n8k4.row.row.f32.f32 function=133
llvm.nvvm.mma.sp.m16n8k128.row.col.s4 function=133 13=25
llvm.nvvm.mma.sp.m16n8k128.row.col.s4.u4 function=133 13=25
llvm.nvvm.mma.sp.m16n8k128.row.col.satfinite.s4 function=133 13=25
llvm.nvvm.mma.sp.m16n8k128.row.col.satfinite.s4.u4 function=133 13=25
llvm.nvvm.mma.sp.m16n8k128.row.col.satfinite.u4 function=133 13=25
llvm.nvvm.mma.sp.m16n8k128.row.col.satfinite.u4.s4 function=133 13=25
llvm.nvvm.mma.sp.m16n8k128.row.col.u4 function=133 13=25
llvm.nvvm.mma.sp.m16n8k128.row.col.u4.s4 function=133 13=25
llvm.nvvm.mma.sp.m16n8k16.row.col.bf16 function=133 9=15
llvm.nvvm.mma.sp.m16n8k16.row.col.f16.f16 function=133 7=15
llvm.nvvm.mma.sp.m16n8k16.row.col.f32.f32 function=133 9=15
llvm.nvvm.mma.sp.m16n8k16.row.col.tf32 function=133 13=26
llvm.nvvm.mma.sp.m16n8k32.row.col.bf16 function=133 13=26
llvm.nvvm.mma.sp.m16n8k32.row.col.f16.f16 function=133 11=26
llvm.nvvm.mma.sp.m16n8k32.row.col.f32.f32 function=133 13=26
llvm.nvvm.mma.sp.m16n8k32.row.col.s8 function=133 9=26
llvm.nvvm.mma.sp.m16n8k32.row.col.s8.u8 function=133 9=26
llvm.nvvm.mma.sp.m16n8k32.row.col.satfinite.s8 function=133 9=26
llvm.nvvm.mma.sp.m16n8k32.row.col.satfinite.s8.u8 function=133 9=26
llvm.nvvm.mma.sp.m16n8k32.row.col.satfinite.u8 function=133 9=26
llvm.nvvm.mma.sp.m16n8k32.row.col.satfinite.u8.s8 function=133 9=26
llvm.nvvm.mma.sp.m16n8k32.row.col.u8 function=133 9=26
llvm.nvvm.mma.sp.m16n8k32.row.col.u8.s8 function=133 9=26
llvm.nvvm.mma.sp.m16n8k64.row.col.f32.e4m3.e4m3.f32 function=133 13=25
llvm.nvvm.mma.sp.m16n8k64.row.col.f32.e4m3.e5m2.f32 function=133 13=25
llvm.nvvm.mma.sp.m16n8k64.row.col.f32.e5m2.e4m3.f32 function=133 13=25
llvm.nvvm.mma.sp.m16n8k64.row.col.f32.e5m2.e5m2.f32 function=133 13=25
llvm.nvvm.mma.sp.m16n8k64.row.col.s4 function=133 9=26
llvm.nvvm.mma.sp.m16n8k64.row.col.s4.u4 function=133 9=26
llvm.nvvm.mma.sp.m16n8k64.row.col.s8 function=133 13=25
llvm.nvvm.mma.sp.m16n8k64.row.col.s8.u8 function=133 13=25
llvm.nvvm.mma.sp.m16n8k64.row.col.satfinite.s4 function=133 9=26
llvm.nvvm.mma.sp.m16n8k64.row.col.satfinite.s4.u4 function=133 9=26
llvm.nvvm.mma.sp.m16n8k64.row.col.satfinite.s8 function=133 13=25
llvm.nvvm.mma.sp.m16n8k64.row.col.satfinite.s8.u8 function=133 13=25
llvm.nvvm.mma.sp.m16n8k64.row.col.satfinite.u4 function=133 9=26
llvm.nvvm.mma.sp.m16n8k64.row.col.satfinite.u4.s4 function=133 9=26
llvm.nvvm.mma.sp.m16n8k64.row.col.satfinite.u8 function=133 13=25
llvm.nvvm.mma.sp.m16n8k64.row.col.satfinite.u8.s8 function=133 13=25
llvm.nvvm.mma.sp.m16n8k64.row.col.u4 function=133 9=26
llvm.nvvm.mma.sp.m16n8k64.row.col.u4.s4 function=133 9=26
llvm.nvvm.mma.sp.m16n8k64.row.col.u8 function=133 13=25
llvm.nvvm.mma.sp.m16n8k64.row.col.u8.s8 function=133 13=25
llvm.nvvm.mma.sp.m16n8k8.row.col.tf32 function=133 9=15
llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k128.row.col.mxf4.f32.e2m1.e2m1.f32.ue8m0 function=133 13=25
llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k128.row.col.mxf4.scale.2x.f32.e2m1.e2m1.f32.ue8m0 function=133 13=25
llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k128.row.col.mxf4nvf4.scale.2x.f32.e2m1.e2m1.f32.ue8m0 function=133 13=25
llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k128.row.col.mxf4nvf4.scale.4x.f32.e2m1.e2m1.f32.ue4m3 function=133 13=25
llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m1.e2m1.f32.ue8m0 function=133 13=25
llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m1.e2m3.f32.ue8m0 function=133 13=25
llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m1.e3m2.f32.ue8m0 function=133 13=25
llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m1.e4m3.f32.ue8m0 function=133 13=25
llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m1.e5m2.f32.ue8m0 function=133 13=25
llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m3.e2m1.f32.ue8m0 function=133 13=25
llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m3.e2m3.f32.ue8m0 function=133 13=25
llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m3.e3m2.f32.ue8m0 function=133 13=25
llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m3.e4m3.f32.ue8m0 function=133 13=25
llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m3.e5m2.f32.ue8m0 function=133 13=25
llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e3m2.e2m1.f32.ue8m0 function=133 13=25
llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e3m2.e2m3.f32.ue8m0 function=133 13=25
llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e3m2.e3m2.f32.ue8m0 function=133 13=25
llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e3m2.e4m3.f32.ue8m0 function=133 13=25
llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e3m2.e5m2.f32.ue8m0 function=133 13=25
llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e4m3.e2m1.f32.ue8m0 function=133 13=25
llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e4m3.e2m3.f32.ue8m0 function=133 13=25
llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e4m3.e3m2.f32.ue8m0 function=133 13=25
llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e4m3.e4m3.f32.ue8m0 function=133 13=25
llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e4m3.e5m2.f32.ue8m0 function=133 13=25
llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e5m2.e2m1.f32.ue8m0 function=133 13=25
llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e5m2.e2m3.f32.ue8m0 function=133 13=25
llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e5m2.e3m2.f32.ue8m0 function=133 13=25
llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e5m2.e4m3.f32.ue8m0 function=133 13=25
llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e5m2.e5m2.f32.ue8m0 function=133 13=25
llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m1.e2m1.f32.ue8m0 function=133 13=25
llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m1.e2m3.f32.ue8m0 function=133 13=25
llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m1.e3m2.f32.ue8m0 function=133 13=25
llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m1.e4m3.f32.ue8m0 function=133 13=25
llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m1.e5m2.f32.ue8m0 function=133 13=25
llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m3.e2m1.f32.ue8m0 function=133 13=25
llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m3.e2m3.f32.ue8m0 function=133 13=25
llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m3.e3m2.f32.ue8m0 function=133 13=25
llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m3.e4m3.f32.ue8m0 function=133 13=25
llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m3.e5m2.f32.ue8m0 function=133 13=25
llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e3m2.e2m1.f32.ue8m0 function=133 13=25
llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e3m2.e2m3.f32.ue8m0 function=133 13=25
llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e3m2.e3m2.f32.ue8m0 function=133 13=25
llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e3m2.e4m3.f32.ue8m0 function=133 13=25
llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e3m2.e5m2.f32.ue8m0 function=133 13=25
llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e4m3.e2m1.f32.ue8m0 function=133 13=25
llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e4m3.e2m3.f32.ue8m0 function=133 13=25
llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e4m3.e3m2.f32.ue8m0 function=133 13=25
llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e4m3.e4m3.f32.ue8m0 function=133 13=25
llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e4m3.e5m2.f32.ue8m0 function=133 13=25
llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e5m2.e2m1.f32.ue8m0 function=133 13=25
llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e5m2.e2m3.f32.ue8m0 function=133 13=25
llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e5m2.e3m2.f32.ue8m0 function=133 13=25
llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e5m2.e4m3.f32.ue8m0 function=133 13=25
llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e5m2.e5m2.f32.ue8m0 function=133 13=25
llvm.nvvm.mma.sp.ordered.metadata.m16n8k128.row.col.s4 function=133 13=25
llvm.nvvm.mma.sp.ordered.metadata.m16n8k128.row.col.s4.u4 function=133 13=25
llvm.nvvm.mma.sp.ordered.metadata.m16n8k128.row.col.satfinite.s4 function=133 13=25
llvm.nvvm.mma.sp.ordered.metadata.m16n8k128.row.col.satfinite.s4.u4 function=133 13=25
llvm.nvvm.mma.sp.ordered.metadata.m16n8k128.row.col.satfinite.u4 function=133 13=25
llvm.nvvm.mma.sp.ordered.metadata.m16n8k128.row.col.satfinite.u4.s4 function=133 13=25
llvm.nvvm.mma.sp.ordered.metadata.m16n8k128.row.col.u4 function=133 13=25
llvm.nvvm.mma.sp.ordered.metadata.m16n8k128.row.col.u4.s4 function=133 13=25
llvm.nvvm.mma.sp.ordered.metadata.m16n8k16.row.col.bf16 function=133 9=15
llvm.nvvm.mma.sp.ordered.metadata.m16n8k16.row.col.f16.f16 function=133 7=15
llvm.nvvm.mma.sp.ordered.metadata.m16n8k16.row.col.f32.f32 function=133 9=15
llvm.nvvm.mma.sp.ordered.metadata.m16n8k16.row.col.tf32 function=133 13=26
llvm.nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.bf16 function=133 13=26
llvm.nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.f16.f16 function=133 11=26
llvm.nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.f32.f32 function=133 13=26
llvm.nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.s8 function=133 9=26
llvm.nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.s8.u8 function=133 9=26
llvm.nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.satfinite.s8 function=133 9=26
llvm.nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.satfinite.s8.u8 function=133 9=26
llvm.nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.satfinite.u8 function=133 9=26
llvm.nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.satfinite.u8.s8 function=133 9=26
llvm.nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.u8 function=133 9=26
llvm.nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.u8.s8 function=133 9=26
llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.f32.e4m3.e4m3.f32 function=133 13=25
llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.f32.e4m3.e5m2.f32 function=133 13=25
llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.f32.e5m2.e4m3.f32 function=133 13=25
llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.f32.e5m2.e5m2.f32 function=133 13=25
llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m1.e2m1.f16 function=133 11=25
llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m1.e2m3.f16 function=133 11=25
llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m1.e3m2.f16 function=133 11=25
llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m1.e4m3.f16 function=133 11=25
llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m1.e5m2.f16 function=133 11=25
llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m3.e2m1.f16 function=133 11=25
llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m3.e2m3.f16 function=133 11=25
llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m3.e3m2.f16 function=133 11=25
llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m3.e4m3.f16 function=133 11=25
llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m3.e5m2.f16 function=133 11=25
llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e3m2.e2m1.f16 function=133 11=25
llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e3m2.e2m3.f16 function=133 11=25
llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e3m2.e3m2.f16 function=133 11=25
llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e3m2.e4m3.f16 function=133 11=25
llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e3m2.e5m2.f16 function=133 11=25
llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e4m3.e2m1.f16 function=133 11=25
llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e4m3.e2m3.f16 function=133 11=25
llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e4m3.e3m2.f16 function=133 11=25
llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e4m3.e4m3.f16 function=133 11=25
llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e4m3.e5m2.f16 function=133 11=25
llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e5m2.e2m1.f16 function=133 11=25
llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e5m2.e2m3.f16 function=133 11=25
llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e5m2.e3m2.f16 function=133 11=25
llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e5m2.e4m3.f16 function=133 11=25
llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e5m2.e5m2.f16 function=133 11=25
llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m1.e2m1.f32 function=133 13=25
llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m1.e2m3.f32 function=133 13=25
llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m1.e3m2.f32 function=133 13=25
llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m1.e4m3.f32 function=133 13=25
llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m1.e5m2.f32 function=133 13=25
llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m3.e2m1.f32 function=133 13=25
llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m3.e2m3.f32 function=133 13=25
llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m3.e3m2.f32 function=133 13=25
llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m3.e4m3.f32 function=133 13=25
llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m3.e5m2.f32 function=133 13=25
llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e3m2.e2m1.f32 function=133 13=25
llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e3m2.e2m3.f32 function=133 13=25
llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e3m2.e3m2.f32 function=133 13=25
llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e3m2.e4m3.f32 function=133 13=25
llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e3m2.e5m2.f32 function=133 13=25
llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e4m3.e2m1.f32 function=133 13=25
llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e4m3.e2m3.f32 function=133 13=25
llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e4m3.e3m2.f32 function=133 13=25
llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e4m3.e4m3.f32 function=133 13=25
llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e4m3.e5m2.f32 function=133 13=25
llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e5m2.e2m1.f32 function=133 13=25
llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e5m2.e2m3.f32 function=133 13=25
llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e5m2.e3m2.f32 function=133 13=25
llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e5m2.e4m3.f32 function=133 13=25
llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e5m2.e5m2.f32 function=133 13=25
llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.s4 function=133 9=26
llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.s4.u4 function=133 9=26
llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.s8 function=133 13=25
llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.s8.u8 function=133 13=25
llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.s4 function=133 9=26
llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.s4.u4 function=133 9=26
llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.s8 function=133 13=25
llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.s8.u8 function=133 13=25
llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.u4 function=133 9=26
llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.u4.s4 function=133 9=26
llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.u8 function=133 13=25
llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.u8.s8 function=133 13=25
llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.u4 function=133 9=26
llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.u4.s4 function=133 9=26
llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.u8 function=133 13=25
llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.u8.s8 function=133 13=25
llvm.nvvm.mma.sp.ordered.metadata.m16n8k8.row.col.tf32 function=133 9=15
llvm.nvvm.mma.xor.popc.m16n8k128.row.col.b1 function=133
llvm.nvvm.mma.xor.popc.m16n8k256.row.col.b1 function=133
llvm.nvvm.mma.xor.popc.m8n8k128.row.col.b1 function=133
llvm.nvvm.move.double function=41
llvm.nvvm.move.float function=41
llvm.nvvm.move.i16 function=41
llvm.nvvm.move.i32 function=41
llvm.nvvm.move.i64 function=41
llvm.nvvm.move.ptr overloaded function=41
llvm.nvvm.mul.rm.d function=40
llvm.nvvm.mul.rm.f function=40
llvm.nvvm.mul.rm.ftz.f function=40
llvm.nvvm.mul.rn.d function=40
llvm.nvvm.mul.rn.f function=40
llvm.nvvm.mul.rn.ftz.f function=40
llvm.nvvm.mul.rp.d function=40
llvm.nvvm.mul.rp.f function=40
llvm.nvvm.mul.rp.ftz.f function=40
llvm.nvvm.mul.rz.d function=40
llvm.nvvm.mul.rz.f function=40
llvm.nvvm.mul.rz.ftz.f function=40
llvm.nvvm.mul24.i function=40
llvm.nvvm.mul24.ui function=40
llvm.nvvm.mulhi.i function=40
llvm.nvvm.mulhi.ll function=40
llvm.nvvm.mulhi.s function=40
llvm.nvvm.mulhi.ui function=40
llvm.nvvm.mulhi.ull function=40
llvm.nvvm.mulhi.us function=40
llvm.nvvm.nanosleep function=134
llvm.nvvm.neg.bf16 function=40
llvm.nvvm.neg.bf16x2 function=40
llvm.nvvm.pm.event.mask function=134 0=0
llvm.nvvm.prefetch.L1 function=58 0=3
llvm.nvvm.prefetch.L2 function=58 0=3
llvm.nvvm.prefetch.global.L1 function=58 0=3
llvm.nvvm.prefetch.global.L2 function=58 0=3
llvm.nvvm.prefetch.global.L2.evict.last function=58 0=3
llvm.nvvm.prefetch.global.L2.evict.normal function=58 0=3
llvm.nvvm.prefetch.local.L1 function=58 0=3
llvm.nvvm.prefetch.local.L2 function=58 0=3
llvm.nvvm.prefetch.tensormap overloaded function=58 0=3
llvm.nvvm.prefetchu.L1 function=58 0=3
llvm.nvvm.prmt function=40
llvm.nvvm.prmt.b4e function=40
llvm.nvvm.prmt.ecl function=40
llvm.nvvm.prmt.ecr function=40
llvm.nvvm.prmt.f4e function=40
llvm.nvvm.prmt.rc16 function=40
llvm.nvvm.prmt.rc8 function=40
llvm.nvvm.rcp.approx.ftz.d function=41
llvm.nvvm.rcp.approx.ftz.f function=41
llvm.nvvm.rcp.rm.d function=41
llvm.nvvm.rcp.rm.f function=41
llvm.nvvm.rcp.rm.ftz.f function=41
llvm.nvvm.rcp.rn.d function=41
llvm.nvvm.rcp.rn.f function=41
llvm.nvvm.rcp.rn.ftz.f function=41
llvm.nvvm.rcp.rp.d function=41
llvm.nvvm.rcp.rp.f function=41
llvm.nvvm.rcp.rp.ftz.f function=41
llvm.nvvm.rcp.rz.d function=41
llvm.nvvm.rcp.rz.f function=41
llvm.nvvm.rcp.rz.ftz.f function=41
llvm.nvvm.read.ptx.sreg.aggr_smem_size function=40 result=1
llvm.nvvm.read.ptx.sreg.clock function=110 result=1
llvm.nvvm.read.ptx.sreg.clock64 function=110 result=1
llvm.nvvm.read.ptx.sreg.cluster.ctaid.w function=40 result=27
llvm.nvvm.read.ptx.sreg.cluster.ctaid.x function=40 result=28
llvm.nvvm.read.ptx.sreg.cluster.ctaid.y function=40 result=29
llvm.nvvm.read.ptx.sreg.cluster.ctaid.z function=40 result=29
llvm.nvvm.read.ptx.sreg.cluster.ctarank function=40 result=1
llvm.nvvm.read.ptx.sreg.cluster.nctaid.w function=40 result=27
llvm.nvvm.read.ptx.sreg.cluster.nctaid.x function=40 result=30
llvm.nvvm.read.ptx.sreg.cluster.nctaid.y function=40 result=31
llvm.nvvm.read.ptx.sreg.cluster.nctaid.z function=40 result=31
llvm.nvvm.read.ptx.sreg.cluster.nctarank function=40 result=1
llvm.nvvm.read.ptx.sreg.clusterid.w function=40 result=27
llvm.nvvm.read.ptx.sreg.clusterid.x function=40 result=28
llvm.nvvm.read.ptx.sreg.clusterid.y function=40 result=29
llvm.nvvm.read.ptx.sreg.clusterid.z function=40 result=29
llvm.nvvm.read.ptx.sreg.ctaid.w function=40 result=27
llvm.nvvm.read.ptx.sreg.ctaid.x function=40 result=28
llvm.nvvm.read.ptx.sreg.ctaid.y function=40 result=29
llvm.nvvm.read.ptx.sreg.ctaid.z function=40 result=29
llvm.nvvm.read.ptx.sreg.dynamic_smem_size function=40 result=1
llvm.nvvm.read.ptx.sreg.envreg0 function=40 result=1
llvm.nvvm.read.ptx.sreg.envreg1 function=40 result=1
llvm.nvvm.read.ptx.sreg.envreg10 function=40 result=1
llvm.nvvm.read.ptx.sreg.envreg11 function=40 result=1
llvm.nvvm.read.ptx.sreg.envreg12 function=40 result=1
llvm.nvvm.read.ptx.sreg.envreg13 function=40 result=1
llvm.nvvm.read.ptx.sreg.envreg14 function=40 result=1
llvm.nvvm.read.ptx.sreg.envreg15 function=40 result=1
llvm.nvvm.read.ptx.sreg.envreg16 function=40 result=1
llvm.nvvm.read.ptx.sreg.envreg17 function=40 result=1
llvm.nvvm.read.ptx.sreg.envreg18 function=40 result=1
llvm.nvvm.read.ptx.sreg.envreg19 function=40 result=1
llvm.nvvm.read.ptx.sreg.envreg2 function=40 result=1
llvm.nvvm.read.ptx.sreg.envreg20 function=40 result=1
llvm.nvvm.read.ptx.sreg.envreg21 function=40 result=1
llvm.nvvm.read.ptx.sreg.envreg22 function=40 result=1
llvm.nvvm.read.ptx.sreg.envreg23 function=40 result=1
llvm.nvvm.read.ptx.sreg.envreg24 function=40 result=1
llvm.nvvm.read.ptx.sreg.envreg25 function=40 result=1
llvm.nvvm.read.ptx.sreg.envreg26 function=40 result=1
llvm.nvvm.read.ptx.sreg.envreg27 function=40 result=1
llvm.nvvm.read.ptx.sreg.envreg28 function=40 result=1
llvm.nvvm.read.ptx.sreg.envreg29 function=40 result=1
llvm.nvvm.read.ptx.sreg.envreg3 function=40 result=1
llvm.nvvm.read.ptx.sreg.envreg30 function=40 result=1
llvm.nvvm.read.ptx.sreg.envreg31 function=40 result=1
llvm.nvvm.read.ptx.sreg.envreg4 function=40 result=1
llvm.nvvm.read.ptx.sreg.envreg5 function=40 result=1
llvm.nvvm.read.ptx.sreg.envreg6 function=40 result=1
llvm.nvvm.read.ptx.sreg.envreg7 function=40 result=1
llvm.nvvm.read.ptx.sreg.envreg8 function=40 result=1
llvm.nvvm.read.ptx.sreg.envreg9 function=40 result=1
llvm.nvvm.read.ptx.sreg.globaltimer function=110 result=1
llvm.nvvm.read.ptx.sreg.globaltimer.lo function=110 result=1
llvm.nvvm.read.ptx.sreg.gridid function=40 result=1
llvm.nvvm.read.ptx.sreg.laneid function=40 result=32
llvm.nvvm.read.ptx.sreg.lanemask.eq function=40 result=1
llvm.nvvm.read.ptx.sreg.lanemask.ge function=40 result=1
llvm.nvvm.read.ptx.sreg.lanemask.gt function=40 result=1
llvm.nvvm.read.ptx.sreg.lanemask.le function=40 result=1
llvm.nvvm.read.ptx.sreg.lanemask.lt function=40 result=1
llvm.nvvm.read.ptx.sreg.nclusterid.w function=40 result=27
llvm.nvvm.read.ptx.sreg.nclusterid.x function=40 result=30
llvm.nvvm.read.ptx.sreg.nclusterid.y function=40 result=31
llvm.nvvm.read.ptx.sreg.nclusterid.z function=40 result=31
llvm.nvvm.read.ptx.sreg.nctaid.w function=40 result=27
llvm.nvvm.read.ptx.sreg.nctaid.x function=40 result=30
llvm.nvvm.read.ptx.sreg.nctaid.y function=40 result=31
llvm.nvvm.read.ptx.sreg.nctaid.z function=40 result=31
llvm.nvvm.read.ptx.sreg.nsmid function=40 result=1
llvm.nvvm.read.ptx.sreg.ntid.w function=40 result=27
llvm.nvvm.read.ptx.sreg.ntid.x function=40 result=33
llvm.nvvm.read.ptx.sreg.ntid.y function=40 result=33
llvm.nvvm.read.ptx.sreg.ntid.z function=40 result=34
llvm.nvvm.read.ptx.sreg.nwarpid function=40 result=1
llvm.nvvm.read.ptx.sreg.pm0 function=110 result=1
llvm.nvvm.read.ptx.sreg.pm1 function=110 result=1
llvm.nvvm.read.ptx.sreg.pm2 function=110 result=1
llvm.nvvm.read.ptx.sreg.pm3 function=110 result=1
llvm.nvvm.read.ptx.sreg.smid function=40 result=1
llvm.nvvm.read.ptx.sreg.tid.w function=40 result=27
llvm.nvvm.read.ptx.sreg.tid.x function=40 result=20
llvm.nvvm.read.ptx.sreg.tid.y function=40 result=20
llvm.nvvm.read.ptx.sreg.tid.z function=40 result=35
llvm.nvvm.read.ptx.sreg.total_smem_size function=40 result=1
llvm.nvvm.read.ptx.sreg.warpid function=40 result=1
llvm.nvvm.read.ptx.sreg.warpsize function=40 result=36
llvm.nvvm.redux.sync.add function=129
llvm.nvvm.redux.sync.and function=129
llvm.nvvm.redux.sync.fmax function=129
llvm.nvvm.redux.sync.fmax.NaN function=129
llvm.nvvm.redux.sync.fmax.abs function=129
llvm.nvvm.redux.sync.fmax.abs.NaN function=129
llvm.nvvm.redux.sync.fmin function=129
llvm.nvvm.redux.sync.fmin.NaN function=129
llvm.nvvm.redux.sync.fmin.abs function=129
llvm.nvvm.redux.sync.fmin.abs.NaN function=129
llvm.nvvm.redux.sync.max function=129
llvm.nvvm.redux.sync.min function=129
llvm.nvvm.redux.sync.or function=129
llvm.nvvm.redux.sync.umax function=129
llvm.nvvm.redux.sync.umin function=129
llvm.nvvm.redux.sync.xor function=129
llvm.nvvm.reflect function=40
llvm.nvvm.round.d function=40
llvm.nvvm.round.f function=40
llvm.nvvm.round.ftz.f function=40
llvm.nvvm.rsqrt.approx.d function=41
llvm.nvvm.rsqrt.approx.f function=41
llvm.nvvm.rsqrt.approx.ftz.d function=41
llvm.nvvm.rsqrt.approx.ftz.f function=41
llvm.nvvm.sad.i function=40
llvm.nvvm.sad.ll function=40
llvm.nvvm.sad.s function=40
llvm.nvvm.sad.ui function=40
llvm.nvvm.sad.ull function=40
llvm.nvvm.sad.us function=40
llvm.nvvm.saturate.d function=40
llvm.nvvm.saturate.f function=40
llvm.nvvm.saturate.ftz.f function=40
llvm.nvvm.setmaxnreg.dec.sync.aligned.u32 function=134 0=37
llvm.nvvm.setmaxnreg.inc.sync.aligned.u32 function=134 0=37
llvm.nvvm.sext.clamp function=40
llvm.nvvm.sext.wrap function=40
llvm.nvvm.shfl.bfly.f32 function=129
llvm.nvvm.shfl.bfly.f32p function=129
llvm.nvvm.shfl.bfly.i32 function=129
llvm.nvvm.shfl.bfly.i32p function=129
llvm.nvvm.shfl.down.f32 function=129
llvm.nvvm.shfl.down.f32p function=129
llvm.nvvm.shfl.down.i32 function=129
llvm.nvvm.shfl.down.i32p function=129
llvm.nvvm.shfl.idx.f32 function=129
llvm.nvvm.shfl.idx.f32p function=129
llvm.nvvm.shfl.idx.i32 function=129
llvm.nvvm.shfl.idx.i32p function=129
llvm.nvvm.shfl.sync.bfly.f32 function=129
llvm.nvvm.shfl.sync.bfly.f32p function=129
llvm.nvvm.shfl.sync.bfly.i32 function=129
llvm.nvvm.shfl.sync.bfly.i32p function=129
llvm.nvvm.shfl.sync.down.f32 function=129
llvm.nvvm.shfl.sync.down.f32p function=129
llvm.nvvm.shfl.sync.down.i32 function=129
llvm.nvvm.shfl.sync.down.i32p function=129
llvm.nvvm.shfl.sync.idx.f32 function=129
llvm.nvvm.shfl.sync.idx.f32p function=129
llvm.nvvm.shfl.sync.idx.i32 function=129
llvm.nvvm.shfl.sync.idx.i32p function=129
llvm.nvvm.shfl.sync.up.f32 function=129
llvm.nvvm.shfl.sync.up.f32p function=129
llvm.nvvm.shfl.sync.up.i32 function=129
llvm.nvvm.shfl.sync.up.i32p function=129
llvm.nvvm.shfl.up.f32 function=129
llvm.nvvm.shfl.up.f32p function=129
llvm.nvvm.shfl.up.i32 function=129
llvm.nvvm.shfl.up.i32p function=129
llvm.nvvm.sin.approx.f function=41
llvm.nvvm.sin.approx.ftz.f function=41
llvm.nvvm.sqrt.approx.f function=41
llvm.nvvm.sqrt.approx.ftz.f function=41
llvm.nvvm.sqrt.f function=41
llvm.nvvm.sqrt.rm.d function=41
llvm.nvvm.sqrt.rm.f function=41
llvm.nvvm.sqrt.rm.ftz.f function=41
llvm.nvvm.sqrt.rn.d function=41
llvm.nvvm.sqrt.rn.f function=41
llvm.nvvm.sqrt.rn.ftz.f function=41
llvm.nvvm.sqrt.rp.d function=41
llvm.nvvm.sqrt.rp.f function=41
llvm.nvvm.sqrt.rp.ftz.f function=41
llvm.nvvm.sqrt.rz.d function=41
llvm.nvvm.sqrt.rz.f function=41
llvm.nvvm.sqrt.rz.ftz.f function=41
llvm.nvvm.st.bulk function=59 0=7 2=0
llvm.nvvm.st.bulk.shared.cta function=59 0=7 2=0
llvm.nvvm.stmatrix.sync.aligned.m16n8.x1.trans.b8 overloaded function=131 0=7
llvm.nvvm.stmatrix.sync.aligned.m16n8.x2.trans.b8 overloaded function=131 0=7
llvm.nvvm.stmatrix.sync.aligned.m16n8.x4.trans.b8 overloaded function=131 0=7
llvm.nvvm.stmatrix.sync.aligned.m8n8.x1.b16 overloaded function=131 0=7
llvm.nvvm.stmatrix.sync.aligned.m8n8.x1.trans.b16 overloaded function=131 0=7
llvm.nvvm.stmatrix.sync.aligned.m8n8.x2.b16 overloaded function=131 0=7
llvm.nvvm.stmatrix.sync.aligned.m8n8.x2.trans.b16 overloaded function=131 0=7
llvm.nvvm.stmatrix.sync.aligned.m8n8.x4.b16 overloaded function=131 0=7
llvm.nvvm.stmatrix.sync.aligned.m8n8.x4.trans.b16 overloaded function=131 0=7
llvm.nvvm.suld.1d.array.i16.clamp function=99
llvm.nvvm.suld.1d.array.i16.trap function=135
llvm.nvvm.suld.1d.array.i16.zero function=99
llvm.nvvm.suld.1d.array.i32.clamp function=99
llvm.nvvm.suld.1d.array.i32.trap function=135
llvm.nvvm.suld.1d.array.i32.zero function=99
llvm.nvvm.suld.1d.array.i64.clamp function=99
llvm.nvvm.suld.1d.array.i64.trap function=135
llvm.nvvm.suld.1d.array.i64.zero function=99
llvm.nvvm.suld.1d.array.i8.clamp function=99
llvm.nvvm.suld.1d.array.i8.trap function=135
llvm.nvvm.suld.1d.array.i8.zero function=99
llvm.nvvm.suld.1d.array.v2i16.clamp function=99
llvm.nvvm.suld.1d.array.v2i16.trap function=135
llvm.nvvm.suld.1d.array.v2i16.zero function=99
llvm.nvvm.suld.1d.array.v2i32.clamp function=99
llvm.nvvm.suld.1d.array.v2i32.trap function=135
llvm.nvvm.suld.1d.array.v2i32.zero function=99
llvm.nvvm.suld.1d.array.v2i64.clamp function=99
llvm.nvvm.suld.1d.array.v2i64.trap function=135
llvm.nvvm.suld.1d.array.v2i64.zero function=99
llvm.nvvm.suld.1d.array.v2i8.clamp function=99
llvm.nvvm.suld.1d.array.v2i8.trap function=135
llvm.nvvm.suld.1d.array.v2i8.zero function=99
llvm.nvvm.suld.1d.array.v4i16.clamp function=99
llvm.nvvm.suld.1d.array.v4i16.trap function=135
llvm.nvvm.suld.1d.array.v4i16.zero function=99
llvm.nvvm.suld.1d.array.v4i32.clamp function=99
llvm.nvvm.suld.1d.array.v4i32.trap function=135
llvm.nvvm.suld.1d.array.v4i32.zero function=99
llvm.nvvm.suld.1d.array.v4i8.clamp function=99
llvm.nvvm.suld.1d.array.v4i8.trap function=135
llvm.nvvm.suld.1d.array.v4i8.zero function=99
llvm.nvvm.suld.1d.i16.clamp function=99
llvm.nvvm.suld.1d.i16.trap function=135
llvm.nvvm.suld.1d.i16.zero function=99
llvm.nvvm.suld.1d.i32.clamp function=99
llvm.nvvm.suld.1d.i32.trap function=135
llvm.nvvm.suld.1d.i32.zero function=99
llvm.nvvm.suld.1d.i64.clamp function=99
llvm.nvvm.suld.1d.i64.trap function=135
llvm.nvvm.suld.1d.i64.zero function=99
llvm.nvvm.suld.1d.i8.clamp function=99
llvm.nvvm.suld.1d.i8.trap function=135
llvm.nvvm.suld.1d.i8.zero function=99
llvm.nvvm.suld.1d.v2i16.clamp function=99
llvm.nvvm.suld.1d.v2i16.trap function=135
llvm.nvvm.suld.1d.v2i16.zero function=99
llvm.nvvm.suld.1d.v2i32.clamp function=99
llvm.nvvm.suld.1d.v2i32.trap function=135
llvm.nvvm.suld.1d.v2i32.zero function=99
llvm.nvvm.suld.1d.v2i64.clamp function=99
llvm.nvvm.suld.1d.v2i64.trap function=135
llvm.nvvm.suld.1d.v2i64.zero function=99
llvm.nvvm.suld.1d.v2i8.clamp function=99
llvm.nvvm.suld.1d.v2i8.trap function=135
llvm.nvvm.suld.1d.v2i8.zero function=99
llvm.nvvm.suld.1d.v4i16.clamp function=99
llvm.nvvm.suld.1d.v4i16.trap function=135
llvm.nvvm.suld.1d.v4i16.zero function=99
llvm.nvvm.suld.1d.v4i32.clamp function=99
llvm.nvvm.suld.1d.v4i32.trap function=135
llvm.nvvm.suld.1d.v4i32.zero function=99
llvm.nvvm.suld.1d.v4i8.clamp function=99
llvm.nvvm.suld.1d.v4i8.trap function=135
llvm.nvvm.suld.1d.v4i8.zero function=99
llvm.nvvm.suld.2d.array.i16.clamp function=99
llvm.nvvm.suld.2d.array.i16.trap function=135
llvm.nvvm.suld.2d.array.i16.zero function=99
llvm.nvvm.suld.2d.array.i32.clamp function=99
llvm.nvvm.suld.2d.array.i32.trap function=135
llvm.nvvm.suld.2d.array.i32.zero function=99
llvm.nvvm.suld.2d.array.i64.clamp function=99
llvm.nvvm.suld.2d.array.i64.trap function=135
llvm.nvvm.suld.2d.array.i64.zero function=99
llvm.nvvm.suld.2d.array.i8.clamp function=99
llvm.nvvm.suld.2d.array.i8.trap function=135
llvm.nvvm.suld.2d.array.i8.zero function=99
llvm.nvvm.suld.2d.array.v2i16.clamp function=99
llvm.nvvm.suld.2d.array.v2i16.trap function=135
llvm.nvvm.suld.2d.array.v2i16.zero function=99
llvm.nvvm.suld.2d.array.v2i32.clamp function=99
llvm.nvvm.suld.2d.array.v2i32.trap function=135
llvm.nvvm.suld.2d.array.v2i32.zero function=99
llvm.nvvm.suld.2d.array.v2i64.clamp function=99
llvm.nvvm.suld.2d.array.v2i64.trap function=135
llvm.nvvm.suld.2d.array.v2i64.zero function=99
llvm.nvvm.suld.2d.array.v2i8.clamp function=99
llvm.nvvm.suld.2d.array.v2i8.trap function=135
llvm.nvvm.suld.2d.array.v2i8.zero function=99
llvm.nvvm.suld.2d.array.v4i16.clamp function=99
llvm.nvvm.suld.2d.array.v4i16.trap function=135
llvm.nvvm.suld.2d.array.v4i16.zero function=99
llvm.nvvm.suld.2d.array.v4i32.clamp function=99
llvm.nvvm.suld.2d.array.v4i32.trap function=135
llvm.nvvm.suld.2d.array.v4i32.zero function=99
llvm.nvvm.suld.2d.array.v4i8.clamp function=99
llvm.nvvm.suld.2d.array.v4i8.trap function=135
llvm.nvvm.suld.2d.array.v4i8.zero function=99
llvm.nvvm.suld.2d.i16.clamp function=99
llvm.nvvm.suld.2d.i16.trap function=135
llvm.nvvm.suld.2d.i16.zero function=99
llvm.nvvm.suld.2d.i32.clamp function=99
llvm.nvvm.suld.2d.i32.trap function=135
llvm.nvvm.suld.2d.i32.zero function=99
llvm.nvvm.suld.2d.i64.clamp function=99
llvm.nvvm.suld.2d.i64.trap function=135
llvm.nvvm.suld.2d.i64.zero function=99
llvm.nvvm.suld.2d.i8.clamp function=99
llvm.nvvm.suld.2d.i8.trap function=135
llvm.nvvm.suld.2d.i8.zero function=99
llvm.nvvm.suld.2d.v2i16.clamp function=99
llvm.nvvm.suld.2d.v2i16.trap function=135
llvm.nvvm.suld.2d.v2i16.zero function=99
llvm.nvvm.suld.2d.v2i32.clamp function=99
llvm.nvvm.suld.2d.v2i32.trap function=135
llvm.nvvm.suld.2d.v2i32.zero function=99
llvm.nvvm.suld.2d.v2i64.clamp function=99
llvm.nvvm.suld.2d.v2i64.trap function=135
llvm.nvvm.suld.2d.v2i64.zero function=99
llvm.nvvm.suld.2d.v2i8.clamp function=99
llvm.nvvm.suld.2d.v2i8.trap function=135
llvm.nvvm.suld.2d.v2i8.zero function=99
llvm.nvvm.suld.2d.v4i16.clamp function=99
llvm.nvvm.suld.2d.v4i16.trap function=135
llvm.nvvm.suld.2d.v4i16.zero function=99
llvm.nvvm.suld.2d.v4i32.clamp function=99
llvm.nvvm.suld.2d.v4i32.trap function=135
llvm.nvvm.suld.2d.v4i32.zero function=99
llvm.nvvm.suld.2d.v4i8.clamp function=99
llvm.nvvm.suld.2d.v4i8.trap function=135
llvm.nvvm.suld.2d.v4i8.zero function=99
llvm.nvvm.suld.3d.i16.clamp function=99
llvm.nvvm.suld.3d.i16.trap function=135
llvm.nvvm.suld.3d.i16.zero function=99
llvm.nvvm.suld.3d.i32.clamp function=99
llvm.nvvm.suld.3d.i32.trap function=135
llvm.nvvm.suld.3d.i32.zero function=99
llvm.nvvm.suld.3d.i64.clamp function=99
llvm.nvvm.suld.3d.i64.trap function=135
llvm.nvvm.suld.3d.i64.zero function=99
llvm.nvvm.suld.3d.i8.clamp function=99
llvm.nvvm.suld.3d.i8.trap function=135
llvm.nvvm.suld.3d.i8.zero function=99
llvm.nvvm.suld.3d.v2i16.clamp function=99
llvm.nvvm.suld.3d.v2i16.trap function=135
llvm.nvvm.suld.3d.v2i16.zero function=99
llvm.nvvm.suld.3d.v2i32.clamp function=99
llvm.nvvm.suld.3d.v2i32.trap function=135
llvm.nvvm.suld.3d.v2i32.zero function=99
llvm.nvvm.suld.3d.v2i64.clamp function=99
llvm.nvvm.suld.3d.v2i64.trap function=135
llvm.nvvm.suld.3d.v2i64.zero function=99
llvm.nvvm.suld.3d.v2i8.clamp function=99
llvm.nvvm.suld.3d.v2i8.trap function=135
llvm.nvvm.suld.3d.v2i8.zero function=99
llvm.nvvm.suld.3d.v4i16.clamp function=99
llvm.nvvm.suld.3d.v4i16.trap function=135
llvm.nvvm.suld.3d.v4i16.zero function=99
llvm.nvvm.suld.3d.v4i32.clamp function=99
llvm.nvvm.suld.3d.v4i32.trap function=135
llvm.nvvm.suld.3d.v4i32.zero function=99
llvm.nvvm.suld.3d.v4i8.clamp function=99
llvm.nvvm.suld.3d.v4i8.trap function=135
llvm.nvvm.suld.3d.v4i8.zero function=99
llvm.nvvm.suq.array.size function=41
llvm.nvvm.suq.channel.data.type function=41
llvm.nvvm.suq.channel.order function=41
llvm.nvvm.suq.depth function=41
llvm.nvvm.suq.height function=41
llvm.nvvm.suq.width function=41
llvm.nvvm.sust.b.1d.array.i16.clamp function=136
llvm.nvvm.sust.b.1d.array.i16.trap function=137
llvm.nvvm.sust.b.1d.array.i16.zero function=136
llvm.nvvm.sust.b.1d.array.i32.clamp function=136
llvm.nvvm.sust.b.1d.array.i32.trap function=137
llvm.nvvm.sust.b.1d.array.i32.zero function=136
llvm.nvvm.sust.b.1d.array.i64.clamp function=136
llvm.nvvm.sust.b.1d.array.i64.trap function=137
llvm.nvvm.sust.b.1d.array.i64.zero function=136
llvm.nvvm.sust.b.1d.array.i8.clamp function=136
llvm.nvvm.sust.b.1d.array.i8.trap function=137
llvm.nvvm.sust.b.1d.array.i8.zero function=136
llvm.nvvm.sust.b.1d.array.v2i16.clamp function=136
llvm.nvvm.sust.b.1d.array.v2i16.trap function=137
llvm.nvvm.sust.b.1d.array.v2i16.zero function=136
llvm.nvvm.sust.b.1d.array.v2i32.clamp function=136
llvm.nvvm.sust.b.1d.array.v2i32.trap function=137
llvm.nvvm.sust.b.1d.array.v2i32.zero function=136
llvm.nvvm.sust.b.1d.array.v2i64.clamp function=136
llvm.nvvm.sust.b.1d.array.v2i64.trap function=137
llvm.nvvm.sust.b.1d.array.v2i64.zero function=136
llvm.nvvm.sust.b.1d.array.v2i8.clamp function=136
llvm.nvvm.sust.b.1d.array.v2i8.trap function=137
llvm.nvvm.sust.b.1d.array.v2i8.zero function=136
llvm.nvvm.sust.b.1d.array.v4i16.clamp function=136
llvm.nvvm.sust.b.1d.array.v4i16.trap function=137
llvm.nvvm.sust.b.1d.array.v4i16.zero function=136
llvm.nvvm.sust.b.1d.array.v4i32.clamp function=136
llvm.nvvm.sust.b.1d.array.v4i32.trap function=137
llvm.nvvm.sust.b.1d.array.v4i32.zero function=136
llvm.nvvm.sust.b.1d.array.v4i8.clamp function=136
llvm.nvvm.sust.b.1d.array.v4i8.trap function=137
llvm.nvvm.sust.b.1d.array.v4i8.zero function=136
llvm.nvvm.sust.b.1d.i16.clamp function=136
llvm.nvvm.sust.b.1d.i16.trap function=137
llvm.nvvm.sust.b.1d.i16.zero function=136
llvm.nvvm.sust.b.1d.i32.clamp function=136
llvm.nvvm.sust.b.1d.i32.trap function=137
llvm.nvvm.sust.b.1d.i32.zero function=136
llvm.nvvm.sust.b.1d.i64.clamp function=136
llvm.nvvm.sust.b.1d.i64.trap function=137
llvm.nvvm.sust.b.1d.i64.zero function=136
llvm.nvvm.sust.b.1d.i8.clamp function=136
llvm.nvvm.sust.b.1d.i8.trap function=137
llvm.nvvm.sust.b.1d.i8.zero function=136
llvm.nvvm.sust.b.1d.v2i16.clamp function=136
llvm.nvvm.sust.b.1d.v2i16.trap function=137
llvm.nvvm.sust.b.1d.v2i16.zero function=136
llvm.nvvm.sust.b.1d.v2i32.clamp function=136
llvm.nvvm.sust.b.1d.v2i32.trap function=137
llvm.nvvm.sust.b.1d.v2i32.zero function=136
llvm.nvvm.sust.b.1d.v2i64.clamp function=136
llvm.nvvm.sust.b.1d.v2i64.trap function=137
llvm.nvvm.sust.b.1d.v2i64.zero function=136
llvm.nvvm.sust.b.1d.v2i8.clamp function=136
llvm.nvvm.sust.b.1d.v2i8.trap function=137
llvm.nvvm.sust.b.1d.v2i8.zero function=136
llvm.nvvm.sust.b.1d.v4i16.clamp function=136
llvm.nvvm.sust.b.1d.v4i16.trap function=137
llvm.nvvm.sust.b.1d.v4i16.zero function=136
llvm.nvvm.sust.b.1d.v4i32.clamp function=136
llvm.nvvm.sust.b.1d.v4i32.trap function=137
llvm.nvvm.sust.b.1d.v4i32.zero function=136
llvm.nvvm.sust.b.1d.v4i8.clamp function=136
llvm.nvvm.sust.b.1d.v4i8.trap function=137
llvm.nvvm.sust.b.1d.v4i8.zero function=136
llvm.nvvm.sust.b.2d.array.i16.clamp function=136
llvm.nvvm.sust.b.2d.array.i16.trap function=137
llvm.nvvm.sust.b.2d.array.i16.zero function=136
llvm.nvvm.sust.b.2d.array.i32.clamp function=136
llvm.nvvm.sust.b.2d.array.i32.trap function=137
llvm.nvvm.sust.b.2d.array.i32.zero function=136
llvm.nvvm.sust.b.2d.array.i64.clamp function=136
llvm.nvvm.sust.b.2d.array.i64.trap function=137
llvm.nvvm.sust.b.2d.array.i64.zero function=136
llvm.nvvm.sust.b.2d.array.i8.clamp function=136
llvm.nvvm.sust.b.2d.array.i8.trap function=137
llvm.nvvm.sust.b.2d.array.i8.zero function=136
llvm.nvvm.sust.b.2d.array.v2i16.clamp function=136
llvm.nvvm.sust.b.2d.array.v2i16.trap function=137
llvm.nvvm.sust.b.2d.array.v2i16.zero function=136
llvm.nvvm.sust.b.2d.array.v2i32.clamp function=136
llvm.nvvm.sust.b.2d.array.v2i32.trap function=137
llvm.nvvm.sust.b.2d.array.v2i32.zero function=136
llvm.nvvm.sust.b.2d.array.v2i64.clamp function=136
llvm.nvvm.sust.b.2d.array.v2i64.trap function=137
llvm.nvvm.sust.b.2d.array.v2i64.zero function=136
llvm.nvvm.sust.b.2d.array.v2i8.clamp function=136
llvm.nvvm.sust.b.2d.array.v2i8.trap function=137
llvm.nvvm.sust.b.2d.array.v2i8.zero function=136
llvm.nvvm.sust.b.2d.array.v4i16.clamp function=136
llvm.nvvm.sust.b.2d.array.v4i16.trap function=137
llvm.nvvm.sust.b.2d.array.v4i16.zero function=136
llvm.nvvm.sust.b.2d.array.v4i32.clamp function=136
llvm.nvvm.sust.b.2d.array.v4i32.trap function=137
llvm.nvvm.sust.b.2d.array.v4i32.zero function=136
llvm.nvvm.sust.b.2d.array.v4i8.clamp function=136
llvm.nvvm.sust.b.2d.array.v4i8.trap function=137
llvm.nvvm.sust.b.2d.array.v4i8.zero function=136
llvm.nvvm.sust.b.2d.i16.clamp function=136
llvm.nvvm.sust.b.2d.i16.trap function=137
llvm.nvvm.sust.b.2d.i16.zero function=136
llvm.nvvm.sust.b.2d.i32.clamp function=136
llvm.nvvm.sust.b.2d.i32.trap function=137
llvm.nvvm.sust.b.2d.i32.zero function=136
llvm.nvvm.sust.b.2d.i64.clamp function=136
llvm.nvvm.sust.b.2d.i64.trap function=137
llvm.nvvm.sust.b.2d.i64.zero function=136
llvm.nvvm.sust.b.2d.i8.clamp function=136
llvm.nvvm.sust.b.2d.i8.trap function=137
llvm.nvvm.sust.b.2d.i8.zero function=136
llvm.nvvm.sust.b.2d.v2i16.clamp function=136
llvm.nvvm.sust.b.2d.v2i16.trap function=137
llvm.nvvm.sust.b.2d.v2i16.zero function=136
llvm.nvvm.sust.b.2d.v2i32.clamp function=136
llvm.nvvm.sust.b.2d.v2i32.trap function=137
llvm.nvvm.sust.b.2d.v2i32.zero function=136
llvm.nvvm.sust.b.2d.v2i64.clamp function=136
llvm.nvvm.sust.b.2d.v2i64.trap function=137
llvm.nvvm.sust.b.2d.v2i64.zero function=136
llvm.nvvm.sust.b.2d.v2i8.clamp function=136
llvm.nvvm.sust.b.2d.v2i8.trap function=137
llvm.nvvm.sust.b.2d.v2i8.zero function=136
llvm.nvvm.sust.b.2d.v4i16.clamp function=136
llvm.nvvm.sust.b.2d.v4i16.trap function=137
llvm.nvvm.sust.b.2d.v4i16.zero function=136
llvm.nvvm.sust.b.2d.v4i32.clamp function=136
llvm.nvvm.sust.b.2d.v4i32.trap function=137
llvm.nvvm.sust.b.2d.v4i32.zero function=136
llvm.nvvm.sust.b.2d.v4i8.clamp function=136
llvm.nvvm.sust.b.2d.v4i8.trap function=137
llvm.nvvm.sust.b.2d.v4i8.zero function=136
llvm.nvvm.sust.b.3d.i16.clamp function=136
llvm.nvvm.sust.b.3d.i16.trap function=137
llvm.nvvm.sust.b.3d.i16.zero function=136
llvm.nvvm.sust.b.3d.i32.clamp function=136
llvm.nvvm.sust.b.3d.i32.trap function=137
llvm.nvvm.sust.b.3d.i32.zero function=136
llvm.nvvm.sust.b.3d.i64.clamp function=136
llvm.nvvm.sust.b.3d.i64.trap function=137
llvm.nvvm.sust.b.3d.i64.zero function=136
llvm.nvvm.sust.b.3d.i8.clamp function=136
llvm.nvvm.sust.b.3d.i8.trap function=137
llvm.nvvm.sust.b.3d.i8.zero function=136
llvm.nvvm.sust.b.3d.v2i16.clamp function=136
llvm.nvvm.sust.b.3d.v2i16.trap function=137
llvm.nvvm.sust.b.3d.v2i16.zero function=136
llvm.nvvm.sust.b.3d.v2i32.clamp function=136
llvm.nvvm.sust.b.3d.v2i32.trap function=137
llvm.nvvm.sust.b.3d.v2i32.zero function=136
llvm.nvvm.sust.b.3d.v2i64.clamp function=136
llvm.nvvm.sust.b.3d.v2i64.trap function=137
llvm.nvvm.sust.b.3d.v2i64.zero function=136
llvm.nvvm.sust.b.3d.v2i8.clamp function=136
llvm.nvvm.sust.b.3d.v2i8.trap function=137
llvm.nvvm.sust.b.3d.v2i8.zero function=136
llvm.nvvm.sust.b.3d.v4i16.clamp function=136
llvm.nvvm.sust.b.3d.v4i16.trap function=137
llvm.nvvm.sust.b.3d.v4i16.zero function=136
llvm.nvvm.sust.b.3d.v4i32.clamp function=136
llvm.nvvm.sust.b.3d.v4i32.trap function=137
llvm.nvvm.sust.b.3d.v4i32.zero function=136
llvm.nvvm.sust.b.3d.v4i8.clamp function=136
llvm.nvvm.sust.b.3d.v4i8.trap function=137
llvm.nvvm.sust.b.3d.v4i8.zero function=136
llvm.nvvm.sust.p.1d.array.i16.trap function=137
llvm.nvvm.sust.p.1d.array.i32.trap function=137
llvm.nvvm.sust.p.1d.array.i8.trap function=137
llvm.nvvm.sust.p.1d.array.v2i16.trap function=137
llvm.nvvm.sust.p.1d.array.v2i32.trap function=137
llvm.nvvm.sust.p.1d.array.v2i8.trap function=137
llvm.nvvm.sust.p.1d.array.v4i16.trap function=137
llvm.nvvm.sust.p.1d.array.v4i32.trap function=137
llvm.nvvm.sust.p.1d.array.v4i8.trap function=137
llvm.nvvm.sust.p.1d.i16.trap function=137
llvm.nvvm.sust.p.1d.i32.trap function=137
llvm.nvvm.sust.p.1d.i8.trap function=137
llvm.nvvm.sust.p.1d.v2i16.trap function=137
llvm.nvvm.sust.p.1d.v2i32.trap function=137
llvm.nvvm.sust.p.1d.v2i8.trap function=137
llvm.nvvm.sust.p.1d.v4i16.trap function=137
llvm.nvvm.sust.p.1d.v4i32.trap function=137
llvm.nvvm.sust.p.1d.v4i8.trap function=137
llvm.nvvm.sust.p.2d.array.i16.trap function=137
llvm.nvvm.sust.p.2d.array.i32.trap function=137
llvm.nvvm.sust.p.2d.array.i8.trap function=137
llvm.nvvm.sust.p.2d.array.v2i16.trap function=137
llvm.nvvm.sust.p.2d.array.v2i32.trap function=137
llvm.nvvm.sust.p.2d.array.v2i8.trap function=137
llvm.nvvm.sust.p.2d.array.v4i16.trap function=137
llvm.nvvm.sust.p.2d.array.v4i32.trap function=137
llvm.nvvm.sust.p.2d.array.v4i8.trap function=137
llvm.nvvm.sust.p.2d.i16.trap function=137
llvm.nvvm.sust.p.2d.i32.trap function=137
llvm.nvvm.sust.p.2d.i8.trap function=137
llvm.nvvm.sust.p.2d.v2i16.trap function=137
llvm.nvvm.sust.p.2d.v2i32.trap function=137
llvm.nvvm.sust.p.2d.v2i8.trap function=137
llvm.nvvm.sust.p.2d.v4i16.trap function=137
llvm.nvvm.sust.p.2d.v4i32.trap function=137
llvm.nvvm.sust.p.2d.v4i8.trap function=137
llvm.nvvm.sust.p.3d.i16.trap function=137
llvm.nvvm.sust.p.3d.i32.trap function=137
llvm.nvvm.sust.p.3d.i8.trap function=137
llvm.nvvm.sust.p.3d.v2i16.trap function=137
llvm.nvvm.sust.p.3d.v2i32.trap function=137
llvm.nvvm.sust.p.3d.v2i8.trap function=137
llvm.nvvm.sust.p.3d.v4i16.trap function=137
llvm.nvvm.sust.p.3d.v4i32.trap function=137
llvm.nvvm.sust.p.3d.v4i8.trap function=137
llvm.nvvm.tcgen05.alloc.cg1 function=138 0=7
llvm.nvvm.tcgen05.alloc.cg2 function=138 0=7
llvm.nvvm.tcgen05.alloc.shared.cg1 function=138 0=7
llvm.nvvm.tcgen05.alloc.shared.cg2 function=138 0=7
llvm.nvvm.tcgen05.commit.cg1 function=138 0=5
llvm.nvvm.tcgen05.commit.cg2 function=138 0=5
llvm.nvvm.tcgen05.commit.mc.cg1 function=138 0=5
llvm.nvvm.tcgen05.commit.mc.cg2 function=138 0=5
llvm.nvvm.tcgen05.commit.mc.shared.cg1 function=138 0=5
llvm.nvvm.tcgen05.commit.mc.shared.cg2 function=138 0=5
llvm.nvvm.tcgen05.commit.shared.cg1 function=138 0=5
llvm.nvvm.tcgen05.commit.shared.cg2 function=138 0=5
llvm.nvvm.tcgen05.cp.128x128b.b4x16_p64.cg1 function=138 0=5
llvm.nvvm.tcgen05.cp.128x128b.b4x16_p64.cg2 function=138 0=5
llvm.nvvm.tcgen05.cp.128x128b.b6x16_p32.cg1 function=138 0=5
llvm.nvvm.tcgen05.cp.128x128b.b6x16_p32.cg2 function=138 0=5
llvm.nvvm.tcgen05.cp.128x128b.cg1 function=138 0=5
llvm.nvvm.tcgen05.cp.128x128b.cg2 function=138 0=5
llvm.nvvm.tcgen05.cp.128x256b.b4x16_p64.cg1 function=138 0=5
llvm.nvvm.tcgen05.cp.128x256b.b4x16_p64.cg2 function=138 0=5
llvm.nvvm.tcgen05.cp.128x256b.b6x16_p32.cg1 function=138 0=5
llvm.nvvm.tcgen05.cp.128x256b.b6x16_p32.cg2 function=138 0=5
llvm.nvvm.tcgen05.cp.128x256b.cg1 function=138 0=5
llvm.nvvm.tcgen05.cp.128x256b.cg2 function=138 0=5
llvm.nvvm.tcgen05.cp.32x128b_warpx4.b4x16_p64.cg1 function=138 0=5
llvm.nvvm.tcgen05.cp.32x128b_warpx4.b4x16_p64.cg2 function=138 0=5
llvm.nvvm.tcgen05.cp.32x128b_warpx4.b6x16_p32.cg1 function=138 0=5
llvm.nvvm.tcgen05.cp.32x128b_warpx4.b6x16_p32.cg2 function=138 0=5
llvm.nvvm.tcgen05.cp.32x128b_warpx4.cg1 function=138 0=5
llvm.nvvm.tcgen05.cp.32x128b_warpx4.cg2 function=138 0=5
llvm.nvvm.tcgen05.cp.4x256b.b4x16_p64.cg1 function=138 0=5
llvm.nvvm.tcgen05.cp.4x256b.b4x16_p64.cg2 function=138 0=5
llvm.nvvm.tcgen05.cp.4x256b.b6x16_p32.cg1 function=138 0=5
llvm.nvvm.tcgen05.cp.4x256b.b6x16_p32.cg2 function=138 0=5
llvm.nvvm.tcgen05.cp.4x256b.cg1 function=138 0=5
llvm.nvvm.tcgen05.cp.4x256b.cg2 function=138 0=5
llvm.nvvm.tcgen05.cp.64x128b_warpx2_01_23.b4x16_p64.cg1 function=138 0=5
llvm.nvvm.tcgen05.cp.64x128b_warpx2_01_23.b4x16_p64.cg2 function=138 0=5
llvm.nvvm.tcgen05.cp.64x128b_warpx2_01_23.b6x16_p32.cg1 function=138 0=5
llvm.nvvm.tcgen05.cp.64x128b_warpx2_01_23.b6x16_p32.cg2 function=138 0=5
llvm.nvvm.tcgen05.cp.64x128b_warpx2_01_23.cg1 function=138 0=5
llvm.nvvm.tcgen05.cp.64x128b_warpx2_01_23.cg2 function=138 0=5
llvm.nvvm.tcgen05.cp.64x128b_warpx2_02_13.b4x16_p64.cg1 function=138 0=5
llvm.nvvm.tcgen05.cp.64x128b_warpx2_02_13.b4x16_p64.cg2 function=138 0=5
llvm.nvvm.tcgen05.cp.64x128b_warpx2_02_13.b6x16_p32.cg1 function=138 0=5
llvm.nvvm.tcgen05.cp.64x128b_warpx2_02_13.b6x16_p32.cg2 function=138 0=5
llvm.nvvm.tcgen05.cp.64x128b_warpx2_02_13.cg1 function=138 0=5
llvm.nvvm.tcgen05.cp.64x128b_warpx2_02_13.cg2 function=138 0=5
llvm.nvvm.tcgen05.dealloc.cg1 function=139 0=5
llvm.nvvm.tcgen05.dealloc.cg2 function=139 0=5
llvm.nvvm.tcgen05.fence.after.thread.sync function=69
llvm.nvvm.tcgen05.fence.before.thread.sync function=69
llvm.nvvm.tcgen05.ld.16x128b.x1 function=139 0=5 1=0
llvm.nvvm.tcgen05.ld.16x128b.x16 function=139 0=5 1=0
llvm.nvvm.tcgen05.ld.16x128b.x2 function=139 0=5 1=0
llvm.nvvm.tcgen05.ld.16x128b.x32 function=139 0=5 1=0
llvm.nvvm.tcgen05.ld.16x128b.x4 function=139 0=5 1=0
llvm.nvvm.tcgen05.ld.16x128b.x64 function=139 0=5 1=0
llvm.nvvm.tcgen05.ld.16x128b.x8 function=139 0=5 1=0
llvm.nvvm.tcgen05.ld.16x256b.x1 function=139 0=5 1=0
llvm.nvvm.tcgen05.ld.16x256b.x16 function=139 0=5 1=0
llvm.nvvm.tcgen05.ld.16x256b.x2 function=139 0=5 1=0
llvm.nvvm.tcgen05.ld.16x256b.x32 function=139 0=5 1=0
llvm.nvvm.tcgen05.ld.16x256b.x4 function=139 0=5 1=0
llvm.nvvm.tcgen05.ld.16x256b.x8 function=139 0=5 1=0
llvm.nvvm.tcgen05.ld.16x32bx2.x1 function=139 0=5 1=0 2=0
llvm.nvvm.tcgen05.ld.16x32bx2.x128 function=139 0=5 1=0 2=0
llvm.nvvm.tcgen05.ld.16x32bx2.x16 function=139 0=5 1=0 2=0
llvm.nvvm.tcgen05.ld.16x32bx2.x2 function=139 0=5 1=0 2=0
llvm.nvvm.tcgen05.ld.16x32bx2.x32 function=139 0=5 1=0 2=0
llvm.nvvm.tcgen05.ld.16x32bx2.x4 function=139 0=5 1=0 2=0
llvm.nvvm.tcgen05.ld.16x32bx2.x64 function=139 0=5 1=0 2=0
llvm.nvvm.tcgen05.ld.16x32bx2.x8 function=139 0=5 1=0 2=0
llvm.nvvm.tcgen05.ld.16x64b.x1 function=139 0=5 1=0
llvm.nvvm.tcgen05.ld.16x64b.x128 function=139 0=5 1=0
llvm.nvvm.tcgen05.ld.16x64b.x16 function=139 0=5 1=0
llvm.nvvm.tcgen05.ld.16x64b.x2 function=139 0=5 1=0
llvm.nvvm.tcgen05.ld.16x64b.x32 function=139 0=5 1=0
llvm.nvvm.tcgen05.ld.16x64b.x4 function=139 0=5 1=0
llvm.nvvm.tcgen05.ld.16x64b.x64 function=139 0=5 1=0
llvm.nvvm.tcgen05.ld.16x64b.x8 function=139 0=5 1=0
llvm.nvvm.tcgen05.ld.32x32b.x1 function=139 0=5 1=0
llvm.nvvm.tcgen05.ld.32x32b.x128 function=139 0=5 1=0
llvm.nvvm.tcgen05.ld.32x32b.x16 function=139 0=5 1=0
llvm.nvvm.tcgen05.ld.32x32b.x2 function=139 0=5 1=0
llvm.nvvm.tcgen05.ld.32x32b.x32 function=139 0=5 1=0
llvm.nvvm.tcgen05.ld.32x32b.x4 function=139 0=5 1=0
llvm.nvvm.tcgen05.ld.32x32b.x64 function=139 0=5 1=0
llvm.nvvm.tcgen05.ld.32x32b.x8 function=139 0=5 1=0
llvm.nvvm.tcgen05.mma.shared function=58 0=2 5=15 6=38 7=15
llvm.nvvm.tcgen05.mma.shared.disable_output_lane.cg1 function=58 0=2 6=15 7=15
llvm.nvvm.tcgen05.mma.shared.disable_output_lane.cg2 function=58 0=2 6=15 7=15
llvm.nvvm.tcgen05.mma.shared.mxf4.block_scale function=58 0=2 7=38 8=15
llvm.nvvm.tcgen05.mma.shared.mxf4.block_scale.block32 function=58 0=2 7=38 8=15
llvm.nvvm.tcgen05.mma.shared.mxf4nvf4.block_scale.block16 function=58 0=2 7=38 8=15
llvm.nvvm.tcgen05.mma.shared.mxf4nvf4.block_scale.block32 function=58 0=2 7=38 8=15
llvm.nvvm.tcgen05.mma.shared.mxf8f6f4.block_scale function=58 0=2 7=38 8=15
llvm.nvvm.tcgen05.mma.shared.mxf8f6f4.block_scale.block32 function=58 0=2 7=38 8=15
llvm.nvvm.tcgen05.mma.shared.scale_d function=58 0=2 5=14 6=26 7=38 8=15
llvm.nvvm.tcgen05.mma.shared.scale_d.disable_output_lane.cg1 function=58 0=2 5=14 7=26 8=15
llvm.nvvm.tcgen05.mma.shared.scale_d.disable_output_lane.cg2 function=58 0=2 5=14 7=26 8=15
llvm.nvvm.tcgen05.mma.sp.shared function=58 0=2 6=15 7=38 8=15
llvm.nvvm.tcgen05.mma.sp.shared.disable_output_lane.cg1 function=58 0=2 7=15 8=15
llvm.nvvm.tcgen05.mma.sp.shared.disable_output_lane.cg2 function=58 0=2 7=15 8=15
llvm.nvvm.tcgen05.mma.sp.shared.mxf4.block_scale function=58 0=2 8=38 9=15
llvm.nvvm.tcgen05.mma.sp.shared.mxf4.block_scale.block32 function=58 0=2 8=38 9=15
llvm.nvvm.tcgen05.mma.sp.shared.mxf4nvf4.block_scale.block16 function=58 0=2 8=38 9=15
llvm.nvvm.tcgen05.mma.sp.shared.mxf4nvf4.block_scale.block32 function=58 0=2 8=38 9=15
llvm.nvvm.tcgen05.mma.sp.shared.mxf8f6f4.block_scale function=58 0=2 8=38 9=15
llvm.nvvm.tcgen05.mma.sp.shared.mxf8f6f4.block_scale.block32 function=58 0=2 8=38 9=15
llvm.nvvm.tcgen05.mma.sp.shared.scale_d function=58 0=2 6=14 7=26 8=38 9=15
llvm.nvvm.tcgen05.mma.sp.shared.scale_d.disable_output_lane.cg1 function=58 0=2 6=14 8=26 9=15
llvm.nvvm.tcgen05.mma.sp.shared.scale_d.disable_output_lane.cg2 function=58 0=2 6=14 8=26 9=15
llvm.nvvm.tcgen05.mma.sp.tensor function=58 0=2 1=13 6=15 7=38 8=15
llvm.nvvm.tcgen05.mma.sp.tensor.ashift function=58 0=2 1=13 6=15 7=38 8=26
llvm.nvvm.tcgen05.mma.sp.tensor.disable_output_lane.cg1 function=58 0=2 1=13 7=15 8=15
llvm.nvvm.tcgen05.mma.sp.tensor.disable_output_lane.cg1.ashift function=58 0=2 1=13 7=15 8=26
llvm.nvvm.tcgen05.mma.sp.tensor.disable_output_lane.cg2 function=58 0=2 1=13 7=15 8=15
llvm.nvvm.tcgen05.mma.sp.tensor.disable_output_lane.cg2.ashift function=58 0=2 1=13 7=15 8=26
llvm.nvvm.tcgen05.mma.sp.tensor.mxf4.block_scale function=58 0=2 1=13 8=38 9=15
llvm.nvvm.tcgen05.mma.sp.tensor.mxf4.block_scale.block32 function=58 0=2 1=13 8=38 9=15
llvm.nvvm.tcgen05.mma.sp.tensor.mxf4nvf4.block_scale.block16 function=58 0=2 1=13 8=38 9=15
llvm.nvvm.tcgen05.mma.sp.tensor.mxf4nvf4.block_scale.block32 function=58 0=2 1=13 8=38 9=15
llvm.nvvm.tcgen05.mma.sp.tensor.mxf8f6f4.block_scale function=58 0=2 1=13 8=38 9=15
llvm.nvvm.tcgen05.mma.sp.tensor.mxf8f6f4.block_scale.block32 function=58 0=2 1=13 8=38 9=15
llvm.nvvm.tcgen05.mma.sp.tensor.scale_d function=58 0=2 1=13 6=14 7=26 8=38 9=15
llvm.nvvm.tcgen05.mma.sp.tensor.scale_d.ashift function=58 0=2 1=13 6=14 7=26 8=38 9=26
llvm.nvvm.tcgen05.mma.sp.tensor.scale_d.disable_output_lane.cg1 function=58 0=2 1=13 6=14 8=26 9=15
llvm.nvvm.tcgen05.mma.sp.tensor.scale_d.disable_output_lane.cg1.ashift function=58 0=2 1=13 6=14 8=26 9=26
llvm.nvvm.tcgen05.mma.sp.tensor.scale_d.disable_output_lane.cg2 function=58 0=2 1=13 6=14 8=26 9=15
llvm.nvvm.tcgen05.mma.sp.tensor.scale_d.disable_output_lane.cg2.ashift function=58 0=2 1=13 6=14 8=26 9=26
llvm.nvvm.tcgen05.mma.tensor function=58 0=2 1=13 5=15 6=38 7=15
llvm.nvvm.tcgen05.mma.tensor.ashift function=58 0=2 1=13 5=15 6=38 7=26
llvm.nvvm.tcgen05.mma.tensor.disable_output_lane.cg1 function=58 0=2 1=13 6=15 7=15
llvm.nvvm.tcgen05.mma.tensor.disable_output_lane.cg1.ashift function=58 0=2 1=13 6=15 7=26
llvm.nvvm.tcgen05.mma.tensor.disable_output_lane.cg2 function=58 0=2 1=13 6=15 7=15
llvm.nvvm.tcgen05.mma.tensor.disable_output_lane.cg2.ashift function=58 0=2 1=13 6=15 7=26
llvm.nvvm.tcgen05.mma.tensor.mxf4.block_scale function=58 0=2 1=13 7=38 8=15
llvm.nvvm.tcgen05.mma.tensor.mxf4.block_scale.block32 function=58 0=2 1=13 7=38 8=15
llvm.nvvm.tcgen05.mma.tensor.mxf4nvf4.block_scale.block16 function=58 0=2 1=13 7=38 8=15
llvm.nvvm.tcgen05.mma.tensor.mxf4nvf4.block_scale.block32 function=58 0=2 1=13 7=38 8=15
llvm.nvvm.tcgen05.mma.tensor.mxf8f6f4.block_scale function=58 0=2 1=13 7=38 8=15
llvm.nvvm.tcgen05.mma.tensor.mxf8f6f4.block_scale.block32 function=58 0=2 1=13 7=38 8=15
llvm.nvvm.tcgen05.mma.tensor.scale_d function=58 0=2 1=13 5=14 6=26 7=38 8=15
llvm.nvvm.tcgen05.mma.tensor.scale_d.ashift function=58 0=2 1=13 5=14 6=26 7=38 8=26
llvm.nvvm.tcgen05.mma.tensor.scale_d.disable_output_lane.cg1 function=58 0=2 1=13 5=14 7=26 8=15
llvm.nvvm.tcgen05.mma.tensor.scale_d.disable_output_lane.cg1.ashift function=58 0=2 1=13 5=14 7=26 8=26
llvm.nvvm.tcgen05.mma.tensor.scale_d.disable_output_lane.cg2 function=58 0=2 1=13 5=14 7=26 8=15
llvm.nvvm.tcgen05.mma.tensor.scale_d.disable_output_lane.cg2.ashift function=58 0=2 1=13 5=14 7=26 8=26
llvm.nvvm.tcgen05.mma.ws.shared function=58 0=2 5=15 6=15 7=15
llvm.nvvm.tcgen05.mma.ws.shared.zero_col_mask function=58 0=2 6=15 7=15 8=15
llvm.nvvm.tcgen05.mma.ws.sp.shared function=58 0=2 6=15 7=15 8=15
llvm.nvvm.tcgen05.mma.ws.sp.shared.zero_col_mask function=58 0=2 7=15 8=15 9=15
llvm.nvvm.tcgen05.mma.ws.sp.tensor function=58 0=2 1=13 6=15 7=15 8=15
llvm.nvvm.tcgen05.mma.ws.sp.tensor.zero_col_mask function=58 0=2 1=13 7=15 8=15 9=15
llvm.nvvm.tcgen05.mma.ws.tensor function=58 0=2 1=13 5=15 6=15 7=15
llvm.nvvm.tcgen05.mma.ws.tensor.zero_col_mask function=58 0=2 1=13 6=15 7=15 8=15
llvm.nvvm.tcgen05.relinq.alloc.permit.cg1 function=140
llvm.nvvm.tcgen05.relinq.alloc.permit.cg2 function=140
llvm.nvvm.tcgen05.shift.down.cg1 function=139 0=5
llvm.nvvm.tcgen05.shift.down.cg2 function=139 0=5
llvm.nvvm.tcgen05.st.16x128b.x1 function=139 0=5 2=0
llvm.nvvm.tcgen05.st.16x128b.x16 function=139 0=5 2=0
llvm.nvvm.tcgen05.st.16x128b.x2 function=139 0=5 2=0
llvm.nvvm.tcgen05.st.16x128b.x32 function=139 0=5 2=0
llvm.nvvm.tcgen05.st.16x128b.x4 function=139 0=5 2=0
llvm.nvvm.tcgen05.st.16x128b.x64 function=139 0=5 2=0
llvm.nvvm.tcgen05.st.16x128b.x8 function=139 0=5 2=0
llvm.nvvm.tcgen05.st.16x256b.x1 function=139 0=5 2=0
llvm.nvvm.tcgen05.st.16x256b.x16 function=139 0=5 2=0
llvm.nvvm.tcgen05.st.16x256b.x2 function=139 0=5 2=0
llvm.nvvm.tcgen05.st.16x256b.x32 function=139 0=5 2=0
llvm.nvvm.tcgen05.st.16x256b.x4 function=139 0=5 2=0
llvm.nvvm.tcgen05.st.16x256b.x8 function=139 0=5 2=0
llvm.nvvm.tcgen05.st.16x32bx2.x1 function=139 0=5 1=0 3=0
llvm.nvvm.tcgen05.st.16x32bx2.x128 function=139 0=5 1=0 3=0
llvm.nvvm.tcgen05.st.16x32bx2.x16 function=139 0=5 1=0 3=0
llvm.nvvm.tcgen05.st.16x32bx2.x2 function=139 0=5 1=0 3=0
llvm.nvvm.tcgen05.st.16x32bx2.x32 function=139 0=5 1=0 3=0
llvm.nvvm.tcgen05.st.16x32bx2.x4 function=139 0=5 1=0 3=0
llvm.nvvm.tcgen05.st.16x32bx2.x64 function=139 0=5 1=0 3=0
llvm.nvvm.tcgen05.st.16x32bx2.x8 function=139 0=5 1=0 3=0
llvm.nvvm.tcgen05.st.16x64b.x1 function=139 0=5 2=0
llvm.nvvm.tcgen05.st.16x64b.x128 function=139 0=5 2=0
llvm.nvvm.tcgen05.st.16x64b.x16 function=139 0=5 2=0
llvm.nvvm.tcgen05.st.16x64b.x2 function=139 0=5 2=0
llvm.nvvm.tcgen05.st.16x64b.x32 function=139 0=5 2=0
llvm.nvvm.tcgen05.st.16x64b.x4 function=139 0=5 2=0
llvm.nvvm.tcgen05.st.16x64b.x64 function=139 0=5 2=0
llvm.nvvm.tcgen05.st.16x64b.x8 function=139 0=5 2=0
llvm.nvvm.tcgen05.st.32x32b.x1 function=139 0=5 2=0
llvm.nvvm.tcgen05.st.32x32b.x128 function=139 0=5 2=0
llvm.nvvm.tcgen05.st.32x32b.x16 function=139 0=5 2=0
llvm.nvvm.tcgen05.st.32x32b.x2 function=139 0=5 2=0
llvm.nvvm.tcgen05.st.32x32b.x32 function=139 0=5 2=0
llvm.nvvm.tcgen05.st.32x32b.x4 function=139 0=5 2=0
llvm.nvvm.tcgen05.st.32x32b.x64 function=139 0=5 2=0
llvm.nvvm.tcgen05.st.32x32b.x8 function=139 0=5 2=0
llvm.nvvm.tcgen05.wait.ld function=140
llvm.nvvm.tcgen05.wait.st function=140
llvm.nvvm.tensormap.replace.box.dim overloaded function=59 0=5 1=0
llvm.nvvm.tensormap.replace.element.stride overloaded function=59 0=5 1=0
llvm.nvvm.tensormap.replace.elemtype overloaded function=59 0=5 1=14
llvm.nvvm.tensormap.replace.fill.mode overloaded function=59 0=5 1=26
llvm.nvvm.tensormap.replace.global.address overloaded function=59 0=5
llvm.nvvm.tensormap.replace.global.dim overloaded function=59 0=5 1=0
llvm.nvvm.tensormap.replace.global.stride overloaded function=59 0=5 1=0
llvm.nvvm.tensormap.replace.interleave.layout overloaded function=59 0=5 1=21
llvm.nvvm.tensormap.replace.rank overloaded function=59 0=5
llvm.nvvm.tensormap.replace.swizzle.atomicity overloaded function=59 0=5 1=15
llvm.nvvm.tensormap.replace.swizzle.mode overloaded function=59 0=5 1=39
llvm.nvvm.tex.1d.array.grad.v4f32.f32 function=99
llvm.nvvm.tex.1d.array.grad.v4s32.f32 function=99
llvm.nvvm.tex.1d.array.grad.v4u32.f32 function=99
llvm.nvvm.tex.1d.array.level.v4f32.f32 function=99
llvm.nvvm.tex.1d.array.level.v4s32.f32 function=99
llvm.nvvm.tex.1d.array.level.v4u32.f32 function=99
llvm.nvvm.tex.1d.array.v4f32.f32 function=99
llvm.nvvm.tex.1d.array.v4f32.s32 function=99
llvm.nvvm.tex.1d.array.v4s32.f32 function=99
llvm.nvvm.tex.1d.array.v4s32.s32 function=99
llvm.nvvm.tex.1d.array.v4u32.f32 function=99
llvm.nvvm.tex.1d.array.v4u32.s32 function=99
llvm.nvvm.tex.1d.grad.v4f32.f32 function=99
llvm.nvvm.tex.1d.grad.v4s32.f32 function=99
llvm.nvvm.tex.1d.grad.v4u32.f32 function=99
llvm.nvvm.tex.1d.level.v4f32.f32 function=99
llvm.nvvm.tex.1d.level.v4s32.f32 function=99
llvm.nvvm.tex.1d.level.v4u32.f32 function=99
llvm.nvvm.tex.1d.v4f32.f32 function=99
llvm.nvvm.tex.1d.v4f32.s32 function=99
llvm.nvvm.tex.1d.v4s32.f32 function=99
llvm.nvvm.tex.1d.v4s32.s32 function=99
llvm.nvvm.tex.1d.v4u32.f32 function=99
llvm.nvvm.tex.1d.v4u32.s32 function=99
llvm.nvvm.tex.2d.array.grad.v4f32.f32 function=99
llvm.nvvm.tex.2d.array.grad.v4s32.f32 function=99
llvm.nvvm.tex.2d.array.grad.v4u32.f32 function=99
llvm.nvvm.tex.2d.array.level.v4f32.f32 function=99
llvm.nvvm.tex.2d.array.level.v4s32.f32 function=99
llvm.nvvm.tex.2d.array.level.v4u32.f32 function=99
llvm.nvvm.tex.2d.array.v4f32.f32 function=99
llvm.nvvm.tex.2d.array.v4f32.s32 function=99
llvm.nvvm.tex.2d.array.v4s32.f32 function=99
llvm.nvvm.tex.2d.array.v4s32.s32 function=99
llvm.nvvm.tex.2d.array.v4u32.f32 function=99
llvm.nvvm.tex.2d.array.v4u32.s32 function=99
llvm.nvvm.tex.2d.grad.v4f32.f32 function=99
llvm.nvvm.tex.2d.grad.v4s32.f32 function=99
llvm.nvvm.tex.2d.grad.v4u32.f32 function=99
llvm.nvvm.tex.2d.level.v4f32.f32 function=99
llvm.nvvm.tex.2d.level.v4s32.f32 function=99
llvm.nvvm.tex.2d.level.v4u32.f32 function=99
llvm.nvvm.tex.2d.v4f32.f32 function=99
llvm.nvvm.tex.2d.v4f32.s32 function=99
llvm.nvvm.tex.2d.v4s32.f32 function=99
llvm.nvvm.tex.2d.v4s32.s32 function=99
llvm.nvvm.tex.2d.v4u32.f32 function=99
llvm.nvvm.tex.2d.v4u32.s32 function=99
llvm.nvvm.tex.3d.grad.v4f32.f32 function=99
llvm.nvvm.tex.3d.grad.v4s32.f32 function=99
llvm.nvvm.tex.3d.grad.v4u32.f32 function=99
llvm.nvvm.tex.3d.level.v4f32.f32 function=99
llvm.nvvm.tex.3d.level.v4s32.f32 function=99
llvm.nvvm.tex.3d.level.v4u32.f32 function=99
llvm.nvvm.tex.3d.v4f32.f32 function=99
llvm.nvvm.tex.3d.v4f32.s32 function=99
llvm.nvvm.tex.3d.v4s32.f32 function=99
llvm.nvvm.tex.3d.v4s32.s32 function=99
llvm.nvvm.tex.3d.v4u32.f32 function=99
llvm.nvvm.tex.3d.v4u32.s32 function=99
llvm.nvvm.tex.cube.array.level.v4f32.f32 function=99
llvm.nvvm.tex.cube.array.level.v4s32.f32 function=99
llvm.nvvm.tex.cube.array.level.v4u32.f32 function=99
llvm.nvvm.tex.cube.array.v4f32.f32 function=99
llvm.nvvm.tex.cube.array.v4s32.f32 function=99
llvm.nvvm.tex.cube.array.v4u32.f32 function=99
llvm.nvvm.tex.cube.level.v4f32.f32 function=99
llvm.nvvm.tex.cube.level.v4s32.f32 function=99
llvm.nvvm.tex.cube.level.v4u32.f32 function=99
llvm.nvvm.tex.cube.v4f32.f32 function=99
llvm.nvvm.tex.cube.v4s32.f32 function=99
llvm.nvvm.tex.cube.v4u32.f32 function=99
llvm.nvvm.tex.unified.1d.array.grad.v4f32.f32 function=99
llvm.nvvm.tex.unified.1d.array.grad.v4s32.f32 function=99
llvm.nvvm.tex.unified.1d.array.grad.v4u32.f32 function=99
llvm.nvvm.tex.unified.1d.array.level.v4f32.f32 function=99
llvm.nvvm.tex.unified.1d.array.level.v4s32.f32 function=99
llvm.nvvm.tex.unified.1d.array.level.v4u32.f32 function=99
llvm.nvvm.tex.unified.1d.array.v4f32.f32 function=99
llvm.nvvm.tex.unified.1d.array.v4f32.s32 function=99
llvm.nvvm.tex.unified.1d.array.v4s32.f32 function=99
llvm.nvvm.tex.unified.1d.array.v4s32.s32 function=99
llvm.nvvm.tex.unified.1d.array.v4u32.f32 function=99
llvm.nvvm.tex.unified.1d.array.v4u32.s32 function=99
llvm.nvvm.tex.unified.1d.grad.v4f32.f32 function=99
llvm.nvvm.tex.unified.1d.grad.v4s32.f32 function=99
llvm.nvvm.tex.unified.1d.grad.v4u32.f32 function=99
llvm.nvvm.tex.unified.1d.level.v4f32.f32 function=99
llvm.nvvm.tex.unified.1d.level.v4s32.f32 function=99
llvm.nvvm.tex.unified.1d.level.v4u32.f32 function=99
llvm.nvvm.tex.unified.1d.v4f32.f32 function=99
llvm.nvvm.tex.unified.1d.v4f32.s32 function=99
llvm.nvvm.tex.unified.1d.v4s32.f32 function=99
llvm.nvvm.tex.unified.1d.v4s32.s32 function=99
llvm.nvvm.tex.unified.1d.v4u32.f32 function=99
llvm.nvvm.tex.unified.1d.v4u32.s32 function=99
llvm.nvvm.tex.unified.2d.array.grad.v4f32.f32 function=99
llvm.nvvm.tex.unified.2d.array.grad.v4s32.f32 function=99
llvm.nvvm.tex.unified.2d.array.grad.v4u32.f32 function=99
llvm.nvvm.tex.unified.2d.array.level.v4f32.f32 function=99
llvm.nvvm.tex.unified.2d.array.level.v4s32.f32 function=99
llvm.nvvm.tex.unified.2d.array.level.v4u32.f32 function=99
llvm.nvvm.tex.unified.2d.array.v4f32.f32 function=99
llvm.nvvm.tex.unified.2d.array.v4f32.s32 function=99
llvm.nvvm.tex.unified.2d.array.v4s32.f32 function=99
llvm.nvvm.tex.unified.2d.array.v4s32.s32 function=99
llvm.nvvm.tex.unified.2d.array.v4u32.f32 function=99
llvm.nvvm.tex.unified.2d.array.v4u32.s32 function=99
llvm.nvvm.tex.unified.2d.grad.v4f32.f32 function=99
llvm.nvvm.tex.unified.2d.grad.v4s32.f32 function=99
llvm.nvvm.tex.unified.2d.grad.v4u32.f32 function=99
llvm.nvvm.tex.unified.2d.level.v4f32.f32 function=99
llvm.nvvm.tex.unified.2d.level.v4s32.f32 function=99
llvm.nvvm.tex.unified.2d.level.v4u32.f32 function=99
llvm.nvvm.tex.unified.2d.v4f32.f32 function=99
llvm.nvvm.tex.unified.2d.v4f32.s32 function=99
llvm.nvvm.tex.unified.2d.v4s32.f32 function=99
llvm.nvvm.tex.unified.2d.v4s32.s32 function=99
llvm.nvvm.tex.unified.2d.v4u32.f32 function=99
llvm.nvvm.tex.unified.2d.v4u32.s32 function=99
llvm.nvvm.tex.unified.3d.grad.v4f32.f32 function=99
llvm.nvvm.tex.unified.3d.grad.v4s32.f32 function=99
llvm.nvvm.tex.unified.3d.grad.v4u32.f32 function=99
llvm.nvvm.tex.unified.3d.level.v4f32.f32 function=99
llvm.nvvm.tex.unified.3d.level.v4s32.f32 function=99
llvm.nvvm.tex.unified.3d.level.v4u32.f32 function=99
llvm.nvvm.tex.unified.3d.v4f32.f32 function=99
llvm.nvvm.tex.unified.3d.v4f32.s32 function=99
llvm.nvvm.tex.unified.3d.v4s32.f32 function=99
llvm.nvvm.tex.unified.3d.v4s32.s32 function=99
llvm.nvvm.tex.unified.3d.v4u32.f32 function=99
llvm.nvvm.tex.unified.3d.v4u32.s32 function=99
llvm.nvvm.tex.unified.cube.array.grad.v4f32.f32 function=99
llvm.nvvm.tex.unified.cube.array.grad.v4s32.f32 function=99
llvm.nvvm.tex.unified.cube.array.grad.v4u32.f32 function=99
llvm.nvvm.tex.unified.cube.array.level.v4f32.f32 function=99
llvm.nvvm.tex.unified.cube.array.level.v4s32.f32 function=99
llvm.nvvm.tex.unified.cube.array.level.v4u32.f32 function=99
llvm.nvvm.tex.unified.cube.array.v4f32.f32 function=99
llvm.nvvm.tex.unified.cube.array.v4s32.f32 function=99
llvm.nvvm.tex.unified.cube.array.v4u32.f32 function=99
llvm.nvvm.tex.unified.cube.grad.v4f32.f32 function=99
llvm.nvvm.tex.unified.cube.grad.v4s32.f32 function=99
llvm.nvvm.tex.unified.cube.grad.v4u32.f32 function=99
llvm.nvvm.tex.unified.cube.level.v4f32.f32 function=99
llvm.nvvm.tex.unified.cube.level.v4s32.f32 function=99
llvm.nvvm.tex.unified.cube.level.v4u32.f32 function=99
llvm.nvvm.tex.unified.cube.v4f32.f32 function=99
llvm.nvvm.tex.unified.cube.v4s32.f32 function=99
llvm.nvvm.tex.unified.cube.v4u32.f32 function=99
llvm.nvvm.texsurf.handle overloaded function=40
llvm.nvvm.texsurf.handle.internal overloaded function=40
llvm.nvvm.tld4.a.2d.v4f32.f32 function=99
llvm.nvvm.tld4.a.2d.v4s32.f32 function=99
llvm.nvvm.tld4.a.2d.v4u32.f32 function=99
llvm.nvvm.tld4.b.2d.v4f32.f32 function=99
llvm.nvvm.tld4.b.2d.v4s32.f32 function=99
llvm.nvvm.tld4.b.2d.v4u32.f32 function=99
llvm.nvvm.tld4.g.2d.v4f32.f32 function=99
llvm.nvvm.tld4.g.2d.v4s32.f32 function=99
llvm.nvvm.tld4.g.2d.v4u32.f32 function=99
llvm.nvvm.tld4.r.2d.v4f32.f32 function=99
llvm.nvvm.tld4.r.2d.v4s32.f32 function=99
llvm.nvvm.tld4.r.2d.v4u32.f32 function=99
llvm.nvvm.tld4.unified.a.2d.v4f32.f32 function=99
llvm.nvvm.tld4.unified.a.2d.v4s32.f32 function=99
llvm.nvvm.tld4.unified.a.2d.v4u32.f32 function=99
llvm.nvvm.tld4.unified.b.2d.v4f32.f32 function=99
llvm.nvvm.tld4.unified.b.2d.v4s32.f32 function=99
llvm.nvvm.tld4.unified.b.2d.v4u32.f32 function=99
llvm.nvvm.tld4.unified.g.2d.v4f32.f32 function=99
llvm.nvvm.tld4.unified.g.2d.v4s32.f32 function=99
llvm.nvvm.tld4.unified.g.2d.v4u32.f32 function=99
llvm.nvvm.tld4.unified.r.2d.v4f32.f32 function=99
llvm.nvvm.tld4.unified.r.2d.v4s32.f32 function=99
llvm.nvvm.tld4.unified.r.2d.v4u32.f32 function=99
llvm.nvvm.trunc.d function=40
llvm.nvvm.trunc.f function=40
llvm.nvvm.trunc.ftz.f function=40
llvm.nvvm.txq.array.size function=41
llvm.nvvm.txq.channel.data.type function=41
llvm.nvvm.txq.channel.order function=41
llvm.nvvm.txq.depth function=41
llvm.nvvm.txq.height function=41
llvm.nvvm.txq.num.mipmap.levels function=41
llvm.nvvm.txq.num.samples function=41
llvm.nvvm.txq.width function=41
llvm.nvvm.ue8m0x2.to.bf16x2 function=40
llvm.nvvm.ui2d.rm function=40
llvm.nvvm.ui2d.rn function=40
llvm.nvvm.ui2d.rp function=40
llvm.nvvm.ui2d.rz function=40
llvm.nvvm.ui2f.rm function=40
llvm.nvvm.ui2f.rn function=40
llvm.nvvm.ui2f.rp function=40
llvm.nvvm.ui2f.rz function=40
llvm.nvvm.ull2d.rm function=40
llvm.nvvm.ull2d.rn function=40
llvm.nvvm.ull2d.rp function=40
llvm.nvvm.ull2d.rz function=40
llvm.nvvm.ull2f.rm function=40
llvm.nvvm.ull2f.rn function=40
llvm.nvvm.ull2f.rp function=40
llvm.nvvm.ull2f.rz function=40
llvm.nvvm.vote.all function=129
llvm.nvvm.vote.all.sync function=129
llvm.nvvm.vote.any function=129
llvm.nvvm.vote.any.sync function=129
llvm.nvvm.vote.ballot function=129
llvm.nvvm.vote.ballot.sync function=129
llvm.nvvm.vote.uni function=129
llvm.nvvm.vote.uni.sync function=129
llvm.nvvm.wgmma.commit_group.sync.aligned function=80
llvm.nvvm.wgmma.fence.sync.aligned function=80
llvm.nvvm.wgmma.wait_group.sync.aligned function=80 0=0
llvm.nvvm.wmma.m16n16k16.load.a.col.bf16 overloaded function=128 0=3
llvm.nvvm.wmma.m16n16k16.load.a.col.f16 overloaded function=128 0=3
llvm.nvvm.wmma.m16n16k16.load.a.col.s8 overloaded function=128 0=3
llvm.nvvm.wmma.m16n16k16.load.a.col.stride.bf16 overloaded function=128 0=3
llvm.nvvm.wmma.m16n16k16.load.a.col.stride.f16 overloaded function=128 0=3
llvm.nvvm.wmma.m16n16k16.load.a.col.stride.s8 overloaded function=128 0=3
llvm.nvvm.wmma.m16n16k16.load.a.col.stride.u8 overloaded function=128 0=3
llvm.nvvm.wmma.m16n16k16.load.a.col.u8 overloaded function=128 0=3
llvm.nvvm.wmma.m16n16k16.load.a.row.bf16 overloaded function=128 0=3
llvm.nvvm.wmma.m16n16k16.load.a.row.f16 overloaded function=128 0=3
llvm.nvvm.wmma.m16n16k16.load.a.row.s8 overloaded function=128 0=3
llvm.nvvm.wmma.m16n16k16.load.a.row.stride.bf16 overloaded function=128 0=3
llvm.nvvm.wmma.m16n16k16.load.a.row.stride.f16 overloaded function=128 0=3
llvm.nvvm.wmma.m16n16k16.load.a.row.stride.s8 overloaded function=128 0=3
llvm.nvvm.wmma.m16n16k16.load.a.row.stride.u8 overloaded function=128 0=3
llvm.nvvm.wmma.m16n16k16.load.a.row.u8 overloaded function=128 0=3
llvm.nvvm.wmma.m16n16k16.load.b.col.bf16 overloaded function=128 0=3
llvm.nvvm.wmma.m16n16k16.load.b.col.f16 overloaded function=128 0=3
llvm.nvvm.wmma.m16n16k16.load.b.col.s8 overloaded function=128 0=3
llvm.nvvm.wmma.m16n16k16.load.b.col.stride.bf16 overloaded function=128 0=3
llvm.nvvm.wmma.m16n16k16.load.b.col.stride.f16 overloaded function=128 0=3
llvm.nvvm.wmma.m16n16k16.load.b.col.stride.s8 overloaded function=128 0=3
llvm.nvvm.wmma.m16n16k16.load.b.col.stride.u8 overloaded function=128 0=3
llvm.nvvm.wmma.m16n16k16.load.b.col.u8 overloaded function=128 0=3
llvm.nvvm.wmma.m16n16k16.load.b.row.bf16 overloaded function=128 0=3
llvm.nvvm.wmma.m16n16k16.load.b.row.f16 overloaded function=128 0=3
llvm.nvvm.wmma.m16n16k16.load.b.row.s8 overloaded function=128 0=3
llvm.nvvm.wmma.m16n16k16.load.b.row.stride.bf16 overloaded function=128 0=3
llvm.nvvm.wmma.m16n16k16.load.b.row.stride.f16 overloaded function=128 0=3
llvm.nvvm.wmma.m16n16k16.load.b.row.stride.s8 overloaded function=128 0=3
llvm.nvvm.wmma.m16n16k16.load.b.row.stride.u8 overloaded function=128 0=3
llvm.nvvm.wmma.m16n16k16.load.b.row.u8 overloaded function=128 0=3
llvm.nvvm.wmma.m16n16k16.load.c.col.f16 overloaded function=128 0=3
llvm.nvvm.wmma.m16n16k16.load.c.col.f32 overloaded function=128 0=3
llvm.nvvm.wmma.m16n16k16.load.c.col.s32 overloaded function=128 0=3
llvm.nvvm.wmma.m16n16k16.load.c.col.stride.f16 overloaded function=128 0=3
llvm.nvvm.wmma.m16n16k16.load.c.col.stride.f32 overloaded function=128 0=3
llvm.nvvm.wmma.m16n16k16.load.c.col.stride.s32 overloaded function=128 0=3
llvm.nvvm.wmma.m16n16k16.load.c.row.f16 overloaded function=128 0=3
llvm.nvvm.wmma.m16n16k16.load.c.row.f32 overloaded function=128 0=3
llvm.nvvm.wmma.m16n16k16.load.c.row.s32 overloaded function=128 0=3
llvm.nvvm.wmma.m16n16k16.load.c.row.stride.f16 overloaded function=128 0=3
llvm.nvvm.wmma.m16n16k16.load.c.row.stride.f32 overloaded function=128 0=3
llvm.nvvm.wmma.m16n16k16.load.c.row.stride.s32 overloaded function=128 0=3
llvm.nvvm.wmma.m16n16k16.mma.col.col.bf16 function=133
llvm.nvvm.wmma.m16n16k16.mma.col.col.f16.f16 function=133
llvm.nvvm.wmma.m16n16k16.mma.col.col.f16.f16.satfinite function=133
llvm.nvvm.wmma.m16n16k16.mma.col.col.f16.f32 function=133
llvm.nvvm.wmma.m16n16k16.mma.col.col.f16.f32.satfinite function=133
llvm.nvvm.wmma.m16n16k16.mma.col.col.f32.f16 function=133
llvm.nvvm.wmma.m16n16k16.mma.col.col.f32.f16.satfinite function=133
llvm.nvvm.wmma.m16n16k16.mma.col.col.f32.f32 function=133
llvm.nvvm.wmma.m16n16k16.mma.col.col.f32.f32.satfinite function=133
llvm.nvvm.wmma.m16n16k16.mma.col.col.s8 function=133
llvm.nvvm.wmma.m16n16k16.mma.col.col.s8.satfinite function=133
llvm.nvvm.wmma.m16n16k16.mma.col.col.u8 function=133
llvm.nvvm.wmma.m16n16k16.mma.col.col.u8.satfinite function=133
llvm.nvvm.wmma.m16n16k16.mma.col.row.bf16 function=133
llvm.nvvm.wmma.m16n16k16.mma.col.row.f16.f16 function=133
llvm.nvvm.wmma.m16n16k16.mma.col.row.f16.f16.satfinite function=133
llvm.nvvm.wmma.m16n16k16.mma.col.row.f16.f32 function=133
llvm.nvvm.wmma.m16n16k16.mma.col.row.f16.f32.satfinite function=133
llvm.nvvm.wmma.m16n16k16.mma.col.row.f32.f16 function=133
llvm.nvvm.wmma.m16n16k16.mma.col.row.f32.f16.satfinite function=133
llvm.nvvm.wmma.m16n16k16.mma.col.row.f32.f32 function=133
llvm.nvvm.wmma.m16n16k16.mma.col.row.f32.f32.satfinite function=133
llvm.nvvm.wmma.m16n16k16.mma.col.row.s8 function=133
llvm.nvvm.wmma.m16n16k16.mma.col.row.s8.satfinite function=133
llvm.nvvm.wmma.m16n16k16.mma.col.row.u8 function=133
llvm.nvvm.wmma.m16n16k16.mma.col.row.u8.satfinite function=133
llvm.nvvm.wmma.m16n16k16.mma.row.col.bf16 function=133
llvm.nvvm.wmma.m16n16k16.mma.row.col.f16.f16 function=133
llvm.nvvm.wmma.m16n16k16.mma.row.col.f16.f16.satfinite function=133
llvm.nvvm.wmma.m16n16k16.mma.row.col.f16.f32 function=133
llvm.nvvm.wmma.m16n16k16.mma.row.col.f16.f32.satfinite function=133
llvm.nvvm.wmma.m16n16k16.mma.row.col.f32.f16 function=133
llvm.nvvm.wmma.m16n16k16.mma.row.col.f32.f16.satfinite function=133
llvm.nvvm.wmma.m16n16k16.mma.row.col.f32.f32 function=133
llvm.nvvm.wmma.m16n16k16.mma.row.col.f32.f32.satfinite function=133
llvm.nvvm.wmma.m16n16k16.mma.row.col.s8 function=133
llvm.nvvm.wmma.m16n16k16.mma.row.col.s8.satfinite function=133
llvm.nvvm.wmma.m16n16k16.mma.row.col.u8 function=133
llvm.nvvm.wmma.m16n16k16.mma.row.col.u8.satfinite function=133
llvm.nvvm.wmma.m16n16k16.mma.row.row.bf16 function=133
llvm.nvvm.wmma.m16n16k16.mma.row.row.f16.f16 function=133
llvm.nvvm.wmma.m16n16k16.mma.row.row.f16.f16.satfinite function=133
llvm.nvvm.wmma.m16n16k16.mma.row.row.f16.f32 function=133
llvm.nvvm.wmma.m16n16k16.mma.row.row.f16.f32.satfinite function=133
llvm.nvvm.wmma.m16n16k16.mma.row.row.f32.f16 function=133
llvm.nvvm.wmma.m16n16k16.mma.row.row.f32.f16.satfinite function=133
llvm.nvvm.wmma.m16n16k16.mma.row.row.f32.f32 function=133
llvm.nvvm.wmma.m16n16k16.mma.row.row.f32.f32.satfinite function=133
llvm.nvvm.wmma.m16n16k16.mma.row.row.s8 function=133
llvm.nvvm.wmma.m16n16k16.mma.row.row.s8.satfinite function=133
llvm.nvvm.wmma.m16n16k16.mma.row.row.u8 function=133
llvm.nvvm.wmma.m16n16k16.mma.row.row.u8.satfinite function=133
llvm.nvvm.wmma.m16n16k16.store.d.col.f16 overloaded function=141 0=7
llvm.nvvm.wmma.m16n16k16.store.d.col.f32 overloaded function=141 0=7
llvm.nvvm.wmma.m16n16k16.store.d.col.s32 overloaded function=141 0=7
llvm.nvvm.wmma.m16n16k16.store.d.col.stride.f16 overloaded function=141 0=7
llvm.nvvm.wmma.m16n16k16.store.d.col.stride.f32 overloaded function=141 0=7
llvm.nvvm.wmma.m16n16k16.store.d.col.stride.s32 overloaded function=141 0=7
llvm.nvvm.wmma.m16n16k16.store.d.row.f16 overloaded function=141 0=7
llvm.nvvm.wmma.m16n16k16.store.d.row.f32 overloaded function=141 0=7
llvm.nvvm.wmma.m16n16k16.store.d.row.s32 overloaded function=141 0=7
llvm.nvvm.wmma.m16n16k16.store.d.row.stride.f16 overloaded function=141 0=7
llvm.nvvm.wmma.m16n16k16.store.d.row.stride.f32 overloaded function=141 0=7
llvm.nvvm.wmma.m16n16k16.store.d.row.stride.s32 overloaded function=141 0=7
llvm.nvvm.wmma.m16n16k8.load.a.col.stride.tf32 overloaded function=128 0=3
llvm.nvvm.wmma.m16n16k8.load.a.col.tf32 overloaded function=128 0=3
llvm.nvvm.wmma.m16n16k8.load.a.row.stride.tf32 overloaded function=128 0=3
llvm.nvvm.wmma.m16n16k8.load.a.row.tf32 overloaded function=128 0=3
llvm.nvvm.wmma.m16n16k8.load.b.col.stride.tf32 overloaded function=128 0=3
llvm.nvvm.wmma.m16n16k8.load.b.col.tf32 overloaded function=128 0=3
llvm.nvvm.wmma.m16n16k8.load.b.row.stride.tf32 overloaded function=128 0=3
llvm.nvvm.wmma.m16n16k8.load.b.row.tf32 overloaded function=128 0=3
llvm.nvvm.wmma.m16n16k8.load.c.col.f32 overloaded function=128 0=3
llvm.nvvm.wmma.m16n16k8.load.c.col.stride.f32 overloaded function=128 0=3
llvm.nvvm.wmma.m16n16k8.load.c.row.f32 overloaded function=128 0=3
llvm.nvvm.wmma.m16n16k8.load.c.row.stride.f32 overloaded function=128 0=3
llvm.nvvm.wmma.m16n16k8.mma.col.col.tf32 function=133
llvm.nvvm.wmma.m16n16k8.mma.col.row.tf32 function=133
llvm.nvvm.wmma.m16n16k8.mma.row.col.tf32 function=133
llvm.nvvm.wmma.m16n16k8.mma.row.row.tf32 function=133
llvm.nvvm.wmma.m16n16k8.store.d.col.f32 overloaded function=141 0=7
llvm.nvvm.wmma.m16n16k8.store.d.col.stride.f32 overloaded function=141 0=7
llvm.nvvm.wmma.m16n16k8.store.d.row.f32 overloaded function=141 0=7
llvm.nvvm.wmma.m16n16k8.store.d.row.stride.f32 overloaded function=141 0=7
llvm.nvvm.wmma.m32n8k16.load.a.col.bf16 overloaded function=128 0=3
llvm.nvvm.wmma.m32n8k16.load.a.col.f16 overloaded function=128 0=3
llvm.nvvm.wmma.m32n8k16.load.a.col.s8 overloaded function=128 0=3
llvm.nvvm.wmma.m32n8k16.load.a.col.stride.bf16 overloaded function=128 0=3
llvm.nvvm.wmma.m32n8k16.load.a.col.stride.f16 overloaded function=128 0=3
llvm.nvvm.wmma.m32n8k16.load.a.col.stride.s8 overloaded function=128 0=3
llvm.nvvm.wmma.m32n8k16.load.a.col.stride.u8 overloaded function=128 0=3
llvm.nvvm.wmma.m32n8k16.load.a.col.u8 overloaded function=128 0=3
llvm.nvvm.wmma.m32n8k16.load.a.row.bf16 overloaded function=128 0=3
llvm.nvvm.wmma.m32n8k16.load.a.row.f16 overloaded function=128 0=3
llvm.nvvm.wmma.m32n8k16.load.a.row.s8 overloaded function=128 0=3
llvm.nvvm.wmma.m32n8k16.load.a.row.stride.bf16 overloaded function=128 0=3
llvm.nvvm.wmma.m32n8k16.load.a.row.stride.f16 overloaded function=128 0=3
llvm.nvvm.wmma.m32n8k16.load.a.row.stride.s8 overloaded function=128 0=3
llvm.nvvm.wmma.m32n8k16.load.a.row.stride.u8 overloaded function=128 0=3
llvm.nvvm.wmma.m32n8k16.load.a.row.u8 overloaded function=128 0=3
llvm.nvvm.wmma.m32n8k16.load.b.col.bf16 overloaded function=128 0=3
llvm.nvvm.wmma.m32n8k16.load.b.col.f16 overloaded function=128 0=3
llvm.nvvm.wmma.m32n8k16.load.b.col.s8 overloaded function=128 0=3
llvm.nvvm.wmma.m32n8k16.load.b.col.stride.bf16 overloaded function=128 0=3
llvm.nvvm.wmma.m32n8k16.load.b.col.stride.f16 overloaded function=128 0=3
llvm.nvvm.wmma.m32n8k16.load.b.col.stride.s8 overloaded function=128 0=3
llvm.nvvm.wmma.m32n8k16.load.b.col.stride.u8 overloaded function=128 0=3
llvm.nvvm.wmma.m32n8k16.load.b.col.u8 overloaded function=128 0=3
llvm.nvvm.wmma.m32n8k16.load.b.row.bf16 overloaded function=128 0=3
llvm.nvvm.wmma.m32n8k16.load.b.row.f16 overloaded function=128 0=3
llvm.nvvm.wmma.m32n8k16.load.b.row.s8 overloaded function=128 0=3
llvm.nvvm.wmma.m32n8k16.load.b.row.stride.bf16 overloaded function=128 0=3
llvm.nvvm.wmma.m32n8k16.load.b.row.stride.f16 overloaded function=128 0=3
llvm.nvvm.wmma.m32n8k16.load.b.row.stride.s8 overloaded function=128 0=3
llvm.nvvm.wmma.m32n8k16.load.b.row.stride.u8 overloaded function=128 0=3
llvm.nvvm.wmma.m32n8k16.load.b.row.u8 overloaded function=128 0=3
llvm.nvvm.wmma.m32n8k16.load.c.col.f16 overloaded function=128 0=3
llvm.nvvm.wmma.m32n8k16.load.c.col.f32 overloaded function=128 0=3
llvm.nvvm.wmma.m32n8k16.load.c.col.s32 overloaded function=128 0=3
llvm.nvvm.wmma.m32n8k16.load.c.col.stride.f16 overloaded function=128 0=3
llvm.nvvm.wmma.m32n8k16.load.c.col.stride.f32 overloaded function=128 0=3
llvm.nvvm.wmma.m32n8k16.load.c.col.stride.s32 overloaded function=128 0=3
llvm.nvvm.wmma.m32n8k16.load.c.row.f16 overloaded function=128 0=3
llvm.nvvm.wmma.m32n8k16.load.c.row.f32 overloaded function=128 0=3
llvm.nvvm.wmma.m32n8k16.load.c.row.s32 overloaded function=128 0=3
llvm.nvvm.wmma.m32n8k16.load.c.row.stride.f16 overloaded function=128 0=3
llvm.nvvm.wmma.m32n8k16.load.c.row.stride.f32 overloaded function=128 0=3
llvm.nvvm.wmma.m32n8k16.load.c.row.stride.s32 overloaded function=128 0=3
llvm.nvvm.wmma.m32n8k16.mma.col.col.bf16 function=133
llvm.nvvm.wmma.m32n8k16.mma.col.col.f16.f16 function=133
llvm.nvvm.wmma.m32n8k16.mma.col.col.f16.f16.satfinite function=133
llvm.nvvm.wmma.m32n8k16.mma.col.col.f16.f32 function=133
llvm.nvvm.wmma.m32n8k16.mma.col.col.f16.f32.satfinite function=133
llvm.nvvm.wmma.m32n8k16.mma.col.col.f32.f16 function=133
llvm.nvvm.wmma.m32n8k16.mma.col.col.f32.f16.satfinite function=133
llvm.nvvm.wmma.m32n8k16.mma.col.col.f32.f32 function=133
llvm.nvvm.wmma.m32n8k16.mma.col.col.f32.f32.satfinite function=133
llvm.nvvm.wmma.m32n8k16.mma.col.col.s8 function=133
llvm.nvvm.wmma.m32n8k16.mma.col.col.s8.satfinite function=133
llvm.nvvm.wmma.m32n8k16.mma.col.col.u8 function=133
llvm.nvvm.wmma.m32n8k16.mma.col.col.u8.satfinite function=133
llvm.nvvm.wmma.m32n8k16.mma.col.row.bf16 function=133
llvm.nvvm.wmma.m32n8k16.mma.col.row.f16.f16 function=133
llvm.nvvm.wmma.m32n8k16.mma.col.row.f16.f16.satfinite function=133
llvm.nvvm.wmma.m32n8k16.mma.col.row.f16.f32 function=133
llvm.nvvm.wmma.m32n8k16.mma.col.row.f16.f32.satfinite function=133
llvm.nvvm.wmma.m32n8k16.mma.col.row.f32.f16 function=133
llvm.nvvm.wmma.m32n8k16.mma.col.row.f32.f16.satfinite function=133
llvm.nvvm.wmma.m32n8k16.mma.col.row.f32.f32 function=133
llvm.nvvm.wmma.m32n8k16.mma.col.row.f32.f32.satfinite function=133
llvm.nvvm.wmma.m32n8k16.mma.col.row.s8 function=133
llvm.nvvm.wmma.m32n8k16.mma.col.row.s8.satfinite function=133
llvm.nvvm.wmma.m32n8k16.mma.col.row.u8 function=133
llvm.nvvm.wmma.m32n8k16.mma.col.row.u8.satfinite function=133
llvm.nvvm.wmma.m32n8k16.mma.row.col.bf16 function=133
llvm.nvvm.wmma.m32n8k16.mma.row.col.f16.f16 function=133
llvm.nvvm.wmma.m32n8k16.mma.row.col.f16.f16.satfinite function=133
llvm.nvvm.wmma.m32n8k16.mma.row.col.f16.f32 function=133
llvm.nvvm.wmma.m32n8k16.mma.row.col.f16.f32.satfinite function=133
llvm.nvvm.wmma.m32n8k16.mma.row.col.f32.f16 function=133
llvm.nvvm.wmma.m32n8k16.mma.row.col.f32.f16.satfinite function=133
llvm.nvvm.wmma.m32n8k16.mma.row.col.f32.f32 function=133
llvm.nvvm.wmma.m32n8k16.mma.row.col.f32.f32.satfinite function=133
llvm.nvvm.wmma.m32n8k16.mma.row.col.s8 function=133
llvm.nvvm.wmma.m32n8k16.mma.row.col.s8.satfinite function=133
llvm.nvvm.wmma.m32n8k16.mma.row.col.u8 function=133
llvm.nvvm.wmma.m32n8k16.mma.row.col.u8.satfinite function=133
llvm.nvvm.wmma.m32n8k16.mma.row.row.bf16 function=133
llvm.nvvm.wmma.m32n8k16.mma.row.row.f16.f16 function=133
llvm.nvvm.wmma.m32n8k16.mma.row.row.f16.f16.satfinite function=133
llvm.nvvm.wmma.m32n8k16.mma.row.row.f16.f32 function=133
llvm.nvvm.wmma.m32n8k16.mma.row.row.f16.f32.satfinite function=133
llvm.nvvm.wmma.m32n8k16.mma.row.row.f32.f16 function=133
llvm.nvvm.wmma.m32n8k16.mma.row.row.f32.f16.satfinite function=133
llvm.nvvm.wmma.m32n8k16.mma.row.row.f32.f32 function=133
llvm.nvvm.wmma.m32n8k16.mma.row.row.f32.f32.satfinite function=133
llvm.nvvm.wmma.m32n8k16.mma.row.row.s8 function=133
llvm.nvvm.wmma.m32n8k16.mma.row.row.s8.satfinite function=133
llvm.nvvm.wmma.m32n8k16.mma.row.row.u8 function=133
llvm.nvvm.wmma.m32n8k16.mma.row.row.u8.satfinite function=133
llvm.nvvm.wmma.m32n8k16.store.d.col.f16 overloaded function=141 0=7
llvm.nvvm.wmma.m32n8k16.store.d.col.f32 overloaded function=141 0=7
llvm.nvvm.wmma.m32n8k16.store.d.col.s32 overloaded function=141 0=7
llvm.nvvm.wmma.m32n8k16.store.d.col.stride.f16 overloaded function=141 0=7
llvm.nvvm.wmma.m32n8k16.store.d.col.stride.f32 overloaded function=141 0=7
llvm.nvvm.wmma.m32n8k16.store.d.col.stride.s32 overloaded function=141 0=7
llvm.nvvm.wmma.m32n8k16.store.d.row.f16 overloaded function=141 0=7
llvm.nvvm.wmma.m32n8k16.store.d.row.f32 overloaded function=141 0=7
llvm.nvvm.wmma.m32n8k16.store.d.row.s32 overloaded function=141 0=7
llvm.nvvm.wmma.m32n8k16.store.d.row.stride.f16 overloaded function=141 0=7
llvm.nvvm.wmma.m32n8k16.store.d.row.stride.f32 overloaded function=141 0=7
llvm.nvvm.wmma.m32n8k16.store.d.row.stride.s32 overloaded function=141 0=7
llvm.nvvm.wmma.m8n32k16.load.a.col.bf16 overloaded function=128 0=3
llvm.nvvm.wmma.m8n32k16.load.a.col.f16 overloaded function=128 0=3
llvm.nvvm.wmma.m8n32k16.load.a.col.s8 overloaded function=128 0=3
llvm.nvvm.wmma.m8n32k16.load.a.col.stride.bf16 overloaded function=128 0=3
llvm.nvvm.wmma.m8n32k16.load.a.col.stride.f16 overloaded function=128 0=3
llvm.nvvm.wmma.m8n32k16.load.a.col.stride.s8 overloaded function=128 0=3
llvm.nvvm.wmma.m8n32k16.load.a.col.stride.u8 overloaded function=128 0=3
llvm.nvvm.wmma.m8n32k16.load.a.col.u8 overloaded function=128 0=3
llvm.nvvm.wmma.m8n32k16.load.a.row.bf16 overloaded function=128 0=3
llvm.nvvm.wmma.m8n32k16.load.a.row.f16 overloaded function=128 0=3
llvm.nvvm.wmma.m8n32k16.load.a.row.s8 overloaded function=128 0=3
llvm.nvvm.wmma.m8n32k16.load.a.row.stride.bf16 overloaded function=128 0=3
llvm.nvvm.wmma.m8n32k16.load.a.row.stride.f16 overloaded function=128 0=3
llvm.nvvm.wmma.m8n32k16.load.a.row.stride.s8 overloaded function=128 0=3
llvm.nvvm.wmma.m8n32k16.load.a.row.stride.u8 overloaded function=128 0=3
llvm.nvvm.wmma.m8n32k16.load.a.row.u8 overloaded function=128 0=3
llvm.nvvm.wmma.m8n32k16.load.b.col.bf16 overloaded function=128 0=3
llvm.nvvm.wmma.m8n32k16.load.b.col.f16 overloaded function=128 0=3
llvm.nvvm.wmma.m8n32k16.load.b.col.s8 overloaded function=128 0=3
llvm.nvvm.wmma.m8n32k16.load.b.col.stride.bf16 overloaded function=128 0=3
llvm.nvvm.wmma.m8n32k16.load.b.col.stride.f16 overloaded function=128 0=3
llvm.nvvm.wmma.m8n32k16.load.b.col.stride.s8 overloaded function=128 0=3
llvm.nvvm.wmma.m8n32k16.load.b.col.stride.u8 overloaded function=128 0=3
llvm.nvvm.wmma.m8n32k16.load.b.col.u8 overloaded function=128 0=3
llvm.nvvm.wmma.m8n32k16.load.b.row.bf16 overloaded function=128 0=3
llvm.nvvm.wmma.m8n32k16.load.b.row.f16 overloaded function=128 0=3
llvm.nvvm.wmma.m8n32k16.load.b.row.s8 overloaded function=128 0=3
llvm.nvvm.wmma.m8n32k16.load.b.row.stride.bf16 overloaded function=128 0=3
llvm.nvvm.wmma.m8n32k16.load.b.row.stride.f16 overloaded function=128 0=3
llvm.nvvm.wmma.m8n32k16.load.b.row.stride.s8 overloaded function=128 0=3
llvm.nvvm.wmma.m8n32k16.load.b.row.stride.u8 overloaded function=128 0=3
llvm.nvvm.wmma.m8n32k16.load.b.row.u8 overloaded function=128 0=3
llvm.nvvm.wmma.m8n32k16.load.c.col.f16 overloaded function=128 0=3
llvm.nvvm.wmma.m8n32k16.load.c.col.f32 overloaded function=128 0=3
llvm.nvvm.wmma.m8n32k16.load.c.col.s32 overloaded function=128 0=3
llvm.nvvm.wmma.m8n32k16.load.c.col.stride.f16 overloaded function=128 0=3
llvm.nvvm.wmma.m8n32k16.load.c.col.stride.f32 overloaded function=128 0=3
llvm.nvvm.wmma.m8n32k16.load.c.col.stride.s32 overloaded function=128 0=3
llvm.nvvm.wmma.m8n32k16.load.c.row.f16 overloaded function=128 0=3
llvm.nvvm.wmma.m8n32k16.load.c.row.f32 overloaded function=128 0=3
llvm.nvvm.wmma.m8n32k16.load.c.row.s32 overloaded function=128 0=3
llvm.nvvm.wmma.m8n32k16.load.c.row.stride.f16 overloaded function=128 0=3
llvm.nvvm.wmma.m8n32k16.load.c.row.stride.f32 overloaded function=128 0=3
llvm.nvvm.wmma.m8n32k16.load.c.row.stride.s32 overloaded function=128 0=3
llvm.nvvm.wmma.m8n32k16.mma.col.col.bf16 function=133
llvm.nvvm.wmma.m8n32k16.mma.col.col.f16.f16 function=133
llvm.nvvm.wmma.m8n32k16.mma.col.col.f16.f16.satfinite function=133
llvm.nvvm.wmma.m8n32k16.mma.col.col.f16.f32 function=133
llvm.nvvm.wmma.m8n32k16.mma.col.col.f16.f32.satfinite function=133
llvm.nvvm.wmma.m8n32k16.mma.col.col.f32.f16 function=133
llvm.nvvm.wmma.m8n32k16.mma.col.col.f32.f16.satfinite function=133
llvm.nvvm.wmma.m8n32k16.mma.col.col.f32.f32 function=133
llvm.nvvm.wmma.m8n32k16.mma.col.col.f32.f32.satfinite function=133
llvm.nvvm.wmma.m8n32k16.mma.col.col.s8 function=133
llvm.nvvm.wmma.m8n32k16.mma.col.col.s8.satfinite function=133
llvm.nvvm.wmma.m8n32k16.mma.col.col.u8 function=133
llvm.nvvm.wmma.m8n32k16.mma.col.col.u8.satfinite function=133
llvm.nvvm.wmma.m8n32k16.mma.col.row.bf16 function=133
llvm.nvvm.wmma.m8n32k16.mma.col.row.f16.f16 function=133
llvm.nvvm.wmma.m8n32k16.mma.col.row.f16.f16.satfinite function=133
llvm.nvvm.wmma.m8n32k16.mma.col.row.f16.f32 function=133
llvm.nvvm.wmma.m8n32k16.mma.col.row.f16.f32.satfinite function=133
llvm.nvvm.wmma.m8n32k16.mma.col.row.f32.f16 function=133
llvm.nvvm.wmma.m8n32k16.mma.col.row.f32.f16.satfinite function=133
llvm.nvvm.wmma.m8n32k16.mma.col.row.f32.f32 function=133
llvm.nvvm.wmma.m8n32k16.mma.col.row.f32.f32.satfinite function=133
llvm.nvvm.wmma.m8n32k16.mma.col.row.s8 function=133
llvm.nvvm.wmma.m8n32k16.mma.col.row.s8.satfinite function=133
llvm.nvvm.wmma.m8n32k16.mma.col.row.u8 function=133
llvm.nvvm.wmma.m8n32k16.mma.col.row.u8.satfinite function=133
llvm.nvvm.wmma.m8n32k16.mma.row.col.bf16 function=133
llvm.nvvm.wmma.m8n32k16.mma.row.col.f16.f16 function=133
llvm.nvvm.wmma.m8n32k16.mma.row.col.f16.f16.satfinite function=133
llvm.nvvm.wmma.m8n32k16.mma.row.col.f16.f32 function=133
llvm.nvvm.wmma.m8n32k16.mma.row.col.f16.f32.satfinite function=133
llvm.nvvm.wmma.m8n32k16.mma.row.col.f32.f16 function=133
llvm.nvvm.wmma.m8n32k16.mma.row.col.f32.f16.satfinite function=133
llvm.nvvm.wmma.m8n32k16.mma.row.col.f32.f32 function=133
llvm.nvvm.wmma.m8n32k16.mma.row.col.f32.f32.satfinite function=133
llvm.nvvm.wmma.m8n32k16.mma.row.col.s8 function=133
llvm.nvvm.wmma.m8n32k16.mma.row.col.s8.satfinite function=133
llvm.nvvm.wmma.m8n32k16.mma.row.col.u8 function=133
llvm.nvvm.wmma.m8n32k16.mma.row.col.u8.satfinite function=133
llvm.nvvm.wmma.m8n32k16.mma.row.row.bf16 function=133
llvm.nvvm.wmma.m8n32k16.mma.row.row.f16.f16 function=133
llvm.nvvm.wmma.m8n32k16.mma.row.row.f16.f16.satfinite function=133
llvm.nvvm.wmma.m8n32k16.mma.row.row.f16.f32 function=133
llvm.nvvm.wmma.m8n32k16.mma.row.row.f16.f32.satfinite function=133
llvm.nvvm.wmma.m8n32k16.mma.row.row.f32.f16 function=133
llvm.nvvm.wmma.m8n32k16.mma.row.row.f32.f16.satfinite function=133
llvm.nvvm.wmma.m8n32k16.mma.row.row.f32.f32 function=133
llvm.nvvm.wmma.m8n32k16.mma.row.row.f32.f32.satfinite function=133
llvm.nvvm.wmma.m8n32k16.mma.row.row.s8 function=133
llvm.nvvm.wmma.m8n32k16.mma.row.row.s8.satfinite function=133
llvm.nvvm.wmma.m8n32k16.mma.row.row.u8 function=133
llvm.nvvm.wmma.m8n32k16.mma.row.row.u8.satfinite function=133
llvm.nvvm.wmma.m8n32k16.store.d.col.f16 overloaded function=141 0=7
llvm.nvvm.wmma.m8n32k16.store.d.col.f32 overloaded function=141 0=7
llvm.nvvm.wmma.m8n32k16.store.d.col.s32 overloaded function=141 0=7
llvm.nvvm.wmma.m8n32k16.store.d.col.stride.f16 overloaded function=141 0=7
llvm.nvvm.wmma.m8n32k16.store.d.col.stride.f32 overloaded function=141 0=7
llvm.nvvm.wmma.m8n32k16.store.d.col.stride.s32 overloaded function=141 0=7
llvm.nvvm.wmma.m8n32k16.store.d.row.f16 overloaded function=141 0=7
llvm.nvvm.wmma.m8n32k16.store.d.row.f32 overloaded function=141 0=7
llvm.nvvm.wmma.m8n32k16.store.d.row.s32 overloaded function=141 0=7
llvm.nvvm.wmma.m8n32k16.store.d.row.stride.f16 overloaded function=141 0=7
llvm.nvvm.wmma.m8n32k16.store.d.row.stride.f32 overloaded function=141 0=7
llvm.nvvm.wmma.m8n32k16.store.d.row.stride.s32 overloaded function=141 0=7
llvm.nvvm.wmma.m8n8k128.load.a.row.b1 overloaded function=128 0=3
llvm.nvvm.wmma.m8n8k128.load.a.row.stride.b1 overloaded function=128 0=3
llvm.nvvm.wmma.m8n8k128.load.b.col.b1 overloaded function=128 0=3
llvm.nvvm.wmma.m8n8k128.load.b.col.stride.b1 overloaded function=128 0=3
llvm.nvvm.wmma.m8n8k128.load.c.col.s32 overloaded function=128 0=3
llvm.nvvm.wmma.m8n8k128.load.c.col.stride.s32 overloaded function=128 0=3
llvm.nvvm.wmma.m8n8k128.load.c.row.s32 overloaded function=128 0=3
llvm.nvvm.wmma.m8n8k128.load.c.row.stride.s32 overloaded function=128 0=3
llvm.nvvm.wmma.m8n8k128.mma.and.popc.row.col.b1 function=133
llvm.nvvm.wmma.m8n8k128.mma.xor.popc.row.col.b1 function=133
llvm.nvvm.wmma.m8n8k128.store.d.col.s32 overloaded function=141 0=7
llvm.nvvm.wmma.m8n8k128.store.d.col.stride.s32 overloaded function=141 0=7
llvm.nvvm.wmma.m8n8k128.store.d.row.s32 overloaded function=141 0=7
llvm.nvvm.wmma.m8n8k128.store.d.row.stride.s32 overloaded function=141 0=7
llvm.nvvm.wmma.m8n8k32.load.a.row.s4 overloaded function=128 0=3
llvm.nvvm.wmma.m8n8k32.load.a.row.stride.s4 overloaded function=128 0=3
llvm.nvvm.wmma.m8n8k32.load.a.row.stride.u4 overloaded function=128 0=3
llvm.nvvm.wmma.m8n8k32.load.a.row.u4 overloaded function=128 0=3
llvm.nvvm.wmma.m8n8k32.load.b.col.s4 overloaded function=128 0=3
llvm.nvvm.wmma.m8n8k32.load.b.col.stride.s4 overloaded function=128 0=3
llvm.nvvm.wmma.m8n8k32.load.b.col.stride.u4 overloaded function=128 0=3
llvm.nvvm.wmma.m8n8k32.load.b.col.u4 overloaded function=128 0=3
llvm.nvvm.wmma.m8n8k32.load.c.col.s32 overloaded function=128 0=3
llvm.nvvm.wmma.m8n8k32.load.c.col.stride.s32 overloaded function=128 0=3
llvm.nvvm.wmma.m8n8k32.load.c.row.s32 overloaded function=128 0=3
llvm.nvvm.wmma.m8n8k32.load.c.row.stride.s32 overloaded function=128 0=3
llvm.nvvm.wmma.m8n8k32.mma.row.col.s4 function=133
llvm.nvvm.wmma.m8n8k32.mma.row.col.s4.satfinite function=133
llvm.nvvm.wmma.m8n8k32.mma.row.col.u4 function=133
llvm.nvvm.wmma.m8n8k32.mma.row.col.u4.satfinite function=133
llvm.nvvm.wmma.m8n8k32.store.d.col.s32 overloaded function=141 0=7
llvm.nvvm.wmma.m8n8k32.store.d.col.stride.s32 overloaded function=141 0=7
llvm.nvvm.wmma.m8n8k32.store.d.row.s32 overloaded function=141 0=7
llvm.nvvm.wmma.m8n8k32.store.d.row.stride.s32 overloaded function=141 0=7
llvm.nvvm.wmma.m8n8k4.load.a.col.f64 overloaded function=128 0=3
llvm.nvvm.wmma.m8n8k4.load.a.col.stride.f64 overloaded function=128 0=3
llvm.nvvm.wmma.m8n8k4.load.a.row.f64 overloaded function=128 0=3
llvm.nvvm.wmma.m8n8k4.load.a.row.stride.f64 overloaded function=128 0=3
llvm.nvvm.wmma.m8n8k4.load.b.col.f64 overloaded function=128 0=3
llvm.nvvm.wmma.m8n8k4.load.b.col.stride.f64 overloaded function=128 0=3
llvm.nvvm.wmma.m8n8k4.load.b.row.f64 overloaded function=128 0=3
llvm.nvvm.wmma.m8n8k4.load.b.row.stride.f64 overloaded function=128 0=3
llvm.nvvm.wmma.m8n8k4.load.c.col.f64 overloaded function=128 0=3
llvm.nvvm.wmma.m8n8k4.load.c.col.stride.f64 overloaded function=128 0=3
llvm.nvvm.wmma.m8n8k4.load.c.row.f64 overloaded function=128 0=3
llvm.nvvm.wmma.m8n8k4.load.c.row.stride.f64 overloaded function=128 0=3
llvm.nvvm.wmma.m8n8k4.mma.col.col.f64 function=133
llvm.nvvm.wmma.m8n8k4.mma.col.col.rm.f64 function=133
llvm.nvvm.wmma.m8n8k4.mma.col.col.rn.f64 function=133
llvm.nvvm.wmma.m8n8k4.mma.col.col.rp.f64 function=133
llvm.nvvm.wmma.m8n8k4.mma.col.col.rz.f64 function=133
llvm.nvvm.wmma.m8n8k4.mma.col.row.f64 function=133
llvm.nvvm.wmma.m8n8k4.mma.col.row.rm.f64 function=133
llvm.nvvm.wmma.m8n8k4.mma.col.row.rn.f64 function=133
llvm.nvvm.wmma.m8n8k4.mma.col.row.rp.f64 function=133
llvm.nvvm.wmma.m8n8k4.mma.col.row.rz.f64 function=133
llvm.nvvm.wmma.m8n8k4.mma.row.col.f64 function=133
llvm.nvvm.wmma.m8n8k4.mma.row.col.rm.f64 function=133
llvm.nvvm.wmma.m8n8k4.mma.row.col.rn.f64 function=133
llvm.nvvm.wmma.m8n8k4.mma.row.col.rp.f64 function=133
llvm.nvvm.wmma.m8n8k4.mma.row.col.rz.f64 function=133
llvm.nvvm.wmma.m8n8k4.mma.row.row.f64 function=133
llvm.nvvm.wmma.m8n8k4.mma.row.row.rm.f64 function=133
llvm.nvvm.wmma.m8n8k4.mma.row.row.rn.f64 function=133
llvm.nvvm.wmma.m8n8k4.mma.row.row.rp.f64 function=133
llvm.nvvm.wmma.m8n8k4.mma.row.row.rz.f64 function=133
llvm.nvvm.wmma.m8n8k4.store.d.col.f64 overloaded function=141 0=7
llvm.nvvm.wmma.m8n8k4.store.d.col.stride.f64 overloaded function=141 0=7
llvm.nvvm.wmma.m8n8k4.store.d.row.f64 overloaded function=141 0=7
llvm.nvvm.wmma.m8n8k4.store.d.row.stride.f64 overloaded function=141 0=7
llvm.nvvm.zext.clamp function=40
llvm.nvvm.zext.wrap function=40
llvm.ppc.addex function=70 2=0
llvm.ppc.addf128.round.to.odd function=41
llvm.ppc.addg6s function=41
llvm.ppc.addg6sd function=41
llvm.ppc.altivec.crypto.vcipher function=41
llvm.ppc.altivec.crypto.vcipherlast function=41
llvm.ppc.altivec.crypto.vncipher function=41
llvm.ppc.altivec.crypto.vncipherlast function=41
llvm.ppc.altivec.crypto.vpermxor function=41
llvm.ppc.altivec.crypto.vpermxor.be function=41
llvm.ppc.altivec.crypto.vpmsumb function=41
llvm.ppc.altivec.crypto.vpmsumd function=41
llvm.ppc.altivec.crypto.vpmsumh function=41
llvm.ppc.altivec.crypto.vpmsumw function=41
llvm.ppc.altivec.crypto.vsbox function=41
llvm.ppc.altivec.crypto.vshasigmad function=41 1=0 2=0
llvm.ppc.altivec.crypto.vshasigmaw function=41 1=0 2=0
llvm.ppc.altivec.dss function=45
llvm.ppc.altivec.dssall function=45
llvm.ppc.altivec.dst function=45
llvm.ppc.altivec.dstst function=45
llvm.ppc.altivec.dststt function=45
llvm.ppc.altivec.dstt function=45
llvm.ppc.altivec.lvebx function=42
llvm.ppc.altivec.lvehx function=42
llvm.ppc.altivec.lvewx function=42
llvm.ppc.altivec.lvsl function=41
llvm.ppc.altivec.lvsr function=41
llvm.ppc.altivec.lvx function=42
llvm.ppc.altivec.lvxl function=42
llvm.ppc.altivec.mfvscr function=69
llvm.ppc.altivec.mtvscr function=69
llvm.ppc.altivec.mtvsrbm function=41
llvm.ppc.altivec.mtvsrdm function=41
llvm.ppc.altivec.mtvsrhm function=41
llvm.ppc.altivec.mtvsrqm function=41
llvm.ppc.altivec.mtvsrwm function=41
llvm.ppc.altivec.stvebx function=59
llvm.ppc.altivec.stvehx function=59
llvm.ppc.altivec.stvewx function=59
llvm.ppc.altivec.stvx function=59
llvm.ppc.altivec.stvxl function=59
llvm.ppc.altivec.vabsdub function=41
llvm.ppc.altivec.vabsduh function=41
llvm.ppc.altivec.vabsduw function=41
llvm.ppc.altivec.vaddcuq function=41
llvm.ppc.altivec.vaddcuw function=41
llvm.ppc.altivec.vaddecuq function=41
llvm.ppc.altivec.vaddeuqm function=41
llvm.ppc.altivec.vaddsbs function=41
llvm.ppc.altivec.vaddshs function=41
llvm.ppc.altivec.vaddsws function=41
llvm.ppc.altivec.vaddubs function=41
llvm.ppc.altivec.vadduhs function=41
llvm.ppc.altivec.vadduws function=41
llvm.ppc.altivec.vavgsb function=41
llvm.ppc.altivec.vavgsh function=41
llvm.ppc.altivec.vavgsw function=41
llvm.ppc.altivec.vavgub function=41
llvm.ppc.altivec.vavguh function=41
llvm.ppc.altivec.vavguw function=41
llvm.ppc.altivec.vbpermd function=41
llvm.ppc.altivec.vbpermq function=41
llvm.ppc.altivec.vcfsx function=41 1=0
llvm.ppc.altivec.vcfuged function=41
llvm.ppc.altivec.vcfux function=41 1=0
llvm.ppc.altivec.vclrlb function=41
llvm.ppc.altivec.vclrrb function=41
llvm.ppc.altivec.vclzdm function=41
llvm.ppc.altivec.vclzlsbb function=41
llvm.ppc.altivec.vcmpbfp function=41
llvm.ppc.altivec.vcmpbfp.p function=41
llvm.ppc.altivec.vcmpeqfp function=41
llvm.ppc.altivec.vcmpeqfp.p function=41
llvm.ppc.altivec.vcmpequb function=41
llvm.ppc.altivec.vcmpequb.p function=41
llvm.ppc.altivec.vcmpequd function=41
llvm.ppc.altivec.vcmpequd.p function=41
llvm.ppc.altivec.vcmpequh function=41
llvm.ppc.altivec.vcmpequh.p function=41
llvm.ppc.altivec.vcmpequq function=41
llvm.ppc.altivec.vcmpequq.p function=41
llvm.ppc.altivec.vcmpequw function=41
llvm.ppc.altivec.vcmpequw.p function=41
llvm.ppc.altivec.vcmpgefp function=41
llvm.ppc.altivec.vcmpgefp.p function=41
llvm.ppc.altivec.vcmpgtfp function=41
llvm.ppc.altivec.vcmpgtfp.p function=41
llvm.ppc.altivec.vcmpgtsb function=41
llvm.ppc.altivec.vcmpgtsb.p function=41
llvm.ppc.altivec.vcmpgtsd function=41
llvm.ppc.altivec.vcmpgtsd.p function=41
llvm.ppc.altivec.vcmpgtsh function=41
llvm.ppc.altivec.vcmpgtsh.p function=41
llvm.ppc.altivec.vcmpgtsq function=41
llvm.ppc.altivec.vcmpgtsq.p function=41
llvm.ppc.altivec.vcmpgtsw function=41
llvm.ppc.altivec.vcmpgtsw.p function=41
llvm.ppc.altivec.vcmpgtub function=41
llvm.ppc.altivec.vcmpgtub.p function=41
llvm.ppc.altivec.vcmpgtud function=41
llvm.ppc.altivec.vcmpgtud.p function=41
llvm.ppc.altivec.vcmpgtuh function=41
llvm.ppc.altivec.vcmpgtuh.p function=41
llvm.ppc.altivec.vcmpgtuq function=41
llvm.ppc.altivec.vcmpgtuq.p function=41
llvm.ppc.altivec.vcmpgtuw function=41
llvm.ppc.altivec.vcmpgtuw.p function=41
llvm.ppc.altivec.vcmpneb function=41
llvm.ppc.altivec.vcmpneb.p function=41
llvm.ppc.altivec.vcmpneh function=41
llvm.ppc.altivec.vcmpneh.p function=41
llvm.ppc.altivec.vcmpnew function=41
llvm.ppc.altivec.vcmpnew.p function=41
llvm.ppc.altivec.vcmpnezb function=41
llvm.ppc.altivec.vcmpnezb.p function=41
llvm.ppc.altivec.vcmpnezh function=41
llvm.ppc.altivec.vcmpnezh.p function=41
llvm.ppc.altivec.vcmpnezw function=41
llvm.ppc.altivec.vcmpnezw.p function=41
llvm.ppc.altivec.vcntmbb function=41 1=0
llvm.ppc.altivec.vcntmbd function=41 1=0
llvm.ppc.altivec.vcntmbh function=41 1=0
llvm.ppc.altivec.vcntmbw function=41 1=0
llvm.ppc.altivec.vctsxs function=41 1=0
llvm.ppc.altivec.vctuxs function=41 1=0
llvm.ppc.altivec.vctzdm function=41
llvm.ppc.altivec.vctzlsbb function=41
llvm.ppc.altivec.vdivesd function=41
llvm.ppc.altivec.vdivesq function=41
llvm.ppc.altivec.vdivesw function=41
llvm.ppc.altivec.vdiveud function=41
llvm.ppc.altivec.vdiveuq function=41
llvm.ppc.altivec.vdiveuw function=41
llvm.ppc.altivec.vexpandbm function=41
llvm.ppc.altivec.vexpanddm function=41
llvm.ppc.altivec.vexpandhm function=41
llvm.ppc.altivec.vexpandqm function=41
llvm.ppc.altivec.vexpandwm function=41
llvm.ppc.altivec.vexptefp function=41
llvm.ppc.altivec.vextddvlx function=41
llvm.ppc.altivec.vextddvrx function=41
llvm.ppc.altivec.vextdubvlx function=41
llvm.ppc.altivec.vextdubvrx function=41
llvm.ppc.altivec.vextduhvlx function=41
llvm.ppc.altivec.vextduhvrx function=41
llvm.ppc.altivec.vextduwvlx function=41
llvm.ppc.altivec.vextduwvrx function=41
llvm.ppc.altivec.vextractbm function=41
llvm.ppc.altivec.vextractdm function=41
llvm.ppc.altivec.vextracthm function=41
llvm.ppc.altivec.vextractqm function=41
llvm.ppc.altivec.vextractwm function=41
llvm.ppc.altivec.vextsb2d function=41
llvm.ppc.altivec.vextsb2w function=41
llvm.ppc.altivec.vextsd2q function=41
llvm.ppc.altivec.vextsh2d function=41
llvm.ppc.altivec.vextsh2w function=41
llvm.ppc.altivec.vextsw2d function=41
llvm.ppc.altivec.vgbbd function=41
llvm.ppc.altivec.vgnb function=41 1=0
llvm.ppc.altivec.vinsblx function=41
llvm.ppc.altivec.vinsbrx function=41
llvm.ppc.altivec.vinsbvlx function=41
llvm.ppc.altivec.vinsbvrx function=41
llvm.ppc.altivec.vinsd function=41 2=0
llvm.ppc.altivec.vinsdlx function=41
llvm.ppc.altivec.vinsdrx function=41
llvm.ppc.altivec.vinshlx function=41
llvm.ppc.altivec.vinshrx function=41
llvm.ppc.altivec.vinshvlx function=41
llvm.ppc.altivec.vinshvrx function=41
llvm.ppc.altivec.vinsw function=41 2=0
llvm.ppc.altivec.vinswlx function=41
llvm.ppc.altivec.vinswrx function=41
llvm.ppc.altivec.vinswvlx function=41
llvm.ppc.altivec.vinswvrx function=41
llvm.ppc.altivec.vlogefp function=41
llvm.ppc.altivec.vmaddfp function=41
llvm.ppc.altivec.vmaxfp function=41
llvm.ppc.altivec.vmaxsb function=41
llvm.ppc.altivec.vmaxsd function=41
llvm.ppc.altivec.vmaxsh function=41
llvm.ppc.altivec.vmaxsw function=41
llvm.ppc.altivec.vmaxub function=41
llvm.ppc.altivec.vmaxud function=41
llvm.ppc.altivec.vmaxuh function=41
llvm.ppc.altivec.vmaxuw function=41
llvm.ppc.altivec.vmhaddshs function=70
llvm.ppc.altivec.vmhraddshs function=70
llvm.ppc.altivec.vminfp function=41
llvm.ppc.altivec.vminsb function=41
llvm.ppc.altivec.vminsd function=41
llvm.ppc.altivec.vminsh function=41
llvm.ppc.altivec.vminsw function=41
llvm.ppc.altivec.vminub function=41
llvm.ppc.altivec.vminud function=41
llvm.ppc.altivec.vminuh function=41
llvm.ppc.altivec.vminuw function=41
llvm.ppc.altivec.vmladduhm function=41
llvm.ppc.altivec.vmsumcud function=41
llvm.ppc.altivec.vmsummbm function=41
llvm.ppc.altivec.vmsumshm function=41
llvm.ppc.altivec.vmsumshs function=70
llvm.ppc.altivec.vmsumubm function=41
llvm.ppc.altivec.vmsumudm function=41
llvm.ppc.altivec.vmsumuhm function=41
llvm.ppc.altivec.vmsumuhs function=70
llvm.ppc.altivec.vmulesb function=41
llvm.ppc.altivec.vmulesd function=41
llvm.ppc.altivec.vmulesh function=41
llvm.ppc.altivec.vmulesw function=41
llvm.ppc.altivec.vmuleub function=41
llvm.ppc.altivec.vmuleud function=41
llvm.ppc.altivec.vmuleuh function=41
llvm.ppc.altivec.vmuleuw function=41
llvm.ppc.altivec.vmulhsd function=41
llvm.ppc.altivec.vmulhsw function=41
llvm.ppc.altivec.vmulhud function=41
llvm.ppc.altivec.vmulhuw function=41
llvm.ppc.altivec.vmulosb function=41
llvm.ppc.altivec.vmulosd function=41
llvm.ppc.altivec.vmulosh function=41
llvm.ppc.altivec.vmulosw function=41
llvm.ppc.altivec.vmuloub function=41
llvm.ppc.altivec.vmuloud function=41
llvm.ppc.altivec.vmulouh function=41
llvm.ppc.altivec.vmulouw function=41
llvm.ppc.altivec.vnmsubfp function=41
llvm.ppc.altivec.vpdepd function=41
llvm.ppc.altivec.vperm function=41
llvm.ppc.altivec.vpextd function=41
llvm.ppc.altivec.vpkpx function=41
llvm.ppc.altivec.vpksdss function=70
llvm.ppc.altivec.vpksdus function=70
llvm.ppc.altivec.vpkshss function=70
llvm.ppc.altivec.vpkshus function=70
llvm.ppc.altivec.vpkswss function=70
llvm.ppc.altivec.vpkswus function=70
llvm.ppc.altivec.vpkudus function=70
llvm.ppc.altivec.vpkuhus function=70
llvm.ppc.altivec.vpkuwus function=70
llvm.ppc.altivec.vprtybd function=41
llvm.ppc.altivec.vprtybq function=41
llvm.ppc.altivec.vprtybw function=41
llvm.ppc.altivec.vrefp function=41
llvm.ppc.altivec.vrfim function=41
llvm.ppc.altivec.vrfin function=41
llvm.ppc.altivec.vrfip function=41
llvm.ppc.altivec.vrfiz function=41
llvm.ppc.altivec.vrlb function=41
llvm.ppc.altivec.vrld function=41
llvm.ppc.altivec.vrldmi function=41
llvm.ppc.altivec.vrldnm function=41
llvm.ppc.altivec.vrlh function=41
llvm.ppc.altivec.vrlqmi function=41
llvm.ppc.altivec.vrlqnm function=41
llvm.ppc.altivec.vrlw function=41
llvm.ppc.altivec.vrlwmi function=41
llvm.ppc.altivec.vrlwnm function=41
llvm.ppc.altivec.vrsqrtefp function=41
llvm.ppc.altivec.vsel function=41
llvm.ppc.altivec.vsl function=41
llvm.ppc.altivec.vslb function=41
llvm.ppc.altivec.vsldbi function=41 2=0
llvm.ppc.altivec.vslh function=41
llvm.ppc.altivec.vslo function=41
llvm.ppc.altivec.vslv function=41
llvm.ppc.altivec.vslw function=41
llvm.ppc.altivec.vsr function=41
llvm.ppc.altivec.vsrab function=41
llvm.ppc.altivec.vsrah function=41
llvm.ppc.altivec.vsraw function=41
llvm.ppc.altivec.vsrb function=41
llvm.ppc.altivec.vsrdbi function=41 2=0
llvm.ppc.altivec.vsrh function=41
llvm.ppc.altivec.vsro function=41
llvm.ppc.altivec.vsrv function=41
llvm.ppc.altivec.vsrw function=41
llvm.ppc.altivec.vstribl function=41
llvm.ppc.altivec.vstribl.p function=41
llvm.ppc.altivec.vstribr function=41
llvm.ppc.altivec.vstribr.p function=41
llvm.ppc.altivec.vstrihl function=41
llvm.ppc.altivec.vstrihl.p function=41
llvm.ppc.altivec.vstrihr function=41
llvm.ppc.altivec.vstrihr.p function=41
llvm.ppc.altivec.vsubcuq function=41
llvm.ppc.altivec.vsubcuw function=41
llvm.ppc.altivec.vsubecuq function=41
llvm.ppc.altivec.vsubeuqm function=41
llvm.ppc.altivec.vsubsbs function=41
llvm.ppc.altivec.vsubshs function=41
llvm.ppc.altivec.vsubsws function=41
llvm.ppc.altivec.vsububs function=41
llvm.ppc.altivec.vsubuhs function=41
llvm.ppc.altivec.vsubuws function=41
llvm.ppc.altivec.vsum2sws function=70
llvm.ppc.altivec.vsum4sbs function=70
llvm.ppc.altivec.vsum4shs function=70
llvm.ppc.altivec.vsum4ubs function=70
llvm.ppc.altivec.vsumsws function=70
llvm.ppc.altivec.vupkhpx function=41
llvm.ppc.altivec.vupkhsb function=41
llvm.ppc.altivec.vupkhsh function=41
llvm.ppc.altivec.vupkhsw function=41
llvm.ppc.altivec.vupklpx function=41
llvm.ppc.altivec.vupklsb function=41
llvm.ppc.altivec.vupklsh function=41
llvm.ppc.altivec.vupklsw function=41
llvm.ppc.amo.ldat function=58 2=0
llvm.ppc.amo.lwat function=58 2=0
llvm.ppc.atomic.load.i128 function=52 0=5
llvm.ppc.atomic.store.i128 function=119 2=5
llvm.ppc.atomicrmw.add.i128 function=51 0=5
llvm.ppc.atomicrmw.and.i128 function=51 0=5
llvm.ppc.atomicrmw.nand.i128 function=51 0=5
llvm.ppc.atomicrmw.or.i128 function=51 0=5
llvm.ppc.atomicrmw.sub.i128 function=51 0=5
llvm.ppc.atomicrmw.xchg.i128 function=51 0=5
llvm.ppc.atomicrmw.xor.i128 function=51 0=5
llvm.ppc.bcdadd function=41 2=0
llvm.ppc.bcdadd.p function=41 0=0
llvm.ppc.bcdcopysign function=41
llvm.ppc.bcdsetsign function=41 1=0
llvm.ppc.bcdsub function=41 2=0
llvm.ppc.bcdsub.p function=41 0=0
llvm.ppc.bpermd function=41
llvm.ppc.cbcdtd function=41
llvm.ppc.cbcdtdd function=41
llvm.ppc.cdtbcd function=41
llvm.ppc.cdtbcdd function=41
llvm.ppc.cfence overloaded function=45
llvm.ppc.cfuged function=41
llvm.ppc.cmpb overloaded function=41
llvm.ppc.cmpeqb function=41
llvm.ppc.cmprb function=41 0=0
llvm.ppc.cmpxchg.i128 function=51 0=5
llvm.ppc.cntlzdm function=41
llvm.ppc.cnttzdm function=41
llvm.ppc.compare.exp.eq function=41
llvm.ppc.compare.exp.gt function=41
llvm.ppc.compare.exp.lt function=41
llvm.ppc.compare.exp.uo function=41
llvm.ppc.convert.f128.to.ppcf128 function=41
llvm.ppc.convert.ppcf128.to.f128 function=41
llvm.ppc.darn function=142
llvm.ppc.darn32 function=142
llvm.ppc.darnraw function=142
llvm.ppc.dcba function=45
llvm.ppc.dcbf function=51
llvm.ppc.dcbfl function=51
llvm.ppc.dcbflp function=51
llvm.ppc.dcbfps function=51
llvm.ppc.dcbi function=45
llvm.ppc.dcbst function=45
llvm.ppc.dcbstps function=51
llvm.ppc.dcbt function=51 0=5
llvm.ppc.dcbt.with.hint function=51 0=5 1=0
llvm.ppc.dcbtst function=51 0=5
llvm.ppc.dcbtst.with.hint function=51 0=5 1=0
llvm.ppc.dcbtstt function=51 0=5
llvm.ppc.dcbtt function=51 0=5
llvm.ppc.dcbz function=45
llvm.ppc.dcbzl function=45
llvm.ppc.divde function=41
llvm.ppc.divdeu function=41
llvm.ppc.divf128.round.to.odd function=41
llvm.ppc.divwe function=41
llvm.ppc.divweu function=41
llvm.ppc.eieio function=45
llvm.ppc.extract.exp function=41
llvm.ppc.extract.sig function=41
llvm.ppc.fcfid function=41
llvm.ppc.fcfud function=41
llvm.ppc.fctid function=41
llvm.ppc.fctidz function=41
llvm.ppc.fctiw function=41
llvm.ppc.fctiwz function=41
llvm.ppc.fctudz function=41
llvm.ppc.fctuwz function=41
llvm.ppc.fence function=142
llvm.ppc.fixed.addr.ld function=43 0=0
llvm.ppc.fmaf128.round.to.odd function=41
llvm.ppc.fmsub function=41
llvm.ppc.fmsubs function=41
llvm.ppc.fnabs function=41
llvm.ppc.fnabss function=41
llvm.ppc.fnmadd function=41
llvm.ppc.fnmadds function=41
llvm.ppc.fnmsub overloaded function=41
llvm.ppc.fre function=41
llvm.ppc.fres function=41
llvm.ppc.frsqrte function=41
llvm.ppc.frsqrtes function=41
llvm.ppc.fsel function=41
llvm.ppc.fsels function=41
llvm.ppc.get.texasr function=45
llvm.ppc.get.texasru function=45
llvm.ppc.get.tfhar function=45
llvm.ppc.get.tfiar function=45
llvm.ppc.icbt function=45
llvm.ppc.insert.exp function=41
llvm.ppc.iospace.eieio function=45
llvm.ppc.iospace.lwsync function=45
llvm.ppc.iospace.sync function=45
llvm.ppc.isync function=45
llvm.ppc.lbarx function=52
llvm.ppc.ldarx function=52
llvm.ppc.lharx function=52
llvm.ppc.load2r function=42
llvm.ppc.load4r function=42
llvm.ppc.load8r function=42
llvm.ppc.lwarx function=52
llvm.ppc.lwsync function=45
llvm.ppc.maddhd function=41
llvm.ppc.maddhdu function=41
llvm.ppc.maddld function=41
llvm.ppc.maxfe function=41
llvm.ppc.maxfl function=41
llvm.ppc.maxfs function=41
llvm.ppc.mffsl function=142
llvm.ppc.mfmsr function=41
llvm.ppc.mfspr overloaded function=47 0=0
llvm.ppc.mftbu function=41
llvm.ppc.minfe function=41
llvm.ppc.minfl function=41
llvm.ppc.minfs function=41
llvm.ppc.mma.assemble.acc function=41
llvm.ppc.mma.build.dmr function=41
llvm.ppc.mma.disassemble.acc function=41
llvm.ppc.mma.disassemble.dmr function=59
llvm.ppc.mma.dmmr function=41
llvm.ppc.mma.dmsetdmrz function=41
llvm.ppc.mma.dmsha2hash function=41 2=0
llvm.ppc.mma.dmsha3hash function=41 1=0
llvm.ppc.mma.dmxor function=41
llvm.ppc.mma.dmxvbf16gerx2 function=41
llvm.ppc.mma.dmxvbf16gerx2nn function=41
llvm.ppc.mma.dmxvbf16gerx2np function=41
llvm.ppc.mma.dmxvbf16gerx2pn function=41
llvm.ppc.mma.dmxvbf16gerx2pp function=41
llvm.ppc.mma.dmxvf16gerx2 function=41
llvm.ppc.mma.dmxvf16gerx2nn function=41
llvm.ppc.mma.dmxvf16gerx2np function=41
llvm.ppc.mma.dmxvf16gerx2pn function=41
llvm.ppc.mma.dmxvf16gerx2pp function=41
llvm.ppc.mma.dmxvi8gerx4 function=41
llvm.ppc.mma.dmxvi8gerx4pp function=41
llvm.ppc.mma.dmxvi8gerx4spp function=41
llvm.ppc.mma.dmxxextfdmr256 function=41
llvm.ppc.mma.dmxxextfdmr512 function=41
llvm.ppc.mma.dmxxinstdmr256 function=41
llvm.ppc.mma.dmxxinstdmr512 function=41
llvm.ppc.mma.dmxxshapad function=41 2=0 3=0 4=0
llvm.ppc.mma.pmdmxvbf16gerx2 function=41
llvm.ppc.mma.pmdmxvbf16gerx2nn function=41
llvm.ppc.mma.pmdmxvbf16gerx2np function=41
llvm.ppc.mma.pmdmxvbf16gerx2pn function=41
llvm.ppc.mma.pmdmxvbf16gerx2pp function=41
llvm.ppc.mma.pmdmxvf16gerx2 function=41
llvm.ppc.mma.pmdmxvf16gerx2nn function=41
llvm.ppc.mma.pmdmxvf16gerx2np function=41
llvm.ppc.mma.pmdmxvf16gerx2pn function=41
llvm.ppc.mma.pmdmxvf16gerx2pp function=41
llvm.ppc.mma.pmdmxvi8gerx4 function=41
llvm.ppc.mma.pmdmxvi8gerx4pp function=41
llvm.ppc.mma.pmdmxvi8gerx4spp function=41
llvm.ppc.mma.pmxvbf16ger2 function=41
llvm.ppc.mma.pmxvbf16ger2nn function=41
llvm.ppc.mma.pmxvbf16ger2np function=41
llvm.ppc.mma.pmxvbf16ger2pn function=41
llvm.ppc.mma.pmxvbf16ger2pp function=41
llvm.ppc.mma.pmxvf16ger2 function=41
llvm.ppc.mma.pmxvf16ger2nn function=41
llvm.ppc.mma.pmxvf16ger2np function=41
llvm.ppc.mma.pmxvf16ger2pn function=41
llvm.ppc.mma.pmxvf16ger2pp function=41
llvm.ppc.mma.pmxvf32ger function=41
llvm.ppc.mma.pmxvf32gernn function=41
llvm.ppc.mma.pmxvf32gernp function=41
llvm.ppc.mma.pmxvf32gerpn function=41
llvm.ppc.mma.pmxvf32gerpp function=41
llvm.ppc.mma.pmxvf64ger function=41
llvm.ppc.mma.pmxvf64gernn function=41
llvm.ppc.mma.pmxvf64gernp function=41
llvm.ppc.mma.pmxvf64gerpn function=41
llvm.ppc.mma.pmxvf64gerpp function=41
llvm.ppc.mma.pmxvi16ger2 function=41
llvm.ppc.mma.pmxvi16ger2pp function=41
llvm.ppc.mma.pmxvi16ger2s function=41
llvm.ppc.mma.pmxvi16ger2spp function=41
llvm.ppc.mma.pmxvi4ger8 function=41
llvm.ppc.mma.pmxvi4ger8pp function=41
llvm.ppc.mma.pmxvi8ger4 function=41
llvm.ppc.mma.pmxvi8ger4pp function=41
llvm.ppc.mma.pmxvi8ger4spp function=41
llvm.ppc.mma.xvbf16ger2 function=41
llvm.ppc.mma.xvbf16ger2nn function=41
llvm.ppc.mma.xvbf16ger2np function=41
llvm.ppc.mma.xvbf16ger2pn function=41
llvm.ppc.mma.xvbf16ger2pp function=41
llvm.ppc.mma.xvf16ger2 function=41
llvm.ppc.mma.xvf16ger2nn function=41
llvm.ppc.mma.xvf16ger2np function=41
llvm.ppc.mma.xvf16ger2pn function=41
llvm.ppc.mma.xvf16ger2pp function=41
llvm.ppc.mma.xvf32ger function=41
llvm.ppc.mma.xvf32gernn function=41
llvm.ppc.mma.xvf32gernp function=41
llvm.ppc.mma.xvf32gerpn function=41
llvm.ppc.mma.xvf32gerpp function=41
llvm.ppc.mma.xvf64ger function=41
llvm.ppc.mma.xvf64gernn function=41
llvm.ppc.mma.xvf64gernp function=41
llvm.ppc.mma.xvf64gerpn function=41
llvm.ppc.mma.xvf64gerpp function=41
llvm.ppc.mma.xvi16ger2 function=41
llvm.ppc.mma.xvi16ger2pp function=41
llvm.ppc.mma.xvi16ger2s function=41
llvm.ppc.mma.xvi16ger2spp function=41
llvm.ppc.mma.xvi4ger8 function=41
llvm.ppc.mma.xvi4ger8pp function=41
llvm.ppc.mma.xvi8ger4 function=41
llvm.ppc.mma.xvi8ger4pp function=41
llvm.ppc.mma.xvi8ger4spp function=41
llvm.ppc.mma.xxmfacc function=41
llvm.ppc.mma.xxmtacc function=41
llvm.ppc.mma.xxsetaccz function=41
llvm.ppc.mtfsb0 function=70 0=0
llvm.ppc.mtfsb1 function=70 0=0
llvm.ppc.mtfsf function=70 0=0
llvm.ppc.mtfsfi function=70 0=0 1=0
llvm.ppc.mtmsr function=45
llvm.ppc.mtspr overloaded function=47 0=0
llvm.ppc.mulf128.round.to.odd function=41
llvm.ppc.mulhd function=41
llvm.ppc.mulhdu function=41
llvm.ppc.mulhw function=41
llvm.ppc.mulhwu function=41
llvm.ppc.national2packed function=41 1=0
llvm.ppc.pack.longdouble function=41
llvm.ppc.packed2national function=41
llvm.ppc.packed2zoned function=41 1=0
llvm.ppc.pdepd function=41
llvm.ppc.pextd function=41
llvm.ppc.popcntb overloaded function=41
llvm.ppc.readflm function=142
llvm.ppc.rldimi function=41 2=0 3=0
llvm.ppc.rlwimi function=41 2=0 3=0
llvm.ppc.rlwnm function=41 2=0
llvm.ppc.scalar.extract.expq function=41
llvm.ppc.scalar.insert.exp.qp function=41
llvm.ppc.set.texasr function=45
llvm.ppc.set.texasru function=45
llvm.ppc.set.tfhar function=45
llvm.ppc.set.tfiar function=45
llvm.ppc.setb function=41
llvm.ppc.setflm function=70
llvm.ppc.setrnd function=70
llvm.ppc.sqrtf128.round.to.odd function=41
llvm.ppc.stbcx function=143
llvm.ppc.stdcx function=143
llvm.ppc.stfiw function=64
llvm.ppc.sthcx function=143
llvm.ppc.store2r function=74
llvm.ppc.store4r function=74
llvm.ppc.store8r function=74
llvm.ppc.stwcx function=119
llvm.ppc.subf128.round.to.odd function=41
llvm.ppc.sync function=45
llvm.ppc.tabort function=45
llvm.ppc.tabortdc function=45
llvm.ppc.tabortdci function=45
llvm.ppc.tabortwc function=45
llvm.ppc.tabortwci function=45
llvm.ppc.tbegin function=45 0=0
llvm.ppc.tcheck function=45
llvm.ppc.tdw function=45 2=0
llvm.ppc.tend function=45 0=0
llvm.ppc.tendall function=45
llvm.ppc.test.data.class overloaded function=41 1=0
llvm.ppc.trap function=45
llvm.ppc.trapd function=45
llvm.ppc.trechkpt function=45
llvm.ppc.treclaim function=45
llvm.ppc.tresume function=45
llvm.ppc.truncf128.round.to.odd function=41
llvm.ppc.tsr function=45
llvm.ppc.tsuspend function=45
llvm.ppc.ttest function=45
llvm.ppc.tw function=45 2=0
llvm.ppc.unpack.longdouble function=41
llvm.ppc.vsx.assemble.pair function=41
llvm.ppc.vsx.disassemble.pair function=41
llvm.ppc.vsx.lxvd2x function=42
llvm.ppc.vsx.lxvd2x.be function=42
llvm.ppc.vsx.lxvl function=42
llvm.ppc.vsx.lxvll function=42
llvm.ppc.vsx.lxvp function=42
llvm.ppc.vsx.lxvprl function=42
llvm.ppc.vsx.lxvprll function=42
llvm.ppc.vsx.lxvrl function=42
llvm.ppc.vsx.lxvrll function=42
llvm.ppc.vsx.lxvw4x function=42
llvm.ppc.vsx.lxvw4x.be function=42
llvm.ppc.vsx.stxvd2x function=119
llvm.ppc.vsx.stxvd2x.be function=119
llvm.ppc.vsx.stxvl function=119
llvm.ppc.vsx.stxvll function=119
llvm.ppc.vsx.stxvp function=119
llvm.ppc.vsx.stxvprl function=119
llvm.ppc.vsx.stxvprll function=119
llvm.ppc.vsx.stxvrl function=119
llvm.ppc.vsx.stxvrll function=119
llvm.ppc.vsx.stxvw4x function=119
llvm.ppc.vsx.stxvw4x.be function=119
llvm.ppc.vsx.xsmaxdp function=41
llvm.ppc.vsx.xsmindp function=41
llvm.ppc.vsx.xvcmpeqdp function=41
llvm.ppc.vsx.xvcmpeqdp.p function=41
llvm.ppc.vsx.xvcmpeqsp function=41
llvm.ppc.vsx.xvcmpeqsp.p function=41
llvm.ppc.vsx.xvcmpgedp function=41
llvm.ppc.vsx.xvcmpgedp.p function=41
llvm.ppc.vsx.xvcmpgesp function=41
llvm.ppc.vsx.xvcmpgesp.p function=41
llvm.ppc.vsx.xvcmpgtdp function=41
llvm.ppc.vsx.xvcmpgtdp.p function=41
llvm.ppc.vsx.xvcmpgtsp function=41
llvm.ppc.vsx.xvcmpgtsp.p function=41
llvm.ppc.vsx.xvcvbf16spn function=41
llvm.ppc.vsx.xvcvdpsp function=41
llvm.ppc.vsx.xvcvdpsxws function=41
llvm.ppc.vsx.xvcvdpuxws function=41
llvm.ppc.vsx.xvcvhpsp function=41
llvm.ppc.vsx.xvcvspbf16 function=41
llvm.ppc.vsx.xvcvspdp function=41
llvm.ppc.vsx.xvcvsphp function=41
llvm.ppc.vsx.xvcvspsxds function=41
llvm.ppc.vsx.xvcvspuxds function=41
llvm.ppc.vsx.xvcvsxdsp function=41
llvm.ppc.vsx.xvcvsxwdp function=41
llvm.ppc.vsx.xvcvuxdsp function=41
llvm.ppc.vsx.xvcvuxwdp function=41
llvm.ppc.vsx.xvdivdp function=41
llvm.ppc.vsx.xvdivsp function=41
llvm.ppc.vsx.xviexpdp function=41
llvm.ppc.vsx.xviexpsp function=41
llvm.ppc.vsx.xvmaxdp function=41
llvm.ppc.vsx.xvmaxsp function=41
llvm.ppc.vsx.xvmindp function=41
llvm.ppc.vsx.xvminsp function=41
llvm.ppc.vsx.xvrdpip function=41
llvm.ppc.vsx.xvredp function=41
llvm.ppc.vsx.xvresp function=41
llvm.ppc.vsx.xvrlw function=41
llvm.ppc.vsx.xvrspip function=41
llvm.ppc.vsx.xvrsqrtedp function=41
llvm.ppc.vsx.xvrsqrtesp function=41
llvm.ppc.vsx.xvtdivdp function=41
llvm.ppc.vsx.xvtdivsp function=41
llvm.ppc.vsx.xvtlsbb function=41
llvm.ppc.vsx.xvtsqrtdp function=41
llvm.ppc.vsx.xvtsqrtsp function=41
llvm.ppc.vsx.xvtstdcdp function=41 1=0
llvm.ppc.vsx.xvtstdcsp function=41 1=0
llvm.ppc.vsx.xvxexpdp function=41
llvm.ppc.vsx.xvxexpsp function=41
llvm.ppc.vsx.xvxsigdp function=41
llvm.ppc.vsx.xvxsigsp function=41
llvm.ppc.vsx.xxblendvb function=41
llvm.ppc.vsx.xxblendvd function=41
llvm.ppc.vsx.xxblendvh function=41
llvm.ppc.vsx.xxblendvw function=41
llvm.ppc.vsx.xxeval function=41 3=0
llvm.ppc.vsx.xxextractuw function=41
llvm.ppc.vsx.xxgenpcvbm function=41
llvm.ppc.vsx.xxgenpcvdm function=41
llvm.ppc.vsx.xxgenpcvhm function=41
llvm.ppc.vsx.xxgenpcvwm function=41
llvm.ppc.vsx.xxinsertw function=41
llvm.ppc.vsx.xxleqv function=41
llvm.ppc.vsx.xxpermx function=41 3=0
llvm.ppc.zoned2packed function=41 1=0
llvm.r600.cube function=40
llvm.r600.ddx function=41
llvm.r600.ddy function=41
llvm.r600.dot4 function=40
llvm.r600.group.barrier function=144
llvm.r600.implicitarg.ptr function=40 result=1
llvm.r600.kill function=47
llvm.r600.rat.store.typed function=47
llvm.r600.read.global.size.x function=40 result=1
llvm.r600.read.global.size.y function=40 result=1
llvm.r600.read.global.size.z function=40 result=1
llvm.r600.read.local.size.x function=40 result=1
llvm.r600.read.local.size.y function=40 result=1
llvm.r600.read.local.size.z function=40 result=1
llvm.r600.read.ngroups.x function=40 result=1
llvm.r600.read.ngroups.y function=40 result=1
llvm.r600.read.ngroups.z function=40 result=1
llvm.r600.read.tgid.x function=40 result=1
llvm.r600.read.tgid.y function=40 result=1
llvm.r600.read.tgid.z function=40 result=1
llvm.r600.read.tidig.x function=40 result=20
llvm.r600.read.tidig.y function=40 result=20
llvm.r600.read.tidig.z function=40 result=20
llvm.r600.recipsqrt.clamped overloaded function=40
llvm.r600.recipsqrt.ieee overloaded function=40
llvm.r600.store.stream.output function=47
llvm.r600.store.swizzle function=93
llvm.r600.tex function=41
llvm.r600.texc function=41
llvm.r600.txb function=41
llvm.r600.txbc function=41
llvm.r600.txf function=41
llvm.r600.txl function=41
llvm.r600.txlc function=41
llvm.r600.txq function=41
llvm.riscv.aes32dsi function=40 2=0
llvm.riscv.aes32dsmi function=40 2=0
llvm.riscv.aes32esi function=40 2=0
llvm.riscv.aes32esmi function=40 2=0
llvm.riscv.aes64ds function=40
llvm.riscv.aes64dsm function=40
llvm.riscv.aes64es function=40
llvm.riscv.aes64esm function=40
llvm.riscv.aes64im function=40
llvm.riscv.aes64ks1i function=40 1=0
llvm.riscv.aes64ks2 function=40
llvm.riscv.brev8 overloaded function=40
llvm.riscv.clmul overloaded function=40
llvm.riscv.clmulh overloaded function=40
llvm.riscv.clmulr overloaded function=40
llvm.riscv.cv.alu.addN function=40
llvm.riscv.cv.alu.addRN function=40
llvm.riscv.cv.alu.adduN function=40
llvm.riscv.cv.alu.adduRN function=40
llvm.riscv.cv.alu.clip function=40
llvm.riscv.cv.alu.clipu function=40
llvm.riscv.cv.alu.subN function=40
llvm.riscv.cv.alu.subRN function=40
llvm.riscv.cv.alu.subuN function=40
llvm.riscv.cv.alu.subuRN function=40
llvm.riscv.cv.bitmanip.bclr function=40
llvm.riscv.cv.bitmanip.bitrev function=40 1=0 2=0
llvm.riscv.cv.bitmanip.bset function=40
llvm.riscv.cv.bitmanip.clb function=40
llvm.riscv.cv.bitmanip.extract function=40
llvm.riscv.cv.bitmanip.extractu function=40
llvm.riscv.cv.bitmanip.insert function=40
llvm.riscv.cv.elw.elw function=145
llvm.riscv.cv.mac.mac function=146
llvm.riscv.cv.mac.machhsN function=146 3=0
llvm.riscv.cv.mac.machhsRN function=146 3=0
llvm.riscv.cv.mac.machhuN function=146 3=0
llvm.riscv.cv.mac.machhuRN function=146 3=0
llvm.riscv.cv.mac.macsN function=146 3=0
llvm.riscv.cv.mac.macsRN function=146 3=0
llvm.riscv.cv.mac.macuN function=146 3=0
llvm.riscv.cv.mac.macuRN function=146 3=0
llvm.riscv.cv.mac.msu function=146
llvm.riscv.cv.mac.mulhhsN function=146 2=0
llvm.riscv.cv.mac.mulhhsRN function=146 2=0
llvm.riscv.cv.mac.mulhhuN function=146 2=0
llvm.riscv.cv.mac.mulhhuRN function=146 2=0
llvm.riscv.cv.mac.mulsN function=146 2=0
llvm.riscv.cv.mac.mulsRN function=146 2=0
llvm.riscv.cv.mac.muluN function=146 2=0
llvm.riscv.cv.mac.muluRN function=146 2=0
llvm.riscv.masked.atomicrmw.add overloaded function=51 0=5 3=0
llvm.riscv.masked.atomicrmw.max overloaded function=51 0=5 4=0
llvm.riscv.masked.atomicrmw.min overloaded function=51 0=5 4=0
llvm.riscv.masked.atomicrmw.nand overloaded function=51 0=5 3=0
llvm.riscv.masked.atomicrmw.sub overloaded function=51 0=5 3=0
llvm.riscv.masked.atomicrmw.umax overloaded function=51 0=5 3=0
llvm.riscv.masked.atomicrmw.umin overloaded function=51 0=5 3=0
llvm.riscv.masked.atomicrmw.xchg overloaded function=51 0=5 3=0
llvm.riscv.masked.cmpxchg overloaded function=51 0=5 4=0
llvm.riscv.mips.ehb function=69
llvm.riscv.mips.ihb function=69
llvm.riscv.mips.pause function=69
llvm.riscv.mopr overloaded function=40 1=0
llvm.riscv.moprr overloaded function=40 2=0
llvm.riscv.nds.ffb overloaded function=83
llvm.riscv.nds.ffmism overloaded function=83
llvm.riscv.nds.ffzmism overloaded function=83
llvm.riscv.nds.flmism overloaded function=83
llvm.riscv.nds.vd4dots overloaded function=41 4=0
llvm.riscv.nds.vd4dots.mask overloaded function=41 5=0
llvm.riscv.nds.vd4dotsu overloaded function=41 4=0
llvm.riscv.nds.vd4dotsu.mask overloaded function=41 5=0
llvm.riscv.nds.vd4dotu overloaded function=41 4=0
llvm.riscv.nds.vd4dotu.mask overloaded function=41 5=0
llvm.riscv.nds.vfncvt.bf16.s overloaded function=41 2=0
llvm.riscv.nds.vfpmadb overloaded function=41 3=0
llvm.riscv.nds.vfpmadb.mask overloaded function=41 4=0 6=0
llvm.riscv.nds.vfpmadt overloaded function=41 3=0
llvm.riscv.nds.vfpmadt.mask overloaded function=41 4=0 6=0
llvm.riscv.nds.vfwcvt.s.bf16 overloaded function=41
llvm.riscv.nds.vln overloaded function=42 1=5
llvm.riscv.nds.vln.mask overloaded function=42 1=5 4=0
llvm.riscv.nds.vlnu overloaded function=42 1=5
llvm.riscv.nds.vlnu.mask overloaded function=42 1=5 4=0
llvm.riscv.orc.b overloaded function=40
llvm.riscv.pause function=70
llvm.riscv.seg2.load.mask overloaded function=63 0=5
llvm.riscv.seg2.store.mask overloaded function=64 2=5
llvm.riscv.seg3.load.mask overloaded function=63 0=5
llvm.riscv.seg3.store.mask overloaded function=64 3=5
llvm.riscv.seg4.load.mask overloaded function=63 0=5
llvm.riscv.seg4.store.mask overloaded function=64 4=5
llvm.riscv.seg5.load.mask overloaded function=63 0=5
llvm.riscv.seg5.store.mask overloaded function=64 5=5
llvm.riscv.seg6.load.mask overloaded function=63 0=5
llvm.riscv.seg6.store.mask overloaded function=64 6=5
llvm.riscv.seg7.load.mask overloaded function=63 0=5
llvm.riscv.seg7.store.mask overloaded function=64 7=5
llvm.riscv.seg8.load.mask overloaded function=63 0=5
llvm.riscv.seg8.store.mask overloaded function=64 8=5
llvm.riscv.sf.mm.e4m3.e4m3 overloaded function=70 0=0 6=0
llvm.riscv.sf.mm.e4m3.e5m2 overloaded function=70 0=0 6=0
llvm.riscv.sf.mm.e5m2.e4m3 overloaded function=70 0=0 6=0
llvm.riscv.sf.mm.e5m2.e5m2 overloaded function=70 0=0 6=0
llvm.riscv.sf.mm.f.f overloaded function=70 0=0 6=0
llvm.riscv.sf.mm.s.s overloaded function=70 0=0 6=0
llvm.riscv.sf.mm.s.u overloaded function=70 0=0 6=0
llvm.riscv.sf.mm.u.s overloaded function=70 0=0 6=0
llvm.riscv.sf.mm.u.u overloaded function=70 0=0 6=0
llvm.riscv.sf.vc.fv.se overloaded function=69 0=0 1=0
llvm.riscv.sf.vc.fvv.se overloaded function=69 0=0
llvm.riscv.sf.vc.fvw.se overloaded function=69 0=0
llvm.riscv.sf.vc.i.se overloaded function=69 0=0 1=0 2=0 3=0 4=0 5=0
llvm.riscv.sf.vc.iv.se overloaded function=69 0=0 1=0 3=0
llvm.riscv.sf.vc.ivv.se overloaded function=69 0=0 3=0
llvm.riscv.sf.vc.ivw.se overloaded function=69 0=0 3=0
llvm.riscv.sf.vc.v.fv overloaded function=50 0=0
llvm.riscv.sf.vc.v.fv.se overloaded function=69 0=0
llvm.riscv.sf.vc.v.fvv overloaded function=50 0=0
llvm.riscv.sf.vc.v.fvv.se overloaded function=69 0=0
llvm.riscv.sf.vc.v.fvw overloaded function=50 0=0
llvm.riscv.sf.vc.v.fvw.se overloaded function=69 0=0
llvm.riscv.sf.vc.v.i overloaded function=50 0=0 1=0 2=0
llvm.riscv.sf.vc.v.i.se overloaded function=69 0=0 1=0 2=0
llvm.riscv.sf.vc.v.iv overloaded function=50 0=0 2=0
llvm.riscv.sf.vc.v.iv.se overloaded function=69 0=0 2=0
llvm.riscv.sf.vc.v.ivv overloaded function=50 0=0 3=0
llvm.riscv.sf.vc.v.ivv.se overloaded function=69 0=0 3=0
llvm.riscv.sf.vc.v.ivw overloaded function=50 0=0 3=0
llvm.riscv.sf.vc.v.ivw.se overloaded function=69 0=0 3=0
llvm.riscv.sf.vc.v.vv overloaded function=50 0=0
llvm.riscv.sf.vc.v.vv.se overloaded function=69 0=0
llvm.riscv.sf.vc.v.vvv overloaded function=50 0=0
llvm.riscv.sf.vc.v.vvv.se overloaded function=69 0=0
llvm.riscv.sf.vc.v.vvw overloaded function=50 0=0
llvm.riscv.sf.vc.v.vvw.se overloaded function=69 0=0
llvm.riscv.sf.vc.v.x overloaded function=50 0=0 1=0
llvm.riscv.sf.vc.v.x.se overloaded function=69 0=0 1=0
llvm.riscv.sf.vc.v.xv overloaded function=50 0=0
llvm.riscv.sf.vc.v.xv.se overloaded function=69 0=0
llvm.riscv.sf.vc.v.xvv overloaded function=50 0=0
llvm.riscv.sf.vc.v.xvv.se overloaded function=69 0=0
llvm.riscv.sf.vc.v.xvw overloaded function=50 0=0
llvm.riscv.sf.vc.v.xvw.se overloaded function=69 0=0
llvm.riscv.sf.vc.vv.se overloaded function=69 0=0 1=0
llvm.riscv.sf.vc.vvv.se overloaded function=69 0=0
llvm.riscv.sf.vc.vvw.se overloaded function=69 0=0
llvm.riscv.sf.vc.x.se overloaded function=69 0=0 1=0 2=0 4=0 5=0
llvm.riscv.sf.vc.xv.se overloaded function=69 0=0 1=0
llvm.riscv.sf.vc.xvv.se overloaded function=69 0=0
llvm.riscv.sf.vc.xvw.se overloaded function=69 0=0
llvm.riscv.sf.vfexp overloaded function=41
llvm.riscv.sf.vfexp.mask overloaded function=41 4=0
llvm.riscv.sf.vfexpa overloaded function=41
llvm.riscv.sf.vfexpa.mask overloaded function=41 4=0
llvm.riscv.sf.vfnrclip.x.f.qf overloaded function=41 3=0
llvm.riscv.sf.vfnrclip.x.f.qf.mask overloaded function=41 4=0 6=0
llvm.riscv.sf.vfnrclip.xu.f.qf overloaded function=41 3=0
llvm.riscv.sf.vfnrclip.xu.f.qf.mask overloaded function=41 4=0 6=0
llvm.riscv.sf.vfwmacc.4x4x4 overloaded function=41 4=0
llvm.riscv.sf.vlte16 overloaded function=70 1=5
llvm.riscv.sf.vlte32 overloaded function=70 1=5
llvm.riscv.sf.vlte64 overloaded function=70 1=5
llvm.riscv.sf.vlte8 overloaded function=70 1=5
llvm.riscv.sf.vqmacc.2x8x2 overloaded function=41 4=0
llvm.riscv.sf.vqmacc.4x8x4 overloaded function=41 4=0
llvm.riscv.sf.vqmaccsu.2x8x2 overloaded function=41 4=0
llvm.riscv.sf.vqmaccsu.4x8x4 overloaded function=41 4=0
llvm.riscv.sf.vqmaccu.2x8x2 overloaded function=41 4=0
llvm.riscv.sf.vqmaccu.4x8x4 overloaded function=41 4=0
llvm.riscv.sf.vqmaccus.2x8x2 overloaded function=41 4=0
llvm.riscv.sf.vqmaccus.4x8x4 overloaded function=41 4=0
llvm.riscv.sf.vsettk overloaded function=41 1=0 2=0
llvm.riscv.sf.vsettm overloaded function=41 1=0 2=0
llvm.riscv.sf.vsettnt overloaded function=41 1=0 2=0
llvm.riscv.sf.vste16 overloaded function=147 1=5
llvm.riscv.sf.vste32 overloaded function=147 1=5
llvm.riscv.sf.vste64 overloaded function=147 1=5
llvm.riscv.sf.vste8 overloaded function=147 1=5
llvm.riscv.sf.vtdiscard function=70
llvm.riscv.sf.vtmv.t.v overloaded function=70
llvm.riscv.sf.vtmv.v.t overloaded function=70
llvm.riscv.sf.vtzero.t overloaded function=70 0=0 3=0 4=0
llvm.riscv.sha256sig0 function=40
llvm.riscv.sha256sig1 function=40
llvm.riscv.sha256sum0 function=40
llvm.riscv.sha256sum1 function=40
llvm.riscv.sha512sig0 function=40
llvm.riscv.sha512sig0h function=40
llvm.riscv.sha512sig0l function=40
llvm.riscv.sha512sig1 function=40
llvm.riscv.sha512sig1h function=40
llvm.riscv.sha512sig1l function=40
llvm.riscv.sha512sum0 function=40
llvm.riscv.sha512sum0r function=40
llvm.riscv.sha512sum1 function=40
llvm.riscv.sha512sum1r function=40
llvm.riscv.sm3p0 function=40
llvm.riscv.sm3p1 function=40
llvm.riscv.sm4ed function=40 2=0
llvm.riscv.sm4ks function=40 2=0
llvm.riscv.sseg2.load.mask overloaded function=63 0=5
llvm.riscv.sseg2.store.mask overloaded function=64 2=5
llvm.riscv.sseg3.load.mask overloaded function=63 0=5
llvm.riscv.sseg3.store.mask overloaded function=64 3=5
llvm.riscv.sseg4.load.mask overloaded function=63 0=5
llvm.riscv.sseg4.store.mask overloaded function=64 4=5
llvm.riscv.sseg5.load.mask overloaded function=63 0=5
llvm.riscv.sseg5.store.mask overloaded function=64 5=5
llvm.riscv.sseg6.load.mask overloaded function=63 0=5
llvm.riscv.sseg6.store.mask overloaded function=64 6=5
llvm.riscv.sseg7.load.mask overloaded function=63 0=5
llvm.riscv.sseg7.store.mask overloaded function=64 7=5
llvm.riscv.sseg8.load.mask overloaded function=63 0=5
llvm.riscv.sseg8.store.mask overloaded function=64 8=5
llvm.riscv.th.vmaqa overloaded function=41 4=0
llvm.riscv.th.vmaqa.mask overloaded function=41 5=0
llvm.riscv.th.vmaqasu overloaded function=41 4=0
llvm.riscv.th.vmaqasu.mask overloaded function=41 5=0
llvm.riscv.th.vmaqau overloaded function=41 4=0
llvm.riscv.th.vmaqau.mask overloaded function=41 5=0
llvm.riscv.th.vmaqaus overloaded function=41 4=0
llvm.riscv.th.vmaqaus.mask overloaded function=41 5=0
llvm.riscv.tuple.extract overloaded function=40 1=0
llvm.riscv.tuple.insert overloaded function=40 2=0
llvm.riscv.unzip overloaded function=40
llvm.riscv.vaadd overloaded function=41 3=0
llvm.riscv.vaadd.mask overloaded function=41 4=0 6=0
llvm.riscv.vaaddu overloaded function=41 3=0
llvm.riscv.vaaddu.mask overloaded function=41 4=0 6=0
llvm.riscv.vadc overloaded function=41
llvm.riscv.vadd overloaded function=41
llvm.riscv.vadd.mask overloaded function=41 5=0
llvm.riscv.vaesdf.vs overloaded function=41 3=0
llvm.riscv.vaesdf.vv overloaded function=41 3=0
llvm.riscv.vaesdm.vs overloaded function=41 3=0
llvm.riscv.vaesdm.vv overloaded function=41 3=0
llvm.riscv.vaesef.vs overloaded function=41 3=0
llvm.riscv.vaesef.vv overloaded function=41 3=0
llvm.riscv.vaesem.vs overloaded function=41 3=0
llvm.riscv.vaesem.vv overloaded function=41 3=0
llvm.riscv.vaeskf1 overloaded function=41 2=0
llvm.riscv.vaeskf2 overloaded function=41 2=0 4=0
llvm.riscv.vaesz.vs overloaded function=41 3=0
llvm.riscv.vand overloaded function=41
llvm.riscv.vand.mask overloaded function=41 5=0
llvm.riscv.vandn overloaded function=41
llvm.riscv.vandn.mask overloaded function=41 5=0
llvm.riscv.vasub overloaded function=41 3=0
llvm.riscv.vasub.mask overloaded function=41 4=0 6=0
llvm.riscv.vasubu overloaded function=41 3=0
llvm.riscv.vasubu.mask overloaded function=41 4=0 6=0
llvm.riscv.vbrev overloaded function=41
llvm.riscv.vbrev.mask overloaded function=41 4=0
llvm.riscv.vbrev8 overloaded function=41
llvm.riscv.vbrev8.mask overloaded function=41 4=0
llvm.riscv.vclmul overloaded function=41
llvm.riscv.vclmul.mask overloaded function=41 5=0
llvm.riscv.vclmulh overloaded function=41
llvm.riscv.vclmulh.mask overloaded function=41 5=0
llvm.riscv.vclz overloaded function=41
llvm.riscv.vclz.mask overloaded function=41 4=0
llvm.riscv.vcompress overloaded function=41
llvm.riscv.vcpop overloaded function=41
llvm.riscv.vcpop.mask overloaded function=41
llvm.riscv.vcpopv overloaded function=41
llvm.riscv.vcpopv.mask overloaded function=41 4=0
llvm.riscv.vctz overloaded function=41
llvm.riscv.vctz.mask overloaded function=41 4=0
llvm.riscv.vdiv overloaded function=41
llvm.riscv.vdiv.mask overloaded function=41 5=0
llvm.riscv.vdivu overloaded function=41
llvm.riscv.vdivu.mask overloaded function=41 5=0
llvm.riscv.vfadd overloaded function=41 3=0
llvm.riscv.vfadd.mask overloaded function=41 4=0 6=0
llvm.riscv.vfclass overloaded function=41
llvm.riscv.vfclass.mask overloaded function=41 4=0
llvm.riscv.vfcvt.f.x.v overloaded function=41 2=0
llvm.riscv.vfcvt.f.x.v.mask overloaded function=41 3=0 5=0
llvm.riscv.vfcvt.f.xu.v overloaded function=41 2=0
llvm.riscv.vfcvt.f.xu.v.mask overloaded function=41 3=0 5=0
llvm.riscv.vfcvt.rtz.x.f.v overloaded function=41
llvm.riscv.vfcvt.rtz.x.f.v.mask overloaded function=41 4=0
llvm.riscv.vfcvt.rtz.xu.f.v overloaded function=41
llvm.riscv.vfcvt.rtz.xu.f.v.mask overloaded function=41 4=0
llvm.riscv.vfcvt.x.f.v overloaded function=41 2=0
llvm.riscv.vfcvt.x.f.v.mask overloaded function=41 3=0 5=0
llvm.riscv.vfcvt.xu.f.v overloaded function=41 2=0
llvm.riscv.vfcvt.xu.f.v.mask overloaded function=41 3=0 5=0
llvm.riscv.vfdiv overloaded function=41 3=0
llvm.riscv.vfdiv.mask overloaded function=41 4=0 6=0
llvm.riscv.vfirst overloaded function=41
llvm.riscv.vfirst.mask overloaded function=41
llvm.riscv.vfmacc overloaded function=41 3=0 5=0
llvm.riscv.vfmacc.mask overloaded function=41 4=0 6=0
llvm.riscv.vfmadd overloaded function=41 3=0 5=0
llvm.riscv.vfmadd.mask overloaded function=41 4=0 6=0
llvm.riscv.vfmax overloaded function=41
llvm.riscv.vfmax.mask overloaded function=41 5=0
llvm.riscv.vfmerge overloaded function=41
llvm.riscv.vfmin overloaded function=41
llvm.riscv.vfmin.mask overloaded function=41 5=0
llvm.riscv.vfmsac overloaded function=41 3=0 5=0
llvm.riscv.vfmsac.mask overloaded function=41 4=0 6=0
llvm.riscv.vfmsub overloaded function=41 3=0 5=0
llvm.riscv.vfmsub.mask overloaded function=41 4=0 6=0
llvm.riscv.vfmul overloaded function=41 3=0
llvm.riscv.vfmul.mask overloaded function=41 4=0 6=0
llvm.riscv.vfmv.f.s overloaded function=41
llvm.riscv.vfmv.s.f overloaded function=41
llvm.riscv.vfmv.v.f overloaded function=41
llvm.riscv.vfncvt.f.f.q overloaded function=41 2=0
llvm.riscv.vfncvt.f.f.q.alt overloaded function=41 2=0
llvm.riscv.vfncvt.f.f.q.alt.mask overloaded function=41 3=0 5=0
llvm.riscv.vfncvt.f.f.q.mask overloaded function=41 3=0 5=0
llvm.riscv.vfncvt.f.f.w overloaded function=41 2=0
llvm.riscv.vfncvt.f.f.w.alt overloaded function=41 2=0
llvm.riscv.vfncvt.f.f.w.alt.mask overloaded function=41 3=0 5=0
llvm.riscv.vfncvt.f.f.w.mask overloaded function=41 3=0 5=0
llvm.riscv.vfncvt.f.x.w overloaded function=41 2=0
llvm.riscv.vfncvt.f.x.w.mask overloaded function=41 3=0 5=0
llvm.riscv.vfncvt.f.xu.w overloaded function=41 2=0
llvm.riscv.vfncvt.f.xu.w.mask overloaded function=41 3=0 5=0
llvm.riscv.vfncvt.rod.f.f.w overloaded function=41
llvm.riscv.vfncvt.rod.f.f.w.mask overloaded function=41 4=0
llvm.riscv.vfncvt.rtz.x.f.w overloaded function=41
llvm.riscv.vfncvt.rtz.x.f.w.mask overloaded function=41 4=0
llvm.riscv.vfncvt.rtz.xu.f.w overloaded function=41
llvm.riscv.vfncvt.rtz.xu.f.w.mask overloaded function=41 4=0
llvm.riscv.vfncvt.sat.f.f.q overloaded function=41 2=0
llvm.riscv.vfncvt.sat.f.f.q.alt overloaded function=41 2=0
llvm.riscv.vfncvt.sat.f.f.q.alt.mask overloaded function=41 3=0 5=0
llvm.riscv.vfncvt.sat.f.f.q.mask overloaded function=41 3=0 5=0
llvm.riscv.vfncvt.sat.f.f.w overloaded function=41 2=0
llvm.riscv.vfncvt.sat.f.f.w.alt overloaded function=41 2=0
llvm.riscv.vfncvt.sat.f.f.w.alt.mask overloaded function=41 3=0 5=0
llvm.riscv.vfncvt.sat.f.f.w.mask overloaded function=41 3=0 5=0
llvm.riscv.vfncvt.x.f.w overloaded function=41 2=0
llvm.riscv.vfncvt.x.f.w.mask overloaded function=41 3=0 5=0
llvm.riscv.vfncvt.xu.f.w overloaded function=41 2=0
llvm.riscv.vfncvt.xu.f.w.mask overloaded function=41 3=0 5=0
llvm.riscv.vfncvtbf16.f.f.w overloaded function=41 2=0
llvm.riscv.vfncvtbf16.f.f.w.mask overloaded function=41 3=0 5=0
llvm.riscv.vfnmacc overloaded function=41 3=0 5=0
llvm.riscv.vfnmacc.mask overloaded function=41 4=0 6=0
llvm.riscv.vfnmadd overloaded function=41 3=0 5=0
llvm.riscv.vfnmadd.mask overloaded function=41 4=0 6=0
llvm.riscv.vfnmsac overloaded function=41 3=0 5=0
llvm.riscv.vfnmsac.mask overloaded function=41 4=0 6=0
llvm.riscv.vfnmsub overloaded function=41 3=0 5=0
llvm.riscv.vfnmsub.mask overloaded function=41 4=0 6=0
llvm.riscv.vfrdiv overloaded function=41 3=0
llvm.riscv.vfrdiv.mask overloaded function=41 4=0 6=0
llvm.riscv.vfrec7 overloaded function=41 2=0
llvm.riscv.vfrec7.mask overloaded function=41 3=0 5=0
llvm.riscv.vfredmax overloaded function=41
llvm.riscv.vfredmax.mask overloaded function=41
llvm.riscv.vfredmin overloaded function=41
llvm.riscv.vfredmin.mask overloaded function=41
llvm.riscv.vfredosum overloaded function=41 3=0
llvm.riscv.vfredosum.mask overloaded function=41 4=0
llvm.riscv.vfredusum overloaded function=41 3=0
llvm.riscv.vfredusum.mask overloaded function=41 4=0
llvm.riscv.vfrsqrt7 overloaded function=41
llvm.riscv.vfrsqrt7.mask overloaded function=41 4=0
llvm.riscv.vfrsub overloaded function=41 3=0
llvm.riscv.vfrsub.mask overloaded function=41 4=0 6=0
llvm.riscv.vfsgnj overloaded function=41
llvm.riscv.vfsgnj.mask overloaded function=41 5=0
llvm.riscv.vfsgnjn overloaded function=41
llvm.riscv.vfsgnjn.mask overloaded function=41 5=0
llvm.riscv.vfsgnjx overloaded function=41
llvm.riscv.vfsgnjx.mask overloaded function=41 5=0
llvm.riscv.vfslide1down overloaded function=41
llvm.riscv.vfslide1down.mask overloaded function=41 5=0
llvm.riscv.vfslide1up overloaded function=41
llvm.riscv.vfslide1up.mask overloaded function=41 5=0
llvm.riscv.vfsqrt overloaded function=41 2=0
llvm.riscv.vfsqrt.mask overloaded function=41 3=0 5=0
llvm.riscv.vfsub overloaded function=41 3=0
llvm.riscv.vfsub.mask overloaded function=41 4=0 6=0
llvm.riscv.vfwadd overloaded function=41 3=0
llvm.riscv.vfwadd.mask overloaded function=41 4=0 6=0
llvm.riscv.vfwadd.w overloaded function=41 3=0
llvm.riscv.vfwadd.w.mask overloaded function=41 4=0 6=0
llvm.riscv.vfwcvt.f.f.v overloaded function=41
llvm.riscv.vfwcvt.f.f.v.alt overloaded function=41
llvm.riscv.vfwcvt.f.f.v.alt.mask overloaded function=41 4=0
llvm.riscv.vfwcvt.f.f.v.mask overloaded function=41 4=0
llvm.riscv.vfwcvt.f.x.v overloaded function=41
llvm.riscv.vfwcvt.f.x.v.mask overloaded function=41 4=0
llvm.riscv.vfwcvt.f.xu.v overloaded function=41
llvm.riscv.vfwcvt.f.xu.v.mask overloaded function=41 4=0
llvm.riscv.vfwcvt.rtz.x.f.v overloaded function=41
llvm.riscv.vfwcvt.rtz.x.f.v.mask overloaded function=41 4=0
llvm.riscv.vfwcvt.rtz.xu.f.v overloaded function=41
llvm.riscv.vfwcvt.rtz.xu.f.v.mask overloaded function=41 4=0
llvm.riscv.vfwcvt.x.f.v overloaded function=41 2=0
llvm.riscv.vfwcvt.x.f.v.mask overloaded function=41 3=0 5=0
llvm.riscv.vfwcvt.xu.f.v overloaded function=41 2=0
llvm.riscv.vfwcvt.xu.f.v.mask overloaded function=41 3=0 5=0
llvm.riscv.vfwcvtbf16.f.f.v overloaded function=41
llvm.riscv.vfwcvtbf16.f.f.v.mask overloaded function=41 4=0
llvm.riscv.vfwmacc overloaded function=41 3=0 5=0
llvm.riscv.vfwmacc.mask overloaded function=41 4=0 6=0
llvm.riscv.vfwmaccbf16 overloaded function=41 3=0 5=0
llvm.riscv.vfwmaccbf16.mask overloaded function=41 4=0 6=0
llvm.riscv.vfwmsac overloaded function=41 3=0 5=0
llvm.riscv.vfwmsac.mask overloaded function=41 4=0 6=0
llvm.riscv.vfwmul overloaded function=41 3=0
llvm.riscv.vfwmul.mask overloaded function=41 4=0 6=0
llvm.riscv.vfwnmacc overloaded function=41 3=0 5=0
llvm.riscv.vfwnmacc.mask overloaded function=41 4=0 6=0
llvm.riscv.vfwnmsac overloaded function=41 3=0 5=0
llvm.riscv.vfwnmsac.mask overloaded function=41 4=0 6=0
llvm.riscv.vfwredosum overloaded function=41 3=0
llvm.riscv.vfwredosum.mask overloaded function=41 4=0
llvm.riscv.vfwredusum overloaded function=41 3=0
llvm.riscv.vfwredusum.mask overloaded function=41 4=0
llvm.riscv.vfwsub overloaded function=41 3=0
llvm.riscv.vfwsub.mask overloaded function=41 4=0 6=0
llvm.riscv.vfwsub.w overloaded function=41 3=0
llvm.riscv.vfwsub.w.mask overloaded function=41 4=0 6=0
llvm.riscv.vghsh overloaded function=41 4=0
llvm.riscv.vgmul.vv overloaded function=41 3=0
llvm.riscv.vid overloaded function=41
llvm.riscv.vid.mask overloaded function=41 3=0
llvm.riscv.viota overloaded function=41
llvm.riscv.viota.mask overloaded function=41 4=0
llvm.riscv.vle overloaded function=42 1=5
llvm.riscv.vle.mask overloaded function=42 1=5 4=0
llvm.riscv.vleff overloaded function=47 1=5
llvm.riscv.vleff.mask overloaded function=47 1=5 4=0
llvm.riscv.vlm overloaded function=42 0=5
llvm.riscv.vloxei overloaded function=63 1=5
llvm.riscv.vloxei.mask overloaded function=63 1=5 5=0
llvm.riscv.vloxseg2 overloaded function=63 1=5 4=0
llvm.riscv.vloxseg2.mask overloaded function=63 1=5 5=0 6=0
llvm.riscv.vloxseg3 overloaded function=63 1=5 4=0
llvm.riscv.vloxseg3.mask overloaded function=63 1=5 5=0 6=0
llvm.riscv.vloxseg4 overloaded function=63 1=5 4=0
llvm.riscv.vloxseg4.mask overloaded function=63 1=5 5=0 6=0
llvm.riscv.vloxseg5 overloaded function=63 1=5 4=0
llvm.riscv.vloxseg5.mask overloaded function=63 1=5 5=0 6=0
llvm.riscv.vloxseg6 overloaded function=63 1=5 4=0
llvm.riscv.vloxseg6.mask overloaded function=63 1=5 5=0 6=0
llvm.riscv.vloxseg7 overloaded function=63 1=5 4=0
llvm.riscv.vloxseg7.mask overloaded function=63 1=5 5=0 6=0
llvm.riscv.vloxseg8 overloaded function=63 1=5 4=0
llvm.riscv.vloxseg8.mask overloaded function=63 1=5 5=0 6=0
llvm.riscv.vlse overloaded function=63 1=5
llvm.riscv.vlse.mask overloaded function=63 1=5 5=0
llvm.riscv.vlseg2 overloaded function=42 1=5 3=0
llvm.riscv.vlseg2.mask overloaded function=42 1=5 4=0 5=0
llvm.riscv.vlseg2ff overloaded function=47 1=5 3=0
llvm.riscv.vlseg2ff.mask overloaded function=47 1=5 4=0 5=0
llvm.riscv.vlseg3 overloaded function=42 1=5 3=0
llvm.riscv.vlseg3.mask overloaded function=42 1=5 4=0 5=0
llvm.riscv.vlseg3ff overloaded function=47 1=5 3=0
llvm.riscv.vlseg3ff.mask overloaded function=47 1=5 4=0 5=0
llvm.riscv.vlseg4 overloaded function=42 1=5 3=0
llvm.riscv.vlseg4.mask overloaded function=42 1=5 4=0 5=0
llvm.riscv.vlseg4ff overloaded function=47 1=5 3=0
llvm.riscv.vlseg4ff.mask overloaded function=47 1=5 4=0 5=0
llvm.riscv.vlseg5 overloaded function=42 1=5 3=0
llvm.riscv.vlseg5.mask overloaded function=42 1=5 4=0 5=0
llvm.riscv.vlseg5ff overloaded function=47 1=5 3=0
llvm.riscv.vlseg5ff.mask overloaded function=47 1=5 4=0 5=0
llvm.riscv.vlseg6 overloaded function=42 1=5 3=0
llvm.riscv.vlseg6.mask overloaded function=42 1=5 4=0 5=0
llvm.riscv.vlseg6ff overloaded function=47 1=5 3=0
llvm.riscv.vlseg6ff.mask overloaded function=47 1=5 4=0 5=0
llvm.riscv.vlseg7 overloaded function=42 1=5 3=0
llvm.riscv.vlseg7.mask overloaded function=42 1=5 4=0 5=0
llvm.riscv.vlseg7ff overloaded function=47 1=5 3=0
llvm.riscv.vlseg7ff.mask overloaded function=47 1=5 4=0 5=0
llvm.riscv.vlseg8 overloaded function=42 1=5 3=0
llvm.riscv.vlseg8.mask overloaded function=42 1=5 4=0 5=0
llvm.riscv.vlseg8ff overloaded function=47 1=5 3=0
llvm.riscv.vlseg8ff.mask overloaded function=47 1=5 4=0 5=0
llvm.riscv.vlsseg2 overloaded function=63 1=5 4=0
llvm.riscv.vlsseg2.mask overloaded function=63 1=5 5=0 6=0
llvm.riscv.vlsseg3 overloaded function=63 1=5 4=0
llvm.riscv.vlsseg3.mask overloaded function=63 1=5 5=0 6=0
llvm.riscv.vlsseg4 overloaded function=63 1=5 4=0
llvm.riscv.vlsseg4.mask overloaded function=63 1=5 5=0 6=0
llvm.riscv.vlsseg5 overloaded function=63 1=5 4=0
llvm.riscv.vlsseg5.mask overloaded function=63 1=5 5=0 6=0
llvm.riscv.vlsseg6 overloaded function=63 1=5 4=0
llvm.riscv.vlsseg6.mask overloaded function=63 1=5 5=0 6=0
llvm.riscv.vlsseg7 overloaded function=63 1=5 4=0
llvm.riscv.vlsseg7.mask overloaded function=63 1=5 5=0 6=0
llvm.riscv.vlsseg8 overloaded function=63 1=5 4=0
llvm.riscv.vlsseg8.mask overloaded function=63 1=5 5=0 6=0
llvm.riscv.vluxei overloaded function=63 1=5
llvm.riscv.vluxei.mask overloaded function=63 1=5 5=0
llvm.riscv.vluxseg2 overloaded function=63 1=5 4=0
llvm.riscv.vluxseg2.mask overloaded function=63 1=5 5=0 6=0
llvm.riscv.vluxseg3 overloaded function=63 1=5 4=0
llvm.riscv.vluxseg3.mask overloaded function=63 1=5 5=0 6=0
llvm.riscv.vluxseg4 overloaded function=63 1=5 4=0
llvm.riscv.vluxseg4.mask overloaded function=63 1=5 5=0 6=0
llvm.riscv.vluxseg5 overloaded function=63 1=5 4=0
llvm.riscv.vluxseg5.mask overloaded function=63 1=5 5=0 6=0
llvm.riscv.vluxseg6 overloaded function=63 1=5 4=0
llvm.riscv.vluxseg6.mask overloaded function=63 1=5 5=0 6=0
llvm.riscv.vluxseg7 overloaded function=63 1=5 4=0
llvm.riscv.vluxseg7.mask overloaded function=63 1=5 5=0 6=0
llvm.riscv.vluxseg8 overloaded function=63 1=5 4=0
llvm.riscv.vluxseg8.mask overloaded function=63 1=5 5=0 6=0
llvm.riscv.vmacc overloaded function=41 4=0
llvm.riscv.vmacc.mask overloaded function=41 5=0
llvm.riscv.vmadc overloaded function=41
llvm.riscv.vmadc.carry.in overloaded function=41
llvm.riscv.vmadd overloaded function=41 4=0
llvm.riscv.vmadd.mask overloaded function=41 5=0
llvm.riscv.vmand overloaded function=41
llvm.riscv.vmandn overloaded function=41
llvm.riscv.vmax overloaded function=41
llvm.riscv.vmax.mask overloaded function=41 5=0
llvm.riscv.vmaxu overloaded function=41
llvm.riscv.vmaxu.mask overloaded function=41 5=0
llvm.riscv.vmclr overloaded function=41
llvm.riscv.vmerge overloaded function=41
llvm.riscv.vmfeq overloaded function=41
llvm.riscv.vmfeq.mask overloaded function=41
llvm.riscv.vmfge overloaded function=41
llvm.riscv.vmfge.mask overloaded function=41
llvm.riscv.vmfgt overloaded function=41
llvm.riscv.vmfgt.mask overloaded function=41
llvm.riscv.vmfle overloaded function=41
llvm.riscv.vmfle.mask overloaded function=41
llvm.riscv.vmflt overloaded function=41
llvm.riscv.vmflt.mask overloaded function=41
llvm.riscv.vmfne overloaded function=41
llvm.riscv.vmfne.mask overloaded function=41
llvm.riscv.vmin overloaded function=41
llvm.riscv.vmin.mask overloaded function=41 5=0
llvm.riscv.vminu overloaded function=41
llvm.riscv.vminu.mask overloaded function=41 5=0
llvm.riscv.vmnand overloaded function=41
llvm.riscv.vmnor overloaded function=41
llvm.riscv.vmor overloaded function=41
llvm.riscv.vmorn overloaded function=41
llvm.riscv.vmsbc overloaded function=41
llvm.riscv.vmsbc.borrow.in overloaded function=41
llvm.riscv.vmsbf overloaded function=41
llvm.riscv.vmsbf.mask overloaded function=41
llvm.riscv.vmseq overloaded function=41
llvm.riscv.vmseq.mask overloaded function=41
llvm.riscv.vmset overloaded function=41
llvm.riscv.vmsge overloaded function=41
llvm.riscv.vmsge.mask overloaded function=41
llvm.riscv.vmsgeu overloaded function=41
llvm.riscv.vmsgeu.mask overloaded function=41
llvm.riscv.vmsgt overloaded function=41
llvm.riscv.vmsgt.mask overloaded function=41
llvm.riscv.vmsgtu overloaded function=41
llvm.riscv.vmsgtu.mask overloaded function=41
llvm.riscv.vmsif overloaded function=41
llvm.riscv.vmsif.mask overloaded function=41
llvm.riscv.vmsle overloaded function=41
llvm.riscv.vmsle.mask overloaded function=41
llvm.riscv.vmsleu overloaded function=41
llvm.riscv.vmsleu.mask overloaded function=41
llvm.riscv.vmslt overloaded function=41
llvm.riscv.vmslt.mask overloaded function=41
llvm.riscv.vmsltu overloaded function=41
llvm.riscv.vmsltu.mask overloaded function=41
llvm.riscv.vmsne overloaded function=41
llvm.riscv.vmsne.mask overloaded function=41
llvm.riscv.vmsof overloaded function=41
llvm.riscv.vmsof.mask overloaded function=41
llvm.riscv.vmul overloaded function=41
llvm.riscv.vmul.mask overloaded function=41 5=0
llvm.riscv.vmulh overloaded function=41
llvm.riscv.vmulh.mask overloaded function=41 5=0
llvm.riscv.vmulhsu overloaded function=41
llvm.riscv.vmulhsu.mask overloaded function=41 5=0
llvm.riscv.vmulhu overloaded function=41
llvm.riscv.vmulhu.mask overloaded function=41 5=0
llvm.riscv.vmv.s.x overloaded function=41
llvm.riscv.vmv.v.v overloaded function=41
llvm.riscv.vmv.v.x overloaded function=41
llvm.riscv.vmv.x.s overloaded function=41
llvm.riscv.vmxnor overloaded function=41
llvm.riscv.vmxor overloaded function=41
llvm.riscv.vnclip overloaded function=41 3=0
llvm.riscv.vnclip.mask overloaded function=41 4=0 6=0
llvm.riscv.vnclipu overloaded function=41 3=0
llvm.riscv.vnclipu.mask overloaded function=41 4=0 6=0
llvm.riscv.vnmsac overloaded function=41 4=0
llvm.riscv.vnmsac.mask overloaded function=41 5=0
llvm.riscv.vnmsub overloaded function=41 4=0
llvm.riscv.vnmsub.mask overloaded function=41 5=0
llvm.riscv.vnsra overloaded function=41
llvm.riscv.vnsra.mask overloaded function=41 5=0
llvm.riscv.vnsrl overloaded function=41
llvm.riscv.vnsrl.mask overloaded function=41 5=0
llvm.riscv.vor overloaded function=41
llvm.riscv.vor.mask overloaded function=41 5=0
llvm.riscv.vqdot overloaded function=41 4=0
llvm.riscv.vqdot.mask overloaded function=41 5=0
llvm.riscv.vqdotsu overloaded function=41 4=0
llvm.riscv.vqdotsu.mask overloaded function=41 5=0
llvm.riscv.vqdotu overloaded function=41 4=0
llvm.riscv.vqdotu.mask overloaded function=41 5=0
llvm.riscv.vqdotus overloaded function=41 4=0
llvm.riscv.vqdotus.mask overloaded function=41 5=0
llvm.riscv.vredand overloaded function=41
llvm.riscv.vredand.mask overloaded function=41
llvm.riscv.vredmax overloaded function=41
llvm.riscv.vredmax.mask overloaded function=41
llvm.riscv.vredmaxu overloaded function=41
llvm.riscv.vredmaxu.mask overloaded function=41
llvm.riscv.vredmin overloaded function=41
llvm.riscv.vredmin.mask overloaded function=41
llvm.riscv.vredminu overloaded function=41
llvm.riscv.vredminu.mask overloaded function=41
llvm.riscv.vredor overloaded function=41
llvm.riscv.vredor.mask overloaded function=41
llvm.riscv.vredsum overloaded function=41
llvm.riscv.vredsum.mask overloaded function=41
llvm.riscv.vredxor overloaded function=41
llvm.riscv.vredxor.mask overloaded function=41
llvm.riscv.vrem overloaded function=41
llvm.riscv.vrem.mask overloaded function=41 5=0
llvm.riscv.vremu overloaded function=41
llvm.riscv.vremu.mask overloaded function=41 5=0
llvm.riscv.vrev8 overloaded function=41
llvm.riscv.vrev8.mask overloaded function=41 4=0
llvm.riscv.vrgather.vv overloaded function=41
llvm.riscv.vrgather.vv.mask overloaded function=41 5=0
llvm.riscv.vrgather.vx overloaded function=41
llvm.riscv.vrgather.vx.mask overloaded function=41 5=0
llvm.riscv.vrgatherei16.vv overloaded function=41
llvm.riscv.vrgatherei16.vv.mask overloaded function=41 5=0
llvm.riscv.vrol overloaded function=41
llvm.riscv.vrol.mask overloaded function=41 5=0
llvm.riscv.vror overloaded function=41
llvm.riscv.vror.mask overloaded function=41 5=0
llvm.riscv.vrsub overloaded function=41
llvm.riscv.vrsub.mask overloaded function=41 5=0
llvm.riscv.vsadd overloaded function=41
llvm.riscv.vsadd.mask overloaded function=41 5=0
llvm.riscv.vsaddu overloaded function=41
llvm.riscv.vsaddu.mask overloaded function=41 5=0
llvm.riscv.vsbc overloaded function=41
llvm.riscv.vse overloaded function=59 1=5
llvm.riscv.vse.mask overloaded function=59 1=5
llvm.riscv.vsetvli overloaded function=41 1=0 2=0
llvm.riscv.vsetvlimax overloaded function=41 0=0 1=0
llvm.riscv.vsext overloaded function=41
llvm.riscv.vsext.mask overloaded function=41 4=0
llvm.riscv.vsha2ch overloaded function=41 4=0
llvm.riscv.vsha2cl overloaded function=41 4=0
llvm.riscv.vsha2ms overloaded function=41 4=0
llvm.riscv.vslide1down overloaded function=41
llvm.riscv.vslide1down.mask overloaded function=41 5=0
llvm.riscv.vslide1up overloaded function=41
llvm.riscv.vslide1up.mask overloaded function=41 5=0
llvm.riscv.vslidedown overloaded function=41 4=0
llvm.riscv.vslidedown.mask overloaded function=41 5=0
llvm.riscv.vslideup overloaded function=41 4=0
llvm.riscv.vslideup.mask overloaded function=41 5=0
llvm.riscv.vsll overloaded function=41
llvm.riscv.vsll.mask overloaded function=41 5=0
llvm.riscv.vsm overloaded function=59 1=5
llvm.riscv.vsm3c overloaded function=41 2=0 4=0
llvm.riscv.vsm3me overloaded function=41
llvm.riscv.vsm4k overloaded function=41 2=0
llvm.riscv.vsm4r.vs overloaded function=41 3=0
llvm.riscv.vsm4r.vv overloaded function=41 3=0
llvm.riscv.vsmul overloaded function=41 3=0
llvm.riscv.vsmul.mask overloaded function=41 4=0 6=0
llvm.riscv.vsoxei overloaded function=64 1=5
llvm.riscv.vsoxei.mask overloaded function=64 1=5
llvm.riscv.vsoxseg2 overloaded function=64 1=5 4=0
llvm.riscv.vsoxseg2.mask overloaded function=64 1=5 5=0
llvm.riscv.vsoxseg3 overloaded function=64 1=5 4=0
llvm.riscv.vsoxseg3.mask overloaded function=64 1=5 5=0
llvm.riscv.vsoxseg4 overloaded function=64 1=5 4=0
llvm.riscv.vsoxseg4.mask overloaded function=64 1=5 5=0
llvm.riscv.vsoxseg5 overloaded function=64 1=5 4=0
llvm.riscv.vsoxseg5.mask overloaded function=64 1=5 5=0
llvm.riscv.vsoxseg6 overloaded function=64 1=5 4=0
llvm.riscv.vsoxseg6.mask overloaded function=64 1=5 5=0
llvm.riscv.vsoxseg7 overloaded function=64 1=5 4=0
llvm.riscv.vsoxseg7.mask overloaded function=64 1=5 5=0
llvm.riscv.vsoxseg8 overloaded function=64 1=5 4=0
llvm.riscv.vsoxseg8.mask overloaded function=64 1=5 5=0
llvm.riscv.vsra overloaded function=41
llvm.riscv.vsra.mask overloaded function=41 5=0
llvm.riscv.vsrl overloaded function=41
llvm.riscv.vsrl.mask overloaded function=41 5=0
llvm.riscv.vsse overloaded function=64 1=5
llvm.riscv.vsse.mask overloaded function=64 1=5
llvm.riscv.vsseg2 overloaded function=59 1=5 3=0
llvm.riscv.vsseg2.mask overloaded function=59 1=5 4=0
llvm.riscv.vsseg3 overloaded function=59 1=5 3=0
llvm.riscv.vsseg3.mask overloaded function=59 1=5 4=0
llvm.riscv.vsseg4 overloaded function=59 1=5 3=0
llvm.riscv.vsseg4.mask overloaded function=59 1=5 4=0
llvm.riscv.vsseg5 overloaded function=59 1=5 3=0
llvm.riscv.vsseg5.mask overloaded function=59 1=5 4=0
llvm.riscv.vsseg6 overloaded function=59 1=5 3=0
llvm.riscv.vsseg6.mask overloaded function=59 1=5 4=0
llvm.riscv.vsseg7 overloaded function=59 1=5 3=0
llvm.riscv.vsseg7.mask overloaded function=59 1=5 4=0
llvm.riscv.vsseg8 overloaded function=59 1=5 3=0
llvm.riscv.vsseg8.mask overloaded function=59 1=5 4=0
llvm.riscv.vssra overloaded function=41 3=0
llvm.riscv.vssra.mask overloaded function=41 4=0 6=0
llvm.riscv.vssrl overloaded function=41 3=0
llvm.riscv.vssrl.mask overloaded function=41 4=0 6=0
llvm.riscv.vssseg2 overloaded function=64 1=5 4=0
llvm.riscv.vssseg2.mask overloaded function=64 1=5 5=0
llvm.riscv.vssseg3 overloaded function=64 1=5 4=0
llvm.riscv.vssseg3.mask overloaded function=64 1=5 5=0
llvm.riscv.vssseg4 overloaded function=64 1=5 4=0
llvm.riscv.vssseg4.mask overloaded function=64 1=5 5=0
llvm.riscv.vssseg5 overloaded function=64 1=5 4=0
llvm.riscv.vssseg5.mask overloaded function=64 1=5 5=0
llvm.riscv.vssseg6 overloaded function=64 1=5 4=0
llvm.riscv.vssseg6.mask overloaded function=64 1=5 5=0
llvm.riscv.vssseg7 overloaded function=64 1=5 4=0
llvm.riscv.vssseg7.mask overloaded function=64 1=5 5=0
llvm.riscv.vssseg8 overloaded function=64 1=5 4=0
llvm.riscv.vssseg8.mask overloaded function=64 1=5 5=0
llvm.riscv.vssub overloaded function=41
llvm.riscv.vssub.mask overloaded function=41 5=0
llvm.riscv.vssubu overloaded function=41
llvm.riscv.vssubu.mask overloaded function=41 5=0
llvm.riscv.vsub overloaded function=41
llvm.riscv.vsub.mask overloaded function=41 5=0
llvm.riscv.vsuxei overloaded function=64 1=5
llvm.riscv.vsuxei.mask overloaded function=64 1=5
llvm.riscv.vsuxseg2 overloaded function=64 1=5 4=0
llvm.riscv.vsuxseg2.mask overloaded function=64 1=5 5=0
llvm.riscv.vsuxseg3 overloaded function=64 1=5 4=0
llvm.riscv.vsuxseg3.mask overloaded function=64 1=5 5=0
llvm.riscv.vsuxseg4 overloaded function=64 1=5 4=0
llvm.riscv.vsuxseg4.mask overloaded function=64 1=5 5=0
llvm.riscv.vsuxseg5 overloaded function=64 1=5 4=0
llvm.riscv.vsuxseg5.mask overloaded function=64 1=5 5=0
llvm.riscv.vsuxseg6 overloaded function=64 1=5 4=0
llvm.riscv.vsuxseg6.mask overloaded function=64 1=5 5=0
llvm.riscv.vsuxseg7 overloaded function=64 1=5 4=0
llvm.riscv.vsuxseg7.mask overloaded function=64 1=5 5=0
llvm.riscv.vsuxseg8 overloaded function=64 1=5 4=0
llvm.riscv.vsuxseg8.mask overloaded function=64 1=5 5=0
llvm.riscv.vwadd overloaded function=41
llvm.riscv.vwadd.mask overloaded function=41 5=0
llvm.riscv.vwadd.w overloaded function=41
llvm.riscv.vwadd.w.mask overloaded function=41 5=0
llvm.riscv.vwaddu overloaded function=41
llvm.riscv.vwaddu.mask overloaded function=41 5=0
llvm.riscv.vwaddu.w overloaded function=41
llvm.riscv.vwaddu.w.mask overloaded function=41 5=0
llvm.riscv.vwmacc overloaded function=41 4=0
llvm.riscv.vwmacc.mask overloaded function=41 5=0
llvm.riscv.vwmaccsu overloaded function=41 4=0
llvm.riscv.vwmaccsu.mask overloaded function=41 5=0
llvm.riscv.vwmaccu overloaded function=41 4=0
llvm.riscv.vwmaccu.mask overloaded function=41 5=0
llvm.riscv.vwmaccus overloaded function=41 4=0
llvm.riscv.vwmaccus.mask overloaded function=41 5=0
llvm.riscv.vwmul overloaded function=41
llvm.riscv.vwmul.mask overloaded function=41 5=0
llvm.riscv.vwmulsu overloaded function=41
llvm.riscv.vwmulsu.mask overloaded function=41 5=0
llvm.riscv.vwmulu overloaded function=41
llvm.riscv.vwmulu.mask overloaded function=41 5=0
llvm.riscv.vwredsum overloaded function=41
llvm.riscv.vwredsum.mask overloaded function=41
llvm.riscv.vwredsumu overloaded function=41
llvm.riscv.vwredsumu.mask overloaded function=41
llvm.riscv.vwsll overloaded function=41
llvm.riscv.vwsll.mask overloaded function=41 5=0
llvm.riscv.vwsub overloaded function=41
llvm.riscv.vwsub.mask overloaded function=41 5=0
llvm.riscv.vwsub.w overloaded function=41
llvm.riscv.vwsub.w.mask overloaded function=41 5=0
llvm.riscv.vwsubu overloaded function=41
llvm.riscv.vwsubu.mask overloaded function=41 5=0
llvm.riscv.vwsubu.w overloaded function=41
llvm.riscv.vwsubu.w.mask overloaded function=41 5=0
llvm.riscv.vxor overloaded function=41
llvm.riscv.vxor.mask overloaded function=41 5=0
llvm.riscv.vzext overloaded function=41
llvm.riscv.vzext.mask overloaded function=41 4=0
llvm.riscv.xperm4 overloaded function=40
llvm.riscv.xperm8 overloaded function=40
llvm.riscv.zip overloaded function=40
llvm.s390.bdepg function=50
llvm.s390.bextg function=50
llvm.s390.efpc function=45
llvm.s390.etnd function=50
llvm.s390.lcbb function=50 1=0
llvm.s390.ntstg function=119
llvm.s390.ppa.txassist function=45
llvm.s390.sfpc function=45
llvm.s390.tabort function=148
llvm.s390.tbegin function=149
llvm.s390.tbegin.nofloat function=149
llvm.s390.tbeginc function=149
llvm.s390.tdc overloaded function=50
llvm.s390.tend function=45
llvm.s390.vaccb function=50
llvm.s390.vacccq function=50
llvm.s390.vaccf function=50
llvm.s390.vaccg function=50
llvm.s390.vacch function=50
llvm.s390.vaccq function=50
llvm.s390.vacq function=50
llvm.s390.vaq function=50
llvm.s390.vavgb function=50
llvm.s390.vavgf function=50
llvm.s390.vavgg function=50
llvm.s390.vavgh function=50
llvm.s390.vavglb function=50
llvm.s390.vavglf function=50
llvm.s390.vavglg function=50
llvm.s390.vavglh function=50
llvm.s390.vavglq function=50
llvm.s390.vavgq function=50
llvm.s390.vbperm function=50
llvm.s390.vceqbs function=50
llvm.s390.vceqfs function=50
llvm.s390.vceqgs function=50
llvm.s390.vceqhs function=50
llvm.s390.vceqqs function=50
llvm.s390.vcfn function=50 1=0
llvm.s390.vchbs function=50
llvm.s390.vchfs function=50
llvm.s390.vchgs function=50
llvm.s390.vchhs function=50
llvm.s390.vchlbs function=50
llvm.s390.vchlfs function=50
llvm.s390.vchlgs function=50
llvm.s390.vchlhs function=50
llvm.s390.vchlqs function=50
llvm.s390.vchqs function=50
llvm.s390.vcksm function=50
llvm.s390.vclfnhs function=50 1=0
llvm.s390.vclfnls function=50 1=0
llvm.s390.vcnf function=50 1=0
llvm.s390.vcrnfs function=50 2=0
llvm.s390.verimb function=50 3=0
llvm.s390.verimf function=50 3=0
llvm.s390.verimg function=50 3=0
llvm.s390.verimh function=50 3=0
llvm.s390.veval function=50 3=0
llvm.s390.vfaeb function=50 2=0
llvm.s390.vfaebs function=50 2=0
llvm.s390.vfaef function=50 2=0
llvm.s390.vfaefs function=50 2=0
llvm.s390.vfaeh function=50 2=0
llvm.s390.vfaehs function=50 2=0
llvm.s390.vfaezb function=50 2=0
llvm.s390.vfaezbs function=50 2=0
llvm.s390.vfaezf function=50 2=0
llvm.s390.vfaezfs function=50 2=0
llvm.s390.vfaezh function=50 2=0
llvm.s390.vfaezhs function=50 2=0
llvm.s390.vfcedbs function=50
llvm.s390.vfcesbs function=50
llvm.s390.vfchdbs function=50
llvm.s390.vfchedbs function=50
llvm.s390.vfchesbs function=50
llvm.s390.vfchsbs function=50
llvm.s390.vfeeb function=50
llvm.s390.vfeebs function=50
llvm.s390.vfeef function=50
llvm.s390.vfeefs function=50
llvm.s390.vfeeh function=50
llvm.s390.vfeehs function=50
llvm.s390.vfeezb function=50
llvm.s390.vfeezbs function=50
llvm.s390.vfeezf function=50
llvm.s390.vfeezfs function=50
llvm.s390.vfeezh function=50
llvm.s390.vfeezhs function=50
llvm.s390.vfeneb function=50
llvm.s390.vfenebs function=50
llvm.s390.vfenef function=50
llvm.s390.vfenefs function=50
llvm.s390.vfeneh function=50
llvm.s390.vfenehs function=50
llvm.s390.vfenezb function=50
llvm.s390.vfenezbs function=50
llvm.s390.vfenezf function=50
llvm.s390.vfenezfs function=50
llvm.s390.vfenezh function=50
llvm.s390.vfenezhs function=50
llvm.s390.vfidb function=50 1=0 2=0
llvm.s390.vfisb function=50 1=0 2=0
llvm.s390.vfmaxdb function=50 2=0
llvm.s390.vfmaxsb function=50 2=0
llvm.s390.vfmindb function=50 2=0
llvm.s390.vfminsb function=50 2=0
llvm.s390.vftcidb function=50 1=0
llvm.s390.vftcisb function=50 1=0
llvm.s390.vgemb function=50
llvm.s390.vgemf function=50
llvm.s390.vgemg function=50
llvm.s390.vgemh function=50
llvm.s390.vgemq function=50
llvm.s390.vgfmab function=50
llvm.s390.vgfmaf function=50
llvm.s390.vgfmag function=50
llvm.s390.vgfmah function=50
llvm.s390.vgfmb function=50
llvm.s390.vgfmf function=50
llvm.s390.vgfmg function=50
llvm.s390.vgfmh function=50
llvm.s390.vistrb function=50
llvm.s390.vistrbs function=50
llvm.s390.vistrf function=50
llvm.s390.vistrfs function=50
llvm.s390.vistrh function=50
llvm.s390.vistrhs function=50
llvm.s390.vlbb function=42 1=0
llvm.s390.vll function=42
llvm.s390.vlrl function=42
llvm.s390.vmaeb function=50
llvm.s390.vmaef function=50
llvm.s390.vmaeg function=50
llvm.s390.vmaeh function=50
llvm.s390.vmahb function=50
llvm.s390.vmahf function=50
llvm.s390.vmahg function=50
llvm.s390.vmahh function=50
llvm.s390.vmahq function=50
llvm.s390.vmaleb function=50
llvm.s390.vmalef function=50
llvm.s390.vmaleg function=50
llvm.s390.vmaleh function=50
llvm.s390.vmalhb function=50
llvm.s390.vmalhf function=50
llvm.s390.vmalhg function=50
llvm.s390.vmalhh function=50
llvm.s390.vmalhq function=50
llvm.s390.vmalob function=50
llvm.s390.vmalof function=50
llvm.s390.vmalog function=50
llvm.s390.vmaloh function=50
llvm.s390.vmaob function=50
llvm.s390.vmaof function=50
llvm.s390.vmaog function=50
llvm.s390.vmaoh function=50
llvm.s390.vmeb function=50
llvm.s390.vmef function=50
llvm.s390.vmeg function=50
llvm.s390.vmeh function=50
llvm.s390.vmhb function=50
llvm.s390.vmhf function=50
llvm.s390.vmhg function=50
llvm.s390.vmhh function=50
llvm.s390.vmhq function=50
llvm.s390.vmleb function=50
llvm.s390.vmlef function=50
llvm.s390.vmleg function=50
llvm.s390.vmleh function=50
llvm.s390.vmlhb function=50
llvm.s390.vmlhf function=50
llvm.s390.vmlhg function=50
llvm.s390.vmlhh function=50
llvm.s390.vmlhq function=50
llvm.s390.vmlob function=50
llvm.s390.vmlof function=50
llvm.s390.vmlog function=50
llvm.s390.vmloh function=50
llvm.s390.vmob function=50
llvm.s390.vmof function=50
llvm.s390.vmog function=50
llvm.s390.vmoh function=50
llvm.s390.vmslg function=50 3=0
llvm.s390.vpdi function=50 2=0
llvm.s390.vperm function=50
llvm.s390.vpklsf function=50
llvm.s390.vpklsfs function=50
llvm.s390.vpklsg function=50
llvm.s390.vpklsgs function=50
llvm.s390.vpklsh function=50
llvm.s390.vpklshs function=50
llvm.s390.vpksf function=50
llvm.s390.vpksfs function=50
llvm.s390.vpksg function=50
llvm.s390.vpksgs function=50
llvm.s390.vpksh function=50
llvm.s390.vpkshs function=50
llvm.s390.vsbcbiq function=50
llvm.s390.vsbiq function=50
llvm.s390.vscbib function=50
llvm.s390.vscbif function=50
llvm.s390.vscbig function=50
llvm.s390.vscbih function=50
llvm.s390.vscbiq function=50
llvm.s390.vsl function=50
llvm.s390.vslb function=50
llvm.s390.vsld function=50 2=0
llvm.s390.vsldb function=50 2=0
llvm.s390.vsq function=50
llvm.s390.vsra function=50
llvm.s390.vsrab function=50
llvm.s390.vsrd function=50 2=0
llvm.s390.vsrl function=50
llvm.s390.vsrlb function=50
llvm.s390.vstl function=119
llvm.s390.vstrcb function=50 3=0
llvm.s390.vstrcbs function=50 3=0
llvm.s390.vstrcf function=50 3=0
llvm.s390.vstrcfs function=50 3=0
llvm.s390.vstrch function=50 3=0
llvm.s390.vstrchs function=50 3=0
llvm.s390.vstrczb function=50 3=0
llvm.s390.vstrczbs function=50 3=0
llvm.s390.vstrczf function=50 3=0
llvm.s390.vstrczfs function=50 3=0
llvm.s390.vstrczh function=50 3=0
llvm.s390.vstrczhs function=50 3=0
llvm.s390.vstrl function=119
llvm.s390.vstrsb function=50
llvm.s390.vstrsf function=50
llvm.s390.vstrsh function=50
llvm.s390.vstrszb function=50
llvm.s390.vstrszf function=50
llvm.s390.vstrszh function=50
llvm.s390.vsumb function=50
llvm.s390.vsumgf function=50
llvm.s390.vsumgh function=50
llvm.s390.vsumh function=50
llvm.s390.vsumqf function=50
llvm.s390.vsumqg function=50
llvm.s390.vtm function=50
llvm.s390.vuphb function=50
llvm.s390.vuphf function=50
llvm.s390.vuphg function=50
llvm.s390.vuphh function=50
llvm.s390.vuplb function=50
llvm.s390.vuplf function=50
llvm.s390.vuplg function=50
llvm.s390.vuplhb function=50
llvm.s390.vuplhf function=50
llvm.s390.vuplhg function=50
llvm.s390.vuplhh function=50
llvm.s390.vuplhw function=50
llvm.s390.vupllb function=50
llvm.s390.vupllf function=50
llvm.s390.vupllg function=50
llvm.s390.vupllh function=50
llvm.spv.all overloaded function=41
llvm.spv.alloca overloaded function=45 0=0
llvm.spv.alloca.array overloaded function=45 1=0
llvm.spv.any overloaded function=41
llvm.spv.assign.aliasing.decoration overloaded function=45 1=0
llvm.spv.assign.decoration overloaded function=45
llvm.spv.assign.fpmaxerror.decoration overloaded function=45
llvm.spv.assign.name overloaded function=45
llvm.spv.assign.ptr.type overloaded function=45 2=0
llvm.spv.assign.type overloaded function=45
llvm.spv.assume function=45
llvm.spv.bitcast overloaded function=45
llvm.spv.cmpxchg overloaded function=45
llvm.spv.const.composite overloaded function=45
llvm.spv.cross overloaded function=41
llvm.spv.ddx overloaded function=41
llvm.spv.ddx.coarse overloaded function=41
llvm.spv.ddx.fine overloaded function=41
llvm.spv.ddy overloaded function=41
llvm.spv.ddy.coarse overloaded function=41
llvm.spv.ddy.fine overloaded function=41
llvm.spv.degrees overloaded function=41
llvm.spv.discard function=47
llvm.spv.distance overloaded function=41
llvm.spv.dot4add.i8packed function=41
llvm.spv.dot4add.u8packed function=41
llvm.spv.expect overloaded function=45
llvm.spv.extractelt overloaded function=45
llvm.spv.extractv overloaded function=45
llvm.spv.faceforward overloaded function=41
llvm.spv.fdot overloaded function=41
llvm.spv.firstbitlow overloaded function=41
llvm.spv.firstbitshigh overloaded function=41
llvm.spv.firstbituhigh overloaded function=41
llvm.spv.flattened.thread.id.in.group function=116
llvm.spv.frac overloaded function=41
llvm.spv.fwidth overloaded function=41
llvm.spv.generic.cast.to.ptr.explicit overloaded function=41 result=1
llvm.spv.gep overloaded function=45 0=0
llvm.spv.global.offset overloaded function=116
llvm.spv.global.size overloaded function=116
llvm.spv.group.id overloaded function=116
llvm.spv.group.memory.barrier.with.group.sync function=101
llvm.spv.init.global overloaded function=45
llvm.spv.inline.asm function=45
llvm.spv.insertelt overloaded function=45
llvm.spv.insertv overloaded function=45
llvm.spv.isinf overloaded function=41
llvm.spv.isnan overloaded function=41
llvm.spv.length overloaded function=41
llvm.spv.lerp overloaded function=41
llvm.spv.lifetime.end overloaded function=150 0=0 1=5
llvm.spv.lifetime.start overloaded function=150 0=0 1=5
llvm.spv.load overloaded function=45 1=0 2=0
llvm.spv.loop.merge function=45
llvm.spv.nclamp overloaded function=41
llvm.spv.normalize overloaded function=41
llvm.spv.num.subgroups function=116 result=1
llvm.spv.num.workgroups overloaded function=116
llvm.spv.ptrcast overloaded function=45 2=0
llvm.spv.pushconstant.getpointer overloaded function=41
llvm.spv.radians overloaded function=41
llvm.spv.reflect overloaded function=41
llvm.spv.refract overloaded function=41
llvm.spv.resource.counterhandlefrombinding overloaded function=41
llvm.spv.resource.counterhandlefromimplicitbinding overloaded function=41
llvm.spv.resource.getdimensions.x overloaded function=63
llvm.spv.resource.getpointer overloaded function=41
llvm.spv.resource.handlefrombinding overloaded function=41
llvm.spv.resource.handlefromimplicitbinding overloaded function=41
llvm.spv.resource.load.typedbuffer overloaded function=47
llvm.spv.resource.nonuniformindex function=41
llvm.spv.resource.store.typedbuffer overloaded function=47
llvm.spv.resource.updatecounter overloaded function=68
llvm.spv.rsqrt overloaded function=41
llvm.spv.saturate overloaded function=41
llvm.spv.sclamp overloaded function=41
llvm.spv.sdot overloaded function=41
llvm.spv.selection.merge overloaded function=45 1=0
llvm.spv.sign overloaded function=41
llvm.spv.smoothstep overloaded function=41
llvm.spv.step overloaded function=41
llvm.spv.store overloaded function=45 2=0 3=0
llvm.spv.subgroup.id function=116 result=1
llvm.spv.subgroup.local.invocation.id function=116 result=1
llvm.spv.subgroup.max.size function=116 result=1
llvm.spv.subgroup.size function=116 result=1
llvm.spv.switch overloaded function=45
llvm.spv.thread.id overloaded function=116
llvm.spv.thread.id.in.group overloaded function=116
llvm.spv.track.constant overloaded function=45
llvm.spv.uclamp overloaded function=41
llvm.spv.udot overloaded function=41
llvm.spv.undef function=45
llvm.spv.unpackhalf2x16 overloaded function=41
llvm.spv.unreachable function=45
llvm.spv.unref.global overloaded function=45
llvm.spv.value.md function=45
llvm.spv.wave.active.countbits function=55
llvm.spv.wave.all function=55
llvm.spv.wave.any function=55
llvm.spv.wave.ballot function=55
llvm.spv.wave.get.lane.count function=101
llvm.spv.wave.is.first.lane function=101
llvm.spv.wave.readlane overloaded function=55
llvm.spv.wave.reduce.max overloaded function=55
llvm.spv.wave.reduce.min overloaded function=55
llvm.spv.wave.reduce.sum overloaded function=55
llvm.spv.wave.reduce.umax overloaded function=55
llvm.spv.wave.reduce.umin overloaded function=55
llvm.spv.workgroup.size overloaded function=116
llvm.ve.vl.andm.MMM function=50
llvm.ve.vl.andm.mmm function=50
llvm.ve.vl.eqvm.MMM function=50
llvm.ve.vl.eqvm.mmm function=50
llvm.ve.vl.extract.vm512l function=50
llvm.ve.vl.extract.vm512u function=50
llvm.ve.vl.fencec.s function=69
llvm.ve.vl.fencei function=69
llvm.ve.vl.fencem.s function=69
llvm.ve.vl.fidcr.sss function=69
llvm.ve.vl.insert.vm512l function=50
llvm.ve.vl.insert.vm512u function=50
llvm.ve.vl.lcr.sss function=50
llvm.ve.vl.lsv.vvss function=50
llvm.ve.vl.lvm.MMss function=50
llvm.ve.vl.lvm.mmss function=50
llvm.ve.vl.lvsd.svs function=50
llvm.ve.vl.lvsl.svs function=50
llvm.ve.vl.lvss.svs function=50
llvm.ve.vl.lzvm.sml function=50
llvm.ve.vl.negm.MM function=50
llvm.ve.vl.negm.mm function=50
llvm.ve.vl.nndm.MMM function=50
llvm.ve.vl.nndm.mmm function=50
llvm.ve.vl.orm.MMM function=50
llvm.ve.vl.orm.mmm function=50
llvm.ve.vl.pack.f32a function=63
llvm.ve.vl.pack.f32p function=63
llvm.ve.vl.pcvm.sml function=50
llvm.ve.vl.pfchv.ssl function=151
llvm.ve.vl.pfchvnc.ssl function=151
llvm.ve.vl.pvadds.vsvMvl function=50
llvm.ve.vl.pvadds.vsvl function=50
llvm.ve.vl.pvadds.vsvvl function=50
llvm.ve.vl.pvadds.vvvMvl function=50
llvm.ve.vl.pvadds.vvvl function=50
llvm.ve.vl.pvadds.vvvvl function=50
llvm.ve.vl.pvaddu.vsvMvl function=50
llvm.ve.vl.pvaddu.vsvl function=50
llvm.ve.vl.pvaddu.vsvvl function=50
llvm.ve.vl.pvaddu.vvvMvl function=50
llvm.ve.vl.pvaddu.vvvl function=50
llvm.ve.vl.pvaddu.vvvvl function=50
llvm.ve.vl.pvand.vsvMvl function=50
llvm.ve.vl.pvand.vsvl function=50
llvm.ve.vl.pvand.vsvvl function=50
llvm.ve.vl.pvand.vvvMvl function=50
llvm.ve.vl.pvand.vvvl function=50
llvm.ve.vl.pvand.vvvvl function=50
llvm.ve.vl.pvbrd.vsMvl function=50
llvm.ve.vl.pvbrd.vsl function=50
llvm.ve.vl.pvbrd.vsvl function=50
llvm.ve.vl.pvbrv.vvMvl function=50
llvm.ve.vl.pvbrv.vvl function=50
llvm.ve.vl.pvbrv.vvvl function=50
llvm.ve.vl.pvbrvlo.vvl function=50
llvm.ve.vl.pvbrvlo.vvmvl function=50
llvm.ve.vl.pvbrvlo.vvvl function=50
llvm.ve.vl.pvbrvup.vvl function=50
llvm.ve.vl.pvbrvup.vvmvl function=50
llvm.ve.vl.pvbrvup.vvvl function=50
llvm.ve.vl.pvcmps.vsvMvl function=50
llvm.ve.vl.pvcmps.vsvl function=50
llvm.ve.vl.pvcmps.vsvvl function=50
llvm.ve.vl.pvcmps.vvvMvl function=50
llvm.ve.vl.pvcmps.vvvl function=50
llvm.ve.vl.pvcmps.vvvvl function=50
llvm.ve.vl.pvcmpu.vsvMvl function=50
llvm.ve.vl.pvcmpu.vsvl function=50
llvm.ve.vl.pvcmpu.vsvvl function=50
llvm.ve.vl.pvcmpu.vvvMvl function=50
llvm.ve.vl.pvcmpu.vvvl function=50
llvm.ve.vl.pvcmpu.vvvvl function=50
llvm.ve.vl.pvcvtsw.vvl function=50
llvm.ve.vl.pvcvtsw.vvvl function=50
llvm.ve.vl.pvcvtws.vvMvl function=50
llvm.ve.vl.pvcvtws.vvl function=50
llvm.ve.vl.pvcvtws.vvvl function=50
llvm.ve.vl.pvcvtwsrz.vvMvl function=50
llvm.ve.vl.pvcvtwsrz.vvl function=50
llvm.ve.vl.pvcvtwsrz.vvvl function=50
llvm.ve.vl.pveqv.vsvMvl function=50
llvm.ve.vl.pveqv.vsvl function=50
llvm.ve.vl.pveqv.vsvvl function=50
llvm.ve.vl.pveqv.vvvMvl function=50
llvm.ve.vl.pveqv.vvvl function=50
llvm.ve.vl.pveqv.vvvvl function=50
llvm.ve.vl.pvfadd.vsvMvl function=50
llvm.ve.vl.pvfadd.vsvl function=50
llvm.ve.vl.pvfadd.vsvvl function=50
llvm.ve.vl.pvfadd.vvvMvl function=50
llvm.ve.vl.pvfadd.vvvl function=50
llvm.ve.vl.pvfadd.vvvvl function=50
llvm.ve.vl.pvfcmp.vsvMvl function=50
llvm.ve.vl.pvfcmp.vsvl function=50
llvm.ve.vl.pvfcmp.vsvvl function=50
llvm.ve.vl.pvfcmp.vvvMvl function=50
llvm.ve.vl.pvfcmp.vvvl function=50
llvm.ve.vl.pvfcmp.vvvvl function=50
llvm.ve.vl.pvfmad.vsvvMvl function=50
llvm.ve.vl.pvfmad.vsvvl function=50
llvm.ve.vl.pvfmad.vsvvvl function=50
llvm.ve.vl.pvfmad.vvsvMvl function=50
llvm.ve.vl.pvfmad.vvsvl function=50
llvm.ve.vl.pvfmad.vvsvvl function=50
llvm.ve.vl.pvfmad.vvvvMvl function=50
llvm.ve.vl.pvfmad.vvvvl function=50
llvm.ve.vl.pvfmad.vvvvvl function=50
llvm.ve.vl.pvfmax.vsvMvl function=50
llvm.ve.vl.pvfmax.vsvl function=50
llvm.ve.vl.pvfmax.vsvvl function=50
llvm.ve.vl.pvfmax.vvvMvl function=50
llvm.ve.vl.pvfmax.vvvl function=50
llvm.ve.vl.pvfmax.vvvvl function=50
llvm.ve.vl.pvfmin.vsvMvl function=50
llvm.ve.vl.pvfmin.vsvl function=50
llvm.ve.vl.pvfmin.vsvvl function=50
llvm.ve.vl.pvfmin.vvvMvl function=50
llvm.ve.vl.pvfmin.vvvl function=50
llvm.ve.vl.pvfmin.vvvvl function=50
llvm.ve.vl.pvfmkaf.Ml function=50
llvm.ve.vl.pvfmkat.Ml function=50
llvm.ve.vl.pvfmkseq.MvMl function=50
llvm.ve.vl.pvfmkseq.Mvl function=50
llvm.ve.vl.pvfmkseqnan.MvMl function=50
llvm.ve.vl.pvfmkseqnan.Mvl function=50
llvm.ve.vl.pvfmksge.MvMl function=50
llvm.ve.vl.pvfmksge.Mvl function=50
llvm.ve.vl.pvfmksgenan.MvMl function=50
llvm.ve.vl.pvfmksgenan.Mvl function=50
llvm.ve.vl.pvfmksgt.MvMl function=50
llvm.ve.vl.pvfmksgt.Mvl function=50
llvm.ve.vl.pvfmksgtnan.MvMl function=50
llvm.ve.vl.pvfmksgtnan.Mvl function=50
llvm.ve.vl.pvfmksle.MvMl function=50
llvm.ve.vl.pvfmksle.Mvl function=50
llvm.ve.vl.pvfmkslenan.MvMl function=50
llvm.ve.vl.pvfmkslenan.Mvl function=50
llvm.ve.vl.pvfmksloeq.mvl function=50
llvm.ve.vl.pvfmksloeq.mvml function=50
llvm.ve.vl.pvfmksloeqnan.mvl function=50
llvm.ve.vl.pvfmksloeqnan.mvml function=50
llvm.ve.vl.pvfmksloge.mvl function=50
llvm.ve.vl.pvfmksloge.mvml function=50
llvm.ve.vl.pvfmkslogenan.mvl function=50
llvm.ve.vl.pvfmkslogenan.mvml function=50
llvm.ve.vl.pvfmkslogt.mvl function=50
llvm.ve.vl.pvfmkslogt.mvml function=50
llvm.ve.vl.pvfmkslogtnan.mvl function=50
llvm.ve.vl.pvfmkslogtnan.mvml function=50
llvm.ve.vl.pvfmkslole.mvl function=50
llvm.ve.vl.pvfmkslole.mvml function=50
llvm.ve.vl.pvfmkslolenan.mvl function=50
llvm.ve.vl.pvfmkslolenan.mvml function=50
llvm.ve.vl.pvfmkslolt.mvl function=50
llvm.ve.vl.pvfmkslolt.mvml function=50
llvm.ve.vl.pvfmksloltnan.mvl function=50
llvm.ve.vl.pvfmksloltnan.mvml function=50
llvm.ve.vl.pvfmkslonan.mvl function=50
llvm.ve.vl.pvfmkslonan.mvml function=50
llvm.ve.vl.pvfmkslone.mvl function=50
llvm.ve.vl.pvfmkslone.mvml function=50
llvm.ve.vl.pvfmkslonenan.mvl function=50
llvm.ve.vl.pvfmkslonenan.mvml function=50
llvm.ve.vl.pvfmkslonum.mvl function=50
llvm.ve.vl.pvfmkslonum.mvml function=50
llvm.ve.vl.pvfmkslt.MvMl function=50
llvm.ve.vl.pvfmkslt.Mvl function=50
llvm.ve.vl.pvfmksltnan.MvMl function=50
llvm.ve.vl.pvfmksltnan.Mvl function=50
llvm.ve.vl.pvfmksnan.MvMl function=50
llvm.ve.vl.pvfmksnan.Mvl function=50
llvm.ve.vl.pvfmksne.MvMl function=50
llvm.ve.vl.pvfmksne.Mvl function=50
llvm.ve.vl.pvfmksnenan.MvMl function=50
llvm.ve.vl.pvfmksnenan.Mvl function=50
llvm.ve.vl.pvfmksnum.MvMl function=50
llvm.ve.vl.pvfmksnum.Mvl function=50
llvm.ve.vl.pvfmksupeq.mvl function=50
llvm.ve.vl.pvfmksupeq.mvml function=50
llvm.ve.vl.pvfmksupeqnan.mvl function=50
llvm.ve.vl.pvfmksupeqnan.mvml function=50
llvm.ve.vl.pvfmksupge.mvl function=50
llvm.ve.vl.pvfmksupge.mvml function=50
llvm.ve.vl.pvfmksupgenan.mvl function=50
llvm.ve.vl.pvfmksupgenan.mvml function=50
llvm.ve.vl.pvfmksupgt.mvl function=50
llvm.ve.vl.pvfmksupgt.mvml function=50
llvm.ve.vl.pvfmksupgtnan.mvl function=50
llvm.ve.vl.pvfmksupgtnan.mvml function=50
llvm.ve.vl.pvfmksuple.mvl function=50
llvm.ve.vl.pvfmksuple.mvml function=50
llvm.ve.vl.pvfmksuplenan.mvl function=50
llvm.ve.vl.pvfmksuplenan.mvml function=50
llvm.ve.vl.pvfmksuplt.mvl function=50
llvm.ve.vl.pvfmksuplt.mvml function=50
llvm.ve.vl.pvfmksupltnan.mvl function=50
llvm.ve.vl.pvfmksupltnan.mvml function=50
llvm.ve.vl.pvfmksupnan.mvl function=50
llvm.ve.vl.pvfmksupnan.mvml function=50
llvm.ve.vl.pvfmksupne.mvl function=50
llvm.ve.vl.pvfmksupne.mvml function=50
llvm.ve.vl.pvfmksupnenan.mvl function=50
llvm.ve.vl.pvfmksupnenan.mvml function=50
llvm.ve.vl.pvfmksupnum.mvl function=50
llvm.ve.vl.pvfmksupnum.mvml function=50
llvm.ve.vl.pvfmkweq.MvMl function=50
llvm.ve.vl.pvfmkweq.Mvl function=50
llvm.ve.vl.pvfmkweqnan.MvMl function=50
llvm.ve.vl.pvfmkweqnan.Mvl function=50
llvm.ve.vl.pvfmkwge.MvMl function=50
llvm.ve.vl.pvfmkwge.Mvl function=50
llvm.ve.vl.pvfmkwgenan.MvMl function=50
llvm.ve.vl.pvfmkwgenan.Mvl function=50
llvm.ve.vl.pvfmkwgt.MvMl function=50
llvm.ve.vl.pvfmkwgt.Mvl function=50
llvm.ve.vl.pvfmkwgtnan.MvMl function=50
llvm.ve.vl.pvfmkwgtnan.Mvl function=50
llvm.ve.vl.pvfmkwle.MvMl function=50
llvm.ve.vl.pvfmkwle.Mvl function=50
llvm.ve.vl.pvfmkwlenan.MvMl function=50
llvm.ve.vl.pvfmkwlenan.Mvl function=50
llvm.ve.vl.pvfmkwloeq.mvl function=50
llvm.ve.vl.pvfmkwloeq.mvml function=50
llvm.ve.vl.pvfmkwloeqnan.mvl function=50
llvm.ve.vl.pvfmkwloeqnan.mvml function=50
llvm.ve.vl.pvfmkwloge.mvl function=50
llvm.ve.vl.pvfmkwloge.mvml function=50
llvm.ve.vl.pvfmkwlogenan.mvl function=50
llvm.ve.vl.pvfmkwlogenan.mvml function=50
llvm.ve.vl.pvfmkwlogt.mvl function=50
llvm.ve.vl.pvfmkwlogt.mvml function=50
llvm.ve.vl.pvfmkwlogtnan.mvl function=50
llvm.ve.vl.pvfmkwlogtnan.mvml function=50
llvm.ve.vl.pvfmkwlole.mvl function=50
llvm.ve.vl.pvfmkwlole.mvml function=50
llvm.ve.vl.pvfmkwlolenan.mvl function=50
llvm.ve.vl.pvfmkwlolenan.mvml function=50
llvm.ve.vl.pvfmkwlolt.mvl function=50
llvm.ve.vl.pvfmkwlolt.mvml function=50
llvm.ve.vl.pvfmkwloltnan.mvl function=50
llvm.ve.vl.pvfmkwloltnan.mvml function=50
llvm.ve.vl.pvfmkwlonan.mvl function=50
llvm.ve.vl.pvfmkwlonan.mvml function=50
llvm.ve.vl.pvfmkwlone.mvl function=50
llvm.ve.vl.pvfmkwlone.mvml function=50
llvm.ve.vl.pvfmkwlonenan.mvl function=50
llvm.ve.vl.pvfmkwlonenan.mvml function=50
llvm.ve.vl.pvfmkwlonum.mvl function=50
llvm.ve.vl.pvfmkwlonum.mvml function=50
llvm.ve.vl.pvfmkwlt.MvMl function=50
llvm.ve.vl.pvfmkwlt.Mvl function=50
llvm.ve.vl.pvfmkwltnan.MvMl function=50
llvm.ve.vl.pvfmkwltnan.Mvl function=50
llvm.ve.vl.pvfmkwnan.MvMl function=50
llvm.ve.vl.pvfmkwnan.Mvl function=50
llvm.ve.vl.pvfmkwne.MvMl function=50
llvm.ve.vl.pvfmkwne.Mvl function=50
llvm.ve.vl.pvfmkwnenan.MvMl function=50
llvm.ve.vl.pvfmkwnenan.Mvl function=50
llvm.ve.vl.pvfmkwnum.MvMl function=50
llvm.ve.vl.pvfmkwnum.Mvl function=50
llvm.ve.vl.pvfmkwupeq.mvl function=50
llvm.ve.vl.pvfmkwupeq.mvml function=50
llvm.ve.vl.pvfmkwupeqnan.mvl function=50
llvm.ve.vl.pvfmkwupeqnan.mvml function=50
llvm.ve.vl.pvfmkwupge.mvl function=50
llvm.ve.vl.pvfmkwupge.mvml function=50
llvm.ve.vl.pvfmkwupgenan.mvl function=50
llvm.ve.vl.pvfmkwupgenan.mvml function=50
llvm.ve.vl.pvfmkwupgt.mvl function=50
llvm.ve.vl.pvfmkwupgt.mvml function=50
llvm.ve.vl.pvfmkwupgtnan.mvl function=50
llvm.ve.vl.pvfmkwupgtnan.mvml function=50
llvm.ve.vl.pvfmkwuple.mvl function=50
llvm.ve.vl.pvfmkwuple.mvml function=50
llvm.ve.vl.pvfmkwuplenan.mvl function=50
llvm.ve.vl.pvfmkwuplenan.mvml function=50
llvm.ve.vl.pvfmkwuplt.mvl function=50
llvm.ve.vl.pvfmkwuplt.mvml function=50
llvm.ve.vl.pvfmkwupltnan.mvl function=50
llvm.ve.vl.pvfmkwupltnan.mvml function=50
llvm.ve.vl.pvfmkwupnan.mvl function=50
llvm.ve.vl.pvfmkwupnan.mvml function=50
llvm.ve.vl.pvfmkwupne.mvl function=50
llvm.ve.vl.pvfmkwupne.mvml function=50
llvm.ve.vl.pvfmkwupnenan.mvl function=50
llvm.ve.vl.pvfmkwupnenan.mvml function=50
llvm.ve.vl.pvfmkwupnum.mvl function=50
llvm.ve.vl.pvfmkwupnum.mvml function=50
llvm.ve.vl.pvfmsb.vsvvMvl function=50
llvm.ve.vl.pvfmsb.vsvvl function=50
llvm.ve.vl.pvfmsb.vsvvvl function=50
llvm.ve.vl.pvfmsb.vvsvMvl function=50
llvm.ve.vl.pvfmsb.vvsvl function=50
llvm.ve.vl.pvfmsb.vvsvvl function=50
llvm.ve.vl.pvfmsb.vvvvMvl function=50
llvm.ve.vl.pvfmsb.vvvvl function=50
llvm.ve.vl.pvfmsb.vvvvvl function=50
llvm.ve.vl.pvfmul.vsvMvl function=50
llvm.ve.vl.pvfmul.vsvl function=50
llvm.ve.vl.pvfmul.vsvvl function=50
llvm.ve.vl.pvfmul.vvvMvl function=50
llvm.ve.vl.pvfmul.vvvl function=50
llvm.ve.vl.pvfmul.vvvvl function=50
llvm.ve.vl.pvfnmad.vsvvMvl function=50
llvm.ve.vl.pvfnmad.vsvvl function=50
llvm.ve.vl.pvfnmad.vsvvvl function=50
llvm.ve.vl.pvfnmad.vvsvMvl function=50
llvm.ve.vl.pvfnmad.vvsvl function=50
llvm.ve.vl.pvfnmad.vvsvvl function=50
llvm.ve.vl.pvfnmad.vvvvMvl function=50
llvm.ve.vl.pvfnmad.vvvvl function=50
llvm.ve.vl.pvfnmad.vvvvvl function=50
llvm.ve.vl.pvfnmsb.vsvvMvl function=50
llvm.ve.vl.pvfnmsb.vsvvl function=50
llvm.ve.vl.pvfnmsb.vsvvvl function=50
llvm.ve.vl.pvfnmsb.vvsvMvl function=50
llvm.ve.vl.pvfnmsb.vvsvl function=50
llvm.ve.vl.pvfnmsb.vvsvvl function=50
llvm.ve.vl.pvfnmsb.vvvvMvl function=50
llvm.ve.vl.pvfnmsb.vvvvl function=50
llvm.ve.vl.pvfnmsb.vvvvvl function=50
llvm.ve.vl.pvfsub.vsvMvl function=50
llvm.ve.vl.pvfsub.vsvl function=50
llvm.ve.vl.pvfsub.vsvvl function=50
llvm.ve.vl.pvfsub.vvvMvl function=50
llvm.ve.vl.pvfsub.vvvl function=50
llvm.ve.vl.pvfsub.vvvvl function=50
llvm.ve.vl.pvldz.vvMvl function=50
llvm.ve.vl.pvldz.vvl function=50
llvm.ve.vl.pvldz.vvvl function=50
llvm.ve.vl.pvldzlo.vvl function=50
llvm.ve.vl.pvldzlo.vvmvl function=50
llvm.ve.vl.pvldzlo.vvvl function=50
llvm.ve.vl.pvldzup.vvl function=50
llvm.ve.vl.pvldzup.vvmvl function=50
llvm.ve.vl.pvldzup.vvvl function=50
llvm.ve.vl.pvmaxs.vsvMvl function=50
llvm.ve.vl.pvmaxs.vsvl function=50
llvm.ve.vl.pvmaxs.vsvvl function=50
llvm.ve.vl.pvmaxs.vvvMvl function=50
llvm.ve.vl.pvmaxs.vvvl function=50
llvm.ve.vl.pvmaxs.vvvvl function=50
llvm.ve.vl.pvmins.vsvMvl function=50
llvm.ve.vl.pvmins.vsvl function=50
llvm.ve.vl.pvmins.vsvvl function=50
llvm.ve.vl.pvmins.vvvMvl function=50
llvm.ve.vl.pvmins.vvvl function=50
llvm.ve.vl.pvmins.vvvvl function=50
llvm.ve.vl.pvor.vsvMvl function=50
llvm.ve.vl.pvor.vsvl function=50
llvm.ve.vl.pvor.vsvvl function=50
llvm.ve.vl.pvor.vvvMvl function=50
llvm.ve.vl.pvor.vvvl function=50
llvm.ve.vl.pvor.vvvvl function=50
llvm.ve.vl.pvpcnt.vvMvl function=50
llvm.ve.vl.pvpcnt.vvl function=50
llvm.ve.vl.pvpcnt.vvvl function=50
llvm.ve.vl.pvpcntlo.vvl function=50
llvm.ve.vl.pvpcntlo.vvmvl function=50
llvm.ve.vl.pvpcntlo.vvvl function=50
llvm.ve.vl.pvpcntup.vvl function=50
llvm.ve.vl.pvpcntup.vvmvl function=50
llvm.ve.vl.pvpcntup.vvvl function=50
llvm.ve.vl.pvrcp.vvl function=50
llvm.ve.vl.pvrcp.vvvl function=50
llvm.ve.vl.pvrsqrt.vvl function=50
llvm.ve.vl.pvrsqrt.vvvl function=50
llvm.ve.vl.pvrsqrtnex.vvl function=50
llvm.ve.vl.pvrsqrtnex.vvvl function=50
llvm.ve.vl.pvseq.vl function=50
llvm.ve.vl.pvseq.vvl function=50
llvm.ve.vl.pvseqlo.vl function=50
llvm.ve.vl.pvseqlo.vvl function=50
llvm.ve.vl.pvsequp.vl function=50
llvm.ve.vl.pvsequp.vvl function=50
llvm.ve.vl.pvsla.vvsMvl function=50
llvm.ve.vl.pvsla.vvsl function=50
llvm.ve.vl.pvsla.vvsvl function=50
llvm.ve.vl.pvsla.vvvMvl function=50
llvm.ve.vl.pvsla.vvvl function=50
llvm.ve.vl.pvsla.vvvvl function=50
llvm.ve.vl.pvsll.vvsMvl function=50
llvm.ve.vl.pvsll.vvsl function=50
llvm.ve.vl.pvsll.vvsvl function=50
llvm.ve.vl.pvsll.vvvMvl function=50
llvm.ve.vl.pvsll.vvvl function=50
llvm.ve.vl.pvsll.vvvvl function=50
llvm.ve.vl.pvsra.vvsMvl function=50
llvm.ve.vl.pvsra.vvsl function=50
llvm.ve.vl.pvsra.vvsvl function=50
llvm.ve.vl.pvsra.vvvMvl function=50
llvm.ve.vl.pvsra.vvvl function=50
llvm.ve.vl.pvsra.vvvvl function=50
llvm.ve.vl.pvsrl.vvsMvl function=50
llvm.ve.vl.pvsrl.vvsl function=50
llvm.ve.vl.pvsrl.vvsvl function=50
llvm.ve.vl.pvsrl.vvvMvl function=50
llvm.ve.vl.pvsrl.vvvl function=50
llvm.ve.vl.pvsrl.vvvvl function=50
llvm.ve.vl.pvsubs.vsvMvl function=50
llvm.ve.vl.pvsubs.vsvl function=50
llvm.ve.vl.pvsubs.vsvvl function=50
llvm.ve.vl.pvsubs.vvvMvl function=50
llvm.ve.vl.pvsubs.vvvl function=50
llvm.ve.vl.pvsubs.vvvvl function=50
llvm.ve.vl.pvsubu.vsvMvl function=50
llvm.ve.vl.pvsubu.vsvl function=50
llvm.ve.vl.pvsubu.vsvvl function=50
llvm.ve.vl.pvsubu.vvvMvl function=50
llvm.ve.vl.pvsubu.vvvl function=50
llvm.ve.vl.pvsubu.vvvvl function=50
llvm.ve.vl.pvxor.vsvMvl function=50
llvm.ve.vl.pvxor.vsvl function=50
llvm.ve.vl.pvxor.vsvvl function=50
llvm.ve.vl.pvxor.vvvMvl function=50
llvm.ve.vl.pvxor.vvvl function=50
llvm.ve.vl.pvxor.vvvvl function=50
llvm.ve.vl.scr.sss function=69
llvm.ve.vl.svm.sMs function=50
llvm.ve.vl.svm.sms function=50
llvm.ve.vl.svob function=69
llvm.ve.vl.tovm.sml function=50
llvm.ve.vl.tscr.ssss function=69
llvm.ve.vl.vaddsl.vsvl function=50
llvm.ve.vl.vaddsl.vsvmvl function=50
llvm.ve.vl.vaddsl.vsvvl function=50
llvm.ve.vl.vaddsl.vvvl function=50
llvm.ve.vl.vaddsl.vvvmvl function=50
llvm.ve.vl.vaddsl.vvvvl function=50
llvm.ve.vl.vaddswsx.vsvl function=50
llvm.ve.vl.vaddswsx.vsvmvl function=50
llvm.ve.vl.vaddswsx.vsvvl function=50
llvm.ve.vl.vaddswsx.vvvl function=50
llvm.ve.vl.vaddswsx.vvvmvl function=50
llvm.ve.vl.vaddswsx.vvvvl function=50
llvm.ve.vl.vaddswzx.vsvl function=50
llvm.ve.vl.vaddswzx.vsvmvl function=50
llvm.ve.vl.vaddswzx.vsvvl function=50
llvm.ve.vl.vaddswzx.vvvl function=50
llvm.ve.vl.vaddswzx.vvvmvl function=50
llvm.ve.vl.vaddswzx.vvvvl function=50
llvm.ve.vl.vaddul.vsvl function=50
llvm.ve.vl.vaddul.vsvmvl function=50
llvm.ve.vl.vaddul.vsvvl function=50
llvm.ve.vl.vaddul.vvvl function=50
llvm.ve.vl.vaddul.vvvmvl function=50
llvm.ve.vl.vaddul.vvvvl function=50
llvm.ve.vl.vadduw.vsvl function=50
llvm.ve.vl.vadduw.vsvmvl function=50
llvm.ve.vl.vadduw.vsvvl function=50
llvm.ve.vl.vadduw.vvvl function=50
llvm.ve.vl.vadduw.vvvmvl function=50
llvm.ve.vl.vadduw.vvvvl function=50
llvm.ve.vl.vand.vsvl function=50
llvm.ve.vl.vand.vsvmvl function=50
llvm.ve.vl.vand.vsvvl function=50
llvm.ve.vl.vand.vvvl function=50
llvm.ve.vl.vand.vvvmvl function=50
llvm.ve.vl.vand.vvvvl function=50
llvm.ve.vl.vbrdd.vsl function=50
llvm.ve.vl.vbrdd.vsmvl function=50
llvm.ve.vl.vbrdd.vsvl function=50
llvm.ve.vl.vbrdl.vsl function=50
llvm.ve.vl.vbrdl.vsmvl function=50
llvm.ve.vl.vbrdl.vsvl function=50
llvm.ve.vl.vbrds.vsl function=50
llvm.ve.vl.vbrds.vsmvl function=50
llvm.ve.vl.vbrds.vsvl function=50
llvm.ve.vl.vbrdw.vsl function=50
llvm.ve.vl.vbrdw.vsmvl function=50
llvm.ve.vl.vbrdw.vsvl function=50
llvm.ve.vl.vbrv.vvl function=50
llvm.ve.vl.vbrv.vvmvl function=50
llvm.ve.vl.vbrv.vvvl function=50
llvm.ve.vl.vcmpsl.vsvl function=50
llvm.ve.vl.vcmpsl.vsvmvl function=50
llvm.ve.vl.vcmpsl.vsvvl function=50
llvm.ve.vl.vcmpsl.vvvl function=50
llvm.ve.vl.vcmpsl.vvvmvl function=50
llvm.ve.vl.vcmpsl.vvvvl function=50
llvm.ve.vl.vcmpswsx.vsvl function=50
llvm.ve.vl.vcmpswsx.vsvmvl function=50
llvm.ve.vl.vcmpswsx.vsvvl function=50
llvm.ve.vl.vcmpswsx.vvvl function=50
llvm.ve.vl.vcmpswsx.vvvmvl function=50
llvm.ve.vl.vcmpswsx.vvvvl function=50
llvm.ve.vl.vcmpswzx.vsvl function=50
llvm.ve.vl.vcmpswzx.vsvmvl function=50
llvm.ve.vl.vcmpswzx.vsvvl function=50
llvm.ve.vl.vcmpswzx.vvvl function=50
llvm.ve.vl.vcmpswzx.vvvmvl function=50
llvm.ve.vl.vcmpswzx.vvvvl function=50
llvm.ve.vl.vcmpul.vsvl function=50
llvm.ve.vl.vcmpul.vsvmvl function=50
llvm.ve.vl.vcmpul.vsvvl function=50
llvm.ve.vl.vcmpul.vvvl function=50
llvm.ve.vl.vcmpul.vvvmvl function=50
llvm.ve.vl.vcmpul.vvvvl function=50
llvm.ve.vl.vcmpuw.vsvl function=50
llvm.ve.vl.vcmpuw.vsvmvl function=50
llvm.ve.vl.vcmpuw.vsvvl function=50
llvm.ve.vl.vcmpuw.vvvl function=50
llvm.ve.vl.vcmpuw.vvvmvl function=50
llvm.ve.vl.vcmpuw.vvvvl function=50
llvm.ve.vl.vcp.vvmvl function=50
llvm.ve.vl.vcvtdl.vvl function=50
llvm.ve.vl.vcvtdl.vvvl function=50
llvm.ve.vl.vcvtds.vvl function=50
llvm.ve.vl.vcvtds.vvvl function=50
llvm.ve.vl.vcvtdw.vvl function=50
llvm.ve.vl.vcvtdw.vvvl function=50
llvm.ve.vl.vcvtld.vvl function=50
llvm.ve.vl.vcvtld.vvmvl function=50
llvm.ve.vl.vcvtld.vvvl function=50
llvm.ve.vl.vcvtldrz.vvl function=50
llvm.ve.vl.vcvtldrz.vvmvl function=50
llvm.ve.vl.vcvtldrz.vvvl function=50
llvm.ve.vl.vcvtsd.vvl function=50
llvm.ve.vl.vcvtsd.vvvl function=50
llvm.ve.vl.vcvtsw.vvl function=50
llvm.ve.vl.vcvtsw.vvvl function=50
llvm.ve.vl.vcvtwdsx.vvl function=50
llvm.ve.vl.vcvtwdsx.vvmvl function=50
llvm.ve.vl.vcvtwdsx.vvvl function=50
llvm.ve.vl.vcvtwdsxrz.vvl function=50
llvm.ve.vl.vcvtwdsxrz.vvmvl function=50
llvm.ve.vl.vcvtwdsxrz.vvvl function=50
llvm.ve.vl.vcvtwdzx.vvl function=50
llvm.ve.vl.vcvtwdzx.vvmvl function=50
llvm.ve.vl.vcvtwdzx.vvvl function=50
llvm.ve.vl.vcvtwdzxrz.vvl function=50
llvm.ve.vl.vcvtwdzxrz.vvmvl function=50
llvm.ve.vl.vcvtwdzxrz.vvvl function=50
llvm.ve.vl.vcvtwssx.vvl function=50
llvm.ve.vl.vcvtwssx.vvmvl function=50
llvm.ve.vl.vcvtwssx.vvvl function=50
llvm.ve.vl.vcvtwssxrz.vvl function=50
llvm.ve.vl.vcvtwssxrz.vvmvl function=50
llvm.ve.vl.vcvtwssxrz.vvvl function=50
llvm.ve.vl.vcvtwszx.vvl function=50
llvm.ve.vl.vcvtwszx.vvmvl function=50
llvm.ve.vl.vcvtwszx.vvvl function=50
llvm.ve.vl.vcvtwszxrz.vvl function=50
llvm.ve.vl.vcvtwszxrz.vvmvl function=50
llvm.ve.vl.vcvtwszxrz.vvvl function=50
llvm.ve.vl.vdivsl.vsvl function=50
llvm.ve.vl.vdivsl.vsvmvl function=50
llvm.ve.vl.vdivsl.vsvvl function=50
llvm.ve.vl.vdivsl.vvsl function=50
llvm.ve.vl.vdivsl.vvsmvl function=50
llvm.ve.vl.vdivsl.vvsvl function=50
llvm.ve.vl.vdivsl.vvvl function=50
llvm.ve.vl.vdivsl.vvvmvl function=50
llvm.ve.vl.vdivsl.vvvvl function=50
llvm.ve.vl.vdivswsx.vsvl function=50
llvm.ve.vl.vdivswsx.vsvmvl function=50
llvm.ve.vl.vdivswsx.vsvvl function=50
llvm.ve.vl.vdivswsx.vvsl function=50
llvm.ve.vl.vdivswsx.vvsmvl function=50
llvm.ve.vl.vdivswsx.vvsvl function=50
llvm.ve.vl.vdivswsx.vvvl function=50
llvm.ve.vl.vdivswsx.vvvmvl function=50
llvm.ve.vl.vdivswsx.vvvvl function=50
llvm.ve.vl.vdivswzx.vsvl function=50
llvm.ve.vl.vdivswzx.vsvmvl function=50
llvm.ve.vl.vdivswzx.vsvvl function=50
llvm.ve.vl.vdivswzx.vvsl function=50
llvm.ve.vl.vdivswzx.vvsmvl function=50
llvm.ve.vl.vdivswzx.vvsvl function=50
llvm.ve.vl.vdivswzx.vvvl function=50
llvm.ve.vl.vdivswzx.vvvmvl function=50
llvm.ve.vl.vdivswzx.vvvvl function=50
llvm.ve.vl.vdivul.vsvl function=50
llvm.ve.vl.vdivul.vsvmvl function=50
llvm.ve.vl.vdivul.vsvvl function=50
llvm.ve.vl.vdivul.vvsl function=50
llvm.ve.vl.vdivul.vvsmvl function=50
llvm.ve.vl.vdivul.vvsvl function=50
llvm.ve.vl.vdivul.vvvl function=50
llvm.ve.vl.vdivul.vvvmvl function=50
llvm.ve.vl.vdivul.vvvvl function=50
llvm.ve.vl.vdivuw.vsvl function=50
llvm.ve.vl.vdivuw.vsvmvl function=50
llvm.ve.vl.vdivuw.vsvvl function=50
llvm.ve.vl.vdivuw.vvsl function=50
llvm.ve.vl.vdivuw.vvsmvl function=50
llvm.ve.vl.vdivuw.vvsvl function=50
llvm.ve.vl.vdivuw.vvvl function=50
llvm.ve.vl.vdivuw.vvvmvl function=50
llvm.ve.vl.vdivuw.vvvvl function=50
llvm.ve.vl.veqv.vsvl function=50
llvm.ve.vl.veqv.vsvmvl function=50
llvm.ve.vl.veqv.vsvvl function=50
llvm.ve.vl.veqv.vvvl function=50
llvm.ve.vl.veqv.vvvmvl function=50
llvm.ve.vl.veqv.vvvvl function=50
llvm.ve.vl.vex.vvmvl function=50
llvm.ve.vl.vfaddd.vsvl function=50
llvm.ve.vl.vfaddd.vsvmvl function=50
llvm.ve.vl.vfaddd.vsvvl function=50
llvm.ve.vl.vfaddd.vvvl function=50
llvm.ve.vl.vfaddd.vvvmvl function=50
llvm.ve.vl.vfaddd.vvvvl function=50
llvm.ve.vl.vfadds.vsvl function=50
llvm.ve.vl.vfadds.vsvmvl function=50
llvm.ve.vl.vfadds.vsvvl function=50
llvm.ve.vl.vfadds.vvvl function=50
llvm.ve.vl.vfadds.vvvmvl function=50
llvm.ve.vl.vfadds.vvvvl function=50
llvm.ve.vl.vfcmpd.vsvl function=50
llvm.ve.vl.vfcmpd.vsvmvl function=50
llvm.ve.vl.vfcmpd.vsvvl function=50
llvm.ve.vl.vfcmpd.vvvl function=50
llvm.ve.vl.vfcmpd.vvvmvl function=50
llvm.ve.vl.vfcmpd.vvvvl function=50
llvm.ve.vl.vfcmps.vsvl function=50
llvm.ve.vl.vfcmps.vsvmvl function=50
llvm.ve.vl.vfcmps.vsvvl function=50
llvm.ve.vl.vfcmps.vvvl function=50
llvm.ve.vl.vfcmps.vvvmvl function=50
llvm.ve.vl.vfcmps.vvvvl function=50
llvm.ve.vl.vfdivd.vsvl function=50
llvm.ve.vl.vfdivd.vsvmvl function=50
llvm.ve.vl.vfdivd.vsvvl function=50
llvm.ve.vl.vfdivd.vvvl function=50
llvm.ve.vl.vfdivd.vvvmvl function=50
llvm.ve.vl.vfdivd.vvvvl function=50
llvm.ve.vl.vfdivs.vsvl function=50
llvm.ve.vl.vfdivs.vsvmvl function=50
llvm.ve.vl.vfdivs.vsvvl function=50
llvm.ve.vl.vfdivs.vvvl function=50
llvm.ve.vl.vfdivs.vvvmvl function=50
llvm.ve.vl.vfdivs.vvvvl function=50
llvm.ve.vl.vfmadd.vsvvl function=50
llvm.ve.vl.vfmadd.vsvvmvl function=50
llvm.ve.vl.vfmadd.vsvvvl function=50
llvm.ve.vl.vfmadd.vvsvl function=50
llvm.ve.vl.vfmadd.vvsvmvl function=50
llvm.ve.vl.vfmadd.vvsvvl function=50
llvm.ve.vl.vfmadd.vvvvl function=50
llvm.ve.vl.vfmadd.vvvvmvl function=50
llvm.ve.vl.vfmadd.vvvvvl function=50
llvm.ve.vl.vfmads.vsvvl function=50
llvm.ve.vl.vfmads.vsvvmvl function=50
llvm.ve.vl.vfmads.vsvvvl function=50
llvm.ve.vl.vfmads.vvsvl function=50
llvm.ve.vl.vfmads.vvsvmvl function=50
llvm.ve.vl.vfmads.vvsvvl function=50
llvm.ve.vl.vfmads.vvvvl function=50
llvm.ve.vl.vfmads.vvvvmvl function=50
llvm.ve.vl.vfmads.vvvvvl function=50
llvm.ve.vl.vfmaxd.vsvl function=50
llvm.ve.vl.vfmaxd.vsvmvl function=50
llvm.ve.vl.vfmaxd.vsvvl function=50
llvm.ve.vl.vfmaxd.vvvl function=50
llvm.ve.vl.vfmaxd.vvvmvl function=50
llvm.ve.vl.vfmaxd.vvvvl function=50
llvm.ve.vl.vfmaxs.vsvl function=50
llvm.ve.vl.vfmaxs.vsvmvl function=50
llvm.ve.vl.vfmaxs.vsvvl function=50
llvm.ve.vl.vfmaxs.vvvl function=50
llvm.ve.vl.vfmaxs.vvvmvl function=50
llvm.ve.vl.vfmaxs.vvvvl function=50
llvm.ve.vl.vfmind.vsvl function=50
llvm.ve.vl.vfmind.vsvmvl function=50
llvm.ve.vl.vfmind.vsvvl function=50
llvm.ve.vl.vfmind.vvvl function=50
llvm.ve.vl.vfmind.vvvmvl function=50
llvm.ve.vl.vfmind.vvvvl function=50
llvm.ve.vl.vfmins.vsvl function=50
llvm.ve.vl.vfmins.vsvmvl function=50
llvm.ve.vl.vfmins.vsvvl function=50
llvm.ve.vl.vfmins.vvvl function=50
llvm.ve.vl.vfmins.vvvmvl function=50
llvm.ve.vl.vfmins.vvvvl function=50
llvm.ve.vl.vfmkdeq.mvl function=50
llvm.ve.vl.vfmkdeq.mvml function=50
llvm.ve.vl.vfmkdeqnan.mvl function=50
llvm.ve.vl.vfmkdeqnan.mvml function=50
llvm.ve.vl.vfmkdge.mvl function=50
llvm.ve.vl.vfmkdge.mvml function=50
llvm.ve.vl.vfmkdgenan.mvl function=50
llvm.ve.vl.vfmkdgenan.mvml function=50
llvm.ve.vl.vfmkdgt.mvl function=50
llvm.ve.vl.vfmkdgt.mvml function=50
llvm.ve.vl.vfmkdgtnan.mvl function=50
llvm.ve.vl.vfmkdgtnan.mvml function=50
llvm.ve.vl.vfmkdle.mvl function=50
llvm.ve.vl.vfmkdle.mvml function=50
llvm.ve.vl.vfmkdlenan.mvl function=50
llvm.ve.vl.vfmkdlenan.mvml function=50
llvm.ve.vl.vfmkdlt.mvl function=50
llvm.ve.vl.vfmkdlt.mvml function=50
llvm.ve.vl.vfmkdltnan.mvl function=50
llvm.ve.vl.vfmkdltnan.mvml function=50
llvm.ve.vl.vfmkdnan.mvl function=50
llvm.ve.vl.vfmkdnan.mvml function=50
llvm.ve.vl.vfmkdne.mvl function=50
llvm.ve.vl.vfmkdne.mvml function=50
llvm.ve.vl.vfmkdnenan.mvl function=50
llvm.ve.vl.vfmkdnenan.mvml function=50
llvm.ve.vl.vfmkdnum.mvl function=50
llvm.ve.vl.vfmkdnum.mvml function=50
llvm.ve.vl.vfmklaf.ml function=50
llvm.ve.vl.vfmklat.ml function=50
llvm.ve.vl.vfmkleq.mvl function=50
llvm.ve.vl.vfmkleq.mvml function=50
llvm.ve.vl.vfmkleqnan.mvl function=50
llvm.ve.vl.vfmkleqnan.mvml function=50
llvm.ve.vl.vfmklge.mvl function=50
llvm.ve.vl.vfmklge.mvml function=50
llvm.ve.vl.vfmklgenan.mvl function=50
llvm.ve.vl.vfmklgenan.mvml function=50
llvm.ve.vl.vfmklgt.mvl function=50
llvm.ve.vl.vfmklgt.mvml function=50
llvm.ve.vl.vfmklgtnan.mvl function=50
llvm.ve.vl.vfmklgtnan.mvml function=50
llvm.ve.vl.vfmklle.mvl function=50
llvm.ve.vl.vfmklle.mvml function=50
llvm.ve.vl.vfmkllenan.mvl function=50
llvm.ve.vl.vfmkllenan.mvml function=50
llvm.ve.vl.vfmkllt.mvl function=50
llvm.ve.vl.vfmkllt.mvml function=50
llvm.ve.vl.vfmklltnan.mvl function=50
llvm.ve.vl.vfmklltnan.mvml function=50
llvm.ve.vl.vfmklnan.mvl function=50
llvm.ve.vl.vfmklnan.mvml function=50
llvm.ve.vl.vfmklne.mvl function=50
llvm.ve.vl.vfmklne.mvml function=50
llvm.ve.vl.vfmklnenan.mvl function=50
llvm.ve.vl.vfmklnenan.mvml function=50
llvm.ve.vl.vfmklnum.mvl function=50
llvm.ve.vl.vfmklnum.mvml function=50
llvm.ve.vl.vfmkseq.mvl function=50
llvm.ve.vl.vfmkseq.mvml function=50
llvm.ve.vl.vfmkseqnan.mvl function=50
llvm.ve.vl.vfmkseqnan.mvml function=50
llvm.ve.vl.vfmksge.mvl function=50
llvm.ve.vl.vfmksge.mvml function=50
llvm.ve.vl.vfmksgenan.mvl function=50
llvm.ve.vl.vfmksgenan.mvml function=50
llvm.ve.vl.vfmksgt.mvl function=50
llvm.ve.vl.vfmksgt.mvml function=50
llvm.ve.vl.vfmksgtnan.mvl function=50
llvm.ve.vl.vfmksgtnan.mvml function=50
llvm.ve.vl.vfmksle.mvl function=50
llvm.ve.vl.vfmksle.mvml function=50
llvm.ve.vl.vfmkslenan.mvl function=50
llvm.ve.vl.vfmkslenan.mvml function=50
llvm.ve.vl.vfmkslt.mvl function=50
llvm.ve.vl.vfmkslt.mvml function=50
llvm.ve.vl.vfmksltnan.mvl function=50
llvm.ve.vl.vfmksltnan.mvml function=50
llvm.ve.vl.vfmksnan.mvl function=50
llvm.ve.vl.vfmksnan.mvml function=50
llvm.ve.vl.vfmksne.mvl function=50
llvm.ve.vl.vfmksne.mvml function=50
llvm.ve.vl.vfmksnenan.mvl function=50
llvm.ve.vl.vfmksnenan.mvml function=50
llvm.ve.vl.vfmksnum.mvl function=50
llvm.ve.vl.vfmksnum.mvml function=50
llvm.ve.vl.vfmkweq.mvl function=50
llvm.ve.vl.vfmkweq.mvml function=50
llvm.ve.vl.vfmkweqnan.mvl function=50
llvm.ve.vl.vfmkweqnan.mvml function=50
llvm.ve.vl.vfmkwge.mvl function=50
llvm.ve.vl.vfmkwge.mvml function=50
llvm.ve.vl.vfmkwgenan.mvl function=50
llvm.ve.vl.vfmkwgenan.mvml function=50
llvm.ve.vl.vfmkwgt.mvl function=50
llvm.ve.vl.vfmkwgt.mvml function=50
llvm.ve.vl.vfmkwgtnan.mvl function=50
llvm.ve.vl.vfmkwgtnan.mvml function=50
llvm.ve.vl.vfmkwle.mvl function=50
llvm.ve.vl.vfmkwle.mvml function=50
llvm.ve.vl.vfmkwlenan.mvl function=50
llvm.ve.vl.vfmkwlenan.mvml function=50
llvm.ve.vl.vfmkwlt.mvl function=50
llvm.ve.vl.vfmkwlt.mvml function=50
llvm.ve.vl.vfmkwltnan.mvl function=50
llvm.ve.vl.vfmkwltnan.mvml function=50
llvm.ve.vl.vfmkwnan.mvl function=50
llvm.ve.vl.vfmkwnan.mvml function=50
llvm.ve.vl.vfmkwne.mvl function=50
llvm.ve.vl.vfmkwne.mvml function=50
llvm.ve.vl.vfmkwnenan.mvl function=50
llvm.ve.vl.vfmkwnenan.mvml function=50
llvm.ve.vl.vfmkwnum.mvl function=50
llvm.ve.vl.vfmkwnum.mvml function=50
llvm.ve.vl.vfmsbd.vsvvl function=50
llvm.ve.vl.vfmsbd.vsvvmvl function=50
llvm.ve.vl.vfmsbd.vsvvvl function=50
llvm.ve.vl.vfmsbd.vvsvl function=50
llvm.ve.vl.vfmsbd.vvsvmvl function=50
llvm.ve.vl.vfmsbd.vvsvvl function=50
llvm.ve.vl.vfmsbd.vvvvl function=50
llvm.ve.vl.vfmsbd.vvvvmvl function=50
llvm.ve.vl.vfmsbd.vvvvvl function=50
llvm.ve.vl.vfmsbs.vsvvl function=50
llvm.ve.vl.vfmsbs.vsvvmvl function=50
llvm.ve.vl.vfmsbs.vsvvvl function=50
llvm.ve.vl.vfmsbs.vvsvl function=50
llvm.ve.vl.vfmsbs.vvsvmvl function=50
llvm.ve.vl.vfmsbs.vvsvvl function=50
llvm.ve.vl.vfmsbs.vvvvl function=50
llvm.ve.vl.vfmsbs.vvvvmvl function=50
llvm.ve.vl.vfmsbs.vvvvvl function=50
llvm.ve.vl.vfmuld.vsvl function=50
llvm.ve.vl.vfmuld.vsvmvl function=50
llvm.ve.vl.vfmuld.vsvvl function=50
llvm.ve.vl.vfmuld.vvvl function=50
llvm.ve.vl.vfmuld.vvvmvl function=50
llvm.ve.vl.vfmuld.vvvvl function=50
llvm.ve.vl.vfmuls.vsvl function=50
llvm.ve.vl.vfmuls.vsvmvl function=50
llvm.ve.vl.vfmuls.vsvvl function=50
llvm.ve.vl.vfmuls.vvvl function=50
llvm.ve.vl.vfmuls.vvvmvl function=50
llvm.ve.vl.vfmuls.vvvvl function=50
llvm.ve.vl.vfnmadd.vsvvl function=50
llvm.ve.vl.vfnmadd.vsvvmvl function=50
llvm.ve.vl.vfnmadd.vsvvvl function=50
llvm.ve.vl.vfnmadd.vvsvl function=50
llvm.ve.vl.vfnmadd.vvsvmvl function=50
llvm.ve.vl.vfnmadd.vvsvvl function=50
llvm.ve.vl.vfnmadd.vvvvl function=50
llvm.ve.vl.vfnmadd.vvvvmvl function=50
llvm.ve.vl.vfnmadd.vvvvvl function=50
llvm.ve.vl.vfnmads.vsvvl function=50
llvm.ve.vl.vfnmads.vsvvmvl function=50
llvm.ve.vl.vfnmads.vsvvvl function=50
llvm.ve.vl.vfnmads.vvsvl function=50
llvm.ve.vl.vfnmads.vvsvmvl function=50
llvm.ve.vl.vfnmads.vvsvvl function=50
llvm.ve.vl.vfnmads.vvvvl function=50
llvm.ve.vl.vfnmads.vvvvmvl function=50
llvm.ve.vl.vfnmads.vvvvvl function=50
llvm.ve.vl.vfnmsbd.vsvvl function=50
llvm.ve.vl.vfnmsbd.vsvvmvl function=50
llvm.ve.vl.vfnmsbd.vsvvvl function=50
llvm.ve.vl.vfnmsbd.vvsvl function=50
llvm.ve.vl.vfnmsbd.vvsvmvl function=50
llvm.ve.vl.vfnmsbd.vvsvvl function=50
llvm.ve.vl.vfnmsbd.vvvvl function=50
llvm.ve.vl.vfnmsbd.vvvvmvl function=50
llvm.ve.vl.vfnmsbd.vvvvvl function=50
llvm.ve.vl.vfnmsbs.vsvvl function=50
llvm.ve.vl.vfnmsbs.vsvvmvl function=50
llvm.ve.vl.vfnmsbs.vsvvvl function=50
llvm.ve.vl.vfnmsbs.vvsvl function=50
llvm.ve.vl.vfnmsbs.vvsvmvl function=50
llvm.ve.vl.vfnmsbs.vvsvvl function=50
llvm.ve.vl.vfnmsbs.vvvvl function=50
llvm.ve.vl.vfnmsbs.vvvvmvl function=50
llvm.ve.vl.vfnmsbs.vvvvvl function=50
llvm.ve.vl.vfrmaxdfst.vvl function=50
llvm.ve.vl.vfrmaxdfst.vvvl function=50
llvm.ve.vl.vfrmaxdlst.vvl function=50
llvm.ve.vl.vfrmaxdlst.vvvl function=50
llvm.ve.vl.vfrmaxsfst.vvl function=50
llvm.ve.vl.vfrmaxsfst.vvvl function=50
llvm.ve.vl.vfrmaxslst.vvl function=50
llvm.ve.vl.vfrmaxslst.vvvl function=50
llvm.ve.vl.vfrmindfst.vvl function=50
llvm.ve.vl.vfrmindfst.vvvl function=50
llvm.ve.vl.vfrmindlst.vvl function=50
llvm.ve.vl.vfrmindlst.vvvl function=50
llvm.ve.vl.vfrminsfst.vvl function=50
llvm.ve.vl.vfrminsfst.vvvl function=50
llvm.ve.vl.vfrminslst.vvl function=50
llvm.ve.vl.vfrminslst.vvvl function=50
llvm.ve.vl.vfsqrtd.vvl function=50
llvm.ve.vl.vfsqrtd.vvvl function=50
llvm.ve.vl.vfsqrts.vvl function=50
llvm.ve.vl.vfsqrts.vvvl function=50
llvm.ve.vl.vfsubd.vsvl function=50
llvm.ve.vl.vfsubd.vsvmvl function=50
llvm.ve.vl.vfsubd.vsvvl function=50
llvm.ve.vl.vfsubd.vvvl function=50
llvm.ve.vl.vfsubd.vvvmvl function=50
llvm.ve.vl.vfsubd.vvvvl function=50
llvm.ve.vl.vfsubs.vsvl function=50
llvm.ve.vl.vfsubs.vsvmvl function=50
llvm.ve.vl.vfsubs.vsvvl function=50
llvm.ve.vl.vfsubs.vvvl function=50
llvm.ve.vl.vfsubs.vvvmvl function=50
llvm.ve.vl.vfsubs.vvvvl function=50
llvm.ve.vl.vfsumd.vvl function=50
llvm.ve.vl.vfsumd.vvml function=50
llvm.ve.vl.vfsums.vvl function=50
llvm.ve.vl.vfsums.vvml function=50
llvm.ve.vl.vgt.vvssl function=63
llvm.ve.vl.vgt.vvssml function=63
llvm.ve.vl.vgt.vvssmvl function=63
llvm.ve.vl.vgt.vvssvl function=63
llvm.ve.vl.vgtlsx.vvssl function=63
llvm.ve.vl.vgtlsx.vvssml function=63
llvm.ve.vl.vgtlsx.vvssmvl function=63
llvm.ve.vl.vgtlsx.vvssvl function=63
llvm.ve.vl.vgtlsxnc.vvssl function=63
llvm.ve.vl.vgtlsxnc.vvssml function=63
llvm.ve.vl.vgtlsxnc.vvssmvl function=63
llvm.ve.vl.vgtlsxnc.vvssvl function=63
llvm.ve.vl.vgtlzx.vvssl function=63
llvm.ve.vl.vgtlzx.vvssml function=63
llvm.ve.vl.vgtlzx.vvssmvl function=63
llvm.ve.vl.vgtlzx.vvssvl function=63
llvm.ve.vl.vgtlzxnc.vvssl function=63
llvm.ve.vl.vgtlzxnc.vvssml function=63
llvm.ve.vl.vgtlzxnc.vvssmvl function=63
llvm.ve.vl.vgtlzxnc.vvssvl function=63
llvm.ve.vl.vgtnc.vvssl function=63
llvm.ve.vl.vgtnc.vvssml function=63
llvm.ve.vl.vgtnc.vvssmvl function=63
llvm.ve.vl.vgtnc.vvssvl function=63
llvm.ve.vl.vgtu.vvssl function=63
llvm.ve.vl.vgtu.vvssml function=63
llvm.ve.vl.vgtu.vvssmvl function=63
llvm.ve.vl.vgtu.vvssvl function=63
llvm.ve.vl.vgtunc.vvssl function=63
llvm.ve.vl.vgtunc.vvssml function=63
llvm.ve.vl.vgtunc.vvssmvl function=63
llvm.ve.vl.vgtunc.vvssvl function=63
llvm.ve.vl.vld.vssl function=63
llvm.ve.vl.vld.vssvl function=63
llvm.ve.vl.vld2d.vssl function=63
llvm.ve.vl.vld2d.vssvl function=63
llvm.ve.vl.vld2dnc.vssl function=63
llvm.ve.vl.vld2dnc.vssvl function=63
llvm.ve.vl.vldl2dsx.vssl function=63
llvm.ve.vl.vldl2dsx.vssvl function=63
llvm.ve.vl.vldl2dsxnc.vssl function=63
llvm.ve.vl.vldl2dsxnc.vssvl function=63
llvm.ve.vl.vldl2dzx.vssl function=63
llvm.ve.vl.vldl2dzx.vssvl function=63
llvm.ve.vl.vldl2dzxnc.vssl function=63
llvm.ve.vl.vldl2dzxnc.vssvl function=63
llvm.ve.vl.vldlsx.vssl function=63
llvm.ve.vl.vldlsx.vssvl function=63
llvm.ve.vl.vldlsxnc.vssl function=63
llvm.ve.vl.vldlsxnc.vssvl function=63
llvm.ve.vl.vldlzx.vssl function=63
llvm.ve.vl.vldlzx.vssvl function=63
llvm.ve.vl.vldlzxnc.vssl function=63
llvm.ve.vl.vldlzxnc.vssvl function=63
llvm.ve.vl.vldnc.vssl function=63
llvm.ve.vl.vldnc.vssvl function=63
llvm.ve.vl.vldu.vssl function=63
llvm.ve.vl.vldu.vssvl function=63
llvm.ve.vl.vldu2d.vssl function=63
llvm.ve.vl.vldu2d.vssvl function=63
llvm.ve.vl.vldu2dnc.vssl function=63
llvm.ve.vl.vldu2dnc.vssvl function=63
llvm.ve.vl.vldunc.vssl function=63
llvm.ve.vl.vldunc.vssvl function=63
llvm.ve.vl.vldz.vvl function=50
llvm.ve.vl.vldz.vvmvl function=50
llvm.ve.vl.vldz.vvvl function=50
llvm.ve.vl.vmaxsl.vsvl function=50
llvm.ve.vl.vmaxsl.vsvmvl function=50
llvm.ve.vl.vmaxsl.vsvvl function=50
llvm.ve.vl.vmaxsl.vvvl function=50
llvm.ve.vl.vmaxsl.vvvmvl function=50
llvm.ve.vl.vmaxsl.vvvvl function=50
llvm.ve.vl.vmaxswsx.vsvl function=50
llvm.ve.vl.vmaxswsx.vsvmvl function=50
llvm.ve.vl.vmaxswsx.vsvvl function=50
llvm.ve.vl.vmaxswsx.vvvl function=50
llvm.ve.vl.vmaxswsx.vvvmvl function=50
llvm.ve.vl.vmaxswsx.vvvvl function=50
llvm.ve.vl.vmaxswzx.vsvl function=50
llvm.ve.vl.vmaxswzx.vsvmvl function=50
llvm.ve.vl.vmaxswzx.vsvvl function=50
llvm.ve.vl.vmaxswzx.vvvl function=50
llvm.ve.vl.vmaxswzx.vvvmvl function=50
llvm.ve.vl.vmaxswzx.vvvvl function=50
llvm.ve.vl.vminsl.vsvl function=50
llvm.ve.vl.vminsl.vsvmvl function=50
llvm.ve.vl.vminsl.vsvvl function=50
llvm.ve.vl.vminsl.vvvl function=50
llvm.ve.vl.vminsl.vvvmvl function=50
llvm.ve.vl.vminsl.vvvvl function=50
llvm.ve.vl.vminswsx.vsvl function=50
llvm.ve.vl.vminswsx.vsvmvl function=50
llvm.ve.vl.vminswsx.vsvvl function=50
llvm.ve.vl.vminswsx.vvvl function=50
llvm.ve.vl.vminswsx.vvvmvl function=50
llvm.ve.vl.vminswsx.vvvvl function=50
llvm.ve.vl.vminswzx.vsvl function=50
llvm.ve.vl.vminswzx.vsvmvl function=50
llvm.ve.vl.vminswzx.vsvvl function=50
llvm.ve.vl.vminswzx.vvvl function=50
llvm.ve.vl.vminswzx.vvvmvl function=50
llvm.ve.vl.vminswzx.vvvvl function=50
llvm.ve.vl.vmrg.vsvml function=50
llvm.ve.vl.vmrg.vsvmvl function=50
llvm.ve.vl.vmrg.vvvml function=50
llvm.ve.vl.vmrg.vvvmvl function=50
llvm.ve.vl.vmrgw.vsvMl function=50
llvm.ve.vl.vmrgw.vsvMvl function=50
llvm.ve.vl.vmrgw.vvvMl function=50
llvm.ve.vl.vmrgw.vvvMvl function=50
llvm.ve.vl.vmulsl.vsvl function=50
llvm.ve.vl.vmulsl.vsvmvl function=50
llvm.ve.vl.vmulsl.vsvvl function=50
llvm.ve.vl.vmulsl.vvvl function=50
llvm.ve.vl.vmulsl.vvvmvl function=50
llvm.ve.vl.vmulsl.vvvvl function=50
llvm.ve.vl.vmulslw.vsvl function=50
llvm.ve.vl.vmulslw.vsvvl function=50
llvm.ve.vl.vmulslw.vvvl function=50
llvm.ve.vl.vmulslw.vvvvl function=50
llvm.ve.vl.vmulswsx.vsvl function=50
llvm.ve.vl.vmulswsx.vsvmvl function=50
llvm.ve.vl.vmulswsx.vsvvl function=50
llvm.ve.vl.vmulswsx.vvvl function=50
llvm.ve.vl.vmulswsx.vvvmvl function=50
llvm.ve.vl.vmulswsx.vvvvl function=50
llvm.ve.vl.vmulswzx.vsvl function=50
llvm.ve.vl.vmulswzx.vsvmvl function=50
llvm.ve.vl.vmulswzx.vsvvl function=50
llvm.ve.vl.vmulswzx.vvvl function=50
llvm.ve.vl.vmulswzx.vvvmvl function=50
llvm.ve.vl.vmulswzx.vvvvl function=50
llvm.ve.vl.vmulul.vsvl function=50
llvm.ve.vl.vmulul.vsvmvl function=50
llvm.ve.vl.vmulul.vsvvl function=50
llvm.ve.vl.vmulul.vvvl function=50
llvm.ve.vl.vmulul.vvvmvl function=50
llvm.ve.vl.vmulul.vvvvl function=50
llvm.ve.vl.vmuluw.vsvl function=50
llvm.ve.vl.vmuluw.vsvmvl function=50
llvm.ve.vl.vmuluw.vsvvl function=50
llvm.ve.vl.vmuluw.vvvl function=50
llvm.ve.vl.vmuluw.vvvmvl function=50
llvm.ve.vl.vmuluw.vvvvl function=50
llvm.ve.vl.vmv.vsvl function=50
llvm.ve.vl.vmv.vsvmvl function=50
llvm.ve.vl.vmv.vsvvl function=50
llvm.ve.vl.vor.vsvl function=50
llvm.ve.vl.vor.vsvmvl function=50
llvm.ve.vl.vor.vsvvl function=50
llvm.ve.vl.vor.vvvl function=50
llvm.ve.vl.vor.vvvmvl function=50
llvm.ve.vl.vor.vvvvl function=50
llvm.ve.vl.vpcnt.vvl function=50
llvm.ve.vl.vpcnt.vvmvl function=50
llvm.ve.vl.vpcnt.vvvl function=50
llvm.ve.vl.vrand.vvl function=50
llvm.ve.vl.vrand.vvml function=50
llvm.ve.vl.vrcpd.vvl function=50
llvm.ve.vl.vrcpd.vvvl function=50
llvm.ve.vl.vrcps.vvl function=50
llvm.ve.vl.vrcps.vvvl function=50
llvm.ve.vl.vrmaxslfst.vvl function=50
llvm.ve.vl.vrmaxslfst.vvvl function=50
llvm.ve.vl.vrmaxsllst.vvl function=50
llvm.ve.vl.vrmaxsllst.vvvl function=50
llvm.ve.vl.vrmaxswfstsx.vvl function=50
llvm.ve.vl.vrmaxswfstsx.vvvl function=50
llvm.ve.vl.vrmaxswfstzx.vvl function=50
llvm.ve.vl.vrmaxswfstzx.vvvl function=50
llvm.ve.vl.vrmaxswlstsx.vvl function=50
llvm.ve.vl.vrmaxswlstsx.vvvl function=50
llvm.ve.vl.vrmaxswlstzx.vvl function=50
llvm.ve.vl.vrmaxswlstzx.vvvl function=50
llvm.ve.vl.vrminslfst.vvl function=50
llvm.ve.vl.vrminslfst.vvvl function=50
llvm.ve.vl.vrminsllst.vvl function=50
llvm.ve.vl.vrminsllst.vvvl function=50
llvm.ve.vl.vrminswfstsx.vvl function=50
llvm.ve.vl.vrminswfstsx.vvvl function=50
llvm.ve.vl.vrminswfstzx.vvl function=50
llvm.ve.vl.vrminswfstzx.vvvl function=50
llvm.ve.vl.vrminswlstsx.vvl function=50
llvm.ve.vl.vrminswlstsx.vvvl function=50
llvm.ve.vl.vrminswlstzx.vvl function=50
llvm.ve.vl.vrminswlstzx.vvvl function=50
llvm.ve.vl.vror.vvl function=50
llvm.ve.vl.vror.vvml function=50
llvm.ve.vl.vrsqrtd.vvl function=50
llvm.ve.vl.vrsqrtd.vvvl function=50
llvm.ve.vl.vrsqrtdnex.vvl function=50
llvm.ve.vl.vrsqrtdnex.vvvl function=50
llvm.ve.vl.vrsqrts.vvl function=50
llvm.ve.vl.vrsqrts.vvvl function=50
llvm.ve.vl.vrsqrtsnex.vvl function=50
llvm.ve.vl.vrsqrtsnex.vvvl function=50
llvm.ve.vl.vrxor.vvl function=50
llvm.ve.vl.vrxor.vvml function=50
llvm.ve.vl.vsc.vvssl function=74
llvm.ve.vl.vsc.vvssml function=74
llvm.ve.vl.vscl.vvssl function=74
llvm.ve.vl.vscl.vvssml function=74
llvm.ve.vl.vsclnc.vvssl function=74
llvm.ve.vl.vsclnc.vvssml function=74
llvm.ve.vl.vsclncot.vvssl function=74
llvm.ve.vl.vsclncot.vvssml function=74
llvm.ve.vl.vsclot.vvssl function=74
llvm.ve.vl.vsclot.vvssml function=74
llvm.ve.vl.vscnc.vvssl function=74
llvm.ve.vl.vscnc.vvssml function=74
llvm.ve.vl.vscncot.vvssl function=74
llvm.ve.vl.vscncot.vvssml function=74
llvm.ve.vl.vscot.vvssl function=74
llvm.ve.vl.vscot.vvssml function=74
llvm.ve.vl.vscu.vvssl function=74
llvm.ve.vl.vscu.vvssml function=74
llvm.ve.vl.vscunc.vvssl function=74
llvm.ve.vl.vscunc.vvssml function=74
llvm.ve.vl.vscuncot.vvssl function=74
llvm.ve.vl.vscuncot.vvssml function=74
llvm.ve.vl.vscuot.vvssl function=74
llvm.ve.vl.vscuot.vvssml function=74
llvm.ve.vl.vseq.vl function=50
llvm.ve.vl.vseq.vvl function=50
llvm.ve.vl.vsfa.vvssl function=50
llvm.ve.vl.vsfa.vvssmvl function=50
llvm.ve.vl.vsfa.vvssvl function=50
llvm.ve.vl.vshf.vvvsl function=50
llvm.ve.vl.vshf.vvvsvl function=50
llvm.ve.vl.vslal.vvsl function=50
llvm.ve.vl.vslal.vvsmvl function=50
llvm.ve.vl.vslal.vvsvl function=50
llvm.ve.vl.vslal.vvvl function=50
llvm.ve.vl.vslal.vvvmvl function=50
llvm.ve.vl.vslal.vvvvl function=50
llvm.ve.vl.vslawsx.vvsl function=50
llvm.ve.vl.vslawsx.vvsmvl function=50
llvm.ve.vl.vslawsx.vvsvl function=50
llvm.ve.vl.vslawsx.vvvl function=50
llvm.ve.vl.vslawsx.vvvmvl function=50
llvm.ve.vl.vslawsx.vvvvl function=50
llvm.ve.vl.vslawzx.vvsl function=50
llvm.ve.vl.vslawzx.vvsmvl function=50
llvm.ve.vl.vslawzx.vvsvl function=50
llvm.ve.vl.vslawzx.vvvl function=50
llvm.ve.vl.vslawzx.vvvmvl function=50
llvm.ve.vl.vslawzx.vvvvl function=50
llvm.ve.vl.vsll.vvsl function=50
llvm.ve.vl.vsll.vvsmvl function=50
llvm.ve.vl.vsll.vvsvl function=50
llvm.ve.vl.vsll.vvvl function=50
llvm.ve.vl.vsll.vvvmvl function=50
llvm.ve.vl.vsll.vvvvl function=50
llvm.ve.vl.vsral.vvsl function=50
llvm.ve.vl.vsral.vvsmvl function=50
llvm.ve.vl.vsral.vvsvl function=50
llvm.ve.vl.vsral.vvvl function=50
llvm.ve.vl.vsral.vvvmvl function=50
llvm.ve.vl.vsral.vvvvl function=50
llvm.ve.vl.vsrawsx.vvsl function=50
llvm.ve.vl.vsrawsx.vvsmvl function=50
llvm.ve.vl.vsrawsx.vvsvl function=50
llvm.ve.vl.vsrawsx.vvvl function=50
llvm.ve.vl.vsrawsx.vvvmvl function=50
llvm.ve.vl.vsrawsx.vvvvl function=50
llvm.ve.vl.vsrawzx.vvsl function=50
llvm.ve.vl.vsrawzx.vvsmvl function=50
llvm.ve.vl.vsrawzx.vvsvl function=50
llvm.ve.vl.vsrawzx.vvvl function=50
llvm.ve.vl.vsrawzx.vvvmvl function=50
llvm.ve.vl.vsrawzx.vvvvl function=50
llvm.ve.vl.vsrl.vvsl function=50
llvm.ve.vl.vsrl.vvsmvl function=50
llvm.ve.vl.vsrl.vvsvl function=50
llvm.ve.vl.vsrl.vvvl function=50
llvm.ve.vl.vsrl.vvvmvl function=50
llvm.ve.vl.vsrl.vvvvl function=50
llvm.ve.vl.vst.vssl function=74
llvm.ve.vl.vst.vssml function=74
llvm.ve.vl.vst2d.vssl function=74
llvm.ve.vl.vst2d.vssml function=74
llvm.ve.vl.vst2dnc.vssl function=74
llvm.ve.vl.vst2dnc.vssml function=74
llvm.ve.vl.vst2dncot.vssl function=74
llvm.ve.vl.vst2dncot.vssml function=74
llvm.ve.vl.vst2dot.vssl function=74
llvm.ve.vl.vst2dot.vssml function=74
llvm.ve.vl.vstl.vssl function=74
llvm.ve.vl.vstl.vssml function=74
llvm.ve.vl.vstl2d.vssl function=74
llvm.ve.vl.vstl2d.vssml function=74
llvm.ve.vl.vstl2dnc.vssl function=74
llvm.ve.vl.vstl2dnc.vssml function=74
llvm.ve.vl.vstl2dncot.vssl function=74
llvm.ve.vl.vstl2dncot.vssml function=74
llvm.ve.vl.vstl2dot.vssl function=74
llvm.ve.vl.vstl2dot.vssml function=74
llvm.ve.vl.vstlnc.vssl function=74
llvm.ve.vl.vstlnc.vssml function=74
llvm.ve.vl.vstlncot.vssl function=74
llvm.ve.vl.vstlncot.vssml function=74
llvm.ve.vl.vstlot.vssl function=74
llvm.ve.vl.vstlot.vssml function=74
llvm.ve.vl.vstnc.vssl function=74
llvm.ve.vl.vstnc.vssml function=74
llvm.ve.vl.vstncot.vssl function=74
llvm.ve.vl.vstncot.vssml function=74
llvm.ve.vl.vstot.vssl function=74
llvm.ve.vl.vstot.vssml function=74
llvm.ve.vl.vstu.vssl function=74
llvm.ve.vl.vstu.vssml function=74
llvm.ve.vl.vstu2d.vssl function=74
llvm.ve.vl.vstu2d.vssml function=74
llvm.ve.vl.vstu2dnc.vssl function=74
llvm.ve.vl.vstu2dnc.vssml function=74
llvm.ve.vl.vstu2dncot.vssl function=74
llvm.ve.vl.vstu2dncot.vssml function=74
llvm.ve.vl.vstu2dot.vssl function=74
llvm.ve.vl.vstu2dot.vssml function=74
llvm.ve.vl.vstunc.vssl function=74
llvm.ve.vl.vstunc.vssml function=74
llvm.ve.vl.vstuncot.vssl function=74
llvm.ve.vl.vstuncot.vssml function=74
llvm.ve.vl.vstuot.vssl function=74
llvm.ve.vl.vstuot.vssml function=74
llvm.ve.vl.vsubsl.vsvl function=50
llvm.ve.vl.vsubsl.vsvmvl function=50
llvm.ve.vl.vsubsl.vsvvl function=50
llvm.ve.vl.vsubsl.vvvl function=50
llvm.ve.vl.vsubsl.vvvmvl function=50
llvm.ve.vl.vsubsl.vvvvl function=50
llvm.ve.vl.vsubswsx.vsvl function=50
llvm.ve.vl.vsubswsx.vsvmvl function=50
llvm.ve.vl.vsubswsx.vsvvl function=50
llvm.ve.vl.vsubswsx.vvvl function=50
llvm.ve.vl.vsubswsx.vvvmvl function=50
llvm.ve.vl.vsubswsx.vvvvl function=50
llvm.ve.vl.vsubswzx.vsvl function=50
llvm.ve.vl.vsubswzx.vsvmvl function=50
llvm.ve.vl.vsubswzx.vsvvl function=50
llvm.ve.vl.vsubswzx.vvvl function=50
llvm.ve.vl.vsubswzx.vvvmvl function=50
llvm.ve.vl.vsubswzx.vvvvl function=50
llvm.ve.vl.vsubul.vsvl function=50
llvm.ve.vl.vsubul.vsvmvl function=50
llvm.ve.vl.vsubul.vsvvl function=50
llvm.ve.vl.vsubul.vvvl function=50
llvm.ve.vl.vsubul.vvvmvl function=50
llvm.ve.vl.vsubul.vvvvl function=50
llvm.ve.vl.vsubuw.vsvl function=50
llvm.ve.vl.vsubuw.vsvmvl function=50
llvm.ve.vl.vsubuw.vsvvl function=50
llvm.ve.vl.vsubuw.vvvl function=50
llvm.ve.vl.vsubuw.vvvmvl function=50
llvm.ve.vl.vsubuw.vvvvl function=50
llvm.ve.vl.vsuml.vvl function=50
llvm.ve.vl.vsuml.vvml function=50
llvm.ve.vl.vsumwsx.vvl function=50
llvm.ve.vl.vsumwsx.vvml function=50
llvm.ve.vl.vsumwzx.vvl function=50
llvm.ve.vl.vsumwzx.vvml function=50
llvm.ve.vl.vxor.vsvl function=50
llvm.ve.vl.vxor.vsvmvl function=50
llvm.ve.vl.vxor.vsvvl function=50
llvm.ve.vl.vxor.vvvl function=50
llvm.ve.vl.vxor.vvvmvl function=50
llvm.ve.vl.vxor.vvvvl function=50
llvm.ve.vl.xorm.MMM function=50
llvm.ve.vl.xorm.mmm function=50
llvm.wasm.alltrue overloaded function=40
llvm.wasm.anytrue overloaded function=40
llvm.wasm.avgr.unsigned overloaded function=40
llvm.wasm.bitmask overloaded function=40
llvm.wasm.bitselect overloaded function=40
llvm.wasm.catch function=70 0=0
llvm.wasm.dot function=40
llvm.wasm.extadd.pairwise.signed overloaded function=40
llvm.wasm.extadd.pairwise.unsigned overloaded function=40
llvm.wasm.extract.lane.f16x8 function=40
llvm.wasm.get.ehselector function=70
llvm.wasm.get.exception function=70
llvm.wasm.landingpad.index function=41 1=0
llvm.wasm.loadf16.f32 function=42
llvm.wasm.lsda function=41
llvm.wasm.memory.atomic.notify function=152 0=5
llvm.wasm.memory.atomic.wait32 function=153 0=3
llvm.wasm.memory.atomic.wait64 function=153 0=3
llvm.wasm.memory.grow overloaded function=47
llvm.wasm.memory.size overloaded function=63
llvm.wasm.narrow.signed overloaded function=40
llvm.wasm.narrow.unsigned overloaded function=40
llvm.wasm.pmax overloaded function=40
llvm.wasm.pmin overloaded function=40
llvm.wasm.q15mulr.sat.signed function=40
llvm.wasm.ref.is_null.exn function=41
llvm.wasm.ref.is_null.extern function=41
llvm.wasm.ref.is_null.func function=41
llvm.wasm.ref.null.exn function=41
llvm.wasm.ref.null.extern function=41
llvm.wasm.ref.null.func function=41
llvm.wasm.ref.test.func function=41
llvm.wasm.relaxed.dot.bf16x8.add.f32 function=40
llvm.wasm.relaxed.dot.i8x16.i7x16.add.signed function=40
llvm.wasm.relaxed.dot.i8x16.i7x16.signed function=40
llvm.wasm.relaxed.laneselect overloaded function=40
llvm.wasm.relaxed.madd overloaded function=40
llvm.wasm.relaxed.max overloaded function=40
llvm.wasm.relaxed.min overloaded function=40
llvm.wasm.relaxed.nmadd overloaded function=40
llvm.wasm.relaxed.q15mulr.signed function=40
llvm.wasm.relaxed.swizzle function=40
llvm.wasm.relaxed.trunc.signed function=40
llvm.wasm.relaxed.trunc.signed.zero function=40
llvm.wasm.relaxed.trunc.unsigned function=40
llvm.wasm.relaxed.trunc.unsigned.zero function=40
llvm.wasm.replace.lane.f16x8 function=40
llvm.wasm.rethrow function=154
llvm.wasm.shuffle function=40 2=0 3=0 4=0 5=0 6=0 7=0 8=0 9=0 10=0 11=0 12=0 13=0 14=0 15=0 16=0 17=0
llvm.wasm.splat.f16x8 function=40
llvm.wasm.storef16.f32 function=119
llvm.wasm.swizzle function=40
llvm.wasm.table.copy function=47
llvm.wasm.table.fill.exnref function=47
llvm.wasm.table.fill.externref function=47
llvm.wasm.table.fill.funcref function=47
llvm.wasm.table.get.exnref function=63
llvm.wasm.table.get.externref function=63
llvm.wasm.table.get.funcref function=63
llvm.wasm.table.grow.exnref function=47
llvm.wasm.table.grow.externref function=47
llvm.wasm.table.grow.funcref function=47
llvm.wasm.table.set.exnref function=64
llvm.wasm.table.set.externref function=64
llvm.wasm.table.set.funcref function=64
llvm.wasm.table.size function=63
llvm.wasm.throw function=154 0=0
llvm.wasm.tls.align overloaded function=40
llvm.wasm.tls.base function=63
llvm.wasm.tls.size overloaded function=40
llvm.wasm.trunc.saturate.signed overloaded function=40
llvm.wasm.trunc.saturate.unsigned overloaded function=40
llvm.wasm.trunc.signed overloaded function=50
llvm.wasm.trunc.unsigned overloaded function=50
llvm.x86.aadd32 function=51
llvm.x86.aadd64 function=51
llvm.x86.aand32 function=51
llvm.x86.aand64 function=51
llvm.x86.addcarry.32 function=41
llvm.x86.addcarry.64 function=41
llvm.x86.aesdec128kl function=45
llvm.x86.aesdec256kl function=45
llvm.x86.aesdecwide128kl function=45
llvm.x86.aesdecwide256kl function=45
llvm.x86.aesenc128kl function=45
llvm.x86.aesenc256kl function=45
llvm.x86.aesencwide128kl function=45
llvm.x86.aesencwide256kl function=45
llvm.x86.aesni.aesdec function=41
llvm.x86.aesni.aesdec.256 function=41
llvm.x86.aesni.aesdec.512 function=41
llvm.x86.aesni.aesdeclast function=41
llvm.x86.aesni.aesdeclast.256 function=41
llvm.x86.aesni.aesdeclast.512 function=41
llvm.x86.aesni.aesenc function=41
llvm.x86.aesni.aesenc.256 function=41
llvm.x86.aesni.aesenc.512 function=41
llvm.x86.aesni.aesenclast function=41
llvm.x86.aesni.aesenclast.256 function=41
llvm.x86.aesni.aesenclast.512 function=41
llvm.x86.aesni.aesimc function=41
llvm.x86.aesni.aeskeygenassist function=41 1=0
llvm.x86.aor32 function=51
llvm.x86.aor64 function=51
llvm.x86.atomic.add.cc overloaded function=45 2=0
llvm.x86.atomic.and.cc overloaded function=45 2=0
llvm.x86.atomic.btc overloaded function=45 1=0
llvm.x86.atomic.btc.rm overloaded function=45
llvm.x86.atomic.btr overloaded function=45 1=0
llvm.x86.atomic.btr.rm overloaded function=45
llvm.x86.atomic.bts overloaded function=45 1=0
llvm.x86.atomic.bts.rm overloaded function=45
llvm.x86.atomic.or.cc overloaded function=45 2=0
llvm.x86.atomic.sub.cc overloaded function=45 2=0
llvm.x86.atomic.xor.cc overloaded function=45 2=0
llvm.x86.avx.addsub.pd.256 function=41
llvm.x86.avx.addsub.ps.256 function=41
llvm.x86.avx.blendv.pd.256 function=41
llvm.x86.avx.blendv.ps.256 function=41
llvm.x86.avx.cmp.pd.256 function=41 2=0
llvm.x86.avx.cmp.ps.256 function=41 2=0
llvm.x86.avx.cvt.pd2.ps.256 function=41
llvm.x86.avx.cvt.pd2dq.256 function=41
llvm.x86.avx.cvt.ps2dq.256 function=41
llvm.x86.avx.cvtt.pd2dq.256 function=41
llvm.x86.avx.cvtt.ps2dq.256 function=41
llvm.x86.avx.dp.ps.256 function=41 2=0
llvm.x86.avx.hadd.pd.256 function=41
llvm.x86.avx.hadd.ps.256 function=41
llvm.x86.avx.hsub.pd.256 function=41
llvm.x86.avx.hsub.ps.256 function=41
llvm.x86.avx.ldu.dq.256 function=63
llvm.x86.avx.maskload.pd function=42
llvm.x86.avx.maskload.pd.256 function=42
llvm.x86.avx.maskload.ps function=42
llvm.x86.avx.maskload.ps.256 function=42
llvm.x86.avx.maskstore.pd function=51
llvm.x86.avx.maskstore.pd.256 function=51
llvm.x86.avx.maskstore.ps function=51
llvm.x86.avx.maskstore.ps.256 function=51
llvm.x86.avx.max.pd.256 function=41
llvm.x86.avx.max.ps.256 function=41
llvm.x86.avx.min.pd.256 function=41
llvm.x86.avx.min.ps.256 function=41
llvm.x86.avx.movmsk.pd.256 function=41
llvm.x86.avx.movmsk.ps.256 function=41
llvm.x86.avx.ptestc.256 function=41
llvm.x86.avx.ptestnzc.256 function=41
llvm.x86.avx.ptestz.256 function=41
llvm.x86.avx.rcp.ps.256 function=41
llvm.x86.avx.round.pd.256 function=41 1=0
llvm.x86.avx.round.ps.256 function=41 1=0
llvm.x86.avx.rsqrt.ps.256 function=41
llvm.x86.avx.vpermilvar.pd function=41
llvm.x86.avx.vpermilvar.pd.256 function=41
llvm.x86.avx.vpermilvar.ps function=41
llvm.x86.avx.vpermilvar.ps.256 function=41
llvm.x86.avx.vtestc.pd function=41
llvm.x86.avx.vtestc.pd.256 function=41
llvm.x86.avx.vtestc.ps function=41
llvm.x86.avx.vtestc.ps.256 function=41
llvm.x86.avx.vtestnzc.pd function=41
llvm.x86.avx.vtestnzc.pd.256 function=41
llvm.x86.avx.vtestnzc.ps function=41
llvm.x86.avx.vtestnzc.ps.256 function=41
llvm.x86.avx.vtestz.pd function=41
llvm.x86.avx.vtestz.pd.256 function=41
llvm.x86.avx.vtestz.ps function=41
llvm.x86.avx.vtestz.ps.256 function=41
llvm.x86.avx.vzeroall function=69
llvm.x86.avx.vzeroupper function=69
llvm.x86.avx10.fpclass.bf16.128 function=41 1=0
llvm.x86.avx10.fpclass.bf16.256 function=41 1=0
llvm.x86.avx10.fpclass.bf16.512 function=41 1=0
llvm.x86.avx10.mask.getexp.bf16.128 function=41
llvm.x86.avx10.mask.getexp.bf16.256 function=41
llvm.x86.avx10.mask.getexp.bf16.512 function=41
llvm.x86.avx10.mask.getmant.bf16.128 function=41 1=0
llvm.x86.avx10.mask.getmant.bf16.256 function=41 1=0
llvm.x86.avx10.mask.getmant.bf16.512 function=41 1=0
llvm.x86.avx10.mask.rcp.bf16.128 function=41
llvm.x86.avx10.mask.rcp.bf16.256 function=41
llvm.x86.avx10.mask.rcp.bf16.512 function=41
llvm.x86.avx10.mask.reduce.bf16.128 function=41 1=0
llvm.x86.avx10.mask.reduce.bf16.256 function=41 1=0
llvm.x86.avx10.mask.reduce.bf16.512 function=41 1=0
llvm.x86.avx10.mask.rndscale.bf16.128 function=41 1=0
llvm.x86.avx10.mask.rndscale.bf16.256 function=41 1=0
llvm.x86.avx10.mask.rndscale.bf16.512 function=41 1=0
llvm.x86.avx10.mask.rsqrt.bf16.128 function=41
llvm.x86.avx10.mask.rsqrt.bf16.256 function=41
llvm.x86.avx10.mask.rsqrt.bf16.512 function=41
llvm.x86.avx10.mask.scalef.bf16.128 function=41
llvm.x86.avx10.mask.scalef.bf16.256 function=41
llvm.x86.avx10.mask.scalef.bf16.512 function=41
llvm.x86.avx10.mask.vcvt2ps2phx.128 function=41
llvm.x86.avx10.mask.vcvt2ps2phx.256 function=41
llvm.x86.avx10.mask.vcvt2ps2phx.512 function=41 4=0
llvm.x86.avx10.mask.vcvtbiasph2bf8128 function=41
llvm.x86.avx10.mask.vcvtbiasph2bf8256 function=41
llvm.x86.avx10.mask.vcvtbiasph2bf8512 function=41
llvm.x86.avx10.mask.vcvtbiasph2bf8s128 function=41
llvm.x86.avx10.mask.vcvtbiasph2bf8s256 function=41
llvm.x86.avx10.mask.vcvtbiasph2bf8s512 function=41
llvm.x86.avx10.mask.vcvtbiasph2hf8128 function=41
llvm.x86.avx10.mask.vcvtbiasph2hf8256 function=41
llvm.x86.avx10.mask.vcvtbiasph2hf8512 function=41
llvm.x86.avx10.mask.vcvtbiasph2hf8s128 function=41
llvm.x86.avx10.mask.vcvtbiasph2hf8s256 function=41
llvm.x86.avx10.mask.vcvtbiasph2hf8s512 function=41
llvm.x86.avx10.mask.vcvthf82ph128 function=41
llvm.x86.avx10.mask.vcvthf82ph256 function=41
llvm.x86.avx10.mask.vcvthf82ph512 function=41
llvm.x86.avx10.mask.vcvtph2bf8128 function=41
llvm.x86.avx10.mask.vcvtph2bf8256 function=41
llvm.x86.avx10.mask.vcvtph2bf8512 function=41
llvm.x86.avx10.mask.vcvtph2bf8s128 function=41
llvm.x86.avx10.mask.vcvtph2bf8s256 function=41
llvm.x86.avx10.mask.vcvtph2bf8s512 function=41
llvm.x86.avx10.mask.vcvtph2hf8128 function=41
llvm.x86.avx10.mask.vcvtph2hf8256 function=41
llvm.x86.avx10.mask.vcvtph2hf8512 function=41
llvm.x86.avx10.mask.vcvtph2hf8s128 function=41
llvm.x86.avx10.mask.vcvtph2hf8s256 function=41
llvm.x86.avx10.mask.vcvtph2hf8s512 function=41
llvm.x86.avx10.mask.vcvtph2ibs128 function=41
llvm.x86.avx10.mask.vcvtph2ibs256 function=41
llvm.x86.avx10.mask.vcvtph2ibs512 function=41 3=0
llvm.x86.avx10.mask.vcvtph2iubs128 function=41
llvm.x86.avx10.mask.vcvtph2iubs256 function=41
llvm.x86.avx10.mask.vcvtph2iubs512 function=41 3=0
llvm.x86.avx10.mask.vcvtps2ibs128 function=41
llvm.x86.avx10.mask.vcvtps2ibs256 function=41
llvm.x86.avx10.mask.vcvtps2ibs512 function=41 3=0
llvm.x86.avx10.mask.vcvtps2iubs128 function=41
llvm.x86.avx10.mask.vcvtps2iubs256 function=41
llvm.x86.avx10.mask.vcvtps2iubs512 function=41 3=0
llvm.x86.avx10.mask.vcvttpd2dqs.128 function=41
llvm.x86.avx10.mask.vcvttpd2dqs.256 function=41
llvm.x86.avx10.mask.vcvttpd2dqs.round.512 function=41 3=0
llvm.x86.avx10.mask.vcvttpd2qqs.128 function=41
llvm.x86.avx10.mask.vcvttpd2qqs.256 function=41
llvm.x86.avx10.mask.vcvttpd2qqs.round.512 function=41 3=0
llvm.x86.avx10.mask.vcvttpd2udqs.128 function=41
llvm.x86.avx10.mask.vcvttpd2udqs.256 function=41
llvm.x86.avx10.mask.vcvttpd2udqs.round.512 function=41 3=0
llvm.x86.avx10.mask.vcvttpd2uqqs.128 function=41
llvm.x86.avx10.mask.vcvttpd2uqqs.256 function=41
llvm.x86.avx10.mask.vcvttpd2uqqs.round.512 function=41 3=0
llvm.x86.avx10.mask.vcvttph2ibs128 function=41
llvm.x86.avx10.mask.vcvttph2ibs256 function=41
llvm.x86.avx10.mask.vcvttph2ibs512 function=41 3=0
llvm.x86.avx10.mask.vcvttph2iubs128 function=41
llvm.x86.avx10.mask.vcvttph2iubs256 function=41
llvm.x86.avx10.mask.vcvttph2iubs512 function=41 3=0
llvm.x86.avx10.mask.vcvttps2dqs.128 function=41
llvm.x86.avx10.mask.vcvttps2dqs.256 function=41
llvm.x86.avx10.mask.vcvttps2dqs.round.512 function=41 3=0
llvm.x86.avx10.mask.vcvttps2ibs128 function=41
llvm.x86.avx10.mask.vcvttps2ibs256 function=41
llvm.x86.avx10.mask.vcvttps2ibs512 function=41 3=0
llvm.x86.avx10.mask.vcvttps2iubs128 function=41
llvm.x86.avx10.mask.vcvttps2iubs256 function=41
llvm.x86.avx10.mask.vcvttps2iubs512 function=41 3=0
llvm.x86.avx10.mask.vcvttps2qqs.128 function=41
llvm.x86.avx10.mask.vcvttps2qqs.256 function=41
llvm.x86.avx10.mask.vcvttps2qqs.round.512 function=41 3=0
llvm.x86.avx10.mask.vcvttps2udqs.128 function=41
llvm.x86.avx10.mask.vcvttps2udqs.256 function=41
llvm.x86.avx10.mask.vcvttps2udqs.round.512 function=41 3=0
llvm.x86.avx10.mask.vcvttps2uqqs.128 function=41
llvm.x86.avx10.mask.vcvttps2uqqs.256 function=41
llvm.x86.avx10.mask.vcvttps2uqqs.round.512 function=41 3=0
llvm.x86.avx10.mask.vminmaxpd.round function=41 2=0 5=0
llvm.x86.avx10.mask.vminmaxpd128 function=41 2=0
llvm.x86.avx10.mask.vminmaxpd256 function=41 2=0
llvm.x86.avx10.mask.vminmaxph.round function=41 2=0 5=0
llvm.x86.avx10.mask.vminmaxph128 function=41 2=0
llvm.x86.avx10.mask.vminmaxph256 function=41 2=0
llvm.x86.avx10.mask.vminmaxps.round function=41 2=0 5=0
llvm.x86.avx10.mask.vminmaxps128 function=41 2=0
llvm.x86.avx10.mask.vminmaxps256 function=41 2=0
llvm.x86.avx10.mask.vminmaxsd.round function=41 2=0 5=0
llvm.x86.avx10.mask.vminmaxsh.round function=41 2=0 5=0
llvm.x86.avx10.mask.vminmaxss.round function=41 2=0 5=0
llvm.x86.avx10.vaddbf16128 function=41
llvm.x86.avx10.vaddbf16256 function=41
llvm.x86.avx10.vaddbf16512 function=41
llvm.x86.avx10.vaddpd256 function=41 2=0
llvm.x86.avx10.vaddph256 function=41 2=0
llvm.x86.avx10.vaddps256 function=41 2=0
llvm.x86.avx10.vcomisbf16eq function=41
llvm.x86.avx10.vcomisbf16ge function=41
llvm.x86.avx10.vcomisbf16gt function=41
llvm.x86.avx10.vcomisbf16le function=41
llvm.x86.avx10.vcomisbf16lt function=41
llvm.x86.avx10.vcomisbf16neq function=41
llvm.x86.avx10.vcvt2ph2bf8128 function=41
llvm.x86.avx10.vcvt2ph2bf8256 function=41
llvm.x86.avx10.vcvt2ph2bf8512 function=41
llvm.x86.avx10.vcvt2ph2bf8s128 function=41
llvm.x86.avx10.vcvt2ph2bf8s256 function=41
llvm.x86.avx10.vcvt2ph2bf8s512 function=41
llvm.x86.avx10.vcvt2ph2hf8128 function=41
llvm.x86.avx10.vcvt2ph2hf8256 function=41
llvm.x86.avx10.vcvt2ph2hf8512 function=41
llvm.x86.avx10.vcvt2ph2hf8s128 function=41
llvm.x86.avx10.vcvt2ph2hf8s256 function=41
llvm.x86.avx10.vcvt2ph2hf8s512 function=41
llvm.x86.avx10.vcvtbf162ibs128 function=41
llvm.x86.avx10.vcvtbf162ibs256 function=41
llvm.x86.avx10.vcvtbf162ibs512 function=41
llvm.x86.avx10.vcvtbf162iubs128 function=41
llvm.x86.avx10.vcvtbf162iubs256 function=41
llvm.x86.avx10.vcvtbf162iubs512 function=41
llvm.x86.avx10.vcvttbf162ibs128 function=41
llvm.x86.avx10.vcvttbf162ibs256 function=41
llvm.x86.avx10.vcvttbf162ibs512 function=41
llvm.x86.avx10.vcvttbf162iubs128 function=41
llvm.x86.avx10.vcvttbf162iubs256 function=41
llvm.x86.avx10.vcvttbf162iubs512 function=41
llvm.x86.avx10.vcvttsd2sis function=41 1=0
llvm.x86.avx10.vcvttsd2sis64 function=41 1=0
llvm.x86.avx10.vcvttsd2usis function=41 1=0
llvm.x86.avx10.vcvttsd2usis64 function=41 1=0
llvm.x86.avx10.vcvttss2sis function=41 1=0
llvm.x86.avx10.vcvttss2sis64 function=41 1=0
llvm.x86.avx10.vcvttss2usis function=41 1=0
llvm.x86.avx10.vcvttss2usis64 function=41 1=0
llvm.x86.avx10.vdivbf16128 function=41
llvm.x86.avx10.vdivbf16256 function=41
llvm.x86.avx10.vdivbf16512 function=41
llvm.x86.avx10.vdpphps.128 function=41
llvm.x86.avx10.vdpphps.256 function=41
llvm.x86.avx10.vdpphps.512 function=41
llvm.x86.avx10.vfmadd132bf16128 function=41
llvm.x86.avx10.vfmadd132bf16256 function=41
llvm.x86.avx10.vfmadd132bf16512 function=41
llvm.x86.avx10.vfmadd213bf16128 function=41
llvm.x86.avx10.vfmadd213bf16256 function=41
llvm.x86.avx10.vfmadd231bf16128 function=41
llvm.x86.avx10.vfmadd231bf16256 function=41
llvm.x86.avx10.vfmadd231bf16512 function=41
llvm.x86.avx10.vfmsub132bf16128 function=41
llvm.x86.avx10.vfmsub132bf16256 function=41
llvm.x86.avx10.vfmsub132bf16512 function=41
llvm.x86.avx10.vfmsub213bf16128 function=41
llvm.x86.avx10.vfmsub213bf16256 function=41
llvm.x86.avx10.vfmsub213bf16512 function=41
llvm.x86.avx10.vfmsub231bf16128 function=41
llvm.x86.avx10.vfmsub231bf16256 function=41
llvm.x86.avx10.vfmsub231bf16512 function=41
llvm.x86.avx10.vfnmadd132bf16128 function=41
llvm.x86.avx10.vfnmadd132bf16256 function=41
llvm.x86.avx10.vfnmadd132bf16512 function=41
llvm.x86.avx10.vfnmadd213bf16128 function=41
llvm.x86.avx10.vfnmadd213bf16256 function=41
llvm.x86.avx10.vfnmadd213bf16512 function=41
llvm.x86.avx10.vfnmadd231bf16128 function=41
llvm.x86.avx10.vfnmadd231bf16256 function=41
llvm.x86.avx10.vfnmadd231bf16512 function=41
llvm.x86.avx10.vfnmsub132bf16128 function=41
llvm.x86.avx10.vfnmsub132bf16256 function=41
llvm.x86.avx10.vfnmsub132bf16512 function=41
llvm.x86.avx10.vfnmsub213bf16128 function=41
llvm.x86.avx10.vfnmsub213bf16256 function=41
llvm.x86.avx10.vfnmsub213bf16512 function=41
llvm.x86.avx10.vfnmsub231bf16128 function=41
llvm.x86.avx10.vfnmsub231bf16256 function=41
llvm.x86.avx10.vfnmsub231bf16512 function=41
llvm.x86.avx10.vmaxbf16128 function=41
llvm.x86.avx10.vmaxbf16256 function=41
llvm.x86.avx10.vmaxbf16512 function=41
llvm.x86.avx10.vminbf16128 function=41
llvm.x86.avx10.vminbf16256 function=41
llvm.x86.avx10.vminbf16512 function=41
llvm.x86.avx10.vminmaxbf16128 function=41 2=0
llvm.x86.avx10.vminmaxbf16256 function=41 2=0
llvm.x86.avx10.vminmaxbf16512 function=41 2=0
llvm.x86.avx10.vminmaxpd128 function=41 2=0
llvm.x86.avx10.vminmaxpd256 function=41 2=0
llvm.x86.avx10.vminmaxph128 function=41 2=0
llvm.x86.avx10.vminmaxph256 function=41 2=0
llvm.x86.avx10.vminmaxps128 function=41 2=0
llvm.x86.avx10.vminmaxps256 function=41 2=0
llvm.x86.avx10.vmovrsb128 function=63
llvm.x86.avx10.vmovrsb256 function=63
llvm.x86.avx10.vmovrsb512 function=63
llvm.x86.avx10.vmovrsd128 function=63
llvm.x86.avx10.vmovrsd256 function=63
llvm.x86.avx10.vmovrsd512 function=63
llvm.x86.avx10.vmovrsq128 function=63
llvm.x86.avx10.vmovrsq256 function=63
llvm.x86.avx10.vmovrsq512 function=63
llvm.x86.avx10.vmovrsw128 function=63
llvm.x86.avx10.vmovrsw256 function=63
llvm.x86.avx10.vmovrsw512 function=63
llvm.x86.avx10.vmpsadbw.512 function=41 2=0
llvm.x86.avx10.vmulbf16128 function=41
llvm.x86.avx10.vmulbf16256 function=41
llvm.x86.avx10.vmulbf16512 function=41
llvm.x86.avx10.vpdpbssd.512 function=41
llvm.x86.avx10.vpdpbssds.512 function=41
llvm.x86.avx10.vpdpbsud.512 function=41
llvm.x86.avx10.vpdpbsuds.512 function=41
llvm.x86.avx10.vpdpbuud.512 function=41
llvm.x86.avx10.vpdpbuuds.512 function=41
llvm.x86.avx10.vpdpwsud.512 function=41
llvm.x86.avx10.vpdpwsuds.512 function=41
llvm.x86.avx10.vpdpwusd.512 function=41
llvm.x86.avx10.vpdpwusds.512 function=41
llvm.x86.avx10.vpdpwuud.512 function=41
llvm.x86.avx10.vpdpwuuds.512 function=41
llvm.x86.avx10.vsubbf16128 function=41
llvm.x86.avx10.vsubbf16256 function=41
llvm.x86.avx10.vsubbf16512 function=41
llvm.x86.avx2.gather.d.d function=63 4=0
llvm.x86.avx2.gather.d.d.256 function=63 4=0
llvm.x86.avx2.gather.d.pd function=63 4=0
llvm.x86.avx2.gather.d.pd.256 function=63 4=0
llvm.x86.avx2.gather.d.ps function=63 4=0
llvm.x86.avx2.gather.d.ps.256 function=63 4=0
llvm.x86.avx2.gather.d.q function=63 4=0
llvm.x86.avx2.gather.d.q.256 function=63 4=0
llvm.x86.avx2.gather.q.d function=63 4=0
llvm.x86.avx2.gather.q.d.256 function=63 4=0
llvm.x86.avx2.gather.q.pd function=63 4=0
llvm.x86.avx2.gather.q.pd.256 function=63 4=0
llvm.x86.avx2.gather.q.ps function=63 4=0
llvm.x86.avx2.gather.q.ps.256 function=63 4=0
llvm.x86.avx2.gather.q.q function=63 4=0
llvm.x86.avx2.gather.q.q.256 function=63 4=0
llvm.x86.avx2.maskload.d function=42
llvm.x86.avx2.maskload.d.256 function=42
llvm.x86.avx2.maskload.q function=42
llvm.x86.avx2.maskload.q.256 function=42
llvm.x86.avx2.maskstore.d function=51
llvm.x86.avx2.maskstore.d.256 function=51
llvm.x86.avx2.maskstore.q function=51
llvm.x86.avx2.maskstore.q.256 function=51
llvm.x86.avx2.mpsadbw function=41 2=0
llvm.x86.avx2.packssdw function=41
llvm.x86.avx2.packsswb function=41
llvm.x86.avx2.packusdw function=41
llvm.x86.avx2.packuswb function=41
llvm.x86.avx2.pavg.b function=41
llvm.x86.avx2.pavg.w function=41
llvm.x86.avx2.pblendvb function=41
llvm.x86.avx2.permd function=41
llvm.x86.avx2.permps function=41
llvm.x86.avx2.phadd.d function=41
llvm.x86.avx2.phadd.sw function=41
llvm.x86.avx2.phadd.w function=41
llvm.x86.avx2.phsub.d function=41
llvm.x86.avx2.phsub.sw function=41
llvm.x86.avx2.phsub.w function=41
llvm.x86.avx2.pmadd.ub.sw function=41
llvm.x86.avx2.pmadd.wd function=41
llvm.x86.avx2.pmovmskb function=41
llvm.x86.avx2.pmul.hr.sw function=41
llvm.x86.avx2.pmulh.w function=41
llvm.x86.avx2.pmulhu.w function=41
llvm.x86.avx2.psad.bw function=41
llvm.x86.avx2.pshuf.b function=41
llvm.x86.avx2.psign.b function=41
llvm.x86.avx2.psign.d function=41
llvm.x86.avx2.psign.w function=41
llvm.x86.avx2.psll.d function=41
llvm.x86.avx2.psll.q function=41
llvm.x86.avx2.psll.w function=41
llvm.x86.avx2.pslli.d function=41
llvm.x86.avx2.pslli.q function=41
llvm.x86.avx2.pslli.w function=41
llvm.x86.avx2.psllv.d function=41
llvm.x86.avx2.psllv.d.256 function=41
llvm.x86.avx2.psllv.q function=41
llvm.x86.avx2.psllv.q.256 function=41
llvm.x86.avx2.psra.d function=41
llvm.x86.avx2.psra.w function=41
llvm.x86.avx2.psrai.d function=41
llvm.x86.avx2.psrai.w function=41
llvm.x86.avx2.psrav.d function=41
llvm.x86.avx2.psrav.d.256 function=41
llvm.x86.avx2.psrl.d function=41
llvm.x86.avx2.psrl.q function=41
llvm.x86.avx2.psrl.w function=41
llvm.x86.avx2.psrli.d function=41
llvm.x86.avx2.psrli.q function=41
llvm.x86.avx2.psrli.w function=41
llvm.x86.avx2.psrlv.d function=41
llvm.x86.avx2.psrlv.d.256 function=41
llvm.x86.avx2.psrlv.q function=41
llvm.x86.avx2.psrlv.q.256 function=41
llvm.x86.avx2.vpdpbssd.128 function=41
llvm.x86.avx2.vpdpbssd.256 function=41
llvm.x86.avx2.vpdpbssds.128 function=41
llvm.x86.avx2.vpdpbssds.256 function=41
llvm.x86.avx2.vpdpbsud.128 function=41
llvm.x86.avx2.vpdpbsud.256 function=41
llvm.x86.avx2.vpdpbsuds.128 function=41
llvm.x86.avx2.vpdpbsuds.256 function=41
llvm.x86.avx2.vpdpbuud.128 function=41
llvm.x86.avx2.vpdpbuud.256 function=41
llvm.x86.avx2.vpdpbuuds.128 function=41
llvm.x86.avx2.vpdpbuuds.256 function=41
llvm.x86.avx2.vpdpwsud.128 function=41
llvm.x86.avx2.vpdpwsud.256 function=41
llvm.x86.avx2.vpdpwsuds.128 function=41
llvm.x86.avx2.vpdpwsuds.256 function=41
llvm.x86.avx2.vpdpwusd.128 function=41
llvm.x86.avx2.vpdpwusd.256 function=41
llvm.x86.avx2.vpdpwusds.128 function=41
llvm.x86.avx2.vpdpwusds.256 function=41
llvm.x86.avx2.vpdpwuud.128 function=41
llvm.x86.avx2.vpdpwuud.256 function=41
llvm.x86.avx2.vpdpwuuds.128 function=41
llvm.x86.avx2.vpdpwuuds.256 function=41
llvm.x86.avx512.add.pd.512 function=41 2=0
llvm.x86.avx512.add.ps.512 function=41 2=0
llvm.x86.avx512.broadcastmb.128 function=41
llvm.x86.avx512.broadcastmb.256 function=41
llvm.x86.avx512.broadcastmb.512 function=41
llvm.x86.avx512.broadcastmw.128 function=41
llvm.x86.avx512.broadcastmw.256 function=41
llvm.x86.avx512.broadcastmw.512 function=41
llvm.x86.avx512.conflict.d.128 function=41
llvm.x86.avx512.conflict.d.256 function=41
llvm.x86.avx512.conflict.d.512 function=41
llvm.x86.avx512.conflict.q.128 function=41
llvm.x86.avx512.conflict.q.256 function=41
llvm.x86.avx512.conflict.q.512 function=41
llvm.x86.avx512.cvtsi2sd64 function=41 2=0
llvm.x86.avx512.cvtsi2ss32 function=41 2=0
llvm.x86.avx512.cvtsi2ss64 function=41 2=0
llvm.x86.avx512.cvttsd2si function=41 1=0
llvm.x86.avx512.cvttsd2si64 function=41 1=0
llvm.x86.avx512.cvttsd2usi function=41 1=0
llvm.x86.avx512.cvttsd2usi64 function=41 1=0
llvm.x86.avx512.cvttss2si function=41 1=0
llvm.x86.avx512.cvttss2si64 function=41 1=0
llvm.x86.avx512.cvttss2usi function=41 1=0
llvm.x86.avx512.cvttss2usi64 function=41 1=0
llvm.x86.avx512.cvtusi2ss function=41 2=0
llvm.x86.avx512.cvtusi642sd function=41 2=0
llvm.x86.avx512.cvtusi642ss function=41 2=0
llvm.x86.avx512.dbpsadbw.128 function=41 2=0
llvm.x86.avx512.dbpsadbw.256 function=41 2=0
llvm.x86.avx512.dbpsadbw.512 function=41 2=0
llvm.x86.avx512.div.pd.512 function=41 2=0
llvm.x86.avx512.div.ps.512 function=41 2=0
llvm.x86.avx512.fpclass.pd.128 function=41 1=0
llvm.x86.avx512.fpclass.pd.256 function=41 1=0
llvm.x86.avx512.fpclass.pd.512 function=41 1=0
llvm.x86.avx512.fpclass.ps.128 function=41 1=0
llvm.x86.avx512.fpclass.ps.256 function=41 1=0
llvm.x86.avx512.fpclass.ps.512 function=41 1=0
llvm.x86.avx512.gather.dpd.512 function=63 4=0
llvm.x86.avx512.gather.dpi.512 function=63 4=0
llvm.x86.avx512.gather.dpq.512 function=63 4=0
llvm.x86.avx512.gather.dps.512 function=63 4=0
llvm.x86.avx512.gather.qpd.512 function=63 4=0
llvm.x86.avx512.gather.qpi.512 function=63 4=0
llvm.x86.avx512.gather.qpq.512 function=63 4=0
llvm.x86.avx512.gather.qps.512 function=63 4=0
llvm.x86.avx512.gather3div2.df function=63 4=0
llvm.x86.avx512.gather3div2.di function=63 4=0
llvm.x86.avx512.gather3div4.df function=63 4=0
llvm.x86.avx512.gather3div4.di function=63 4=0
llvm.x86.avx512.gather3div4.sf function=63 4=0
llvm.x86.avx512.gather3div4.si function=63 4=0
llvm.x86.avx512.gather3div8.sf function=63 4=0
llvm.x86.avx512.gather3div8.si function=63 4=0
llvm.x86.avx512.gather3siv2.df function=63 4=0
llvm.x86.avx512.gather3siv2.di function=63 4=0
llvm.x86.avx512.gather3siv4.df function=63 4=0
llvm.x86.avx512.gather3siv4.di function=63 4=0
llvm.x86.avx512.gather3siv4.sf function=63 4=0
llvm.x86.avx512.gather3siv4.si function=63 4=0
llvm.x86.avx512.gather3siv8.sf function=63 4=0
llvm.x86.avx512.gather3siv8.si function=63 4=0
llvm.x86.avx512.kadd.b function=41
llvm.x86.avx512.kadd.d function=41
llvm.x86.avx512.kadd.q function=41
llvm.x86.avx512.kadd.w function=41
llvm.x86.avx512.ktestc.b function=41
llvm.x86.avx512.ktestc.d function=41
llvm.x86.avx512.ktestc.q function=41
llvm.x86.avx512.ktestc.w function=41
llvm.x86.avx512.ktestz.b function=41
llvm.x86.avx512.ktestz.d function=41
llvm.x86.avx512.ktestz.q function=41
llvm.x86.avx512.ktestz.w function=41
llvm.x86.avx512.mask.add.sd.round function=41 4=0
llvm.x86.avx512.mask.add.ss.round function=41 4=0
llvm.x86.avx512.mask.cmp.pd.128 function=41 2=0
llvm.x86.avx512.mask.cmp.pd.256 function=41 2=0
llvm.x86.avx512.mask.cmp.pd.512 function=41 2=0 4=0
llvm.x86.avx512.mask.cmp.ps.128 function=41 2=0
llvm.x86.avx512.mask.cmp.ps.256 function=41 2=0
llvm.x86.avx512.mask.cmp.ps.512 function=41 2=0 4=0
llvm.x86.avx512.mask.cmp.sd function=41 2=0 4=0
llvm.x86.avx512.mask.cmp.ss function=41 2=0 4=0
llvm.x86.avx512.mask.compress overloaded function=41
llvm.x86.avx512.mask.cvtpd2dq.128 function=41
llvm.x86.avx512.mask.cvtpd2dq.512 function=41 3=0
llvm.x86.avx512.mask.cvtpd2ps function=41
llvm.x86.avx512.mask.cvtpd2ps.512 function=41 3=0
llvm.x86.avx512.mask.cvtpd2qq.128 function=41
llvm.x86.avx512.mask.cvtpd2qq.256 function=41
llvm.x86.avx512.mask.cvtpd2qq.512 function=41 3=0
llvm.x86.avx512.mask.cvtpd2udq.128 function=41
llvm.x86.avx512.mask.cvtpd2udq.256 function=41
llvm.x86.avx512.mask.cvtpd2udq.512 function=41 3=0
llvm.x86.avx512.mask.cvtpd2uqq.128 function=41
llvm.x86.avx512.mask.cvtpd2uqq.256 function=41
llvm.x86.avx512.mask.cvtpd2uqq.512 function=41 3=0
llvm.x86.avx512.mask.cvtps2dq.128 function=41
llvm.x86.avx512.mask.cvtps2dq.256 function=41
llvm.x86.avx512.mask.cvtps2dq.512 function=41 3=0
llvm.x86.avx512.mask.cvtps2pd.512 function=41 3=0
llvm.x86.avx512.mask.cvtps2qq.128 function=41
llvm.x86.avx512.mask.cvtps2qq.256 function=41
llvm.x86.avx512.mask.cvtps2qq.512 function=41 3=0
llvm.x86.avx512.mask.cvtps2udq.128 function=41
llvm.x86.avx512.mask.cvtps2udq.256 function=41
llvm.x86.avx512.mask.cvtps2udq.512 function=41 3=0
llvm.x86.avx512.mask.cvtps2uqq.128 function=41
llvm.x86.avx512.mask.cvtps2uqq.256 function=41
llvm.x86.avx512.mask.cvtps2uqq.512 function=41 3=0
llvm.x86.avx512.mask.cvtqq2ps.128 function=41
llvm.x86.avx512.mask.cvtsd2ss.round function=41 4=0
llvm.x86.avx512.mask.cvtss2sd.round function=41 4=0
llvm.x86.avx512.mask.cvttpd2dq.128 function=41
llvm.x86.avx512.mask.cvttpd2dq.512 function=41 3=0
llvm.x86.avx512.mask.cvttpd2qq.128 function=41
llvm.x86.avx512.mask.cvttpd2qq.256 function=41
llvm.x86.avx512.mask.cvttpd2qq.512 function=41 3=0
llvm.x86.avx512.mask.cvttpd2udq.128 function=41
llvm.x86.avx512.mask.cvttpd2udq.256 function=41
llvm.x86.avx512.mask.cvttpd2udq.512 function=41 3=0
llvm.x86.avx512.mask.cvttpd2uqq.128 function=41
llvm.x86.avx512.mask.cvttpd2uqq.256 function=41
llvm.x86.avx512.mask.cvttpd2uqq.512 function=41 3=0
llvm.x86.avx512.mask.cvttps2dq.512 function=41 3=0
llvm.x86.avx512.mask.cvttps2qq.128 function=41
llvm.x86.avx512.mask.cvttps2qq.256 function=41
llvm.x86.avx512.mask.cvttps2qq.512 function=41 3=0
llvm.x86.avx512.mask.cvttps2udq.128 function=41
llvm.x86.avx512.mask.cvttps2udq.256 function=41
llvm.x86.avx512.mask.cvttps2udq.512 function=41 3=0
llvm.x86.avx512.mask.cvttps2uqq.128 function=41
llvm.x86.avx512.mask.cvttps2uqq.256 function=41
llvm.x86.avx512.mask.cvttps2uqq.512 function=41 3=0
llvm.x86.avx512.mask.cvtuqq2ps.128 function=41
llvm.x86.avx512.mask.div.sd.round function=41 4=0
llvm.x86.avx512.mask.div.ss.round function=41 4=0
llvm.x86.avx512.mask.expand overloaded function=41
llvm.x86.avx512.mask.fixupimm.pd.128 function=41 3=0
llvm.x86.avx512.mask.fixupimm.pd.256 function=41 3=0
llvm.x86.avx512.mask.fixupimm.pd.512 function=41 3=0 5=0
llvm.x86.avx512.mask.fixupimm.ps.128 function=41 3=0
llvm.x86.avx512.mask.fixupimm.ps.256 function=41 3=0
llvm.x86.avx512.mask.fixupimm.ps.512 function=41 3=0 5=0
llvm.x86.avx512.mask.fixupimm.sd function=41 3=0 5=0
llvm.x86.avx512.mask.fixupimm.ss function=41 3=0 5=0
llvm.x86.avx512.mask.fpclass.sd function=41 1=0
llvm.x86.avx512.mask.fpclass.ss function=41 1=0
llvm.x86.avx512.mask.gather.dpd.512 function=63 4=0
llvm.x86.avx512.mask.gather.dpi.512 function=63 4=0
llvm.x86.avx512.mask.gather.dpq.512 function=63 4=0
llvm.x86.avx512.mask.gather.dps.512 function=63 4=0
llvm.x86.avx512.mask.gather.qpd.512 function=63 4=0
llvm.x86.avx512.mask.gather.qpi.512 function=63 4=0
llvm.x86.avx512.mask.gather.qpq.512 function=63 4=0
llvm.x86.avx512.mask.gather.qps.512 function=63 4=0
llvm.x86.avx512.mask.gather3div2.df function=63 4=0
llvm.x86.avx512.mask.gather3div2.di function=63 4=0
llvm.x86.avx512.mask.gather3div4.df function=63 4=0
llvm.x86.avx512.mask.gather3div4.di function=63 4=0
llvm.x86.avx512.mask.gather3div4.sf function=63 4=0
llvm.x86.avx512.mask.gather3div4.si function=63 4=0
llvm.x86.avx512.mask.gather3div8.sf function=63 4=0
llvm.x86.avx512.mask.gather3div8.si function=63 4=0
llvm.x86.avx512.mask.gather3siv2.df function=63 4=0
llvm.x86.avx512.mask.gather3siv2.di function=63 4=0
llvm.x86.avx512.mask.gather3siv4.df function=63 4=0
llvm.x86.avx512.mask.gather3siv4.di function=63 4=0
llvm.x86.avx512.mask.gather3siv4.sf function=63 4=0
llvm.x86.avx512.mask.gather3siv4.si function=63 4=0
llvm.x86.avx512.mask.gather3siv8.sf function=63 4=0
llvm.x86.avx512.mask.gather3siv8.si function=63 4=0
llvm.x86.avx512.mask.getexp.pd.128 function=41
llvm.x86.avx512.mask.getexp.pd.256 function=41
llvm.x86.avx512.mask.getexp.pd.512 function=41 3=0
llvm.x86.avx512.mask.getexp.ps.128 function=41
llvm.x86.avx512.mask.getexp.ps.256 function=41
llvm.x86.avx512.mask.getexp.ps.512 function=41 3=0
llvm.x86.avx512.mask.getexp.sd function=41 4=0
llvm.x86.avx512.mask.getexp.ss function=41 4=0
llvm.x86.avx512.mask.getmant.pd.128 function=41 1=0
llvm.x86.avx512.mask.getmant.pd.256 function=41 1=0
llvm.x86.avx512.mask.getmant.pd.512 function=41 1=0 4=0
llvm.x86.avx512.mask.getmant.ps.128 function=41 1=0
llvm.x86.avx512.mask.getmant.ps.256 function=41 1=0
llvm.x86.avx512.mask.getmant.ps.512 function=41 1=0 4=0
llvm.x86.avx512.mask.getmant.sd function=41 2=0 5=0
llvm.x86.avx512.mask.getmant.ss function=41 2=0 5=0
llvm.x86.avx512.mask.max.sd.round function=41 4=0
llvm.x86.avx512.mask.max.ss.round function=41 4=0
llvm.x86.avx512.mask.min.sd.round function=41 4=0
llvm.x86.avx512.mask.min.ss.round function=41 4=0
llvm.x86.avx512.mask.mul.sd.round function=41 4=0
llvm.x86.avx512.mask.mul.ss.round function=41 4=0
llvm.x86.avx512.mask.pmov.db.128 function=41
llvm.x86.avx512.mask.pmov.db.256 function=41
llvm.x86.avx512.mask.pmov.db.512 function=41
llvm.x86.avx512.mask.pmov.db.mem.128 function=58
llvm.x86.avx512.mask.pmov.db.mem.256 function=58
llvm.x86.avx512.mask.pmov.db.mem.512 function=58
llvm.x86.avx512.mask.pmov.dw.128 function=41
llvm.x86.avx512.mask.pmov.dw.256 function=41
llvm.x86.avx512.mask.pmov.dw.512 function=41
llvm.x86.avx512.mask.pmov.dw.mem.128 function=58
llvm.x86.avx512.mask.pmov.dw.mem.256 function=58
llvm.x86.avx512.mask.pmov.dw.mem.512 function=58
llvm.x86.avx512.mask.pmov.qb.128 function=41
llvm.x86.avx512.mask.pmov.qb.256 function=41
llvm.x86.avx512.mask.pmov.qb.512 function=41
llvm.x86.avx512.mask.pmov.qb.mem.128 function=58
llvm.x86.avx512.mask.pmov.qb.mem.256 function=58
llvm.x86.avx512.mask.pmov.qb.mem.512 function=58
llvm.x86.avx512.mask.pmov.qd.128 function=41
llvm.x86.avx512.mask.pmov.qd.mem.128 function=58
llvm.x86.avx512.mask.pmov.qd.mem.256 function=58
llvm.x86.avx512.mask.pmov.qd.mem.512 function=58
llvm.x86.avx512.mask.pmov.qw.128 function=41
llvm.x86.avx512.mask.pmov.qw.256 function=41
llvm.x86.avx512.mask.pmov.qw.512 function=41
llvm.x86.avx512.mask.pmov.qw.mem.128 function=58
llvm.x86.avx512.mask.pmov.qw.mem.256 function=58
llvm.x86.avx512.mask.pmov.qw.mem.512 function=58
llvm.x86.avx512.mask.pmov.wb.128 function=41
llvm.x86.avx512.mask.pmov.wb.mem.128 function=58
llvm.x86.avx512.mask.pmov.wb.mem.256 function=58
llvm.x86.avx512.mask.pmov.wb.mem.512 function=58
llvm.x86.avx512.mask.pmovs.db.128 function=41
llvm.x86.avx512.mask.pmovs.db.256 function=41
llvm.x86.avx512.mask.pmovs.db.512 function=41
llvm.x86.avx512.mask.pmovs.db.mem.128 function=58
llvm.x86.avx512.mask.pmovs.db.mem.256 function=58
llvm.x86.avx512.mask.pmovs.db.mem.512 function=58
llvm.x86.avx512.mask.pmovs.dw.128 function=41
llvm.x86.avx512.mask.pmovs.dw.256 function=41
llvm.x86.avx512.mask.pmovs.dw.512 function=41
llvm.x86.avx512.mask.pmovs.dw.mem.128 function=58
llvm.x86.avx512.mask.pmovs.dw.mem.256 function=58
llvm.x86.avx512.mask.pmovs.dw.mem.512 function=58
llvm.x86.avx512.mask.pmovs.qb.128 function=41
llvm.x86.avx512.mask.pmovs.qb.256 function=41
llvm.x86.avx512.mask.pmovs.qb.512 function=41
llvm.x86.avx512.mask.pmovs.qb.mem.128 function=58
llvm.x86.avx512.mask.pmovs.qb.mem.256 function=58
llvm.x86.avx512.mask.pmovs.qb.mem.512 function=58
llvm.x86.avx512.mask.pmovs.qd.128 function=41
llvm.x86.avx512.mask.pmovs.qd.256 function=41
llvm.x86.avx512.mask.pmovs.qd.512 function=41
llvm.x86.avx512.mask.pmovs.qd.mem.128 function=58
llvm.x86.avx512.mask.pmovs.qd.mem.256 function=58
llvm.x86.avx512.mask.pmovs.qd.mem.512 function=58
llvm.x86.avx512.mask.pmovs.qw.128 function=41
llvm.x86.avx512.mask.pmovs.qw.256 function=41
llvm.x86.avx512.mask.pmovs.qw.512 function=41
llvm.x86.avx512.mask.pmovs.qw.mem.128 function=58
llvm.x86.avx512.mask.pmovs.qw.mem.256 function=58
llvm.x86.avx512.mask.pmovs.qw.mem.512 function=58
llvm.x86.avx512.mask.pmovs.wb.128 function=41
llvm.x86.avx512.mask.pmovs.wb.256 function=41
llvm.x86.avx512.mask.pmovs.wb.512 function=41
llvm.x86.avx512.mask.pmovs.wb.mem.128 function=58
llvm.x86.avx512.mask.pmovs.wb.mem.256 function=58
llvm.x86.avx512.mask.pmovs.wb.mem.512 function=58
llvm.x86.avx512.mask.pmovus.db.128 function=41
llvm.x86.avx512.mask.pmovus.db.256 function=41
llvm.x86.avx512.mask.pmovus.db.512 function=41
llvm.x86.avx512.mask.pmovus.db.mem.128 function=58
llvm.x86.avx512.mask.pmovus.db.mem.256 function=58
llvm.x86.avx512.mask.pmovus.db.mem.512 function=58
llvm.x86.avx512.mask.pmovus.dw.128 function=41
llvm.x86.avx512.mask.pmovus.dw.256 function=41
llvm.x86.avx512.mask.pmovus.dw.512 function=41
llvm.x86.avx512.mask.pmovus.dw.mem.128 function=58
llvm.x86.avx512.mask.pmovus.dw.mem.256 function=58
llvm.x86.avx512.mask.pmovus.dw.mem.512 function=58
llvm.x86.avx512.mask.pmovus.qb.128 function=41
llvm.x86.avx512.mask.pmovus.qb.256 function=41
llvm.x86.avx512.mask.pmovus.qb.512 function=41
llvm.x86.avx512.mask.pmovus.qb.mem.128 function=58
llvm.x86.avx512.mask.pmovus.qb.mem.256 function=58
llvm.x86.avx512.mask.pmovus.qb.mem.512 function=58
llvm.x86.avx512.mask.pmovus.qd.128 function=41
llvm.x86.avx512.mask.pmovus.qd.256 function=41
llvm.x86.avx512.mask.pmovus.qd.512 function=41
llvm.x86.avx512.mask.pmovus.qd.mem.128 function=58
llvm.x86.avx512.mask.pmovus.qd.mem.256 function=58
llvm.x86.avx512.mask.pmovus.qd.mem.512 function=58
llvm.x86.avx512.mask.pmovus.qw.128 function=41
llvm.x86.avx512.mask.pmovus.qw.256 function=41
llvm.x86.avx512.mask.pmovus.qw.512 function=41
llvm.x86.avx512.mask.pmovus.qw.mem.128 function=58
llvm.x86.avx512.mask.pmovus.qw.mem.256 function=58
llvm.x86.avx512.mask.pmovus.qw.mem.512 function=58
llvm.x86.avx512.mask.pmovus.wb.128 function=41
llvm.x86.avx512.mask.pmovus.wb.256 function=41
llvm.x86.avx512.mask.pmovus.wb.512 function=41
llvm.x86.avx512.mask.pmovus.wb.mem.128 function=58
llvm.x86.avx512.mask.pmovus.wb.mem.256 function=58
llvm.x86.avx512.mask.pmovus.wb.mem.512 function=58
llvm.x86.avx512.mask.range.pd.128 function=41 2=0
llvm.x86.avx512.mask.range.pd.256 function=41 2=0
llvm.x86.avx512.mask.range.pd.512 function=41 2=0 5=0
llvm.x86.avx512.mask.range.ps.128 function=41 2=0
llvm.x86.avx512.mask.range.ps.256 function=41 2=0
llvm.x86.avx512.mask.range.ps.512 function=41 2=0 5=0
llvm.x86.avx512.mask.range.sd function=41 4=0 5=0
llvm.x86.avx512.mask.range.ss function=41 4=0 5=0
llvm.x86.avx512.mask.reduce.pd.128 function=41 1=0
llvm.x86.avx512.mask.reduce.pd.256 function=41 1=0
llvm.x86.avx512.mask.reduce.pd.512 function=41 1=0 4=0
llvm.x86.avx512.mask.reduce.ps.128 function=41 1=0
llvm.x86.avx512.mask.reduce.ps.256 function=41 1=0
llvm.x86.avx512.mask.reduce.ps.512 function=41 1=0 4=0
llvm.x86.avx512.mask.reduce.sd function=41 4=0 5=0
llvm.x86.avx512.mask.reduce.ss function=41 4=0 5=0
llvm.x86.avx512.mask.rndscale.pd.128 function=41 1=0
llvm.x86.avx512.mask.rndscale.pd.256 function=41 1=0
llvm.x86.avx512.mask.rndscale.pd.512 function=41 1=0 4=0
llvm.x86.avx512.mask.rndscale.ps.128 function=41 1=0
llvm.x86.avx512.mask.rndscale.ps.256 function=41 1=0
llvm.x86.avx512.mask.rndscale.ps.512 function=41 1=0 4=0
llvm.x86.avx512.mask.rndscale.sd function=41 4=0 5=0
llvm.x86.avx512.mask.rndscale.ss function=41 4=0 5=0
llvm.x86.avx512.mask.scalef.pd.128 function=41
llvm.x86.avx512.mask.scalef.pd.256 function=41
llvm.x86.avx512.mask.scalef.pd.512 function=41 4=0
llvm.x86.avx512.mask.scalef.ps.128 function=41
llvm.x86.avx512.mask.scalef.ps.256 function=41
llvm.x86.avx512.mask.scalef.ps.512 function=41 4=0
llvm.x86.avx512.mask.scalef.sd function=41 4=0
llvm.x86.avx512.mask.scalef.ss function=41 4=0
llvm.x86.avx512.mask.scatter.dpd.512 function=45 4=0
llvm.x86.avx512.mask.scatter.dpi.512 function=45 4=0
llvm.x86.avx512.mask.scatter.dpq.512 function=45 4=0
llvm.x86.avx512.mask.scatter.dps.512 function=45 4=0
llvm.x86.avx512.mask.scatter.qpd.512 function=45 4=0
llvm.x86.avx512.mask.scatter.qpi.512 function=45 4=0
llvm.x86.avx512.mask.scatter.qpq.512 function=45 4=0
llvm.x86.avx512.mask.scatter.qps.512 function=45 4=0
llvm.x86.avx512.mask.scatterdiv2.df function=45 4=0
llvm.x86.avx512.mask.scatterdiv2.di function=45 4=0
llvm.x86.avx512.mask.scatterdiv4.df function=45 4=0
llvm.x86.avx512.mask.scatterdiv4.di function=45 4=0
llvm.x86.avx512.mask.scatterdiv4.sf function=45 4=0
llvm.x86.avx512.mask.scatterdiv4.si function=45 4=0
llvm.x86.avx512.mask.scatterdiv8.sf function=45 4=0
llvm.x86.avx512.mask.scatterdiv8.si function=45 4=0
llvm.x86.avx512.mask.scattersiv2.df function=45 4=0
llvm.x86.avx512.mask.scattersiv2.di function=45 4=0
llvm.x86.avx512.mask.scattersiv4.df function=45 4=0
llvm.x86.avx512.mask.scattersiv4.di function=45 4=0
llvm.x86.avx512.mask.scattersiv4.sf function=45 4=0
llvm.x86.avx512.mask.scattersiv4.si function=45 4=0
llvm.x86.avx512.mask.scattersiv8.sf function=45 4=0
llvm.x86.avx512.mask.scattersiv8.si function=45 4=0
llvm.x86.avx512.mask.sqrt.sd function=41 4=0
llvm.x86.avx512.mask.sqrt.ss function=41 4=0
llvm.x86.avx512.mask.sub.sd.round function=41 4=0
llvm.x86.avx512.mask.sub.ss.round function=41 4=0
llvm.x86.avx512.mask.vcvtph2ps.512 function=41 3=0
llvm.x86.avx512.mask.vcvtps2ph.128 function=41 1=0
llvm.x86.avx512.mask.vcvtps2ph.256 function=41 1=0
llvm.x86.avx512.mask.vcvtps2ph.512 function=41 1=0
llvm.x86.avx512.maskz.fixupimm.pd.128 function=41 3=0
llvm.x86.avx512.maskz.fixupimm.pd.256 function=41 3=0
llvm.x86.avx512.maskz.fixupimm.pd.512 function=41 3=0 5=0
llvm.x86.avx512.maskz.fixupimm.ps.128 function=41 3=0
llvm.x86.avx512.maskz.fixupimm.ps.256 function=41 3=0
llvm.x86.avx512.maskz.fixupimm.ps.512 function=41 3=0 5=0
llvm.x86.avx512.maskz.fixupimm.sd function=41 3=0 5=0
llvm.x86.avx512.maskz.fixupimm.ss function=41 3=0 5=0
llvm.x86.avx512.max.pd.512 function=41 2=0
llvm.x86.avx512.max.ps.512 function=41 2=0
llvm.x86.avx512.min.pd.512 function=41 2=0
llvm.x86.avx512.min.ps.512 function=41 2=0
llvm.x86.avx512.mul.pd.512 function=41 2=0
llvm.x86.avx512.mul.ps.512 function=41 2=0
llvm.x86.avx512.packssdw.512 function=41
llvm.x86.avx512.packsswb.512 function=41
llvm.x86.avx512.packusdw.512 function=41
llvm.x86.avx512.packuswb.512 function=41
llvm.x86.avx512.pavg.b.512 function=41
llvm.x86.avx512.pavg.w.512 function=41
llvm.x86.avx512.permvar.df.256 function=41
llvm.x86.avx512.permvar.df.512 function=41
llvm.x86.avx512.permvar.di.256 function=41
llvm.x86.avx512.permvar.di.512 function=41
llvm.x86.avx512.permvar.hi.128 function=41
llvm.x86.avx512.permvar.hi.256 function=41
llvm.x86.avx512.permvar.hi.512 function=41
llvm.x86.avx512.permvar.qi.128 function=41
llvm.x86.avx512.permvar.qi.256 function=41
llvm.x86.avx512.permvar.qi.512 function=41
llvm.x86.avx512.permvar.sf.512 function=41
llvm.x86.avx512.permvar.si.512 function=41
llvm.x86.avx512.pmaddubs.w.512 function=41
llvm.x86.avx512.pmaddw.d.512 function=41
llvm.x86.avx512.pmul.hr.sw.512 function=41
llvm.x86.avx512.pmulh.w.512 function=41
llvm.x86.avx512.pmulhu.w.512 function=41
llvm.x86.avx512.pmultishift.qb.128 function=41
llvm.x86.avx512.pmultishift.qb.256 function=41
llvm.x86.avx512.pmultishift.qb.512 function=41
llvm.x86.avx512.psad.bw.512 function=41
llvm.x86.avx512.pshuf.b.512 function=41
llvm.x86.avx512.psll.d.512 function=41
llvm.x86.avx512.psll.q.512 function=41
llvm.x86.avx512.psll.w.512 function=41
llvm.x86.avx512.pslli.d.512 function=41
llvm.x86.avx512.pslli.q.512 function=41
llvm.x86.avx512.pslli.w.512 function=41
llvm.x86.avx512.psllv.d.512 function=41
llvm.x86.avx512.psllv.q.512 function=41
llvm.x86.avx512.psllv.w.128 function=41
llvm.x86.avx512.psllv.w.256 function=41
llvm.x86.avx512.psllv.w.512 function=41
llvm.x86.avx512.psra.d.512 function=41
llvm.x86.avx512.psra.q.128 function=41
llvm.x86.avx512.psra.q.256 function=41
llvm.x86.avx512.psra.q.512 function=41
llvm.x86.avx512.psra.w.512 function=41
llvm.x86.avx512.psrai.d.512 function=41
llvm.x86.avx512.psrai.q.128 function=41
llvm.x86.avx512.psrai.q.256 function=41
llvm.x86.avx512.psrai.q.512 function=41
llvm.x86.avx512.psrai.w.512 function=41
llvm.x86.avx512.psrav.d.512 function=41
llvm.x86.avx512.psrav.q.128 function=41
llvm.x86.avx512.psrav.q.256 function=41
llvm.x86.avx512.psrav.q.512 function=41
llvm.x86.avx512.psrav.w.128 function=41
llvm.x86.avx512.psrav.w.256 function=41
llvm.x86.avx512.psrav.w.512 function=41
llvm.x86.avx512.psrl.d.512 function=41
llvm.x86.avx512.psrl.q.512 function=41
llvm.x86.avx512.psrl.w.512 function=41
llvm.x86.avx512.psrli.d.512 function=41
llvm.x86.avx512.psrli.q.512 function=41
llvm.x86.avx512.psrli.w.512 function=41
llvm.x86.avx512.psrlv.d.512 function=41
llvm.x86.avx512.psrlv.q.512 function=41
llvm.x86.avx512.psrlv.w.128 function=41
llvm.x86.avx512.psrlv.w.256 function=41
llvm.x86.avx512.psrlv.w.512 function=41
llvm.x86.avx512.pternlog.d.128 function=41 3=0
llvm.x86.avx512.pternlog.d.256 function=41 3=0
llvm.x86.avx512.pternlog.d.512 function=41 3=0
llvm.x86.avx512.pternlog.q.128 function=41 3=0
llvm.x86.avx512.pternlog.q.256 function=41 3=0
llvm.x86.avx512.pternlog.q.512 function=41 3=0
llvm.x86.avx512.rcp14.pd.128 function=41
llvm.x86.avx512.rcp14.pd.256 function=41
llvm.x86.avx512.rcp14.pd.512 function=41
llvm.x86.avx512.rcp14.ps.128 function=41
llvm.x86.avx512.rcp14.ps.256 function=41
llvm.x86.avx512.rcp14.ps.512 function=41
llvm.x86.avx512.rcp14.sd function=41
llvm.x86.avx512.rcp14.ss function=41
llvm.x86.avx512.rsqrt14.pd.128 function=41
llvm.x86.avx512.rsqrt14.pd.256 function=41
llvm.x86.avx512.rsqrt14.pd.512 function=41
llvm.x86.avx512.rsqrt14.ps.128 function=41
llvm.x86.avx512.rsqrt14.ps.256 function=41
llvm.x86.avx512.rsqrt14.ps.512 function=41
llvm.x86.avx512.rsqrt14.sd function=41
llvm.x86.avx512.rsqrt14.ss function=41
llvm.x86.avx512.scatter.dpd.512 function=45 4=0
llvm.x86.avx512.scatter.dpi.512 function=45 4=0
llvm.x86.avx512.scatter.dpq.512 function=45 4=0
llvm.x86.avx512.scatter.dps.512 function=45 4=0
llvm.x86.avx512.scatter.qpd.512 function=45 4=0
llvm.x86.avx512.scatter.qpi.512 function=45 4=0
llvm.x86.avx512.scatter.qpq.512 function=45 4=0
llvm.x86.avx512.scatter.qps.512 function=45 4=0
llvm.x86.avx512.scatterdiv2.df function=45 4=0
llvm.x86.avx512.scatterdiv2.di function=45 4=0
llvm.x86.avx512.scatterdiv4.df function=45 4=0
llvm.x86.avx512.scatterdiv4.di function=45 4=0
llvm.x86.avx512.scatterdiv4.sf function=45 4=0
llvm.x86.avx512.scatterdiv4.si function=45 4=0
llvm.x86.avx512.scatterdiv8.sf function=45 4=0
llvm.x86.avx512.scatterdiv8.si function=45 4=0
llvm.x86.avx512.scattersiv2.df function=45 4=0
llvm.x86.avx512.scattersiv2.di function=45 4=0
llvm.x86.avx512.scattersiv4.df function=45 4=0
llvm.x86.avx512.scattersiv4.di function=45 4=0
llvm.x86.avx512.scattersiv4.sf function=45 4=0
llvm.x86.avx512.scattersiv4.si function=45 4=0
llvm.x86.avx512.scattersiv8.sf function=45 4=0
llvm.x86.avx512.scattersiv8.si function=45 4=0
llvm.x86.avx512.sitofp.round overloaded function=41 1=0
llvm.x86.avx512.sqrt.pd.512 function=41 1=0
llvm.x86.avx512.sqrt.ps.512 function=41 1=0
llvm.x86.avx512.sub.pd.512 function=41 2=0
llvm.x86.avx512.sub.ps.512 function=41 2=0
llvm.x86.avx512.uitofp.round overloaded function=41 1=0
llvm.x86.avx512.vcomi.sd function=41 2=0 3=0
llvm.x86.avx512.vcomi.ss function=41 2=0 3=0
llvm.x86.avx512.vcvtsd2si32 function=41 1=0
llvm.x86.avx512.vcvtsd2si64 function=41 1=0
llvm.x86.avx512.vcvtsd2usi32 function=41 1=0
llvm.x86.avx512.vcvtsd2usi64 function=41 1=0
llvm.x86.avx512.vcvtss2si32 function=41 1=0
llvm.x86.avx512.vcvtss2si64 function=41 1=0
llvm.x86.avx512.vcvtss2usi32 function=41 1=0
llvm.x86.avx512.vcvtss2usi64 function=41 1=0
llvm.x86.avx512.vfmadd.f32 function=41 3=0
llvm.x86.avx512.vfmadd.f64 function=41 3=0
llvm.x86.avx512.vfmadd.pd.512 function=41 3=0
llvm.x86.avx512.vfmadd.ps.512 function=41 3=0
llvm.x86.avx512.vfmaddsub.pd.512 function=41 3=0
llvm.x86.avx512.vfmaddsub.ps.512 function=41 3=0
llvm.x86.avx512.vp2intersect.d.128 function=41
llvm.x86.avx512.vp2intersect.d.256 function=41
llvm.x86.avx512.vp2intersect.d.512 function=41
llvm.x86.avx512.vp2intersect.q.128 function=41
llvm.x86.avx512.vp2intersect.q.256 function=41
llvm.x86.avx512.vp2intersect.q.512 function=41
llvm.x86.avx512.vpdpbusd.128 function=41
llvm.x86.avx512.vpdpbusd.256 function=41
llvm.x86.avx512.vpdpbusd.512 function=41
llvm.x86.avx512.vpdpbusds.128 function=41
llvm.x86.avx512.vpdpbusds.256 function=41
llvm.x86.avx512.vpdpbusds.512 function=41
llvm.x86.avx512.vpdpwssd.128 function=41
llvm.x86.avx512.vpdpwssd.256 function=41
llvm.x86.avx512.vpdpwssd.512 function=41
llvm.x86.avx512.vpdpwssds.128 function=41
llvm.x86.avx512.vpdpwssds.256 function=41
llvm.x86.avx512.vpdpwssds.512 function=41
llvm.x86.avx512.vpermi2var.d.128 function=41
llvm.x86.avx512.vpermi2var.d.256 function=41
llvm.x86.avx512.vpermi2var.d.512 function=41
llvm.x86.avx512.vpermi2var.hi.128 function=41
llvm.x86.avx512.vpermi2var.hi.256 function=41
llvm.x86.avx512.vpermi2var.hi.512 function=41
llvm.x86.avx512.vpermi2var.pd.128 function=41
llvm.x86.avx512.vpermi2var.pd.256 function=41
llvm.x86.avx512.vpermi2var.pd.512 function=41
llvm.x86.avx512.vpermi2var.ps.128 function=41
llvm.x86.avx512.vpermi2var.ps.256 function=41
llvm.x86.avx512.vpermi2var.ps.512 function=41
llvm.x86.avx512.vpermi2var.q.128 function=41
llvm.x86.avx512.vpermi2var.q.256 function=41
llvm.x86.avx512.vpermi2var.q.512 function=41
llvm.x86.avx512.vpermi2var.qi.128 function=41
llvm.x86.avx512.vpermi2var.qi.256 function=41
llvm.x86.avx512.vpermi2var.qi.512 function=41
llvm.x86.avx512.vpermilvar.pd.512 function=41
llvm.x86.avx512.vpermilvar.ps.512 function=41
llvm.x86.avx512.vpmadd52h.uq.128 function=41
llvm.x86.avx512.vpmadd52h.uq.256 function=41
llvm.x86.avx512.vpmadd52h.uq.512 function=41
llvm.x86.avx512.vpmadd52l.uq.128 function=41
llvm.x86.avx512.vpmadd52l.uq.256 function=41
llvm.x86.avx512.vpmadd52l.uq.512 function=41
llvm.x86.avx512.vpshufbitqmb.128 function=41
llvm.x86.avx512.vpshufbitqmb.256 function=41
llvm.x86.avx512.vpshufbitqmb.512 function=41
llvm.x86.avx512bf16.cvtne2ps2bf16.128 function=41
llvm.x86.avx512bf16.cvtne2ps2bf16.256 function=41
llvm.x86.avx512bf16.cvtne2ps2bf16.512 function=41
llvm.x86.avx512bf16.cvtneps2bf16.256 function=41
llvm.x86.avx512bf16.cvtneps2bf16.512 function=41
llvm.x86.avx512bf16.dpbf16ps.128 function=41
llvm.x86.avx512bf16.dpbf16ps.256 function=41
llvm.x86.avx512bf16.dpbf16ps.512 function=41
llvm.x86.avx512bf16.mask.cvtneps2bf16.128 function=41
llvm.x86.avx512fp16.add.ph.512 function=41 2=0
llvm.x86.avx512fp16.div.ph.512 function=41 2=0
llvm.x86.avx512fp16.fpclass.ph.128 function=41 1=0
llvm.x86.avx512fp16.fpclass.ph.256 function=41 1=0
llvm.x86.avx512fp16.fpclass.ph.512 function=41 1=0
llvm.x86.avx512fp16.mask.add.sh.round function=41 4=0
llvm.x86.avx512fp16.mask.cmp.ph.128 function=41 2=0
llvm.x86.avx512fp16.mask.cmp.ph.256 function=41 2=0
llvm.x86.avx512fp16.mask.cmp.ph.512 function=41 2=0 4=0
llvm.x86.avx512fp16.mask.cmp.sh function=41 2=0 4=0
llvm.x86.avx512fp16.mask.div.sh.round function=41 4=0
llvm.x86.avx512fp16.mask.fpclass.sh function=41 1=0
llvm.x86.avx512fp16.mask.getexp.ph.128 function=41
llvm.x86.avx512fp16.mask.getexp.ph.256 function=41
llvm.x86.avx512fp16.mask.getexp.ph.512 function=41 3=0
llvm.x86.avx512fp16.mask.getexp.sh function=41 4=0
llvm.x86.avx512fp16.mask.getmant.ph.128 function=41 1=0
llvm.x86.avx512fp16.mask.getmant.ph.256 function=41 1=0
llvm.x86.avx512fp16.mask.getmant.ph.512 function=41 1=0 4=0
llvm.x86.avx512fp16.mask.getmant.sh function=41 2=0 5=0
llvm.x86.avx512fp16.mask.max.sh.round function=41 4=0
llvm.x86.avx512fp16.mask.min.sh.round function=41 4=0
llvm.x86.avx512fp16.mask.mul.sh.round function=41 4=0
llvm.x86.avx512fp16.mask.rcp.ph.128 function=41
llvm.x86.avx512fp16.mask.rcp.ph.256 function=41
llvm.x86.avx512fp16.mask.rcp.ph.512 function=41
llvm.x86.avx512fp16.mask.rcp.sh function=41
llvm.x86.avx512fp16.mask.reduce.ph.128 function=41 1=0
llvm.x86.avx512fp16.mask.reduce.ph.256 function=41 1=0
llvm.x86.avx512fp16.mask.reduce.ph.512 function=41 1=0 4=0
llvm.x86.avx512fp16.mask.reduce.sh function=41 4=0 5=0
llvm.x86.avx512fp16.mask.rndscale.ph.128 function=41 1=0
llvm.x86.avx512fp16.mask.rndscale.ph.256 function=41 1=0
llvm.x86.avx512fp16.mask.rndscale.ph.512 function=41 1=0 4=0
llvm.x86.avx512fp16.mask.rndscale.sh function=41 4=0 5=0
llvm.x86.avx512fp16.mask.rsqrt.ph.128 function=41
llvm.x86.avx512fp16.mask.rsqrt.ph.256 function=41
llvm.x86.avx512fp16.mask.rsqrt.ph.512 function=41
llvm.x86.avx512fp16.mask.rsqrt.sh function=41
llvm.x86.avx512fp16.mask.scalef.ph.128 function=41
llvm.x86.avx512fp16.mask.scalef.ph.256 function=41
llvm.x86.avx512fp16.mask.scalef.ph.512 function=41 4=0
llvm.x86.avx512fp16.mask.scalef.sh function=41 4=0
llvm.x86.avx512fp16.mask.sqrt.sh function=41 4=0
llvm.x86.avx512fp16.mask.sub.sh.round function=41 4=0
llvm.x86.avx512fp16.mask.vcvtdq2ph.128 function=41
llvm.x86.avx512fp16.mask.vcvtpd2ph.128 function=41
llvm.x86.avx512fp16.mask.vcvtpd2ph.256 function=41
llvm.x86.avx512fp16.mask.vcvtpd2ph.512 function=41 3=0
llvm.x86.avx512fp16.mask.vcvtph2dq.128 function=41
llvm.x86.avx512fp16.mask.vcvtph2dq.256 function=41
llvm.x86.avx512fp16.mask.vcvtph2dq.512 function=41 3=0
llvm.x86.avx512fp16.mask.vcvtph2pd.128 function=41
llvm.x86.avx512fp16.mask.vcvtph2pd.256 function=41
llvm.x86.avx512fp16.mask.vcvtph2pd.512 function=41 3=0
llvm.x86.avx512fp16.mask.vcvtph2psx.128 function=41
llvm.x86.avx512fp16.mask.vcvtph2psx.256 function=41
llvm.x86.avx512fp16.mask.vcvtph2psx.512 function=41 3=0
llvm.x86.avx512fp16.mask.vcvtph2qq.128 function=41
llvm.x86.avx512fp16.mask.vcvtph2qq.256 function=41
llvm.x86.avx512fp16.mask.vcvtph2qq.512 function=41 3=0
llvm.x86.avx512fp16.mask.vcvtph2udq.128 function=41
llvm.x86.avx512fp16.mask.vcvtph2udq.256 function=41
llvm.x86.avx512fp16.mask.vcvtph2udq.512 function=41 3=0
llvm.x86.avx512fp16.mask.vcvtph2uqq.128 function=41
llvm.x86.avx512fp16.mask.vcvtph2uqq.256 function=41
llvm.x86.avx512fp16.mask.vcvtph2uqq.512 function=41 3=0
llvm.x86.avx512fp16.mask.vcvtph2uw.128 function=41
llvm.x86.avx512fp16.mask.vcvtph2uw.256 function=41
llvm.x86.avx512fp16.mask.vcvtph2uw.512 function=41 3=0
llvm.x86.avx512fp16.mask.vcvtph2w.128 function=41
llvm.x86.avx512fp16.mask.vcvtph2w.256 function=41
llvm.x86.avx512fp16.mask.vcvtph2w.512 function=41 3=0
llvm.x86.avx512fp16.mask.vcvtps2phx.128 function=41
llvm.x86.avx512fp16.mask.vcvtps2phx.256 function=41
llvm.x86.avx512fp16.mask.vcvtps2phx.512 function=41 3=0
llvm.x86.avx512fp16.mask.vcvtqq2ph.128 function=41
llvm.x86.avx512fp16.mask.vcvtqq2ph.256 function=41
llvm.x86.avx512fp16.mask.vcvtsd2sh.round function=41 4=0
llvm.x86.avx512fp16.mask.vcvtsh2sd.round function=41 4=0
llvm.x86.avx512fp16.mask.vcvtsh2ss.round function=41 4=0
llvm.x86.avx512fp16.mask.vcvtss2sh.round function=41 4=0
llvm.x86.avx512fp16.mask.vcvttph2dq.128 function=41
llvm.x86.avx512fp16.mask.vcvttph2dq.256 function=41
llvm.x86.avx512fp16.mask.vcvttph2dq.512 function=41 3=0
llvm.x86.avx512fp16.mask.vcvttph2qq.128 function=41
llvm.x86.avx512fp16.mask.vcvttph2qq.256 function=41
llvm.x86.avx512fp16.mask.vcvttph2qq.512 function=41 3=0
llvm.x86.avx512fp16.mask.vcvttph2udq.128 function=41
llvm.x86.avx512fp16.mask.vcvttph2udq.256 function=41
llvm.x86.avx512fp16.mask.vcvttph2udq.512 function=41 3=0
llvm.x86.avx512fp16.mask.vcvttph2uqq.128 function=41
llvm.x86.avx512fp16.mask.vcvttph2uqq.256 function=41
llvm.x86.avx512fp16.mask.vcvttph2uqq.512 function=41 3=0
llvm.x86.avx512fp16.mask.vcvttph2uw.128 function=41
llvm.x86.avx512fp16.mask.vcvttph2uw.256 function=41
llvm.x86.avx512fp16.mask.vcvttph2uw.512 function=41 3=0
llvm.x86.avx512fp16.mask.vcvttph2w.128 function=41
llvm.x86.avx512fp16.mask.vcvttph2w.256 function=41
llvm.x86.avx512fp16.mask.vcvttph2w.512 function=41 3=0
llvm.x86.avx512fp16.mask.vcvtudq2ph.128 function=41
llvm.x86.avx512fp16.mask.vcvtuqq2ph.128 function=41
llvm.x86.avx512fp16.mask.vcvtuqq2ph.256 function=41
llvm.x86.avx512fp16.mask.vfcmadd.cph.128 function=41
llvm.x86.avx512fp16.mask.vfcmadd.cph.256 function=41
llvm.x86.avx512fp16.mask.vfcmadd.cph.512 function=41 4=0
llvm.x86.avx512fp16.mask.vfcmadd.csh function=41 4=0
llvm.x86.avx512fp16.mask.vfcmul.cph.128 function=41
llvm.x86.avx512fp16.mask.vfcmul.cph.256 function=41
llvm.x86.avx512fp16.mask.vfcmul.cph.512 function=41 4=0
llvm.x86.avx512fp16.mask.vfcmul.csh function=41 4=0
llvm.x86.avx512fp16.mask.vfmadd.cph.128 function=41
llvm.x86.avx512fp16.mask.vfmadd.cph.256 function=41
llvm.x86.avx512fp16.mask.vfmadd.cph.512 function=41 4=0
llvm.x86.avx512fp16.mask.vfmadd.csh function=41 4=0
llvm.x86.avx512fp16.mask.vfmul.cph.128 function=41
llvm.x86.avx512fp16.mask.vfmul.cph.256 function=41
llvm.x86.avx512fp16.mask.vfmul.cph.512 function=41 4=0
llvm.x86.avx512fp16.mask.vfmul.csh function=41 4=0
llvm.x86.avx512fp16.maskz.vfcmadd.cph.128 function=41
llvm.x86.avx512fp16.maskz.vfcmadd.cph.256 function=41
llvm.x86.avx512fp16.maskz.vfcmadd.cph.512 function=41 4=0
llvm.x86.avx512fp16.maskz.vfcmadd.csh function=41 4=0
llvm.x86.avx512fp16.maskz.vfmadd.cph.128 function=41
llvm.x86.avx512fp16.maskz.vfmadd.cph.256 function=41
llvm.x86.avx512fp16.maskz.vfmadd.cph.512 function=41 4=0
llvm.x86.avx512fp16.maskz.vfmadd.csh function=41 4=0
llvm.x86.avx512fp16.max.ph.128 function=41
llvm.x86.avx512fp16.max.ph.256 function=41
llvm.x86.avx512fp16.max.ph.512 function=41 2=0
llvm.x86.avx512fp16.min.ph.128 function=41
llvm.x86.avx512fp16.min.ph.256 function=41
llvm.x86.avx512fp16.min.ph.512 function=41 2=0
llvm.x86.avx512fp16.mul.ph.512 function=41 2=0
llvm.x86.avx512fp16.sqrt.ph.512 function=41 1=0
llvm.x86.avx512fp16.sub.ph.512 function=41 2=0
llvm.x86.avx512fp16.vcomi.sh function=41 2=0 3=0
llvm.x86.avx512fp16.vcvtsh2si32 function=41 1=0
llvm.x86.avx512fp16.vcvtsh2si64 function=41 1=0
llvm.x86.avx512fp16.vcvtsh2usi32 function=41 1=0
llvm.x86.avx512fp16.vcvtsh2usi64 function=41 1=0
llvm.x86.avx512fp16.vcvtsi2sh function=41 2=0
llvm.x86.avx512fp16.vcvtsi642sh function=41 2=0
llvm.x86.avx512fp16.vcvttsh2si32 function=41 1=0
llvm.x86.avx512fp16.vcvttsh2si64 function=41 1=0
llvm.x86.avx512fp16.vcvttsh2usi32 function=41 1=0
llvm.x86.avx512fp16.vcvttsh2usi64 function=41 1=0
llvm.x86.avx512fp16.vcvtusi2sh function=41 2=0
llvm.x86.avx512fp16.vcvtusi642sh function=41 2=0
llvm.x86.avx512fp16.vfmadd.f16 function=41 3=0
llvm.x86.avx512fp16.vfmadd.ph.512 function=41 3=0
llvm.x86.avx512fp16.vfmaddsub.ph.128 function=41
llvm.x86.avx512fp16.vfmaddsub.ph.256 function=41
llvm.x86.avx512fp16.vfmaddsub.ph.512 function=41 3=0
llvm.x86.axor32 function=51
llvm.x86.axor64 function=51
llvm.x86.bmi.bextr.32 function=41
llvm.x86.bmi.bextr.64 function=41
llvm.x86.bmi.bzhi.32 function=41
llvm.x86.bmi.bzhi.64 function=41
llvm.x86.bmi.pdep.32 function=41
llvm.x86.bmi.pdep.64 function=41
llvm.x86.bmi.pext.32 function=41
llvm.x86.bmi.pext.64 function=41
llvm.x86.cast.tile.to.vector overloaded function=41
llvm.x86.cast.vector.to.tile overloaded function=41
llvm.x86.cldemote function=45
llvm.x86.clflushopt function=45
llvm.x86.clrssbsy function=45
llvm.x86.clui function=45
llvm.x86.clwb function=45
llvm.x86.clzero function=45
llvm.x86.cmpccxadd32 function=51 3=0
llvm.x86.cmpccxadd64 function=51 3=0
llvm.x86.directstore32 function=45
llvm.x86.directstore64 function=45
llvm.x86.encodekey128 function=45
llvm.x86.encodekey256 function=45
llvm.x86.enqcmd function=45
llvm.x86.enqcmds function=45
llvm.x86.flags.read.u32 function=45
llvm.x86.flags.read.u64 function=45
llvm.x86.flags.write.u32 function=45
llvm.x86.flags.write.u64 function=45
llvm.x86.fma.vfmaddsub.pd function=41
llvm.x86.fma.vfmaddsub.pd.256 function=41
llvm.x86.fma.vfmaddsub.ps function=41
llvm.x86.fma.vfmaddsub.ps.256 function=41
llvm.x86.fxrstor function=45
llvm.x86.fxrstor64 function=45
llvm.x86.fxsave function=45
llvm.x86.fxsave64 function=45
llvm.x86.incsspd function=45
llvm.x86.incsspq function=45
llvm.x86.int function=45 0=0
llvm.x86.invpcid function=45
llvm.x86.ldtilecfg function=45
llvm.x86.ldtilecfg.internal function=45
llvm.x86.llwpcb function=45
llvm.x86.loadiwkey function=45
llvm.x86.lwpins32 function=45 2=0
llvm.x86.lwpins64 function=45 2=0
llvm.x86.lwpval32 function=45 2=0
llvm.x86.lwpval64 function=45 2=0
llvm.x86.mmx.emms function=45
llvm.x86.mmx.maskmovq function=45
llvm.x86.mmx.movnt.dq function=45
llvm.x86.mmx.packssdw function=41
llvm.x86.mmx.packsswb function=41
llvm.x86.mmx.packuswb function=41
llvm.x86.mmx.padd.b function=41
llvm.x86.mmx.padd.d function=41
llvm.x86.mmx.padd.q function=41
llvm.x86.mmx.padd.w function=41
llvm.x86.mmx.padds.b function=41
llvm.x86.mmx.padds.w function=41
llvm.x86.mmx.paddus.b function=41
llvm.x86.mmx.paddus.w function=41
llvm.x86.mmx.palignr.b function=41 2=0
llvm.x86.mmx.pand function=41
llvm.x86.mmx.pandn function=41
llvm.x86.mmx.pavg.b function=41
llvm.x86.mmx.pavg.w function=41
llvm.x86.mmx.pcmpeq.b function=41
llvm.x86.mmx.pcmpeq.d function=41
llvm.x86.mmx.pcmpeq.w function=41
llvm.x86.mmx.pcmpgt.b function=41
llvm.x86.mmx.pcmpgt.d function=41
llvm.x86.mmx.pcmpgt.w function=41
llvm.x86.mmx.pextr.w function=41 1=0
llvm.x86.mmx.pinsr.w function=41 2=0
llvm.x86.mmx.pmadd.wd function=41
llvm.x86.mmx.pmaxs.w function=41
llvm.x86.mmx.pmaxu.b function=41
llvm.x86.mmx.pmins.w function=41
llvm.x86.mmx.pminu.b function=41
llvm.x86.mmx.pmovmskb function=41
llvm.x86.mmx.pmulh.w function=41
llvm.x86.mmx.pmulhu.w function=41
llvm.x86.mmx.pmull.w function=41
llvm.x86.mmx.pmulu.dq function=41
llvm.x86.mmx.por function=41
llvm.x86.mmx.psad.bw function=41
llvm.x86.mmx.psll.d function=41
llvm.x86.mmx.psll.q function=41
llvm.x86.mmx.psll.w function=41
llvm.x86.mmx.pslli.d function=41
llvm.x86.mmx.pslli.q function=41
llvm.x86.mmx.pslli.w function=41
llvm.x86.mmx.psra.d function=41
llvm.x86.mmx.psra.w function=41
llvm.x86.mmx.psrai.d function=41
llvm.x86.mmx.psrai.w function=41
llvm.x86.mmx.psrl.d function=41
llvm.x86.mmx.psrl.q function=41
llvm.x86.mmx.psrl.w function=41
llvm.x86.mmx.psrli.d function=41
llvm.x86.mmx.psrli.q function=41
llvm.x86.mmx.psrli.w function=41
llvm.x86.mmx.psub.b function=41
llvm.x86.mmx.psub.d function=41
llvm.x86.mmx.psub.q function=41
llvm.x86.mmx.psub.w function=41
llvm.x86.mmx.psubs.b function=41
llvm.x86.mmx.psubs.w function=41
llvm.x86.mmx.psubus.b function=41
llvm.x86.mmx.psubus.w function=41
llvm.x86.mmx.punpckhbw function=41
llvm.x86.mmx.punpckhdq function=41
llvm.x86.mmx.punpckhwd function=41
llvm.x86.mmx.punpcklbw function=41
llvm.x86.mmx.punpckldq function=41
llvm.x86.mmx.punpcklwd function=41
llvm.x86.mmx.pxor function=41
llvm.x86.monitorx function=45
llvm.x86.movdir64b function=45
llvm.x86.movrsdi function=120
llvm.x86.movrshi function=120
llvm.x86.movrsqi function=120
llvm.x86.movrssi function=120
llvm.x86.mwaitx function=45
llvm.x86.pclmulqdq function=41 2=0
llvm.x86.pclmulqdq.256 function=41 2=0
llvm.x86.pclmulqdq.512 function=41 2=0
llvm.x86.prefetchrs function=45
llvm.x86.ptwrite32 function=45
llvm.x86.ptwrite64 function=45
llvm.x86.rdfsbase.32 function=45
llvm.x86.rdfsbase.64 function=45
llvm.x86.rdgsbase.32 function=45
llvm.x86.rdgsbase.64 function=45
llvm.x86.rdpid function=45
llvm.x86.rdpkru function=45
llvm.x86.rdpmc function=45
llvm.x86.rdpru function=45
llvm.x86.rdrand.16 function=45
llvm.x86.rdrand.32 function=45
llvm.x86.rdrand.64 function=45
llvm.x86.rdseed.16 function=45
llvm.x86.rdseed.32 function=45
llvm.x86.rdseed.64 function=45
llvm.x86.rdsspd function=45
llvm.x86.rdsspq function=45
llvm.x86.rdtsc function=45
llvm.x86.rdtscp function=45
llvm.x86.rstorssp function=45
llvm.x86.saveprevssp function=45
llvm.x86.seh.ehguard function=45
llvm.x86.seh.ehregnode function=45
llvm.x86.seh.lsda function=50
llvm.x86.senduipi function=45
llvm.x86.serialize function=45
llvm.x86.setssbsy function=45
llvm.x86.sha1msg1 function=41
llvm.x86.sha1msg2 function=41
llvm.x86.sha1nexte function=41
llvm.x86.sha1rnds4 function=41 2=0
llvm.x86.sha256msg1 function=41
llvm.x86.sha256msg2 function=41
llvm.x86.sha256rnds2 function=41
llvm.x86.slwpcb function=45
llvm.x86.sse.cmp.ps function=41 2=0
llvm.x86.sse.cmp.ss function=41 2=0
llvm.x86.sse.comieq.ss function=41
llvm.x86.sse.comige.ss function=41
llvm.x86.sse.comigt.ss function=41
llvm.x86.sse.comile.ss function=41
llvm.x86.sse.comilt.ss function=41
llvm.x86.sse.comineq.ss function=41
llvm.x86.sse.cvtpd2pi function=41
llvm.x86.sse.cvtpi2pd function=41
llvm.x86.sse.cvtpi2ps function=41
llvm.x86.sse.cvtps2pi function=41
llvm.x86.sse.cvtss2si function=41
llvm.x86.sse.cvtss2si64 function=41
llvm.x86.sse.cvttpd2pi function=41
llvm.x86.sse.cvttps2pi function=41
llvm.x86.sse.cvttss2si function=41
llvm.x86.sse.cvttss2si64 function=41
llvm.x86.sse.ldmxcsr function=69
llvm.x86.sse.max.ps function=41
llvm.x86.sse.max.ss function=41
llvm.x86.sse.min.ps function=41
llvm.x86.sse.min.ss function=41
llvm.x86.sse.movmsk.ps function=41
llvm.x86.sse.pshuf.w function=41 1=0
llvm.x86.sse.rcp.ps function=41
llvm.x86.sse.rcp.ss function=41
llvm.x86.sse.rsqrt.ps function=41
llvm.x86.sse.rsqrt.ss function=41
llvm.x86.sse.sfence function=45
llvm.x86.sse.stmxcsr function=155
llvm.x86.sse.ucomieq.ss function=41
llvm.x86.sse.ucomige.ss function=41
llvm.x86.sse.ucomigt.ss function=41
llvm.x86.sse.ucomile.ss function=41
llvm.x86.sse.ucomilt.ss function=41
llvm.x86.sse.ucomineq.ss function=41
llvm.x86.sse2.clflush function=45
llvm.x86.sse2.cmp.pd function=41 2=0
llvm.x86.sse2.cmp.sd function=41 2=0
llvm.x86.sse2.comieq.sd function=41
llvm.x86.sse2.comige.sd function=41
llvm.x86.sse2.comigt.sd function=41
llvm.x86.sse2.comile.sd function=41
llvm.x86.sse2.comilt.sd function=41
llvm.x86.sse2.comineq.sd function=41
llvm.x86.sse2.cvtpd2dq function=41
llvm.x86.sse2.cvtpd2ps function=41
llvm.x86.sse2.cvtps2dq function=41
llvm.x86.sse2.cvtsd2si function=41
llvm.x86.sse2.cvtsd2si64 function=41
llvm.x86.sse2.cvtsd2ss function=41
llvm.x86.sse2.cvttpd2dq function=41
llvm.x86.sse2.cvttps2dq function=41
llvm.x86.sse2.cvttsd2si function=41
llvm.x86.sse2.cvttsd2si64 function=41
llvm.x86.sse2.lfence function=45
llvm.x86.sse2.maskmov.dqu function=45
llvm.x86.sse2.max.pd function=41
llvm.x86.sse2.max.sd function=41
llvm.x86.sse2.mfence function=45
llvm.x86.sse2.min.pd function=41
llvm.x86.sse2.min.sd function=41
llvm.x86.sse2.movmsk.pd function=41
llvm.x86.sse2.packssdw.128 function=41
llvm.x86.sse2.packsswb.128 function=41
llvm.x86.sse2.packuswb.128 function=41
llvm.x86.sse2.pause function=45
llvm.x86.sse2.pavg.b function=41
llvm.x86.sse2.pavg.w function=41
llvm.x86.sse2.pmadd.wd function=41
llvm.x86.sse2.pmovmskb.128 function=41
llvm.x86.sse2.pmulh.w function=41
llvm.x86.sse2.pmulhu.w function=41
llvm.x86.sse2.psad.bw function=41
llvm.x86.sse2.psll.d function=41
llvm.x86.sse2.psll.q function=41
llvm.x86.sse2.psll.w function=41
llvm.x86.sse2.pslli.d function=41
llvm.x86.sse2.pslli.q function=41
llvm.x86.sse2.pslli.w function=41
llvm.x86.sse2.psra.d function=41
llvm.x86.sse2.psra.w function=41
llvm.x86.sse2.psrai.d function=41
llvm.x86.sse2.psrai.w function=41
llvm.x86.sse2.psrl.d function=41
llvm.x86.sse2.psrl.q function=41
llvm.x86.sse2.psrl.w function=41
llvm.x86.sse2.psrli.d function=41
llvm.x86.sse2.psrli.q function=41
llvm.x86.sse2.psrli.w function=41
llvm.x86.sse2.ucomieq.sd function=41
llvm.x86.sse2.ucomige.sd function=41
llvm.x86.sse2.ucomigt.sd function=41
llvm.x86.sse2.ucomile.sd function=41
llvm.x86.sse2.ucomilt.sd function=41
llvm.x86.sse2.ucomineq.sd function=41
llvm.x86.sse3.addsub.pd function=41
llvm.x86.sse3.addsub.ps function=41
llvm.x86.sse3.hadd.pd function=41
llvm.x86.sse3.hadd.ps function=41
llvm.x86.sse3.hsub.pd function=41
llvm.x86.sse3.hsub.ps function=41
llvm.x86.sse3.ldu.dq function=63
llvm.x86.sse3.monitor function=45
llvm.x86.sse3.mwait function=45
llvm.x86.sse41.blendvpd function=41
llvm.x86.sse41.blendvps function=41
llvm.x86.sse41.dppd function=41 2=0
llvm.x86.sse41.dpps function=41 2=0
llvm.x86.sse41.insertps function=41 2=0
llvm.x86.sse41.mpsadbw function=41 2=0
llvm.x86.sse41.packusdw function=41
llvm.x86.sse41.pblendvb function=41
llvm.x86.sse41.phminposuw function=41
llvm.x86.sse41.ptestc function=41
llvm.x86.sse41.ptestnzc function=41
llvm.x86.sse41.ptestz function=41
llvm.x86.sse41.round.pd function=41 1=0
llvm.x86.sse41.round.ps function=41 1=0
llvm.x86.sse41.round.sd function=41 2=0
llvm.x86.sse41.round.ss function=41 2=0
llvm.x86.sse42.crc32.32.16 function=41
llvm.x86.sse42.crc32.32.32 function=41
llvm.x86.sse42.crc32.32.8 function=41
llvm.x86.sse42.crc32.64.64 function=41
llvm.x86.sse42.pcmpestri128 function=41 4=0
llvm.x86.sse42.pcmpestria128 function=41 4=0
llvm.x86.sse42.pcmpestric128 function=41 4=0
llvm.x86.sse42.pcmpestrio128 function=41 4=0
llvm.x86.sse42.pcmpestris128 function=41 4=0
llvm.x86.sse42.pcmpestriz128 function=41 4=0
llvm.x86.sse42.pcmpestrm128 function=41 4=0
llvm.x86.sse42.pcmpistri128 function=41 2=0
llvm.x86.sse42.pcmpistria128 function=41 2=0
llvm.x86.sse42.pcmpistric128 function=41 2=0
llvm.x86.sse42.pcmpistrio128 function=41 2=0
llvm.x86.sse42.pcmpistris128 function=41 2=0
llvm.x86.sse42.pcmpistriz128 function=41 2=0
llvm.x86.sse42.pcmpistrm128 function=41 2=0
llvm.x86.sse4a.extrq function=41
llvm.x86.sse4a.extrqi function=41 1=0 2=0
llvm.x86.sse4a.insertq function=41
llvm.x86.sse4a.insertqi function=41 2=0 3=0
llvm.x86.ssse3.pabs.b function=41
llvm.x86.ssse3.pabs.d function=41
llvm.x86.ssse3.pabs.w function=41
llvm.x86.ssse3.phadd.d function=41
llvm.x86.ssse3.phadd.d.128 function=41
llvm.x86.ssse3.phadd.sw function=41
llvm.x86.ssse3.phadd.sw.128 function=41
llvm.x86.ssse3.phadd.w function=41
llvm.x86.ssse3.phadd.w.128 function=41
llvm.x86.ssse3.phsub.d function=41
llvm.x86.ssse3.phsub.d.128 function=41
llvm.x86.ssse3.phsub.sw function=41
llvm.x86.ssse3.phsub.sw.128 function=41
llvm.x86.ssse3.phsub.w function=41
llvm.x86.ssse3.phsub.w.128 function=41
llvm.x86.ssse3.pmadd.ub.sw function=41
llvm.x86.ssse3.pmadd.ub.sw.128 function=41
llvm.x86.ssse3.pmul.hr.sw function=41
llvm.x86.ssse3.pmul.hr.sw.128 function=41
llvm.x86.ssse3.pshuf.b function=41
llvm.x86.ssse3.pshuf.b.128 function=41
llvm.x86.ssse3.psign.b function=41
llvm.x86.ssse3.psign.b.128 function=41
llvm.x86.ssse3.psign.d function=41
llvm.x86.ssse3.psign.d.128 function=41
llvm.x86.ssse3.psign.w function=41
llvm.x86.ssse3.psign.w.128 function=41
llvm.x86.sttilecfg function=45
llvm.x86.stui function=45
llvm.x86.subborrow.32 function=41
llvm.x86.subborrow.64 function=41
llvm.x86.tbm.bextri.u32 function=41 1=0
llvm.x86.tbm.bextri.u64 function=41 1=0
llvm.x86.tcmmimfp16ps function=45 0=0 1=0 2=0
llvm.x86.tcmmimfp16ps.internal function=45
llvm.x86.tcmmrlfp16ps function=45 0=0 1=0 2=0
llvm.x86.tcmmrlfp16ps.internal function=45
llvm.x86.tcvtrowd2ps function=45 0=0
llvm.x86.tcvtrowd2ps.internal function=45
llvm.x86.tcvtrowd2psi function=45 0=0 1=0
llvm.x86.tcvtrowps2bf16h function=45 0=0
llvm.x86.tcvtrowps2bf16h.internal function=45
llvm.x86.tcvtrowps2bf16hi function=45 0=0 1=0
llvm.x86.tcvtrowps2bf16l function=45 0=0
llvm.x86.tcvtrowps2bf16l.internal function=45
llvm.x86.tcvtrowps2bf16li function=45 0=0 1=0
llvm.x86.tcvtrowps2phh function=45 0=0
llvm.x86.tcvtrowps2phh.internal function=45
llvm.x86.tcvtrowps2phhi function=45 0=0 1=0
llvm.x86.tcvtrowps2phl function=45 0=0
llvm.x86.tcvtrowps2phl.internal function=45
llvm.x86.tcvtrowps2phli function=45 0=0 1=0
llvm.x86.tdpbf16ps function=45 0=0 1=0 2=0
llvm.x86.tdpbf16ps.internal function=45
llvm.x86.tdpbf8ps function=45 0=0 1=0 2=0
llvm.x86.tdpbf8ps.internal function=45
llvm.x86.tdpbhf8ps function=45 0=0 1=0 2=0
llvm.x86.tdpbhf8ps.internal function=45
llvm.x86.tdpbssd function=45 0=0 1=0 2=0
llvm.x86.tdpbssd.internal function=45
llvm.x86.tdpbsud function=45 0=0 1=0 2=0
llvm.x86.tdpbsud.internal function=45
llvm.x86.tdpbusd function=45 0=0 1=0 2=0
llvm.x86.tdpbusd.internal function=45
llvm.x86.tdpbuud function=45 0=0 1=0 2=0
llvm.x86.tdpbuud.internal function=45
llvm.x86.tdpfp16ps function=45 0=0 1=0 2=0
llvm.x86.tdpfp16ps.internal function=45
llvm.x86.tdphbf8ps function=45 0=0 1=0 2=0
llvm.x86.tdphbf8ps.internal function=45
llvm.x86.tdphf8ps function=45 0=0 1=0 2=0
llvm.x86.tdphf8ps.internal function=45
llvm.x86.testui function=45
llvm.x86.tileloadd64 function=45 0=0
llvm.x86.tileloadd64.internal function=45
llvm.x86.tileloaddrs64 function=45 0=0
llvm.x86.tileloaddrs64.internal function=45
llvm.x86.tileloaddrst164 function=45 0=0
llvm.x86.tileloaddrst164.internal function=45
llvm.x86.tileloaddt164 function=45 0=0
llvm.x86.tileloaddt164.internal function=45
llvm.x86.tilemovrow function=45 0=0
llvm.x86.tilemovrow.internal function=45
llvm.x86.tilemovrowi function=45 0=0 1=0
llvm.x86.tilerelease function=45
llvm.x86.tilestored64 function=45 0=0
llvm.x86.tilestored64.internal function=45
llvm.x86.tilezero function=45 0=0
llvm.x86.tilezero.internal function=45
llvm.x86.tmmultf32ps function=45 0=0 1=0 2=0
llvm.x86.tmmultf32ps.internal function=45
llvm.x86.tpause function=45
llvm.x86.umonitor function=45
llvm.x86.umwait function=45
llvm.x86.urdmsr function=156
llvm.x86.uwrmsr function=156
llvm.x86.vbcstnebf162ps128 function=42
llvm.x86.vbcstnebf162ps256 function=42
llvm.x86.vbcstnesh2ps128 function=42
llvm.x86.vbcstnesh2ps256 function=42
llvm.x86.vcvtneebf162ps128 function=42
llvm.x86.vcvtneebf162ps256 function=42
llvm.x86.vcvtneeph2ps128 function=42
llvm.x86.vcvtneeph2ps256 function=42
llvm.x86.vcvtneobf162ps128 function=42
llvm.x86.vcvtneobf162ps256 function=42
llvm.x86.vcvtneoph2ps128 function=42
llvm.x86.vcvtneoph2ps256 function=42
llvm.x86.vcvtneps2bf16128 function=41
llvm.x86.vcvtneps2bf16256 function=41
llvm.x86.vcvtps2ph.128 function=41 1=0
llvm.x86.vcvtps2ph.256 function=41 1=0
llvm.x86.vgf2p8affineinvqb.128 function=41 2=0
llvm.x86.vgf2p8affineinvqb.256 function=41 2=0
llvm.x86.vgf2p8affineinvqb.512 function=41 2=0
llvm.x86.vgf2p8affineqb.128 function=41 2=0
llvm.x86.vgf2p8affineqb.256 function=41 2=0
llvm.x86.vgf2p8affineqb.512 function=41 2=0
llvm.x86.vgf2p8mulb.128 function=41
llvm.x86.vgf2p8mulb.256 function=41
llvm.x86.vgf2p8mulb.512 function=41
llvm.x86.vsha512msg1 function=41
llvm.x86.vsha512msg2 function=41
llvm.x86.vsha512rnds2 function=41
llvm.x86.vsm3msg1 function=41
llvm.x86.vsm3msg2 function=41
llvm.x86.vsm3rnds2 function=41 3=0
llvm.x86.vsm4key4128 function=41
llvm.x86.vsm4key4256 function=41
llvm.x86.vsm4key4512 function=41
llvm.x86.vsm4rnds4128 function=41
llvm.x86.vsm4rnds4256 function=41
llvm.x86.vsm4rnds4512 function=41
llvm.x86.wbinvd function=45
llvm.x86.wbnoinvd function=45
llvm.x86.wrfsbase.32 function=45
llvm.x86.wrfsbase.64 function=45
llvm.x86.wrgsbase.32 function=45
llvm.x86.wrgsbase.64 function=45
llvm.x86.wrpkru function=45
llvm.x86.wrssd function=45
llvm.x86.wrssq function=45
llvm.x86.wrussd function=45
llvm.x86.wrussq function=45
llvm.x86.xabort function=45 0=0
llvm.x86.xbegin function=45
llvm.x86.xend function=45
llvm.x86.xgetbv function=45
llvm.x86.xop.vfrcz.pd function=41
llvm.x86.xop.vfrcz.pd.256 function=41
llvm.x86.xop.vfrcz.ps function=41
llvm.x86.xop.vfrcz.ps.256 function=41
llvm.x86.xop.vfrcz.sd function=41
llvm.x86.xop.vfrcz.ss function=41
llvm.x86.xop.vpermil2pd function=41 3=0
llvm.x86.xop.vpermil2pd.256 function=41 3=0
llvm.x86.xop.vpermil2ps function=41 3=0
llvm.x86.xop.vpermil2ps.256 function=41 3=0
llvm.x86.xop.vphaddbd function=41
llvm.x86.xop.vphaddbq function=41
llvm.x86.xop.vphaddbw function=41
llvm.x86.xop.vphadddq function=41
llvm.x86.xop.vphaddubd function=41
llvm.x86.xop.vphaddubq function=41
llvm.x86.xop.vphaddubw function=41
llvm.x86.xop.vphaddudq function=41
llvm.x86.xop.vphadduwd function=41
llvm.x86.xop.vphadduwq function=41
llvm.x86.xop.vphaddwd function=41
llvm.x86.xop.vphaddwq function=41
llvm.x86.xop.vphsubbw function=41
llvm.x86.xop.vphsubdq function=41
llvm.x86.xop.vphsubwd function=41
llvm.x86.xop.vpmacsdd function=41
llvm.x86.xop.vpmacsdqh function=41
llvm.x86.xop.vpmacsdql function=41
llvm.x86.xop.vpmacssdd function=41
llvm.x86.xop.vpmacssdqh function=41
llvm.x86.xop.vpmacssdql function=41
llvm.x86.xop.vpmacsswd function=41
llvm.x86.xop.vpmacssww function=41
llvm.x86.xop.vpmacswd function=41
llvm.x86.xop.vpmacsww function=41
llvm.x86.xop.vpmadcsswd function=41
llvm.x86.xop.vpmadcswd function=41
llvm.x86.xop.vpperm function=41
llvm.x86.xop.vpshab function=41
llvm.x86.xop.vpshad function=41
llvm.x86.xop.vpshaq function=41
llvm.x86.xop.vpshaw function=41
llvm.x86.xop.vpshlb function=41
llvm.x86.xop.vpshld function=41
llvm.x86.xop.vpshlq function=41
llvm.x86.xop.vpshlw function=41
llvm.x86.xresldtrk function=45
llvm.x86.xrstor function=45
llvm.x86.xrstor64 function=45
llvm.x86.xrstors function=45
llvm.x86.xrstors64 function=45
llvm.x86.xsave function=45
llvm.x86.xsave64 function=45
llvm.x86.xsavec function=45
llvm.x86.xsavec64 function=45
llvm.x86.xsaveopt function=45
llvm.x86.xsaveopt64 function=45
llvm.x86.xsaves function=45
llvm.x86.xsaves64 function=45
llvm.x86.xsetbv function=45
llvm.x86.xsusldtrk function=45
llvm.x86.xtest function=45
llvm.xcore.bitrev function=50
llvm.xcore.checkevent function=45
llvm.xcore.chkct overloaded function=45 0=5
llvm.xcore.clre function=45
llvm.xcore.clrpt overloaded function=45 0=5
llvm.xcore.clrsr function=45
llvm.xcore.crc32 function=50
llvm.xcore.crc8 function=50
llvm.xcore.edu overloaded function=45 0=5
llvm.xcore.eeu overloaded function=45 0=5
llvm.xcore.endin overloaded function=45 0=5
llvm.xcore.freer overloaded function=45 0=5
llvm.xcore.geted function=45
llvm.xcore.getet function=45
llvm.xcore.getid function=50
llvm.xcore.getps function=45
llvm.xcore.getr overloaded function=45
llvm.xcore.getst overloaded function=45 0=5
llvm.xcore.getts overloaded function=45 0=5
llvm.xcore.in overloaded function=45 0=5
llvm.xcore.inct overloaded function=45 0=5
llvm.xcore.initcp overloaded function=45 0=5
llvm.xcore.initdp overloaded function=45 0=5
llvm.xcore.initlr overloaded function=45 0=5
llvm.xcore.initpc overloaded function=45 0=5
llvm.xcore.initsp overloaded function=45 0=5
llvm.xcore.inshr overloaded function=45 0=5
llvm.xcore.int overloaded function=45 0=5
llvm.xcore.mjoin overloaded function=45 0=5
llvm.xcore.msync overloaded function=45 0=5
llvm.xcore.out overloaded function=45 0=5
llvm.xcore.outct overloaded function=45 0=5
llvm.xcore.outshr overloaded function=45 0=5
llvm.xcore.outt overloaded function=45 0=5
llvm.xcore.peek overloaded function=45 0=5
llvm.xcore.setc overloaded function=45 0=5
llvm.xcore.setclk overloaded function=45 0=5 1=5
llvm.xcore.setd overloaded function=45 0=5
llvm.xcore.setev overloaded function=45 0=5
llvm.xcore.setps function=45
llvm.xcore.setpsc overloaded function=45 0=5
llvm.xcore.setpt overloaded function=45 0=5
llvm.xcore.setrdy overloaded function=45 0=5 1=5
llvm.xcore.setsr function=45
llvm.xcore.settw overloaded function=45 0=5
llvm.xcore.setv overloaded function=45 0=5
llvm.xcore.sext function=50
llvm.xcore.ssync function=45
llvm.xcore.syncr overloaded function=45 0=5
llvm.xcore.testct overloaded function=45 0=5
llvm.xcore.testwct overloaded function=45 0=5
llvm.xcore.waitevent function=120
llvm.xcore.zext function=50
