runtime_includes = include_directories('.')
view_libraries = [common, adwaita, pangocairo, sdl]

view = declare_dependency(
  # Nothing refers to a resource by name, so the linker would leave it out.
  link_whole: static_library(
    'playfield-view',
    files(
      'view/answer.c',
      'view/application.c',
      'view/card.c',
      'view/dialogs.c',
      'view/hud.c',
      'view/key-map.c',
      'view/lettering.c',
      'view/level-store.c',
      'view/play-view.c',
      'view/play.c',
      'view/preferences.c',
      'view/recent.c',
      'view/screen.c',
      'view/shortcuts.c',
      'view/sound.c',
      'view/texture.c',
      'view/thumbnail.c',
    ),
    data_resources,
    gnome.compile_resources('view-resources', 'view.gresource.xml', c_name: 'pf_view'),
    dependencies: view_libraries,
  ),
  include_directories: runtime_includes,
  dependencies: view_libraries,
)

player = executable(
  'playfield-player',
  files('player/main.c', 'player/window.c'),
  gnome.compile_resources('player-resources', 'player.gresource.xml', c_name: 'pf_player'),
  dependencies: view,
  install: true,
)

subdir('cli')
