formats_deps = [maze_dep, lab_dep]
formats_deps = [maze_dep, pixbuf_dep]
formats_lib = static_library('pm-formats',
  files(
    'block-text.c',
    'file-writer.c',
    'file.c',
    'import/block-text.c',
    'import/cell-table.c',
    'import/import.c',
    'import/line-text.c',
    'import/lines.c',
    'import/moving-ai.c',
    'key-file-put.c',
    'key-file.c',
    'mask-file.c',
    'maze-file.c',
    'picture/decode.c',
    'picture/grid.c',
    'picture/scan.c',
    'picture/skeleton.c',
    'picture/strokes.c',
    'picture/trace.c',
    'point-list.c',
    'text.c',
  ),
  include_directories: includes,
  dependencies: formats_deps,
)
formats_dep = declare_dependency(
  link_with: formats_lib,
  include_directories: includes,
  dependencies: formats_deps,
)
