# vecdoom_schema: the generated C++ for each schema, and the schema itself as bytes for reading and
# writing JSON.
find_program(FLATC flatc REQUIRED)
file(GLOB schemas CONFIGURE_DEPENDS *.fbs)
list(TRANSFORM schemas REPLACE ".*/(.*)\\.fbs" "${CMAKE_CURRENT_BINARY_DIR}/\\1_generated.h"
  OUTPUT_VARIABLE headers)

add_custom_command(OUTPUT ${headers} DEPENDS ${schemas}
  COMMAND ${FLATC} --cpp --scoped-enums --binary --schema --bfbs-gen-embed ${schemas}
  COMMENT "Generating code from the schemas")
add_library(vecdoom_schema INTERFACE ${headers})
target_include_directories(vecdoom_schema SYSTEM INTERFACE ${CMAKE_CURRENT_BINARY_DIR})

install(FILES ${schemas} DESTINATION ${CMAKE_INSTALL_DATADIR}/vecdoom/schema)
