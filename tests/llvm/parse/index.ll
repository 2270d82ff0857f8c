; A combined ThinLTO index.
^0 = module: (path: "a.o", hash: (1, 2, 3, 4, 5))
^1 = gv: (guid: 10, summaries: (alias: (module: ^0, flags: (linkage: weak, live: 1), aliasee: ^2)))
^2 = gv: (guid: 20, summaries: (function: (module: ^0, flags: (linkage: external, visibility: hidden), insts: 3, funcFlags: (noUnwind: 1), calls: ((callee: ^1, hotness: hot, tail: 1)), typeIdInfo: (typeTests: (^4, 7), typeCheckedLoadConstVCalls: ((vFuncId: (^4, offset: 8), args: (1)))), params: ((param: 0, offset: [-4, 3], calls: ((callee: ^2, param: 1, offset: [0, 0])))), refs: (writeonly ^3, ^1))))
^3 = gv: (guid: 30, summaries: (variable: (module: ^0, flags: (linkage: internal), varFlags: (writeonly: 1), refs: (^2))))
^4 = typeid: (name: "Base", summary: (typeTestRes: (kind: inline, sizeM1BitWidth: 5, inlineBits: 9), wpdResolutions: ((offset: 8, wpdRes: (kind: singleImpl, singleImplName: "f", resByArg: (args: (1), byArg: (kind: uniformRetVal, info: 2)))))))
^5 = flags: 1
