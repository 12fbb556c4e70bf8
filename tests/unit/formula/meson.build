unit_tests += {'formula/formula': [render_dep]}
