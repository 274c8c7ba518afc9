editor_core = declare_dependency(
  link_with: static_library(
    'playfield-editor-core',
    files(
      'core/document.c',
      'core/gesture.c',
      'core/levels.c',
      'core/paint-tools.c',
      'core/place-tool.c',
      'core/toolbox.c',
      'core/viewport.c',
    ),
    dependencies: common,
  ),
  include_directories: include_directories('.'),
  dependencies: common,
)

editor = executable(
  'playfield-editor',
  files(
    'ui/canvas.c',
    'ui/controls.c',
    'ui/field-control.c',
    'ui/group-editor.c',
    'ui/inspector.c',
    'ui/level-actions.c',
    'ui/level-list.c',
    'ui/main.c',
    'ui/pack-actions.c',
    'ui/palette.c',
    'ui/resizer.c',
    'ui/sprite-chooser.c',
    'ui/tool-bar.c',
    'ui/welcome.c',
    'ui/window.c',
    'ui/workspace.c',
  ),
  gnome.compile_resources('editor-resources', 'editor.gresource.xml', c_name: 'pf_editor'),
  dependencies: [editor_core, view],
  install: true,
)
