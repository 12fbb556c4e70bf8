unit_tests += {'walls/masks': [render_dep]}
