cli = executable(
  'playfield',
  files(
    'check.c',
    'export.c',
    'format.c',
    'generate.c',
    'import.c',
    'main.c',
    'options.c',
    'replay.c',
    'terminal.c',
  ),
  include_directories: runtime_includes,
  dependencies: common,
  install: true,
)
