set(VECDOOM_BAUD 12000000 CACHE STRING "The baud rate that the iCEBreaker's bitstream is built for")
set(VECDOOM_PMOD dvi CACHE STRING "The Pmod that the `flash` target is for: dvi or vga")

if(NOT VECDOOM_PMOD MATCHES "^(dvi|vga)$")
  message(FATAL_ERROR "VECDOOM_PMOD is \"${VECDOOM_PMOD}\"; it must be dvi or vga")
endif()

# require_ftdi_baud(SETTING CHIP FASTEST): stops unless the chip comes within 1% of the setting. An
# FTDI chip divides its fastest rate by 1, by 1.5, or by 2 or more in eighths, and its driver takes
# the nearest divisor without saying so.
function(require_ftdi_baud setting chip fastest)
  set(baud "${${setting}}")
  if(NOT (baud MATCHES "^[0-9]+$" AND baud GREATER_EQUAL 115200 AND baud LESS_EQUAL fastest))
    message(FATAL_ERROR "${setting} is \"${baud}\"; it must be 115200 to ${fastest}")
  endif()
  math(EXPR eighths "(8 * ${fastest} + ${baud} / 2) / ${baud}")
  if(eighths LESS 16)
    math(EXPR eighths "(${eighths} + 2) / 4 * 4")
  endif()
  math(EXPR nearest "8 * ${fastest} / ${eighths}")
  math(EXPR thousandths "1000 * ${nearest} / ${baud}")
  if(thousandths LESS 990 OR thousandths GREATER_EQUAL 1010)
    message(FATAL_ERROR "${setting} is ${baud}, which an ${chip} cannot make; the nearest is ${nearest}")
  endif()
endfunction()

require_ftdi_baud(VECDOOM_BAUD FT2232H 12000000)

set(out ${PROJECT_BINARY_DIR}/bitstream)
file(MAKE_DIRECTORY ${out})

# Paths end up in cell names and so steer placement. Relative ones give one result everywhere.
list(TRANSFORM icebreaker_sources REPLACE ".*/rtl/" "" OUTPUT_VARIABLE core)
add_custom_command(OUTPUT ${out}/icebreaker.json
  COMMAND yosys -q -l ${out}/synthesis.log -o ${out}/icebreaker.json
    -p "chparam -set Baud ${VECDOOM_BAUD} icebreaker"
    -p "synth_ice40 -device u -spram -abc9 -top icebreaker"
    ${core} boards/icebreaker.sv
  DEPENDS ${icebreaker_sources} icebreaker.sv
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/rtl VERBATIM)

# The same cells as Verilog, for checks/netlist.
add_custom_command(OUTPUT ${out}/netlist.v
  COMMAND yosys -q -p splitnets -p "opt_clean -purge" -p "write_verilog -noattr netlist.v"
    icebreaker.json
  DEPENDS ${out}/icebreaker.json WORKING_DIRECTORY ${out} VERBATIM)
add_custom_target(netlist DEPENDS ${out}/netlist.v)

foreach(pmod dvi vga)
  set(name icebreaker_${pmod})
  foreach(seed 1 2 3)
    add_custom_command(OUTPUT ${out}/${name}_${seed}.asc
      COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/place-ice40 ${out}/icebreaker.json
        ${CMAKE_CURRENT_SOURCE_DIR}/${name}.pcf ${seed} ${out}/${name}_${seed}.asc
      DEPENDS place-ice40 ${name}.pcf ${out}/icebreaker.json VERBATIM)
    list(APPEND placements ${out}/${name}_${seed}.asc)
  endforeach()
  add_custom_command(OUTPUT ${out}/${name}.bin
    COMMAND icepack ${out}/${name}_1.asc ${out}/${name}.bin
    DEPENDS ${out}/${name}_1.asc VERBATIM)
endforeach()

add_custom_target(bitstream DEPENDS ${out}/icebreaker_dvi.bin ${out}/icebreaker_vga.bin)
add_custom_target(bitstream-seeds DEPENDS ${placements})
add_custom_target(flash COMMAND iceprog ${out}/icebreaker_${VECDOOM_PMOD}.bin
  DEPENDS ${out}/icebreaker_${VECDOOM_PMOD}.bin USES_TERMINAL VERBATIM)

include(ulx3s.cmake)
