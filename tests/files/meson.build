# Linking the whole library makes a call from it into a higher layer fail here.
foreach path : [
  'test-install.c',
  'test-save.c',
  'export/test-sheet.c',
  'rolls/test-record.c',
  'rolls/test-shapes.c',
]
  name = fs.stem(path).substring(5)
  test(name,
    executable('test-' + name, path,
      link_whole: files_lib,
      dependencies: [files_dep, support_dep],
    ),
    env: test_env,
    protocol: 'tap',
    suite: 'files',
    timeout: 180,
  )
endforeach
