add_executable(measure_link EXCLUDE_FROM_ALL measure_link.cpp)
target_link_libraries(measure_link PRIVATE vecdoom_sim vecdoom_protocol)
set_target_properties(measure_link PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# The scripts here link the program and the tests with another design in place of the real one:
# whichever `build_variant` in common.sh has put in build/variant.
set(variant ${PROJECT_BINARY_DIR}/variant)
set_source_files_properties(${variant}/hot.cc ${variant}/cold.cc PROPERTIES GENERATED ON)
file(GLOB harness CONFIGURE_DEPENDS ../sim/*.cpp)
add_library(variant_design OBJECT EXCLUDE_FROM_ALL ${harness} ${variant}/hot.cc ${variant}/cold.cc)
target_include_directories(variant_design PRIVATE ${variant} ${PROJECT_SOURCE_DIR}/rtl)
target_link_libraries(variant_design PRIVATE vecdoom_fpga vecdoom_verilator)
target_compile_options(variant_design PRIVATE -O1 -w)
set_source_files_properties(${variant}/cold.cc PROPERTIES COMPILE_OPTIONS -O0)
set_target_properties(variant_design PROPERTIES UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)

function(add_variant_of program)
  add_executable(variant_${program} EXCLUDE_FROM_ALL
    $<TARGET_OBJECTS:variant_design> $<TARGET_OBJECTS:${program}>)
  target_link_libraries(variant_${program} PRIVATE $<TARGET_PROPERTY:${program},LINK_LIBRARIES>)
  set_target_properties(variant_${program} PROPERTIES
    LINKER_LANGUAGE CXX RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endfunction()

add_variant_of(vecdoom)
if(VECDOOM_TESTS)
  add_variant_of(rtl_tests)
endif()

# A sample of each script, for CI.
set(run ${CMAKE_COMMAND} -E env VECDOOM_BUILD=${PROJECT_BINARY_DIR})
add_custom_target(rtl-checks
  COMMAND ${run} rtl/checks/ungated "-tc=the pins show*,*deadline*,read-back gives*,*noise*"
  COMMAND ${run} rtl/checks/netlist traces/walk.jsonl --frames 1
  COMMAND ${run} VECDOOM_EVERY=3 rtl/checks/seeded-faults traces/walk.jsonl
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} USES_TERMINAL VERBATIM)
add_dependencies(rtl-checks vecdoom)
