# The package must be read before the modules that use it.
file(GLOB rtl_sources CONFIGURE_DEPENDS *.sv)
list(PREPEND rtl_sources ${CMAKE_CURRENT_SOURCE_DIR}/display_pkg.sv)
list(REMOVE_DUPLICATES rtl_sources)

add_subdirectory(sim)

# The targets below are built only on request, so the program itself needs no FPGA tools.
add_subdirectory(boards)
add_subdirectory(checks)
add_subdirectory(formal)

set(lint verilator --lint-only -Wall --top-module vector_display ${rtl_sources})
set(other_parameters -GClockKHz=40000 -GWidth=800 -GHFront=40 -GHSync=128 -GHBack=88
  -GHeight=600 -GVFront=1 -GVSync=4 -GVBack=23 -GMaxActive=256)
add_custom_target(rtl-lint VERBATIM
  COMMAND ${lint}
  COMMAND ${lint} -DSKIP_IDLE_CLOCKS
  COMMAND ${lint} ${other_parameters})
