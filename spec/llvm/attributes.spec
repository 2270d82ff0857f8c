# What LLVM's headers no longer say about attributes. The current ones are in imported/attributes.spec.

attribute nocapture 11 Flag on=parameter
attribute argmemonly 45 Flag on=function
attribute inaccessiblememonly 49 Flag on=function
attribute inaccessiblemem_or_argmemonly 50 Flag on=function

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
