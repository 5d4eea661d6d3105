// C++ exceptions are thrown with this tag. LLVM leaves it to the runtime to define it.
    .globl __cpp_exception
    .tagtype __cpp_exception i32
__cpp_exception:
