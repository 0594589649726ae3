# Each proof is a base case from power-up and an induction step, so it holds for all time. The unit's
# inner signals are exposed as ports first, so the proofs need no hooks in the design.
# Its covers must be reached from a state that the induction starts from, which shows that the
# invariants leave room for the events that the proof is about.
file(GLOB proofs CONFIGURE_DEPENDS *_proof.sv)
foreach(proof IN LISTS proofs)
  cmake_path(GET proof STEM name)
  string(REPLACE _proof "" unit ${name})
  set(prove yosys-smtbmc -s z3 --noprogress --unroll -t 5 --dump-vcd ${name}.vcd)
  add_custom_command(OUTPUT ${name}.proved
    COMMAND yosys -q ${icebreaker_sources}
      -p "hierarchy -top ${unit}" -p proc -p flatten -p "expose w:* x:* %d"
      -p "read_verilog -sv -formal \"${proof}\"" -p "prep -flatten -top ${name}"
      -p "check -assert" -p async2sync -p dffunmap -p "write_smt2 -wires ${name}.smt2"
      -p "setattr -unset init" -p "chformal -assert2assume" -p "write_smt2 ${name}_cover.smt2"
    COMMAND ${prove} ${name}.smt2
    COMMAND ${prove} -i ${name}.smt2
    COMMAND ${prove} -c ${name}_cover.smt2
    COMMAND ${CMAKE_COMMAND} -E touch ${name}.proved
    DEPENDS ${icebreaker_sources} ${proof} VERBATIM)
  list(APPEND proved ${name}.proved)
endforeach()
add_custom_target(formal DEPENDS ${proved})
