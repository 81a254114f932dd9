# Linking the whole library makes a call from it into a higher layer fail here.
foreach path : [
  'test-install.c',
  'test-save.c',
  'export/test-sheet.c',
  'import/test-grid.c',
  'import/test-shapes.c',
  'import/test-tallying.c',
  'lesson/test-lesson.c',
]
  name = fs.stem(path).substring(5)
  test(name,
    executable('test-' + name, path,
      link_whole: files_lib,
      dependencies: [files_dep, support_dep, watch_dep],
    ),
    env: test_env,
    protocol: 'tap',
    suite: 'files',
    timeout: 180,
  )
endforeach
