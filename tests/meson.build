subdir('unit')
subdir('window')
subdir('cli')
