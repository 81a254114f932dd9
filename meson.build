project('pipsum', 'c',
  version: '0.2.0',
  license: 'MIT',
  meson_version: '>= 1.0',
  default_options: ['buildtype=debugoptimized', 'c_std=gnu11', 'warning_level=2'],
)

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

# Counts go to GMP as 64-bit words, and rounding multiplies them into 128 bits.
if cc.sizeof('long') < 8
  error('Pipsum needs a 64-bit system.')
endif

app_id = 'io.github.pipsum.Pipsum'

# The floor is Debian 12. The version macros turn any use of a later API into a warning.
glib_dep = dependency('glib-2.0', version: '>= 2.74', include_type: 'system')
gio_dep = dependency('gio-2.0', version: '>= 2.74', include_type: 'system')
gmp_dep = dependency('gmp', include_type: 'system')
mpfr_dep = dependency('mpfr', version: '>= 4.0', include_type: 'system')
pangocairo_dep = dependency('pangocairo', include_type: 'system')
gtk_dep = dependency('gtk4', version: '>= 4.8', include_type: 'system')
adwaita_dep = dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')
math_dep = cc.find_library('m')

add_project_arguments(
  '-D_GNU_SOURCE',
  '-DG_LOG_DOMAIN="Pipsum"',
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  cc.get_supported_arguments(
    '-Wno-unused-parameter',
    '-Wno-missing-field-initializers',
    '-Wfloat-conversion',
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
  ),
  language: 'c',
)

subdir('data')
subdir('po')
subdir('src')
subdir('tests')
