unit_tests += {
  'formats/bitmap': [formats_dep],
  'formats/camera': [formats_dep],
  'formats/decode': [formats_dep],
  'formats/file': [formats_dep],
  'formats/format': [formats_dep],
  'formats/key-file': [formats_dep],
  'formats/maze-file': [formats_dep],
  'formats/outline': [formats_dep],
  'formats/scene-file': [formats_dep],
  'formats/travel': [store_dep],
  'formats/thing-groups': [formats_dep],
}
