game_sources += files(
  'blockade.c',
  'bot.c',
  'diagnose.c',
  'draw.c',
  'from-picture.c',
  'generate.c',
  'kind.c',
  'lattice.c',
  'lint.c',
  'placing.c',
  'rules.c',
  'solve.c',
)
