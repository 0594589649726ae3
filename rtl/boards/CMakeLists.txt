set(VECDOOM_BAUD 12000000 CACHE STRING "The baud rate that the bitstream is built for")
set(VECDOOM_PMOD dvi CACHE STRING "The Pmod that the `flash` target is for: dvi or vga")

set(out ${PROJECT_BINARY_DIR}/bitstream)
file(MAKE_DIRECTORY ${out})

# Paths end up in cell names and so steer placement. Relative ones give one result everywhere.
list(TRANSFORM rtl_sources REPLACE ".*/" "" OUTPUT_VARIABLE core)
set(synthesis "synth_ice40 -device u -spram -abc9")
add_custom_command(OUTPUT ${out}/icebreaker.json
  COMMAND yosys -q -l ${out}/synthesis.log -o ${out}/icebreaker.json
    -p "chparam -set Baud ${VECDOOM_BAUD} icebreaker" -p "${synthesis} -top icebreaker"
    ${core} boards/icebreaker.sv
  DEPENDS ${rtl_sources} icebreaker.sv
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/rtl VERBATIM)

# The portable core alone, as iCE40 cells, for checks/netlist.
add_custom_command(OUTPUT ${out}/netlist.v
  COMMAND yosys -q -p "${synthesis} -top vector_display" -p splitnets -p "opt_clean -purge"
    -p "write_verilog -noattr \"${out}/netlist.v\"" ${rtl_sources}
  DEPENDS ${rtl_sources} VERBATIM)
add_custom_target(netlist DEPENDS ${out}/netlist.v)

foreach(pmod dvi vga)
  set(name icebreaker_${pmod})
  foreach(seed 1 2 3)
    add_custom_command(OUTPUT ${out}/${name}_${seed}.asc
      COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/place ${out}/icebreaker.json
        ${CMAKE_CURRENT_SOURCE_DIR}/${name}.pcf ${seed} ${out}/${name}_${seed}.asc
      DEPENDS place ${name}.pcf ${out}/icebreaker.json VERBATIM)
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
