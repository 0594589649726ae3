# The package must be read before the modules that use it.
file(GLOB rtl_sources CONFIGURE_DEPENDS *.sv)
list(PREPEND rtl_sources ${CMAKE_CURRENT_SOURCE_DIR}/display_pkg.sv)
list(REMOVE_DUPLICATES rtl_sources)

add_subdirectory(sim)
