foreach path : ['test-bins.c', 'test-worksheet.c']
  name = fs.stem(path).substring(5)
  test(name,
    executable('test-' + name, path, 'paper.c', dependencies: [handout_dep, support_dep]),
    env: test_env,
    protocol: 'tap',
    suite: 'handout',
    timeout: 180,
  )
endforeach
