unit_tests += {'lessons/scene-file': [formats_dep]}
