fuzz_deps = [store_dep, render_dep]
fuzz_dep = declare_dependency(
  link_with: static_library('fuzz-targets', 'exercise.c', 'scratch.c', 'targets.c',
    dependencies: fuzz_deps,
  ),
  link_args: '-Wl,--wrap=g_file_resolve_relative_path',
  dependencies: fuzz_deps,
)

test('fuzz-cases', executable('fuzz-cases', 'test-cases.c', dependencies: fuzz_dep),
  env: unit_env,
  protocol: 'tap',
  suite: 'unit',
  timeout: 300,
)

# It needs clang: see build-aux/fuzz.
executable('fuzzer', 'fuzzer.c',
  dependencies: fuzz_dep,
  link_args: '-fsanitize=fuzzer',
  build_by_default: false,
)
