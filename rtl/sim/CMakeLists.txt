find_package(verilator REQUIRED)

# The generated code is optimized in every build, and not sanitized: tests run it for hundreds of
# millions of clocks.
add_library(vecdoom_verilated STATIC)
verilate(vecdoom_verilated TRACE PREFIX Vvector_display TOP_MODULE vector_display
  SOURCES ${rtl_sources} VERILATOR_ARGS -O3 --x-assign fast --trace-structs --no-timing)
target_compile_options(vecdoom_verilated PRIVATE -O2 -fno-sanitize=all -U_GLIBCXX_ASSERTIONS -w)
set_target_properties(vecdoom_verilated PROPERTIES
  SYSTEM ON UNITY_BUILD ON UNITY_BUILD_MODE GROUP EXPORT_COMPILE_COMMANDS OFF)
# Verilator's own library is written to be compiled apart from the code that it generates.
get_target_property(verilator_runtime vecdoom_verilated SOURCES)
list(FILTER verilator_runtime INCLUDE REGEX "/verilated[^/]*$")
set_source_files_properties(${verilator_runtime} PROPERTIES UNITY_GROUP runtime)
get_target_property(generated vecdoom_verilated SOURCES)
list(REMOVE_ITEM generated ${verilator_runtime})
set_source_files_properties(${generated} PROPERTIES UNITY_GROUP design)

vecdoom_library(sim vecdoom_device)
target_link_libraries(vecdoom_sim PRIVATE vecdoom_verilated)
target_include_directories(vecdoom_sim PUBLIC ${PROJECT_SOURCE_DIR}/rtl)
