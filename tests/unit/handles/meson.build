unit_tests += {'handles/handles': [lab_dep]}
