# These know the program only from outside, so they also run against the release itself:
#   VECDOOM=PROGRAM python3 -m unittest discover -s tests/release
add_test(NAME release COMMAND ${VECDOOM_PYTHON} -B -m unittest discover -s ${CMAKE_CURRENT_SOURCE_DIR})
set_tests_properties(release PROPERTIES ENVIRONMENT
  "VECDOOM=$<TARGET_FILE:vecdoom>;XDG_CACHE_HOME=${PROJECT_BINARY_DIR}/cache")
