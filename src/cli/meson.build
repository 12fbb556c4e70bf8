cli_deps = [store_dep, render_dep, json_dep, pixbuf_dep]
cli_lib = static_library('pm-cli',
  files(
    'cli.c',
    'collide.c',
    'convert.c',
    'generate.c',
    'input.c',
    'json.c',
    'recipe-options.c',
    'search.c',
    'solve.c',
    'worksheet.c',
  ),
  include_directories: includes,
  dependencies: cli_deps,
)
cli_dep = declare_dependency(
  link_with: cli_lib,
  include_directories: includes,
  dependencies: cli_deps,
)
