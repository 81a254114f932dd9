# build-aux/bench runs every benchmark() and shows the rows that it prints through harness.h.
harness_dep = declare_dependency(
  link_with: static_library('bench-harness', 'harness.c', dependencies: glib_dep),
  include_directories: include_directories('.'),
  dependencies: glib_dep,
)

benchmark('experiment',
  executable('bench-experiment', 'bench-experiment.c',
    dependencies: [harness_dep, files_dep, support_dep],
  ),
  timeout: 600,
)

benchmark('window', with_display,
  args: executable('bench-window', 'bench-window.c', dependencies: [harness_dep, ui_harness_dep]),
  depends: compiled_schemas,
  env: {'GSETTINGS_SCHEMA_DIR': meson.project_build_root() / 'data', 'LC_ALL': 'C.UTF-8'},
  timeout: 600,
)

# FLINT 2.9 has no pkg-config file.
flint_library = cc.find_library('flint', has_headers: 'flint/fmpz_poly.h', required: false)

if flint_library.found()
  peer_deps = [flint_library, support_dep]
  peer_dep = declare_dependency(
    link_with: static_library('bench-peer', 'peer.c', dependencies: peer_deps),
    dependencies: peer_deps,
  )

  foreach name : ['kernels', 'million', 'export', 'memory']
    benchmark(name,
      executable('bench-' + name, 'bench-@0@.c'.format(name),
        dependencies: [harness_dep, peer_dep, files_dep],
      ),
      timeout: 600,
    )
  endforeach
endif
