unit_tests += {'art/sprites': [render_dep]}
