subdir('unit')
subdir('window')
