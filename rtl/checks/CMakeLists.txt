add_executable(measure_link EXCLUDE_FROM_ALL measure_link.cpp)
target_link_libraries(measure_link PRIVATE vecdoom_sim vecdoom_protocol)
set_target_properties(measure_link PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# The scripts here link the program and the tests with another design in place of the real one:
# whichever `build_variant` in common.sh has put in build/variant.
set(variant ${PROJECT_BINARY_DIR}/variant)
set_source_files_properties(${variant}/hot.cc ${variant}/cold.cc PROPERTIES GENERATED ON)
add_library(variant_design OBJECT EXCLUDE_FROM_ALL ${variant}/hot.cc ${variant}/cold.cc)
target_link_libraries(variant_design PRIVATE vecdoom_fpga vecdoom_verilator)
target_compile_options(variant_design PRIVATE -O1 -w)
set_source_files_properties(${variant}/cold.cc PROPERTIES COMPILE_OPTIONS -O0)
set_target_properties(variant_design PROPERTIES UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)

function(add_variant_of program)
  add_executable(variant_${program} EXCLUDE_FROM_ALL
    $<TARGET_OBJECTS:variant_design> $<TARGET_OBJECTS:${program}>)
  target_link_libraries(variant_${program} PRIVATE $<TARGET_PROPERTY:${program},LINK_LIBRARIES>)
  # The variant's sim::make_CORE() comes first, and so takes the place of the library's.
  target_link_options(variant_${program} PRIVATE LINKER:--allow-multiple-definition)
  set_target_properties(variant_${program} PROPERTIES
    LINKER_LANGUAGE CXX RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endfunction()

add_variant_of(vecdoom)
if(VECDOOM_TESTS)
  add_variant_of(rtl_tests)
endif()

# A sample of each script, for CI.
set(icebreaker ${CMAKE_COMMAND} -E env VECDOOM_BUILD=${PROJECT_BINARY_DIR})
set(ulx3s ${icebreaker} VECDOOM_CORE=ulx3s)
add_custom_target(rtl-checks
  COMMAND ${icebreaker} rtl/checks/ungated "-tc=the pins show*,read-back gives*,*noise*"
  COMMAND ${ulx3s} rtl/checks/ungated "-tc=ULX3S: the*,ULX3S: it*"
  COMMAND ${icebreaker} VECDOOM_EVERY=4 rtl/checks/seeded-faults traces/walk.jsonl
  COMMAND ${ulx3s} VECDOOM_EVERY=4 rtl/checks/seeded-faults traces/walk.jsonl
  COMMAND ${icebreaker} rtl/checks/netlist traces/walk.jsonl --frames 1
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} USES_TERMINAL VERBATIM)
add_dependencies(rtl-checks vecdoom)
