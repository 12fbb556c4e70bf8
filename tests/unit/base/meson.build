unit_tests += {
  'base/number': [base_dep],
}
