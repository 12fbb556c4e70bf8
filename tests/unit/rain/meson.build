unit_tests += {'rain/rain': [lab_dep]}
