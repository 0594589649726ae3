# Generated code is optimized in every build, and not sanitized: tests run it for hundreds of
# millions of clocks.
function(vecdoom_generated_library name)
  add_library(${name} STATIC ${ARGN})
  target_compile_options(${name} PRIVATE
    -O1 -w -fno-semantic-interposition -fno-sanitize=all -U_GLIBCXX_ASSERTIONS)
  set_target_properties(${name} PROPERTIES
    SYSTEM ON UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)
endfunction()

set(runtime ${VERILATOR_ROOT}/include)
vecdoom_generated_library(vecdoom_verilator
  ${runtime}/verilated.cpp ${runtime}/verilated_threads.cpp ${runtime}/verilated_vcd_c.cpp)
target_include_directories(vecdoom_verilator PUBLIC ${runtime} ${runtime}/vltstd)
target_link_libraries(vecdoom_verilator PUBLIC Threads::Threads)

set(generated ${CMAKE_CURRENT_BINARY_DIR}/verilated)
add_custom_command(OUTPUT ${generated}/hot.cc ${generated}/cold.cc ${generated}/Vvector_display.h
  COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/verilate ${generated} -DSKIP_IDLE_CLOCKS
    ${icebreaker_sources}
  DEPENDS verilate ${icebreaker_sources}
  COMMENT "Verilating the display" VERBATIM)
vecdoom_generated_library(vecdoom_verilated ${generated}/hot.cc ${generated}/cold.cc)
target_include_directories(vecdoom_verilated PUBLIC ${generated})
target_compile_definitions(vecdoom_verilated PRIVATE SKIP_IDLE_CLOCKS)
target_link_libraries(vecdoom_verilated PUBLIC vecdoom_verilator)
# Vector stores of neighbouring one-byte signals stall the loads that follow them.
set_source_files_properties(${generated}/hot.cc PROPERTIES COMPILE_OPTIONS "-O3;-fno-tree-vectorize")

vecdoom_library(sim vecdoom_fpga)
# This one is compiled as the end of the generated code.
set_source_files_properties(clock/tick.cpp PROPERTIES HEADER_FILE_ONLY ON)
target_link_libraries(vecdoom_sim PRIVATE vecdoom_verilated)
target_include_directories(vecdoom_sim PUBLIC ${PROJECT_SOURCE_DIR}/rtl)
