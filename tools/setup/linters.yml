# Apart from the toolchain, whose Emscripten needs LLVM 19. From 21 on, clang-tidy passes over library headers.
channels: [conda-forge, nodefaults]
dependencies:
  - clang-tools=22.1.0
  # For the compiler's own headers.
  - clang-22=22.1.0
  - ruff=0.16.9
  - mypy=2.3.0
