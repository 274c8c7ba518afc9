cli = executable(
  'playfield',
  files(
    'check.c',
    'format.c',
    'generate.c',
    'main.c',
    'replay.c',
    'terminal.c',
  ),
  include_directories: runtime_includes,
  dependencies: common,
  install: true,
)
