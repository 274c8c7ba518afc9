# Each is a folder here that defines pf_NAME_kind. The editor offers them in this order.
games = [
  'racer',
  'bricks',
  'maze',
  'snake',
]

game_sources = files('games.c')
game_calls = []
foreach game : games
  subdir(game)
  game_calls += 'each(@0@)'.format(game)
endforeach

configure_file(
  output: 'game-list.h',
  configuration: {'PF_FOR_EACH_GAME(each)': ' '.join(game_calls)},
)
