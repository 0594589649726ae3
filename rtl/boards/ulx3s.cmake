set(VECDOOM_ULX3S_BAUD 3000000 CACHE STRING "The baud rate that the ULX3S's bitstreams are built for")
set(VECDOOM_ULX3S_SIZE 85 CACHE STRING "The ECP5 that the `flash-ulx3s` target is for: 45 or 85")

if(NOT VECDOOM_ULX3S_SIZE MATCHES "^(45|85)$")
  message(FATAL_ERROR "VECDOOM_ULX3S_SIZE is \"${VECDOOM_ULX3S_SIZE}\"; it must be 45 or 85")
endif()
if(NOT (VECDOOM_ULX3S_BAUD GREATER_EQUAL 115200 AND VECDOOM_ULX3S_BAUD LESS_EQUAL 12000000))
  message(FATAL_ERROR "VECDOOM_ULX3S_BAUD is \"${VECDOOM_ULX3S_BAUD}\"; it must be 115200 to 12000000")
endif()

list(TRANSFORM ulx3s_sources REPLACE ".*/rtl/" "" OUTPUT_VARIABLE core)
add_custom_command(OUTPUT ${out}/ulx3s.json
  COMMAND yosys -q -l ${out}/ulx3s_synthesis.log -o ${out}/ulx3s.json
    -p "chparam -set Baud ${VECDOOM_ULX3S_BAUD} ulx3s" -p "synth_ecp5 -top ulx3s"
    ${core} boards/ulx3s.sv
  DEPENDS ${ulx3s_sources} ulx3s.sv
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/rtl VERBATIM)
add_custom_target(netlist-ulx3s DEPENDS ${out}/ulx3s.json)

add_custom_target(bitstream-ulx3s)
add_custom_target(bitstream-ulx3s-seeds)
foreach(size 45 85)
  set(name ${out}/ulx3s_${size}f)
  foreach(seed 1 2 3)
    add_custom_command(OUTPUT ${name}_${seed}.config
      COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/place-ecp5 ${out}/ulx3s.json
        ${CMAKE_CURRENT_SOURCE_DIR}/ulx3s.lpf ${size} ${seed} ${name}_${seed}.config
      DEPENDS place-ecp5 ulx3s.lpf ${out}/ulx3s.json VERBATIM)
  endforeach()
  add_custom_command(OUTPUT ${name}.bit
    COMMAND ecppack --compress ${name}_1.config ${name}.bit DEPENDS ${name}_1.config VERBATIM)
  add_custom_target(bitstream-ulx3s-${size}f DEPENDS ${name}.bit)
  add_custom_target(bitstream-ulx3s-${size}f-seeds DEPENDS ${name}_2.config ${name}_3.config)
  add_dependencies(bitstream-ulx3s-${size}f netlist-ulx3s)
  add_dependencies(bitstream-ulx3s-${size}f-seeds bitstream-ulx3s-${size}f)
  add_dependencies(bitstream-ulx3s bitstream-ulx3s-${size}f)
  add_dependencies(bitstream-ulx3s-seeds bitstream-ulx3s-${size}f-seeds)
endforeach()

add_custom_target(flash-ulx3s
  COMMAND openFPGALoader --board ulx3s --write-flash ${out}/ulx3s_${VECDOOM_ULX3S_SIZE}f.bit
  USES_TERMINAL VERBATIM)
add_dependencies(flash-ulx3s bitstream-ulx3s-${VECDOOM_ULX3S_SIZE}f)
