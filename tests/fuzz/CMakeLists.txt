# With VECDOOM_FUZZ each parser becomes a libFuzzer program, and the target `fuzz` runs them in
# turn. Other builds only compile the sources, so that they keep up with the code.
set(VECDOOM_FUZZ_SECONDS 120 CACHE STRING "How long the target `fuzz` runs each program")
set(VECDOOM_FUZZ_SEED 0 CACHE STRING "Of the fuzzers' choices; 0 is a new one each time")

if(VECDOOM_FUZZ)
  add_custom_target(fuzz)
  # Of the tests' support, only the part that has no main().
  add_library(fuzz_support STATIC ../support/wad_file.cpp ../support/node_formats.cpp)
  target_link_libraries(fuzz_support PUBLIC vecdoom_wad)
  target_include_directories(fuzz_support PRIVATE ${PROJECT_SOURCE_DIR}/tests)
endif()

function(vecdoom_fuzz_program name)
  if(VECDOOM_FUZZ)
    add_executable(fuzz_${name} ${name}.cpp)
    target_link_libraries(fuzz_${name} PRIVATE fuzz_support)
  else()
    add_library(fuzz_${name} OBJECT ${name}.cpp)
    target_compile_options(fuzz_${name} PRIVATE -O0)
  endif()
  target_include_directories(fuzz_${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_link_libraries(fuzz_${name} PRIVATE vecdoom_wad ${ARGN})
endfunction()

# vecdoom_fuzzer(NAME USES...): NAME.cpp, which starts from what seeds.cpp puts in corpus/NAME.
function(vecdoom_fuzzer name)
  vecdoom_fuzz_program(${name} ${ARGN})
  if(VECDOOM_FUZZ)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
    add_custom_target(run_fuzz_${name} USES_TERMINAL
      COMMAND fuzz_seeds corpus
      COMMAND ${CMAKE_COMMAND} -E make_directory corpus/${name}
      COMMAND fuzz_${name} corpus/${name} -max_total_time=${VECDOOM_FUZZ_SECONDS} -timeout=20
              -seed=${VECDOOM_FUZZ_SEED} -artifact_prefix=${name}-)
    add_dependencies(fuzz run_fuzz_${name})
  endif()
endfunction()

vecdoom_fuzz_program(seeds vecdoom_protocol vecdoom_renderer)
vecdoom_fuzzer(wad vecdoom_overlay vecdoom_game)
vecdoom_fuzzer(patch vecdoom_art)
vecdoom_fuzzer(map vecdoom_renderer)
vecdoom_fuzzer(link_decoder vecdoom_fpga)
vecdoom_fuzzer(scene_validation vecdoom_pipeline vecdoom_protocol)
