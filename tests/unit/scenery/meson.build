unit_tests += {'scenery/painting': [render_dep]}
