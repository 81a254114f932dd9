foreach name : ['install', 'save', 'sheet']
  test(name,
    executable(f'test-@name@', f'test-@name@.c', link_whole: files_lib, dependencies: files_dep),
    env: test_env,
    protocol: 'tap',
    suite: 'files',
  )
endforeach
