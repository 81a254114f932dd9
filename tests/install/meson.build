# The scripts in this folder change the system or take long, so Meson leaves them: see
# docs/installing.md.
foreach name : ['completion', 'manual', 'version']
  test(name, python,
    args: files(f'test_@name@.py'),
    depends: [pipsum, pipsum_cli],
    env: {
      'LANGUAGE': '',
      'LC_ALL': 'C.UTF-8',
      'PIPSUM_BUILD': meson.project_build_root(),
      'PYTHONDONTWRITEBYTECODE': '1',
    },
    suite: 'data',
    timeout: 120,
  )
endforeach
