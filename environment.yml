channels: [conda-forge, nodefaults]
dependencies:
  # 4.0.9 fails at -O3 with the binaryen that it is packaged with.
  - emscripten=3.1.58
  - cxx-compiler=2.0.0
  - cmake=4.4.4
  - ninja=1.13.2
  - ccache=4.14
  - eigen=5.0.1
  - xsimd=14.2.0
  - nanoflann=1.6.1
  - nlohmann_json=3.12.0
  - cli11=2.7.2
  - indicators=2.3
  - assimp=6.0.5
  - draco=1.5.7
  - meshoptimizer=1.0.1
  - libduckdb-devel=0.10.3
  - zlib=1.3.2
  - libpng=1.6.59
  - plutovg=1.3.2
  - font-ttf-dejavu=2.37
  - gtest=1.17.0
  - rapidcheck=2023.4.13
  - embree=4.4.1
