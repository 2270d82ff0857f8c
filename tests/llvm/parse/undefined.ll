@a = global ptr @missing, comdat($none), !note !9
@b = external global %unknown
