# A target NAME is fuzz-NAME.c with its seeds in corpus/NAME. With -Dfuzz=true (and the rest of the
# options in build-aux/build-trees.sh) libFuzzer drives it; otherwise it only replays its seeds.
fuzz_targets = {
  'event': {'dependency': core_dep, 'runs': 60000, 'max_length': 1200, 'words': 'event.dict'},
  'lesson': {'dependency': model_dep, 'runs': 20000, 'max_length': 400},
  'notation': {'dependency': core_dep, 'runs': 60000, 'max_length': 1200, 'words': 'notation.dict'},
  'rolls': {'dependency': files_dep, 'runs': 10000, 'max_length': 400},
}

foreach name, target : fuzz_targets
  sources = ['fuzz-@0@.c'.format(name)]
  arguments = [meson.current_source_dir() / 'corpus' / name]

  if get_option('fuzz')
    # libFuzzer writes what it finds into the first folder, which must not be in the source tree.
    found = meson.current_build_dir() / 'found-' + name
    run_command('mkdir', '-p', found, check: true)
    arguments = [
      '-seed=216',
      '-runs=@0@'.format(target['runs']),
      '-max_len=@0@'.format(target['max_length']),
      '-timeout=60',
      found,
    ] + arguments
    if target.has_key('words')
      arguments += '-dict=' + meson.current_source_dir() / target['words']
    endif
  else
    sources += 'replay.c'
  endif

  test(name,
    executable('fuzz-' + name, sources,
      dependencies: target['dependency'],
      link_args: get_option('fuzz') ? '-fsanitize=fuzzer' : [],
    ),
    args: arguments,
    env: test_env,
    suite: 'fuzz',
    timeout: 300,
  )
endforeach
