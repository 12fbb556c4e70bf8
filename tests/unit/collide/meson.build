unit_tests += {'collide/pairs': [lab_dep]}
