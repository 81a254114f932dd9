# A locale with a decimal comma, for machines that have not generated one.
localedef = find_program('localedef', required: false)
test_locales = []
if localedef.found() and fs.exists('/usr/share/i18n/locales/de_DE')
  test_locales += custom_target(
    output: 'de_DE.UTF-8',
    command: [localedef, '--inputfile=de_DE', '--charmap=UTF-8', '@OUTPUT@'],
    build_by_default: true,
  )
endif

tests_include = include_directories('..')

support_lib = static_library('pipsum-test-support',
  'data-folder.c',
  'fixtures.c',
  'oracle.c',
  'random-roll.c',
  'random-score.c',
  include_directories: tests_include,
  dependencies: core_dep,
)

# For any test: #include "support/oracle.h".
support_dep = declare_dependency(
  link_with: support_lib,
  include_directories: tests_include,
  dependencies: core_dep,
)

watch_dep = declare_dependency(
  sources: files('watch.c'),
  link_args: '-Wl,--wrap=pipsum_progress_report',
)

# A library of its own, because it needs the model.
settle_lib = static_library('pipsum-test-settle', 'settle.c',
  include_directories: tests_include,
  dependencies: model_dep,
)
