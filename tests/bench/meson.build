# `meson test --benchmark`; docs/performance.md says what each one measures. They print figures and
# fail only on a wrong result. Nothing here is built until they are run.
bench_sources = files('bench.c', 'edits.c', 'first-person.c', 'frames.c', 'hint.c', 'photo.c', 'sweeps.c')
bench_deps = [store_dep, render_dep]
bench_args = []

box2d_dep = dependency('box2d', version: ['>= 2.4', '< 3'], required: false)
if box2d_dep.found() and add_languages('cpp', required: false, native: false)
  bench_sources += files('box2d.cpp')
  bench_deps += box2d_dep
  bench_args += '-DHAVE_BOX2D'
endif

bench = executable('bench', bench_sources, dependencies: bench_deps, c_args: bench_args, build_by_default: false)
foreach name : ['sweep', 'play', 'zoom', 'verdict', 'edit', 'adventure', 'first-person', 'photo', 'hint']
  benchmark(name, bench, args: name, timeout: 600, verbose: true)
endforeach

empty_window = executable('empty-window', 'empty-window.c', dependencies: adwaita_dep, build_by_default: false)
first_frame = shared_module('first-frame', 'first-frame.c', dependencies: adwaita_dep, build_by_default: false)
foreach name : ['text', 'launch', 'library', 'scaling', 'routes']
  benchmark(name, window_python,
    args: ['-B', files('programs.py'), pentamaze, name, empty_window, first_frame],
    env: {'PENTAMAZE': pentamaze.full_path(), 'PYTHONPATH': meson.current_source_dir() / '..' / 'window'},
    timeout: 900,
    verbose: true,
  )
endforeach
benchmark('readers', window_python, args: ['-B', files('readers.py'), pentamaze], timeout: 900, verbose: true)
