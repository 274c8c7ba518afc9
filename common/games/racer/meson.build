game_sources += files(
  'course.c',
  'diagnose.c',
  'draw-race.c',
  'draw-track.c',
  'endure.c',
  'generate.c',
  'kind.c',
  'lint.c',
  'road-pen.c',
  'rules.c',
  'solve.c',
)
