#include "tick.hpp"

#include <Vvector_display.h>
#include <Vvector_display___024root.h>

namespace vecdoom::sim {

#if defined(SKIP_IDLE_CLOCKS) && VERILATOR_VERSION_INTEGER == 5'006'000

// eval() loops until no event is left, and half of its instructions go on finding that none is.
// This design settles in one pass, so these are the same steps without the loops. This file is
// compiled as the end of the generated code, which declares them and lets them be inlined.
[[gnu::flatten]] void tick(Vvector_display& design) {
  Vvector_display___024root* const root = design.rootp;
  const auto set_clock = [root](bool level) {
    root->clk_i = level;
    root->__VicoTriggered.at(0) = true;
    Vvector_display___024root___eval_ico(root);
    Vvector_display___024root___eval_triggers__act(root);
  };
  set_clock(false);
  set_clock(true);
  root->__VnbaTriggered.clear();
  root->__VnbaTriggered.set(root->__VactTriggered);
  Vvector_display___024root___eval_nba(root);
}

#else

void tick(Vvector_display& design) {
  for (const bool level : {false, true}) {
    design.clk_i = level;
    design.eval();
  }
}

#endif

}  // namespace vecdoom::sim
