# NAME_sources, for each core: its own folder and the common one, packages first.
set(cores icebreaker ulx3s)
foreach(core IN LISTS cores)
  file(GLOB packages CONFIGURE_DEPENDS common/*_pkg.sv ${core}/*_pkg.sv)
  file(GLOB modules CONFIGURE_DEPENDS common/*.sv ${core}/*.sv)
  set(${core}_sources ${packages} ${modules})
  list(REMOVE_DUPLICATES ${core}_sources)
endforeach()

find_package(verilator REQUIRED)
add_subdirectory(sim)

# The targets below are built only on request, so the program itself needs no FPGA tools.
add_subdirectory(boards)
add_subdirectory(checks)
add_subdirectory(formal)

set(lint verilator --lint-only -Wall)
if(verilator_VERSION VERSION_GREATER_EQUAL 5.036)
  list(APPEND lint -Wno-PROCASSINIT)  # registers take their power-up values from the bitstream
endif()
set(lint_icebreaker ${lint} --top-module vector_display ${icebreaker_sources})
set(lint_ulx3s ${lint} --top-module smooth_display ${ulx3s_sources})
set(xga -GClockKHz=65000 -GWidth=1024 -GHFront=24 -GHSync=136 -GHBack=160
  -GHeight=768 -GVFront=3 -GVSync=6 -GVBack=29 -GMaxActive=256)
add_custom_target(rtl-lint VERBATIM
  COMMAND ${lint_icebreaker}
  COMMAND ${lint_icebreaker} ${xga}
  COMMAND ${lint_ulx3s}
  COMMAND ${lint_ulx3s} ${xga})
