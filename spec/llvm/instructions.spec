# Instructions, their flags, and the records that hold them.

# In the order in which they are printed. Those after `samesign` have a place of their own in the text.
flags reassoc nnan ninf nsz arcp contract afn inbounds nusw nuw nsw exact disjoint nneg samesign \
  volatile weak elementwise tail musttail notail cleanup inalloca swifterror unwinds

# What each bit of a record's flags operand means, from the lowest up. `+RELEASE` stands before those that it added.
bits wrap nuw nsw
bits exact exact
bits truncation +19 nuw nsw
bits disjoint +18 disjoint
bits zero-extension +18 nneg
bits samesign +20 samesign
bits gep inbounds +19 nusw nuw
bits math +3.3 fast nnan ninf nsz arcp +5 contract +6 afn reassoc
bits merged-math +9 fast nnan ninf nsz arcp contract afn reassoc
bits phi-math +10 fast nnan ninf nsz arcp contract afn reassoc
bits resized-math +20 fast nnan ninf nsz arcp contract afn reassoc
bits from-signed +23 fast nnan ninf nsz arcp contract afn reassoc
bits from-unsigned +19 nneg +23 fast nnan ninf nsz arcp contract afn reassoc

# instruction NAME VARIANT RESULT [operands=] [targets=] [terminator] [bits=] [binary=|cast=|unary= NUMBER] [float] ["note"]
# `NAME?` may be missing, and `NAME*` takes all that are left. `constant` marks those that are still constant expressions.
# `retired` marks those that LLVM no longer reads. `detail=` is what else it has, and
# `flags=` lists its flags besides those of `bits=`.
#
# Each row gives a view and a method of the builder. `method=` names that if not by NAME, and is `-` for one that is
# written by hand or missing. `takes=` is the order of its operands, if not that of `operands=`.
instruction ret Ret void operands=values* terminator method=- "Only 2.x returns several values."
instruction br Br void operands=condition? targets=if_true,if_false? terminator method=- \
  "Without a condition, it has one target."
instruction switch Switch void operands=value,cases* targets=default,case_targets* terminator method=-
instruction indirectbr IndirectBr void operands=pointer targets=candidates* terminator
instruction invoke Invoke returned operands=callee,arguments* targets=normal,unwind terminator detail=call
instruction callbr CallBr returned operands=callee,arguments* targets=default,indirect* terminator detail=call
instruction resume Resume void operands=exception terminator
instruction unreachable Unreachable void terminator
instruction cleanupret CleanupRet void operands=pad targets=unwind? terminator flags=unwinds
instruction catchret CatchRet void operands=pad targets=target terminator
instruction catchswitch CatchSwitch token operands=parent targets=handlers* terminator flags=unwinds method=- \
  "With `UNWINDS`, the last target is where it unwinds to."
instruction unwind Unwind void terminator retired method=- "Only 2.x has it."
instruction fneg FNeg first operands=value unary=0 bits=math
instruction add Add first operands=left,right binary=0 bits=wrap constant
instruction fadd FAdd first operands=left,right binary=0 float bits=math
instruction sub Sub first operands=left,right binary=1 bits=wrap constant
instruction fsub FSub first operands=left,right binary=1 float bits=math
instruction mul Mul first operands=left,right binary=2 bits=wrap
instruction fmul FMul first operands=left,right binary=2 float bits=math
instruction udiv UDiv first operands=left,right binary=3 bits=exact
instruction sdiv SDiv first operands=left,right binary=4 bits=exact
instruction fdiv FDiv first operands=left,right binary=4 float bits=math
instruction urem URem first operands=left,right binary=5
instruction srem SRem first operands=left,right binary=6
instruction frem FRem first operands=left,right binary=6 float bits=math
instruction shl Shl first operands=left,right binary=7 bits=wrap
instruction lshr LShr first operands=left,right binary=8 bits=exact
instruction ashr AShr first operands=left,right binary=9 bits=exact
instruction and And first operands=left,right binary=10
instruction or Or first operands=left,right binary=11 bits=disjoint
instruction xor Xor first operands=left,right binary=12 constant
instruction trunc Trunc stated operands=value cast=0 bits=truncation constant
instruction zext ZExt stated operands=value cast=1 bits=zero-extension
instruction sext SExt stated operands=value cast=2
instruction fptoui FpToUi stated operands=value cast=3
instruction fptosi FpToSi stated operands=value cast=4
instruction uitofp UiToFp stated operands=value cast=5 bits=from-unsigned
instruction sitofp SiToFp stated operands=value cast=6 bits=from-signed
instruction fptrunc FpTrunc stated operands=value cast=7 bits=resized-math
instruction fpext FpExt stated operands=value cast=8 bits=resized-math
instruction ptrtoint PtrToInt stated operands=value cast=9 constant
instruction inttoptr IntToPtr stated operands=value cast=10 constant
instruction bitcast BitCast stated operands=value cast=11 constant
instruction addrspacecast AddrSpaceCast stated operands=value cast=12 constant since=3.4
instruction ptrtoaddr PtrToAddr stated operands=value cast=13 constant since=22
instruction alloca Alloca allocated operands=count detail=allocation flags=inalloca,swifterror method=-
instruction malloc Malloc allocated operands=count retired detail=allocation method=- "Only 2.6 has it."
instruction free Free void operands=pointer retired method=- "Only 2.6 has it."
instruction load Load loaded operands=pointer detail=access flags=volatile
instruction store Store void operands=pointer,value detail=access flags=volatile takes=value,pointer
instruction getelementptr GetElementPtr address operands=pointer,indices* bits=gep constant detail=source method=element_address
instruction fence Fence void detail=atomic
instruction cmpxchg CmpXchg exchanged operands=pointer,expected,replacement detail=atomic flags=volatile,weak
instruction atomicrmw AtomicRmw second operands=pointer,value detail=atomic flags=volatile,elementwise
instruction icmp ICmp truth operands=left,right bits=samesign detail=compare
instruction fcmp FCmp truth operands=left,right bits=math detail=compare
instruction phi Phi stated operands=values* targets=sources* bits=phi-math method=- \
  "Each value comes from the block at its position."
instruction select Select first operands=if_true,if_false,condition bits=merged-math takes=condition,if_true,if_false
instruction call Call returned operands=callee,arguments* bits=math detail=call flags=tail,musttail,notail method=call_value
instruction va_arg VaArg stated operands=list
instruction extractelement ExtractElement element operands=vector,index constant
instruction insertelement InsertElement first operands=vector,element,index constant
instruction shufflevector ShuffleVector shuffled operands=left,right,mask constant
instruction extractvalue ExtractValue member operands=aggregate detail=indices method=extract
instruction insertvalue InsertValue first operands=aggregate,member detail=indices method=insert
instruction getresult GetResult member operands=aggregate retired detail=indices method=- "Only 2.x has it."
instruction landingpad LandingPad stated operands=clauses* flags=cleanup \
  "A clause is a filter if it is an array, and otherwise a catch."
instruction catchpad CatchPad token operands=parent,arguments*
instruction cleanuppad CleanupPad token operands=parent,arguments*
instruction freeze Freeze first operands=value

# record CODE INSTRUCTION OPERAND... [since=RELEASE] [length=COUNT] [atomic] [open] [unwritten]
#
# `-` leaves the instruction to an operand. From the first `?` on, a record may end early, and an `open` one may go on
# with operands that LLVM passes over. The first row that fits a record is read; `length` is the only length that fits.
# The first row that the module's release has is written, and `atomic` marks the one for an access with an ordering.
record binary - typed-value value binary flags? open
record cast - typed-value type cast flags? open
record unary - typed-value unary flags? open since=8
record compare - typed-value value predicate flags?
record ret ret typed-values
record br br block block? value
record switch switch operand-type value block cases
record indirectbr indirectbr operand-type value blocks since=2.7
record invoke invoke attributes invoke-bits block block callee arguments
record callbr callbr attributes call-bits block counted-blocks callee arguments since=9
record call call attributes call-bits callee arguments since=2.8
record old-call call attributes call-bits callee arguments
record resume resume typed-value open since=3.0
record unreachable unreachable open
record cleanupret cleanupret value unwind? since=3.8
record catchret catchret value block since=3.8
record catchswitch catchswitch value counted-blocks unwind? since=3.8
record catchpad catchpad value counted-values since=3.8
record cleanuppad cleanuppad value counted-values since=3.8
record landingpad landingpad type cleanup clauses open since=3.7
record old-landingpad landingpad type personality cleanup clauses since=3.0
record alloca alloca type operand-type absolute-value alloca-bits address-space? since=2.7
record alloca alloca pointer-type absolute-value align length=3
record load load typed-value load-type align volatile
record atomic-load load typed-value atomic-load-type align volatile ordering scope atomic since=3.0
record store store typed-value typed-value align volatile since=3.7
record old-store store typed-value value align volatile
record atomic-store store typed-value typed-value align volatile ordering scope atomic since=3.7
record old-atomic-store store typed-value value align volatile ordering scope atomic since=3.0
record gep getelementptr flags type typed-value typed-values since=3.7
record old-gep getelementptr typed-value typed-values
record old-inbounds-gep getelementptr inbounds typed-value typed-values
record fence fence ordering scope since=3.0
record cmpxchg cmpxchg typed-value typed-value value volatile ordering scope failure-ordering weak? align since=3.7
record old-cmpxchg cmpxchg typed-value value value volatile ordering scope failure-ordering? weak since=3.0
record atomicrmw atomicrmw typed-value typed-value rmw volatile ordering scope align? since=13
record old-atomicrmw atomicrmw typed-value value rmw volatile ordering scope align? since=3.0
record phi phi type incoming flags?
record select select typed-value value typed-value flags? open
record va_arg va_arg operand-type value type open
record extractelement extractelement typed-value vector-index open
record insertelement insertelement typed-value value vector-index open
record shufflevector shufflevector typed-value value typed-value open
record extractvalue extractvalue typed-value indices
record insertvalue insertvalue typed-value typed-value indices
record freeze freeze typed-value since=10
record unwind unwind
record malloc malloc pointer-type absolute-value align
record free free typed-value
record getresult getresult typed-value indices
record old-compare - typed-value value predicate flags? unwritten
record old-select select typed-value value value open unwritten
record oldest-store store typed-value value swap align volatile unwritten
