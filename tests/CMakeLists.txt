find_package(doctest REQUIRED)

# vecdoom_test_suite(NAME USES...): the current folder's sources as one program and one CTest test.
function(vecdoom_test_suite name)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_executable(${name}_tests ${sources})
  target_link_libraries(${name}_tests PRIVATE vecdoom_test_support ${ARGN})
  # Test code runs once, and optimizing doctest's macros takes far longer than running them.
  target_compile_options(${name}_tests PRIVATE -O0)
  add_test(NAME ${name} COMMAND ${name}_tests)
  set_tests_properties(${name} PROPERTIES ENVIRONMENT XDG_CACHE_HOME=${PROJECT_BINARY_DIR}/cache)
endfunction()

vecdoom_add_folders()
