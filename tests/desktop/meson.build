desktop_env = test_env
desktop_env.set('PIPSUM_BUILD', meson.project_build_root())
desktop_env.set('PIPSUM_PREFIX', get_option('prefix'))
desktop_env.set('PIPSUM_BINDIR', get_option('bindir'))
desktop_env.set('PIPSUM_DATADIR', get_option('datadir'))
desktop_env.set('WD_A11Y', '1')
desktop_env.set('WD_SETTINGS', 'keyfile')

foreach name : ['accessible', 'by_ear', 'classroom', 'entered_rolls', 'groups', 'hidden', 'horse_race', 'installed', 'keeping', 'own_lesson', 'typing']
  test(f'desktop-@name@', with_display,
    args: [python.full_path(), files(f'test_@name@.py')],
    depends: [pipsum, pipsum_cli, catalogues, compiled_schemas, desktop_entry, metainfo, mime_type],
    env: desktop_env,
    priority: 1,  # They take longest, so they start first.
    suite: 'desktop',
    timeout: 600,
  )
endforeach
