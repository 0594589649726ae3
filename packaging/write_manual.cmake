# Fills the manual page with each command's own --help, so that the two cannot disagree.
# Takes PROGRAM, VERSION and OUTPUT.

execute_process(COMMAND ${PROGRAM} --help OUTPUT_VARIABLE overview COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCHALL "\n  [a-z]+ " commands "${overview}")

foreach(command IN LISTS commands)
  string(STRIP ${command} command)
  execute_process(COMMAND ${PROGRAM} ${command} --help OUTPUT_VARIABLE help
                  OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  string(REPLACE "\\" "\\e" help "${help}")
  string(REPLACE "-" "\\-" help "${help}")
  string(REGEX REPLACE "\n([.'])" "\n\\\\&\\1" help "${help}")
  # An option and its description, which may start on the next line, become a tagged paragraph.
  string(REGEX REPLACE "\n  (\\\\-[^\n]*)\n      +" "\n  \\1  " help "${help}")
  string(REGEX REPLACE "\n  ([^ \n]+( [^ \n]+)*)  +" "\n.TP\n.B \\1\n" help "${help}")
  string(REGEX REPLACE "\n+(Positionals|Options):" "" help "${help}")
  string(REGEX REPLACE "\n+(Usage|Examples?):" "\n.PP\n\\1:" help "${help}")
  string(REGEX REPLACE "\n\n+" "\n.PP\n" help "${help}")
  string(APPEND COMMANDS ".SS ${command}\n${help}\n")
endforeach()

string(STRIP "${COMMANDS}" COMMANDS)
configure_file(${CMAKE_CURRENT_LIST_DIR}/vecdoom.1.in ${OUTPUT} @ONLY)
execute_process(COMMAND gzip -9nkf ${OUTPUT} COMMAND_ERROR_IS_FATAL ANY)
